# yaml-language-server: $schema=recipe.schema.json
description: Deaf and hard-of-hearing people going about their day, with an app, an interpreter or a companion.
include: [words]
room: {dimensions: [{uniform: [4, 6]}, {uniform: [3.5, 5]}, {uniform: [2.4, 2.8]}], rt60: {uniform: [0.25, 0.4]}}
bed_snr_db: {uniform: [23, 25]}
timing: {max_duration_s: 30}
life:
  - {sound: [paper, pouring, dishes, slurp, clock_tick, cough], per_minute: 10}

scenarios:
  lift_to_badminton:
    mechanic: expectation
    cast: {player: deaf person, flatmate: flatmate}
    slots:
      who: {values: names, count: 4}
      outing: [badminton, pottery, the climbing wall, the pub quiz]
    vary:
      drivers:
        one: {sits: "{who1}", walks: "{who2}"}
        two: {sits: "{who3}", walks: "{who4}"}
      arrival: [kerb, step]
    cues:
      - bed: room_tone
      - player:
          - "My hearing aids are in my bag, so wave at me when my lift to {outing} turns up."
          - "Would you be my ears for a minute? I'm being picked up for {outing}."
      - flatmate: ["Of course. Who's driving this week?", "Happily. Whose turn is it to fetch you?"]
      - player:
          - "Either {drivers.walks}, who always comes up to the door, or {drivers.sits}, who never gets out of the car."
          - "They hadn't decided. {drivers.sits} just waits at the kerb with the engine on, but {drivers.walks} parks and comes to the door."
      - {sound: {kerb: car_horn, step: doorbell}, times: {kerb: 2}, where: {kerb: next_room}, level_db: {kerb: 6}}
      - flatmate: ["That's you now. Grab your coat.", "Well, get your shoes on. Your lift's here."]
    questions:
      - task: entity
        ask: ["Who has most likely come for <player>?", "Who should <player> be told is waiting?"]
        answers:
          one: {kerb: "{who1}", step: "{who2}"}
          two: {kerb: "{who3}", step: "{who4}"}

  new_implant:
    mechanic: what_is_meant
    cast: {listener: implant user, partner: partner}
    room: outdoors
    bed_snr_db: 20
    life: [{sound: [paper, slurp, dishes, pouring], per_minute: 10}]
    slots: {who: {values: names, count: 4}}
    vary:
      lane:
        one: {birds: "{who1}", logs: "{who2}"}
        two: {birds: "{who3}", logs: "{who4}"}
      din: [crowing, cutting]
    cues:
      - bed: birdsong
      - listener:
          - "Ever since my implant was switched on, some noise has been spoiling my breakfast. Is it one of the neighbours?"
          - "I had no idea this lane was so loud until I got my implant. Which neighbour starts up about now?"
      - partner:
          - "Could be {lane.birds}, who keeps poultry, or {lane.logs}, who sells firewood. Tell me when you next hear it."
          - "Well, {lane.logs} has the log business, and {lane.birds} breeds chickens. Point it out next time."
      - {sound: {crowing: rooster, cutting: chainsaw}, where: far, level_db: 5, clear_s: 2}
      - listener: ["There, that's the one! And you've put up with it for years?", "That's it, that's the very noise. I shall be having a word."]
    questions:
      - task: entity
        ask: ["Which neighbour is behind the noise that <listener> means?", "Whom should <listener> speak to about the noise?"]
        answers:
          one: {crowing: "{who1}", cutting: "{who2}"}
          two: {crowing: "{who3}", cutting: "{who4}"}

  ring_it_for_me:
    mechanic: expectation
    cast: {owner: deaf person, friend: friend}
    life: [{sound: [paper, footsteps, clock_tick, door_creak], per_minute: 10}]
    vary: {guess: [one, two], ringing: [near, away]}
    cues:
      - bed: room_tone
      - owner:
          - "I've mislaid my phone, and I'll never hear it myself. Would you ring it and listen?"
          - "Can I borrow your ears? My phone's gone missing, and I think the ringer's on."
      - friend: ["Dialling now. Where did you last have it?", "I'll call it. Any idea where it might be?"]
      - owner:
          one:
            - "Either it's slipped down this sofa, or it's in my raincoat, out in the hall."
            - "It's in my raincoat in the hall cupboard, or else somewhere in this sofa."
          two:
            - "Either it's in this laundry basket, or it's in my rucksack, in the bedroom."
            - "It's in my rucksack in the spare room, or else in this pile of laundry."
      - {sound: phone_ring, where: {away: next_room}, level_db: {near: 2}, clear_s: 2}
      - friend: ["Got it. Look where I'm pointing.", "There it goes. I'll fish it out for you."]
    questions:
      - task: entity
        ask: ["Where should <owner> be told the phone is?", "Where will the phone most likely turn up?"]
        answers:
          one: {near: Down the sofa, away: In a raincoat}
          two: {near: Among the laundry, away: In a rucksack}

  behind_the_beard:
    mechanic: other_place
    cast: {traveller: lip-reader, companion: companion}
    room: outdoors
    bed_snr_db: 10
    life: [{sound: [paper, cough, slurp, camera_shutter], per_minute: 10}]
    vary: {job: [controls, food], aboard: [rail, water]}
    cues:
      - bed: {rail: train, water: boat}
      - traveller:
          - "What was that man telling you? I couldn't lip-read a word through the beard."
          - "Fill me in, would you? That man kept turning away, so I lost his lips."
      - companion:
          controls:
            - "He works on board, only it's his day off. Normally he's up front, at the controls."
            - "He's just a passenger today, but most days he's the one in the driving seat of this thing."
          food:
            - "He works on board, only it's his day off. Normally he's making the bacon rolls."
            - "He's just a passenger today, but most days he's the one doing the hot meals on this thing."
      - traveller: ["And he comes along for fun? That's devotion.", "You'd think he'd be sick of the view by now."]
    questions:
      - task: role
        ask: ["What does the man they are discussing do for a living?", "Who had <companion> been talking to?"]
        answers:
          controls: {rail: An engine driver, water: A ferry skipper}
          food: {rail: A buffet car attendant, water: A galley cook}

  cheap_studio:
    mechanic: who_is_who
    cast: {artist: deaf illustrator, agent: letting agent, interpreter: interpreter}
    life: [{sound: [paper, footsteps, keys, door_creak], per_minute: 10}]
    vary: {clients: [stage, sea], craft: [cloth, timber]}
    cues:
      - bed: room_tone
      - artist:
          - "The light in this studio is wonderful. So why is the rent so low?"
          - "I like it, but it's half the price of the other studios. What's the catch?"
      - {sound: {cloth: sewing_machine, timber: saw}, where: next_room, level_db: 3, clear_s: 3, duration_s: 3.5, fade_s: 1}
      - agent:
          stage:
            - "That noise, from the woman next door. She makes things for theatres, and it's pantomime season."
            - "That, I'm afraid. The tenant next door works for the opera house, and she's at it all day."
          sea:
            - "That noise, from the woman next door. She makes things for the yacht club, and it's regatta season."
            - "That, I'm afraid. The tenant next door works for the dinghy racers, and she's at it all day."
      - interpreter: ["One moment, I'll sign that, and describe the noise.", "Let me put that into sign, sound effects and all."]
      - artist: ["Is that all? I shan't hear a thing. I'll take it.", "Then you've found your perfect tenant. Where's the lease?"]
    questions:
      - task: role
        ask: ["What is the woman next door most likely to be?", "What is the neighbouring tenant's trade, most likely?"]
        answers:
          stage: {cloth: A costume maker, timber: A scenery builder}
          sea: {cloth: A sailmaker, timber: A boatbuilder}

  felt_it_in_my_ribs:
    mechanic: who_is_who
    cast: {retired: hard-of-hearing person, friend: friend}
    room: outdoors
    bed_snr_db: 22
    life: [{sound: [paper, footsteps, slurp, cough], per_minute: 10}]
    slots: {years: [Twenty, Thirty, Twenty-five]}
    vary: {work: [loading, building], craft: [air, sea]}
    cues:
      - bed: wind
      - {sound: {air: airplane, sea: ship_horn}, clear_s: 2.5}
      - friend: ["Goodness. Did your hearing aids pick that one up?", "That's a big one. Does any of that get through to you?"]
      - retired:
          loading:
            - "I felt it in my ribs. {years} years I spent loading and unloading those things."
            - "Just about. {years} years of stowing the holds on those is what took my hearing."
          building:
            - "I felt it in my ribs. {years} years I spent riveting those things together."
            - "Just about. {years} years of building those from scratch is what took my hearing."
      - friend: ["And you still come here to watch them.", "I don't suppose they gave you earplugs in those days."]
    questions:
      - task: role
        ask: ["What did <retired> most likely do for a living?", "Which job did <retired> probably have?"]
        answers:
          loading: {air: Baggage handler, sea: Dock worker}
          building: {air: Aerospace fitter, sea: Shipyard worker}

  you_dropped_these:
    mechanic: missed_it
    cast: {stranger: passer-by, owner: deaf person}
    room: outdoors
    bed_snr_db: 22
    life: [{sound: [footsteps, pigeon, dog, bird], per_minute: 10, where: far}]
    vary: {errand: [school, sale], dropped: [metal, sheets]}
    cues:
      - bed: street
      - stranger: ["Sorry to tap your shoulder. I did call after you.", "Excuse me! I've been shouting since the corner."]
      - owner: ["I'm deaf, but I can lip-read. What's the matter?", "I'm deaf, so face me and say it again. What's up?"]
      - stranger: ["These fell out of your bag. Here.", "You dropped these by the bus stop. Look."]
      - {sound: {metal: keys, sheets: paper}, clear_s: 2, level_db: 2}
      - owner:
          school:
            - "Oh, thank you! I teach at nine, and I can't start the class without those."
            - "You've saved my morning. Those are for school, and I've got thirty pupils waiting."
          sale:
            - "Oh, thank you! I'm selling my van at nine, and those have to go with it."
            - "You've saved my morning. Those are for my van, and I've got a buyer waiting."
    questions:
      - task: counterfactual
        ask: ["Had <stranger> not caught up, what would most likely have happened?", "What would probably have gone wrong if <stranger> had walked on?"]
        answers:
          school: {metal: A class would have been stuck in the corridor, sheets: A class would have had no exercises to work from}
          sale: {metal: A buyer would have had no test drive, sheets: A buyer would have seen no proof of ownership}

  lodgers_alarm:
    mechanic: did_it_work
    cast: {host: deaf person, neighbour: neighbour}
    life: []
    slots: {who: names}
    vary: {remedy: [button, plug], alarm: [stops, goes_on]}
    cues:
      - bed: room_tone
      - {sound: alarm_clock, until: {stops: outcome, goes_on: end}, level_db: -13}
      - neighbour: ["It's this one, by the bed. It's been coming through my wall since six.", "Here's the culprit. I've had an hour of it next door."]
      - host:
          button:
            - "Sorry, that's {who}'s, and I can't hear it. I'll try this big button on top."
            - "{who} must have left it set, and I'm too deaf to notice. Let me press this button."
          plug:
            - "Sorry, that's {who}'s, and I can't hear it. I'll pull the plug out of the wall."
            - "{who} must have left it set, and I'm too deaf to notice. Let me just unplug it."
      - pause: 0.6
      - {pause: 1.5, id: outcome}
      - host: ["You'll have to tell me. Any luck?", "Well? You're the one with the ears."]
      - pause: 1
    questions:
      - task: contextual_qa
        ask: ["What should <neighbour> tell <host>?", "Which answer from <neighbour> fits?"]
        answers:
          button: {stops: "Peace at last. One press was all it took.", goes_on: "No good. Try pulling the plug out instead."}
          plug: {stops: "Peace at last. Leave it unplugged.", goes_on: "No good. It must have a battery as well."}

  worth_putting_in:
    mechanic: fitting_reply
    cast: {wearer: hard-of-hearing person, friend: friend}
    room: outdoors
    bed_snr_db: 11
    life: [{sound: [paper, pouring, slurp, dishes], per_minute: 10, level_db: -16}]
    vary: {taste: [nature, music], park: [birds, orchestra]}
    cues:
      - bed: {birds: birdsong, orchestra: classical}
      - friend: ["This is a good spot for the picnic. No hearing aids today?", "Let's have this bench. Are you giving your hearing aids a rest?"]
      - wearer:
          nature:
            - "They're in my pocket. I only bother for wildlife these days. Music just sounds like tin cans."
            - "I've got them with me. I'd wear them for a bit of nature, but never for music. It comes out all sour."
          music:
            - "They're in my pocket. I only bother for music these days. Wildlife just sounds like squeaky hinges."
            - "I've got them with me. I'd wear them for a good tune, but never for nature. It comes out all shrill."
      - wearer: ["Why, is there anything worth putting them in for?", "So tell me honestly, am I missing anything?"]
    questions:
      - task: contextual_qa
        ask: ["What should <friend> say?", "Which answer would serve <wearer> best?"]
        answers:
          nature: {birds: "Put them in. The treetops are full of life.", orchestra: "Leave them out. It's only somebody's concert."}
          music: {birds: "Leave them out. It's only a lot of twittering.", orchestra: "Put them in. Someone's playing beautifully."}
