# yaml-language-server: $schema=recipe.schema.json
description: Farmyards, stables and harvest fields, with the vets, buyers and guests who call there.
include: [words]
room: outdoors
bed_snr_db: {uniform: [19, 22]}
timing: {max_duration_s: 30}
life:
  - {sound: [crow, pigeon, hammer, door_creak, footsteps], per_minute: 11, where: far}

scenarios:
  what_shes_worth:
    mechanic: who_is_who
    cast: {farmer: farmer, caller: visitor}
    slots: {sum: [eighteen hundred, two thousand, two and a half thousand]}
    vary: {trade: [buying, auction], stock: [beast, machine]}
    cues:
      - bed: birdsong
      - farmer: ["Here she is. Six years I've had her, and never a day's trouble.", "This is the one I rang about. I'll be sorry to see her go."]
      - {sound: {beast: cow, machine: engine}, clear_s: 2.2, level_db: -2}
      - caller:
          buying:
            - "She sounds healthy enough. I'll give you {sum} today, and sell her on myself."
            - "Nothing wrong with her, by the sound of it. I'll pay you {sum}, and find her a new home at a profit."
          auction:
            - "She sounds healthy enough. I'll put her in Friday's catalogue, and open the bids at {sum}."
            - "Nothing wrong with her, by the sound of it. I shan't bring my hammer down for less than {sum}."
      - farmer: ["I was hoping for more, but go on, then.", "That'll do. Come in, and we'll sign the papers."]
    questions:
      - task: role
        ask: ["Who is <caller> most likely to be?", "What does <caller> most likely do for a living?"]
        answers:
          buying: {beast: A cattle dealer, machine: A used tractor trader}
          auction: {beast: A livestock auctioneer, machine: A machinery auctioneer}

  coats_off:
    mechanic: who_is_who
    cast: {lead: adult, other: adult}
    slots: {count: [a dozen, fourteen, sixteen]}
    vary: {part: [clipping, keeping], animal: [flock, stable]}
    cues:
      - bed: birdsong
      - {sound: {flock: sheep, stable: horse}, clear_s: 2}
      - lead:
          clipping:
            - "I can hear my first customer. Where can I plug in my clippers?"
            - "Somebody knows I've come to take their coats off. Where shall I set up?"
          keeping:
            - "That's your first customer you can hear. You can plug your clippers in by my barn."
            - "One of mine knows you've come to take their coats off. Set up wherever you like."
      - other:
          clipping: ["Just inside the barn. I've got {count} for you today.", "Under the lean-to, please. There are {count} of mine to do."]
          keeping: ["Thanks. You said on the phone you'd {count} for me?", "Right you are. I've got you down for {count} today."]
      - lead:
          clipping: ["Good. I've two more bookings after yours.", "I'll be done by teatime, and I'll leave you the bill."]
          keeping: ["Yes, and I bred every one of them myself.", "That's it. Go gently, I raised them all from birth."]
    questions:
      - task: role
        ask: ["Who is <lead> most likely to be?", "Which best describes <lead>?"]
        answers:
          clipping: {flock: A contract shearer, stable: A travelling groom}
          keeping: {flock: A hill shepherd, stable: A stud owner}

  straight_from_the_source:
    mechanic: other_place
    cast: {lead: trader, other: trader}
    bed_snr_db: 9
    life: [{sound: [hammer, door_closing, reversing_beeper, keys], per_minute: 10, where: far}]
    slots: {day: [Tuesday, Thursday, Friday]}
    vary: {side: [shop, supplier], place: [yard, quay]}
    cues:
      - bed: {yard: farm, quay: harbour}
      - lead:
          shop:
            - "I like to come and see where it's from. I do all my own boning, and my customers ask."
            - "So this is where you work. I want something better for my counter, and I'll cut it up myself."
          supplier:
            - "Well, now you've seen where it's from. I'm out at five in all weathers, so you can fill your counter."
            - "So this is where I work. I do the cold, mucky part, and you can cut it up in your nice warm shop."
      - other:
          shop: ["I could let you have sixty kilos every {day}.", "You won't get fresher. I can deliver on a {day}."]
          supplier: ["Could you let me have sixty kilos every {day}?", "I shan't find fresher. Can you deliver on a {day}?"]
      - lead: ["That suits me. Let's shake on it.", "Done. We'll start next week, and see how we go."]
    questions:
      - task: role
        ask: ["What is the most likely trade of <lead>?", "Who is <lead> most likely to be?"]
        answers:
          shop: {yard: A family butcher, quay: A fishmonger}
          supplier: {yard: A livestock farmer, quay: A trawler skipper}

  first_day_on_trailers:
    mechanic: counting
    cast: {hand: farmhand, foreman: foreman}
    slots:
      field: {entity: location, count: 4, values: [Long Meadow, Church Field, Mill Piece, Top Acre, Windy Bank, Far Close]}
    vary:
      fields:
        one: {two: "{field1}", three: "{field2}"}
        two: {two: "{field3}", three: "{field4}"}
      toots: [twice, thrice]
    cues:
      - bed: birdsong
      - hand: ["There's no signal out here. How do I know which combine wants the trailer?", "With the radios broken, how will I tell who's got a full tank of grain?"]
      - foreman:
          - "They hoot. It's two toots from {fields.two}, and three from {fields.three}."
          - "They'll use the horn. Twice is the crew in {fields.two}, three times is {fields.three}."
      - hand: ["Simple enough. Have I got time for my flask?", "Got it. I might just eat my pasty, then."]
      - {sound: car_horn, times: {twice: 2, thrice: 3}, every_s: 0.9, where: far, level_db: 5}
      - foreman: ["No such luck. Off you go.", "Afraid not. Don't keep them waiting."]
    questions:
      - task: entity
        ask: ["Where should <hand> take the trailer?", "Which field is <hand> needed in?"]
        answers:
          one: {twice: "{field1}", thrice: "{field2}"}
          two: {twice: "{field3}", thrice: "{field4}"}

  the_vets_list:
    mechanic: what_is_meant
    cast: {vet: vet, farmer: farmer, student: student}
    slots:
      beast: {count: 4, values: [Bramble, Clover, Duchess, Poppy, Willow, Treacle, Maple, Juniper]}
    vary:
      list:
        one: {mare: "{beast1}", heifer: "{beast2}"}
        two: {mare: "{beast3}", heifer: "{beast4}"}
      loud: [mare, heifer]
    cues:
      - bed: birdsong
      - vet: ["Who have we got on the list at this farm?", "Remind me who we're seeing here, while I find my gloves."]
      - student:
          - "Just two. {list.mare}, a mare with a cough, and {list.heifer}, a lame heifer."
          - "A dairy cow called {list.heifer}, for a scan, and a pony called {list.mare}, for her jabs."
      - {sound: {mare: horse, heifer: cow}, clear_s: 2, offset_s: -0.2}
      - farmer: ["Morning, both. Could you do her first? She hates being shut in.", "There you are. Start with that one, would you, before she has the door down?"]
      - vet: ["Of course. The other one can wait ten minutes.", "Noisiest first, that's fine by me. Lead the way."]
    questions:
      - task: entity
        ask: ["Which animal will be seen first?", "Who will be the first patient?"]
        answers:
          one: {mare: "{beast1}", heifer: "{beast2}"}
          two: {mare: "{beast3}", heifer: "{beast4}"}

  the_shepherds_hut:
    mechanic: expectation
    cast: {guest: guest, host: host}
    bed_snr_db: 9
    life: [{sound: [footsteps, door_creak, keys, camera_shutter], per_minute: 10}]
    slots:
      month: {count: 4, values: [April, May, June, July, August, September]}
    vary:
      diary:
        one: {brook: "{month1}", yard: "{month2}"}
        two: {brook: "{month3}", yard: "{month4}"}
      here: [brook, yard]
    cues:
      - bed: {brook: stream, yard: farm}
      - guest: ["Thanks for showing me both huts. Have you got a week free in either?", "They're both charming cabins. When could you fit us in for a week?"]
      - host:
          - "The one by the brook has a gap in {diary.brook}. The one in the yard, only in {diary.yard}."
          - "It's {diary.yard} for the one up by the animals, or {diary.brook} for the one down by the water."
      - guest: ["It has to be this one. I want to wake up to that sound.", "I'll take this one, right here. I could listen to that all day."]
      - host: ["Lovely. I'll write you in the diary.", "Good choice. I'll just need a small deposit."]
    questions:
      - task: entity
        ask: ["In which month will <guest> come to stay?", "For which month is the booking being made?"]
        answers:
          one: {brook: "{month1}", yard: "{month2}"}
          two: {brook: "{month3}", yard: "{month4}"}

  left_on:
    mechanic: missed_it
    cast: {sharp: farmer, forgetful: farmer}
    room: {dimensions: [6, 4.5, 2.4], rt60: 0.4}
    bed_snr_db: 24
    life: [{sound: [sheep, dog, cow, door_creak], per_minute: 10, where: next_room}]
    vary: {going: [out, up], left: [sink, stove]}
    cues:
      - bed: room_tone
      - forgetful:
          out: ["Right, the trailer's loaded. We shan't be back from the show till teatime.", "Come on, the sale starts at nine, and we'll be out all day."]
          up: ["Right, the ewes are checked. I'm off up to bed, and I shan't stir till six.", "Come on, it's nearly midnight. Let's go up and get some sleep."]
      - {sound: {sink: running_tap, stove: boiling}, until: dealt, clear_s: 2.2, level_db: -5}
      - sharp: ["Hold on. You've left that on, and it's nearly up to the brim.", "Wait, listen. Did you mean to leave that going? It's about to spill over."]
      - forgetful: ["Oh, heavens. That was for the lambs' bottles. I'll turn it off.", "I clean forgot. I was doing the jam jars. Let me get to it."]
      - {pause: 0.8, id: dealt}
      - sharp: ["It's lucky one of us has ears.", "One day you'll be the ruin of this kitchen."]
    questions:
      - task: counterfactual
        ask: ["What would most likely have happened if neither of them had noticed?", "Had nobody noticed, what would probably have followed?"]
        answers:
          out: {sink: They would have driven home to a flood, stove: A pan would have burnt dry in an empty house}
          up: {sink: They would have woken to a floor awash, stove: Smoke would have roused them in the night}

  the_gap_in_the_hedge:
    mechanic: suppose_otherwise
    cast: {farmer: farmer, helper: neighbour}
    life: [{sound: [crow, pigeon, footsteps, hammer], per_minute: 10, where: far}]
    vary: {runaway: [ram, lurcher], beyond: [ewes, road]}
    cues:
      - bed: birdsong
      - helper:
          ram: ["I've shut your ram in the shed. He was halfway through this gap in the hedge.", "Your ram's back in the barn. I caught him squeezing under this fence."]
          lurcher: ["I've shut your lurcher in the shed. He was halfway through this gap in the hedge.", "Your lurcher's back in the kennel. I caught him squeezing under this fence."]
      - {sound: {ewes: sheep, road: car_passing}, times: {ewes: 3}, clear_s: 2.4}
      - farmer: ["Thank goodness you did. Just listen to what's on the other side.", "Here? With that lot just the other side? He'd have been straight in among them."]
      - helper: ["I've got a roll of wire you can have.", "Let's block it with a hurdle before he tries again."]
    questions:
      - task: counterfactual
        ask: ["What would the main risk have been if he had got through?", "Had he not been caught, what might well have come of it?"]
        answers:
          ram: {ewes: Lambs born at the wrong time of year, road: A prize breeding animal hit by traffic}
          lurcher: {ewes: A flock chased and bitten by a dog, road: A dog run over by a passing driver}

  the_old_tractor:
    mechanic: did_it_work
    cast: {driver: farmer, fixer: mechanic}
    life: [{sound: [crow, hen, dog, sheep], per_minute: 10, where: far}]
    vary: {fault: [stalls, runs_on], motor: [dies, lasts]}
    cues:
      - bed: birdsong
      - {sound: engine, until: {dies: outcome, lasts: end}, level_db: -8}
      - driver:
          stalls: ["She starts all right, but she always cuts out after a few seconds.", "She's going now, but she's conked out five times this morning."]
          runs_on: ["I've taken the key right out, and she simply won't switch off.", "I can't shut her down. She's been running like this since breakfast."]
      - fixer:
          stalls: ["That's air in the fuel. I've nipped up this pipe, so she should keep going.", "I've cleared the muck out of the filter. Let's see whether she holds."]
          runs_on: ["That's the stop cable. I'll pinch this fuel pipe, and that should kill her.", "I'll push the lever on the pump by hand. Let's see whether she stops."]
      - driver: ["Fingers crossed, then.", "Come on, old girl."]
      - pause: 1
      - {pause: 3, id: outcome}
    questions:
      - task: contextual_qa
        ask: ["What would <driver> most naturally say next?", "Which remark from <driver> would fit now?"]
        answers:
          stalls: {dies: "Dead again. So much for baling today.", lasts: "Steady as a rock. I think you've cured her."}
          runs_on: {dies: "Peace at last. Thank you for that.", lasts: "No good. She'll go until the tank's dry."}

  while_were_away:
    mechanic: left_in_charge
    cast: {keeper: smallholder}
    life: [{sound: [hammer, car_passing, footsteps, door_creak], per_minute: 10, where: far}]
    slots: {who: names}
    vary: {shift: [morning, evening], stock: [poultry, dairy]}
    cues:
      - bed: birdsong
      - keeper: ["Hello {who}, it's me. Thanks for taking on the girls while we're away.", "{who}, just a quick message about the weekend. I'm down here with my three ladies."]
      - {sound: {poultry: hen, dairy: cow}, clear_s: 2.2, offset_s: -0.2}
      - keeper:
          morning:
            - "Yes, I'm talking about you. Just come at seven each morning, and whatever they give you is yours for breakfast."
            - "Hark at them. You're only doing mornings. Take home all you get from them, it's lovely and fresh."
          evening:
            - "Yes, I'm talking about you. Just come at dusk each evening, and see that they're all shut in for the night."
            - "Hark at them. You're only doing bedtime. Get them under cover before dark, and bolt the door."
      - keeper: ["My cousin's doing everything else. See you on Monday.", "That's your one job, the rest is covered. I owe you a pint."]
    questions:
      - task: contextual_qa
        ask: ["What is the listener being asked to do?", "What job will the person who gets this message be doing?"]
        answers:
          morning: {poultry: Collecting the day's eggs, dairy: Doing the early milking}
          evening: {poultry: Closing the coop against foxes, dairy: Herding them into the byre}

  checking_up:
    mechanic: excuse
    cast: {boss: {role: farmer, via: phone}, hand: farmhand}
    bed_snr_db: 11
    life: [{sound: [dog, laughter, footsteps, camera_shutter], per_minute: 10, where: far}]
    slots: {crop: [strawberries, plums, cherries, raspberries]}
    vary: {story: [ill, selling], place: [beach, stalls]}
    cues:
      - {bed: {beach: waves, stalls: market}, level_db: -1}
      - boss: ["I haven't seen you all morning. Where are you?", "There you are at last. Where have you got to today?"]
      - hand:
          ill:
            - "At home in bed, with a terrible fever. I can't face picking {crop}."
            - "Tucked up indoors with flu, sorry. The {crop} will have to wait."
          selling:
            - "On our stall in the town square, selling the {crop}, like you asked."
            - "In the middle of town, minding our stall. The {crop} are going fast."
      - boss: ["Hold on, this is a bad line. Let me turn you up.", "Just a moment, I'll go inside where I can hear you properly."]
      - hand: ["Is that any better?", "Can you hear me all right now?"]
      - pause: 1
    questions:
      - task: contextual_qa
        ask: ["What would <boss> most naturally say next?", "Which remark from <boss> would fit best now?"]
        answers:
          ill:
            beach: "Since when does the tide come into your bedroom?"
            stalls: "Too poorly to work, but not to go shopping?"
          selling:
            beach: "I sent you to sell fruit, not to go paddling."
            stalls: "Good, it sounds busy. Try to shift the lot."
