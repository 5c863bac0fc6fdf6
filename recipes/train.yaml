# yaml-language-server: $schema=recipe.schema.json
description: Aboard trains, on platforms, at ticket offices and level crossings, and calls from a journey.
include: [words]
bed_snr_db: {uniform: [18, 21]}
timing: {max_duration_s: 30}
life:
  - {sound: [paper, cough, footsteps, door_closing, sneeze, slurp], per_minute: 11}

scenarios:
  empty_desk:
    mechanic: excuse
    cast: {manager: {role: manager, via: phone}, absentee: employee}
    bed_snr_db: 10
    life: [{sound: [slurp, dishes, cough, sneeze], per_minute: 10}]
    slots: {task: [the stocktake, the audit, the budget review]}
    vary: {story: [travelling, ill], place: [carriage, hearth]}
    cues:
      - bed: {carriage: train, hearth: fireplace}
      - manager: ["Your desk's empty, and we start {task} at ten. Where are you?", "I've been looking for you everywhere. You haven't forgotten {task}?"]
      - absentee:
          travelling:
            - "I'm on the train this very minute. It left late, but we're rattling along now."
            - "Sorry, I'm sitting on the train. We were held at a signal, but we're moving again."
          ill:
            - "I'm at home with a rotten migraine. I haven't stirred from the fireside all morning."
            - "Sorry, I've put my back out. I'm lying on the sofa at home, in front of the fire."
      - manager: ["You might have let me know. I'll get somebody to cover.", "I see. Next time, send me a message first thing."]
      - absentee: ["I will. Apologise to the others for me.", "You're right. Sorry to leave you in the lurch."]
    questions:
      - task: contextual_qa
        ask: ["What is most likely going on with <absentee>?", "Which best describes what <absentee> is doing?"]
        answers:
          travelling: {carriage: Honestly explaining a delayed commute, hearth: Inventing a journey while staying cosy indoors}
          ill: {carriage: Faking an ailment while off on a trip, hearth: Resting up at home just as claimed}

  busmans_holiday:
    mechanic: who_is_who
    cast: {stranger: passenger, expert: passenger}
    bed_snr_db: 10
    vary: {part: [helm, spanner], aboard: [rail, water]}
    cues:
      - bed: {rail: train, water: boat}
      - stranger:
          - "How do you keep your tea in the cup, with all this swaying? You must travel a lot."
          - "You don't seem to mind the rocking at all. Do you make this trip often?"
      - expert:
          helm:
            - "I'm at the controls of one of these five days a week. It's odd letting somebody else take us."
            - "I'm usually the one in charge up front, making it stop and go. Today I'm just a passenger."
          spanner:
            - "I repair these five days a week. I've had this very one in pieces, though I never get to take them out."
            - "I'm usually underneath one with a spanner, putting it right. Today I'm just a passenger."
      - stranger: ["Not much of a day off for you, then.", "Then I shall only start worrying when you do."]
      - expert: ["Oh, I like it. I get to admire the view.", "Just sit back and enjoy it. We're in good hands."]
    questions:
      - task: role
        ask: ["What does <expert> most likely do for a living?", "What is the job of <expert>, most likely?"]
        answers:
          helm: {rail: Locomotive driver, water: Ferry skipper}
          spanner: {rail: Railway depot fitter, water: Marine engineer}

  first_shift_at_the_crossing:
    mechanic: counting
    cast: {trainee: volunteer, keeper: crossing keeper}
    room: {dimensions: [4, 3, 2.6], rt60: 0.3}
    bed_snr_db: 24
    life: [{sound: [paper, slurp, cough, door_creak], per_minute: 10}]
    vary: {lesson: [gates, siding], beats: [two, four]}
    cues:
      - bed: room_tone
      - trainee:
          - "Before you leave me in charge of the crossing, what were those bell codes again?"
          - "Sorry, it's my first shift at this crossing. What do I do when the signal box rings through?"
      - keeper:
          gates:
            - "Two beats, you shut the gates against the cars. Four, you pick up the phone to the signaller."
            - "On two, go out and close the road. On four, the signaller wants you on the telephone."
          siding:
            - "Two beats, you unlock the points for the siding. Four, you go out and show a red flag."
            - "On two, go out and set the points for the siding. On four, stop the train with your flag."
      - trainee: ["I'd better write that on my hand.", "Right. I hope I get a quiet start."]
      - {sound: bell, times: {two: 2, four: 4}, every_s: 0.8, level_db: -3}
      - keeper: ["And there's your first. Go on, this one's yours.", "Well, you're on already. I'll just stand and watch."]
    questions:
      - task: contextual_qa
        ask: ["What should <trainee> do now?", "What is <trainee> expected to do next?"]
        answers:
          gates: {two: Close the crossing to road traffic, four: Speak to the signaller by phone}
          siding: {two: See to the points for the siding, four: Wave a flag to halt the train}

  something_in_the_fog:
    mechanic: expectation
    cast: {driver: train driver, signaller: {role: signaller, via: phone}}
    life: [{sound: [paper, cough, door_creak, keys], per_minute: 10}]
    slots:
      farm: {count: 4, values: [Willow Farm, Manor Farm, Brook Farm, Chapel Farm, Orchard Farm, Quarry Farm]}
    vary:
      owners:
        one: {flock: "{farm1}", herd: "{farm2}"}
        two: {flock: "{farm3}", herd: "{farm4}"}
      stray: [woolly, horned]
    cues:
      - bed: wind
      - driver:
          - "Signaller, I've stopped short of the crossing. There's livestock on the line, but I can't make it out in this fog."
          - "I've had to halt the train at the field crossing. Something's moving on the track, and it's too dark to see what."
      - signaller:
          - "Not again. Who shall I ring? {owners.flock} has sheep along there, and {owners.herd} has cattle."
          - "It'll be the dairy herd from {owners.herd}, or the ewes from {owners.flock}. I need to know who to call."
      - {sound: {woolly: sheep, horned: cow}, level_db: 1}
      - driver: ["Did you catch that?", "There, could you hear that your end?"]
      - signaller: ["Loud and clear. Stay put, I'm dialling them now.", "I certainly did. I'll have the farmer there in five minutes."]
    questions:
      - task: entity
        ask: ["Which farm will <signaller> ring?", "Which farm is about to get a call?"]
        answers:
          one: {woolly: "{farm1}", horned: "{farm2}"}
          two: {woolly: "{farm3}", horned: "{farm4}"}

  across_the_aisle:
    mechanic: next_step
    cast: {companion: passenger, traveller: passenger}
    life: [{sound: [paper, cough, door_closing, slurp], per_minute: 10}]
    slots: {town: [Crewe, Doncaster, Swindon, Preston, Peterborough]}
    vary: {urge: [copy, done], neighbour: [asleep, working]}
    cues:
      - bed: train
      - {sound: {asleep: snoring, working: keyboard_typing}, clear_s: 2.5, level_db: -1}
      - companion:
          - "That chap across the aisle has been at it ever since {town}."
          - "Listen to the man behind us. He hasn't let up once since {town}."
      - traveller:
          copy:
            - "He's got the right idea. I'm going to do the same, so pass my things down from the rack."
            - "I should be doing that myself. Hand me my bag, and I'll get an hour of it in."
          done:
            - "I did three hours of that on the way up. I've had my fill, so let's find the buffet."
            - "That was me this morning, the whole way. No more for me today. Shall we get a drink?"
      - companion:
          copy: ["Here you are. I'll tell you when we're nearly there.", "Go ahead. I've got my crossword to keep me company."]
          done: ["Good idea. I could do with stretching my legs.", "Go on, then. I think it's two coaches along."]
    questions:
      - task: contextual_qa
        ask: ["What do we learn about <traveller>?", "Which is true of <traveller>?"]
        answers:
          copy: {asleep: They are about to settle down for a nap, working: They are about to get out a laptop}
          done: {asleep: They dozed through an earlier journey, working: They spent an earlier journey at a screen}

  mind_the_step:
    mechanic: in_or_out
    cast: {traveller: passenger}
    bed_snr_db: 10
    life: [{sound: [cough, paper, keys, sneeze], per_minute: 10}]
    slots:
      town: {count: 4, values: [Bristol, Exeter, Taunton, Plymouth, Reading, Swindon]}
      who: names
    vary:
      route:
        one: {start: "{town1}", finish: "{town2}"}
        two: {start: "{town3}", finish: "{town4}"}
      way: [boarding, alighting]
    cues:
      - {bed: {boarding: street, alighting: train}, until: doors}
      - {bed: {boarding: train, alighting: street}, since: doors}
      - traveller:
          - "Hello {who}, only me. You asked about my ticket, for the expenses. It's a single from {route.start} to {route.finish}."
          - "{who}, a quick message for the travel log. Today's trip is {route.start} to {route.finish}, with no changes."
      - traveller: ["Hang on, here we are. I need both hands to get this case through the doors.", "Bear with me, the doors are about to open, and I've a suitcase to heave over the gap."]
      - pause: 1.5
      - {sound: door_closing, id: doors, level_db: -6}
      - pause: 2
      - traveller: ["There, that's me through. I'll send you the receipt tonight.", "Made it, suitcase and all. Ring me back when you get this."]
    questions:
      - task: entity
        ask: ["At which station does the speaker go through the doors?", "At which station was this message most likely left?"]
        answers:
          one: {boarding: "{town1}", alighting: "{town2}"}
          two: {boarding: "{town3}", alighting: "{town4}"}

  in_the_waiting_room:
    mechanic: who_is_who
    cast: {friend: passenger, lead: visitor}
    room: {dimensions: [10, 7, 4], rt60: 0.5}
    bed_snr_db: 24
    life: [{sound: [footsteps, cough, paper, door_closing, coin], per_minute: 11}]
    vary: {part: [recruit, vendor], duty: [announcing, cleaning]}
    cues:
      - bed: room_tone
      - friend: ["Fancy seeing you at the station! Where are you off to?", "Hello, stranger! Are you waiting for the London train too?"]
      - lead: ["Oh, I'm not travelling. I'm here about work.", "I'm not catching anything today. I've come to see the station manager."]
      - {sound: {announcing: pa_chime, cleaning: vacuum_cleaner}, duration_s: {cleaning: 3}, clear_s: 2, level_db: -2}
      - lead:
          recruit:
            - "Hear that? From Monday, that'll be me on the other end of it. They're showing me the ropes today."
            - "That's going to be my job, actually. Eight hours a day of that, once I've done the training."
          vendor:
            - "Hear that? My firm sold them that equipment. I'm hoping to talk them into the latest model."
            - "That's one of ours, actually. I sell them all over the country, and their contract's up for renewal."
      - friend: ["Good for you. I'll think of you whenever I hear it.", "Well, best of luck. Let me know how you get on."]
    questions:
      - task: role
        ask: ["Who is <lead> most likely to be?", "Which best describes <lead>?"]
        answers:
          recruit: {announcing: A trainee station announcer, cleaning: A newly hired cleaner}
          vendor: {announcing: A loudspeaker supplier, cleaning: A dealer in floor-care machines}

  late_off_the_train:
    mechanic: what_is_meant
    cast: {latecomer: passenger, porter: platform attendant}
    life: [{sound: [footsteps, pigeon, door_closing, car_passing], per_minute: 11, where: far}]
    slots: {delay: [forty minutes, fifty minutes, over an hour]}
    vary: {part: [playing, officiating], venue: [church, ground]}
    cues:
      - bed: street
      - latecomer: ["That train was {delay} late. What's the quickest way off this platform?", "We sat outside the station for {delay}. Is there a side exit?"]
      - porter: ["Over the footbridge, then left. Where do you need to get to?", "Through the gate at the far end. Where are you heading?"]
      - {sound: {church: church_bell, ground: crowd_cheer}, where: far, level_db: 7, clear_s: 2.2}
      - latecomer:
          playing:
            - "There, where that's coming from. And I'm supposed to be playing this afternoon!"
            - "You can hear it from here. They'll all be in their seats, and I'm down to play!"
          officiating:
            - "There, where that's coming from. And I'm supposed to be officiating this afternoon!"
            - "You can hear it from here. They'll all be in their seats, and I'm down to officiate!"
      - porter: ["It's three minutes at a run. Never mind the ticket, go!", "Then cut through the car park. You might just make it."]
    questions:
      - task: role
        ask: ["Who is <latecomer> most likely to be?", "Which best describes <latecomer>?"]
        answers:
          playing: {church: An organist, ground: A footballer}
          officiating: {church: A vicar, ground: A referee}

  still_in_cabin_six:
    mechanic: gone_ahead
    cast: {worker: depot worker, steward: steward}
    room: {dimensions: [9, 2, 2.3], rt60: 0.25}
    bed_snr_db: 24
    life: [{sound: [keys, footsteps, door_closing, paper], per_minute: 10}]
    slots: {cabin: [three, six, nine, twelve]}
    vary: {job: [valve, beds], occupant: [asleep, washing]}
    cues:
      - bed: room_tone
      - worker:
          valve:
            - "Is everyone off the sleeper? I'm about to shut off the water to this coach, from the valve outside."
            - "All your passengers gone? I'm just going to turn this carriage's water off for an hour."
          beds:
            - "Is everyone off the sleeper? I'm about to march into these cabins and strip all the beds."
            - "All your passengers gone? I'm just going to throw these cabins open and pull the sheets off."
      - steward: ["I think so. No, wait. Come and listen at number {cabin}.", "Hold on. I never saw number {cabin} leave. Listen at the door."]
      - {sound: {asleep: snoring, washing: shower}, where: next_room, level_db: 6, clear_s: 2.5}
      - worker: ["Still in there! And we got in half an hour ago.", "Well, somebody's in no hurry to get off."]
      - steward: ["Do the other coach first, and I'll knock in a minute.", "Start at the far end of the train. I'll deal with it."]
    questions:
      - task: counterfactual
        ask: ["Had <worker> gone straight ahead, what would most likely have happened to the passenger?", "If <worker> had not checked first, how would the passenger probably have fared?"]
        answers:
          valve: {asleep: Left undisturbed and none the wiser, washing: Left covered in soap and unable to rinse}
          beds: {asleep: Woken with a start by a stranger, washing: Caught dripping wet by a stranger}

  say_the_word:
    mechanic: suppose_otherwise
    cast: {partner: {role: business partner, via: phone}, traveller: passenger}
    bed_snr_db: 10
    life: [{sound: [paper, cough, slurp, door_closing], per_minute: 10}]
    slots:
      town: {count: 4, values: [York, Doncaster, Newcastle, Peterborough, Darlington]}
    vary:
      route:
        one: {change: "{town1}", finish: "{town2}"}
        two: {change: "{town3}", finish: "{town4}"}
      stage: [buffet, express]
    cues:
      - bed: {buffet: cafe, express: train}
      - partner: ["Did you get your lift all right? Remind me of the route.", "I hope the taxi turned up. How does today's journey go again?"]
      - traveller:
          - "Yes, I was dropped at {route.change}. The plan's breakfast in the station café, then the non-stop train to {route.finish}."
          - "It got me to {route.change} early. The idea's a coffee in the buffet, then the express, which doesn't stop till {route.finish}."
      - partner: ["Keep your phone on. The solicitor may need you back here to sign.", "Only the buyers are wobbling, and I might have to call you back here."]
      - traveller: ["Just say the word, and I'll turn round the first chance I get.", "That's fine. Tell me, and I'll head home as soon as I possibly can."]
    questions:
      - task: counterfactual
        ask: ["If <traveller> were called back right now, from which station would the trip home begin?", "Suppose <traveller> were asked to return this minute. Where is the first place they could turn back?"]
        answers:
          one: {buffet: "{town1}", express: "{town2}"}
          two: {buffet: "{town3}", express: "{town4}"}

  at_the_end_of_the_line:
    mechanic: fitting_reply
    cast: {clerk: ticket clerk, passenger: passenger, companion: passenger}
    room: {dimensions: [8, 6, 3.5], rt60: 0.45}
    bed_snr_db: 24
    life: [{sound: [footsteps, coin, paper, cough, door_closing], per_minute: 12}]
    vary: {purpose: [departing, meeting], link: [sea, air]}
    cues:
      - bed: room_tone
      - clerk: ["Who's next, please? Were you on the delayed train? I'm sorry about that.", "Ticket office, how can I help? You'll be off the late train, I expect."]
      - passenger: ["Yes, a whole hour late. We were cutting it fine as it was.", "We were. We should have been here an hour ago."]
      - {sound: {sea: ship_horn, air: airplane}, where: next_room, level_db: 7, clear_s: 2.5}
      - companion:
          departing:
            - "And that's ours, leaving without us. There goes the first day of the holiday."
            - "Listen, there it goes. We had two seats booked on that."
          meeting:
            - "And that's hers, just coming in. We promised Auntie we'd be there to meet her."
            - "Listen, it's arriving now. We're meant to be collecting our friend off that."
      - passenger: ["Never mind the refund. Just tell us where to go.", "We've never been here before. Where should we head for?"]
    questions:
      - task: contextual_qa
        ask: ["What would <clerk> most naturally reply?", "Which advice from <clerk> would fit best?"]
        answers:
          departing: {sea: "Try the ferry office. There's a later sailing.", air: "Try the airline desk. They can rebook you."}
          meeting: {sea: "Run down to the quay and wait by the gangway.", air: "Go to arrivals. It takes a while to taxi in."}
