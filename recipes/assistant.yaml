# yaml-language-server: $schema=recipe.schema.json
description: People who speak to a voice assistant, or dictate a message, where the sounds around them tell what they mean.
include: [words]
room: {dimensions: [{uniform: [4, 6]}, {uniform: [3.5, 5]}, {uniform: [2.4, 2.8]}], rt60: {uniform: [0.28, 0.42]}}
bed_snr_db: {uniform: [23, 25]}
timing: {max_duration_s: 30}
beds: [bed: room_tone]
life:
  - {sound: [paper, dishes, pouring, door_creak], per_minute: 10, level_db: -16}

scenarios:
  garden_visitors:
    mechanic: asking_an_assistant
    cast: {user: gardener, assistant: {role: voice assistant, via: loudspeaker}}
    room: outdoors
    bed_snr_db: 22
    life: [{sound: [dog, car_passing, hammer, church_bell], per_minute: 10, where: far}]
    vary: {feeling: [fond, weary], wildlife: [frogs, pigeons]}
    cues:
      - bed: wind
      - {sound: {frogs: frog, pigeons: pigeon}, clear_s: 2.2, duration_s: 6, level_db: -4}
      - user:
          fond:
            - "Assistant, listen to that. I adore them. What can I put in the garden so that more of them come?"
            - "Assistant, can you hear my visitors? I'd love to make them feel at home. What should I buy?"
          weary:
            - "Assistant, listen to that. I can't stand them. What can I put in the garden so that they stay away?"
            - "Assistant, can you hear my visitors? I want them gone, without hurting them. What should I buy?"
      - assistant: ["I've found something suitable at the garden centre. Shall I reserve it?", "There's one thing that most gardeners recommend. Shall I order it?"]
      - user: ["Yes, please. I'll put it in at the weekend.", "Go on, then. The sooner the better."]
    questions:
      - task: entity
        ask: ["What has the assistant most likely found?", "What is the assistant most likely suggesting?"]
        answers:
          fond: {frogs: A kit for a shallow pond, pigeons: A feeding table for seed}
          weary: {frogs: A low mesh barrier for the pond, pigeons: A strip of spikes for the gutter}

  note_to_next_door:
    mechanic: asking_an_assistant
    cast: {user: neighbour, assistant: {role: voice assistant, via: loudspeaker}}
    slots: {who: names}
    vary: {aim: [help, complain], noise: [infant, woodwork]}
    cues:
      - {sound: {infant: baby_cry, woodwork: saw}, where: next_room, level_db: 4, clear_s: 2.2, duration_s: 6}
      - user: ["Assistant, write to {who} next door for me. That's been going on for two hours.", "There it goes again. Assistant, draft a text to my neighbour {who}."]
      - assistant: ["Certainly. What would you like to say?", "All right. How should I put it?"]
      - user:
          help:
            - "Something kind. It must be exhausting, and I'm free to lend a hand."
            - "Be friendly. It's a lot for one person, so offer to take a turn."
          complain:
            - "Something firm. I can't hear myself think, and I want it further away."
            - "Be blunt. It's right against my wall, so ask for it to go elsewhere."
      - assistant: ["Here's a draft for you to check.", "I've written something. See what you think."]
    questions:
      - task: contextual_qa
        ask: ["Which message has the assistant most likely drafted?", "Which draft would suit <user> best?"]
        answers:
          help: {infant: "Shall I push the pram round the park for you?", woodwork: "Shall I come and cut a few planks for you?"}
          complain: {infant: "Please move the cot to another room.", woodwork: "Please take your workbench out to the shed."}

  settled_for_the_afternoon:
    mechanic: asking_an_assistant
    cast: {user: traveller, assistant: {role: voice assistant, via: loudspeaker}}
    room: outdoors
    bed_snr_db: 9
    life: [{sound: [paper, cough, slurp, camera_shutter], per_minute: 10}]
    vary: {need: [nap, snack], place: [carriage, beach]}
    cues:
      - bed: {carriage: train, beach: waves}
      - user: ["Assistant, close my emails, I've read enough.", "Assistant, that's enough of the crossword for now."]
      - assistant: ["Done. Is there anything else you need?", "I've saved your place. What can I do for you?"]
      - user:
          nap:
            - "I'm going to doze off right here. Wake me before I have to get up and move."
            - "I can't keep my eyes open. Set an alarm for when I'll need to shift from here."
          snack:
            - "I'm starving, and I forgot my sandwiches. Where's the nearest bite to eat?"
            - "I could do with a tea and a bun. How far would I have to walk from here?"
    questions:
      - task: contextual_qa
        ask: ["Which reply from the assistant would fit best?", "What should the assistant say next?"]
        answers:
          nap: {carriage: "I'll wake you ten minutes before your stop.", beach: "I'll rouse you well ahead of high tide."}
          snack: {carriage: "The buffet is two coaches towards the front.", beach: "There's a kiosk just up on the promenade."}

  through_the_wall:
    mechanic: asking_an_assistant
    cast: {user: resident, assistant: {role: voice assistant, via: loudspeaker}}
    life: []
    slots: {who: names}
    vary: {source: [neighbours, kitchen], noise: [smash, alarm]}
    cues:
      - user: ["Assistant, what have I got on tomorrow?", "Assistant, read me tomorrow's diary."]
      - {assistant: ["You have the dentist at nine, and then lunch with your cousin.", "There's a haircut at ten, and then a meeting at the bank."], cut_after: then}
      - {sound: {smash: glass_break, alarm: smoke_alarm}, where: next_room, level_db: 6, clear_s: 1.8, offset_s: 0.25}
      - user:
          neighbours:
            - "Stop. That's next door, and they're abroad. Nobody should be in there. Get someone out here, quickly!"
            - "Wait. That came from the flat next door, and it's been empty for weeks. This is an emergency, get help!"
          kitchen:
            - "Stop. Don't panic, that's only {who} making a hash of supper again. What's the best way to deal with it?"
            - "Wait. That's just {who} being hopeless in the kitchen, no emergency. Any tips for sorting it out?"
    questions:
      - task: contextual_qa
        ask: ["What should the assistant say next?", "Which response from the assistant would fit best?"]
        answers:
          neighbours: {smash: "I'm putting you through to the police.", alarm: "I'm calling the fire brigade for you."}
          kitchen: {smash: "Put shoes on, and fetch a dustpan.", alarm: "Open a window, and press the hush button."}

  on_the_footbridge:
    mechanic: gone_ahead
    cast: {walker: walker}
    room: outdoors
    bed_snr_db: 9
    life: [{sound: [dog, crow, church_bell, hammer], per_minute: 10, where: far}]
    slots: {who: names}
    vary: {thing: [keys, tickets], below: [water, road]}
    cues:
      - bed: {water: stream, road: street}
      - walker:
          - "Send a voice message to {who}. I'm halfway over the footbridge, so I won't be long."
          - "New voice note for {who}. I'm waiting in the middle of the footbridge, come and find me."
      - walker:
          keys:
            - "And yes, I've got your big bunch of keys. Whoops! They very nearly went over the rail."
            - "I've brought the padlock and the keys. Oh! I almost dropped the lot over the side."
          tickets:
            - "And yes, I've got our paper tickets. Whoops! They very nearly blew over the rail."
            - "I've printed out the theatre tickets. Oh! I almost let them blow over the side."
      - walker: ["It's all right, I caught them. They're going straight in my pocket.", "Don't worry, they're safe. My heart's going like anything."]
    questions:
      - task: counterfactual
        ask: ["Had the speaker been less quick, what would most likely have happened to them?", "What would probably have become of them if they had gone over?"]
        answers:
          keys: {water: They would have sunk to the bottom, road: They would have hit the tarmac with a clatter}
          tickets: {water: They would have floated off and gone soggy, road: They would have fluttered across the carriageway}

  since_seven_this_morning:
    mechanic: who_is_who
    cast: {user: adult, assistant: {role: voice assistant, via: loudspeaker}}
    room: outdoors
    bed_snr_db: 22
    life: [{sound: [dog, crow, door_closing, hammer], per_minute: 10, where: far}]
    slots: {road: {values: [Mill Lane, Albert Road, Chapel Street, Orchard Close]}}
    vary: {side: [crew, resident], work: [felling, digging]}
    cues:
      - bed: wind
      - {sound: {felling: chainsaw, digging: jackhammer}, clear_s: 2.2, duration_s: 4.5, level_db: -2}
      - user: ["Assistant, can you hear me over that? Send an email to the council.", "Assistant, I'll have to speak up. New message, to the council."]
      - assistant: ["All right. What should it say?", "Go ahead, I'm listening."]
      - user:
          crew:
            - "My team is halfway through the job in {road}. We'll clear up by four, and my invoice will follow."
            - "We've made a start in {road}, as you instructed. Please thank the residents for putting up with my crew."
          resident:
            - "Your team has been outside my house in {road} since seven. Nobody warned us, and I want it stopped."
            - "Who gave permission for this in {road}? I've lived here twenty years, and I wasn't even sent a letter."
    questions:
      - task: role
        ask: ["Who is <user> most likely to be?", "Which best describes <user>?"]
        answers:
          crew: {felling: A tree surgeon on a contract, digging: The boss of a road gang}
          resident: {felling: A local objecting to some felling, digging: A householder fed up with roadworks}

  every_four_hours:
    mechanic: left_in_charge
    cast: {user: adult, assistant: {role: voice assistant, via: loudspeaker}}
    life: [{sound: [pouring, dishes, door_creak, paper], per_minute: 10}]
    slots: {who: names}
    vary: {part: [minding, leaving], charge: [infant, lamb]}
    cues:
      - {sound: {infant: baby_cry, lamb: sheep}, clear_s: 2, level_db: -2}
      - user: ["All right, little one, your bottle's coming. Assistant, text {who}.", "Yes, poppet, the milk's nearly warm. Assistant, send {who} a message."]
      - assistant: ["What's the message?", "Ready when you are."]
      - user:
          minding:
            - "She's doing fine, and shouting for her feed, as you said she would. Enjoy the wedding, I'll stay till you're home."
            - "Found the powdered milk where you said. She's no trouble at all, so don't rush back. I may not want to hand her over."
          leaving:
            - "Thanks for offering to look after her tomorrow. She feeds every four hours, and I'll be home from the wedding by ten."
            - "I'll leave the powdered milk out for you on Saturday. I've not been away since she was born, so do ring me with any worries."
    questions:
      - task: role
        ask: ["Who is <user> most likely to be?", "Which best describes <user>?"]
        answers:
          minding: {infant: A babysitter on duty, lamb: A friend minding a farm}
          leaving: {infant: A parent planning a day out, lamb: A smallholder arranging cover}

  the_usual:
    mechanic: in_or_out
    cast: {user: householder, assistant: {role: voice assistant, via: loudspeaker}}
    room: outdoors
    bed_snr_db: 10
    life: []
    vary: {system: [heating, alarm], way: [entering, leaving]}
    cues:
      - {bed: {entering: rain, leaving: room_tone}, until: door}
      - {bed: {entering: room_tone, leaving: rain}, since: door}
      - user: ["Keys, keys. Which pocket did I put them in? Ah, there you are.", "This front door sticks worse every winter. Come on, open up."]
      - {sound: keys, max_s: 1.5, level_db: -8}
      - {sound: door_closing, id: door, level_db: -6}
      - pause: 1
      - user:
          heating: ["Right. Assistant, see to the heating for me, the same as usual.", "There. Assistant, I haven't done the thermostat. You know what to do."]
          alarm: ["Right. Assistant, see to the burglar alarm, the same as usual.", "There. Assistant, I haven't done the house alarm. You know what to do."]
      - assistant: ["Of course. I'm doing that now.", "Certainly. Leave it with me."]
    questions:
      - task: contextual_qa
        ask: ["What should the assistant do?", "What does <user> most likely want done?"]
        answers:
          heating: {entering: Get the rooms nice and warm, leaving: Save fuel in an empty house}
          alarm: {entering: Disarm the security system, leaving: Start watching for intruders}

  left_on_the_drive:
    mechanic: missed_it
    cast: {user: householder, assistant: {role: voice assistant, via: loudspeaker}}
    life: []
    slots: {item: {values: [porridge oats, mustard, bin bags, olive oil, marmalade]}}
    vary: {left: [bicycle, books], threat: [lorry, weather]}
    cues:
      - user: ["Assistant, put {item} on the shopping list.", "Assistant, we're out of {item}. Add that to the order."]
      - assistant: ["That's on. Anything else?", "Added. What's next?"]
      - {sound: {lorry: reversing_beeper, weather: thunder}, where: next_room, level_db: 6, clear_s: 2.2}
      - user:
          bicycle:
            - "Oh no, that's close, and my bike's lying in the middle of the drive. Hold on, I've got to run."
            - "Oh, help. I left my new bicycle flat on the driveway. Wait there, I can just get to it in time."
          books:
            - "Oh no, that's close, and my boxes of books are out on the drive. Hold on, I've got to run."
            - "Oh, help. I left all those paperbacks on the driveway. Wait there, I can just get to them in time."
      - assistant: ["All right. I'll keep the list open.", "No problem. We can finish later."]
    questions:
      - task: counterfactual
        ask: ["Had <user> not heard anything, what would most likely have happened?", "What would probably have happened if <user> had been wearing earplugs?"]
        answers:
          bicycle: {lorry: A wheel would have been buckled, weather: A saddle would have been soaked}
          books: {lorry: Some novels would have been run over, weather: Some pages would have turned to pulp}

  continue_straight_on:
    mechanic: suppose_otherwise
    cast: {assistant: {role: voice assistant, via: loudspeaker}, driver: driver, passenger: passenger}
    room: outdoors
    bed_snr_db: 22
    life: [{sound: [crow, dog, bird, pigeon], per_minute: 10, where: far}]
    vary: {view: [relieved, impatient], obstacle: [railway, herd]}
    cues:
      - bed: wind
      - assistant: ["Continue along this lane for two miles.", "Keep straight on. Your destination is three miles ahead."]
      - {sound: {railway: level_crossing_bell, herd: cow}, clear_s: 2.2, level_db: -2}
      - driver: ["Not with that in the way, I can't. Assistant, tell the hotel we'll be late.", "We're going nowhere for a bit. Assistant, let the restaurant know we're held up."]
      - passenger:
          relieved:
            - "Thank goodness you crept round that blind bend. We stopped with barely a yard to spare."
            - "I'm so glad you were crawling along. You can't see a thing until you're right on top of it."
          impatient:
            - "You would dawdle. The road was clear half a minute ago, I watched that van sail through."
            - "That's what comes of crawling along. The car that overtook us got through with time to spare."
    questions:
      - task: counterfactual
        ask: ["Going by what <passenger> says, what would have happened had they been driving faster?", "In the view of <passenger>, what would more speed have meant?"]
        answers:
          relieved: {railway: They would have smashed into the barrier, herd: They would have injured a farmer's livestock}
          impatient: {railway: They would have been over the tracks in good time, herd: They would have been past before the cattle came out}

  ring_my_phone:
    mechanic: expectation
    cast: {partner: partner, loser: partner, assistant: {role: voice assistant, via: loudspeaker}}
    life: [{sound: [paper, keys, cough, door_creak], per_minute: 10}]
    slots:
      spot: {count: 4, values: [the gym bag, the laundry basket, the rucksack, the raincoat, the briefcase, the shopping bag]}
    vary:
      guess:
        one: {here: "{spot1}", there: "{spot2}"}
        two: {here: "{spot3}", there: "{spot4}"}
      ringing: [near, away]
    cues:
      - partner: ["We're going to be late. Where did you last have it?", "Not your phone again. Think, where could you have put it?"]
      - loser:
          - "It's either in {guess.here}, right here, or in {guess.there} in the bedroom. Assistant, ring my phone."
          - "In {guess.there} in the spare room, or else in {guess.here} here by my feet. Assistant, find my phone."
      - assistant: ["Ringing it now.", "Calling your mobile."]
      - {sound: phone_ring, where: {away: next_room}, level_db: {near: 2}, clear_s: 2.2}
      - partner: ["There you are. Grab it, and let's go.", "Mystery solved. Dig it out, the taxi's waiting."]
    questions:
      - task: entity
        ask: ["Where is the phone most likely to be?", "Where will <loser> find the phone?"]
        answers:
          one: {near: "In {spot1}", away: "In {spot2}"}
          two: {near: "In {spot3}", away: "In {spot4}"}
