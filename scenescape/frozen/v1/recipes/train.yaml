description: Aboard trains, on platforms, in stations and ticket offices, and calls from a journey.
include: [shared/words.yaml, shared/people.yaml]
bed_snr_db: {uniform: [18, 21]}
timing: {max_duration_s: 30}

scenarios:
  empty_desk:
    mechanic: excuse
    cast: {manager: {role: manager, via: phone}, absentee: employee}
    bed_snr_db: 11
    life: []
    slots: {task: [the stocktake, the audit, the budget review], who: people}
    vary: {story: [stranded, ill], place: [buffet, hearth]}
    cues:
      - bed: {buffet: cafe, hearth: fireplace}
      - manager: ["It's gone half nine. We're all sat here waiting to start {task}.", "Finally. Three times I've rung. You do know it's {task} today?"]
      - absentee:
          stranded:
            - "I know, I know, they've cancelled two trains on me. I'm in the station caff with half the town."
            - "Sorry, it's the signals, nothing's running. I've been stuck in the station buffet since seven."
          ill:
            - "I know, I know, I meant to ring. It's my back again. I'm at home, I can't get off the sofa."
            - "Sorry, I've been up all night with this bug. I'm home on my own, under a blanket."
      - manager: ["Right. {who} can do your bit. Message me next time.", "Brilliant. Fine. I'll see if {who} can cover."]
      - absentee: ["Yeah, no, sorry. It's all in the blue folder.", "Thanks. Tell them I owe them one."]
    questions:
      - task: contextual_qa
        ask: ["What is most likely going on with <absentee>?", "Which best describes what <absentee> is doing?"]
        answers:
          stranded: {buffet: Honestly explaining a delayed commute, hearth: Inventing a rail delay while cosy at home}
          ill: {buffet: Faking an ailment while out and about, hearth: Resting up at home just as claimed}

  across_the_aisle:
    mechanic: next_step
    cast: {companion: passenger, traveller: passenger}
    life: [{sound: [cough, door_closing], per_minute: 2, where: far}]
    slots: {town: [Crewe, Doncaster, Swindon, Preston, Peterborough]}
    vary: {mood: [cross, wistful], neighbour: [strings, pet]}
    cues:
      - bed: train
      - {sound: {strings: guitar, pet: dog}, clear_s: 2, level_db: -2}
      - companion:
          - "You've been on that same page since {town}. Stop staring at them."
          - "Are you eating this sandwich or not? You've been looking over there since {town}."
      - {sound: {strings: guitar, pet: dog}, clear_s: 1, level_db: -4}
      - traveller:
          cross:
            - "It's meant to be the quiet coach. Who even brings that in here? My head's splitting. I'm going over."
            - "I can't hear myself think. I booked the quiet coach on purpose. No, I'm sorry, I'm saying something."
          wistful:
            - "It just makes me miss mine. I had one exactly like that, same colour. I'm going to go and ask."
            - "Oh, but what a beauty, though. I've not had one since we moved. I'm asking, I only want two minutes."
      - companion: ["Oh, please don't. We've got to sit here another hour.", "Go on, then. I'm pretending I don't know you."]
    questions:
      - task: contextual_qa
        ask: ["What is <traveller> most likely about to say to the other passenger?", "Which request is <traveller> most likely to make?"]
        answers:
          cross: {strings: "Could you practise somewhere else?", pet: "Could you get him to settle down?"}
          wistful: {strings: "Could I try a couple of chords?", pet: "Could I give him a quick stroke?"}

  out_like_a_light:
    mechanic: stops
    cast: {near: passenger, other: passenger}
    life: []
    slots: {uncle: [Uncle Ray, Uncle Winston, Uncle Dev, Grandad, Uncle Frank]}
    vary: {need: [tickets, aisle], sleeper: [wakes, sleeps]}
    cues:
      - bed: train
      - {sound: snoring, until: {wakes: nudge, sleeps: end}, clear_s: 2.5, level_db: -7}
      - other: ["One pint at the station and look at the state of him.", "He said he was only resting his eyes. That was an hour ago."]
      - near:
          tickets:
            - "The guard's coming, and he's sat on our tickets. I'll try him once, then I'm going in his pockets."
            - "They're checking tickets, and ours are in his coat. He gets one chance, then I'm fishing for them."
          aisle:
            - "I'm bursting for the loo, and he's boxed me in. I'll try him once, then I'm climbing over."
            - "I need the toilet, and I can't get past his knees. He gets one chance, then I'm going over the top."
      - other: ["Gently, though. You know what he's like.", "Go on, then. Poke him in the arm."]
      - {near: ["{uncle}? Hey, {uncle}!", "{uncle}. Come on, {uncle}!"]}
      - {pause: 4.5, id: nudge}
    questions:
      - task: contextual_qa
        ask: ["What will most likely happen next?", "What is probably about to happen?"]
        answers:
          tickets: {wakes: Their relative will be asked for the tickets, sleeps: Their relative's pockets will be searched}
          aisle: {wakes: Their relative will be asked to make way, sleeps: Their relative's legs will be clambered over}

  goodbye_on_the_concourse:
    mechanic: behind_the_talk
    cast: {parent: parent, student: student, tannoy: {role: announcer, via: loudspeaker}}
    room: {dimensions: [20, 14, 6], rt60: 0.6}
    life: [{sound: [footsteps, pigeon], per_minute: 5, where: far}]
    slots:
      city: {count: 2, values: [Glasgow, Cardiff, Leeds, Bristol, Liverpool, Newcastle]}
      platform: {count: 4, values: [two, three, four, six, seven, eight, ten, twelve]}
    vary:
      bound: {first: "{city1}", second: "{city2}"}
      board:
        one: {a: "{platform1}", b: "{platform2}"}
        two: {a: "{platform3}", b: "{platform4}"}
    cues:
      - bed: room_tone
      - parent: ["There's rolls in the top of your bag. And did you pack the big towel?", "I've put some teabags in your side pocket. And a tin opener, just in case."]
      - student:
          - "They do have shops in {bound}, you know. It's one term, I'm back at Christmas."
          - "I'm moving to {bound}, not the moon. Oh, don't start crying, you promised."
      - tannoy:
          - "Platform {board.a} for the ten fifteen to {city1}. Platform {board.b} for the ten twenty to {city2}."
          - "The {city2} service is now boarding at platform {board.b}, and the {city1} service at platform {board.a}."
        level_db: -5
      - {parent: ["Come here, give us a hug. Ring me tonight.", "I'm fine, I'm fine. Just eat a vegetable sometimes."], offset_s: -0.1}
    questions:
      - task: entity
        ask: ["Which platform does <student> need?", "Where should <student> go to catch the train?"]
        answers:
          first: {one: "Platform {platform1}", two: "Platform {platform3}"}
          second: {one: "Platform {platform2}", two: "Platform {platform4}"}

  day_out_with_the_kids:
    mechanic: change_of_plan
    cast: {visitor: visitor, host: relative}
    bed_snr_db: 11
    life: [{sound: [footsteps, car_passing], per_minute: 3, where: far}]
    slots: {day: [Mondays, Tuesdays, out of season]}
    vary:
      outing:
        one: {fine: the beach, wet: the cinema}
        two: {fine: the boating lake, wet: bowling}
      sky: [dry, pouring]
    cues:
      - bed: {dry: birdsong, pouring: rain}
      - visitor:
          - "Made it! That train was packed. So are we still taking the kids round the castle?"
          - "Oh, you came onto the platform, bless you. Is it still the castle this afternoon?"
      - host:
          - "Shut {day}, turns out. I promised them {outing.fine} or {outing.wet}, depending on the weather."
          - "No, it's closed {day}. Last night we said {outing.wet} or {outing.fine}, see what the weather did."
      - visitor: ["Well, no contest, is it? It's been like this the whole way down.", "That's that settled, then. It's meant to stay like this all day."]
      - host: ["Give us that bag. They're waiting in the car.", "Come on, I'm on a double yellow."]
    questions:
      - task: entity
        ask: ["Where will they most likely take the children?", "Where are they most likely to spend the afternoon?"]
        answers:
          one: {dry: The beach, pouring: The cinema}
          two: {dry: The boating lake, pouring: The bowling alley}

  off_the_branch_line:
    mechanic: next_step
    cast: {partner: {role: partner, via: phone}, traveller: passenger}
    bed_snr_db: 11
    life: [{sound: [train_horn], per_minute: 2, where: far}]
    slots: {small: [Isla, Maisie, Zara, Skye, Nina, Eilidh]}
    vary: {need: [feet, ride], outing: [inland, shore]}
    cues:
      - bed: {inland: farm, shore: waves}
      - partner: ["Did you make your connection? How was {small} on the train?", "You got there, then? Was {small} all right on the train?"]
      - traveller:
          feet:
            - "Good as gold. Only I left her bag on the rack, and she can't run about here in her party shoes. There's a wee shop."
            - "Aye, fine. But she's come in her new suede shoes, and they'll be ruined here. I'll see what the wee shop has."
          ride:
            - "Good as gold. Only now she's seen they do rides, half an hour with a wee commentary. We're in the queue."
            - "Aye, fine. But she's spotted a sign for rides, and I've gone and said yes. The next one goes at twelve."
      - partner: ["Well, don't go spending a fortune.", "Och, put it on the joint card. Send me a picture."]
    questions:
      - task: entity
        ask: ["What will <traveller> most likely pay for next?", "What is <traveller> most likely about to spend money on?"]
        answers:
          feet: {inland: A pair of wellington boots, shore: A pair of beach sandals}
          ride: {inland: Seats on a tractor's trailer, shore: Seats on a boat round the bay}

  her_last_trip:
    mechanic: two_steps
    cast: {stranger: onlooker, veteran: onlooker}
    life: [{sound: [camera_shutter, footsteps], per_minute: 4}]
    slots: {years: [Eighteen, Twenty, Twelve]}
    vary: {post: [galley, spanner], craft: [steam, jet]}
    cues:
      - bed: wind
      - stranger:
          - "Room for one more at the fence? Oh, you've got the badge. Did you work on them?"
          - "Sorry, can I squeeze in? I couldn't miss the last one. Is that you in that photo?"
      - veteran:
          galley:
            - "Aye, {years} years, serving dinners. Proper china, and I never spilt a drop."
            - "Aye. {years} years up and down the aisle with a tray. It ruined my knees."
          spanner:
            - "Aye, {years} years. Nights, mostly, and up to my elbows in grease."
            - "Aye. {years} years on my back with a spanner. I knew every rivet."
      - stranger: ["Get away! Here, you go in front, then.", "Never! Well, have a toffee while we wait."]
      - time_may_pass: true
        pause: 1
      - {sound: {steam: train_whistle, jet: airplane}, clear_s: 2.5, level_db: 1}
      - veteran: ["That's her! Oh, there she is, look. Hold my flask.", "Here she comes! Oh, you beauty. I said I wouldn't cry."]
    questions:
      - task: role
        ask: ["What did <veteran> most likely do for a living?", "What was most likely the job of <veteran>?"]
        answers:
          galley: {steam: Dining car attendant, jet: Member of an airline's cabin crew}
          spanner: {steam: Locomotive fitter, jet: Aircraft mechanic}

  left_on_the_rack:
    mechanic: two_steps
    cast: {clerk: station clerk, supervisor: station supervisor}
    room: {dimensions: [6, 4, 3], rt60: 0.35}
    bed_snr_db: 24
    life: [{sound: [footsteps, train_pass], per_minute: 3, where: far}]
    slots: {town: [Reading, Stockport, Croydon, Luton], who: people}
    vary: {hurry: [show, sale], inside: [furry, feathered]}
    cues:
      - bed: room_tone
      - clerk: ["Do I book this wicker hamper in? It came off the {town} train.", "What am I doing with this big hamper? The cleaners just left it here."]
      - supervisor:
          show:
            - "Leave it, {town} rang. Owner's racing back, frantic. Something about judging at two."
            - "Don't bother, control says the owner's on the way. In tears about missing the judging."
          sale:
            - "Leave it, {town} rang. Owner's racing back, frantic. Something about a buyer waiting."
            - "Don't bother, control says the owner's on the way. Got a customer waiting, apparently."
      - clerk: ["Suits me. Less forms.", "Fine, it can go under the desk."]
      - {time_may_pass: true, supervisor: ["Can you cover Sunday, by the way? {who} is off again.", "Has {who} said anything to you about the Christmas rota?"], offset_s: 1}
      - {sound: {furry: cat, feathered: hen}, clear_s: 2, offset_s: -0.1}
      - clerk: ["Hang on. Did that come out of the hamper?", "Oh my God. That hamper just moved."]
    questions:
      - task: role
        ask: ["Who will most likely come to claim the hamper?", "Who is the owner of the hamper most likely to be?"]
        answers:
          show: {furry: An exhibitor at a pedigree pet show, feathered: An exhibitor at a poultry show}
          sale: {furry: A breeder who sells kittens, feathered: A breeder who sells laying birds}

  just_a_single:
    mechanic: what_is_meant
    cast: {lead: person at a counter, other: person at a counter}
    room: {dimensions: [8, 6, 3.5], rt60: 0.45}
    bed_snr_db: 24
    life: [{sound: [footsteps, door_closing], per_minute: 3, where: far}]
    slots: {price: [Nine twenty, Nine eighty, Ten fifty], name: [Oban, Dalwhinnie]}
    vary: {side: [serving, buying], counter: [bar, window]}
    cues:
      - bed: room_tone
      - lead:
          serving: ["Sorry to keep you, I'm on my own tonight. Who's next?", "Yes, pal, you've been waiting. What are you after?"]
          buying: ["Is it me? Oh, right. {name}, please. Just a single.", "Evening. What a queue. A single, please, {name}."]
      - other:
          serving: ["That's me. {name}, please. Just a single.", "No bother. A single, please, {name}."]
          buying: ["{name}, single. I'll just do that for you.", "Single {name}. Give me two seconds."]
      - {sound: {bar: pouring, window: keyboard_typing}, duration_s: 3.5, clear_s: 3, level_db: -1, distance_m: 0.8}
      - lead:
          serving: ["And there's your single. {price}. It went up today.", "There, that's you. It's {price} now, I'm afraid."]
          buying: ["Ta. {price}? I paid eight pound only last week.", "Lovely. Hang on, {price}? When did that go up?"]
      - other:
          serving: ["Daylight robbery. Go on, I'll tap my card.", "For a single! This place, honestly."]
          buying: ["I know, don't blame me. Tap your card.", "Head office, not me. Cash or card?"]
    questions:
      - task: role
        ask: ["Who is <lead> most likely to be?", "Which best describes <lead>?"]
        answers:
          serving: {bar: A bartender serving a whisky, window: A clerk booking a rail ticket}
          buying: {bar: A drinker being served a whisky, window: A passenger booking a rail ticket}

  the_train_divides:
    mechanic: behind_the_talk
    cast: {weary: passenger, companion: passenger, guard: {role: announcer, via: loudspeaker}}
    life: [{sound: [door_closing, cough], per_minute: 2, where: far}]
    slots:
      town: {count: 4, values: [Dover, Ramsgate, Margate, Canterbury, Folkestone, Hastings]}
    vary:
      seat: [front, rear]
      portions:
        one: {front: "{town1}", rear: "{town2}"}
        two: {front: "{town3}", rear: "{town4}"}
    cues:
      - bed: train
      - guard:
          - "This train divides at Ashford. Front four coaches for {portions.front}, rear four for {portions.rear}."
          - "A reminder that we divide at Ashford, the front half for {portions.front} and the rear half for {portions.rear}."
        level_db: -5
      - {companion: ["Do you want a tea? I thought there'd be a trolley by now.", "I'm gasping. Has the trolley been past yet?"], offset_s: -0.1}
      - weary:
          front:
            - "It never gets this far. You would sit right at the front."
            - "Up here in the front coach? You'll be lucky."
          rear:
            - "It never gets this far. You would sit right at the back."
            - "Down here in the back coach? You'll be lucky."
      - companion: ["We got a table, didn't we? Shut your eyes, we're off at Ashford.", "I'll get one when we're off at Ashford, then. Have your nap."]
    questions:
      - task: counterfactual
        ask: ["If they both slept through their stop, where would they end up?", "Suppose they both dozed off and stayed in their seats. Where would the train take them?"]
        answers:
          front: {one: "{town1}", two: "{town3}"}
          rear: {one: "{town2}", two: "{town4}"}

  after_the_last_train:
    mechanic: gone_ahead
    cast: {fitter: contractor, supervisor: station supervisor}
    room: {dimensions: [8, 6, 3.5], rt60: 0.45}
    bed_snr_db: 24
    life: [{sound: [car_passing], per_minute: 2, where: far}]
    slots: {who: people}
    vary: {supply: [water, sockets], chore: [sink, desk]}
    cues:
      - bed: room_tone
      - fitter:
          water:
            - "I'll need the water off in the whole station, once I've got this panel out. About an hour."
            - "That pipe's shot. I'll get set up, then I'm shutting the water off, staff rooms and all."
          sockets:
            - "I'll need every socket off in the whole station, once I've got this panel out. Lights can stay."
            - "That wiring's shot. I'll get set up, then I'm killing all the sockets. You'll keep your lights."
      - supervisor: ["Whenever you like. Last train's gone, and I've told everyone I could find.", "Suits me. We're locked up, and I think they've mostly gone home."]
      - time_may_pass: true
        pause: 1.2
      - {sound: {sink: running_tap, desk: keyboard_typing}, where: next_room, level_db: 5, duration_s: 6, clear_s: 2.2}
      - fitter: ["Ready to shut off. Does them in the back know? I've to sign that everyone's been told.", "Right, I'm all set. Has that one through there been warned? It's on my checklist."]
      - supervisor: ["Oh, I forgot about {who}! Hang on, I'll go and say.", "What, is {who} still here? No, sorry, give me a second."]
    questions:
      - task: counterfactual
        ask: ["Had <fitter> gone straight ahead, what would most likely have happened in the next room?", "If <fitter> had not stopped to check, how would the person next door probably have fared?"]
        answers:
          water: {sink: The washing would have been cut short, desk: The computer work would have gone on as normal}
          sockets: {sink: The washing would have gone on as normal, desk: The computer work would have been cut short}

  leaving_early:
    mechanic: suppose_otherwise
    cast: {partner: {role: partner, via: phone}, grumbler: passenger}
    life: [{sound: [footsteps, car_passing], per_minute: 3, where: far}]
    slots: {delay: [twenty, twenty five, thirty]}
    vary: {work: [selling, shooting], event: [display, match]}
    cues:
      - bed: wind
      - partner: ["You're never at the station already? How did you get on?", "What are you doing on the platform? I thought you'd be working till ten."]
      - grumbler:
          selling:
            - "Don't. Hardly sold a thing, I've two boxes left. Came away early, and the train's {delay} minutes late."
            - "Took forty quid all night, so I packed up the stall. And now the train's {delay} minutes late."
          shooting:
            - "Don't. Not one shot the paper would print. Came away early, and the train's {delay} minutes late."
            - "Nothing worth a picture, so I packed up the camera. And now the train's {delay} minutes late."
      - partner: ["Oh, love. I'll keep you company, then.", "Well, stay on, I'm only ironing."]
      - time_may_pass: true
        pause: 1
      - {sound: {display: fireworks, match: crowd_cheer}, where: far, level_db: 8, clear_s: 2.5}
      - grumbler: ["Oh, you're joking. Can you hear that? Now it all happens.", "Oh, would you listen to that. I could have stayed, as well."]
    questions:
      - task: counterfactual
        ask: ["Had <grumbler> not left early, what would they most likely be doing now?", "If <grumbler> had stayed on, what would they probably be busy with?"]
        answers:
          selling: {display: Selling sparklers on Bonfire Night, match: Selling scarves to football fans}
          shooting: {display: Photographing rockets bursting, match: Photographing players celebrating}
