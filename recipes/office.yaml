# yaml-language-server: $schema=recipe.schema.json
description: An office, with its meetings, reception, remote colleagues, leaving dos and facilities.
include: [words]
room: {dimensions: [{uniform: [6, 9]}, {uniform: [4.5, 6.5]}, {uniform: [2.6, 3]}], rt60: {uniform: [0.3, 0.42]}}
bed_snr_db: {uniform: [23, 25]}
timing: {max_duration_s: 30}
beds: [bed: room_tone]
life:
  - {sound: [keyboard_typing, paper, cough, door_closing, footsteps, lift], per_minute: 12}

scenarios:
  empty_desk:
    mechanic: excuse
    cast: {boss: {role: manager, via: phone}, absent: colleague}
    room: outdoors
    bed_snr_db: 10
    life: []
    slots: {who: names}
    vary: {story: [ill, survey], place: [stalls, indoors]}
    cues:
      - bed: {stalls: market, indoors: room_tone}
      - boss:
          - "Your desk's empty, and {who} says you missed the briefing. Where are you?"
          - "I'm just ringing round, as {who} hasn't seen you today. Is everything all right?"
      - absent:
          ill:
            - "Sorry, I'm at home in bed with a migraine. I've got the curtains drawn."
            - "I should have rung. I'm tucked up in my bedroom with a raging temperature."
          survey:
            - "Sorry, I'm out doing our shopper survey, right in among the fruit stalls."
            - "I should have rung. I'm handing out our leaflets in the thick of the market."
      - boss: ["And you're there at this very moment?", "Have you been there all morning?"]
      - absent: ["Yes, I haven't budged since eight o'clock.", "That's right, and I'll be here for the rest of the day."]
    questions:
      - task: contextual_qa
        ask: ["Going by all that can be heard, what would <boss> most naturally say next?", "Which remark from <boss> best fits what comes down the line?"]
        answers:
          ill: {stalls: "You seem to have quite a crowd in your bedroom.", indoors: "You poor thing. Get some rest, and we'll manage."}
          survey: {stalls: "It sounds packed. You should reach plenty of people.", indoors: "That's odd. I can't hear a single shopper."}

  not_on_mute:
    mechanic: expectation
    cast: {chair: manager, organiser: colleague, presenter: colleague}
    life: [{sound: [paper, keyboard_typing, pouring, slurp], per_minute: 10}]
    slots: {who: {values: names, count: 4}}
    vary:
      remote:
        one: {travel: "{who1}", country: "{who2}"}
        two: {travel: "{who3}", country: "{who4}"}
      noise: [tannoy, poultry]
    cues:
      - chair: ["Who have we got on the line today?", "Before we start, is anybody dialling in?"]
      - organiser:
          - "Just two. {remote.travel} is at the airport, and {remote.country} is working from the smallholding."
          - "{remote.country} has joined from the family farm, and {remote.travel} from the station concourse."
      - presenter:
          - "Right. As you'll see from the first slide, our spring figures were well ahead of target."
          - "Lovely. I'll begin with the budget, where the figures are better than we feared."
        cut_after: figures
      - {sound: {tannoy: pa_chime, poultry: hen}, level_db: -3, clear_s: 2.2}
      - chair: ["Sorry, could whoever that is go on mute?", "Hold on. One of you has left your microphone open."]
    questions:
      - task: entity
        ask: ["Who most likely needs to mute their line?", "Whose microphone is most likely causing the interruption?"]
        answers:
          one: {tannoy: "{who1}", poultry: "{who2}"}
          two: {tannoy: "{who3}", poultry: "{who4}"}

  after_hours:
    mechanic: who_is_who
    cast: {guard: security guard, worker: worker}
    life: [{sound: [lift, car_passing, siren, motorcycle], where: next_room, per_minute: 10}]
    vary: {standing: [temp, boss], task: [floors, data]}
    cues:
      - {sound: {floors: vacuum_cleaner, data: keyboard_typing}, level_db: -2, duration_s: 3.5, clear_s: 3.2}
      - guard:
          - "Sorry to stop you working. Security. I don't think I've seen you here before."
          - "Evening. Could you leave that a second? I'm locking up, and I don't know your face."
      - worker:
          temp:
            - "It's my first shift. The agency sent me to do this for a fortnight, and I need my timesheet signed."
            - "I only started tonight. I'm covering for someone on sick leave, and the agency pays me by the hour."
          boss:
            - "My company has the contract for this. Two of my staff are off, so I'm doing the job myself for once."
            - "I normally send one of my employees to do this. But it's my name on the firm, and we're short-handed."
      - guard: ["Fair enough. Hand your pass in when you go.", "Right you are. You'll have to leave by the side door."]
    questions:
      - task: role
        ask: ["Who is <worker> most likely to be?", "Which best describes <worker>?"]
        answers:
          temp: {floors: A relief cleaner, data: A clerical temp}
          boss: {floors: A cleaning contractor, data: The head of a secretarial bureau}

  call_from_payroll:
    mechanic: other_place
    cast: {clerk: {role: payroll clerk, via: phone}, employee: employee}
    room: outdoors
    bed_snr_db: 20
    life: [{sound: [footsteps, paper, cough, keys], per_minute: 10}]
    vary: {rank: [senior, junior], workplace: [site, shop]}
    cues:
      - {bed: street, where: far}
      - clerk:
          - "It's payroll, at head office. Have I caught you at work? I'm missing some timesheets."
          - "Hello, payroll here. Are you on shift? I can't find last week's hours."
      - {sound: {site: jackhammer, shop: cash_register}, level_db: -3, offset_s: -0.2, clear_s: 2}
      - employee:
          senior:
            - "Yes, as you can hear. I've twelve people under me here, and I haven't signed off anybody's hours."
            - "I am, and we're flat out. I'm in charge of this whole place, so blame me. I'll chase my team."
          junior:
            - "Yes, as you can hear. It's only my second week learning the job, and nobody's shown me the form."
            - "I am, and we're flat out. I've only just begun my training, so I'll have to ask my supervisor."
      - clerk: ["I need it all by four, or the wages will be late.", "Today, please. The pay run closes at five."]
    questions:
      - task: role
        ask: ["What is the most likely job of <employee>?", "Whom has <clerk> most likely reached?"]
        answers:
          senior: {site: A roadworks supervisor, shop: A store manager}
          junior: {site: An apprentice labourer, shop: A trainee sales assistant}

  the_big_send_off:
    mechanic: expectation
    cast: {busy: colleague, friend: colleague}
    life: [{sound: [keyboard_typing, paper, lift, door_closing], per_minute: 10}]
    slots: {who: names}
    vary:
      programme:
        one: {band: eight, display: ten}
        two: {band: seven, display: nine}
      turn: [band, display]
    cues:
      - friend:
          - "Are you still working? The retirement party for {who} is right outside."
          - "Come down to the courtyard. {who} only retires once, you know."
      - busy: ["I must finish this tender. What would I be missing?", "Just one more spreadsheet. What's the running order?"]
      - friend:
          - "There's half an hour of live music at {programme.band}, and then a firework display at {programme.display}."
          - "The lads from accounts play a few songs at {programme.band}, and the rockets go up at {programme.display}."
      - {sound: {band: guitar, display: fireworks}, where: next_room, level_db: 6, duration_s: 6, clear_s: 2.5}
      - friend: ["There, they've started, bang on time. Get your coat.", "And that's dead on schedule. Come on, it can wait."]
    questions:
      - task: entity
        ask: ["What time is it most likely to be?", "At about what time does this conversation take place?"]
        answers:
          one: {band: Eight in the evening, display: Ten in the evening}
          two: {band: Seven in the evening, display: Nine in the evening}

  last_ones_out:
    mechanic: missed_it
    cast: {keyholder: facilities manager, colleague: colleague}
    life: [{sound: [car_passing, motorcycle, car_horn, airplane], per_minute: 10, where: next_room}]
    vary: {beside: [archive, servers], danger: [water, fire]}
    cues:
      - keyholder:
          - "That's everybody gone. Nobody will set foot in here again until Tuesday."
          - "We're the last two out. Let's lock up, and enjoy the long weekend."
      - {sound: {water: running_tap, fire: smoke_alarm}, where: next_room, level_db: 4, until: end, clear_s: 2.2}
      - colleague: ["Wait, that's the kitchen. Somebody must have left something on.", "Hang on, can you hear that? It's coming from the little kitchen."]
      - keyholder:
          archive:
            - "Quick! There's only a partition between that and forty years of paper files."
            - "Run! All the original deeds are stacked in cardboard boxes just behind it."
          servers:
            - "Quick! There's only a partition between that and every server we own."
            - "Run! All the new laptops are stacked on the floor just behind it."
      - colleague: ["Another minute, and we'd have been in the car park.", "Thank goodness we hadn't already left."]
    questions:
      - task: counterfactual
        ask: ["Had they left a little earlier, what might they well have found on their return?", "What were they most at risk of coming back to, had nobody heard it?"]
        answers:
          archive: {water: Documents turned to pulp, fire: Documents reduced to ash}
          servers: {water: Computers standing in puddles, fire: Computers scorched and melted}

  travel_allowance:
    mechanic: expectation
    cast: {traveller: colleague, accounts: {role: accounts clerk, via: phone}}
    room: outdoors
    bed_snr_db: 10
    life: [{sound: [paper, cough, footsteps, coin], per_minute: 10}]
    vary:
      rates:
        one: {rail: thirty, ferry: twenty}
        two: {rail: forty-five, ferry: fifteen}
      transport: [rail, ferry]
    cues:
      - bed: {rail: train, ferry: boat}
      - traveller:
          - "Is that accounts? I'm on my way to the branch across the estuary. What can I claim?"
          - "Quick question about expenses. I'm halfway to the client across the bay. What's the allowance?"
      - accounts:
          - "It's a flat rate. You get {rates.rail} pounds going round by rail, or {rates.ferry} on the ferry."
          - "That depends how you go. It's {rates.ferry} pounds for the ferry, and {rates.rail} for the railway."
        id: quoted
      - {traveller: "Mm-hm.", during: quoted, level_db: -10}
      - traveller: ["That'll do. I'll send the form once I'm off this thing.", "Good. I'll put the claim in now, while I've got a seat."]
      - accounts: ["Don't forget to attach your ticket.", "Hang on to your ticket, or I can't pay it."]
    questions:
      - task: entity
        ask: ["How much will <traveller> be able to claim?", "Which sum will most likely go on the claim form?"]
        answers:
          one: {rail: £30, ferry: £20}
          two: {rail: £45, ferry: £15}
      - task: counterfactual
        ask: ["Had <traveller> taken the other means of transport, how would the allowance have differed?", "If <traveller> had gone by the other route, how would the claim have compared?"]
        answers:
          one: {rail: £10 lower, ferry: £10 higher}
          two: {rail: £30 lower, ferry: £30 higher}

  up_on_the_roof:
    mechanic: gone_ahead
    cast: {planner: colleague, caretaker: caretaker}
    room: outdoors
    bed_snr_db: 20
    life: [{sound: [car_horn, siren, reversing_beeper, hammer], where: far, per_minute: 10}]
    vary: {plan: [buffet, drone], overhead: [gulls, jets]}
    cues:
      - bed: wind
      - planner: ["So this is our roof. I've never been up before.", "What a view. Why does nobody use this roof?"]
      - {sound: {gulls: seagull, jets: airplane}, level_db: -1, duration_s: 4, clear_s: 2.8, offset_s: -0.2}
      - caretaker: ["You get that all day long. They come in ever so low.", "Listen to that. They're over here every few minutes, barely above the aerials."]
      - planner:
          buffet:
            - "And to think I nearly held the clients' sandwich lunch up here."
            - "Then I'm glad we moved the directors' working picnic indoors."
          drone:
            - "And to think I nearly flew a camera drone from here for the brochure."
            - "Then I'm glad we never sent that drone up to film the building."
      - caretaker: ["With that lot about? You'd have regretted it.", "They'd have put a stop to that soon enough."]
    questions:
      - task: counterfactual
        ask: ["Had the plan gone ahead, what would most likely have gone wrong?", "What trouble has <planner> most likely been spared?"]
        answers:
          buffet: {gulls: Food being snatched from people's hands, jets: Guests having to shout over the roar of engines}
          drone: {gulls: The equipment being mobbed and pecked, jets: A prosecution for entering restricted airspace}

  diverting_the_line:
    mechanic: did_it_work
    cast: {clerk: colleague, technician: technician}
    life: [{sound: [keyboard_typing, paper, cough, slurp], per_minute: 11}]
    slots: {line: [complaints, bookings, orders, enquiries]}
    vary: {wish: [bring, banish], ringing: [here, elsewhere]}
    cues:
      - clerk:
          bring:
            - "I want the {line} line on this desk. I'm sick of running next door to answer it."
            - "Can you make the {line} number ring in here? At the moment it goes to the back office."
          banish:
            - "I want the {line} line moved next door. I'm sick of it going off at my elbow."
            - "Can you make the {line} number ring in the back office? At the moment it comes to me."
      - technician:
          - "I've just changed the setting. Let me dial it, and we'll see."
          - "I had a go at that this morning. I'll give it a test call."
      - pause: 1
      - {sound: phone_ring, where: {elsewhere: next_room}, level_db: {here: 2}, duration_s: 4, clear_s: 2.5}
      - technician: ["That's me calling now.", "There's my call coming through."]
    questions:
      - task: contextual_qa
        ask: ["What would <clerk> most naturally say next?", "Which remark from <clerk> would fit now?"]
        answers:
          bring: {here: "Lovely. Now I can answer without getting up.", elsewhere: "No good. I'd still have to dash through there."}
          banish: {here: "No good. I'm still lumbered with it in here.", elsewhere: "Lovely. Now it's somebody else's problem."}

  over_the_road:
    mechanic: asking_an_assistant
    cast: {manager: manager}
    life: [{sound: [keyboard_typing, paper, slurp, pouring], per_minute: 10}]
    slots: {day: {entity: day, values: [Tuesday, Wednesday, Thursday, Friday]}}
    vary: {request: [hush, hire], outside: [felling, ringing]}
    cues:
      - {sound: {felling: chainsaw, ringing: church_bell}, where: next_room, level_db: 3, duration_s: 3.5, clear_s: 3.2}
      - manager: ["They're at it again over the road. That reminds me.", "There they go, across the square. I've been meaning to write to them."]
      - manager:
          hush:
            - "Assistant, draft an email to the people doing that. Ask them to hold off on {day}, while we're interviewing."
            - "Assistant, write a polite note to whoever's in charge of that. We need silence on {day}, for the board meeting."
          hire:
            - "Assistant, draft an email to the people doing that. Ask what they'd charge to do the same for me one Saturday."
            - "Assistant, write a polite note to whoever's in charge of that. I'd like to book them privately, and I need a price."
      - manager: ["Keep it short, and let me read it first.", "Two lines will do. Put my name at the bottom."]
    questions:
      - task: contextual_qa
        ask: ["Which sentence would best suit the assistant's draft?", "What might the assistant's message most fittingly say?"]
        answers:
          hush: {felling: "Could you leave the remaining branches for another day?", ringing: "Could you move your practice in the tower to another day?"}
          hire: {felling: "What is your fee for taking down a tree?", ringing: "What is your fee for a peal at a family occasion?"}

  in_the_boardroom:
    mechanic: did_it_work
    cast: {seeker: colleague, receptionist: receptionist}
    life: [{sound: [keyboard_typing, paper, lift, footsteps], per_minute: 10}]
    slots: {who: names}
    vary: {session: [comic, calming], audience: [amused, asleep]}
    cues:
      - seeker: ["Where has everybody got to? The floor's deserted.", "Where's the whole of marketing? Their desks are empty."]
      - receptionist:
          comic:
            - "They're all in the boardroom. {who} is giving a leaving speech, and spent weeks on the jokes."
            - "There's a do in the boardroom. {who} is performing a comedy routine as a farewell."
          calming:
            - "They're all in the boardroom. {who} is leading a silent meditation, to help them unwind."
            - "There's a class in the boardroom. {who} is teaching deep relaxation, in total silence."
      - seeker: ["Really? I wonder how that's going down.", "With that lot? This I have to hear."]
      - {sound: {amused: laughter, asleep: snoring}, where: next_room, level_db: 6, duration_s: 4, clear_s: 3}
      - receptionist: ["Well, I think that tells you how it's going.", "You can hear the verdict from here."]
    questions:
      - task: contextual_qa
        ask: ["What would <seeker> most naturally say next?", "Which remark from <seeker> would fit now?"]
        answers:
          comic: {amused: "Good, those punchlines are landing.", asleep: "Oh dear. So much for the punchlines."}
          calming: {amused: "So much for inner peace. They've got the giggles.", asleep: "I think somebody has unwound a bit too far."}
