# yaml-language-server: $schema=recipe.schema.json
description: A household, with its mornings, bedtimes, visitors, flatmates and neighbours.
include: [words, people]
room: {dimensions: [{uniform: [4, 5.5]}, {uniform: [3.2, 4.5]}, {uniform: [2.4, 2.7]}], rt60: {uniform: [0.25, 0.4]}}
bed_snr_db: {uniform: [23, 25]}
timing: {max_duration_s: 30}
beds: [bed: room_tone]

scenarios:
  first_visit:
    mechanic: who_is_who
    cast: {householder: householder, visitor: visitor}
    life: [{sound: [car_passing, bird], where: next_room, per_minute: 3}]
    slots: {day: {entity: day, values: [Monday, Tuesday, Wednesday, Thursday]}}
    vary: {errand: [health, daycare], youngster: [infant, puppy]}
    cues:
      - {sound: {infant: baby_cry, puppy: dog}, level_db: -3, clear_s: 2}
      - householder:
          - "Come on through, pet. Sorry, she's not used to new faces. She's only five months."
          - "Sit yourself down, just shove them coats off. Oh, shush, you. She's always like this with strangers."
      - visitor:
          health:
            - "Ah, she's grand. You keep hold of her, so, and I'll have a listen to that chest. Is she up to date with her jabs?"
            - "Ah, I get that at every house. Up on your knee with her, and I'll take her temperature. Is she off her food at all?"
          daycare:
            - "Ah, she's grand. So I'd have her while you're at work, along with my other two. We're in the park most days."
            - "Ah, she'll get used to me. I'd collect her before you go to work. It's by the hour, and I never take more than three."
      - householder:
          health: ["She is, aye. She's not been right since {day}.", "She is, aye. And she's been poorly since {day}."]
          daycare: ["Oh, she'd love that. Could you start {day}?", "That's champion. Shall we try her {day}?"]
    questions:
      - task: role
        ask: ["What does <visitor> most likely do for a living?", "Who is <visitor> most likely to be?"]
        answers:
          health: {infant: A children's nurse, puppy: A visiting vet}
          daycare: {infant: A childminder, puppy: A dog walker}

  late_for_supper:
    mechanic: other_place
    cast: {worker: partner}
    room: outdoors
    bed_snr_db: 10
    life: [{sound: [engine, reversing_beeper], where: far, per_minute: 3}]
    slots: {meal: [mince, lasagne, curry, stew, macaroni]}
    vary: {business: [own, official], place: [land, sea]}
    cues:
      - bed: {land: farm, sea: waves}
      - worker:
          - "It's only me. You'll be doing the bath. Listen, I'm still at work, so don't wait."
          - "Hiya, it's me. I know I said six, but I'll not get away for a good while yet."
      - worker:
          own:
            - "The buyer's only just turned up, and he's wanting another twenty pence off the kilo. That'll not even cover my diesel."
            - "Out since four, and now the buyer's arguing about the weights. My grandad got more a kilo than this, I swear."
          official:
            - "This fella's records are all over the shop. I'm going to have to count the lot myself, and then serve him a notice."
            - "Last spot check of the week, and of course none of his paperwork tallies. I'll need to caution him, and write it up."
      - worker: ["Anyway. Keep me some {meal}, eh? Cheerio.", "Och, never mind. Leave the {meal} out for me. Bye."]
    questions:
      - task: role
        ask: ["What does the speaker most likely do for a living?", "Who is most likely leaving this message?"]
        answers:
          own: {land: A livestock farmer, sea: A fishing boat skipper}
          official: {land: A livestock inspector, sea: A fisheries officer}

  still_at_it:
    mechanic: who_is_who
    cast: {lodger: lodger, maker: householder}
    life: [{sound: [car_passing, dog], where: next_room, per_minute: 3}]
    slots: {fee: {entity: price, values: [four hundred bucks, five hundred bucks, six hundred bucks]}}
    vary: {purpose: [order, lesson], craft: [strings, timber]}
    cues:
      - {sound: {strings: guitar, timber: saw}, level_db: -2, duration_s: 3.5, clear_s: 3.5}
      - lodger:
          - "Hey. Hey, sorry. It's almost midnight, and my bed is, like, right over your head."
          - "Dude, it's eleven thirty. I can hear that through my earplugs."
      - maker:
          order:
            - "Shoot, is it that late? It's for that wedding Saturday. The bride keeps changing her mind, and they already paid me {fee}."
            - "Oh, shoot, sorry. It's a client's anniversary thing, and I'm way behind. It's {fee}, I couldn't say no."
          lesson:
            - "Shoot, is it that late? I've got thirty ninth graders trying this first period, and I have to show them how it's done."
            - "Oh, shoot, sorry. My eighth graders start on this tomorrow, and I can't grade them on it if I can't do it myself."
      - lodger: ["Okay, ten minutes. I open the store at six.", "Fine, but you're making the coffee tomorrow."]
    questions:
      - task: role
        ask: ["What is the most likely occupation of <maker>?", "How does <maker> most likely earn a living?"]
        answers:
          order: {strings: As a musician for hire, timber: As a freelance carpenter}
          lesson: {strings: As a music teacher, timber: As a woodshop teacher}

  which_stopcock:
    mechanic: stops
    cast: {asker: flatmate, handy: flatmate}
    life: [{sound: [car_passing, pigeon], where: next_room, per_minute: 3}]
    slots: {colour: {count: 4, values: [red, blue, green, yellow, black, white]}}
    vary:
      valves:
        one: {tried: "{colour1}", other: "{colour2}"}
        two: {tried: "{colour3}", other: "{colour4}"}
      water: [stops, goes_on]
    cues:
      - asker: ["Plumber wants our water off. Do you know how?", "Where do we shut the water off, for the plumber?"]
      - handy:
          - "Hall cupboard. There's a {valves.other} valve and a {valves.tried}, and one's next door's. I'll try the {valves.tried} in a bit."
          - "Behind all our junk. One valve's ours, one's upstairs. Could be the {valves.other}, but I'll try the {valves.tried} first."
      - {time_may_pass: true, sound: running_tap, until: {stops: outcome, goes_on: end}, clear_s: 1.5, level_db: -6, offset_s: 0.8}
      - asker: ["Righto, kitchen tap's running. Go for it.", "Okay, I've got the tap on. Whenever you're ready."]
      - handy: ["Strewth, it's stiff. There, that's shut right off.", "Hang on, nearly. Yep, that's as tight as it goes."]
      - pause: 0.8
      - {pause: 2, id: outcome}
      - handy: ["Anything? I can't hear from in here.", "Well? I've got my head in a cupboard, mate."]
      - pause: 1
    questions:
      - task: entity
        ask: ["Which valve most likely controls their own water?", "Which valve should they tell the plumber is theirs?"]
        answers:
          one: {stops: "The {colour1} one", goes_on: "The {colour2} one"}
          two: {stops: "The {colour3} one", goes_on: "The {colour4} one"}

  on_my_feet_since_six:
    mechanic: two_steps
    cast: {tired: householder, helper: partner}
    life: [{sound: [car_horn, pigeon], where: next_room, per_minute: 3}]
    slots:
      aired: {count: 2, values: [the quilts, the pillows, the bedsheets, the curtains]}
      food: {count: 2, values: [the prawns, the chicken, the paneer, the mutton]}
    vary:
      chores:
        one: {roof: "{aired1}", kitchen: "{food1}"}
        two: {roof: "{aired2}", kitchen: "{food2}"}
      cause: [sky, kitchen]
    cues:
      - tired:
          - "Since six I am on my feet. Floors done, {chores.roof} out on the terrace, {chores.kitchen} defrosting in the microwave. And you?"
          - "Who dragged {chores.roof} up to the roof to dry? Who just now put {chores.kitchen} in the microwave to defrost? Me only."
      - helper: ["Okay, okay. Sit. Whatever is left, I'll do.", "Fine, put your feet up. From now you don't lift a finger."]
      - time_may_pass: true
        tired: ["What time did your sister say they're coming?", "And when exactly are your cousins reaching?"]
      - helper: ["Eight, but you know how they are.", "Seven thirty, so nine."]
      - {sound: {sky: thunder, kitchen: microwave}, where: next_room, level_db: 7, max_s: 3, clear_s: 2.2}
      - helper: ["Yes, yes, I heard. Don't get up, I'm going.", "No need for that look, I heard it. Sit, I'm going."]
    questions:
      - task: entity
        ask: ["What is <helper> most likely going to fetch?", "What will <helper> most likely see to now?"]
        answers:
          one: {sky: "{aired1}", kitchen: "{food1}"}
          two: {sky: "{aired2}", kitchen: "{food2}"}

  downstairs_has_a_job:
    mechanic: order
    cast: {nosy: partner, other: partner}
    life: [{sound: [slurp, dishes], per_minute: 3}]
    slots: {who: people, firm: [the airport, the hospital, the bottling plant, the call centre]}
    vary: {shift: [nights, days], trip: [out, back]}
    cues:
      - nosy:
          nights:
            - "{who} downstairs got that job at {firm}, you know. All nights, poor soul."
            - "Did I say {who} next door's started at {firm}? Permanent nights, mind."
          days:
            - "{who} downstairs got that job at {firm}, you know. Nine to five, and all."
            - "Did I say {who} next door's started at {firm}? Nice office hours, too."
      - other: ["Oh, champion. That'll be why they bought that old banger.", "About time and all. It's a fair drive, mind."]
      - {time_may_pass: true, sound: {out: door_closing, back: engine}, path: {back: nears}, where: next_room, level_db: 6, max_s: 3, offset_s: 0.8}
      - {sound: {out: engine, back: door_closing}, path: {out: recedes}, where: next_room, level_db: 6, max_s: 3}
      - nosy: ["Ooh, you missed {who}, in the new work uniform. Ever so smart.", "They've given {who} a uniform for that job. Lanyard and everything, I just saw."]
      - other: ["Come away from that curtain, will you?", "You want to get yourself a hobby, you do."]
    questions:
      - task: entity
        ask: ["About what time is it most likely to be when the neighbour is heard?", "When the neighbour is heard, what would a clock most likely show?"]
        answers:
          nights: {out: Half past nine at night, back: Half past six in the morning}
          days: {out: Half past eight in the morning, back: Half past five in the afternoon}

  packing_for_tomorrow:
    mechanic: behind_the_talk
    cast: {packer: parent, other: parent, radio: {role: announcer, via: radio}}
    life: [{sound: [dishes, paper], per_minute: 3}]
    vary: {forecast: [one, two], outing: [beach, summit]}
    cues:
      - radio:
          one: ["And tomorrow, warm sunshine along the coast, but thick fog over the hills.", "Tomorrow's outlook, foggy on the high ground, and sunny by the sea."]
          two: ["And tomorrow, light showers along the coast, and strong winds over the hills.", "Tomorrow's outlook, very windy on high ground, and showery by the sea."]
        level_db: -5
      - {packer: ["Oh, there you are. How many sandwiches for tomorrow? Eight do it?", "Are they asleep? I've started on the sandwiches for tomorrow."], offset_s: 0.1}
      - other:
          beach: ["Make plenty, they're always starving after a swim. I've dug out the buckets and spades.", "Do extra, half of them end up in the sand. I've put the buckets and spades in the car."]
          summit: ["Make plenty, it's three hours' climb to the top. I've dug out the walking poles.", "Do extra, they'll want some at the summit. I've put all the boots in the car."]
      - other: ["Did I miss the forecast?", "Has the weather been on yet?"]
      - packer: ["Oh, sorry, I had my head in the fridge. Look it up.", "Probably. I wasn't listening, I was counting bread."]
    questions:
      - task: contextual_qa
        ask: ["What weather will the family most likely have on their outing?", "What should they expect where they are going tomorrow?"]
        answers:
          one: {beach: A bright and sunny day, summit: A day of poor visibility}
          two: {beach: A day of rain on and off, summit: A day of powerful gusts}

  still_up:
    mechanic: fitting_reply
    cast: {partner: partner, busy: partner}
    life: [{sound: [car_passing, clock_tick], where: next_room, per_minute: 3}]
    slots: {hour: [eleven, midnight, half past ten]}
    vary: {wish: [help, time], job: [report, sink]}
    cues:
      - {sound: {report: keyboard_typing, sink: dishes}, until: end, clear_s: 2.2, level_db: -6, distance_m: 0.8}
      - partner: ["You still at that? Is after {hour}, you know.", "The children finally sleeping. You know is past {hour}?"]
      - busy: ["I know, I know. I not facing it in the morning.", "Don't tell me. If I leave it, it still here tomorrow."]
      - partner:
          help:
            - "Well, I wide awake now, so put me to work. What you want me to do?"
            - "I can't sit down and watch you struggle. Give me a job, nuh. Anything."
          time:
            - "Well, I too tired to be any use. Just tell me how much you have left."
            - "I going to lie down, my back finish. How much more you have to do?"
    questions:
      - task: contextual_qa
        ask: ["What would <busy> most naturally say next?", "Which reply from <busy> fits best?"]
        answers:
          help: {report: "Read this over and check my spelling.", sink: "Take that towel and start drying."}
          time: {report: "Only two paragraphs, then I'm done.", sink: "Only the rice pot, then I'm done."}

  out_on_the_drive:
    mechanic: stops
    cast: {teller: householder, busy: partner}
    life: [{sound: [bird, dog], where: next_room, per_minute: 3}]
    slots: {who: people}
    vary: {reason: [flight, sofa], motor: [stops, goes_on]}
    cues:
      - teller:
          flight:
            - "{who} is under that van again. It starts, then it dies. And that's our lift to the airport."
            - "{who}'s van keeps cutting out, did you hear? And it's meant to get us to our flight."
          sofa:
            - "{who} is under that van again. It starts, then it dies. And it's to collect our sofa today."
            - "{who}'s van keeps cutting out, did you hear? And it's meant to be fetching our sofa."
      - busy: ["Ah, give it an hour. Did you do the form for the school tour?", "There's time yet. Did we ever pay that gas bill?"]
      - teller: ["I did, yesterday.", "That's done, yeah."]
      - {time_may_pass: true, sound: engine, where: next_room, level_db: 4, until: {stops: after, goes_on: end}, clear_s: 1.8, offset_s: 0.8}
      - teller: ["Oh, that's the van! {who} has it started!", "Listen! {who} has the van going!"]
      - busy: ["Don't jinx it. Come on, now, stay going.", "It did that before. Whisht a minute, till we see."]
      - pause: 0.8
      - {pause: 5, id: after}
    questions:
      - task: contextual_qa
        ask: ["By the end, what seems most likely?", "What can the two of them best conclude at the end?"]
        answers:
          flight: {stops: They may need a taxi to the airport, goes_on: They will get their lift to the airport}
          sofa: {stops: They may need to pay for a delivery, goes_on: They will get their furniture collected}

  odd_jobs:
    mechanic: suppose_otherwise
    cast: {early: flatmate, other: flatmate}
    life: [{sound: [dishes, slurp], per_minute: 3}]
    slots: {who: people, day: {entity: day, values: [Monday, Tuesday, Thursday, Friday]}}
    vary: {job: [water, alarm], flatmate: [washing, sleeping]}
    cues:
      - early:
          water:
            - "I filled every pot we own, and the water's still on. Weren't they shutting it off today?"
            - "I got up at six to do laundry before the water went off. So is that happening, or what?"
          alarm:
            - "I moved my interview for that fire drill, and nothing. Weren't they setting off the alarms today?"
            - "I've been sitting here in my shoes, waiting for the fire drill. So is that happening, or what?"
      - other: ["Got pushed to {day}. There's a sign in the elevator.", "Next {day} now. Do you ever read your email?"]
      - {time_may_pass: true, sound: {washing: shower, sleeping: snoring}, where: next_room, level_db: 6, until: end, clear_s: 2.5, offset_s: 0.6}
      - early: ["Is that {who}? Still? It's almost eleven.", "Wow, is that {who}? Doesn't anybody here have a job?"]
      - other: ["Day off. Must be nice.", "Day off, apparently. Pass the milk."]
    questions:
      - task: counterfactual
        ask: ["If the building's plan had gone ahead just as the recording ends, what would have happened to {who}?", "Suppose the postponed job had begun during their last exchange. How would it have affected {who}?"]
        answers:
          water: {washing: "{who} would have had no water to rinse with", sleeping: "{who} would have slept on, none the wiser"}
          alarm: {washing: "{who} would have had to evacuate in a towel", sleeping: "{who} would have been jolted out of bed"}

  good_neighbour:
    mechanic: gone_ahead
    cast: {neighbour: neighbour, owner: householder}
    room: outdoors
    bed_snr_db: 10
    life: [{sound: [door_closing, church_bell], where: far, per_minute: 2}]
    slots: {who: people}
    vary: {rescued: [kitten, parcel], outside: [wet, traffic]}
    cues:
      - bed: {wet: rain, traffic: street}
      - neighbour: ["{who}! Hang on, before you go in.", "There you are, {who}. I've been watching for you."]
      - neighbour:
          kitten:
            - "Your kitten got out. She was sat right here on the pavement, so I've got her in my kitchen."
            - "I've got your kitten at mine. I found her out here at dinner time, wandering about by herself."
          parcel:
            - "Your new books came. He just dumped the box here on the pavement, so I've got it in my kitchen."
            - "I've got a box of books of yours at mine. The driver left it out here at dinner time, half open."
      - owner: ["Out here? Oh, you're joking. And I've been gone since eight.", "What, out here? Today of all days, when I'm on a late."]
      - neighbour: ["No harm done, love. Come round when you've put your bags down.", "Well, I was only stood at the window. Knock when you're ready."]
    questions:
      - task: counterfactual
        ask: ["Going by the conditions, what was the main risk had <neighbour> done nothing?", "Given what it is like out there, what would most likely have happened if <neighbour> had been away?"]
        answers:
          kitten: {wet: A pet left drenched and shivering, traffic: A pet knocked down and injured}
          parcel: {wet: A delivery turned to pulp, traffic: A delivery taken by a passer-by}

  not_again:
    mechanic: what_is_meant
    cast: {finder: partner, soft: partner}
    life: [{sound: [car_passing, bird], where: next_room, per_minute: 3}]
    slots: {pet: [Pickle, Biscuit, Mabel, Noodle, Pepper, Waffles]}
    vary: {crime: [puddle, couch], animal: [feline, canine]}
    cues:
      - finder:
          puddle:
            - "Oh, {pet}, no! Don't come in here in your socks, babe. She's peed on the rug again."
            - "Oh, gross, my sock! {pet}! She's peed behind the couch again, the second time this week."
          couch:
            - "Oh, {pet}, no! Come look at this, babe. She's shredded the whole corner of the couch."
            - "Oh, come on! {pet}! She's been at the couch again, there's stuffing all over the floor."
      - {sound: {feline: cat, canine: dog}, max_s: 2, clear_s: 1.6}
      - finder: ["Don't you talk back to me. You know what you did.", "Yeah, I'm talking about you. Don't give me that face."]
      - soft: ["She's six months old, she'll figure it out. Aw, look at her.", "Go easy, we've only had her a month. She's still learning."]
      - finder: ["Great, then you can deal with it.", "That rental deposit is so gone."]
    questions:
      - task: counterfactual
        ask: ["If {pet} had been properly trained, what would she most likely have done instead?", "Suppose {pet} had already learned her manners. What would she have done on this occasion?"]
        answers:
          puddle: {feline: Gone to her litter tray, canine: Waited for her next walk}
          couch: {feline: Used a scratching post, canine: Gnawed on a chew toy}
