description: Deaf and hard-of-hearing people going about their day, with an app, an interpreter or a companion.
include: [shared/words.yaml, shared/people.yaml]
room: {dimensions: [{uniform: [4, 6]}, {uniform: [3.5, 5]}, {uniform: [2.4, 2.8]}], rt60: {uniform: [0.25, 0.4]}}
bed_snr_db: {uniform: [23, 25]}
timing: {max_duration_s: 30}

scenarios:
  home_assessment:
    mechanic: two_steps
    cast: {assessor: sensory support worker, tenant: hard-of-hearing person}
    life: [{sound: [clock_tick, paper], per_minute: 3}]
    vary: {dislike: [lights, buzzing], missed: [door, smoke]}
    cues:
      - bed: room_tone
      - assessor: ["The council pays for any alerts you need. Have you tried any before?", "So, any alerts we fit are free. Have you ever had anything like that?"]
      - tenant:
          lights: ["My sister has them flashing all over her house. Gave me a migraine, I had to come home.", "I had a clock that flashed. Never again, it set my migraines off something shocking."]
          buzzing: ["My sister lent me one that vibrates. Horrible, it was like having a wasp in my pocket.", "I had a clock that shook the pillow. Never again, I can't abide being buzzed at."]
      - assessor: ["We'll avoid that, then. My colleague's just checking your hallway.", "Noted. Don't mind my colleague, just testing things in the hall."]
      - time_may_pass: true
        tenant: ["You'll have a biscuit, won't you?", "Is that tea too strong for you?"]
      - {sound: {door: doorbell, smoke: smoke_alarm}, where: next_room, level_db: 5, max_s: 2.5, clear_s: 2.2}
      - assessor: ["You didn't hear that at all, did you? Right, we're replacing that.", "Nothing? You never even blinked. Okay, I'm ordering you a new one."]
    questions:
      - task: entity
        ask: ["What will <assessor> most likely order?", "Which device is <tenant> most likely to be given?"]
        answers:
          lights: {door: A vibrating alert for visitors, smoke: A vibrating alert for fire}
          buzzing: {door: A flashing alert for visitors, smoke: A flashing alert for fire}

  drop_in_clinic:
    mechanic: behind_the_talk
    cast: {friend: companion, patient: hard-of-hearing person, announcer: {role: announcer, via: loudspeaker}}
    room: {dimensions: [9, 7, 3], rt60: {uniform: [0.35, 0.45]}}
    life: [{sound: [cough, footsteps, paper], per_minute: 4}]
    slots: {spot: {count: 4, values: [room two, room five, room nine, room twelve, room twenty, room fourteen]}}
    vary: {need: [repair, test], notice: [one, two]}
    cues:
      - bed: room_tone
      - friend: ["Nine o'clock. They should be opening up any minute. You all right?", "Stop fidgeting, it's gone nine. They'll call us in a second."]
      - patient:
          repair:
            - "What? You'll have to speak up. It's not made a peep since I dropped it in the sink."
            - "Eh? Come round my other side. This one's been dead since I sat on it."
          test:
            - "What? I still say I don't need checking. Never worn the things. People mumble, that's all."
            - "Eh? I'm only getting my ears checked to shut you up. That telly is not loud."
      - announcer:
          one:
            - "Audiology is now open. Hearing tests, {spot1}. Hearing aid repairs, {spot2}."
            - "Hearing aid repairs are now open in {spot2}. Patients for hearing tests, {spot1}, please."
          two:
            - "Audiology is now open. Hearing tests, {spot3}. Hearing aid repairs, {spot4}."
            - "Hearing aid repairs are now open in {spot4}. Patients for hearing tests, {spot3}, please."
        level_db: -5
      - friend: ["Come on, get your coat, before there's a queue.", "Up you get. Give me your bag, I'll take you."]
    questions:
      - task: entity
        ask: ["Where does <patient> need to go?", "Where should <friend> take <patient>?"]
        answers:
          repair: {one: "To {spot2}", two: "To {spot4}"}
          test: {one: "To {spot1}", two: "To {spot3}"}

  new_implant:
    mechanic: what_is_meant
    cast: {partner: partner, listener: implant user}
    room: outdoors
    bed_snr_db: 22
    life: [{sound: [footsteps], per_minute: 3}]
    slots: {since: [Three weeks, Ten days, Two weeks]}
    vary: {pitch: [high, low], lane: [one, two]}
    cues:
      - bed: wind
      - partner: ["Want to head back? They said not to overdo it with the implant.", "You getting tired? You can take the implant off for a while."]
      - listener: ["No, I'm good. {since}, and everything still sounds like robots.", "No way, I'm supposed to practice. {since}, and it's all just mush."]
      - {sound: {one: airplane, two: cow}, clear_s: 2, max_s: 3, level_db: -3}
      - {sound: {one: bird, two: reversing_beeper}, clear_s: 2, max_s: 3, level_db: -3}
      - listener:
          high:
            - "Okay, wait, what was that? Not the deep one, I know that. The high, sharp little one."
            - "Hold on, that's new. The low one I always sort of got. What's the really high one?"
          low:
            - "Okay, wait, what was that? Not the high one, I learned that. The long, deep one."
            - "Hold on, that's new. The high one I got yesterday. What's the big low one?"
    questions:
      - task: entity
        ask: ["What is <listener> asking about?", "What should <partner> point out to <listener>?"]
        answers:
          high: {one: Something singing in a tree, two: A truck backing up}
          low: {one: A flight going over, two: An animal in a pasture}

  on_the_concourse:
    mechanic: behind_the_talk
    cast: {traveller: deaf person, friend: passenger, announcer: {role: announcer, via: loudspeaker}}
    room: {dimensions: [18, 12, 6], rt60: {uniform: [0.5, 0.6]}}
    bed_snr_db: 22
    life: [{sound: [footsteps], per_minute: 4}]
    slots: {town: {values: towns, count: 2}}
    vary: {bound: [first, second], notice: [one, two]}
    cues:
      - bed: cafe
      - announcer:
          one:
            - "The {town1} train is running forty minutes late. The {town2} train will now leave from platform nine."
            - "The service to {town2} has moved to platform nine. The service to {town1} is delayed by forty minutes."
          two:
            - "The {town1} train is replaced by a bus from the forecourt. The {town2} train has no catering today."
            - "The service to {town2} has no refreshments today. The service to {town1} is replaced by a bus outside."
        level_db: -5
      - friend: ["Is anyone sitting there? Hello? Sorry, is this seat free?", "Excuse me, is that your ticket on the floor? Hello?"]
      - traveller: ["Oh, sorry, I'm deaf, I need to see your face.", "Sorry, I didn't see you. I'm deaf, I lip-read."]
      - traveller:
          first: ["Why's everyone looking up? Did they say something? I'm going to {town1}.", "Actually, the boards are all down. Have they said anything about {town1}?"]
          second: ["Why's everyone looking up? Did they say something? I'm going to {town2}.", "Actually, the boards are all down. Have they said anything about {town2}?"]
    questions:
      - task: contextual_qa
        ask: ["What should <friend> tell <traveller>?", "Which advice from <friend> would help <traveller> most?"]
        answers:
          first: {one: "Text ahead, you're in for a wait.", two: "Head outside, you're going by road."}
          second: {one: "Get moving, you need another platform.", two: "Buy a sandwich before you get on."}

  lodgers_alarm:
    mechanic: stops
    cast: {neighbour: neighbour, host: deaf person}
    life: []
    slots: {who: people}
    vary: {remedy: [button, plug], alarm: [stops, goes_on]}
    cues:
      - bed: room_tone
      - {sound: alarm_clock, until: {stops: outcome, goes_on: end}, level_db: -13}
      - neighbour: ["There, by the bed. Since five o'clock that's been coming through my wall.", "That one, on the shelf. I'm on nights, and it's right behind my pillow."]
      - host: ["Oh, no, I'm so sorry. {who}'s away, and I'm deaf as a post.", "Oh, you poor thing. It's {who}'s, I'd no idea. I'm deaf, see."]
      - host:
          button: ["How does it even, hang on, I'll try this big button.", "I've never touched it. Let's press this thing on top."]
          plug: ["How does it even, hang on, I'll just pull the plug.", "I've never touched it. Let's have the plug out."]
      - pause: 0.6
      - {pause: 1.5, id: outcome}
      - host: ["Has that done it? You'll have to tell me.", "Any good? I honestly can't tell."]
      - pause: 1
    questions:
      - task: contextual_qa
        ask: ["What should <neighbour> tell <host>?", "Which answer from <neighbour> fits?"]
        answers:
          button: {stops: "Yes, so long as that wasn't just the snooze.", goes_on: "No. Try pulling the plug out instead."}
          plug: {stops: "Yes, and please don't plug it back in.", goes_on: "No. It must have a battery as well."}

  doing_as_told:
    mechanic: did_it_work
    cast: {parent: deaf parent, partner: partner}
    life: [{sound: [dishes], per_minute: 4}]
    slots: {who: people}
    vary: {told: [practise, wash], doing: [playing, showering]}
    cues:
      - bed: room_tone
      - parent:
          practise:
            - "I've told {who}, no dinner till guitar practice is done. Forty dollars a lesson, we pay."
            - "{who}'s in a sulk. I said guitar first, before anything else. The concert's on Friday."
          wash:
            - "I've told {who}, shower first, then dinner. There's footy mud all up the hallway."
            - "{who}'s in a sulk. I said straight in the shower, before anything else. That kid stinks."
      - partner: ["Yeah, good luck with that.", "Fair enough. I'm staying out of it."]
      - {time_may_pass: true, sound: {playing: guitar, showering: shower}, where: next_room, level_db: 4, clear_s: 2.2, until: end}
      - partner: ["Reckon this is enough rice for three?", "Is this going to feed three of us?"]
      - parent: ["Face me, love. Yeah, heaps. Hey, you're the one with ears. Has {who} actually started?", "Can't see your lips. Oh, yeah, plenty. Be my ears a sec, has {who} started yet?"]
    questions:
      - task: contextual_qa
        ask: ["What should <partner> answer?", "Which reply from <partner> would be truthful?"]
        answers:
          practise: {playing: "Yep, we're getting our money's worth.", showering: "Nope, putting it off in the bathroom."}
          wash: {playing: "Nope, still filthy, and strumming away.", showering: "Yep, and using all our hot water."}

  first_day_with_them:
    mechanic: other_place
    cast: {friend: {role: friend, via: phone}, wearer: hard-of-hearing person}
    room: outdoors
    bed_snr_db: 11
    life: [{sound: [footsteps], per_minute: 2}]
    vary: {job: [owner, inspector], place: [stalls, yard]}
    cues:
      - bed: {stalls: market, yard: farm}
      - friend: ["You picked up! How are the new hearing aids? Are you at work with them?", "Look at you, answering the phone! Are you wearing the new aids to work?"]
      - wearer: ["I am. You're clear as day, but God, the racket here.", "First day. They're mighty, only I never knew this place was so loud."]
      - friend: ["Would you not go home early?", "Take the afternoon off, so."]
      - wearer:
          owner:
            - "And who'd mind the stock? That's the joy of working for yourself."
            - "Sure I've nobody to leave with the stock. It's my own money I'd be losing."
          inspector:
            - "I can't, I've three more spot checks after this, and this fella's getting a warning."
            - "I can't, I've only just shown my badge. I've to go through all this fella's records."
    questions:
      - task: role
        ask: ["What does <wearer> most likely do for a living?", "What is <wearer>'s job, most likely?"]
        answers:
          owner: {stalls: A street stallholder, yard: A livestock farmer}
          inspector: {stalls: A street trading inspector, yard: An animal welfare inspector}

  felt_it_in_my_ribs:
    mechanic: who_is_who
    cast: {friend: friend, retired: hard-of-hearing person}
    room: outdoors
    bed_snr_db: 22
    life: [{sound: [pigeon, footsteps], per_minute: 3, where: far}]
    slots: {years: [Twenty, Thirty, Twenty-six]}
    vary: {work: [driving, fixing], passing: [rail, emergency]}
    cues:
      - bed: wind
      - friend: ["So I told her, I said, I'm not paying that for a haircut.", "And then he wants eight dollars for the sandwich. Eight!"]
      - {sound: {rail: train_pass, emergency: siren}, clear_s: 2.8, max_s: 4, fade_s: 1}
      - friend: ["Man. Doesn't that hurt, with your hearing aids in?", "Jeez, that's loud. You okay, with the hearing aids?"]
      - retired:
          driving:
            - "Nah, I feel it in my ribs, mostly. {years} years I drove those things. How do you think I got this way?"
            - "Honestly, I kind of miss it. I drove one for {years} years, nights mostly. That's where my ears went."
          fixing:
            - "Nah, I feel it in my ribs, mostly. {years} years I repaired those things. How do you think I got this way?"
            - "Honestly, I kind of miss it. I was under those with a wrench for {years} years. That's where my ears went."
      - friend: ["I hope they paid you something for it.", "And nobody gave you earplugs, I bet."]
    questions:
      - task: role
        ask: ["What did <retired> most likely do for a living?", "Which job did <retired> probably have?"]
        answers:
          driving: {rail: Locomotive driver, emergency: Ambulance driver}
          fixing: {rail: Railroad depot mechanic, emergency: Emergency fleet mechanic}

  before_you_go:
    mechanic: missed_it
    cast: {owner: hard-of-hearing person, caller: {role: relative, via: phone}}
    life: []
    vary: {next: [nap, out], left: [pan, sink]}
    cues:
      - bed: room_tone
      - {sound: {pan: boiling, sink: running_tap}, clear_s: 2, until: end, level_db: -8}
      - caller: ["And you're managing all right, with no hearing aids till Monday?", "So you're coping, with your hearing aids away being fixed?"]
      - owner: ["Child, I'm fine. The phone writes out everything you say.", "Stop your fussing. I read every word off the screen."]
      - owner:
          nap: ["Now I'm going up for a good long sleep. I've been on my feet since five.", "But I'm worn out, so I'm off to my bed for the afternoon. Love you."]
          out: ["Now I've got my coat on, and my bus is due. I'm in town till supper.", "But I'm late for dominoes, so I'm out the door for the afternoon. Love you."]
      - caller: ["Wait, don't hang up. There's a noise on your end, I can't make it out. Check the kitchen first.", "Hold on. Maybe it's just this line, but I keep hearing something. Go look in the kitchen for me."]
    questions:
      - task: counterfactual
        ask: ["Had <caller> just said goodbye, what would most likely have happened to <owner>?", "What would probably have happened to <owner> if <caller> had noticed nothing?"]
        answers:
          nap: {pan: Waking up to a smell of burning, sink: Waking up to a flooded floor}
          out: {pan: Coming home to a smell of burning, sink: Coming home to a flooded floor}

  in_the_lane:
    mechanic: suppose_otherwise
    cast: {walker: passer-by, artist: deaf person}
    room: outdoors
    bed_snr_db: 20
    life: [{sound: [crow], per_minute: 2, where: far}]
    vary: {gear: [easel, tripod], danger: [lorry, riders]}
    cues:
      - bed: birdsong
      - {sound: {lorry: reversing_beeper, riders: horse_hooves}, clear_s: 2, duration_s: 6, fade_s: 1.5, level_db: -3}
      - walker: ["Hey! Behind you! Get in to the hedge, I've got your stuff!", "Look out! Hello? Here, in the gateway, quick, I'll grab that!"]
      - artist: ["What are you, oh! Oh, my God. I'm deaf, I'd no idea.", "Hey, that's my, oh! Oh, wow. Sorry, I'm deaf, I had my back turned."]
      - walker: ["They'd never have seen you, round that bend.", "That's a blind corner, you know. Is anything broken?"]
      - artist:
          easel: ["Right where my easel was. That's three weeks' work, and it's still wet.", "I'd have jumped clear, but not with the easel. I've been at that since June."]
          tripod: ["Right where my tripod was. I'm still paying off that lens, as well.", "I'd have jumped clear, but not with the tripod. That lens isn't even insured."]
    questions:
      - task: counterfactual
        ask: ["Had <walker> not come along, what would most likely have happened?", "Suppose <walker> had done nothing. What would probably have been the damage?"]
        answers:
          easel: {lorry: A painting would have gone under a wheel, riders: A painting would have been trampled}
          tripod: {lorry: A camera would have gone under a wheel, riders: A camera would have been trampled}
