# yaml-language-server: $schema=recipe.schema.json
description: Doctors' and vets' surgeries, a pharmacy, wards at night and appointments by telephone.
include: [words]
room: {dimensions: [{uniform: [5, 7]}, {uniform: [4, 5.5]}, {uniform: [2.6, 3]}], rt60: {uniform: [0.3, 0.45]}}
bed_snr_db: {uniform: [23, 25]}
timing: {max_duration_s: 30}
beds: [bed: room_tone]
life:
  - {sound: [paper, keyboard_typing, door_closing, door_creak], per_minute: 11}

scenarios:
  first_jab:
    mechanic: who_is_who
    cast: {lead: adult, other: adult}
    life: [{sound: [keyboard_typing, door_closing, phone_ring, door_creak], per_minute: 10, where: next_room}]
    slots: {gap: {values: [three weeks, four weeks, a month]}}
    vary: {part: [giving, bringing], patient: [infant, puppy]}
    cues:
      - lead:
          giving:
            - "Hold her nice and still for me. One tiny scratch, and it's over."
            - "Keep her steady on your lap, please. There, the needle's out."
          bringing:
            - "I've got her nice and still. Go ahead, I can't bear to watch."
            - "I'll keep her steady on my lap. Is the needle out yet?"
      - {sound: {infant: baby_cry, puppy: dog}, level_db: -2, clear_s: 1.8}
      - other:
          giving: ["Oh, poor little thing. Is it going to hurt her?", "Oh, sweetheart, I know. Will she be sore tonight?"]
          bringing: ["All done. She's more cross than hurt.", "There, that's it. She may be a bit sore tonight."]
      - lead:
          giving:
            - "She'll be fine by bedtime. Bring her back to me in {gap} for the second dose."
            - "Only a little. Take her home for a sleep, and I'll do the next one in {gap}."
          bringing:
            - "She'll be in my arms till bedtime. Do I bring her back in {gap} for the second dose?"
            - "I'll take her home for a sleep. Shall I book the next one for {gap} from now?"
    questions:
      - task: role
        ask: ["Who is <lead> most likely to be?", "Which best describes <lead>?"]
        answers:
          giving: {infant: A practice nurse, puppy: A veterinary surgeon}
          bringing: {infant: A new parent, puppy: A pet owner}

  the_next_bed:
    mechanic: did_it_work
    cast: {patient: patient, nurse: nurse}
    life: [{sound: [paper, door_creak, keyboard_typing, keys], per_minute: 10, where: next_room}]
    vary: {wish: [sleep, read], neighbour: [stops, goes_on]}
    cues:
      - {sound: snoring, until: {stops: outcome, goes_on: end}, level_db: -8}
      - patient:
          sleep:
            - "Nurse, I'm desperate for some sleep. Either he stops, or I'm taking my pillow to the day room."
            - "Nurse, I only want to drop off. Can you quieten him, or must I bed down in the day room?"
          read:
            - "Nurse, I'm wide awake and trying to read. Either he stops, or I'm taking my book to the day room."
            - "Nurse, I only want to finish my thriller. Can you quieten him, or must I read in the day room?"
      - nurse: ["Let me ease him onto his side. Over we go.", "I'll try another pillow under his head. Up we come."]
      - pause: 0.6
      - {pause: 2.5, id: outcome}
      - patient: ["Well, that settles it. Thank you, nurse.", "Right, that's decided, then. Goodnight, nurse."]
      - pause: 1
    questions:
      - task: contextual_qa
        ask: ["What will <patient> most likely do next?", "What is <patient> about to do?"]
        answers:
          sleep: {stops: Turn over in bed and go to sleep, goes_on: Go and lie down in another room}
          read: {stops: Stay in bed for another chapter, goes_on: Carry a book off down the corridor}

  doing_as_im_told:
    mechanic: excuse
    cast: {physio: {role: physiotherapist, via: phone}, patient: patient}
    room: outdoors
    bed_snr_db: 9
    life: []
    slots: {joint: {values: [knee, ankle, hip]}}
    vary: {advice: [rest, walk], place: [home, out]}
    cues:
      - bed: {home: fireplace, out: street}
      - physio:
          rest:
            - "It's the physio, about your {joint}. Are you staying indoors and resting it, as we agreed?"
            - "Physiotherapy here, checking on that {joint}. I hope you've been keeping off it completely."
          walk:
            - "It's the physio, about your {joint}. Are you getting out and walking on it, as we agreed?"
            - "Physiotherapy here, checking on that {joint}. I hope you've been going for your daily walk."
      - patient:
          rest:
            - "Of course. I'm on the sofa this very minute, with my leg on a cushion."
            - "I'm in my armchair as we speak. I haven't left the house since Sunday."
          walk:
            - "Of course. I'm on the high street this very minute, going at a good pace."
            - "I'm striding along the main road as we speak. I've done a mile already."
      - physio: ["Well, we'll see how it looks on Friday.", "I'll be able to tell when I examine you next week."]
    questions:
      - task: contextual_qa
        ask: ["What is <patient> most likely doing?", "Which best describes what <patient> is up to?"]
        answers:
          rest: {home: "Taking it easy, just as instructed", out: Hiding a trip out against advice}
          walk: {home: Covering up for skipping the exercise, out: Honestly keeping up the exercise}

  farm_round:
    mechanic: expectation
    cast: {desk: {role: receptionist, via: phone}, vet: vet}
    room: outdoors
    bed_snr_db: 20
    life: [{sound: [crow, dog, hen, hammer], per_minute: 10, where: far}]
    slots: {who: {values: names, count: 4}}
    vary:
      diary:
        one: {mare: "{who1}", ewes: "{who2}"}
        two: {mare: "{who3}", ewes: "{who4}"}
      yard: [stable, fold]
    cues:
      - bed: birdsong
      - desk:
          - "Surgery here. I've got you down for {diary.mare}'s lame mare and {diary.ewes}'s ewes. Have you done them both?"
          - "It's reception. Are you free yet? You only had {diary.ewes}'s lambs and {diary.mare}'s pony this morning."
      - {sound: {stable: horse, fold: sheep}, clear_s: 2, offset_s: -0.1}
      - vet:
          - "No such luck. I'm still at my first stop, and I'll be another hour."
          - "I wish. I've only got as far as one of them, and it's turning into a long job."
      - desk:
          - "So I can hear. I'll ring the other one and say you're running late."
          - "Yes, I can hear your patient. I'll warn the other one not to expect you before lunch."
    questions:
      - task: entity
        ask: ["Whom will <desk> most likely ring next?", "Who is about to be told of a delay?"]
        answers:
          one: {stable: "{who2}", fold: "{who1}"}
          two: {stable: "{who4}", fold: "{who3}"}
      - task: counterfactual
        ask: ["Had <vet> set out to make the two visits in the opposite order, who would have been second?", "If <vet> had started with the other visit, who would have had to wait?"]
        answers:
          one: {stable: "{who1}", fold: "{who2}"}
          two: {stable: "{who3}", fold: "{who4}"}

  intercom_down:
    mechanic: counting
    cast: {temp: receptionist, senior: receptionist}
    life: [{sound: [cough, paper, keyboard_typing, door_creak], per_minute: 12, level_db: -18}]
    slots:
      doctor: {entity: person, count: 4, values: [Doctor Patel, Doctor Morgan, Doctor Wilson, Doctor Fraser, Doctor Bennett, Doctor Hughes, Doctor Ahmed]}
    vary:
      duty:
        one: {two: "{doctor1}", three: "{doctor2}"}
        other: {two: "{doctor3}", three: "{doctor4}"}
      rings: [twice, thrice]
    cues:
      - {sound: bell, times: {twice: 2, thrice: 3}, every_s: 0.9, level_db: -4}
      - temp: ["What on earth was that? We didn't have that last week.", "I go away for a fortnight, and we've got bells. What's that for?"]
      - senior:
          - "The call screen's broken, so the doctors ring when they're free. Twice for {duty.two}, three times for {duty.three}."
          - "The intercom's packed up, so that means next patient, please. Three rings is {duty.three}, and two is {duty.two}."
      - temp: ["How quaint. I'll send the next one through, then.", "Well, it does the job. Let me see who's next on that list."]
    questions:
      - task: entity
        ask: ["Who is ready to see a patient?", "Whom will the next patient be sent in to see?"]
        answers:
          one: {twice: "{doctor1}", thrice: "{doctor2}"}
          other: {twice: "{doctor3}", thrice: "{doctor4}"}

  after_closing:
    mechanic: missed_it
    cast: {nurse: nurse, manager: practice manager}
    life: [{sound: [paper, keys, door_creak, pouring], per_minute: 10}]
    vary: {awaited: [lab, patient], signal: [call, door]}
    cues:
      - manager: ["That's the surgery locked up. Aren't you going home?", "Front door's bolted, and the waiting room's empty. Are you coming?"]
      - nurse: ["I suppose so. I'd just about given up waiting.", "I may as well. I can't hang on here all night."]
      - {sound: {call: phone_ring, door: doorbell}, clear_s: 1.8, offset_s: -0.1}
      - nurse:
          lab:
            - "Oh, at last. That'll be someone from the lab, about the urgent blood test."
            - "Hang on, that'll be the pathology people. I've been chasing them since lunch."
          patient:
            - "Oh, at last. That'll be the poor man who's run out of his heart tablets."
            - "Hang on, that'll be my asthma patient. She's been needing an inhaler since lunch."
      - manager: ["Two more minutes and we'd have been gone.", "Lucky we hadn't left. Go on, I'll wait."]
    questions:
      - task: counterfactual
        ask: ["Had they both left five minutes earlier, what would most likely have happened?", "What would probably have happened if the building had already been empty?"]
        answers:
          lab: {call: A technician would have got the answering machine, door: A courier would have left without the samples}
          patient: {call: Someone needing medicine would have had to ring elsewhere, door: Someone needing medicine would have had a wasted journey}

  can_you_talk:
    mechanic: gone_ahead
    cast: {doctor: {role: doctor, via: phone}, patient: patient}
    bed_snr_db: 9
    life: [{sound: [paper, cough, sneeze, keys], per_minute: 10}]
    slots: {trouble: {values: [rash, verruca, constipation, athlete's foot]}}
    vary: {slip: [speaker, tablets], place: [carriage, tearoom]}
    cues:
      - bed: {carriage: train, tearoom: cafe}
      - doctor:
          - "Hello, it's the doctor, ringing about your {trouble}. Is this a good moment?"
          - "It's the surgery, with your telephone appointment. How's that {trouble} of yours?"
      - patient:
          speaker:
            - "Goodness, I very nearly put you on loudspeaker. I'm glad I found my earphones."
            - "One second. I was about to use the speakerphone, and I'm thankful I didn't."
          tablets:
            - "Hang on, I'm just leaving. Goodness, I very nearly left my prescription on the seat."
            - "One second, I'm getting my coat on. Oh, I almost went off without my prescription."
      - doctor: ["No harm done. Tell me when you're ready.", "That was lucky. Take your time, there's no hurry."]
    questions:
      - task: counterfactual
        ask: ["Had <patient> really done what nearly happened, what would most likely have followed?", "Suppose <patient> had not avoided that slip. What would probably have happened?"]
        answers:
          speaker: {carriage: Fellow passengers would have heard something private, tearoom: People out for a coffee would have learnt of an ailment}
          tablets: {carriage: The prescription would have travelled on down the line, tearoom: A waiter would have come across the prescription}

  i_made_a_recording:
    mechanic: next_step
    cast: {customer: customer, pharmacist: pharmacist}
    life: [{sound: [door_creak, paper, coin, keys], per_minute: 11, level_db: -17}]
    slots: {who: {values: [my husband, my brother, my father, my lodger]}}
    vary: {verdict: [counter, hospital], trouble: [chest, nose]}
    cues:
      - customer:
          - "It's about {who}. I recorded him last night, so you could hear for yourself."
          - "Could I ask you about {who}? I've got it on my phone. This was three in the morning."
      - {sound: {chest: cough, nose: snoring}, clear_s: 3, duration_s: 3}
      - customer:
          counter: ["That's him all night long. It only started on Sunday, with a cold.", "You see? It's just been these last few nights, since he got the sniffles."]
          hospital: ["That's him all night long. It's been months, and he's exhausted.", "You see? He's been like that since last winter, and it's getting worse."]
      - pharmacist:
          counter:
            - "Then there's no need for a doctor. I've just the thing on the shelf behind me."
            - "That's nothing to worry about. Let me fetch you something that should ease it."
          hospital:
            - "Then I won't sell you anything. His doctor will want to send him for a test."
            - "That's beyond a chemist, I'm afraid. He needs it looked into at the hospital."
    questions:
      - task: entity
        ask: ["What does <pharmacist> most likely have in mind for him?", "What is he most likely to be offered?"]
        answers:
          counter: {chest: A bottle of honey linctus, nose: A box of nasal strips}
          hospital: {chest: An X-ray of the chest, nose: An overnight sleep study}

  taken_ill_on_board:
    mechanic: other_place
    cast: {nurse: {role: nurse, via: phone}, caller: caller}
    room: outdoors
    bed_snr_db: 9
    life: []
    slots: {wait: {values: [ten minutes, twenty minutes, a quarter of an hour]}}
    vary: {part: [staff, traveller], aboard: [rail, water]}
    cues:
      - bed: {rail: train, water: boat}
      - nurse: ["Medical advice line, you're through to a nurse. What's happened?", "Hello, duty nurse speaking. Who is it that's unwell?"]
      - caller:
          staff:
            - "One of my passengers fainted while I was checking tickets. She's come round, but she's very pale."
            - "A passenger of mine has had a dizzy turn. I've done the company's first aid course, but that's all."
          traveller:
            - "The woman next to me fainted, and I can't find any staff. She's come round, but she's very pale."
            - "My friend's had a dizzy turn. We only bought our tickets for a day out, and now look at her."
      - nurse: ["Lie her down and raise her feet. When could an ambulance reach you?", "Keep her flat and loosen her collar. How soon could someone meet you?"]
      - caller: ["We should arrive in about {wait}.", "It's {wait} until we next stop."]
    questions:
      - task: role
        ask: ["Who is <caller> most likely to be?", "Which best describes <caller>?"]
        answers:
          staff: {rail: A railway guard, water: A ferry deckhand}
          traveller: {rail: A rail passenger, water: A tripper on a cruise}

  signed_off_work:
    mechanic: who_is_who
    cast: {doctor: {role: doctor, via: phone}, patient: patient}
    life: [{sound: [paper, door_creak, cough, keys], per_minute: 10}]
    slots: {joint: {values: [wrist, elbow, shoulder, thumb]}}
    vary: {rank: [master, learner], trade: [cloth, timber]}
    cues:
      - doctor:
          - "The scan shows that your {joint} is badly inflamed. It needs a fortnight's rest."
          - "It's a strain, from overusing that {joint}. I'd like to sign you off for two weeks."
      - {sound: {cloth: sewing_machine, timber: saw}, clear_s: 2, duration_s: 5, level_db: -4}
      - patient:
          master:
            - "Two weeks? That's my apprentice you can hear, and I can't leave a beginner to finish my orders."
            - "Sorry about the noise, that's my trainee. Who'll run my workshop while I'm at home?"
          learner:
            - "Two weeks? That's my boss you can hear, and I'm only a month into learning the trade."
            - "Sorry about the noise, that's my boss. Won't I fall behind with my apprenticeship?"
      - doctor: ["You can go in and watch, but keep your hands in your pockets.", "Carry on as you are, and it'll be two months instead."]
    questions:
      - task: role
        ask: ["What is <patient> most likely to be?", "Which best describes the work of <patient>?"]
        answers:
          master: {cloth: An established tailor, timber: A master joiner}
          learner: {cloth: A trainee dressmaker, timber: An apprentice carpenter}

  evening_round:
    mechanic: next_step
    cast: {nurse: veterinary nurse}
    life: [{sound: [door_closing, keyboard_typing, door_creak, paper], per_minute: 10, where: next_room}]
    slots: {pet: {values: [Mabel, Pepper, Dolly, Clover, Ginger, Biscuit]}}
    vary: {need: [supper, cleaning], animal: [puss, bantam]}
    cues:
      - nurse: ["Evening, {pet}. How's that poorly leg of yours?", "Hello, {pet}. The vet says you can go home tomorrow."]
      - {sound: {puss: cat, bantam: hen}, clear_s: 1.8, max_s: 3}
      - nurse:
          supper:
            - "Yes, I know. Nothing to eat since your operation, and you're famished."
            - "Is that so? Well, your dish is empty, so your appetite must be back."
          cleaning:
            - "Yes, I know. You've had your supper, and now it's rather smelly in there."
            - "Is that so? Well, you've been to the toilet, and that all needs changing."
      - nurse: ["Wait there, and I'll see what we've got in the store cupboard.", "Give me two ticks, and I'll open a fresh lot for you."]
    questions:
      - task: entity
        ask: ["What is the speaker most likely to fetch?", "What will the speaker probably come back with?"]
        answers:
          supper: {puss: A pouch of fish in jelly, bantam: A scoop of mixed corn}
          cleaning: {puss: A tray of clean litter, bantam: An armful of dry straw}

  up_in_the_night:
    mechanic: what_is_meant
    cast: {junior: healthcare assistant, senior: nurse}
    life: [{sound: [paper, keyboard_typing, door_creak, keys], per_minute: 10}]
    slots: {bed: {values: [four, six, nine, twelve]}}
    vary: {feeling: [pleased, dismayed], noise: [lavatory, kitchen]}
    cues:
      - {sound: {lavatory: toilet_flush, kitchen: microwave}, where: next_room, level_db: 5, clear_s: 2.2}
      - senior: ["Who's that in there, at this time of night?", "It's two in the morning. Which of our patients is that?"]
      - junior: ["The man from bed {bed}. He went past in his slippers five minutes ago.", "That's the gentleman in bed {bed}. He said he could manage by himself."]
      - senior:
          pleased:
            - "Oh, wonderful. That's the first time since his operation. Put it on his chart."
            - "Is it really? We've been waiting three days for that. The doctor will be delighted."
          dismayed:
            - "Oh no. Did nobody tell him? It's on his chart, in big red letters."
            - "Oh, he hasn't! We went through all this at bedtime. The doctor will be furious."
      - junior:
          pleased: ["I'll go and congratulate him.", "I'll make sure the day staff hear."]
          dismayed: ["Sorry, I should have stopped him.", "I'll go and see whether it's too late."]
    questions:
      - task: contextual_qa
        ask: ["What most likely explains the reaction of <senior>?", "Why does <senior> react in that way?"]
        answers:
          pleased: {lavatory: His bowels are working again, kitchen: His appetite has come back}
          dismayed: {lavatory: He was meant to save a sample, kitchen: He is supposed to be fasting}

  the_back_field:
    mechanic: gone_ahead
    cast: {porter: porter, nurse: nurse, patient: patient}
    vary: {plan: [parking, outing], sky: [weather, aircraft]}
    cues:
      - {sound: {weather: thunder, aircraft: helicopter}, where: next_room, level_db: 5, clear_s: 2.2}
      - patient: ["Good heavens, that's rattling the ward windows.", "My word, that sounds as though it's right over the hospital."]
      - nurse:
          - "It'll be coming down any minute. I wouldn't want to be out on the back field."
          - "We did have a warning it was on its way. I hope there's nobody on the back field."
      - porter:
          parking:
            - "And to think I nearly parked out there on the grass this morning."
            - "I was going to leave my car in the middle of that grass, you know."
          outing:
            - "And to think I nearly wheeled you out there for some fresh air."
            - "I was going to take you out on that grass in your chair, you know."
      - nurse: ["Just as well you thought better of it.", "Then be thankful I talked you out of it."]
    questions:
      - task: counterfactual
        ask: ["Had <porter> gone ahead, what would most likely have happened?", "What would probably have come of it if <porter> had stuck to the plan?"]
        answers:
          parking: {weather: A car would have been bogged down in mud, aircraft: A car would have blocked an emergency landing}
          outing: {weather: A patient would have come back drenched, aircraft: A patient would have been caught in the downdraught}
