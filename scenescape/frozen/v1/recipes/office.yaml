description: An office, with its meetings, reception, remote colleagues, leaving dos and facilities.
include: [shared/words.yaml, shared/people.yaml]
room: {dimensions: [{uniform: [6, 9]}, {uniform: [4.5, 6.5]}, {uniform: [2.6, 3]}], rt60: {uniform: [0.3, 0.42]}}
bed_snr_db: {uniform: [23, 25]}
timing: {max_duration_s: 30}
beds: [bed: room_tone]

scenarios:
  empty_desk:
    mechanic: excuse
    cast: {boss: {role: manager, via: phone}, absent: colleague}
    room: outdoors
    bed_snr_db: 10
    life: []
    slots: {who: people, thing: {values: [projector, stapler, laminator, card reader]}}
    vary: {story: [ill, survey], place: [stalls, hearth]}
    cues:
      - bed: {stalls: market, hearth: fireplace}
      - boss:
          - "Hiya, only me. Any idea where the {thing} went? {who} reckons you had it."
          - "Sorry, quick one. {who} is tearing the place apart for the {thing}."
      - absent: ["Bottom drawer, under all the envelopes.", "Oh, it's behind my monitor. Sorry."]
      - boss: ["Ah, got it. How are you getting on, anyway?", "So it is. You doing all right?"]
      - absent:
          ill:
            - "Rotten, honestly. Can't get off the sofa. I doubt I'll be in tomorrow."
            - "Still shivering. I'm stopping at home under a blanket till it shifts."
          survey:
            - "Slow going. Nobody stops for a clipboard. I'll give the square another hour."
            - "My feet are killing me. Been out here since nine, and I've half the flyers left."
    questions:
      - task: contextual_qa
        ask: ["What is <absent> most likely doing?", "Which best describes what <absent> is up to?"]
        answers:
          ill: {stalls: Faking illness to have a day out, hearth: Genuinely resting up while off sick}
          survey: {stalls: Genuinely out working for the firm, hearth: Faking fieldwork to stay in the warm}

  behind_the_partition:
    mechanic: stops
    cast: {loud: manager, careful: manager}
    life: [{sound: [phone_ring], per_minute: 2, where: far}]
    slots: {who: people, day: {entity: day, values: [Friday, Monday, Thursday]}}
    vary: {news: [good, bad], typing: [stops, goes_on]}
    cues:
      - careful:
          good: ["Board's signed it off. {who} gets the promotion. Not a word till {day}.", "Between us, {who} is getting the team leader job. Hasn't a clue yet."]
          bad: ["Board's signed it off. {who} is being let go. Not a word till {day}.", "Between us, {who} is on the redundancy list. Hasn't a clue yet."]
      - loud: ["Blimey. No, course, I won't say a thing.", "Never! Right, well, my lips are sealed."]
      - {time_may_pass: true, sound: keyboard_typing, until: {stops: outcome, goes_on: end}, clear_s: 2, level_db: -5, offset_s: 0.8}
      - loud: ["Oh, while I think on, who's doing the letter about {who}'s job?", "Here, do you want me there when you tell {who} about the job?"]
      - {pause: 2.2, id: outcome}
      - careful: ["Shush! {who}'s just sat down behind that screen.", "Keep it down! That's {who}, behind the partition."]
      - loud: ["Oh, heck. With headphones on, though. Surely.", "Oh, no. Headphones in, do you think?"]
      - pause: 1.5
    questions:
      - task: contextual_qa
        ask: ["Going by what can be heard, what is most likely true of {who}?", "By the end, how do things most likely stand with {who}?"]
        answers:
          good: {stops: "{who} overheard, and has good news coming", goes_on: "{who} heard nothing, and has good news coming"}
          bad: {stops: "{who} overheard, and has bad news coming", goes_on: "{who} heard nothing, and has bad news coming"}

  trade_show_swag:
    mechanic: two_steps
    cast: {stayed: colleague, returned: colleague}
    life: [{sound: [keyboard_typing, paper], per_minute: 4}]
    vary: {swag: [one, two], trouble: [sky, throat]}
    cues:
      - stayed: ["You're back! How was the trade show? Any leads?", "Hey, how was Denver? Did you sell anything?"]
      - returned:
          one:
            - "Not one. Three days, and I came home with forty pens, an umbrella and a tin of lozenges."
            - "Nothing. I got a tote bag full of junk. Stress ball, lozenges, some bank's umbrella."
          two:
            - "Not one. Three days, and I came home with forty pens, a poncho and a box of honey lemon tea."
            - "Nothing. I got a tote bag full of junk. Stress ball, honey lemon tea, some bank's poncho."
      - stayed: ["Wow. Don't put that in the report.", "Well, finance is going to love that."]
      - time_may_pass: true
        returned: ["Is the shared drive slow for you, too?", "Did they change the wifi password again?"]
      - {sound: {sky: thunder, throat: cough}, max_s: 3, clear_s: 2}
      - stayed: ["Ugh, that's been coming on all morning. And I have to walk clients around the site at two.", "Oh, perfect, it's getting worse. And I'm giving the campus tour in ten minutes."]
      - returned: ["Hang on. Where'd I put that free stuff?", "Wait, my trip may not have been wasted."]
    questions:
      - task: contextual_qa
        ask: ["What will <returned> most likely say next?", "Which offer from <returned> fits best?"]
        answers:
          one: {sky: "Here, take the umbrella with you.", throat: "Here, have a couple of lozenges."}
          two: {sky: "Here, take the poncho with you.", throat: "Here, have some of this honey tea."}

  not_on_mute:
    mechanic: expectation
    cast: {chair: manager, organiser: colleague}
    life: [{sound: [keyboard_typing, slurp], per_minute: 3}]
    slots: {who: {values: people, count: 4}}
    vary:
      remote:
        one: {travel: "{who1}", home: "{who2}"}
        two: {travel: "{who3}", home: "{who4}"}
      noise: [tannoy, pet]
    cues:
      - chair:
          - "No cameras today, folks, {remote.travel} is stuck on airport wifi. Did {remote.home} manage to join?"
          - "We'll keep this call short, {remote.travel} has a flight boarding. Is {remote.home} on?"
      - organiser: ["Yep, from home. The kitten's just had its stitches out.", "Just joined. Home all week, minding that poorly kitten."]
      - time_may_pass: true
        chair: ["So, renewals. We're about six percent down, which, look, it's not a disaster.", "Now, the budget. I've been through it twice, and I can't see where we'd cut."]
      - {sound: {tannoy: pa_chime, pet: cat}, level_db: 0, clear_s: 2.2}
      - organiser: ["Can we mute if we're not talking, please? Ta.", "Mics off, please, everyone on the call. Cheers."]
    questions:
      - task: entity
        ask: ["Who most likely needs to mute their line?", "Whose microphone has most likely been left on?"]
        answers:
          one: {tannoy: "{who1}", pet: "{who2}"}
          two: {tannoy: "{who3}", pet: "{who4}"}

  covering_reception:
    mechanic: change_of_plan
    cast: {manager: office manager, clerk: clerk}
    life: [{sound: [keyboard_typing, paper], per_minute: 5}]
    slots: {who: {values: people, count: 4}}
    vary: {gap: [phones, door], ring: [call, visitor]}
    cues:
      - manager:
          - "With reception off sick, I've put {who1} on phones and {who2} on the door."
          - "No receptionist today, so {who2} is letting people in, and {who1} is taking calls."
      - clerk:
          phones: ["But {who1} is away at the dentist. {who3} offered, though.", "Ah, {who1} has gone home. {who3} would do it instead."]
          door: ["But {who2} is away at the dentist. {who4} offered, though.", "Ah, {who2} has gone home. {who4} would do it instead."]
      - manager: ["Grand, swap them so.", "Perfect, we'll do that."]
      - time_may_pass: true
        clerk: ["Is this invoice ours, do you know?", "Did we ever pay this invoice?"]
      - {sound: {call: phone_ring, visitor: doorbell}, where: next_room, level_db: 5, clear_s: 1.8}
      - manager: ["Stay where you are, that's covered. Show me.", "Leave that, it's not your job. Give it here."]
    questions:
      - task: entity
        ask: ["Who is most likely to answer that?", "Who is now supposed to deal with the interruption?"]
        answers:
          phones: {call: "{who3}", visitor: "{who2}"}
          door: {call: "{who1}", visitor: "{who4}"}

  at_the_conference:
    mechanic: behind_the_talk
    cast: {delegate: delegate, office: {role: colleague, via: phone}, tannoy: {role: announcer, via: loudspeaker}}
    room: {dimensions: [14, 10, 4], rt60: 0.5}
    life: [{sound: [footsteps, dishes], per_minute: 4}]
    slots: {room: {count: 4, values: [the Library, the Ballroom, the Garden Room, the Gallery, the Theatre, the Pavilion]}}
    vary:
      rooms:
        one: {hiring: "{room1}", hacking: "{room2}"}
        two: {hiring: "{room3}", hacking: "{room4}"}
      worry: [vacancies, breach]
    cues:
      - bed: cafe
      - office: ["How's the conference? Worth the train fare?", "So is it any good, this conference of yours?"]
      - delegate:
          vacancies:
            - "I'm only staying for the next talk. Six vacancies and no applicants, I'll try anything."
            - "One more session and I'm off. If it helps us fill those jobs, it's paid for itself."
          breach:
            - "I'm only staying for the next talk. After we got hacked in June, I'll try anything."
            - "One more session and I'm off. If it stops us getting hacked again, it's paid for itself."
      - office: ["Hold on, someone's at my desk.", "One sec, I've got to sign for something."]
      - tannoy:
          - "Starting shortly, recruitment in {rooms.hiring}, and cyber security in {rooms.hacking}."
          - "Our next sessions are cyber security in {rooms.hacking}, and recruitment in {rooms.hiring}."
        level_db: -5
      - office: ["Sorry. Get us the slides, will you?", "Right, I'm back. Keep your receipts, yeah?"]
    questions:
      - task: entity
        ask: ["Where will <delegate> most likely go next?", "Which room is <delegate> most likely to head for?"]
        answers:
          one: {vacancies: "To {room1}", breach: "To {room2}"}
          two: {vacancies: "To {room3}", breach: "To {room4}"}

  after_hours:
    mechanic: who_is_who
    cast: {guard: security guard, worker: worker}
    life: [{sound: [lift, door_closing], where: next_room, per_minute: 3}]
    slots: {hour: [nine, ten, eleven]}
    vary: {standing: [temp, boss], job: [timber, plates]}
    cues:
      - {sound: {timber: saw, plates: dishes}, level_db: -4, duration_s: 5, clear_s: 2.8}
      - guard:
          - "Evening, security. You going to be much longer? I lock this floor at {hour}."
          - "Oh, I didn't know anybody was still up here. Alarms go on at {hour}, you know."
      - worker:
          temp:
            - "Nobody told me. The agency only sent me today. Here, can you sign a timesheet?"
            - "Nearly done. It's my first shift, see, I'm only agency. Who signs my hours?"
          boss:
            - "Half an hour. Two of my staff rang in sick, and it's my name on the contract."
            - "Nearly done. Twelve people on my payroll, and look who ends up doing this."
      - guard: ["Rather you than me. Drop your pass at the desk after.", "Long day, eh? Use the side door when you go."]
    questions:
      - task: role
        ask: ["Who is <worker> most likely to be?", "Which best describes <worker>?"]
        answers:
          temp: {timber: A temporary carpenter, plates: A temporary kitchen porter}
          boss: {timber: The owner of a joinery firm, plates: The owner of a catering firm}

  the_tax_return:
    mechanic: who_is_who
    cast: {accountant: {role: accountant, via: phone}, client: client}
    life: []
    slots: {month: [March, April, June, October]}
    vary: {living: [teaches, sells], line: [strings, stable]}
    cues:
      - {bed: birdsong, where: far}
      - {sound: {strings: guitar, stable: horse}, level_db: -4, duration_s: 4, clear_s: 2.5}
      - accountant:
          - "It's about your tax return. I've no income down for {month}. Is now a bad time?"
          - "Me again, from the accountants. Your takings for {month} seem to be missing. Got a minute?"
      - client:
          teaches:
            - "I'm in the middle of a lesson. Sit up straight, pet, that's it. They mostly paid cash that month."
            - "I've a wee pupil with me just now. Relax your hands, good. It'll all be in my lesson diary."
          sells:
            - "I've a buyer here trying one out. Take your time, no rush. I only sold three that whole month."
            - "I've a customer trying one just now, and I think it's a sale. It'll all be in my stock book."
      - accountant: ["Just email me the total tonight, then.", "Fine, I'll let you get on. Send me a figure later."]
    questions:
      - task: role
        ask: ["What does <client> most likely do for a living?", "Which best describes <client>?"]
        answers:
          teaches: {strings: A music teacher, stable: A riding instructor}
          sells: {strings: An instrument dealer, stable: A horse dealer}

  came_by_bike:
    mechanic: behind_the_talk
    cast: {early: colleague, cyclist: colleague, radio: {role: announcer, via: radio}}
    life: [{sound: [dishes, keyboard_typing], per_minute: 3}]
    vary:
      travel:
        one: {road: an overturned lorry, rail: a signal failure}
        two: {road: a burst water main, rail: a fallen tree}
      usual: [car, train]
    cues:
      - radio:
          - "Travel now. Every road into town is jammed after {travel.road}, and trains are halted by {travel.rail}."
          - "Still no trains this morning after {travel.rail}, and drivers face an hour's delay from {travel.road}."
        level_db: -5
      - early: ["Morning. Look at you, all sweaty! Since when do you cycle?", "Hey, is that your bike in the hallway? What's this, a health kick?"]
      - cyclist:
          car: ["Since my toddler hid the car keys. Never again, my legs are jelly.", "Not by choice. Car wouldn't start. Man, that hill nearly finished me."]
          train: ["Since I lost my rail pass last night. Never again, my legs are jelly.", "Not by choice. Couldn't find my rail pass. Man, that hill nearly finished me."]
      - early: ["Sit down, I'll make you a coffee.", "Well, there's tea in the pot."]
    questions:
      - task: counterfactual
        ask: ["Had <cyclist> come to work the usual way, what would most likely have caused a delay?", "If <cyclist> had not had to cycle, what would probably have held up the journey?"]
        answers:
          one: {car: An overturned lorry, train: A signal failure}
          two: {car: A burst water main, train: A fallen tree}
