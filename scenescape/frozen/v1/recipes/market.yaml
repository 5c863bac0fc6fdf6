description: Market day in a country town, with its stalls, livestock sales, buskers and street food.
include: [shared/words.yaml, shared/people.yaml]
room: outdoors
bed_snr_db: {uniform: [18, 20]}
timing: {max_duration_s: 30}

scenarios:
  what_did_you_give:
    mechanic: fitting_reply
    cast: {friend: smallholder, buyer: smallholder}
    life: [{sound: [footsteps, cash_register], per_minute: 4, where: far}]
    slots: {price: {values: [Eighteen, Twenty, Twenty-five]}}
    vary: {fate: [pet, dinner], bargain: [porker, cockerel]}
    cues:
      - bed: market
      - {sound: {porker: pig, cockerel: rooster}, clear_s: 2.2}
      - friend: ["So it were you bidding at the back. What did you give for him?", "I had my eye on that one myself. What did he fetch in the end?"]
      - buyer: ["{price} quid, and they threw the crate in.", "{price}. Everybody'd gone for their dinner."]
      - friend: ["That's not bad, he's only young. Are you breeding off him?", "Cheap enough, for a young one. Going to show him?"]
      - buyer:
          pet:
            - "No, he's just a pet for the grandkids. They've a bit of garden, on the new estate."
            - "No, he's for our youngest, as a pet. She's got a little garden now, in town."
          dinner:
            - "No, I'll feed him up till December, and then he's Christmas dinner."
            - "No, he's for the table. Few weeks on barley, then into the freezer."
    questions:
      - task: contextual_qa
        ask: ["What would <friend> most naturally say next?", "Which reply from <friend> fits best?"]
        answers:
          pet: {porker: "He'll grow huge and root up the whole lawn.", cockerel: "He'll have the whole street awake at dawn."}
          dinner: {porker: "Save me a bit of the crackling, then.", cockerel: "Save me one of the drumsticks, then."}

  best_price:
    mechanic: fitting_reply
    cast: {browser: customer, dealer: second-hand dealer}
    bed_snr_db: 21
    life: [{sound: [footsteps, laughter], per_minute: 3, where: far}]
    slots: {offer: {values: [fifty, sixty, seventy]}}
    vary: {worry: [upkeep, journey], piece: [motor, instrument]}
    cues:
      - bed: market
      - {sound: {motor: engine, instrument: guitar}, duration_s: 5, fade_s: 1, clear_s: 2.5, level_db: -4}
      - browser: ["Yeah, look, sounds all right for its age. Would you take {offer}?", "Not bad, eh? Bit scratched up, but. I'll give you {offer}, cash."]
      - dealer: ["Ah, go on. Saves me loading it back on the ute.", "You're killing me, mate. Yeah, all right, it's yours."]
      - browser:
          upkeep:
            - "Beauty. I've never owned one, so, does it need much looking after?"
            - "Sweet. It's my first one. Anything I should be doing to it, year to year?"
          journey:
            - "Beauty. I've got three hours of dirt road, so, how should I pack it?"
            - "Sweet. It's a long bumpy drive home. What's the best way to travel with it?"
    questions:
      - task: contextual_qa
        ask: ["What would <dealer> most naturally reply?", "Which answer from <dealer> fits best?"]
        answers:
          upkeep: {motor: "Fresh oil and a clean filter every spring.", instrument: "New strings every six months or so."}
          journey: {motor: "Drain the tank and strap it down upright.", instrument: "Lay it on a blanket and pad the neck."}

  one_more_socket:
    mechanic: stops
    cast: {owner: food van owner, helper: assistant}
    life: [{sound: [footsteps, laughter], per_minute: 3, where: far}]
    vary: {extra: [fryer, urn], generator: [dies, holds]}
    cues:
      - bed: market
      - {sound: engine, until: {dies: outcome, holds: end}, level_db: -8}
      - owner: ["What am I putting on this board? There's folk queuing already.", "Come on, I've got the chalk in my hand here. What are we doing?"]
      - helper:
          fryer:
            - "Depends if this wee generator can take the deep fryer as well."
            - "Hang on, I've not tried the deep fryer on this generator yet."
          urn:
            - "Depends if this wee generator can take the water boiler as well."
            - "Hang on, I've not tried the water boiler on this generator yet."
      - owner: ["Well, find out. I'm not promising folk what we can't serve.", "You've had all morning! If it cuts out, we do without, that's all."]
      - helper: ["Keep your hair on, it's plugged in. Right, that's it on.", "Aye, all right, mind your feet. There, it's switched on."]
      - pause: 0.8
      - {pause: 3, id: outcome}
    questions:
      - task: contextual_qa
        ask: ["What will <owner> most likely write on the board?", "Which notice is <owner> about to put up?"]
        answers:
          fryer: {dies: "Sorry, no chips today", holds: "Fresh chips served today"}
          urn: {dies: "Sorry, no tea today", holds: "Hot tea served today"}

  what_i_came_for:
    mechanic: two_steps
    cast: {shopper: shopper, friend: shopper}
    life: [{sound: [footsteps, cash_register], per_minute: 3, where: far}]
    vary: {errand: [roast, rug], stock: [flock, herd]}
    cues:
      - bed: wind
      - friend: ["Are you after anything, or are we only looking?", "Have you a list, or what? I've the car on a meter."]
      - shopper:
          roast: ["Just a joint for Sunday. I've nine coming, God help me.", "Only something to roast. I've all the in-laws on Sunday."]
          rug: ["Just a rug for by the bed. Them boards are perishing.", "Only a rug for the back room. The floor's like ice."]
      - friend: ["Grand. Coffee first, though.", "Right so. We'll start at the top and work down."]
      - {time_may_pass: true, sound: {flock: sheep, herd: cow}, duration_s: 3.5, clear_s: 2, level_db: -2}
      - friend: ["Ah, look, this farm's brought a couple along. Everything on the stall's off their own, it says.", "Ah, hello, gorgeous. They rear nothing else, it says here, and they only sell their own."]
      - shopper: ["And not dear, either. I'll get what I came for here, so.", "Well, they've the very thing I came for. Hold my cup."]
    questions:
      - task: entity
        ask: ["What will <shopper> most likely buy?", "What is <shopper> most likely to take home?"]
        answers:
          roast: {flock: A leg of lamb, herd: A rib of beef}
          rug: {flock: A thick woolly fleece, herd: A short-haired hide}

  second_thoughts:
    mechanic: change_of_plan
    cast: {seller: smallholder, buyer: customer}
    life: [{sound: [footsteps, reversing_beeper], per_minute: 3, where: far}]
    vary: {choice: [young, mother], stock: [pond, field]}
    cues:
      - bed: wind
      - {sound: {pond: duck, field: sheep}, duration_s: 4, clear_s: 2, level_db: -2}
      - seller:
          young: ["There you are. I've got you down for the mother, right? That's her in the corner.", "You're the one who called Tuesday? I kept the mother back for you, there."]
          mother: ["There you are. I've got you down for her two babies, right? They're in the corner.", "You're the one who called Tuesday? I kept her two little ones back for you."]
      - buyer:
          young: ["Oh, didn't you get my message? The kids saw the photo. We want her two babies instead.", "Yeah, about that. My kids want to raise their own. Could I take her two little ones instead?"]
          mother: ["Oh, didn't you get my message? I'm back at work full time. I'd rather take the mother instead.", "Yeah, about that. I won't be home enough for babies. Could I take the mother instead?"]
      - seller: ["No problem, they're old enough to split up. Pull your truck around.", "Works for me, they do fine apart now. Where are you parked?"]
    questions:
      - task: entity
        ask: ["What will <buyer> be taking home?", "What does <buyer> end up buying?"]
        answers:
          young: {pond: A pair of ducklings, field: A pair of lambs}
          mother: {pond: A full-grown duck, field: A full-grown ewe}

  paperwork_please:
    mechanic: who_is_who
    cast: {opener: adult, other: adult}
    slots: {month: {values: [March, April, June, Easter]}}
    life: [{sound: [footsteps, laughter], per_minute: 3, where: far}]
    vary: {visitor: [official, veteran], trade: [music, food]}
    cues:
      - bed: market
      - {sound: {music: guitar, food: frying}, until: end, clear_s: 2.5, level_db: -8}
      - opener: ["No, no, carry on, don't stop for me. Been on this corner long?", "Morning. Keep going, you're all right. You're new here, aren't you?"]
      - other: ["Since {month}. Just Saturdays, like. Why, what's up?", "Started around {month}. Am I in somebody's spot or something?"]
      - opener:
          official:
            - "I'm from the council, that's all. I do the checks on everyone in your line. Got your certificate handy?"
            - "Just routine. Council sends me round all you lot twice a year. I'll need to see your paperwork after."
          veteran:
            - "Only I did the very same, right there, for thirty years, till my wrists gave out. I don't half miss it."
            - "Just nosy. That's how I made my living, same as you, same corner. Packed it in when I turned seventy."
    questions:
      - task: role
        ask: ["Who is <opener> most likely to be?", "Which best describes <opener>?"]
        answers:
          official: {music: An entertainment licensing officer, food: A food hygiene inspector}
          veteran: {music: A retired street musician, food: A retired street food cook}

  home_for_tea:
    mechanic: who_is_who
    cast: {home: {role: partner, via: phone}, worker: trader}
    life: [{sound: [footsteps, car_passing], per_minute: 3, where: far}]
    slots: {left: {values: [four, five, six]}}
    vary: {job: [clipping, breeding], animal: [hound, woolly]}
    cues:
      - bed: wind
      - {sound: {hound: dog, woolly: sheep}, duration_s: 3.5, clear_s: 2, level_db: -2}
      - home: ["Are you still at that market? I'm about to put the rice on.", "It's only me. Will you be back for tea, or shall I plate it up?"]
      - worker:
          clipping:
            - "I'll be ages. I've this one half clipped, and {left} more booked in after. Oh, stand still, will you!"
            - "Eat without me. Folk keep bringing me more to clip, and my blades are blunt. Hold still, you daft thing!"
          breeding:
            - "I'll be ages. I've {left} still to sell, and they're the best I've ever reared. Oh, get down, will you!"
            - "Eat without me. There's a buyer coming back for the last {left} I bred this spring. Settle down, you lot!"
      - home: ["Right, well, it'll be in the oven.", "That's the third week running, you know."]
    questions:
      - task: role
        ask: ["What does <worker> most likely do for a living?", "What is <worker>'s line of work?"]
        answers:
          clipping: {hound: Grooming pets, woolly: Contract shearing}
          breeding: {hound: Breeding puppies, woolly: Farming a flock}

  the_cheap_pitch:
    mechanic: suppose_otherwise
    cast: {trader: stallholder, friend: friend}
    life: [{sound: [footsteps, cash_register], per_minute: 3, where: far}]
    slots: {saving: {values: [Ten, Fifteen, Twenty]}}
    vary: {wares: [linen, cakes], next_door: [joiner, pens]}
    cues:
      - bed: market
      - {sound: {joiner: saw, pens: pig}, until: end, clear_s: 2.2, level_db: -6}
      - trader: ["See this gap? That's the pitch they offered me. {saving} quid a week cheaper.", "Hang on, number forty. This is where they wanted to put me. {saving} quid less."]
      - friend: ["Right next to that? And downwind, and all.", "What, here? With the wind blowing it all straight at you?"]
      - trader:
          linen: ["I know. With my white tablecloths hung out all day. And I very nearly signed.", "Can you imagine? All my good linen out on the rails. I had the pen in my hand."]
          cakes: ["I know. With my cream cakes sat uncovered all day. And I very nearly signed.", "Can you imagine? All my iced buns out on open trays. I had the pen in my hand."]
      - friend: ["Always go and look first. Come on, I want my coffee.", "No wonder it's still empty. Come on, your break's nearly up."]
    questions:
      - task: counterfactual
        ask: ["Had <trader> taken this pitch, what would most likely have happened?", "If <trader> had gone for the cheaper pitch, what would the trouble have been?"]
        answers:
          linen: {joiner: The fabric would have been covered in wood dust, pens: The fabric would have smelled of manure}
          cakes: {joiner: The baking would have been specked with wood dust, pens: The baking would have drawn flies from the muck}

  came_by_bus:
    mechanic: behind_the_talk
    cast: {friend: shopper, shopper: shopper, tannoy: {role: announcer, via: loudspeaker}}
    life: [{sound: [footsteps, cash_register], per_minute: 3, where: far}]
    slots:
      shut: {entity: time, count: 4, values: ["three o'clock", "four o'clock", "five o'clock", "six o'clock", half past three, half past four, half past five]}
    vary:
      notice:
        one: {library: "{shut1}", river: "{shut2}"}
        two: {library: "{shut3}", river: "{shut4}"}
      habit: [library, river]
    cues:
      - bed: market
      - friend:
          library: ["You're here! I walked through the library car park, and your usual spot was empty.", "I thought you'd not come, yaar. Your car's always at the library."]
          river: ["You're here! I walked through Riverside car park, and your usual spot was empty.", "I thought you'd not come, yaar. Your car's always at Riverside."]
      - {shopper: ["Flat battery, don't ask. Two buses I had to take. Are these chillies any good?", "It wouldn't start, so I came by bus. Wait, let me just get some okra."], id: moan}
      - {tannoy: ["Good morning, shoppers, and welcome.", "A notice from the market office."], during: moan, level_db: -9}
      - tannoy:
          - "For tonight's carnival, the library car park will shut at {notice.library}, and Riverside at {notice.river}."
          - "Owing to the parade, Riverside car park is locked at {notice.river}, and the library's at {notice.library}."
        level_db: -5
      - friend: ["Take from the back, those are fresher.", "Not from here. My man is half the price."]
    questions:
      - task: counterfactual
        ask: ["Had the car started this morning, by when would <shopper> have needed to be back at it?", "If <shopper> had driven in as usual, what would the deadline for fetching the car have been?"]
        answers:
          one: {library: "{shut1}", river: "{shut2}"}
          two: {library: "{shut3}", river: "{shut4}"}

  under_the_trestle:
    mechanic: gone_ahead
    cast: {tidy: juice seller, junior: assistant}
    life: [{sound: [footsteps, cash_register], per_minute: 3, where: far}]
    vary: {thing: [hoodie, lunch], mishap: [empties, bucket]}
    cues:
      - bed: market
      - junior:
          hoodie: ["Has someone nicked my hoodie? It was right here.", "Wait, where's my hoodie gone? I left it just here."]
          lunch: ["Has someone nicked my sandwiches? I'd only just unwrapped them.", "Wait, where's my sandwiches gone? I left them open just here."]
      - tidy: ["In the van. Don't leave things on the floor where you're working.", "Try the van. That floor's for standing on, I nearly went flying."]
      - junior: ["Oh, my bad. Shall I start clearing up?", "Yeah, sorry. What do you want doing next?"]
      - tidy: ["Crate up the empties, then wash the counter down.", "Give everything a wash down, and box up the empties."]
      - {time_may_pass: true, sound: {empties: glass_break, bucket: splash}, offset_s: 0.8}
      - junior: ["Oh my days, it just slipped! It's all round my feet.", "No! Sorry, sorry, that was my elbow. It's all over the floor."]
    questions:
      - task: counterfactual
        ask: ["If nothing had been moved to the van, what would <junior> now have to do?", "Suppose <tidy> had not tidied up. What would <junior> be faced with?"]
        answers:
          hoodie: {empties: Picking sharp bits out of a top, bucket: Wringing out a sopping wet top}
          lunch: {empties: Binning a lunch full of sharp bits, bucket: Binning a lunch that is soaked through}
