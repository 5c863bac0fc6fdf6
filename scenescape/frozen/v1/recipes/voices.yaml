description: Scenes that turn on who speaks, how, or through what. Subtitles cannot settle them.
include: [shared/words.yaml, shared/people.yaml]
timing: {max_duration_s: 30}

scenarios:
  two_offers:
    mechanic: aside
    room: {dimensions: [4.5, 4, 2.7], rt60: {uniform: [0.25, 0.35]}}
    bed_snr_db: 25
    life: []
    cast: {a: organiser, c: {role: client, via: phone}, b: colleague}
    slots: {job: {count: 4, values: [book the taxis, print the badges, order the lunch, email the speakers, chase the florist, reserve the parking, update the guest list]}}
    vary: {offers: [one, two], hushed: [accepts, declines]}
    cues:
      - bed: room_tone
      - a: ["You're on speaker, go ahead. Anything else for Thursday?", "I've got you on speaker. Is that everything for Thursday?"]
      - c: {one: "Just one thing. Shall I {job1} from our side?", two: "Just one thing. Shall I {job3} from our side?"}
      - b: {one: "Sorry, before I go, want me to {job2}?", two: "Sorry, before I go, want me to {job4}?"}
        delivery: whisper
        offset_s: 0.15
      - {a: "Yes, please, that would be a big help.", delivery: {accepts: whisper}}
      - {a: "No, leave that, I'll do it myself.", delivery: {declines: whisper}, offset_s: 0.7}
    questions:
      - task: entity
        ask: ["What does <a> intend to do personally?", "Which job is <a> keeping, rather than handing over?"]
        answers:
          one: {accepts: "{job1}", declines: "{job2}"}
          two: {accepts: "{job3}", declines: "{job4}"}

  who_is_coming_saturday:
    mechanic: aside
    room: {dimensions: [4.5, 3.5, 2.5], rt60: {uniform: [0.25, 0.35]}}
    bed_snr_db: 25
    life: [{sound: [paper], per_minute: 2, where: next_room}]
    cast: {a: sibling, b: sibling}
    slots:
      aunt: {count: 2, values: [Auntie Jean, Auntie Meera, Auntie Rose, Auntie Carmel, Auntie Pauline, Auntie Grace]}
      pair: {count: 2, values: [the twins, the Murphys, the Patels, the old neighbours, the Wilsons]}
      age: [eighty, ninety, seventy five]
    vary: {guests: [one, two], hushed: [her, them]}
    cues:
      - bed: room_tone
      - b: ["Grandad's just through there with his paper. Door's open.", "Grandad's only in the next room, doing his crossword."]
      - a: "{age} on Saturday, and he still hears everything."
      - a: {one: "Any news of {aunt1}, by the way? Or {pair1}?", two: "Any news of {aunt2}, by the way? Or {pair2}?"}
      - {b: "She's coming up on the morning train.", delivery: {her: whisper}}
      - {b: "They're driving over in time for the cake.", delivery: {them: whisper}, offset_s: 0.7}
      - a: ["Oh, lovely. Right you are.", "Right, got you. Lovely."]
    questions:
      - task: contextual_qa
        ask: ["What should <a> take care not to mention to Grandad?", "What is Grandad not supposed to know yet?"]
        answers:
          one: {her: "That {aunt1} will be coming", them: "That {pair1} will be coming"}
          two: {her: "That {aunt2} will be coming", them: "That {pair2} will be coming"}

  two_sheets:
    mechanic: aside
    room: {dimensions: [9, 7, 3], rt60: {uniform: [0.35, 0.45]}}
    bed_snr_db: 25
    life: [{sound: [paper], per_minute: 4}]
    cast: {t: teacher, a: pupil, b: pupil}
    slots:
      topic: {count: 4, values: [fractions, angles, decimals, graphs, percentages, equations, ratios]}
      number: [three, four, five, six, seven]
    vary: {sheets: [one, two], voices: [hushed, open]}
    cues:
      - bed: room_tone
      - t:
          one: "Remember, share answers on the {topic1} page and it's a zero. On {topic2}, talk all you want."
          two: "Remember, share answers on the {topic3} page and it's a zero. On {topic4}, talk all you want."
      - {t: "You two in front, I'm right here if you get stuck.", offset_s: 0.6}
      - {a: "Hey, what did you get for number {number}?", delivery: {hushed: whisper}, offset_s: 1.6}
      - {b: "Hang on. Here, look at mine.", delivery: {hushed: whisper}}
      - {a: "Oh, okay. I was way off.", delivery: {hushed: whisper}, offset_s: 0.8}
      - {t: ["And names at the top, please, everybody.", "Ten more minutes, everybody."], offset_s: 0.9}
    questions:
      - task: entity
        ask: ["Which page are the two students most likely working on?", "What is the problem that the two students compare most likely about?"]
        answers:
          one: {hushed: "{topic1}", open: "{topic2}"}
          two: {hushed: "{topic3}", open: "{topic4}"}

  the_new_arrival:
    mechanic: aside
    room: {dimensions: [4.5, 3.8, 2.5], rt60: {uniform: [0.25, 0.33]}}
    bed_snr_db: 26
    life: []
    cast: {a: visitor, b: householder}
    slots:
      thing: [armchair, rug, sofa, bedspread]
      price: [six, seven, eight, nine]
    vary: {hushed: [cost, damage], pet: [bark, mew]}
    cues:
      - bed: room_tone
      - {sound: {bark: dog, mew: cat}, clear_s: 1.5}
      - a: ["Oh, look at her, she's gorgeous! Has your dad come round to her yet?", "Well, hello, gorgeous! So this is her. What does your dad make of her?"]
      - b: ["Getting there. He's just through that door, doing his crossword.", "He's warming to her. He's only in the kitchen, you can say hello after."]
      - {b: "She cost me {price} hundred pounds, you know.", delivery: {cost: whisper}, offset_s: 0.6}
      - a: ["She never did!", "You're kidding me."]
      - {b: "And she's ripped a hole in the good {thing}.", delivery: {damage: whisper}}
    questions:
      - task: contextual_qa
        ask: ["What is <b> most likely keeping from their father?", "What does <b> seem not to want their father to hear?"]
        answers:
          cost: {bark: How much the dog cost, mew: How much the cat cost}
          damage: {bark: What the dog has ruined, mew: What the cat has ruined}

  the_part_came_in:
    mechanic: aside
    room: {dimensions: [7, 5, 3], rt60: {uniform: [0.3, 0.4]}}
    bed_snr_db: 25
    life: []
    cast: {a: repairer, c: {role: customer, via: phone}, b: workmate}
    slots: {machine: {values: [bike, mower, scooter, chainsaw, generator]}}
    vary: {quote: [early, late], voice: [hushed, open]}
    cues:
      - bed: room_tone
      - a: ["Workshop. You're on speaker, sorry, I'm covered in grease.", "Hello, repairs. I've got you on speaker, my hands are filthy."]
      - c: ["No worries. Just wondering when my {machine} will be ready.", "That's all right. I dropped a {machine} in. When can I collect it?"]
      - a:
          early: "Yeah, we're still waiting on a part for that one. It'll be Wednesday, I'm afraid."
          late: "Yeah, we're still waiting on a part for that one. It'll be Saturday, I'm afraid."
      - {b: "That part's just come in, actually. We'll have it done a day before that.", delivery: {hushed: whisper}, offset_s: 0.6}
    questions:
      - task: counterfactual
        ask: ["Suppose the call cut off right then. On which day would the customer expect the repair to be ready?", "If the line went dead at that moment and nobody rang back, which day would the customer have in mind?"]
        answers:
          early: {hushed: Wednesday, open: Tuesday}
          late: {hushed: Saturday, open: Friday}

  the_x_ray_is_back:
    mechanic: asking_or_telling
    room: {dimensions: [4.5, 3.5, 2.7], rt60: {uniform: [0.3, 0.4]}}
    bed_snr_db: 24
    life: [{sound: [footsteps], per_minute: 2, where: next_room}]
    cast: {a: nurse, b: speaker}
    slots: {pet: [Biscuit, Bruno, Pickle, Rocky, Murphy, Buster], man: [Novak, Okafor, Brennan, Sharma, Whitaker, Costa]}
    vary: {patient: [dog, man], tune: [asks, tells]}
    cues:
      - bed: room_tone
      - b: ["Sorry, I came as soon as I could. How's he been?", "I got your message, sorry, I was held up. How is he?"]
      - a:
          dog: "{pet}? Wagging away in his kennel. Still licking that paw a bit."
          man: "Mister {man}? Sitting up with his tea. Still rubbing that wrist a bit."
      - a: ["His X-ray's just come through. That's it on the screen.", "And we've got his X-ray back. Here, I'll turn the screen round."]
      - {b: "There's no damage to the bone.", delivery: {asks: rising, tells: falling}, offset_s: 1.4}
      - {b: "He can go home today.", delivery: {asks: rising, tells: falling}, offset_s: 0.6}
    questions:
      - task: role
        ask: ["Who is <b> most likely to be?", "Which of these best describes <b>?"]
        answers:
          dog: {asks: "The owner of an injured dog", tells: "The vet treating an injured dog"}
          man: {asks: "A relative of an injured man", tells: "The doctor treating an injured man"}

  off_at_the_mains:
    mechanic: asking_or_telling
    room: {dimensions: [3.5, 3, 2.5], rt60: {uniform: [0.35, 0.45]}}
    bed_snr_db: 24
    life: [{sound: [hammer], per_minute: 2, where: next_room}]
    cast: {a: builder, b: workmate}
    slots: {wet: [tap, shower, valve], live: [socket, light, switch]}
    vary: {job: [water, power], tune: [asks, tells]}
    cues:
      - bed: room_tone
      - a:
          water: "Right, this old {wet} is coming out next. I had a word with the owner about the water."
          power: "Right, this old {live} is coming out next. I had a word with the owner about the power."
      - b: ["Yeah, I met her just now, coming up from the cellar.", "Yeah, I saw her there, poking about under the stairs."]
      - a: ["Grand. Pass us over that bag, will you?", "Grand. Throw us the toolbag there, will you?"]
      - {b: "It's turned off at the mains.", delivery: {asks: rising, tells: falling}, offset_s: 0.9}
    questions:
      - task: counterfactual
        ask:
          - "Suppose <a> starts the job without another word, and the supply is still on. What would <b> most fittingly say?"
          - "If <a> set to work without replying, and the supply turned out to be on, which remark from <b> would fit best?"
        answers:
          water: {asks: "You're soaked! Well, I did ask you.", tells: "You're soaked! Sorry, I told you wrong."}
          power: {asks: "You got a shock! Well, I did ask you.", tells: "You got a shock! Sorry, I told you wrong."}

  put_back_to_may:
    mechanic: asking_or_telling
    room: {dimensions: [7, 5, 2.8], rt60: {uniform: [0.35, 0.45]}}
    bed_snr_db: 24
    life: [{sound: [paper], per_minute: 3}]
    cast: {a: teacher, b: teacher}
    slots: {month: [May, June, July]}
    vary: {event: [play, trip], tune: [asks, tells]}
    cues:
      - bed: room_tone
      - a:
          play: "I was all set to make the costumes tonight, and now there's this email about the school play."
          trip: "I was all set to book the coach tonight, and now there's this email about the museum trip."
      - b: ["Oh, that. There've been rumours all week.", "About time. It's been nothing but rumours."]
      - a: ["Three pages, it is. I'm only halfway through.", "It goes on forever. I'm still wading through it."]
      - {b: "It's been put back to {month}.", delivery: {asks: rising, tells: falling}, offset_s: 0.5}
      - {b: "And that's official now.", delivery: {asks: rising, tells: falling}, offset_s: 0.6}
    questions:
      - task: contextual_qa
        ask: ["What would <a> most naturally say next?", "Which reply from <a> fits best?"]
        answers:
          play: {asks: "I can't tell you yet. I'll read on before I sew anything.", tells: "Oh, has it? Thanks for telling me. The sewing can wait, then."}
          trip: {asks: "I can't tell you yet. I'll read on before I book anything.", tells: "Oh, has it? Thanks for telling me. The booking can wait, then."}

  making_up_the_spare_bed:
    mechanic: asking_or_telling
    room: {dimensions: [3.8, 3.2, 2.4], rt60: {uniform: [0.22, 0.3]}}
    bed_snr_db: 25
    life: []
    cast: {a: old friend, b: old friend}
    vary: {tune: [asks, tells], noise: [tower, rail]}
    cues:
      - bed: room_tone
      - a: ["There, that's the spare bed done. It's so much quicker with two.", "Last pillow, and that's the spare bed made. Good teamwork."]
      - b: ["I'm so glad we finally found a weekend. Three years, it's been.", "I can't believe it's taken us three years to arrange one weekend."]
      - a: ["I know, it's shocking. And now we're both yawning by ten.", "Far too long. And look at us, worn out already."]
      - {sound: {tower: church_bell, rail: train_pass}, duration_s: 4, clear_s: 3.5}
      - {b: "And that goes on all night.", delivery: {asks: rising, tells: falling}, offset_s: 0.5}
    questions:
      - task: role
        ask: ["Which best describes <b>?", "Going by the last remark, who is <b> most likely to be?"]
        answers:
          asks: {tower: "The guest, worried about the bells", rail: "The guest, worried about the trains"}
          tells: {tower: "The host, warning about the bells", rail: "The host, warning about the trains"}

  meeting_halfway:
    mechanic: asking_or_telling
    room: outdoors
    bed_snr_db: 18
    life: [{sound: [car_passing], per_minute: 2, where: far}]
    cast: {a: relative, b: relative}
    slots: {day: {values: [Sunday, Monday, Friday, Thursday]}}
    vary: {charge: [child, dog], tune: [asks, tells]}
    cues:
      - bed: street
      - a: ["Good idea, meeting halfway. It saves us both an hour.", "This car park's handy, isn't it? Just about halfway for us both."]
      - b: ["It worked out well. Same place on {day}, to swap back.", "Very handy. We'll swap back here on {day}, then."]
      - a:
          child: "That's the pushchair moved over. Look at her, cuddling her teddy, not bothered at all."
          dog: "That's the basket moved over. Look at her, wagging her tail, not bothered at all."
      - b: ["Bless her. Oh, about her medicine, before we go.", "Good as gold. Oh, and her medicine, I nearly forgot."]
      - {b: "She's had her dose for today.", delivery: {asks: rising, tells: falling}, offset_s: 0.6}
    questions:
      - task: role
        ask: ["Going by the last remark, who is <b> most likely to be?", "What is <b>'s part in this meeting, most likely?"]
        answers:
          child: {asks: The one collecting a small child, tells: The one dropping off a small child}
          dog: {asks: The one collecting a dog, tells: The one dropping off a dog}

  taking_it_in_turns:
    mechanic: asking_or_telling
    room: {dimensions: [9, 7, 3], rt60: {uniform: [0.35, 0.45]}}
    bed_snr_db: 19
    life: [{sound: [dishes], per_minute: 3}]
    cast: {a: old friend, b: old friend}
    slots: {since: {values: [Easter, Christmas, the spring, your operation, February]}}
    vary: {meal: [lunch, tea], tune: [asks, tells]}
    cues:
      - bed: cafe
      - a:
          lunch: "That was an excellent lunch. I do think they make the best fish pie in town."
          tea: "That was an excellent tea. I do think they make the best scones in town."
      - b: ["Quite so. And to think we haven't been since {since}.", "Indeed. We mustn't leave it so long. We've not been since {since}."]
      - a: ["Ah, here's the bill. Now, we always used to alternate.", "And here comes the bill. We still take it in turns, I hope."]
      - b: ["Yes, of course. One moment, my glasses.", "Naturally. Let me find my spectacles."]
      - {b: "It's my turn to pay.", delivery: {asks: rising, tells: falling}, offset_s: 0.9}
    questions:
      - task: contextual_qa
        ask: ["What is <b> doing at the end?", "What is the point of <b>'s last remark?"]
        answers:
          lunch: {asks: Asking whose turn it is to pay for lunch, tells: Claiming the turn to pay for lunch}
          tea: {asks: Asking whose turn it is to pay for tea, tells: Claiming the turn to pay for tea}

  tag_left_on:
    mechanic: back_again
    room: {dimensions: [10, 7, 3], rt60: {uniform: [0.35, 0.45]}}
    bed_snr_db: 19
    life: []
    cast: {a: customer, b: customer, c: cashier}
    slots: {item: {count: 4, values: [raincoat, cardigan, hoodie, blazer, waistcoat, polo shirt, dressing gown, fleece]}}
    vary: {bought: [one, two], returns: [first, second]}
    cues:
      - bed: instrumental
      - a: {one: "Keep the hanger, thanks. I've been after a {item1} like this for ages.", two: "Keep the hanger, thanks. I've been after a {item3} like this for ages."}
      - c: ["Enjoy it. Who's next, please?", "There you go. Next, please."]
      - b: {one: "Hiya, just this {item2}, please. I've got my own bag.", two: "Hiya, just this {item4}, please. I've got my own bag."}
      - {sound: cash_register}
      - c: ["That's gone through. Bye now.", "Lovely, all done. Take care."]
      - {sound: footsteps, duration_s: 2}
      - {speaker: {first: a, second: b}, text: ["Sorry, me again. I only got as far as the door. You've left the security tag on.", "Sorry, I'm back. Good job I looked, it's still got the security tag on it."], offset_s: 1.0}
    questions:
      - task: entity
        ask: ["Which purchase still has its security tag on?", "What will the cashier have to take a tag off?"]
        answers:
          one: {first: "The {item1}", second: "The {item2}"}
          two: {first: "The {item3}", second: "The {item4}"}

  lost_in_outpatients:
    mechanic: back_again
    room: {dimensions: [12, 8, 3], rt60: {uniform: [0.4, 0.5]}}
    bed_snr_db: 24
    life: [{sound: [keyboard_typing, cough], per_minute: 3}]
    cast: {a: patient, b: patient, c: receptionist}
    vary: {errands: [one, two], returns: [first, second]}
    cues:
      - bed: room_tone
      - a: {one: "Good morning. I have an appointment for getting my hearing aids adjusted.", two: "Good morning. I have an appointment for getting my wisdom tooth out."}
      - c: ["Second floor, then left. Yes, please?", "Third floor, on the left. Next, please?"]
      - b: {one: "Hello, I've been referred for some exercises for my stiff shoulder.", two: "Hello, I've been referred about this itchy rash on my arms."}
      - c: ["First floor, at the far end.", "Fourth floor, at the far end."]
      - {sound: footsteps, duration_s: 2}
      - {speaker: {first: a, second: b}, text: ["So sorry, it's me again. I wasn't listening properly. Which floor did you say?", "Sorry to trouble you again. Which floor was it? It's gone clean out of my head."], offset_s: 1.2}
    questions:
      - task: role
        ask: ["Whom has the patient who comes back to the desk come to see?", "Who is expecting the patient who has to ask again?"]
        answers:
          one: {first: "An audiologist", second: "A physiotherapist"}
          two: {first: "A dental surgeon", second: "A dermatologist"}

  kit_left_at_home:
    mechanic: back_again
    room: {dimensions: [9, 7, 3.2], rt60: {uniform: [0.4, 0.5]}}
    bed_snr_db: 24
    life: [{sound: [door_closing], per_minute: 2, where: far}]
    cast: {a: member, b: member, c: receptionist}
    slots: {hour: [five, six, seven, eight]}
    vary: {booked: [one, two], returns: [first, second]}
    cues:
      - bed: room_tone
      - a: {one: "Hiya, I've got a squash court booked for {hour} o'clock.", two: "Hiya, I've got the climbing wall booked for {hour} o'clock."}
      - c: ["Yep, got you. Go on through.", "Yep, you're ticked off. Straight through."]
      - b: {one: "Just a swim for me, please. Here's my membership card.", two: "Boxing class for me, please. Here's my membership card."}
      - c: ["Lovely, in you go.", "Thanks, you're all set."]
      - {sound: footsteps, duration_s: 2}
      - {speaker: {first: a, second: b}, text: ["Sorry, me again. Just looked in my bag and half my stuff's at home. Do you lend things out?", "Sorry, back again. I've only gone and brought the wrong bag. Can you hire kit here?"], offset_s: 1.2}
    questions:
      - task: counterfactual
        ask: ["Suppose the receptionist says yes. What is most likely to be handed over?", "If the centre does have equipment to spare, what would the member who came back most likely get?"]
        answers:
          one: {first: "A racket and ball", second: "A pair of goggles"}
          two: {first: "A harness and chalk", second: "Some padded gloves"}

  two_at_the_bedside:
    mechanic: cocktail_party
    room: {dimensions: [6, 5, 2.8], rt60: {uniform: [0.3, 0.4]}}
    bed_snr_db: 25
    life: [{sound: [paper], per_minute: 3}]
    cast: {a: clinician, b: clinician, c: patient}
    vary: {asks: [one, two], surgeon: [first, second]}
    cues:
      - bed: room_tone
      - a: ["Morning, sorry you've been kept waiting so long.", "Good morning, sorry about the long wait."]
      - b: ["We've just a few last checks to do.", "Just a few questions before we take you down."]
      - c: ["Which of you is doing my operation?", "Is one of you the surgeon?"]
      - {speaker: {first: a, second: b}, text: ["That's me, I'm your surgeon. My colleague's putting you to sleep.", "I'm the surgeon, and my colleague here does the anaesthetic."], offset_s: 0.6}
      - {a: {one: "Now, when did you last eat anything?", two: "Now, have you had surgery before?"}, offset_s: 1.0}
      - {b: {one: "And are you allergic to anything?", two: "And who's taking you home later?"}, offset_s: -0.3}
      - c: ["Goodness, one at a time.", "Sorry, one at a time."]
    questions:
      - task: contextual_qa
        ask: ["Which reply would answer the surgeon's question?", "What could the patient say to answer what the surgeon asked?"]
        answers:
          one: {first: "Supper, at seven last night.", second: "Only penicillin, I think."}
          two: {first: "Just my tonsils, as a child.", second: "My neighbour's fetching me."}

  replacement_bus:
    mechanic: cocktail_party
    room: outdoors
    bed_snr_db: 19
    life: []
    cast: {a: transport worker, b: transport worker, c: passenger}
    slots: {town: [Preston, Swindon, Wigan, Crewe, Doncaster, Stafford, Carlisle]}
    vary: {guesses: [one, two], driver: [first, second]}
    cues:
      - bed: street
      - a: ["Replacement bus for {town}, this one here.", "Anyone for {town}, it's this bus here."]
      - b: ["Big cases go underneath, please, folks.", "Suitcases in the side locker, please, folks."]
      - c: ["Sorry, is either of you the driver?", "Excuse me, which of you is driving?"]
      - {speaker: {first: a, second: b}, text: ["I'm driving, for my sins. My mate here's just doing tickets.", "That's me, I'm your driver. My mate's only here for the tickets."], offset_s: 0.6}
      - c: ["How long will it take?", "How long does it take?"]
      - a: {one: "Half an hour, this time of day.", two: "Hour and a half, this time of day."}
      - {b: {one: "I'd say a full hour, with the roadworks.", two: "I'd say two hours, with the roadworks."}, offset_s: -0.3}
    questions:
      - task: counterfactual
        ask: ["Suppose the bus leaves at two o'clock, and the driver's estimate is right. When does it arrive?", "If they set off at two and it takes as long as the driver says, when will they get there?"]
        answers:
          one: {first: "At half past two", second: "At three o'clock"}
          two: {first: "At half past three", second: "At four o'clock"}

  the_table_top:
    mechanic: correction
    room: {dimensions: [9, 6, 3.2], rt60: {uniform: [0.4, 0.5]}}
    bed_snr_db: 23
    life: [{sound: [hammer], per_minute: 3, where: next_room}]
    cast: {a: workshop owner, b: joiner}
    slots:
      who: {count: 4, values: [Declan, Priya, Marcus, Hannah, Victor, Nadia, Callum, Rosa, Imran, Lucy]}
      shape: [round, square]
      wood: [oak, walnut, maple, pine]
    vary: {crew: [one, two], wrong: [form, timber]}
    cues:
      - bed: room_tone
      - a: ["Who worked on this table while I was away?", "This table, now. Who was on it while I was off?"]
      - b:
          one: "Well, {who1} fetched the timber from the yard, and then {who2} marked it out and cut it."
          two: "Well, {who3} fetched the timber from the yard, and then {who4} marked it out and cut it."
      - b: ["Why, what's up? It's come out lovely.", "Why? I thought it looked smashing."]
      - a: "Does nobody read the job sheet?"
      - {a: "They ordered a {shape} {wood} top.", stress: {form: "{shape}", timber: "{wood}"}}
    questions:
      - task: entity
        ask: ["Who most likely made the mistake?", "Whose part of the job went wrong?"]
        answers:
          one: {form: "{who2}", timber: "{who1}"}
          two: {form: "{who4}", timber: "{who3}"}

  check_the_form:
    mechanic: correction
    room: {dimensions: [4, 3.5, 2.7], rt60: {uniform: [0.3, 0.4]}}
    bed_snr_db: 24
    life: [{sound: [paper], per_minute: 3}]
    cast: {a: nurse, b: patient}
    slots: {joint: [knee, ankle, shoulder, elbow, wrist]}
    vary: {visit: [scan, jab], wrong: [side, part]}
    cues:
      - bed: room_tone
      - a:
          scan: "Okay, so you're here for your X-ray. Just read over the form and sign at the bottom."
          jab: "Okay, so you're here for your injection. Just read over the form and sign at the bottom."
      - b: ["Sure, let me get my glasses. Wait, this isn't what we said.", "Sure thing. Oh, hold on, somebody's made a mistake here."]
      - a: ["Where? Show me.", "Really? Which line?"]
      - {b: "It's my left {joint} that hurts.", stress: {side: left, part: "{joint}"}}
      - a: ["Oh, gosh. Good thing you looked.", "Oh, I'm so sorry. I'll get that changed."]
    questions:
      - task: counterfactual
        ask: ["If the staff had simply followed the form, what would they most likely have done?", "Had nobody noticed the mistake, what would the staff most likely have done?"]
        answers:
          scan: {side: "X-rayed the {joint} on the right side", part: "X-rayed another joint on the left side"}
          jab: {side: "Injected the {joint} on the right side", part: "Injected another joint on the left side"}

  what_the_gardener_did:
    mechanic: correction
    room: outdoors
    bed_snr_db: 18
    life: []
    cast: {a: householder, b: partner}
    vary: {plant: [hedge, tree], wrong: [deed, which]}
    cues:
      - bed: birdsong
      - a:
          hedge: "That fellow came about the hedges while you were at work. I've paid him."
          tree: "That fellow came about the trees while you were at work. I've paid him."
      - b: ["Oh, good. Let's have a look. Oh, no. Oh, you're joking.", "Did he? Let's see, then. Oh, no. Oh, I don't believe it."]
      - a: ["What? I thought that's what you wanted.", "What? I assumed you two had agreed it."]
      - {b: "I told him to trim the front one.", stress: {deed: trim, which: front}}
    questions:
      - task: contextual_qa
        ask: ["What has the gardener most likely done?", "Why is <b> upset with the gardener?"]
        answers:
          hedge: {deed: "He has cut the front hedge right down", which: "He has trimmed the wrong hedge"}
          tree: {deed: "He has cut the front tree right down", which: "He has trimmed the wrong tree"}

  cookery_lesson:
    mechanic: correction
    room: {dimensions: [9, 7, 3], rt60: {uniform: [0.4, 0.5]}}
    bed_snr_db: 23
    life: [{sound: [dishes], per_minute: 4}]
    cast: {a: teacher, b: pupil}
    slots: {stuff: {count: 2, values: [salt, ginger, cinnamon, baking powder, nutmeg, vanilla]}}
    vary: {adding: [one, two], wrong: [count, size]}
    cues:
      - bed: room_tone
      - a: ["And how are we getting on at this table?", "Right, back table, how far have you got?"]
      - b:
          one: "Yeah, good, I've done the flour and that. I'm just doing the {stuff1}, look."
          two: "Yeah, good, I've done the flour and that. I'm just doing the {stuff2}, look."
      - {a: ["Oh, stop, stop! Don't stir it.", "Whoa, hang on, don't mix that in!"], offset_s: 1.2}
      - {a: "It says one teaspoon on your sheet.", stress: {count: one, size: teaspoon}}
      - b: ["Oh. Can I, like, scoop it back out?", "Oh, no. Do I have to start again?"]
    questions:
      - task: contextual_qa
        ask: ["What has the pupil most likely done wrong?", "What mistake has the teacher just seen?"]
        answers:
          one: {count: "Adding too many spoonfuls of {stuff1}", size: "Using too big a spoon for the {stuff1}"}
          two: {count: "Adding too many spoonfuls of {stuff2}", size: "Using too big a spoon for the {stuff2}"}

  made_it_myself:
    mechanic: hesitation
    room: {dimensions: [5, 4, 2.5], rt60: {uniform: [0.25, 0.35]}}
    bed_snr_db: 19
    life: []
    cast: {a: giver, b: friend}
    slots: {gift: {count: 2, values: [scarf, vase, cardigan, lampshade, cushion, hat, teapot]}}
    vary: {made: [one, two], reply: [ready, slow]}
    cues:
      - bed: fireplace
      - a: ["Go on, open it. It's only something small.", "Well, go on, get the paper off."]
      - b: {one: "Oh, it's a {gift1}. Did you make this yourself?", two: "Oh, it's a {gift2}. Did you make this yourself?"}
      - a: ["At my evening class. I picked the colours and everything. Do you like it?", "Took me six weeks. I wasn't sure about the orange. Do you like it?"]
      - {b: "Yeah, I do. It's really nice.", offset_s: {ready: 0.1, slow: 1.7}, delivery: {ready: fast, slow: slow}}
    questions:
      - task: counterfactual
        ask: ["If <a> offered to make another just like it, how would <b> most likely feel in private?", "Suppose <a> promised a matching one for next year. What would <b> privately think?"]
        answers:
          one: {ready: "Pleased to be getting a second {gift1}", slow: "Not at all keen on a second {gift1}"}
          two: {ready: "Pleased to be getting a second {gift2}", slow: "Not at all keen on a second {gift2}"}

  a_spare_ticket:
    mechanic: hesitation
    room: outdoors
    bed_snr_db: 18
    life: [{sound: [footsteps], per_minute: 2}]
    cast: {a: neighbour, b: neighbour}
    slots:
      plan: {count: 2, values: [the beach, the market, the pool, the lake, the garden centre]}
      show: {count: 2, values: [the cricket, the opera, the boat show, the rugby, the ballet, the races]}
    vary: {weekend: [one, two], reply: [ready, slow]}
    cues:
      - bed: street
      - a: ["Hey, you got much on this Saturday?", "Oh, while I've got you. Doing anything Saturday?"]
      - b:
          one: "Nothing booked. I was thinking I might head down to {plan1}."
          two: "Nothing booked. I was thinking I might head down to {plan2}."
      - a:
          one: "Only my brother's pulled out, so I've got a spare ticket for {show1}. Want to come?"
          two: "Only my brother's pulled out, so I've got a spare ticket for {show2}. Want to come?"
      - {b: "Yeah, okay. That sounds good.", offset_s: {ready: 0.1, slow: 1.7}, delivery: {ready: fast, slow: slow}}
    questions:
      - task: counterfactual
        ask: ["If there were no risk of hurting anyone's feelings, where would <b> most likely go on Saturday?", "Suppose <b> felt no need to be polite. Where would <b> most likely choose to go on Saturday?"]
        answers:
          one: {ready: "To {show1}", slow: "To {plan1}"}
          two: {ready: "To {show2}", slow: "To {plan2}"}

  a_quiet_reference:
    mechanic: hesitation
    room: {dimensions: [4, 3.5, 2.7], rt60: {uniform: [0.25, 0.35]}}
    bed_snr_db: 24
    life: [{sound: [keyboard_typing], per_minute: 3, where: next_room}]
    cast: {a: manager, b: colleague}
    slots:
      who: {count: 4, values: [Anjali, Rohan, Farah, Vikram, Daniel, Meera, Joseph, Kavita, Imran, Sonia]}
      post: [accounts, supervisor, sales, dispatch]
    vary: {shortlist: [one, two], reply: [ready, slow]}
    cues:
      - bed: room_tone
      - b: ["So, have you decided on the {post} post?", "Any decision yet on the {post} post?"]
      - a:
          one: "Almost. {who1} is the safe choice, but I'm leaning towards {who2}. You two were in the same team, no?"
          two: "Almost. {who3} is the safe choice, but I'm leaning towards {who4}. You two were in the same team, no?"
      - b: ["For three years, yes.", "Two years, at the next desk."]
      - a: ["Then you'd know. Any good?", "Then tell me, good worker?"]
      - {b: "Yes, good. Good to work with.", offset_s: {ready: 0.1, slow: 1.7}, delivery: {ready: fast, slow: slow}}
    questions:
      - task: counterfactual
        ask: ["Suppose <a> would drop the favourite at any hint of doubt from <b>. Who would get the job?", "If <a> let <b>'s real opinion settle the matter, who would most likely be hired?"]
        answers:
          one: {ready: "{who2}", slow: "{who1}"}
          two: {ready: "{who4}", slow: "{who3}"}

  did_you_shut_it:
    mechanic: hesitation
    room: outdoors
    bed_snr_db: 18
    life: [{sound: [sheep], per_minute: 2, where: far}]
    cast: {a: farmer, b: farmhand}
    slots: {next: {count: 2, values: [the pub, the auction, the feed store, the village, the chip shop]}}
    vary: {chore: [gate, hose], reply: [ready, slow]}
    cues:
      - bed: wind
      - a:
          gate: "That's us done, then. Hop in, and we'll get down to {next1}."
          hose: "That's us done, then. Hop in, and we'll get down to {next2}."
      - b: ["About time. My feet are killing me.", "Good. I'm about done in, me."]
      - a:
          gate: "You did chain the top gate after you? I don't want ewes all over the road."
          hose: "You did turn the hose off after you? I don't want that barn flooded again."
      - {b: "Yeah, I did. I did that.", offset_s: {ready: 0.1, slow: 1.7}, delivery: {ready: fast, slow: slow}}
    questions:
      - task: contextual_qa
        ask: ["Given that answer, what would <a> most sensibly do next?", "After that reply, what is the natural thing for <a> to do?"]
        answers:
          gate: {ready: "Set off straight for {next1}", slow: "Go back and check the gate"}
          hose: {ready: "Set off straight for {next2}", slow: "Go back and check the hose"}

  viewing_the_room:
    mechanic: hesitation
    room: {dimensions: [4, 3.4, 2.5], rt60: {uniform: [0.3, 0.4]}}
    bed_snr_db: 25
    life: []
    cast: {a: tenant, b: viewer}
    slots: {mate: people}
    vary: {reply: [ready, halting], hobby: [music, wood]}
    cues:
      - bed: room_tone
      - a: ["So this would be your room. Utilities are included, and you get the big closet.", "And this is the room. It's free from the first, and the desk can stay."]
      - b: ["Oh, nice. It's bigger than in the pictures.", "Oh, wow, it gets a lot of light."]
      - {sound: {music: guitar, wood: saw}, where: next_room, level_db: 5, duration_s: 4, clear_s: 2.5}
      - a: ["Yeah, so, that's {mate}. It's most evenings, honestly. Would that bug you?", "Oh, and that's {mate}, across the hall. It's an hour or two a day. Is that a problem?"]
      - {b: "No, that's fine. I don't mind that.", offset_s: {ready: 0.1, halting: 1.8}, delivery: {ready: fast, halting: slow}}
    questions:
      - task: contextual_qa
        ask: ["Going by how the answer is given, how does <b> most likely feel?", "What does the manner of the last reply suggest about <b>?"]
        answers:
          ready: {music: Truly at ease about the music practice, wood: Truly at ease about the woodworking}
          halting: {music: Privately doubtful about the music practice, wood: Privately doubtful about the woodworking}

  lend_us_your_tent:
    mechanic: hesitation
    room: outdoors
    bed_snr_db: 18
    life: []
    cast: {a: neighbour, b: neighbour}
    slots: {gear: {count: 2, values: [tent, kayak, trailer, camping stove, roof box, paddleboard]}}
    vary: {loan: [one, two], reply: [ready, slow]}
    cues:
      - bed: birdsong
      - b: ["You lot off somewhere? That's a fair pile of gear.", "Having a clear out, or are you going away?"]
      - a:
          one: "Camping, with the boys. Actually, I meant to ask. You've still got that new {gear1}?"
          two: "Camping, with the boys. Actually, I meant to ask. You've still got that new {gear2}?"
      - b: ["I have, yeah. Only used it the once.", "In the garage, yeah. Hardly been used."]
      - a: ["Any chance we could borrow it for the week?", "Couldn't lend it to us till Sunday, could you?"]
      - {b: "Yeah, sure. I don't see why not.", offset_s: {ready: 0.1, slow: 1.7}, delivery: {ready: fast, slow: slow}}
    questions:
      - task: contextual_qa
        ask: ["Going by how the answer is given, how does <b> most likely feel?", "What does the manner of the last reply suggest about <b>?"]
        answers:
          one: {ready: "Quite happy to lend the {gear1}", slow: "Privately reluctant to lend the {gear1}"}
          two: {ready: "Quite happy to lend the {gear2}", slow: "Privately reluctant to lend the {gear2}"}

  going_nowhere:
    mechanic: overheard_set
    room: {dimensions: [12, 3, 2.3], rt60: 0.25}
    bed_snr_db: 22
    life: [{sound: [cough, paper], per_minute: 3}]
    cast: {a: traveller, b: traveller, c: speaker}
    vary: {aboard: [rail, air], heard: [tannoy, near]}
    cues:
      - bed: room_tone
      - a: ["Twenty minutes we've not moved, and no staff anywhere. Can you see anything?", "Half an hour sat here, and the staff have all vanished. What's out your window?"]
      - b:
          rail: "Just the end of the platform, and a signal stuck on red."
          air: "Just the wing, and a bit of runway with nothing on it."
      - {c: "Well, looks like we're not going anywhere for a while. And I was hoping to be home for dinner.", via: {tannoy: loudspeaker}, offset_s: 0.8}
      - a: ["Oh, marvellous. You and me both.", "Ha. Weren't we all."]
    questions:
      - task: role
        ask: ["Who is <c>, most likely?", "Who most likely makes the remark about being home for dinner?"]
        answers:
          rail: {tannoy: One of the train's crew, near: Another passenger on the train}
          air: {tannoy: One of the plane's crew, near: Another passenger on the plane}

  due_at_seven:
    mechanic: overheard_set
    room: {dimensions: [8, 6, 2.8], rt60: {uniform: [0.3, 0.4]}}
    bed_snr_db: 19
    life: []
    cast: {a: partner, b: partner, c: old schoolmate}
    slots: {pal: [Robin, Alex, Sam, Charlie, Jamie, Chris]}
    vary: {career: [medic, writer], heard: [screen, room]}
    cues:
      - bed: cafe
      - a: ["We'll see better from this table. Nearly seven. So you and {pal} were at school together?", "Good view from this table. Seven, you said, so any minute. Which one's {pal}, again?"]
      - b:
          medic: "Sat next to me in maths. Does heart transplants now. Oh, look, look!"
          writer: "Sat next to me in maths. Writes murder mysteries now. Oh, look, look!"
      - {c: "Hello, hello! Lovely to see you. I nearly didn't make it, the traffic was awful.", via: {screen: tv}, offset_s: 1.4}
      - b: ["Well, hello, stranger! Twenty years, and exactly the same grin.", "Oh, {pal}, look at you! You haven't changed a bit."]
    questions:
      - task: contextual_qa
        ask: ["What is most likely going on?", "Which best describes what is happening?"]
        answers:
          medic: {screen: They are watching a surgeon on television, room: They are meeting a surgeon in person}
          writer: {screen: They are watching a novelist on television, room: They are meeting a novelist in person}

  cooking_along:
    mechanic: overheard_set
    room: {dimensions: [5, 4, 2.5], rt60: {uniform: [0.28, 0.36]}}
    bed_snr_db: 24
    life: [{sound: [dishes], per_minute: 3}]
    cast: {a: housemate, b: cook, c: {role: television cook, via: tv}}
    slots: {bake: {count: 2, values: [lasagne, fish pie, quiche, apple crumble, cherry pie, pizza]}}
    vary: {dish: [one, two], home: [done, pale]}
    cues:
      - bed: room_tone
      - a: ["Are you cooking along with the telly again? I'm starving.", "Something smells good. Are you copying the one on the telly?"]
      - b:
          one: "Step for step. It's my first ever {bake1}, so shift."
          two: "Step for step. It's my first ever {bake2}, so shift."
      - c: ["Now, let's open up the oven and have a little look.", "Right, then. Time to see what's happening in that oven."]
      - {speaker: {done: b, pale: c}, text: "Oh, that's beautifully golden. That can come out right now.", offset_s: 1.2}
      - {speaker: {done: c, pale: b}, text: "Still a bit pale on top. I'm going to give mine another ten minutes.", offset_s: 0.9}
    questions:
      - task: contextual_qa
        ask: ["What will <b> most likely do next?", "What is the home cook about to do?"]
        answers:
          one: {done: "Take the {bake1} out of the oven", pale: "Leave the {bake1} to cook for longer"}
          two: {done: "Take the {bake2} out of the oven", pale: "Leave the {bake2} to cook for longer"}

  stopping_train:
    mechanic: this_is_me
    room: {dimensions: [14, 2.8, 2.3], rt60: {uniform: [0.2, 0.3]}}
    bed_snr_db: 17
    life: []
    cast: {a: passenger, b: passenger}
    slots:
      stop: {count: 4, values: [Bradford, Halifax, Rochdale, Hebden Bridge, Pudsey, Littleborough]}
      kin: [daughter, brother, sister, nephew, cousin]
    vary: {going: [one, two], leaves: [first, second]}
    cues:
      - bed: train
      - a: {one: "Late again. My {kin}'s been sat outside {stop1} station waiting for me since four.", two: "Late again. My {kin}'s been sat outside {stop3} station waiting for me since four."}
      - b: {one: "You're lucky. I've a mile to walk when I get to {stop2}.", two: "You're lucky. I've a mile to walk when I get to {stop4}."}
      - a: ["In this weather?", "What, in this?"]
      - b: ["Aye, well, you get used to it.", "Aye, well, it keeps me fit."]
      - {speaker: {first: a, second: b}, text: ["Oh, hang on, this is me. Nice talking to you. Hope you're not stuck on here much longer.", "Oh, this is my stop, I nearly missed it. Safe journey, any road. Mind your feet."], offset_s: 1.6}
    questions:
      - task: entity
        ask: ["Which station is the train arriving at?", "Where is the train stopping as the recording ends?"]
        answers:
          one: {first: "{stop1}", second: "{stop2}"}
          two: {first: "{stop3}", second: "{stop4}"}

  this_ones_my_bus:
    mechanic: this_is_me
    room: outdoors
    bed_snr_db: 17
    life: []
    cast: {a: passenger, b: passenger}
    slots: {wait: [Twenty, Twenty five, Fifteen, Thirty]}
    vary: {due: [one, two], boards: [first, second]}
    cues:
      - bed: street
      - a: {one: "{wait} minutes I've been standing here. I'm supposed to be getting a filling at three.", two: "{wait} minutes I've been standing here. I'm supposed to be viewing an apartment at three."}
      - b: {one: "My route's no better. And I've got to pick my kid up from school.", two: "My route's no better. And I'm booked for a haircut clear across town."}
      - a: ["And they just raised the fare.", "And they keep raising the fare."]
      - b: ["Right? It's a joke.", "Tell me about it."]
      - {sound: engine, duration_s: 2.5, fade_s: 1}
      - {speaker: {first: a, second: b}, text: ["Oh, finally, this one's me. Good luck, I hope yours shows up soon.", "Hey, that's my bus, thank goodness. Hope yours is right behind it."], offset_s: 0.5}
    questions:
      - task: counterfactual
        ask: ["Suppose the bus that has just come breaks down on the way. Who would be kept waiting as a result?", "If the bus now arriving got stuck for an hour, whom should the speaker on board call?"]
        answers:
          one: {first: "A dentist", second: "A teacher"}
          two: {first: "A rental agent", second: "A hairdresser"}

  my_floor:
    mechanic: this_is_me
    room: {dimensions: [2.4, 2.2, 2.4], rt60: {uniform: [0.2, 0.28]}}
    bed_snr_db: 23
    life: []
    cast: {a: office worker, b: office worker}
    vary: {jobs: [one, two], leaves: [first, second]}
    cues:
      - bed: room_tone
      - b: ["Hold the lift! Thanks. You look shattered.", "Hold the lift, please! Thanks. Long night?"]
      - a: {one: "Oh, don't. I was up till two preparing a cross examination.", two: "Oh, don't. I was up till two finishing a client's tax return."}
      - b: {one: "Same here. Our client wants the staircase moved, so I'm redrawing every floor plan.", two: "Same here. I've got ninety pages to put into Spanish by this afternoon."}
      - a: ["Does anybody in this building sleep?", "Does nobody in this building go home?"]
      - b: ["Not so you'd notice.", "Apparently not."]
      - {speaker: {first: a, second: b}, text: ["Ah, this is my floor. Well, good luck getting through the day.", "Oh, here we are, this is my floor. Hope you get an early night tonight."], offset_s: 1.6}
    questions:
      - task: role
        ask: ["What does the person who gets out of the lift first most likely do?", "What is the likely job of the speaker whose floor this is?"]
        answers:
          one: {first: "Lawyer", second: "Architect"}
          two: {first: "Accountant", second: "Translator"}

  double_booked_saturday:
    mechanic: which_end
    room: outdoors
    bed_snr_db: 19
    life: []
    cast: {a: parent, b: parent}
    slots:
      who: {values: people, count: 2}
      sport: [cricket, football, hockey, rugby]
    vary: {live: [first, second], noise: [cheer, storm]}
    cues:
      - bed: birdsong
      - {a: ["Only me. I'm still at the {sport}, {who1}'s team are just about hanging on. How's the wedding?", "It's me. I'm stuck at the {sport} till {who1}'s finished playing. How's the wedding going?"], via: {second: phone}}
      - {b: ["Gorgeous. It's all out on the lawn. {who2} keeps asking where you are.", "Oh, lovely. They've done it all in the garden. {who2} was asking after you."], via: {first: phone}}
      - {a: ["Say I'll be there for the dancing.", "I'll make the evening do, I promise."], via: {second: phone}}
      - {sound: {cheer: crowd_cheer, storm: thunder}, clear_s: 2}
      - {speaker: {first: a, second: b}, text: "Ooh, did you hear that? I'd better go, I'll ring you after.", offset_s: 0.9}
    questions:
      - task: contextual_qa
        ask: ["Why is the call most likely cut short?", "What most likely makes one of them ring off?"]
        answers:
          first: {cheer: Something exciting has happened in the match, storm: The weather is threatening the match}
          second: {cheer: The guests are celebrating the newlyweds, storm: The weather is threatening the wedding}

  ringing_from_abroad:
    mechanic: which_end
    room: outdoors
    bed_snr_db: 17
    life: []
    cast: {a: cousin, b: cousin}
    slots:
      home: [Mumbai, Chennai, Goa, Kochi]
      away: [Sydney, Perth, Auckland, Barcelona, Lisbon, Cape Town]
    vary: {live: [first, second], place: [shore, stalls]}
    cues:
      - bed: {shore: waves, stalls: market}
      - {a: ["Finally you pick up! One month in {away} and you've forgotten all of us.", "So you're alive! Three weeks in {away} and not even one photo."], via: {second: phone}}
      - {b: ["Sorry, sorry, work's been mad. I've only just got out for a walk. How's {home}?", "I know, it's the new job. This is my first day out. How's {home}?"], via: {first: phone}}
      - {a: ["Sticky as ever. I've come out too, the power's gone at home.", "Too hot. I couldn't sit in the flat any longer."], via: {second: phone}}
      - {b: ["You know, I actually miss that.", "Don't, you'll make me homesick."], via: {first: phone}}
    questions:
      - task: entity
        ask: ["Where was this recording most likely made?", "Where is the microphone that made this recording, most likely?"]
        answers:
          first: {shore: "On the seafront in {home}", stalls: "At a market in {home}"}
          second: {shore: "On the seafront in {away}", stalls: "At a market in {away}"}

  who_fetches_the_kids:
    mechanic: which_end
    room: outdoors
    bed_snr_db: 17
    life: []
    cast: {a: partner, b: partner}
    slots: {kid: people}
    vary: {live: [first, second], place: [yard, stalls]}
    cues:
      - bed: {yard: farm, stalls: market}
      - {a: ["Love, can you fetch {kid} from school? I've found six hygiene breaches here, and they all want writing up.", "Any chance you can get {kid} today? This lot have failed half my checks, I'll have to serve a notice."], via: {second: phone}}
      - {b: ["You're joking. I've half the wagon to unload here, then two more drops.", "Not a hope. I'm still unloading here, and nobody's signed for owt yet."], via: {first: phone}}
      - {a: ["I'll try your sister, then.", "Right. I'll ask next door."], via: {second: phone}}
      - {b: ["Aye, do. Text us what she says.", "Ta. I'll do tomorrow, promise."], via: {first: phone}}
    questions:
      - task: role
        ask: ["Who is the person at the place where this was recorded?", "Which best describes the speaker who is there with the microphone, rather than down the line?"]
        answers:
          first: {yard: An inspector visiting a farm, stalls: An inspector visiting a market}
          second: {yard: A driver delivering to a farm, stalls: A driver delivering to a market}

  missing_order_number:
    mechanic: which_end
    room: {dimensions: [4.5, 3.6, 2.6], rt60: {uniform: [0.25, 0.35]}}
    bed_snr_db: 25
    life: []
    cast: {a: customer, b: shop assistant}
    slots: {item: [sofa, mattress, wardrobe, dishwasher, bookcase, dining table]}
    vary: {live: [first, second], search: [screen, sheets]}
    cues:
      - bed: room_tone
      - {a: ["Yeah, hi, I ordered a {item} from you guys in March, and it still hasn't come.", "Hi, I'm calling about a {item} I bought back in June. It never showed up."], via: {second: phone}}
      - {b: ["Oh, I'm sorry. Do you have the order number?", "I do apologize. Did we give you an order number?"], via: {first: phone}}
      - {a: ["Somewhere, yeah. Let me look.", "You did. Hold on, I'll dig it out."], via: {second: phone}}
      - {b: ["Sure. I'll look on my end too.", "Okay, and I'll check what we have here."], via: {first: phone}}
      - {sound: {screen: keyboard_typing, sheets: paper}, duration_s: 3, clear_s: 2.5}
      - {a: ["It starts with a seven, I think.", "I know I saw it last week."], via: {second: phone}}
    questions:
      - task: role
        ask: ["Who is most likely in the room where this was recorded?", "Who is heard searching at the place where the recording was made?"]
        answers:
          first: {screen: A customer searching through old emails, sheets: A customer going through old receipts}
          second: {screen: A clerk searching the store's database, sheets: A clerk going through the store's paper files}

  just_off_nights:
    mechanic: which_end
    room: {dimensions: [4, 3.5, 2.5], rt60: {uniform: [0.22, 0.3]}}
    bed_snr_db: 25
    life: []
    cast: {a: sibling, b: sibling}
    slots: {subject: [chemistry, history, law, economics, French, statistics]}
    vary: {live: [first, second], noise: [drill, bark]}
    cues:
      - bed: room_tone
      - {a: ["Ah, sorry, were you asleep? I'm only ringing to put off the {subject} revision.", "I didn't wake you, did I? I just needed five minutes off the {subject} revision."], via: {second: phone}}
      - {b: ["Nearly. I'm just into bed, the ward was mental all night. When's the exam?", "Not quite. Twelve hours on the ward, I'm only after lying down. When's the exam?"], via: {first: phone}}
      - {a: ["Tomorrow. Go on, I'll get back to it.", "Tomorrow, God help me. I'll let you go."], via: {second: phone}}
      - {sound: {drill: jackhammer, bark: dog}, duration_s: 3.5, clear_s: 2}
      - {speaker: {first: a, second: b}, text: "Ah, you're joking me. Not again. That's right under my window.", offset_s: 0.9}
    questions:
      - task: counterfactual
        ask: ["If that noise kept up all morning, what would most likely happen?", "Suppose the noise outside went on until lunchtime. What would probably be the result?"]
        answers:
          first: {drill: Roadworks would spoil a student's studying, bark: A dog would spoil a student's studying}
          second: {drill: Roadworks would keep a night worker awake, bark: A dog would keep a night worker awake}

  getting_to_the_trade_fair:
    mechanic: who_gave_in
    room: {dimensions: [7, 5, 2.7], rt60: {uniform: [0.3, 0.4]}}
    bed_snr_db: 24
    life: [{sound: [keyboard_typing], per_minute: 4}]
    cast: {a: colleague, b: colleague}
    slots: {event: [trade fair, conference, sales meeting, product launch, training day]}
    vary: {travel: [land, sea], yields: [first, second]}
    cues:
      - bed: room_tone
      - a: {land: "I'm just booking us on the train for the {event}.", sea: "I'm just booking us on a flight for the {event}."}
      - b: {land: "With all those boxes? Can't we just drive up?", sea: "With all those boxes? Can't we get the ferry?"}
      - a: ["That's half the day gone, though.", "That takes forever, though."]
      - b: ["I know, it's just my back. I ended up carrying them last year.", "I know, I know. I just hate lugging them about."]
      - {speaker: {first: a, second: b}, text: ["Oh, look, we'll do it your way. I just want it sorted before lunch.", "All right, fine, we'll go your way. It's not worth falling out over."], offset_s: 1.4}
    questions:
      - task: counterfactual
        ask: ["Suppose they travel as agreed, and are badly delayed. Which is the likeliest cause?", "If the journey they settle on were held up, what would most likely be to blame?"]
        answers:
          land: {first: "A jam on the motorway", second: "A fault on the railway"}
          sea: {first: "Rough seas outside the port", second: "An air traffic control strike"}

  captain_for_saturday:
    mechanic: who_gave_in
    room: outdoors
    bed_snr_db: 19
    life: []
    cast: {a: coach, b: coach}
    slots:
      kid: {count: 4, values: [Callum, Harvey, Jordan, Lewis, Mitchell, Noah, Oscar, Patrick, Ryan, Toby, Xavier, Ali]}
    vary: {picks: [one, two], yields: [first, second]}
    cues:
      - bed: birdsong
      - a: {one: "Team sheet's nearly done, mate. I've put {kid1} down as captain.", two: "Team sheet's nearly done, mate. I've put {kid3} down as captain."}
      - b: {one: "Ahead of {kid2}? That kid hasn't missed training all season.", two: "Ahead of {kid4}? That kid hasn't missed training all season."}
      - a: ["Doesn't say boo on the field, though.", "Bit quiet out there, though."]
      - b: ["A bit shy, yeah. So was I at that age.", "Yeah, maybe. Could be good for the kid."]
      - {speaker: {first: a, second: b}, text: ["Ah, go on, we'll go with your pick. But I'm choosing next week.", "Yeah, all right, you can have this one. Next week it's my call."], offset_s: 1.4}
    questions:
      - task: entity
        ask: ["Who will captain the team in the coming match?", "Who ends up as captain for this week's game?"]
        answers:
          one: {first: "{kid2}", second: "{kid1}"}
          two: {first: "{kid4}", second: "{kid3}"}

  leftover_stock:
    mechanic: who_gave_in
    room: {dimensions: [5, 3.5, 2.6], rt60: {uniform: [0.22, 0.32]}}
    bed_snr_db: 24
    life: [{sound: [paper], per_minute: 3}]
    cast: {a: shop owner, b: shop owner}
    slots: {goods: [scarves, sweaters, mittens, slippers, snow boots, wool hats, blankets]}
    vary: {plans: [one, two], yields: [first, second]}
    cues:
      - bed: room_tone
      - a: {one: "Three whole cartons of {goods} left. I'm marking them half off.", two: "Three whole cartons of {goods} left. I'm giving them to the shelter."}
      - b: {one: "Whoa, wait. The supplier would take those back, you know.", two: "Whoa, wait. They'll sell fine next winter, just hang on to them."}
      - a: {one: "Sure, and charge us for the freight.", two: "And trip over them the whole summer?"}
      - b: ["I know, I just hate taking a loss on them.", "I know, but we paid good money for those."]
      - {speaker: {first: a, second: b}, text: ["Okay, you know what, you win. We open in five minutes and I need to count the register.", "Okay, whatever, we'll do it your way. I don't want to fight right before we open."], offset_s: 1.4}
    questions:
      - task: contextual_qa
        ask: ["What is going to happen to the leftover stock?", "What will the two of them do with the unsold goods?"]
        answers:
          one: {first: "Return it to the supplier", second: "Sell it off at a discount"}
          two: {first: "Store it until next season", second: "Donate it to a charity"}

  whose_van:
    mechanic: who_offers
    room: {dimensions: [9, 6, 3.2], rt60: {uniform: [0.4, 0.5]}}
    bed_snr_db: 24
    life: [{sound: [paper, keyboard_typing], per_minute: 3}]
    cast: {a: visitor, b: visitor, c: receptionist}
    slots: {spot: [across the fire exit, in the ambulance bay, across the main gate, on the wheelchair ramp]}
    vary: {trades: [one, two], owns_up: [first, second]}
    cues:
      - bed: room_tone
      - a: {one: "Morning. I've come to do the flowers for tonight's awards dinner.", two: "Morning. I've come to do the buffet for tonight's retirement party."}
      - b: {one: "And I'm here about the broken window, when you've a second. Got the new pane.", two: "And I'm here about the snapped key, when you've a second. Got the new lock."}
      - c: ["One moment, both of you. Security say there's a van {spot}.", "Before I sign anyone in, somebody's left a van {spot}."]
      - {speaker: {first: a, second: b}, text: ["Ah, that'll be mine, sorry. I couldn't see anywhere else. I'll go and shift it.", "Oh, that's me, sorry. I thought I'd only be a minute. I'll move it now."], offset_s: 1.1}
    questions:
      - task: role
        ask: ["Who has parked in the wrong place?", "Whose van has to be moved?"]
        answers:
          one: {first: "The florist", second: "The glazier"}
          two: {first: "The caterer", second: "The locksmith"}

  taking_the_kit_home:
    mechanic: who_offers
    room: outdoors
    bed_snr_db: 19
    life: []
    cast: {a: parent, b: parent, c: coach}
    slots:
      car: {count: 4, values: [pickup, minivan, camper, Jeep, station wagon, hatchback]}
      gear: [nets, helmets, cones, bats, jerseys]
    vary: {drives: [one, two], offers: [first, second]}
    cues:
      - bed: birdsong
      - a: {one: "That parking lot's a swamp. I nearly got my {car1} stuck.", two: "That parking lot's a swamp. I nearly got my {car3} stuck."}
      - b: {one: "I know, and I only washed my {car2} this morning.", two: "I know, and I only washed my {car4} this morning."}
      - c: ["Hey, guys, the shed's locked. Could somebody keep the {gear} till next practice?", "Sorry, folks, I came by bike. Can anybody take the {gear} home this week?"]
      - {speaker: {first: a, second: b}, text: ["Sure, I can take them. Just throw them in the back, it's not locked.", "Yeah, I've got room. Go ahead and stick them in the back, it's open."], offset_s: 1.1}
      - c: ["You're a lifesaver.", "Awesome, thank you."]
    questions:
      - task: entity
        ask: ["Which vehicle should the {gear} be put in?", "Where should the {gear} be loaded?"]
        answers:
          one: {first: "The {car1}", second: "The {car2}"}
          two: {first: "The {car3}", second: "The {car4}"}

  staying_on_the_ward:
    mechanic: who_offers
    room: {dimensions: [6, 4, 2.7], rt60: {uniform: [0.3, 0.42]}}
    bed_snr_db: 24
    life: [{sound: [keyboard_typing, footsteps], per_minute: 3}]
    cast: {a: nurse, b: nurse, c: ward manager}
    slots: {name: [Precious, Tariq, Joanne, Kevin, Anita, Marek, Grace, Dominic]}
    vary: {plans: [one, two], offers: [first, second]}
    cues:
      - bed: room_tone
      - a: {one: "Ten more minutes. I've got a driving lesson straight after this, God help me.", two: "Ten more minutes. I've got a table booked for tapas straight after this."}
      - b: {one: "I'm taking the cat for its jabs. If I can catch it.", two: "I'm doing the pub quiz with my lot. If I stay awake."}
      - c: ["Sorry, you two, {name}'s rung in sick. Could either of you stay till ten?", "I hate to ask, but {name}'s off sick. Can one of you stay till ten?"]
      - {speaker: {first: a, second: b}, text: ["Oh, go on, I'll stay, I need the overtime. Just let me ring and cancel.", "I'll do it, I can always go next week. Just let me make a quick call."], offset_s: 1.3}
    questions:
      - task: contextual_qa
        ask: ["What is the one who agrees to stay about to do?", "What will the volunteer most likely do next?"]
        answers:
          one: {first: "Phone a driving instructor", second: "Phone the vet's surgery"}
          two: {first: "Phone a Spanish restaurant", second: "Phone a quiz teammate"}

  both_with_dirty_hands:
    mechanic: who_offers
    room: {dimensions: [5, 3.8, 2.5], rt60: {uniform: [0.28, 0.38]}}
    bed_snr_db: 24
    life: []
    cast: {a: housemate, b: housemate}
    vary: {goes: [first, second], ring: [door, call]}
    cues:
      - bed: room_tone
      - a: ["Can you push my sleeve up? This dough's like glue, it's all over my fingers.", "Do us a favour and roll my sleeve up. I'm stuck to this dough."]
      - b: ["Not with these hands. I've been fighting that bike chain for an hour.", "You don't want me touching you. I've just had the chain off my bike."]
      - a: ["Oh, look at the state of you.", "Oh, yuck. No, keep well back."]
      - {sound: {door: doorbell, call: phone_ring}, clear_s: 2}
      - {speaker: {first: a, second: b}, text: "Oh, perfect timing. No, you stay where you are, I'll get it.", offset_s: 1.0}
    questions:
      - task: counterfactual
        ask: ["If the one who offers did not stop to wash first, what would most likely be found later?", "Suppose the one who goes to answer forgets to wipe their hands. What will need cleaning off?"]
        answers:
          first: {door: Sticky flour on the door handle, call: Sticky flour on the telephone}
          second: {door: Black grease on the door handle, call: Black grease on the telephone}

  playing_in_the_front_room:
    mechanic: who_offers
    room: {dimensions: [4.5, 3.8, 2.5], rt60: {uniform: [0.28, 0.36]}}
    bed_snr_db: 25
    life: []
    cast: {a: parent, b: parent}
    slots: {kid: {values: people, count: 2}}
    vary: {whose: [first, second], noise: [smash, chest]}
    cues:
      - bed: room_tone
      - a: ["Thanks for having us round. My {kid1} has been stuck indoors the whole holiday.", "I needed this cuppa. My {kid1} had me up at five again."]
      - b: ["Oh, any time. It gives our {kid2} someone to play with.", "Oh, our {kid2} is a handful too. At least they're playing nicely in there."]
      - a: ["Ten whole minutes of peace.", "Long may it last."]
      - {sound: {smash: glass_break, chest: cough}, where: next_room, level_db: 6, clear_s: 2}
      - {speaker: {first: a, second: b}, text: "Oh no, that'll be my one. You stay there, I'll go and check.", offset_s: 1.0}
    questions:
      - task: entity
        ask: ["Who is the last speaker going to check on, and why?", "Whom does the parent who gets up have in mind, and why?"]
        answers:
          first: {smash: "{kid1}, who may have got cut", chest: "{kid1}, who may have a cold"}
          second: {smash: "{kid2}, who may have got cut", chest: "{kid2}, who may have a cold"}

  nobody_at_the_farmhouse:
    mechanic: who_offers
    room: outdoors
    bed_snr_db: 19
    life: []
    cast: {a: vet, b: buyer}
    slots: {owner: people}
    vary: {whose: [first, second], beast: [stable, byre]}
    cues:
      - bed: birdsong
      - a: ["No answer at the house. {owner} rang my surgery at six, and now there's nobody about.", "You after {owner} too? I've been called out to do some stitches, and there's nobody home."]
      - b: ["Great. And I've towed a trailer two hours, with the cash in my pocket.", "Oh, beauty. I saw the ad, agreed a price, and drove two hours with a trailer."]
      - a: ["Can't have gone far, the ute's here.", "Probably just down the paddock."]
      - {sound: {stable: horse, byre: cow}, clear_s: 2}
      - {speaker: {first: a, second: b}, text: "Ah, that'll be the one I've come about. I might go and have a look.", offset_s: 1.0}
    questions:
      - task: role
        ask: ["Who is it that goes off to have a look?", "Which best describes the person who speaks last?"]
        answers:
          first: {stable: A vet who has come to treat a horse, byre: A vet who has come to treat a cow}
          second: {stable: A buyer who has come to collect a horse, byre: A buyer who has come to collect a cow}

  meeting_on_the_stairs:
    mechanic: who_offers
    room: {dimensions: [5, 2.5, 3.2], rt60: {uniform: [0.4, 0.5]}}
    bed_snr_db: 25
    life: []
    cast: {a: neighbour, b: neighbour}
    vary: {whose: [first, second], noise: [pet, music]}
    cues:
      - bed: room_tone
      - a: ["Oh, hiya, is this parcel yours? They keep leaving things with us down in the basement.", "Hello, I think this letter's yours. It came to us in the basement flat again."]
      - b: ["Oh, cheers. They never bother climbing up to us on the top floor.", "Oh, thanks. Nobody ever fancies the stairs up to the top floor."]
      - a: ["Can't say I blame them.", "No, well, it's a fair climb."]
      - {sound: {pet: dog, music: guitar}, where: next_room, level_db: 5, duration_s: 4, clear_s: 2.5}
      - {speaker: {first: a, second: b}, text: "Oh, sorry, that's coming from ours. I'll go and put a stop to it.", offset_s: 1.0}
    questions:
      - task: entity
        ask: ["Who or what is most likely making the noise?", "What is the most likely source of the noise that one of them apologises for?"]
        answers:
          first: {pet: A pet in the basement flat, music: A musician in the basement flat}
          second: {pet: A pet in the top flat, music: A musician in the top flat}

  till_payday:
    mechanic: who_waives_it
    room: {dimensions: [5, 4, 2.6], rt60: {uniform: [0.3, 0.4]}}
    bed_snr_db: 24
    life: [{sound: [dishes], per_minute: 2}]
    cast: {a: colleague, b: colleague, c: colleague}
    slots:
      sum: {count: 4, values: [ten, twelve, eighteen, twenty five, thirty]}
      thing: [taxi, concert ticket, curry, football ticket]
      name: [Maureen, Deepak, Yvonne, Colin, Farida, Gareth, Bernie]
    vary: {owed: [one, two], waives: [first, second]}
    cues:
      - bed: room_tone
      - a: {one: "Before you clock off, I never got that {sum1} pounds for the {thing}.", two: "Before you clock off, I never got that {sum3} pounds for the {thing}."}
      - b: {one: "Ooh, and I put {sum2} in for you, for {name}'s leaving present.", two: "Ooh, and I put {sum4} in for you, for {name}'s leaving present."}
      - c: ["Oh, no. I can't cover both, not this week.", "Oh, help. I haven't got enough for both of you."]
      - {speaker: {first: a, second: b}, text: ["Look, leave mine till payday, honestly. I'm not short at the moment.", "Don't panic, mine can wait till payday. I know where you work."], offset_s: 1.0}
      - c: ["You're a star. I'll transfer the other now.", "Thank you. I'll send the other one now, then."]
    questions:
      - task: entity
        ask: ["How much is about to be paid back?", "How much money will be sent straight away?"]
        answers:
          one: {first: "{sum2} pounds", second: "{sum1} pounds"}
          two: {first: "{sum4} pounds", second: "{sum3} pounds"}

  assistant_distress_call:
    mechanic: broadcast
    room: {dimensions: [5, 4, 2.5], rt60: {uniform: [0.25, 0.35]}}
    bed_snr_db: 25
    life: []
    cast: {a: viewer, b: {role: actor, via: tv}, c: {role: actor, via: tv}}
    slots:
      star: {values: [Tau Ceti, Wolf Three Five Nine, Barnard's Star, Epsilon Indi]}
      deep: {values: [the Tonga Trench, the Java Trench, the Cayman Trough, the Molloy Deep]}
    vary: {show: [space, sea], source: [live, aired]}
    cues:
      - bed: room_tone
      - a: ["Oh, good, I've only missed the titles. Feet up at last.", "Oh, it's a new episode. The ironing can wait, then."]
      - b: ["Report, Lieutenant. Where is that distress call coming from?", "Talk to me, Lieutenant. Have you traced that signal yet?"]
      - c: {space: "It's from {star}, Captain. We can leave orbit within the hour.", sea: "It's from {deep}, Captain. We can dive within the hour."}
      - {speaker: {live: a, aired: b}, text: "I've heard that name somewhere before. Computer, tell me about that place.", offset_s: 1.2}
    questions:
      - task: role
        ask: ["Who asks the computer for information?", "Who is it that gives the command at the end?"]
        answers:
          space: {live: Someone watching a space drama, aired: The captain in a space drama}
          sea: {live: Someone watching a submarine drama, aired: The captain in a submarine drama}

  assistant_back_by_six:
    mechanic: broadcast
    room: {dimensions: [4.5, 4, 2.5], rt60: {uniform: [0.25, 0.35]}}
    bed_snr_db: 24
    life: []
    cast: {a: pet owner, actor: {role: actor, via: tv}}
    slots:
      kid: {values: [Danny, Tyler, Chloe, Kieran, Megan, Jade, Ryan]}
      hour: {values: [four, five, six]}
    vary: {pet: [barks, mews], source: [live, aired]}
    cues:
      - bed: room_tone
      - {sound: {barks: dog, mews: cat}, level_db: 2, clear_s: 2.5}
      - a: ["You've had your breakfast, so don't start. Computer, put the telly on.", "Give over, you, you've been fed. Computer, let's have the telly on."]
      - {actor: ["You're grounded, {kid}, and that's final. I don't care who started it.", "Suspended, {kid}. At your age. Well, you can stay in and think about it."], offset_s: 1.2}
      - a: ["Look at the hair on this cushion.", "Oh, you've got fur all over me."]
      - {speaker: {live: a, aired: actor}, text: "Right, I'm heading out now. Behave yourself, and I'll be back by {hour}.", offset_s: 1.5}
    questions:
      - task: counterfactual
        ask: ["Suppose the home assistant is meant to text a pet sitter when the owner goes out. What should it do now?", "If this assistant had orders to tell a neighbour whenever the pet is being left alone, what should it do now?"]
        answers:
          barks: {live: Send word that the dog will be on its own, aired: "Send nothing, as the dog still has company"}
          mews: {live: Send word that the cat will be on its own, aired: "Send nothing, as the cat still has company"}

  assistant_commercial_break:
    mechanic: broadcast
    room: {dimensions: [6, 4.5, 2.6], rt60: {uniform: [0.25, 0.35]}}
    bed_snr_db: 24
    life: []
    cast: {a: viewer, actor: {role: actor in an advert, via: tv}}
    slots: {item: {count: 2, values: [coffee, cereal, milk, peanut butter, toothpaste, orange juice, bread]}}
    vary: {product: [one, two], source: [live, aired]}
    cues:
      - bed: room_tone
      - a: ["Oh, come on, commercials again? Right at the good part.", "Seriously, another commercial break? We just had one."]
      - actor:
          one: "Monday morning. Three kids, two jobs, and wouldn't you know it, no {item1}."
          two: "Monday morning. Three kids, two jobs, and wouldn't you know it, no {item2}."
      - {speaker: {live: a, aired: actor}, text: "Oh, I keep forgetting to buy that. Computer, add it to my shopping list.", offset_s: 1.0}
      - actor: ["Life's busy. Fresh Basket delivers in an hour. Your first order ships free.", "Fresh Basket. Whatever you run out of, we'll run it over. Try us today."]
    questions:
      - task: contextual_qa
        ask: ["What should the assistant in the viewer's home do?", "How should the viewer's own assistant deal with the command?"]
        answers:
          one: {live: "Act on the request for {item1}", aired: "Ignore the request for {item1}"}
          two: {live: "Act on the request for {item2}", aired: "Ignore the request for {item2}"}

  assistant_same_time_next_week:
    mechanic: broadcast
    room: {dimensions: [6, 5, 2.8], rt60: {uniform: [0.3, 0.4]}}
    bed_snr_db: 24
    life: []
    cast: {a: learner, b: instructor}
    slots: {day: {values: [Monday, Tuesday, Wednesday, Thursday, Saturday]}, weeks: {values: [Four, Five, Six, Eight]}}
    vary: {subject: [one, two], source: [live, aired]}
    cues:
      - bed: room_tone
      - {b: ["And that's all we have time for today. Well done, everybody.", "And we'll leave it there for today. Well done, all of you."], via: {aired: tv}}
      - a: {one: "{weeks} weeks on this mat, and I still can't touch my toes.", two: "{weeks} weeks at this easel, and my trees still look like broccoli."}
      - {b: "Do keep practising, and I'll see you at the same time next {day}.", via: {aired: tv}}
      - a: ["Assistant, remind me about that on {day} morning.", "Assistant, set a reminder for that, next {day}."]
    questions:
      - task: role
        ask: ["Whose session is the reminder for?", "Who is it that the reminder will help <a> not to miss?"]
        answers:
          one: {live: A yoga teacher with a class in person, aired: The host of a yoga programme}
          two: {live: An art teacher with a class in person, aired: The host of a painting programme}

  assistant_upstairs_ones:
    mechanic: correction
    room: {dimensions: [6, 5, 2.7], rt60: {uniform: [0.3, 0.4]}}
    bed_snr_db: 24
    life: []
    cast: {a: householder, b: partner}
    vary: {fitting: [shade, glass], focus: [action, floor]}
    cues:
      - bed: room_tone
      - b:
          shade: "It's going to be a scorcher. Those bedrooms will be like an oven."
          glass: "Next door's lighting a bonfire. Those bedrooms will stink of smoke."
      - a:
          shade: "Good point. Computer, close the upstairs blinds."
          glass: "Good point. Computer, close the upstairs windows."
      - {b: ["Oh, for crying out loud. Look what it's doing.", "Oh, that's helpful. Does this thing ever listen?"], offset_s: 1.8}
      - {a: "No, I said close the upstairs ones, Computer.", stress: {action: close, floor: upstairs}}
      - b: ["Quicker to do it by hand, honestly.", "And we paid extra for this."]
    questions:
      - task: contextual_qa
        ask: ["Going by how the correction is said, what did the assistant do?", "What mistake has the assistant most likely made?"]
        answers:
          shade: {action: It opened the upstairs blinds, floor: It closed the downstairs blinds}
          glass: {action: It opened the upstairs windows, floor: It closed the downstairs windows}

  assistant_paying_back:
    mechanic: correction
    room: {dimensions: [4.5, 3.5, 2.5], rt60: {uniform: [0.28, 0.36]}}
    bed_snr_db: 24
    life: [{sound: [dishes], per_minute: 2}]
    cast: {a: roommate, b: roommate}
    slots:
      pal: {count: 2, values: [Wesley, Jasmine, Diego, Courtney, Malik, Heather, Trevor, Yasmin]}
      treat: {values: [the pizza, the cab, the movie, the tacos, the parking]}
      sum: {values: [fifteen, sixteen, thirteen, fourteen]}
    vary: {owed: [one, two], focus: [action, amount]}
    cues:
      - bed: room_tone
      - b: {one: "Hey, did you ever pay {pal1} back for {treat}?", two: "Hey, did you ever pay {pal2} back for {treat}?"}
      - a: {one: "Shoot, no. Assistant, send {pal1} {sum} dollars.", two: "Shoot, no. Assistant, send {pal2} {sum} dollars."}
      - {b: ["Whoa, don't hit confirm. Look at your screen.", "Wait, wait, read that before you tap it."], offset_s: 1.3}
      - {a: "No, Assistant, I want to send {sum} dollars.", stress: {action: send, amount: "{sum}"}, offset_s: 0.8}
      - b: ["That would have been awkward.", "See, this is why I just type it."]
    questions:
      - task: counterfactual
        ask: ["If <a> had confirmed without looking, what would most likely have happened?", "Suppose the assistant's first attempt had gone through. What would most likely have happened?"]
        answers:
          one: {action: "{pal1} would have been asked for money", amount: "{pal1} would have got the wrong amount"}
          two: {action: "{pal2} would have been asked for money", amount: "{pal2} would have got the wrong amount"}

  assistant_off_to_bed:
    mechanic: correction
    room: {dimensions: [5, 4, 2.5], rt60: {uniform: [0.3, 0.4]}}
    bed_snr_db: 24
    life: []
    cast: {a: partner, b: partner}
    slots:
      late: {values: [Conor, Maya, Daniel, Sophie, Liam, Emily]}
      spot: {count: 2, values: [porch, hall, landing, garage]}
      machine: {count: 2, values: [slow cooker, bread maker, dishwasher]}
    vary: {running: [one, two], focus: [area, thing]}
    cues:
      - bed: room_tone
      - b: {one: "I've left the {spot1} light on for {late}. And don't touch the {machine1}, it's only started.", two: "I've left the {spot2} light on for {late}. And don't touch the {machine2}, it's only started."}
      - a: ["Grand. Bed, so. Computer, kitchen lights off.", "Grand, I'm wrecked. Computer, kitchen lights off."]
      - {b: ["Ah, would you look what it's after doing.", "Ah, for goodness' sake. It's at it again."], offset_s: 1.3}
      - {a: "Computer, I only wanted the kitchen lights off.", stress: {area: kitchen, thing: lights}}
    questions:
      - task: entity
        ask: ["Going by how the correction is said, what should the assistant switch back on?", "What has the assistant most likely switched off by mistake?"]
        answers:
          one: {area: "The {spot1} light", thing: "The {machine1}"}
          two: {area: "The {spot2} light", thing: "The {machine2}"}

  assistant_one_too_many:
    mechanic: correction
    room: {dimensions: [4.5, 4, 2.5], rt60: {uniform: [0.25, 0.35]}}
    bed_snr_db: 24
    life: [{sound: [dishes], per_minute: 2}]
    cast: {a: learner, b: housemate}
    slots:
      skill: {values: [driving, swimming, tennis, singing, guitar]}
      day: {count: 2, values: [Monday, Tuesday, Wednesday, Saturday]}
      date: {count: 2, values: [haircut, eye test, job interview, blood test]}
    vary: {week: [one, two], focus: [weekday, kind]}
    cues:
      - bed: room_tone
      - b: {one: "You'll never fit {skill} in on Friday, not with your {date1} as well.", two: "You'll never fit {skill} in on Friday, not with your {date2} as well."}
      - a: {one: "True, and I've still got my {day1} lesson. Computer, cancel the Friday lesson.", two: "True, and I've still got my {day2} lesson. Computer, cancel the Friday lesson."}
      - {b: ["Hang on, look. It's wiped two things off your calendar.", "Is it meant to do that? Two things just vanished."], offset_s: 1.2}
      - {a: "Computer, I only wanted the Friday lesson cancelled.", stress: {weekday: Friday, kind: lesson}}
    questions:
      - task: counterfactual
        ask: ["Going by how the correction is said, what might <a> have missed if nobody had noticed the mistake?", "Suppose the mistake is never put right. Going by how the correction is said, what is <a> in danger of missing?"]
        answers:
          one: {weekday: "The lesson on {day1}", kind: "The {date1} on Friday"}
          two: {weekday: "The lesson on {day2}", kind: "The {date2} on Friday"}

  assistant_say_that_again:
    mechanic: side_talk
    room: {dimensions: [6, 4, 2.6], rt60: {uniform: [0.3, 0.38]}}
    bed_snr_db: 24
    life: [{sound: [dishes], per_minute: 2}]
    cast: {a: cook, b: flatmate on the phone, c: {role: voice assistant, via: loudspeaker}}
    slots:
      dish: {values: [banana bread, lemon cake, shortbread, gingerbread]}
      detail: {count: 2, values: [claim number, booking reference, email address, postal address, tracking number]}
    vary: {needs: [one, two], says: [cook, caller]}
    cues:
      - bed: room_tone
      - b: ["Hello? Yes, still here, I've been on hold for ages. It's not a great line.", "Hello, yes, we got cut off before. Thanks for ringing me back."]
      - a: {one: "Computer, how much flour goes in this {dish}?", two: "Computer, what temperature do I bake this {dish} at?"}
      - b: {one: "Yes, I've got a pen. What's the {detail1}?", two: "Yes, I've got a pen. What's the {detail2}?"}
      - c: {one: "Two hundred and twenty five grams, sifted.", two: "A hundred and seventy degrees, without the fan."}
      - {speaker: {cook: a, caller: b}, text: "Sorry, I missed half of that. Could you say it again, slowly?", offset_s: 1.3}
    questions:
      - task: entity
        ask: ["What does the last speaker want to hear again?", "What is the last speaker asking to have repeated?"]
        answers:
          one: {cook: The amount of flour, caller: "The {detail1}"}
          two: {cook: The oven temperature, caller: "The {detail2}"}

  assistant_money_tonight:
    mechanic: side_talk
    room: {dimensions: [7, 4.5, 2.6], rt60: {uniform: [0.3, 0.38]}}
    bed_snr_db: 24
    life: []
    cast: {a: partner, b: partner on the phone}
    slots: {helper: {values: [Tessa, Amara, Bethany, Keisha, Noor, Paloma, Gemma]}}
    vary: {jobs: [one, two], says: [dictating, phoning]}
    cues:
      - bed: room_tone
      - {sound: phone_ring, duration_s: 2}
      - b: ["That's mine. I'll take it over here, you carry on.", "Oh, that's me. I'll go by the window, don't mind me."]
      - b:
          one: "Hello? Oh, hi. No, not a drip since you changed that pipe."
          two: "Hello? Oh, hi. No, not a squeak since you did the brakes."
        offset_s: 1.0
      - a:
          one: "Assistant, message {helper}. The kids loved having you last night, and they slept right through."
          two: "Assistant, message {helper}. The lawn looks wonderful, and you've done a lovely job on the roses."
      - {speaker: {dictating: a, phoning: b}, text: "Anyway, thanks again, and I'll send you the money tonight.", offset_s: 1.1}
    questions:
      - task: role
        ask: ["Who is being promised the money?", "Whom is the last remark meant for?"]
        answers:
          one: {dictating: A babysitter, phoning: A plumber}
          two: {dictating: A gardener, phoning: A mechanic}

  assistant_accepting:
    mechanic: side_talk
    room: {dimensions: [5, 4, 2.5], rt60: {uniform: [0.25, 0.35]}}
    bed_snr_db: 25
    life: []
    cast: {a: partner, b: partner}
    slots:
      host: {values: [Maya, Oliver, Priya, Daniel, Nadia, Marcus, Rachel, Jacob]}
      party: {count: 2, values: [barbecue, housewarming, birthday lunch, quiz night, anniversary dinner]}
    vary: {invite: [one, two], aside: [leaving, drinks]}
    cues:
      - bed: room_tone
      - b: {one: "Did you ever answer {host} about the {party1}? It's been a week.", two: "Did you ever answer {host} about the {party2}? It's been a week."}
      - a: ["Doing it now. Computer, message {host}. Thanks so much, we'd love to come.", "Oops, no. Computer, message {host}. Sorry for the wait, count us both in."]
      - {a: "We might have to slip away a bit early.", delivery: {leaving: whisper}, offset_s: 0.7}
      - {a: "We could bring a bottle or two, if you like.", delivery: {drinks: whisper}, offset_s: 0.7}
      - {a: "See you then. Send message.", offset_s: 0.8}
      - b: ["Yes, that's fine by me.", "Yeah, good thinking."]
    questions:
      - task: contextual_qa
        ask: ["What should the message that the assistant sends say?", "What is meant to go into the dictated message?"]
        answers:
          one: {leaving: "Yes to the {party1}, with an offer to bring drinks", drinks: "Yes to the {party1}, with a warning of leaving early"}
          two: {leaving: "Yes to the {party2}, with an offer to bring drinks", drinks: "Yes to the {party2}, with a warning of leaving early"}

  assistant_other_call:
    mechanic: side_talk
    room: {dimensions: [5, 4, 2.6], rt60: {uniform: [0.25, 0.35]}}
    bed_snr_db: 24
    life: [{sound: [keyboard_typing], per_minute: 2}]
    cast: {a: flatmate, b: flatmate on a work call, c: {role: voice assistant, via: loudspeaker}}
    slots:
      colleague: {values: [Anil, Deepa, Rohan, Meera, Sanjay, Anita]}
      visit: {values: [a haircut, an eye test, a dental checkup, a massage]}
    vary: {offer: [one, two], says: [booker, caller]}
    cues:
      - bed: room_tone
      - b: ["Yes, {colleague}, the line is better now. Just check your calendar and tell me a time for the review.", "Hello, {colleague}? Yes, I can hear you now. See when you're free for the review, I'll hold."]
      - a: ["Computer, find me {visit} for this Saturday, somewhere nearby.", "Computer, I need {visit} this Saturday, at the usual place."]
      - c: {one: "There's an opening at eight. Shall I book it?", two: "There's an opening at ten. Shall I book it?"}
      - {speaker: {booker: a, caller: b}, text: "No, that's a little early for me. Can we do one hour later?", offset_s: 1.2}
    questions:
      - task: contextual_qa
        ask: ["What should the assistant do next?", "What is the assistant's best next step with the booking?"]
        answers:
          one: {booker: Look for an opening at nine, caller: Wait for an answer about eight}
          two: {booker: Look for an opening at eleven, caller: Wait for an answer about ten}

  assistant_both_full_of_cold:
    mechanic: whose_command
    room: {dimensions: [4.5, 4, 2.5], rt60: {uniform: [0.25, 0.35]}}
    bed_snr_db: 24
    life: [{sound: [cough], per_minute: 3}]
    cast: {a: housemate, b: housemate}
    vary: {lessons: [one, two], says: [first, second]}
    cues:
      - bed: room_tone
      - a:
          one: "I can't see straight with this cold. And I'm meant to be learning to reverse park tomorrow."
          two: "I ache all over with this cold. And I'm meant to be working on my backhand tomorrow."
      - b:
          one: "Well, thanks for passing it on. Imagine me doing backstroke with these sinuses."
          two: "Well, thanks for passing it on. Imagine me hitting top notes with this throat."
      - a: ["We might be grand by the morning.", "An early night might sort us out."]
      - b: ["We said that yesterday.", "I wouldn't bet on it."]
      - {speaker: {first: a, second: b}, text: "No, it's no good, I'm not going. Computer, cancel my lesson and say I'm sick.", offset_s: 1.5}
    questions:
      - task: role
        ask: ["Who should get the assistant's message?", "Whom should the assistant tell about the cancellation?"]
        answers:
          one: {first: A driving instructor, second: A swimming teacher}
          two: {first: A tennis coach, second: A singing teacher}

  assistant_exchange_rate:
    mechanic: whose_command
    room: {dimensions: [7, 5, 2.7], rt60: {uniform: [0.3, 0.4]}}
    bed_snr_db: 24
    life: [{sound: [keyboard_typing, paper], per_minute: 3}]
    cast: {a: colleague, b: colleague}
    slots:
      euro: {values: [Lisbon, Madrid, Rome, Paris]}
      india: {values: [Mumbai, Delhi, Chennai]}
      japan: {values: [Tokyo, Osaka, Kyoto]}
      states: {values: [Chicago, Boston, New York]}
      kin: {values: [cousin, niece, nephew]}
    vary: {trips: [one, two], says: [first, second]}
    cues:
      - bed: room_tone
      - a:
          one: "Could you cover my calls next week? They're sending me to {euro}."
          two: "Could you cover my calls next week? They're sending me to {japan}."
      - b:
          one: "Can't, sorry. It's my {kin}'s wedding, I fly to {india} on Saturday."
          two: "Can't, sorry. It's my {kin}'s wedding, I fly to {states} on Saturday."
      - a: ["Oh, of course. Are you packed? I've not started.", "Oh, I forgot. All organised? I'm nowhere near."]
      - b: ["No, I leave everything to the last minute.", "Not remotely. We're as bad as each other."]
      - {speaker: {first: a, second: b}, text: "I haven't even got any cash yet. Assistant, what's the exchange rate for my trip?", offset_s: 1.4}
    questions:
      - task: entity
        ask: ["Which currency should the assistant look up?", "Which currency does the last speaker need a rate for?"]
        answers:
          one: {first: The euro, second: The rupee}
          two: {first: The yen, second: The dollar}

  assistant_last_tin:
    mechanic: whose_command
    room: {dimensions: [4.5, 3.5, 2.5], rt60: {uniform: [0.3, 0.4]}}
    bed_snr_db: 24
    life: [{sound: [dishes, keys], per_minute: 3}]
    cast: {a: partner, b: partner}
    slots:
      early: {values: [one, two, three]}
      late: {values: [seven, eight, nine]}
    vary: {pet: [barks, mews], says: [first, second]}
    cues:
      - bed: room_tone
      - a: ["I'll cook tonight if you like, my shift's over at {early}.", "Leave the washing up, I'll do it. I'm finished at {early} today."]
      - b: ["You're a star. I won't get out till {late}, we've got the stocktake.", "Oh, ta. They've got me on till {late} again, would you believe."]
      - {sound: {barks: dog, mews: cat}, level_db: 2, clear_s: 2.5}
      - {speaker: {first: a, second: b}, text: "Yes, I know, sweetheart, that was your last tin.", offset_s: 0.5}
      - {speaker: {first: a, second: b}, text: "Assistant, remind me to buy some more when I finish work.", offset_s: 0.4}
    questions:
      - task: contextual_qa
        ask: ["Which reminder should the assistant set?", "What reminder is wanted, and for when?"]
        answers:
          barks: {first: "Dog food, at {early}", second: "Dog food, at {late}"}
          mews: {first: "Cat food, at {early}", second: "Cat food, at {late}"}

  assistant_for_my_sister:
    mechanic: whose_command
    room: outdoors
    bed_snr_db: 15
    life: []
    cast: {a: walker, b: walker}
    slots: {sister: {count: 2, values: [Niamh, Hannah, Priya, Lucy, Rachel, Monica, Alice, Nadia]}}
    vary: {place: [shore, woods], says: [first, second]}
    cues:
      - bed: {shore: waves, woods: birdsong}
      - a: ["My sister would love this. Poor {sister1}, three weeks on that ward now.", "I wish my sister could've come. {sister1}'s still in plaster, the poor thing."]
      - b: ["Ah, that's rough. Mine's hardly left the flat since the twins. You remember {sister2}.", "Ah, that's hard. Mine never gets out either. {sister2}'s on nights all month."]
      - a: "It'd do anyone good, though. Just listen to it."
      - {speaker: {first: a, second: b}, text: "Hang on, I've an idea. Assistant, record ten seconds of this and send it to my sister.", offset_s: 1.8}
    questions:
      - task: entity
        ask: ["What should the assistant send, and to whom?", "Who is going to be sent a recording, and of what?"]
        answers:
          shore: {first: "The sea, to {sister1}", second: "The sea, to {sister2}"}
          woods: {first: "Birdsong, to {sister1}", second: "Birdsong, to {sister2}"}

  assistant_back_road:
    mechanic: whose_command
    room: {dimensions: [2.8, 1.9, 1.8], rt60: 0.16}
    bed_snr_db: 22
    life: []
    cast: {a: teacher, b: dentist}
    vary: {holdup: [flock, works], says: [first, second]}
    cues:
      - bed: room_tone
      - a: ["Thanks for the lift. I've thirty kids sitting a maths test at nine.", "Good of you to drive. I can't leave my class on their own again."]
      - b: ["No bother. I've two fillings first thing myself. This back road's usually quick.", "No bother. I've a root canal to do at nine. We'll be fine on the back road."]
      - {sound: {flock: sheep, works: jackhammer}}
      - {speaker: {first: a, second: b}, text: "Oh, you're joking, they're right across the road.", offset_s: 0.6}
      - {speaker: {first: a, second: b}, text: "Assistant, message my work and say I'm going to be late.", offset_s: 0.5}
    questions:
      - task: counterfactual
        ask: ["Suppose the message also gave the reason for the delay. Who would be told what?", "If the last speaker added an excuse to the message, where would it go and what would it blame?"]
        answers:
          flock: {first: "A school, about livestock", second: "A dental surgery, about livestock"}
          works: {first: "A school, about roadworks", second: "A dental surgery, about roadworks"}

  assistant_next_session:
    mechanic: whose_command
    room: {dimensions: [4.5, 4, 2.7], rt60: {uniform: [0.3, 0.4]}}
    bed_snr_db: 24
    life: [{sound: [paper], per_minute: 2}]
    cast: {a: professional, b: client}
    slots:
      day: {values: [Monday, Tuesday, Wednesday, Thursday, Friday]}
      hour: {values: [two, three, four, five, ten, eleven]}
    vary: {trade: [one, two], says: [first, second]}
    cues:
      - bed: room_tone
      - a: {one: "Much better. Scales every day, please, and go easy on that pedal.", two: "Much better. Stretches every day, please, and keep icing that knee."}
      - b: ["I'll try. I can't do next week, though, I'm away.", "I will, promise. Only I'm away all next week."]
      - a: ["The {day} after, then? Say {hour} o'clock?", "Shall we say the following {day}, at {hour}?"]
      - b: "Yes, that should be fine."
      - {speaker: {first: a, second: b}, text: "One second, or I'll only forget. Assistant, put that in my calendar.", offset_s: 1.3}
    questions:
      - task: role
        ask: ["Whose calendar should the assistant add the appointment to?", "Who is it that wants the appointment in their calendar?"]
        answers:
          one: {first: "A piano teacher", second: "A piano pupil"}
          two: {first: "A physiotherapist", second: "A physio's patient"}

  assistant_call_my_brother:
    mechanic: whose_command
    room: {dimensions: [4.5, 3.5, 2.5], rt60: {uniform: [0.3, 0.4]}}
    bed_snr_db: 24
    life: [{sound: [paper], per_minute: 3}]
    cast: {a: new flatmate, b: new flatmate}
    vary: {jobs: [one, two], says: [first, second]}
    cues:
      - bed: room_tone
      - a: {one: "Help yourself to those rolls. My brother always bakes more than he can sell.", two: "Hope you don't mind all the tulips. They're leftovers from my brother's shop."}
      - b: {one: "Lucky you. My brother just nags me about flossing, like I'm one of his patients.", two: "Lucky you. All I ever get from my brother is whatever cold his pupils have."}
      - a: ["Oh, you've got one too? Are you close?", "I didn't know you had one. Do you talk much?"]
      - b: "On and off. You know how it is."
      - {speaker: {first: a, second: b}, text: "Actually, that reminds me, I never rang mine back. Sorry, two minutes. Computer, call my brother.", offset_s: 1.4}
    questions:
      - task: role
        ask: ["What does the person whom the assistant should call do for a living?", "Who is about to get a call from them?"]
        answers:
          one: {first: A baker, second: A dentist}
          two: {first: A florist, second: A teacher}
