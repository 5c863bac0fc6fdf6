# yaml-language-server: $schema=recipe.schema.json
description: Market day in a country town, with its stalls, livestock sales, buskers and street food.
include: [words]
room: outdoors
bed_snr_db: {uniform: [18, 20]}
timing: {max_duration_s: 30}
life:
  - {sound: [coin, paper, footsteps], per_minute: 6}
  - {sound: [laughter, dog, pigeon, cash_register], per_minute: 6, where: far}

scenarios:
  these_girls:
    mechanic: who_is_who
    cast: {seller: farmer, buyer: trader}
    life: [{sound: [footsteps, laughter, dog, reversing_beeper, hammer], per_minute: 10, where: far}]
    vary: {purpose: [produce, meat], stock: [cattle, poultry]}
    cues:
      - bed: wind
      - {sound: {cattle: cow, poultry: hen}, clear_s: 2, level_db: -2}
      - seller:
          - "You've been round this pen three times. What is it you're after?"
          - "Reared them myself, all six of these girls. Would they suit you?"
      - buyer:
          produce:
            - "I want good steady producers. I sell it all fresh each morning, and I keep running out."
            - "I'm only interested in the daily yield. Mine stay with me for life, and pay their way."
          meat:
            - "I want plenty of flesh on them. They'll be on my counter in a fortnight, ready for the oven."
            - "I'm only interested in the weight. They're going straight in my shop window, with parsley."
      - seller: ["Then you won't find better in this market. Make me an offer.", "They won't let you down there. Shall we talk money?"]
    questions:
      - task: role
        ask: ["What is <buyer> most likely to be?", "What line of business is <buyer> probably in?"]
        answers:
          produce: {cattle: A dairy farmer, poultry: An egg seller}
          meat: {cattle: A beef butcher, poultry: A dealer in table poultry}

  how_high:
    mechanic: expectation
    cast: {bidder: farmhand, farmer: {role: farmer, via: phone}, auctioneer: {role: auctioneer, via: loudspeaker}}
    life: [{sound: [footsteps, cough, paper, laughter], per_minute: 10}]
    slots:
      limit: {entity: price, count: 4, values: [£60, £65, £70, £75, £80, £85, £90, £95]}
      lot: {values: [twelve, nineteen, twenty-six, thirty-one]}
    vary:
      budget:
        one: {lambs: "{limit1}", pigs: "{limit2}"}
        two: {lambs: "{limit3}", pigs: "{limit4}"}
      penned: [woolly, porker]
    cues:
      - bed: wind
      - bidder:
          - "I'm at the ringside, and I've lost your list. How high can I go?"
          - "Quick, they're about to start. What did you say my limit was?"
      - farmer:
          - "{budget.lambs} a head for lambs, {budget.pigs} for pigs, and not a penny over."
          - "Stop at {budget.pigs} each on the pigs, and {budget.lambs} on the lambs."
      - {sound: {woolly: sheep, porker: pig}, duration_s: 3.5, clear_s: 2}
      - auctioneer:
          - "Lot {lot} coming in now, and in fine voice. Who'll start me?"
          - "Here they come, lot {lot}, a grand noisy bunch. What am I bid?"
      - bidder: ["I like the look of these. I'll ring you back.", "These will do us nicely. Wish me luck."]
    questions:
      - task: entity
        ask: ["What is the most that <bidder> may offer a head for this lot?", "Above what price a head must <bidder> drop out of this lot?"]
        answers:
          one: {woolly: "{limit1}", porker: "{limit2}"}
          two: {woolly: "{limit3}", porker: "{limit4}"}

  paperwork_please:
    mechanic: who_is_who
    cast: {opener: adult, other: adult}
    slots: {month: {values: [March, April, June, October]}}
    life: [{sound: [coin, laughter, dog, pigeon], per_minute: 10, where: far}]
    vary: {side: [checking, checked], trade: [music, food]}
    cues:
      - bed: market
      - {sound: {music: guitar, food: frying}, duration_s: 3.5, fade_s: 1.2, clear_s: 2.8, level_db: -5}
      - opener:
          checking:
            - "Could you leave off for a minute? I'm from the council, and I check everyone in your line."
            - "Sorry to stop you in full flow. I inspect pitches like yours for the town hall."
          checked:
            - "There, I can spare you a minute now. You're from the council, I suppose?"
            - "Right, that one's finished. Is it the town hall again, come to inspect my pitch?"
      - other:
          checking:
            - "Just as I'd drawn a crowd. It's all in order, I renewed in {month}."
            - "Not again. Here's my certificate, stamped in {month}."
          checked:
            - "That's right, just routine. I'll need to see your paperwork."
            - "I'm afraid so. Have you got your certificate to hand?"
      - opener:
          checking: ["Then this won't take long. I've nine more to visit.", "Good. A few questions for my report, and you can carry on."]
          checked: ["It's in my bag. I've earned my living here since {month}.", "Here you are. Do be quick, this is my best hour for takings."]
    questions:
      - task: role
        ask: ["Who is <opener> most likely to be?", "What does <opener> most likely do?"]
        answers:
          checking: {music: An entertainment licensing officer, food: A food hygiene inspector}
          checked: {music: A busker, food: A street cook}

  two_inches_off:
    mechanic: what_is_meant
    cast: {customer: customer, mender: stallholder}
    slots: {amount: {values: [two inches, three inches, five centimetres]}}
    vary: {part: [legs, window], tool: [needle, blade]}
    cues:
      - bed: market
      - customer:
          - "I dropped a pair off at nine to be shortened. Are they ready?"
          - "I've finished my shopping. How are you getting on with that pair I left?"
      - mender: ["I'm on them this minute. Bear with me.", "You've caught me in the middle of them. Nearly there."]
      - {sound: {needle: sewing_machine, blade: saw}, clear_s: 2.5, level_db: -2}
      - customer:
          legs:
            - "You did remember it's {amount} off each leg, and no more?"
            - "Just {amount}, wasn't it? I'd hate the legs to end up uneven."
          window:
            - "You did remember it's {amount}, so they clear the window sill?"
            - "Just {amount}, wasn't it? They've still got to cover the window."
      - mender: ["Measured twice and marked in chalk. Give me five minutes.", "It's written on the ticket. Go and get yourself a tea."]
    questions:
      - task: entity
        ask: ["What has <customer> come to collect?", "What is <mender> most likely working on?"]
        answers:
          legs: {needle: A pair of trousers, blade: A pair of stools}
          window: {needle: A pair of curtains, blade: A pair of shutters}

  best_price:
    mechanic: fitting_reply
    cast: {dealer: bric-a-brac dealer, browser: customer}
    bed_snr_db: 21
    slots:
      asking: {entity: price, values: [£75, £85, £95]}
      offer: {entity: price, values: [£50, £55, £60]}
    vary: {worry: [upkeep, journey], piece: [timepiece, instrument]}
    cues:
      - bed: market
      - dealer:
          - "Came out of a house clearance, that did. Come closer and have a listen."
          - "Sixty years old, and never needed a repair. Here, listen to it."
      - {sound: {timepiece: clock_tick, instrument: guitar}, duration_s: 4, clear_s: 2.5, level_db: -2}
      - browser: ["Lovely, but {asking} is steep. Would you take {offer}?", "The label says {asking}. I could stretch to {offer}, cash."]
      - dealer: ["You're robbing me, but go on.", "Oh, all right. It saves me packing it."]
      - browser:
          upkeep:
            - "Done. What do I need to do to look after it over the years?"
            - "It's a deal. Does it want any regular attention once it's mine?"
          journey:
            - "Done. How do I get it home on the bus without damaging it?"
            - "It's a deal. What's the safest way to carry it back on the train?"
    questions:
      - task: contextual_qa
        ask: ["What would <dealer> most naturally reply?", "Which answer from <dealer> fits best?"]
        answers:
          upkeep: {timepiece: "Wind it on Sundays, and oil it now and then.", instrument: "Put new strings on it a couple of times a year."}
          journey: {timepiece: "Unhook the pendulum, and keep it on your lap.", instrument: "Wear it on your back, and mind the neck in doorways."}

  hows_trade:
    mechanic: excuse
    cast: {owner: {role: stall owner, via: phone}, minder: assistant}
    bed_snr_db: 9
    life: [{sound: [paper, slurp, keys, dog], per_minute: 8}]
    slots: {wares: {values: [chutney, cheese, candle, fudge, honey]}}
    vary: {claim: [rushed, dead], truth: [thronged, peaceful]}
    cues:
      - bed: {thronged: market, peaceful: birdsong}
      - owner:
          - "I'm still stuck at the dentist. How's my {wares} stall getting on?"
          - "Only me, checking up on the {wares} stall. What's trade like?"
      - minder:
          rushed:
            - "The square's heaving. They're three deep at the counter, all shouting at once."
            - "Bedlam. There are people everywhere, and I'm being yelled at from all sides."
          dead:
            - "The square's deserted. The other traders have gone, and there's not a soul about."
            - "Like a graveyard. Everyone's packed up and left, and I'm here on my own."
      - minder:
          rushed: ["I reckon I've earned a bonus for today.", "I'd say that's worth an extra tenner, wouldn't you?"]
          dead: ["I reckon I might as well knock off early.", "There's no point my staying till four, is there?"]
    questions:
      - task: contextual_qa
        ask: ["Given what can be heard down the line, what would <owner> most likely say?", "<owner> can hear the background too. Which reply fits best?"]
        answers:
          rushed: {thronged: "It sounds it. You'll get something extra.", peaceful: "Crowds? It sounds like a country lane to me."}
          dead: {thronged: "Nice try. I can hear customers all round you.", peaceful: "It does sound empty. Get yourself home."}

  take_my_arm:
    mechanic: next_step
    cast: {bold: shopper, cautious: shopper}
    bed_snr_db: 10
    life: [{sound: [footsteps, laughter, pigeon, dog], per_minute: 10, where: far}]
    slots: {joint: {values: [knee, hip, ankle]}}
    vary: {answer: [willing, unwilling], ahead: [dance, traffic]}
    cues:
      - bed: {dance: waltz, traffic: street}
      - bold:
          - "That's the shopping done. Come on, take my arm, and we'll step out when there's a gap."
          - "Look, that couple from the egg stall have gone for it. Give me your hand, there's room."
      - cautious:
          - "With my {joint}? Look at the speed they're all coming round."
          - "I'm not as nimble as I was, and they're going at quite a lick."
      - bold: ["Just keep in step with me. I shan't let anyone bump you.", "We'll take it steadily, and they can go round us."]
      - cautious:
          willing:
            - "Oh, go on, then. But don't you dare let go of me halfway."
            - "Very well, you've talked me into it. Hold on tight."
          unwilling:
            - "No, you go without me. I'll stop here and mind the bags."
            - "Not today, thank you. Off you go, I'm staying put."
    questions:
      - task: contextual_qa
        ask: ["What will <cautious> most likely do next?", "What is <cautious> about to do?"]
        answers:
          willing: {dance: Join in the dancing, traffic: Cross over the road}
          unwilling: {dance: Watch the other couples twirl, traffic: Wait at the kerb as cars go by}

  back_on_the_road:
    mechanic: suppose_otherwise
    cast: {neighbour: stallholder, carrier: greengrocer}
    life: [{sound: [paper, coin, laughter, pigeon, dog], per_minute: 10, where: far}]
    slots: {crop: {values: [cabbages, turnips, leeks, marrows]}}
    vary: {trouble: [worn, feverish], transport: [cart, van]}
    cues:
      - bed: wind
      - {sound: {cart: horse_hooves, van: engine}, path: nears, level_db: 2}
      - neighbour:
          - "So you got the {crop} here after all! I heard the old girl was off the road."
          - "Here come the {crop}! Somebody told me she wouldn't be bringing you this week."
      - carrier:
          worn:
            - "She'd only worn through her back left. I had a spare, so I put it on myself."
            - "Her front right was worn smooth, that's all. I fitted her with a new one myself."
          feverish:
            - "She was coughing and running hot all Tuesday, but I nursed her through it myself."
            - "She kept wheezing and overheating on the hills. I found the cause and cured it myself."
      - neighbour: ["That's saved you a call-out fee, then.", "Handy, aren't you? I'd have had to ring somebody."]
    questions:
      - task: counterfactual
        ask: ["Had <carrier> not managed it alone, who would most likely have been called?", "Suppose <carrier> had needed a professional. Which would have suited the job best?"]
        answers:
          worn: {cart: A farrier, van: A tyre fitter}
          feverish: {cart: A vet, van: An engine mechanic}

  free_sample:
    mechanic: who_is_who
    cast: {shopper: shopper, maker: stallholder, companion: shopper}
    slots: {distance: {values: [two miles, three miles, five miles]}}
    vary: {source: [orchard, herd], serving: [drink, hot]}
    cues:
      - bed: market
      - shopper: ["Your sign says free samples. Is that right?", "Could we try a little before we buy?"]
      - maker: ["Certainly. I'll do you some fresh, it's all I sell.", "Of course. I only sell the one thing, so here it comes."]
      - {sound: {drink: pouring, hot: frying}, clear_s: 2.5, level_db: -1}
      - companion: ["And is it really local?", "Where does it all come from?"]
      - maker:
          orchard:
            - "From my own apple trees, {distance} up the road. I pick every one by hand."
            - "It starts out in my own orchard, {distance} away. We had a bumper crop."
          herd:
            - "From my own cows, {distance} up the road. They're out on grass all summer."
            - "It starts out with my own cattle, {distance} away. We keep forty head."
    questions:
      - task: role
        ask: ["Who is <maker> most likely to be?", "Which best describes <maker>?"]
        answers:
          orchard: {drink: A cider maker, hot: A fritter seller}
          herd: {drink: A milk producer, hot: A burger seller}

  not_collected:
    mechanic: expectation
    cast: {clerk: auction clerk, porter: porter}
    room: {dimensions: [4.5, 3.5, 2.5], rt60: 0.3}
    bed_snr_db: 24
    life: [{sound: [paper, keys, coin, keyboard_typing], per_minute: 10}]
    slots: {who: {values: names, count: 4}}
    vary:
      buyers:
        one: {birds: "{who1}", pony: "{who2}"}
        two: {birds: "{who3}", pony: "{who4}"}
      restless: [crate, stall]
    cues:
      - bed: room_tone
      - clerk:
          - "That's the sale book balanced. Can I lock up, or is there stock still in the yard?"
          - "I'd like to shut the office and go home. Has every lot been collected?"
      - porter:
          - "Two lots left. {buyers.birds} hasn't come for the ducks, and {buyers.pony} hasn't fetched the pony."
          - "We've still got the pony that {buyers.pony} bought, and a crate of ducks for {buyers.birds}."
      - {sound: {crate: duck, stall: horse}, where: next_room, level_db: 5, clear_s: 2}
      - clerk:
          - "Somebody out there has had enough of waiting. I'll ring that buyer first."
          - "I'm not listening to that all evening. Find me the buyer's number, would you?"
    questions:
      - task: entity
        ask: ["Whom is <clerk> about to ring?", "Who will get the first call from <clerk>?"]
        answers:
          one: {crate: "{who1}", stall: "{who2}"}
          two: {crate: "{who3}", stall: "{who4}"}

  only_went_for_onions:
    mechanic: fitting_reply
    cast: {buyer: shopper}
    life: [{sound: [footsteps, laughter, dog, reversing_beeper], per_minute: 10, where: far}]
    slots:
      who: names
      errand: {values: [onions, potatoes, a loaf, some string]}
    vary: {fate: [pet, dinner], bargain: [porker, cockerel]}
    cues:
      - bed: market
      - buyer:
          - "{who}, it's me. Don't be cross. I only went for {errand}, but I wandered into the auction."
          - "Hello {who}. You know you sent me out for {errand}? Well, I put my hand up at the auction."
      - {sound: {porker: pig, cockerel: rooster}, clear_s: 2.2}
      - buyer: ["That's him now. Nobody else was bidding.", "Yes, that's him, and he's ours. He was ever so cheap."]
      - buyer:
          pet:
            - "I thought he could live in the back garden, as a pet. Ring me when you get this."
            - "He's far too handsome to eat, so he's moving in behind the shed. Call me back."
          dinner:
            - "He's going straight to the butcher, so make room in the freezer. Ring me when you get this."
            - "You needn't meet him. The butcher's taking him today, for our Christmas dinner. Call me back."
    questions:
      - task: contextual_qa
        ask: ["Which reply to this message would fit best?", "What is the person who gets this message most likely to say?"]
        answers:
          pet: {porker: "He'll grow huge and root up the whole lawn.", cockerel: "He'll have the whole street awake at dawn."}
          dinner: {porker: "Well, I am partial to a bit of crackling.", cockerel: "Well, I'm having one of the drumsticks."}
