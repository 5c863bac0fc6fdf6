description: Doctors' and vets' surgeries, a pharmacy, wards at night and appointments by telephone.
include: [shared/words.yaml, shared/people.yaml]
room: {dimensions: [{uniform: [5, 7]}, {uniform: [4, 5.5]}, {uniform: [2.6, 3]}], rt60: {uniform: [0.3, 0.45]}}
bed_snr_db: {uniform: [23, 25]}
timing: {max_duration_s: 30}
beds: [bed: room_tone]

scenarios:
  first_jab:
    mechanic: who_is_who
    cast: {lead: adult, other: adult}
    life: [{sound: [keyboard_typing, door_closing], per_minute: 3, where: next_room}]
    slots: {gap: {values: [three weeks, four weeks, a month]}}
    vary: {part: [giving, bringing], patient: [infant, puppy]}
    cues:
      - lead:
          giving: ["Eight weeks old already! Hold her snug for me. Wee scratch, and, there.", "Okay, keep her real still on your lap. Needle's going in now."]
          bringing: ["She's only eight weeks. I've got her, go on. I can't look, sorry.", "Okay, I've got her on my lap. Just do it, I hate needles."]
      - {sound: {infant: baby_cry, puppy: dog}, level_db: -2, clear_s: 1.8}
      - other:
          giving: ["Oh, darling, I know, I know. Is that it done?", "Oh, sweetie, I'm sorry. Will she be sore tonight?"]
          bringing: ["There, all done. She's more cross than hurt.", "That's it, brave girl. She may be sleepy tonight."]
      - lead:
          giving: ["She'll have forgotten by the car park. I'll do her second dose in {gap}.", "She might be a little sleepy, that's all. Bring her back to me in {gap}."]
          bringing: ["Oh, I feel awful. And I've to bring her back in {gap} for another?", "Good, she had me up at four. So do we come back in {gap}, or what?"]
    questions:
      - task: role
        ask: ["Who is <lead> most likely to be?", "Which best describes <lead>?"]
        answers:
          giving: {infant: A children's nurse, puppy: A veterinary surgeon}
          bringing: {infant: A new parent, puppy: A pet owner}

  taken_ill:
    mechanic: other_place
    cast: {nurse: {role: nurse, via: phone}, caller: caller}
    room: outdoors
    bed_snr_db: 9
    life: []
    slots: {wait: {values: [ten seconds, half a minute, twenty seconds]}}
    vary: {part: [trader, visitor], place: [shore, stalls]}
    cues:
      - bed: {shore: waves, stalls: market}
      - nurse: ["Thanks, I've got your details. Now tell me what happened.", "Okay, you're through to the nurse. Who's unwell?"]
      - caller:
          trader:
            - "One of my customers. I was just giving him his change, and down he went. It's this heat."
            - "This fella, he was in my queue, I'm serving him, and he just keels over by my counter."
          visitor:
            - "My brother. We only came for a day out, we've been wandering about, and down he went."
            - "My friend, we're here on holiday, we're just strolling along, and he sort of keels over."
      - nurse: ["Is he awake and talking now?", "Has he come round? Is he breathing normally?"]
      - caller: ["Yeah, yeah, he was only out {wait}.", "He is, yeah. It was {wait}, tops."]
      - nurse: ["Good. Keep him lying down, feet up.", "All right. Get him some shade, and raise his legs."]
    questions:
      - task: role
        ask: ["Who is <caller> most likely to be?", "Which best describes <caller>?"]
        answers:
          trader: {shore: A beach kiosk vendor, stalls: A market stallholder}
          visitor: {shore: A tourist at the seaside, stalls: A tourist browsing a market}

  strike_week:
    mechanic: behind_the_talk
    cast: {staff: health worker, friend: {role: friend, via: phone}, radio: {role: announcer, via: radio}}
    life: [{sound: [dishes, pouring], per_minute: 3}]
    slots: {trip: [Lisbon, Tenerife, Krakow, Majorca, Prague]}
    vary:
      unions:
        one: {settled: nurses, out: junior doctors}
        two: {settled: midwives, out: paramedics}
      purse: [flush, short]
    cues:
      - radio:
          - "{unions.settled} have voted to accept a five per cent pay deal, leaving {unions.out} the only health staff still on strike."
          - "Talks to end the strike by {unions.out} have broken down, a week after {unions.settled} settled their own pay dispute."
        level_db: -5
      - {friend: ["You still there? So, {trip}. The flights go up at midnight, are you in or not?", "Found it. {trip}, four nights, two hundred each. Shall I book, or what?"], id: asks}
      - {radio: ["The minister is due to speak this afternoon.", "Our health editor has more at six."], during: asks, level_db: -11}
      - staff:
          flush:
            - "Oh, go on, book it. Our rise has finally gone through, and it's backdated to April."
            - "Do you know what, yes. We got our deal, so I've six months' back pay coming."
          short:
            - "Oh, I can't, love. That's nine days' pay I've lost on that picket, and no end to it."
            - "Do you know what, I'd better not. I don't get paid while we're out, and it's dragging on."
      - friend: ["Fair enough. God knows you deserve a holiday.", "Right you are. I'll let the others know."]
    questions:
      - task: role
        ask: ["What is the most likely job of <staff>?", "What does <staff> most likely do for a living?"]
        answers:
          one: {flush: A nurse, short: A junior doctor}
          two: {flush: A midwife, short: A paramedic}

  the_stuck_tap:
    mechanic: stops
    cast: {nurse: nurse, estates: {role: caretaker, via: phone}}
    life: [{sound: [door_closing], per_minute: 2, where: next_room}]
    vary: {stake: [clinic, home], flow: [stops, goes_on]}
    cues:
      - {sound: running_tap, until: {stops: outcome, goes_on: end}, level_db: -8}
      - nurse:
          clinic:
            - "The tap's snapped on our spare sink. I've patients due, and if it won't stop I'll have to take them upstairs."
            - "The spare sink's tap just spins. My clinic's at two, and it's shut this off or lug everything upstairs."
          home:
            - "The tap's snapped on our spare sink. I was about to lock up and go home, and I can't leave it running."
            - "The spare sink's tap just spins. I've my coat on to go home, but I can't lock up with it like this."
      - estates:
          - "Try the valve underneath, your main basin will still work. Failing that, I'm an hour away."
          - "There's a lever under it, it won't affect your main basin. If not, I can be there in an hour."
      - nurse: ["Hang on, it's stiff. There, that's as far as it goes.", "Wait, I see it. Come on, you. Right, that's all the way round."]
      - pause: 0.3
      - {pause: 3.5, id: outcome}
    questions:
      - task: contextual_qa
        ask: ["What will <nurse> most likely do next?", "What is <nurse> most likely about to do?"]
        answers:
          clinic: {stops: See the patients in this room, goes_on: Move the patients to another floor}
          home: {stops: Lock the door and head home, goes_on: Stay late and wait for the repair}

  doing_as_im_told:
    mechanic: excuse
    cast: {physio: {role: physiotherapist, via: phone}, patient: patient}
    room: outdoors
    bed_snr_db: 9
    life: []
    slots: {joint: {values: [knee, ankle, hip]}, day: [Tuesday, Thursday, Friday]}
    vary: {advice: [rest, walk], place: [home, out]}
    cues:
      - bed: {home: fireplace, out: street}
      - physio: ["It's the physio. Could we shift you to {day}? I'm double booked.", "Hi, physio here. I've had to move you to {day}, is that okay?"]
      - patient: ["Aye, {day} is no bother.", "Oh, that suits me better, actually."]
      - physio:
          rest: ["Lovely. And you're staying in and resting that {joint}?", "Thanks. Still keeping off the {joint}, I hope?"]
          walk: ["Lovely. And you're getting out walking on that {joint}?", "Thanks. Still walking the {joint} every day, I hope?"]
      - patient:
          rest: ["Oh, religiously. I'm on the sofa now, leg on a cushion, bored stiff.", "Course I am. You've caught me in my armchair. I've not been out all week."]
          walk: ["Oh, religiously. I'm on the high street now, second lap, puffed out.", "Course I am. You've caught me out on the main road. That's a mile already."]
    questions:
      - task: contextual_qa
        ask: ["What is <patient> most likely doing?", "Which best describes what <patient> is up to?"]
        answers:
          rest: {home: "Taking it easy, just as instructed", out: Hiding a trip out against advice}
          walk: {home: Covering up for skipping the exercise, out: Honestly keeping up the exercise}

  the_side_room:
    mechanic: what_is_meant
    cast: {senior: nurse, junior: healthcare assistant}
    life: [{sound: [paper, keyboard_typing], per_minute: 4}]
    slots: {patient: [Mr Okafor, Mr Pillai, Mr Gallagher, Mr Novak, Mr Thomas, Mr Haddad]}
    vary: {orders: [stay, move], noise: [lavatory, summons]}
    cues:
      - senior:
          stay:
            - "Last one, {patient}, side room. Two falls this week, so he's not to set foot out of bed without one of us."
            - "Then {patient} in the side room. Still very giddy, poor man. I've told him, no getting up on his own."
          move:
            - "Last one, {patient}, side room. Home Friday, and he won't budge from that bed. He can walk, so don't wait on him."
            - "Then {patient} in the side room. Had me in six times for nothing. Physio wants him up and doing for himself."
      - junior: ["Right, I'll keep an eye on him.", "Okay, that's on my sheet."]
      - time_may_pass: true
        senior: ["Have we any more blank charts? This drawer's empty.", "Did pharmacy ever send that order up?"]
      - {sound: {lavatory: toilet_flush, summons: bell}, where: next_room, level_db: 5, clear_s: 2.2}
      - junior: ["I'll look in a sec. That's {patient}, isn't it? I'll just put my head in.", "I'll check. Oh, that's the side room. Let me pop in on {patient} first."]
    questions:
      - task: contextual_qa
        ask: ["What is <junior> most likely to say to the patient?", "Which remark to the patient would best fit now?"]
        answers:
          stay: {lavatory: "You went by yourself? You could have had a fall.", summons: "Good, you stayed in bed and called, like we asked."}
          move: {lavatory: "You went by yourself? That's more like it.", summons: "Calling us again? Let's see you try it yourself."}

  farm_round:
    mechanic: expectation
    cast: {desk: {role: receptionist, via: phone}, vet: vet}
    room: outdoors
    bed_snr_db: 20
    life: [{sound: [crow], per_minute: 2, where: far}]
    slots: {who: {values: people, count: 4}, thing: [a sock, a golf ball, a bath plug]}
    vary:
      diary:
        one: {mare: "{who1}", ewes: "{who2}"}
        two: {mare: "{who3}", ewes: "{who4}"}
      yard: [stable, fold]
    cues:
      - bed: birdsong
      - {sound: {stable: horse, fold: sheep}, clear_s: 2}
      - desk:
          - "It's the surgery. Are you nearly back? You only had {diary.mare}'s mare and {diary.ewes}'s ewes."
          - "Only me. How long will you be? I've just got {diary.ewes}'s lambs and {diary.mare}'s pony down for you."
      - vet:
          - "One down, and I've barely got my gloves on here. Stand still, you. Why, what's up?"
          - "Done one. I'm another half hour here, easy. Steady, lass, steady. Is it urgent?"
      - desk: ["There's a spaniel coming in that's swallowed {thing}.", "We've a labrador here that's eaten {thing}."]
      - vet: ["Course there is. Get an X-ray, I'll be quick.", "Oh, marvellous. Have the nurse start on an X-ray."]
    questions:
      - task: entity
        ask: ["At whose place is <vet> most likely working now?", "Which client is <vet> most likely visiting at the moment?"]
        answers:
          one: {stable: "{who1}", fold: "{who2}"}
          two: {stable: "{who3}", fold: "{who4}"}

  i_made_a_recording:
    mechanic: next_step
    cast: {customer: customer, pharmacist: pharmacist}
    life: [{sound: [cash_register, footsteps], per_minute: 3, level_db: -17}]
    slots: {who: {values: [my husband, my brother, my father, my partner]}}
    vary: {verdict: [counter, hospital], trouble: [chest, nose]}
    cues:
      - customer:
          - "It's for {who}, he says I'm exaggerating. So I recorded him. You tell me if this is normal."
          - "Now, {who} won't come in himself, so I've got him on my phone. Wait. Just listen to this."
      - {sound: {chest: cough, nose: snoring}, clear_s: 3, duration_s: 3}
      - pharmacist: ["Oh my. How long has he sounded like that?", "Goodness. And since when is this?"]
      - customer:
          counter: ["Only since Sunday, with this cold. He's fine in himself.", "Three days, since he caught a chill. I'm the one suffering."]
          hospital: ["Six months, and getting worse. We've tried everything on your shelf.", "Nearly a year. It frightens me, he sort of fights for breath after."]
      - pharmacist:
          counter: ["No need for the doctor, then. Try these, they're about four pounds.", "It should clear by itself. I've something here that'll help meanwhile."]
          hospital: ["That long? No, put your purse away. He needs his doctor to refer him.", "Then I won't sell you anything. Play that to his doctor, this week."]
    questions:
      - task: entity
        ask: ["What is he most likely to end up getting?", "What is he most likely to be offered?"]
        answers:
          counter: {chest: A pack of throat lozenges, nose: A box of nasal strips}
          hospital: {chest: An X-ray of the chest, nose: A test for sleep apnoea}

  the_exercise_class:
    mechanic: change_of_plan
    cast: {partner: partner, nurse: {role: cardiac nurse, via: phone}, patient: patient}
    room: outdoors
    bed_snr_db: 10
    life: []
    vary: {snag: [indoor, outdoor], weather: [wet, dry]}
    cues:
      - bed: {wet: rain, dry: birdsong}
      - partner: ["Budge up, here's your tea. This came for you last night.", "There you are. You left your phone inside, you've a message from yesterday."]
      - nurse:
          - "Hello, it's the heart nurse. Tomorrow's class is two o'clock at the bandstand, church hall if it's wet."
          - "Hi, cardiac rehab here. Two o'clock tomorrow, usual thing, bandstand, or the church hall if it's raining."
      - nurse:
          indoor: ["Oh, no, sorry, the hall's being painted. It's the library instead. Bring water!", "Wait, I tell a lie, we've lost the hall, so the library's our backup. Bye now!"]
          outdoor: ["Oh, no, sorry, the bandstand's being painted. It's the rose garden instead. Bring water!", "Wait, I tell a lie, the bandstand's shut, so make that the rose garden. Bye now!"]
      - patient: ["I was hoping they'd cancel. My legs still ache from last week.", "Oh, is that today? I suppose I have to."]
      - partner: ["You're going. It's to stay like this all day, too.", "You're not getting out of it. I'll run you there."]
    questions:
      - task: entity
        ask: ["Where will <patient> most likely go for the class?", "Where is today's class most likely to be held?"]
        answers:
          indoor: {wet: The library, dry: The bandstand}
          outdoor: {wet: The church hall, dry: The rose garden}

  can_you_talk:
    mechanic: gone_ahead
    cast: {doctor: {role: doctor, via: phone}, patient: patient}
    room: outdoors
    bed_snr_db: 9
    life: []
    slots: {trouble: {values: [rash, verruca, constipation, athlete's foot]}}
    vary: {slip: [speaker, fumble], place: [shore, tearoom]}
    cues:
      - bed: {shore: waves, tearoom: cafe}
      - doctor:
          - "Hello, it's the doctor, sorry I'm running late. Is now a good time?"
          - "Hi, doctor here, returning your call. Can you talk?"
      - patient:
          speaker:
            - "Yes, one sec. Oh my days, I nearly put you on speaker, and there's people all round me."
            - "Sure, hang on. Jeez, I almost hit speakerphone, and there's folks sitting right by me."
          fumble:
            - "Yes, one sec, let me sit up. Whoa! Oh my days, I nearly dropped you. Got you by the corner."
            - "Sure, hang on, my hands are full. Whoa! Jeez, sorry, the phone almost got away from me."
      - doctor: ["No rush. Now, how's that {trouble} of yours?", "That's all right. So, it's about the {trouble}, yes?"]
      - patient: ["Yeah, so, it's a bit better, but it's not gone.", "Right. Honestly, it's much the same as last week."]
    questions:
      - task: counterfactual
        ask: ["Had <patient> really done what nearly happened, what would most likely have followed?", "Suppose <patient> had not avoided that slip. What would probably have happened?"]
        answers:
          speaker: {shore: Sunbathers would have heard something private, tearoom: Diners would have heard something private}
          fumble: {shore: A phone would have landed in the sand, tearoom: A phone would have landed among the cups}

  evening_round:
    mechanic: missed_it
    cast: {vet: vet, nurse: veterinary nurse}
    life: [{sound: [door_closing, footsteps], per_minute: 3, where: next_room}]
    slots: {pet: {values: [Mabel, Pepper, Dolly, Clover, Ginger, Biscuit, Nutmeg, Winnie]}}
    vary: {packed: [supper, bedding], animal: [puss, bantam]}
    cues:
      - vet: ["{pet} is stopping the night, I want another look at that leg.", "I'm keeping {pet} in till morning. Have we got what she needs?"]
      - nurse:
          supper: ["Her owner's left a bag of her food, thank goodness. We're clean out till the delivery.", "She came with her own supper, luckily. Saves me running to the shop, we've none in."]
          bedding: ["Her owner's left a bag of her bedding, thank goodness. We're clean out till the delivery.", "She came with her own bedding, luckily. Saves me running to the shop, we've none in."]
      - time_may_pass: true
        nurse: ["Now then, {pet}, my lovely. How's the patient?", "Hello, {pet}, trouble. You've woken up, have you?"]
      - {sound: {puss: cat, bantam: hen}, clear_s: 1.8, max_s: 3}
      - nurse: ["I know, it's a disgrace. Let's get you settled.", "Is that right? Mind that bandage, now."]
    questions:
      - task: counterfactual
        ask: ["Had the owner brought nothing, what would <nurse> most likely have had to buy?", "If the patient had come with no supplies, what would <nurse> probably have gone out for?"]
        answers:
          supper: {puss: A pouch of fish in jelly, bantam: A bag of mixed corn}
          bedding: {puss: A soft fleece blanket, bantam: A bag of chopped straw}
