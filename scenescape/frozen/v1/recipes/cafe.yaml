description: A small café, its customers and its staff.
include: [shared/words.yaml, shared/people.yaml]
room: {dimensions: [{uniform: [7, 9]}, {uniform: [5, 7]}, {uniform: [2.8, 3.2]}], rt60: {uniform: [0.3, 0.45]}}
bed_snr_db: {uniform: [16, 19]}
timing: {max_duration_s: 30}
beds: [bed: cafe]

scenarios:
  the_racket:
    mechanic: fitting_reply
    cast: {customer: customer, server: server}
    bed_snr_db: 21
    life: [{sound: [dishes, cash_register], per_minute: 4}]
    slots: {drink: drinks}
    vary: {wish: [move, return], noise: [match, works]}
    cues:
      - {sound: {match: crowd_cheer, works: jackhammer}, where: next_room, level_db: 3, clear_s: 2, duration_s: 6, fade_s: 1.5}
      - server: ["One {drink}. Sorry, it's been like this since twelve.", "There's your {drink}. Sorry, not very restful today, is it?"]
      - customer: ["Oh, it's hardly your fault.", "No, well, you can't help it."]
      - server: ["Getting much done?", "Getting any marking done?"]
      - customer:
          move:
            - "Honestly, no, and these essays are due back tonight. Is there anywhere else I could sit?"
            - "No, and I can't leave till these are finished. You haven't a quieter table, have you?"
          return:
            - "Honestly, no. I'll drink up and go home, I think. Which day would be quieter?"
            - "No, I've read this page twice. I'm giving up for today. When's better to come?"
    questions:
      - task: contextual_qa
        ask: ["What would <server> most naturally say next?", "Which reply from <server> fits best?"]
        answers:
          move:
            match: "Take a seat upstairs, away from the football fans."
            works: "Take a seat upstairs, away from the workmen."
          return:
            match: "Come back on Monday. There's no game on then."
            works: "Come back on Monday. The pipe will be laid by then."

  at_the_door:
    mechanic: in_or_out
    cast: {forgetful: friend, friend: friend}
    room: outdoors
    bed_snr_db: 9
    life: []
    vary: {missing: [wallet, glasses], way: [entering, leaving]}
    cues:
      - {bed: {entering: street, leaving: cafe}, until: door}
      - {bed: {entering: cafe, leaving: street}, since: door}
      - forgetful:
          - "So I said, fine, keep the deposit, I'm not, like, going to court over a carpet."
          - "And then he texts me, at midnight, going, do you still have my ladder?"
      - friend: ["The nerve of some people. Go ahead, I got the door.", "Unbelievable. No, it's a pull. Here, after you."]
      - {sound: door_closing, id: door, level_db: -8}
      - pause: 1.5
      - forgetful:
          wallet: ["Oh, shoot. My wallet's not in my bag.", "Wait, hold on. I don't have my wallet."]
          glasses: ["Oh, shoot. My reading glasses aren't in here.", "Wait, hold on. I don't have my reading glasses."]
      - friend: ["Seriously? Did you try your coat?", "Did you check your pockets?"]
      - forgetful: ["Yeah, nothing. Oh, I am such an idiot.", "Twice. Oh, I could kick myself."]
    questions:
      - task: contextual_qa
        ask: ["What will <forgetful> most likely do next?", "What is <forgetful> likely to do about it?"]
        answers:
          wallet: {entering: Ask the friend to pay for the coffees, leaving: Go back to their table for the wallet}
          glasses: {entering: Ask the friend to read out the menu, leaving: Go back to their table for the glasses}

  whose_fault:
    mechanic: order
    cast: {server: server, customer: customer}
    life: [{sound: [cash_register, laughter], per_minute: 3}]
    slots: {pet: {values: [Biscuit, Rolo, Bruno, Pickle, Murphy, Ziggy]}}
    vary: {blame: [dog, self], first: [bark, smash]}
    cues:
      - server: ["Mind your backs, folks, full tray coming through.", "Excuse me, ta, can I just squeeze past you there?"]
      - {sound: {bark: dog, smash: glass_break}, max_s: 1.2, clear_s: 1.2}
      - {sound: {bark: glass_break, smash: dog}, max_s: 1.2, clear_s: 1.2, offset_s: 0.1}
      - customer: ["Oh my days! {pet}, sit! Are you all right?", "{pet}, no! Come here! Oh, you're not cut, are you?"]
      - server:
          dog:
            - "I'm fine, but he barked right by my leg. That's what made me drop it."
            - "I'm okay. I had hold of it till he started barking, though. Made me jump."
          self:
            - "I'm fine. It just slipped, and the crash set him off. It's not his fault."
            - "I'm okay. That was all me, he was good as gold till I dropped it."
      - customer: ["I'll keep hold of him. It's gone everywhere, look.", "Hang on, I'll get his paws out of the way."]
    questions:
      - task: contextual_qa
        ask: ["How does the account given by <server> compare with what happened?", "Which best describes what <server> says about the accident?"]
        answers:
          dog: {bark: "It blames the dog, and fits what happened", smash: "It blames the dog, but has things backwards"}
          self: {bark: "It excuses the dog, but has things backwards", smash: "It excuses the dog, and fits what happened"}

  burnt_toast:
    mechanic: stops
    cast: {server: server, cook: cook}
    life: [{sound: dishes, per_minute: 3}]
    slots: {burnt: {values: [teacake, bagel, crumpet, toastie]}}
    vary: {outlook: [hopeful, doubtful], alarm: [stops, goes_on]}
    cues:
      - {sound: smoke_alarm, until: {stops: outcome, goes_on: end}, level_db: -9}
      - server: ["Sorry, everybody, stay where you are, it's only a {burnt}!", "It's all right, folks, nobody move, we've just burnt a {burnt}!"]
      - cook: ["I turned my back for two seconds. Two!", "It's that grill, it's got a mind of its own."]
      - server: ["Well, do something, I can't reach the button. Try the back door.", "Can you not get some air through? Open the back door or something."]
      - cook:
          hopeful: ["Aye, that'll shut it up. Works every time, you watch.", "Aye, that always does it. Never fails, I promise you."]
          doubtful: ["Aye, fine, but it'll do nothing. It never does.", "Aye, I'll open it, for all the good it'll do."]
      - {sound: door_creak, max_s: 1.2, level_db: -6}
      - pause: 2
      - {pause: 3, id: outcome}
    questions:
      - task: contextual_qa
        ask: ["What would <server> most naturally say next?", "Which remark from <server> would fit now?"]
        answers:
          hopeful: {stops: "Oh, bliss. Just like you said.", goes_on: "So much for your magic trick."}
          doubtful: {stops: "And you said it wouldn't help.", goes_on: "Okay, you called it. Useless."}

  waiting_on_suppliers:
    mechanic: expectation
    cast: {barista: barista, manager: manager}
    life: [{sound: [dishes, cash_register, pouring], per_minute: 5}]
    slots:
      firm: {entity: organisation, count: 4, values: [the bakery, the dairy, the laundry, the wholesaler, the butcher, the greengrocer]}
    vary:
      news:
        one: {van: "{firm1}", call: "{firm2}"}
        two: {van: "{firm3}", call: "{firm4}"}
      signal: [lorry, phone]
    cues:
      - barista: ["Is my bike all right in the yard?", "I've left my bike out the back, is that okay?"]
      - manager:
          - "Tuck it behind the bins, or {news.van} won't get the lorry in. Has {news.call} rung back about that bill?"
          - "As long as {news.van} can back the van in. Did {news.call} ever return my call, by the way?"
      - barista: ["Not yet, no.", "Not since I've been in."]
      - time_may_pass: true
        barista: ["So, Saturday. Could I maybe swap? Only it's my cousin's engagement.", "You know next week's rota? I've sort of got my driving test."]
      - {sound: {lorry: reversing_beeper, phone: phone_ring}, where: {lorry: next_room}, level_db: {lorry: 4}, clear_s: 2, offset_s: -0.2}
      - manager: ["Oh, finally. Ask me after, I want a word with this lot.", "About time. Sorry, love, mind the till, we'll sort it after."]
    questions:
      - task: entity
        ask: ["Who is <manager> most likely about to deal with?", "Whom does <manager> expect to be talking to in a moment?"]
        answers:
          one: {lorry: "{firm1}", phone: "{firm2}"}
          two: {lorry: "{firm3}", phone: "{firm4}"}

  station_buffet:
    mechanic: behind_the_talk
    cast: {traveller: traveller, announcer: {role: announcer, via: loudspeaker}}
    bed_snr_db: 20
    life: [{sound: [dishes, cash_register], per_minute: 4}]
    slots:
      town: {count: 2, values: [Bristol, Manchester, Cardiff, Leeds, Newcastle, Plymouth, Liverpool, Nottingham]}
      platform: {entity: place, count: 4, values: [platform two, platform three, platform four, platform six, platform seven, platform eight, platform eleven]}
    vary:
      board:
        one: {first: "{platform1}", second: "{platform2}"}
        two: {first: "{platform3}", second: "{platform4}"}
      trip:
        near: {town: "{town1}"}
        far: {town: "{town2}"}
    cues:
      - traveller:
          - "No, don't cook, I'm not into {trip.town} till gone nine. I'm having a toastie at the station. How's Grandad?"
          - "I missed it, didn't I? So I'm sat in the café till the next {trip.town} train. Go on, what did the dentist say?"
      - pause: 1.2
      - traveller: ["Oh, he never. What, in front of everybody?", "You're joking. And who's paying for that?"]
      - {sound: pa_chime, level_db: -8}
      - announcer:
          - "Platform alterations. The seven fifteen to {town1} will now leave from {board.first}, and the seven twenty to {town2} from {board.second}."
          - "Owing to a points failure, {town2} trains will now depart from {board.second}, and {town1} trains from {board.first}."
        level_db: -5
      - traveller: ["Sorry, I lost all that. Tell me while I find my coat.", "Say that again? No, quick, I'll have to shift in a minute."]
    questions:
      - task: entity
        ask: ["Where will <traveller> most likely go after leaving the café?", "Which platform does <traveller> need?"]
        answers:
          one: {near: "{platform1}", far: "{platform2}"}
          two: {near: "{platform3}", far: "{platform4}"}

  second_thoughts:
    mechanic: change_of_plan
    cast: {customer: customer, server: server}
    bed_snr_db: 21
    life: [{sound: [laughter, cash_register], per_minute: 3}]
    slots:
      drink: {entity: drink, count: 2, values: [lemonade, iced tea, apple juice, filter coffee, cold brew]}
      food: {entity: dish, count: 2, values: [cinnamon roll, cheese scone, blueberry muffin, spinach pie, brownie]}
    vary: {swap: [cup, plate], ready: [poured, warmed]}
    cues:
      - customer: ["Hi, can I get the {drink1}, and a {food1}, warmed up?", "Yeah, I'll do the {drink1} and a {food1}. Heated, please."]
      - server: ["Sure thing. For here?", "You got it. Staying in?"]
      - customer:
          cup: ["Yeah. Oh, wait, you have {drink2}? Sorry, can I get that instead of the {drink1}?", "Yeah. No, hang on, scratch the {drink1}. I didn't see you had {drink2}, I'll do that."]
          plate: ["Yeah. Oh, wait, is that a {food2}? Sorry, can you heat that instead of the {food1}?", "Yeah. No, hang on, scratch the {food1}. I'll do the {food2}, still warmed up."]
      - server: ["No problem. It's just me today, so one thing at a time.", "Easy. I'm on my own back here, so bear with me."]
      - pause: 3
      - {sound: {poured: pouring, warmed: microwave}, clear_s: 2.2}
      - customer: ["Is there a password for the internet?", "Hey, is there an outlet anywhere? My phone's dying."]
    questions:
      - task: entity
        ask: ["Which item is most likely ready first?", "What has <server> most likely just got ready?"]
        answers:
          cup: {poured: "The {drink2}", warmed: "The {food1}"}
          plate: {poured: "The {drink1}", warmed: "The {food2}"}

  table_for_fourteen:
    mechanic: two_steps
    cast: {server: server, owner: owner}
    bed_snr_db: 22
    life: [{sound: [dishes, cash_register], per_minute: 4}]
    slots: {leader: [Maureen, Bernie, Sheila, Noreen, Philomena, Attracta], count: [twelve, fourteen, fifteen]}
    vary: {party: [young, old], opposite: [service, game]}
    cues:
      - owner: ["{leader} rang, she's bringing her gang in after. {count} of them.", "Keep the long table free, would you? {leader} has {count} coming in after."]
      - server:
          young: ["Ah, no. Plastic cups, so. I was a week getting the crayon off that wall.", "God help us. I'll dig out the booster seats and the small straws."]
          old: ["Ah, lovely. Pensioner's rate, so. I'll clear a corner for the walking sticks.", "Grand. I'll put out the chairs with arms, half of them have new hips."]
      - time_may_pass: true
        owner: ["Did table four get their eggs?", "Is the window table paid up?"]
      - server: ["All done, yeah.", "All sorted, yeah."]
      - {sound: {service: church_bell, game: crowd_cheer}, where: next_room, level_db: 6, clear_s: 2, duration_s: 4, fade_s: 1}
      - owner: ["That's {leader}'s lot finishing across the road. Get the scones out, quick.", "Is that them finishing over there already? {leader} will be in on top of us."]
    questions:
      - task: entity
        ask: ["Which group is most likely about to come in?", "Whom is {leader} most likely bringing?"]
        answers:
          young: {service: A Sunday school class, game: A junior football team}
          old: {service: Some elderly parishioners, game: Some elderly sports supporters}

  closing_up:
    mechanic: who_is_who
    cast: {lead: speaker, other: speaker}
    bed_snr_db: 24
    life: [{sound: [dishes, coin], per_minute: 4}]
    vary: {part: [staff, guest], work: [music, writing]}
    cues:
      - bed: room_tone
      - {sound: {music: guitar, writing: keyboard_typing}, clear_s: 2.5, duration_s: 3.5, fade_s: 0.5, level_db: -4, distance_m: 0.8}
      - lead:
          staff:
            - "Sorry, mate, hate to stop you. I've got to mop under there and lock up."
            - "Hey, sorry, I've done the till. Yours is the last chair I've got to stack."
          guest:
            - "Oh, wow, has everyone gone? Sorry, mate, are you waiting to lock up?"
            - "Hang on, you've stacked all the chairs. Am I keeping you? I was miles away."
      - other:
          staff: ["Is it six already? I'd nearly got the ending, too.", "Oh, no way. I've been stuck on that middle bit all arvo."]
          guest: ["No worries, I've still got to mop. Did you get your ending?", "You're right for five minutes. Still stuck on that middle bit?"]
      - lead:
          staff: ["We open at seven. I'll save you the corner.", "Come back tomorrow, your table's not going anywhere."]
          guest: ["Sort of. It always comes easier here than at home.", "Getting there. Reckon I'll have it by Friday."]
    questions:
      - task: role
        ask: ["Who is <lead> most likely to be?", "Which best describes <lead>?"]
        answers:
          staff: {music: A barista speaking to a musician, writing: A barista speaking to a writer}
          guest: {music: A musician speaking to a barista, writing: A writer speaking to a barista}

  mind_her_a_minute:
    mechanic: left_in_charge
    cast: {lead: customer, other: customer}
    life: [{sound: [dishes, cash_register, pouring], per_minute: 5}]
    slots: {age: {values: [Five, Six, Seven, Eight, Nine]}}
    vary: {part: [own, paid], charge: [child, pet]}
    cues:
      - {sound: {child: baby_cry, pet: dog}, level_db: -3, clear_s: 1.8}
      - lead: ["I know, I know, we're going. Sorry, she's had enough of sitting still.", "Oh, shush, you, I've nearly finished. Sorry, she gets bored in here."]
      - other: ["Don't be daft, she's gorgeous. How old?", "You're all right, mine were the same. How old is she?"]
      - lead:
          own:
            - "{age} months. She had us up at four again. We've not had a night out since we brought her home."
            - "{age} months, and she's taken over our whole house. We said she'd never sleep in our room, and, well."
          paid:
            - "{age} months, I think. I only have her weekdays, while they're at work. Best job I've had, mind."
            - "{age} months, they said. I hand her back at five. I've two more on my books, and she's the loudest."
      - other: ["Well, you've earned that coffee.", "Rather you than me, love."]
    questions:
      - task: role
        ask: ["Who is <lead> most likely to be?", "Which best describes <lead>?"]
        answers:
          own: {child: A new parent, pet: A puppy's owner}
          paid: {child: A childminder, pet: A dog walker}

  working_again:
    mechanic: who_is_who
    cast: {lead: speaker, other: speaker}
    bed_snr_db: 21
    life: [{sound: [dishes, cash_register], per_minute: 4}]
    slots: {fee: {entity: price, values: [sixty pounds, seventy pounds, eighty five pounds, ninety pounds]}}
    vary: {part: [mender, owner], mended: [sink, oven]}
    cues:
      - {sound: {sink: running_tap, oven: microwave}, clear_s: 2.2, duration_s: 2.5, level_db: -2}
      - lead:
          mender:
            - "There, working perfectly. One small part had gone, that's all. It comes to {fee}."
            - "See? No problem now. I had the part in my van, so it's only {fee}."
          owner:
            - "Oh, it's working! Two days we've been running next door. What do I owe you?"
            - "Oh, thank God. And before the lunch crowd, also. So tell me, how much?"
      - other:
          mender: ["Two days we've been running next door! Will you take a coffee?", "And before my lunch crowd, also. Sit, have something, on the house."]
          owner: ["Just {fee}. One small part had gone, that's all.", "Call it {fee}. I had the part in my van."]
      - lead:
          mender: ["Next time, next time. I've three more calls before two.", "Very kind, but I'm on a meter. I'll email the invoice."]
          owner: ["I'll get it from the till. And you'll take a coffee.", "Done. Now sit, have something to eat, on the house."]
    questions:
      - task: role
        ask: ["Who is <lead> most likely to be?", "Which best describes <lead>?"]
        answers:
          mender: {sink: A plumber called out to a café, oven: An appliance repairer called out to a café}
          owner: {sink: A café owner who sent for a plumber, oven: A café owner who sent for an appliance repairer}

  between_lessons:
    mechanic: other_place
    cast: {server: server, customer: customer}
    room: outdoors
    bed_snr_db: 10
    life: [{sound: [dishes, coin], per_minute: 3}]
    slots: {drink: {entity: drink, values: [flat white, long black, hot chocolate, cappuccino, chai latte]}}
    vary: {part: [teacher, pupil], place: [beach, farm]}
    cues:
      - bed: {beach: waves, farm: farm}
      - server: ["Large {drink}, there you go. How'd it go out there?", "One {drink}. You look wrecked. Big morning out there?"]
      - customer:
          teacher:
            - "Six beginners, and four fell off. I keep telling them, look ahead, not down. Got another lot at two."
            - "Had a school group, all first timers. I spent the whole hour helping them climb back on. They don't pay me enough."
          pupil:
            - "Second lesson ever, and I fell off twice. She keeps telling me, look up, relax. I've paid for eight more, too."
            - "My first go. It was a birthday present. I stayed on about ten seconds, and he reckons that's normal for lesson one."
      - server: ["Yeah, you wouldn't get me on one. Sugar's on the side there.", "I'll stick to making coffee, I reckon. Want a lid on that?"]
    questions:
      - task: role
        ask: ["Who is <customer> most likely to be?", "Which best describes <customer>?"]
        answers:
          teacher: {beach: A surfing instructor, farm: A riding instructor}
          pupil: {beach: A novice surfer, farm: A novice rider}

  thatll_be_the_soup:
    mechanic: missed_it
    cast: {server: server, cook: cook}
    bed_snr_db: 24
    life: [{sound: dishes, per_minute: 4}]
    slots: {who: people}
    vary: {food: [soup, milk], signal: [pan, door]}
    cues:
      - bed: room_tone
      - server: ["Ten minutes till we open. Hey, did you hear {who} quit?", "Chairs are down, sign's out. So, you know {who} walked out Sunday?"]
      - cook: ["No! For real? What happened?", "Get out. Nobody tells me anything. Why?"]
      - server: ["Okay, so, don't repeat this, but it started with the tip jar.", "Well, so apparently there was this whole thing about the holiday schedule."]
      - {sound: {pan: boiling, door: doorbell}, clear_s: 2.2, offset_s: -0.2}
      - cook:
          soup: ["Oh, shoot, that's the soup. I totally forgot. Hold that thought.", "Wait, wait, that's my soup. Let me get it, then tell me."]
          milk: ["Oh, shoot, that's the milk. I totally forgot. Hold that thought.", "Wait, wait, that's my milk. Let me get it, then tell me."]
    questions:
      - task: counterfactual
        ask: ["What would most likely have happened if nobody had heard it?", "Had they both gone on gossiping, what would probably have happened?"]
        answers:
          soup: {pan: The soup would have stuck and burnt, door: The soup would have stayed on the van}
          milk: {pan: The milk would have frothed over the stove, door: The milk would have been left on the step}

  dont_tell_the_landlord:
    mechanic: suppose_otherwise
    cast: {owner: owner, server: server}
    bed_snr_db: 24
    life: [{sound: [dishes, cash_register], per_minute: 4}]
    slots: {him: {values: [Oscar, Charlie, Alfie, Milo, Archie, Leo]}}
    vary: {visitor: [inspector, critic], trouble: [pet, illness]}
    cues:
      - bed: room_tone
      - owner:
          inspector: ["That's the hygiene inspector gone. Looked in every blessed fridge.", "Well, the health inspector's away. Two hours, with that clipboard."]
          critic: ["That's the reviewer from the paper gone. Ate every blessed crumb.", "Well, the food blogger's away. Two hours, photographing lunch."]
      - server: ["Seemed happy enough, no?", "I think we did all right, you know."]
      - time_may_pass: true
        owner: ["Pass me those menus, I'll give them a wipe.", "We'll want more napkins folded for tomorrow."]
      - {sound: {pet: cat, illness: cough}, where: next_room, level_db: 6, clear_s: 1.8}
      - owner: ["Is that {him} in my kitchen? I said he's to stay upstairs, away from the food.", "Don't tell me {him} has come downstairs. He can't be round the food, I've said."]
      - server: ["He's right by the sandwiches, too. I'll get him.", "He gets bored up there. I'll take him back up."]
    questions:
      - task: counterfactual
        ask: ["Had the visitor still been there, what would most likely have followed?", "What would probably have come of it if the visitor had stayed until now?"]
        answers:
          inspector: {pet: An official warning about animals near food, illness: An official warning about sick people near food}
          critic: {pet: A review telling diners to watch for fur, illness: A review telling diners they might catch something}

  came_by_bike:
    mechanic: behind_the_talk
    cast: {early: friend, cyclist: friend, radio: {role: announcer, via: radio}}
    bed_snr_db: 22
    life: [{sound: [dishes, cash_register], per_minute: 4}]
    vary: {travel: [one, two], almost: [car, train]}
    cues:
      - early: ["Look at you, helmet and all! Sit, I'll just finish this text.", "You cycled! Get your breath back, I'm just reading the menu."]
      - radio:
          one:
            - "Travel now. All roads into town are jammed after a crash, and trains are crawling in because of a signal fault."
            - "On the roads, a crash has everything into town at a standstill. On the railway, a signal fault is slowing all services."
          two:
            - "Travel now. All roads into town are on diversion for floods, and a strike has stopped every train today."
            - "On the roads, flooding means long diversions into town. On the railway, nothing's running in today's strike."
        level_db: -5
      - cyclist:
          car: ["I very nearly drove, you know. Had the keys in my hand.", "I was this close to taking the car. That hill is murder."]
          train: ["I very nearly went for the train, you know. Had my railcard out.", "I was this close to going for the train. That hill is murder."]
      - early: ["Well, now you can have cake.", "You've earned a big breakfast, then."]
    questions:
      - task: counterfactual
        ask: ["Had <cyclist> not cycled, what would most likely have happened?", "If <cyclist> had given in and left the bike at home, what would probably have happened?"]
        answers:
          one: {car: A long wait at the wheel behind an accident, train: A slow ride in a carriage that kept stopping}
          two: {car: A long drive round to avoid deep water, train: A wasted trip to a station with no service}

  put_that_away:
    mechanic: who_gave_in
    room: {dimensions: [8, 6, 3], rt60: 0.35}
    bed_snr_db: 19
    life: [{sound: [dishes, cash_register], per_minute: 4}]
    cast: {a: customer, b: customer}
    vary: {tie: [lessons, flat], yields: [first, second]}
    cues:
      - bed: cafe
      - a:
          lessons: "Put that card away. You got me through my exams, I can buy you a coffee."
          flat: "Put that card away. You never once raised my rent, I can buy you a coffee."
      - b:
          lessons: "Certainly not. Ten years I taught you, and you never missed a lesson."
          flat: "Certainly not. Ten years in my flat, and you've left it spotless."
      - a: ["Oh, come on, it was my idea.", "But I invited you."]
      - b: ["Well, we can't both pay, can we?", "Honestly, we're as stubborn as each other."]
      - {speaker: {first: a, second: b}, text: "Oh, all right, you win. People are staring. But next time it's my turn.", offset_s: 1.5}
    questions:
      - task: role
        ask: ["Who will most likely pay the bill?", "Who ends up treating the other?"]
        answers:
          lessons: {first: The teacher, second: The former pupil}
          flat: {first: The owner of the flat, second: The former tenant}

  left_behind:
    mechanic: back_again
    room: {dimensions: [8, 6, 3], rt60: 0.35}
    bed_snr_db: 19
    life: [{sound: [dishes, pouring, laughter], per_minute: 4}]
    cast: {a: server, b: server}
    slots: {thing: {count: 4, values: [scarf, umbrella, wallet, notebook, phone, bank card, jacket, library book]}}
    vary: {left: [one, two], whose: [first, second]}
    cues:
      - bed: cafe
      - a:
          one: "Where's lost property? That guy I was serving left his {thing1} on the seat."
          two: "Where's lost property? That guy I was serving left his {thing3} on the seat."
      - b:
          one: "Under the register. I just put my last customer's {thing2} in there."
          two: "Under the register. I just put my last customer's {thing4} in there."
      - a: ["Seriously? What is with people today?", "Wow. Must be a Monday thing."]
      - {speaker: {first: a, second: b}, text: "Oh, hold on, here's mine coming back across the street. I'll run it out to him.", offset_s: 1.8}
    questions:
      - task: entity
        ask: ["What is about to be returned to its owner?", "What has the returning customer most likely come back for?"]
        answers:
          one: {first: "The {thing1}", second: "The {thing2}"}
          two: {first: "The {thing3}", second: "The {thing4}"}

  from_both_of_us:
    mechanic: who_offers
    room: {dimensions: [8, 6, 3], rt60: 0.35}
    bed_snr_db: 19
    life: [{sound: [dishes, pouring, cash_register], per_minute: 4}]
    cast: {a: friend, b: friend}
    slots: {who: people}
    vary: {trades: [one, two], offers: [first, second]}
    cues:
      - bed: cafe
      - a:
          one: "Sorry I'm late, I couldn't leave till I'd unloaded the kiln."
          two: "Sorry I'm late, I had three wedding bouquets to finish."
      - b:
          one: "You're grand. I've come straight from the bakery, I'm on since four."
          two: "You're grand. I've come straight from the workshop, I'm all sawdust."
      - a: ["So, {who}'s birthday. We've still no present.", "Listen, {who}'s forty on Friday, and we've got nothing."]
      - b: ["I know, and everything's so dear.", "Don't. I'm broke till the end of the month."]
      - {speaker: {first: a, second: b}, text: "Look, leave it with me. I'll make something at work, and it's from both of us.", offset_s: 1.5}
    questions:
      - task: counterfactual
        ask: ["If the offer is taken up, what will {who} most likely be given?", "Suppose they do as is suggested at the end. What will the present probably be?"]
        answers:
          one: {first: A glazed bowl, second: An iced cake}
          two: {first: A flower arrangement, second: A wooden box}

  table_six:
    mechanic: correction
    room: {dimensions: [8, 6, 3], rt60: 0.35}
    bed_snr_db: 20
    life: [{sound: [dishes, cash_register, laughter], per_minute: 3}]
    cast: {a: server, b: customer}
    slots: {drink: {count: 2, values: [lattes, cappuccinos, hot chocolates, mochas, smoothies, iced teas]}}
    vary: {order: [one, two], wrong: [number, size]}
    cues:
      - bed: cafe
      - a: ["Table six? Sorry about the wait, we're short in the kitchen today.", "Sorry, was this the corner table? It's been mad since twelve."]
      - b: ["No worries, the others are still parking.", "That's us. The rest are just on their way."]
      - a:
          one: "Lovely. Well, there's your {drink1}. Enjoy."
          two: "Lovely. Well, there's your {drink2}. Enjoy."
      - {b: "Sorry, I asked for four large ones.", stress: {number: four, size: large}, offset_s: 0.8}
      - a: ["Oh, so you did. I can't read my own writing. Two ticks.", "Oh, you're right, it's here on the ticket. I'll sort that now."]
    questions:
      - task: contextual_qa
        ask: ["What did the server most likely get wrong?", "What is <b> pointing out as the mistake?"]
        answers:
          one: {number: "The number of {drink1}", size: "The size of the {drink1}"}
          two: {number: "The number of {drink2}", size: "The size of the {drink2}"}
