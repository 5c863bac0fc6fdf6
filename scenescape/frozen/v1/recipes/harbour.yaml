description: A seaside town, with its quays, ferries, hire boats, beaches, lifeboat crew and guest houses.
include: [shared/words.yaml, shared/people.yaml]
room: outdoors
bed_snr_db: {uniform: [18, 20]}
timing: {max_duration_s: 30}

scenarios:
  the_island_run:
    mechanic: other_place
    cast: {colleague: worker, worker: worker}
    life: [{sound: [reversing_beeper, footsteps], per_minute: 3, where: far}]
    slots:
      island: {entity: place, values: [Orkney, Shetland, Stornoway]}
    vary: {job: [command, loading], port: [sea, air]}
    cues:
      - bed: wind
      - colleague: ["Are you coming to the quiz the night, or what?", "You're never still here? I thought you were off at four."]
      - worker:
          command:
            - "I wish. I'm taking the late one to {island}, and my first officer's brand new."
            - "They've given me the last {island}. Ninety passengers, and I've still my crew to brief."
          loading:
            - "I wish. I'm loading the late one to {island}, and there's only me in the hold."
            - "They've put me on the last {island}. Three tonnes to hump into the hold, with my back."
      - colleague: ["Och, that's rotten. Here, have a chip.", "That's a shame. Sit down while you can, then."]
      - {time_may_pass: true, sound: {sea: ship_horn, air: airplane}, clear_s: 2.5}
      - worker: ["That's our six o'clock away. Late again.", "There's our teatime one away, and on time for once."]
      - colleague: ["Aye. You'd best get back in, then.", "Is that the time? I'll need to shift."]
    questions:
      - task: role
        ask: ["What does <worker> most likely do for a living?", "Who is <worker> most likely to be?"]
        answers:
          command: {sea: A ferry captain, air: An airline pilot}
          loading: {sea: A dock labourer, air: An airport baggage handler}

  by_the_hour:
    mechanic: who_is_who
    cast: {opener: adult, other: adult}
    life: [{sound: [seagull, laughter], per_minute: 3, where: far}]
    slots: {fee: {values: [forty, fifty, sixty]}}
    vary: {side: [hiring_out, hiring], mount: [pony, launch]}
    cues:
      - bed: waves
      - {sound: {pony: horse, launch: engine}, clear_s: 2, level_db: -2}
      - opener:
          hiring_out:
            - "She ready for you, man. Is {fee} dollars the hour, and don't take her past the point."
            - "This one is my best, you know. Just {fee} dollars, and bring her back to this same beach."
          hiring:
            - "Oh, she's a beauty. The hotel said {fee} dollars an hour? Can I take her round the bay?"
            - "Is this one mine? Wow. It's {fee} dollars, right, and I bring her back to this beach?"
      - other:
          hiring_out:
            - "Okay. It's been years, though. How do I slow her down again?"
            - "Sure. She's not too fast, is she? I'm kind of rusty."
          hiring:
            - "Yes, man, no problem. You ever handle one before?"
            - "Yes, yes. She quick, you know. You done this before?"
      - opener:
          hiring_out:
            - "Just ease back, nice and gentle. Come, I'll help you on."
            - "Easy, man. Light hands and you good. Give me your bag."
          hiring:
            - "Once, on our last vacation. Could you help me on?"
            - "Every vacation, pretty much. Can I leave my bag with you?"
    questions:
      - task: role
        ask: ["Who is <opener> most likely to be?", "Which best describes <opener>?"]
        answers:
          hiring_out: {pony: The owner of a riding stable, launch: The owner of a boat hire firm}
          hiring: {pony: A tourist off for a canter, launch: A tourist off on a motorboat}

  wandered_off:
    mechanic: other_place
    cast: {opener: adult, other: adult}
    bed_snr_db: 10
    life: [{sound: [seagull, dog], per_minute: 3, where: far}]
    slots: {colour: {values: [yellow, green, purple, stripy]}}
    vary: {side: [on_duty, searching], place: [beach, stalls]}
    cues:
      - bed: {beach: waves, stalls: market}
      - opener:
          on_duty:
            - "You all right there? I'm on duty along here. Who is it you're shouting for?"
            - "Hey, slow down, I work here, this is my stretch. Have you lost someone?"
          searching:
            - "Sorry, you work here, don't you? It's my nephew, I only turned round for a second."
            - "Excuse me, are you on duty? We're just down for the day, and I can't find my nephew."
      - other:
          on_duty:
            - "My nephew. He's seven, he's got a {colour} cap, he was just, he was right here."
            - "My nephew, he's only six. Little {colour} cap. Oh God, my sister's going to kill me."
          searching:
            - "Okay, deep breath. They don't usually go far. How old is he, and what's he wearing?"
            - "Right, stay with me, I'll get the whole team on it. What's he got on?"
      - opener:
          on_duty:
            - "Okay, stay by me. All units, missing boy, {colour} cap."
            - "Right, don't move from here. I'm getting my team on the radio."
          searching:
            - "He's seven. A {colour} cap, and, I don't know, shorts. Please hurry."
            - "A {colour} cap. He's only six. Oh God, my sister's going to kill me."
    questions:
      - task: role
        ask: ["Who is <opener> most likely to be?", "Which best describes <opener>?"]
        answers:
          on_duty: {beach: A beach lifeguard, stalls: A market warden}
          searching: {beach: A visitor on the sands, stalls: A visitor out shopping}

  turning_four:
    mechanic: what_is_meant
    cast: {parent: parent, friend: friend}
    life: [{sound: [seagull, laughter], per_minute: 3, where: far}]
    slots: {child: [Maisie, Amara, Niamh, Poppy, Zainab, Elsie]}
    vary: {making: [cake, costume], craze: [rails, ponies]}
    cues:
      - bed: waves
      - parent:
          cake:
            - "I've {child}'s birthday cake to make by Saturday, and I've not one idea. She's gone right off mermaids."
            - "{child}'s four on Saturday, and I said I'd bake something fancy. I'm not doing another mermaid."
          costume:
            - "I've {child}'s carnival costume to make by Saturday, and I've not one idea. She's gone right off mermaids."
            - "{child}'s in the carnival on Saturday, and she's nothing to wear. I'm not sewing another mermaid."
      - friend: ["Something'll come to you. Budge up.", "You've days yet. Eat your chips."]
      - time_may_pass: true
        parent: ["Is that tide coming in or going out?", "How long have we got on the car park?"]
      - {sound: {rails: train_pass, ponies: horse_hooves}, duration_s: 4, clear_s: 2.5, fade_s: 1}
      - friend: ["Aw, look at {child} waving! She's been obsessed with those all week.", "Look at {child}'s face! She's waved at every one that's come past."]
      - parent: ["She has, hasn't she? Oh! That's Saturday sorted.", "I know. Here, that'd do for Saturday, wouldn't it?"]
    questions:
      - task: entity
        ask: ["What will <parent> most likely make?", "What is {child} most likely to get on Saturday?"]
        answers:
          cake: {rails: A cake shaped like a locomotive, ponies: A cake shaped like a pony}
          costume: {rails: A locomotive outfit to wear, ponies: A pony outfit to wear}

  coming_alongside:
    mechanic: behind_the_talk
    cast: {fretter: passenger, partner: passenger, purser: {role: announcer, via: loudspeaker}}
    room: {dimensions: [12, 8, 2.5], rt60: 0.4}
    life: [{sound: [dishes, footsteps], per_minute: 4, level_db: -16}]
    slots:
      deck: {count: 4, values: [two, three, four, five, six]}
    vary:
      notice:
        one: {car: "{deck1}", foot: "{deck2}"}
        two: {car: "{deck3}", foot: "{deck4}"}
      travel: [car, foot]
    cues:
      - bed: cafe
      - fretter: ["Are you finishing that scone? It was four euro.", "Do you want the end of that tea, or can I have it?"]
      - purser:
          - "We will shortly be docking. Drivers, please go to deck {notice.car}. Foot passengers, deck {notice.foot}."
          - "We are now approaching port. Foot passengers leave from deck {notice.foot}, and motorists from deck {notice.car}."
        level_db: -5
      - partner:
          car: ["Take it, so. You know, I've a feeling I left our headlights on down there.", "Here, take it. And you're driving the first bit, I never slept a wink."]
          foot: ["Take it, so. You know, I've a feeling it's a mile's walk to that bus stop.", "Here, take it. And you're carrying the big rucksack as far as the bus."]
      - fretter: ["Ah, you're joking me. Now you say it.", "Ah, stop. Some holiday this is."]
    questions:
      - task: entity
        ask: ["Which deck should the two travellers go to?", "From which deck will the two travellers most likely leave the ferry?"]
        answers:
          one: {car: "Deck {deck1}", foot: "Deck {deck2}"}
          two: {car: "Deck {deck3}", foot: "Deck {deck4}"}

  rough_crossing:
    mechanic: two_steps
    cast: {companion: day tripper, queasy: day tripper}
    life: [{sound: [seagull], per_minute: 3, where: far}]
    vary: {lunch: [one, two], beggar: [stray, pony]}
    cues:
      - bed: waves
      - companion: ["You're still green from that ferry. Did you eat anything at all?", "Dry land at last. Did you manage any of your lunch?"]
      - queasy:
          one: ["Half a cracker. I couldn't even look at the tuna, and I've an apple rolling round my bag.", "Only the crackers. I'll be carrying that tuna round all day now, and the apple."]
          two: ["Half a cracker. I couldn't even look at the ham, and I've carrot sticks all over my bag.", "Only the crackers. I'll be carrying that ham round all day now, and the carrot sticks."]
      - companion: ["Ah, you poor thing. Sit on the wall a while.", "Get some air into you. There's no rush on us."]
      - time_may_pass: true
        companion: ["Is that a lighthouse, way out there?", "I'd say you could see Wales on a good day."]
      - {sound: {stray: cat, pony: horse}, clear_s: 1.8}
      - queasy: ["Oh, hello! Aren't you gorgeous? Is it my bag you're after? Wait now, I've just the thing.", "Well, where did you come from? Get your nose out of my bag. Here, I know what you'd like."]
    questions:
      - task: entity
        ask: ["What will <queasy> most likely take out of the bag?", "Which leftover is most likely about to be eaten?"]
        answers:
          one: {stray: The tuna, pony: The apple}
          two: {stray: The ham, pony: The carrot sticks}

  somewhere_nearby:
    mechanic: what_is_meant
    cast: {skipper: traveller, mate: traveller}
    bed_snr_db: 9
    life: [{sound: [seagull], per_minute: 3, where: far}]
    slots: {port: {entity: place, values: [Falmouth, Whitby, Tenby, Weymouth, Dartmouth]}}
    vary: {need: [stop, fuel], craft: [afloat, driving]}
    cues:
      - bed: {afloat: boat, driving: street}
      - mate: ["Are we nearly at {port}? I've lost all feeling in my legs.", "That's the last of the sandwiches. How far's {port} from here?"]
      - skipper:
          stop:
            - "Half an hour. It'll be rammed, though, it's carnival week. See if you can book us a space."
            - "Not far. Oh, blast, I never reserved us a space. Is there anything left online?"
          fuel:
            - "Half an hour. We're nearly on empty, though. See who sells diesel on a Sunday."
            - "Not far. Oh, blast, look at that gauge. Can you look up where we can get diesel?"
      - mate: ["Hang on, I've only got one bar. Cheapest, or nearest?", "It's just loading. Do you care what it costs?"]
      - skipper: ["Just pick one. I've been at this wheel since six.", "First one you find. I can't look, I'm steering."]
    questions:
      - task: contextual_qa
        ask: ["What should <mate> search for?", "Which search result would help them most?"]
        answers:
          stop: {afloat: Visitors' moorings, driving: Town centre car parks}
          fuel: {afloat: Marina fuel pontoons, driving: Roadside filling stations}

  butterfingers:
    mechanic: fitting_reply
    cast: {organiser: volunteer, helper: volunteer}
    life: [{sound: [seagull, laughter], per_minute: 3, where: far}]
    slots: {who: people}
    vary: {load: [bottle, jar], landing: [overboard, smashed]}
    cues:
      - bed: wind
      - organiser:
          bottle:
            - "Can you look after the champagne, and bring it down the quay for the naming? It's our only bottle."
            - "You're in charge of the bubbly till the mayor names the lifeboat. There's just the one bottle."
          jar:
            - "Can you look after the big glass jar, and bring it down the quay after? That's all today's donations."
            - "You're in charge of the sweet jar till the lifeboat treasurer comes. It's got all the raffle money in."
      - helper: ["Yeah, yeah, I've got it. Is there a burger van?", "Fine. Can I go after? I'm meant to be meeting {who}."]
      - time_may_pass: true
        organiser: ["Both hands, please. And mind that rope by the edge!", "Put your phone away if you're carrying that. Watch the rope!"]
      - {sound: {overboard: splash, smashed: glass_break}, offset_s: 0.1}
      - helper: ["Oh no. No, no, no. It just slipped!", "Oh my God. I'm so sorry, my hands were wet."]
    questions:
      - task: contextual_qa
        ask: ["What would <organiser> most naturally say next?", "Which reply from <organiser> fits best?"]
        answers:
          bottle: {overboard: "Well, it's sunk. Run and buy another bottle.", smashed: "Sweep that up, then go and buy more fizz."}
          jar: {overboard: "We'll have to look for that money at low tide.", smashed: "Don't cut yourself picking up the coins."}

  home_by_noon:
    mechanic: order
    cast: {doubter: stallholder, backer: stallholder}
    life: [{sound: [seagull], per_minute: 3, where: far}]
    slots: {who: people}
    vary: {stake: [money, record], first: [swimmer, clock]}
    cues:
      - bed: waves
      - doubter: ["No customers. They're all waiting on {who} to swim in.", "Dead, isn't it? They're all watching {who} swim the bay."]
      - backer:
          money: ["Brewery's doubling the sponsor money if it's before the church strikes noon.", "Good cause. Ashore before the noon bell, and the brewery doubles the money."]
          record: ["Well, in before the church strikes noon, and that's a record. Stood forty years.", "It's history. Ashore before the noon bell, and that's the old record gone."]
      - doubter: ["In that water? Pass us them napkins.", "Rather them than me. Are we out of vinegar?"]
      - time_may_pass: true
        backer: ["Nearly twelve. Look, they're all at the rail.", "It's almost twelve. Come on, {who}!"]
      - {sound: {swimmer: crowd_cheer, clock: church_bell}, duration_s: 2.8, clear_s: 2.8, level_db: -3}
      - pause: 0.6
      - {sound: {swimmer: church_bell, clock: crowd_cheer}, duration_s: 2.8, clear_s: 2.8, level_db: -3}
      - doubter: ["Oh, my life. Seconds in it!", "Cor! After all that way!"]
    questions:
      - task: contextual_qa
        ask: ["What is the most likely outcome of the swim?", "What will the local paper most likely report about the swim?"]
        answers:
          money: {swimmer: The extra donation was just won, clock: The extra donation was just missed}
          record: {swimmer: The best ever time was just beaten, clock: The best ever time just survived}

  last_one_aboard:
    mechanic: suppose_otherwise
    cast: {deckhand: deckhand, crofter: crofter}
    life: [{sound: [seagull], per_minute: 3, where: far}]
    slots: {hour: [eleven, twelve, two]}
    vary: {errand: [show, sale], load: [cattle, flock]}
    cues:
      - bed: waves
      - deckhand: ["Handbrake on, that's you. Another minute and we'd have had the ramp up.", "You cut that fine. There's not another ferry till tomorrow, you know."]
      - {sound: {cattle: cow, flock: sheep}, clear_s: 2}
      - crofter: ["Don't I know it. Puncture on the trailer. Och, wheesht, you two, we're on.", "I'd a flat on the trailer. Aye, all right in the back, I hear you."]
      - crofter:
          show: ["Three hours I spent washing them, and the judging's at {hour}.", "They're in front of the judge at {hour}, and I fancy our chances."]
          sale: ["The auction's at {hour}, and I've the bank breathing down my neck.", "They're under the hammer at {hour}, and I'm needing the money."]
      - deckhand: ["You'll make it. Away up and get a tea.", "You've time for a bacon roll, then."]
    questions:
      - task: counterfactual
        ask: ["Had <crofter> arrived five minutes later, what would most likely have been lost?", "Suppose the ferry had left a little sooner. What would <crofter> have missed out on?"]
        answers:
          show: {cattle: The chance of a rosette for two heifers, flock: The chance of a rosette for two ewes}
          sale: {cattle: The chance of a cheque for two heifers, flock: The chance of a cheque for two ewes}

  it_can_wait:
    mechanic: change_of_plan
    cast: {owner: boat owner, friend: friend}
    life: [{sound: [seagull], per_minute: 3, where: far}]
    vary: {job: [varnish, sails], trouble: [weather, dust]}
    cues:
      - bed: waves
      - owner:
          varnish: ["I'm going to varnish the dinghy out here, while I've got the afternoon.", "Give us a hand getting the dinghy outside. I want a coat of varnish on her."]
          sails: ["I've washed the sails. I'm going to hang them out here for the afternoon.", "Give us a hand with these sails. I've washed them, I want them out drying."]
      - friend: ["What, now? I've just bought us pasties.", "On your day off? I've brought the crib board."]
      - owner: ["Oh, go on, then. It can all stay in the shed till tomorrow.", "No, you're right. Leave it in the shed, I'll do it dreckly."]
      - time_may_pass: true
        friend: ["Any more tea in that flask?", "Is that my mug, or yours?"]
      - {sound: {weather: thunder, dust: saw}, duration_s: 4, clear_s: 2.5}
      - owner: ["Oh, here we go. And the wind's bringing it all straight over here.", "Oh, lovely. Look, it's all blowing our way. Good job I never started."]
    questions:
      - task: counterfactual
        ask: ["Had <owner> kept to the first plan, what would most likely have happened?", "Suppose <owner> had got on with the job after all. How would it probably have turned out?"]
        answers:
          varnish: {weather: A fresh finish would be pitted by raindrops, dust: A fresh finish would be gritty with wood dust}
          sails: {weather: Clean canvas would be wetter than before, dust: Clean canvas would be covered in wood dust}

  the_bag_on_the_pier:
    mechanic: suppose_otherwise
    cast: {old_hand: angler, mate: angler}
    life: [{sound: [footsteps], per_minute: 3, where: far}]
    vary: {bag: [lunch, bait], thief: [bird, pet]}
    cues:
      - bed: waves
      - old_hand:
          lunch:
            - "Don't tread on that bag, mate. That's our sausage rolls, and the kiosk's shut."
            - "Stick that bag in the shade, would you? It's the only tucker we've got all day."
          bait:
            - "Don't tread on that bag, mate. That's all our bait, and the tackle shop's shut."
            - "Stick that bag in the shade, would you? It's the only bait we've got all day."
      - mate: ["Righto. Reckon they'll bite when the tide turns?", "No worries. What time's high water, anyway?"]
      - old_hand: ["About eleven, I'd say.", "Couple of hours yet. Get comfy."]
      - {time_may_pass: true, sound: {bird: seagull, pet: dog}, clear_s: 1.8}
      - mate: ["Oi! Get out of that bag! Go on, rack off!", "Hey, hey, drop it! Get away from our bag!"]
      - old_hand: ["Cheeky beggar. Nearly had the lot.", "Strewth, good thing you turned round."]
    questions:
      - task: counterfactual
        ask: ["What would most likely have happened if <mate> had not noticed?", "Suppose neither of them had been looking. What would probably have followed?"]
        answers:
          lunch: {bird: A bird would have left them hungry, pet: Somebody's pet would have left them hungry}
          bait: {bird: A bird would have ended their fishing, pet: Somebody's pet would have ended their fishing}
