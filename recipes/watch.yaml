# yaml-language-server: $schema=recipe.schema.json
description: Watching over a house, with monitors, door cameras, sitters, carers and neighbours who hold a key.
include: [words]
room: {dimensions: [{uniform: [4, 6]}, {uniform: [3.5, 5]}, {uniform: [2.4, 2.8]}], rt60: {uniform: [0.25, 0.4]}}
bed_snr_db: {uniform: [23, 25]}
timing: {max_duration_s: 30}
life:
  - {sound: [paper, pouring, dishes, slurp, clock_tick, door_creak], per_minute: 10}

scenarios:
  here_for_bramble:
    mechanic: who_is_who
    cast: {owner: {role: owner, via: loudspeaker}, visitor: visitor}
    room: outdoors
    bed_snr_db: 20
    life: [{sound: [crow, pigeon, keys, paper], per_minute: 10}]
    slots: {pet: [Bramble, Juniper, Clover, Duchess]}
    vary: {errand: [feet, exercise], animal: [hound, pony]}
    cues:
      - bed: birdsong
      - owner:
          - "Hello, you're through to the door camera. I'm at the office. Can I help?"
          - "Sorry, we're not at home, I'm talking through the doorbell. Who's that?"
      - visitor:
          feet:
            - "I'm booked in to do {pet}'s feet. Just the usual six-weekly trim."
            - "I've come to give {pet} her trim. Her feet must be overgrown by now."
          exercise:
            - "I'm booked in to take {pet} out. Just the usual hour round the lanes."
            - "I've come to give {pet} her exercise. She must be bursting for a run."
      - {sound: {hound: dog, pony: horse}, clear_s: 1.8}
      - owner: ["Of course! And she knows your voice. Go round by the side gate.", "So you have, and there she is saying hello. The yard's unlocked."]
    questions:
      - task: role
        ask: ["Who is at the door?", "What is <visitor> most likely to be?"]
        answers:
          feet: {hound: A pet groomer, pony: A farrier}
          exercise: {hound: A dog walker, pony: A hired rider}

  one_more_night:
    mechanic: other_place
    cast: {caller: {role: householder, via: phone}}
    room: outdoors
    bed_snr_db: 9
    life: [{sound: [footsteps, paper, keys, door_closing], per_minute: 10}]
    slots: {who: names}
    vary: {job: [running, writing], company: [players, beasts]}
    cues:
      - bed: {players: classical, beasts: farm}
      - caller:
          - "Hello {who}. Could you keep an eye on the flat for one more night? I'm stuck at work, as you can hear."
          - "{who}, would you hang on to my key until tomorrow, and draw the curtains? Work's overrunning."
      - caller:
          running:
            - "I'm responsible for this lot behind me, and I've got to get all sixty fed and on the road by morning."
            - "I look after the whole noisy bunch, and their transport hasn't come, so I can't leave them."
          writing:
            - "My editor wants a thousand words on this lot behind me, and it has to be filed by morning."
            - "I'm covering this noisy bunch for Saturday's paper, and I haven't written a single line."
      - caller: ["The post can just go on the stairs. Thanks a million.", "Oh, and the fern could do with a drink. I owe you one."]
    questions:
      - task: role
        ask: ["What does the caller most likely do for a living?", "Which best describes the caller?"]
        answers:
          running: {players: An orchestra manager, beasts: A livestock keeper}
          writing: {players: An arts critic, beasts: A rural affairs reporter}

  in_the_vegetables:
    mechanic: expectation
    cast: {sitter: house-sitter, owner: {role: owner, via: phone}}
    life: [{sound: [door_creak, slurp, paper, keys], per_minute: 10, level_db: -16}]
    slots: {who: {values: names, count: 4}}
    vary:
      farms:
        one: {herd: "{who1}", sties: "{who2}"}
        two: {herd: "{who3}", sties: "{who4}"}
      stray: [cattle, swine]
    cues:
      - bed: room_tone
      - sitter:
          - "Sorry to ring so late. Something big is trampling your vegetables, and it's too dark to see what."
          - "I hate to spoil your holiday, but there's an animal loose in the garden, and the outside light's gone."
      - owner:
          - "Not again. It's either from {farms.herd}'s dairy or {farms.sties}'s pig farm. Open the window and listen."
          - "That wretched fence. {farms.sties} keeps pigs on one side of us, and {farms.herd} has cattle on the other. Can you hear it?"
      - {sound: {cattle: cow, swine: pig}, clear_s: 2}
      - sitter: ["Well, that settles it. Is the number on the fridge?", "No mistaking that. I'll ring and have it collected."]
    questions:
      - task: entity
        ask: ["Whom should <sitter> alert?", "Who is about to get a call from <sitter>?"]
        answers:
          one: {cattle: "{who1}", swine: "{who2}"}
          two: {cattle: "{who3}", swine: "{who4}"}

  the_handbell:
    mechanic: counting
    cast: {relief: carer, regular: carer}
    slots:
      patient: [Mr Dawson, Mr Patel, Mr Ellis, Mr Murray]
      want: {count: 4, values: [a cup of tea, a hot water bottle, the newspaper, a glass of water, an extra pillow, a bowl of soup]}
    vary:
      code:
        one: {short: "{want1}", long: "{want2}"}
        two: {short: "{want3}", long: "{want4}"}
      rings: [twice, thrice]
    cues:
      - bed: room_tone
      - relief:
          - "So {patient} has lost his voice. How will I know what he needs?"
          - "Before you go, how does {patient} call us, now he's resting his throat?"
      - regular:
          - "He's got a handbell, and it saves you the stairs. Two rings for {code.short}, three for {code.long}."
          - "He's worked out a system with a bell. He rings twice for {code.short}, and three times for {code.long}."
      - relief: ["I'd better write that down.", "Does he use it much?"]
      - {sound: bell, times: {twice: 2, thrice: 3}, every_s: 0.9, where: next_room, level_db: 5}
      - regular: ["There he goes now. You can take this one.", "And he's awake. Up you go, I'll see myself out."]
    questions:
      - task: entity
        ask: ["What should <relief> take to {patient}?", "What is {patient} asking for?"]
        answers:
          one: {twice: "{want1}", thrice: "{want2}"}
          two: {twice: "{want3}", thrice: "{want4}"}

  left_it_on:
    mechanic: missed_it
    cast: {watcher: relative, partner: partner}
    life: [{sound: [paper, clock_tick, footsteps, keys], per_minute: 10}]
    slots: {uncle: [Uncle Frank, Uncle Harold, Uncle Dennis, Uncle Stanley]}
    vary: {home: [flat, afloat], left: [sink, hob]}
    cues:
      - bed: room_tone
      - watcher:
          - "Listen. This is live from the monitor in {uncle}'s kitchen."
          - "I've had an alert from {uncle}'s kitchen monitor. Let me turn it up."
      - {sound: {sink: running_tap, hob: frying}, clear_s: 2.2, duration_s: 6, fade_s: 1, level_db: -3}
      - partner: ["But he's just left for the day. He's gone and left that on!", "He's on the coach to the seaside! He must have forgotten all about it."]
      - watcher:
          flat:
            - "And he lives on the sixth floor. I'll ring the caretaker, who has a key to all the flats."
            - "The porter at his block of flats has a spare key. I'll get someone straight up there."
          afloat:
            - "And he lives on a narrowboat. I'll ring the lock keeper, who has a key to the hatch."
            - "The couple moored by his houseboat have a spare key. I'll get them straight on board."
    questions:
      - task: counterfactual
        ask: ["Had the monitor not picked it up, what might well have happened?", "What would the likely result have been if nobody had been listening?"]
        answers:
          flat: {sink: A soaked ceiling for the people downstairs, hob: A smoky stairwell and a building evacuated}
          afloat: {sink: An empty fresh water tank and a full bilge, hob: A fire crew called out to the towpath}

  on_the_threshold:
    mechanic: in_or_out
    cast: {owner: {role: owner, via: phone}, neighbour: neighbour}
    room: outdoors
    bed_snr_db: 9
    life: []
    slots: {pet: [Barney, Rufus, Bertie, Scout]}
    vary: {reminder: [alarm, lead], way: [entering, leaving]}
    cues:
      - {bed: {entering: street, leaving: instrumental}, until: door}
      - {bed: {entering: instrumental, leaving: street}, since: door}
      - owner: ["How's {pet}? Are you leaving the radio on for him in the house?", "Is {pet} behaving? He does like the radio playing indoors."]
      - neighbour:
          - "It's on all day. Hang on, he and I are just at your front door."
          - "I never switch it off. One second, let me get us both through your front door."
      - {sound: door_closing, id: door, level_db: -8, max_s: 1.5}
      - pause: 0.6
      - owner:
          alarm: ["Was that the door? Then do the burglar alarm straight away, with the fob.", "Now you're through, don't forget the burglar alarm. Use the little remote."]
          lead: ["Was that the door? Then see to his lead straight away. People forget.", "Now you're through, don't forget about his lead. The clip's a bit stiff."]
      - neighbour: ["I'm doing it as we speak.", "Stop fretting, I was just about to."]
    questions:
      - task: contextual_qa
        ask: ["What will <neighbour> do next?", "What is <neighbour> about to do?"]
        answers:
          alarm: {entering: Disarm the security system, leaving: Arm the security system}
          lead: {entering: Let the dog off his lead, leaving: Put the dog on his lead}

  started_already:
    mechanic: what_is_meant
    cast: {sitter: house-sitter, owner: {role: owner, via: phone}, spouse: {role: owner, via: phone}}
    room: outdoors
    bed_snr_db: 21
    life: [{sound: [footsteps, dog, car_horn, door_closing], per_minute: 10, where: far}]
    vary: {consent: [booked, unasked], work: [felling, breaking]}
    cues:
      - bed: birdsong
      - {sound: {felling: chainsaw, breaking: jackhammer}, clear_s: 2, level_db: -2}
      - sitter:
          - "Can you both hear that? Two men in hard hats have turned up in your garden."
          - "Sorry to wake you both, but listen. There's a gang in orange at work behind your house."
      - owner:
          booked:
            - "Oh, they're a day early. We've been meaning to get rid of that old thing for years."
            - "That's all right, we arranged it. We wanted the mess over with while we're away."
          unasked:
            - "What? That's next door's doing. We told them that old thing was on our land."
            - "We never agreed to that! Next door have waited until we're safely away."
      - spouse:
          booked: ["Make them a cup of tea, and say the cheque's on the dresser.", "We should have warned you. Do offer them a biscuit."]
          unasked: ["Make them stop at once, and say we're calling our solicitor.", "The cheek of it. Take photographs, and send them packing."]
    questions:
      - task: contextual_qa
        ask: ["What is going on at the house?", "What is most likely happening in the garden?"]
        answers:
          booked: {felling: The owners are having a tree taken down, breaking: The owners are having a patio taken up}
          unasked: {felling: A neighbour is having a disputed tree felled, breaking: A neighbour is having a disputed path dug out}
