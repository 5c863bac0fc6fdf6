# yaml-language-server: $schema=recipe.schema.json
description: Joiners, garages, tailors, clock menders and building sites, with their apprentices and customers.
include: [words]
room: {dimensions: [{uniform: [6, 10]}, {uniform: [4, 7]}, {uniform: [2.8, 3.6]}], rt60: {uniform: [0.3, 0.5]}}
bed_snr_db: 24
timing: {max_duration_s: 30}
life:
  - {sound: [hammer, footsteps, paper, door_creak, keys, cough], per_minute: 12}

scenarios:
  striking_wrong:
    mechanic: counting
    cast: {mender: clock mender, owner: customer}
    life: [{sound: [paper, footsteps, door_creak, cough], per_minute: 10}]
    vary: {hands: [five, seven], strokes: [three, four]}
    cues:
      - bed: room_tone
      - owner:
          - "It keeps perfect time, but it never strikes the hour it shows."
          - "Ever since we moved house, the chime and the hands have disagreed."
      - mender:
          five: ["Let's hear it, then. I'll bring the hands round to five o'clock.", "I'll set it to five exactly, and we'll count. Here it comes."]
          seven: ["Let's hear it, then. I'll bring the hands round to seven o'clock.", "I'll set it to seven exactly, and we'll count. Here it comes."]
      - {sound: bell, times: {three: 3, four: 4}, every_s: 1.1, level_db: -3}
      - owner: ["There, you see? And it's short by the same amount every hour.", "That's what it does. Always the same number behind, day and night."]
      - mender: ["The count wheel has slipped. Leave it with me till Thursday.", "It's only out of step. I can have that right by closing time."]
    questions:
      - task: contextual_qa
        ask: ["How far behind the hands is the striking?", "By how much does the chime lag behind the hands?"]
        answers:
          five: {three: Two hours, four: One hour}
          seven: {three: Four hours, four: Three hours}
      - task: counterfactual
        ask: ["If it were left unmended, how many times would it strike at ten o'clock?", "Had <mender> set the hands to ten instead, how many times would it have struck?"]
        answers:
          five: {three: Eight times, four: Nine times}
          seven: {three: Six times, four: Seven times}

  rush_job:
    mechanic: who_is_who
    cast: {client: client, maker: craftsperson}
    life: [{sound: [keys, paper, door_creak, cough], per_minute: 10}]
    vary: {deadline: [stage, regatta], tool: [needle, blade]}
    cues:
      - bed: room_tone
      - {sound: {needle: sewing_machine, blade: saw}, duration_s: 3, clear_s: 3, level_db: -2}
      - client: ["Sorry to stop you in the middle of that. Will it be ready?", "Still at it? I only looked in to see how you're getting on."]
      - maker:
          stage:
            - "This is the last piece for act two. Twenty years in the theatre, and I've never missed an opening night."
            - "You'll have it for the dress rehearsal. I've done thirty pantomimes, and never held up the curtain."
          regatta:
            - "This is the last piece for your dinghy. Twenty years in the trade, and I've never missed a regatta."
            - "You'll have your yacht out by the weekend. I've done half the fleet, and never held up a race."
      - client: ["You're a marvel. I'll get out of your light.", "Bless you. I'll put the kettle on and leave you to it."]
    questions:
      - task: role
        ask: ["What is most likely the trade of <maker>?", "What does <maker> most likely do for a living?"]
        answers:
          stage: {needle: Costume maker, blade: Scenery carpenter}
          regatta: {needle: Sailmaker, blade: Boatbuilder}

  worn_at_the_front:
    mechanic: who_is_who
    cast: {lead: adult, other: adult}
    room: outdoors
    bed_snr_db: 22
    life: [{sound: [keys, paper, hammer, cough, door_creak], per_minute: 10}]
    slots: {day: {values: [Tuesday, Wednesday, Thursday, Friday]}}
    vary: {part: [fitter, owner], ride: [horse, car]}
    cues:
      - bed: birdsong
      - {sound: {horse: horse, car: engine}, max_s: 3, clear_s: 2.5}
      - lead:
          fitter:
            - "She sounds lively enough, but that front pair is worn right down. I can fit new ones on {day}."
            - "You've had her on the road a lot, haven't you? All four are worn smooth. I could replace them on {day}."
          owner:
            - "She sounds lively enough, but that front pair is worn right down. Could you fit new ones on {day}?"
            - "I've had her on the road a lot, I'm afraid. All four are worn smooth. Could you replace them on {day}?"
      - other:
          fitter: ["Yes, please. I did feel her slip on the hill last week.", "That suits me. I don't want her skidding in the wet."]
          owner: ["I should think so. Take her gently in the wet until then.", "I'll put you in the book. I've got her size in stock."]
      - lead: ["Shall we say nine o'clock, then?", "Good. First thing in the morning, then."]
    questions:
      - task: role
        ask: ["Who is <lead> most likely to be?", "Which best describes <lead>?"]
        answers:
          fitter: {horse: A farrier, car: A tyre fitter}
          owner: {horse: A rider, car: A motorist}

  out_of_action:
    mechanic: other_place
    cast: {lead: adult, other: adult}
    room: outdoors
    bed_snr_db: 10
    life: [{sound: [hammer, footsteps, keys, cough], per_minute: 10}]
    slots: {part: {values: [fuel pump, gearbox, starter motor, head gasket]}}
    vary: {side: [mender, owner], place: [yard, quay]}
    cues:
      - bed: {yard: farm, quay: harbour}
      - lead:
          mender:
            - "It's your {part}. I've fixed three round here this month, all the same."
            - "Your {part} has had it. I see a lot of that, on my rounds out here."
          owner:
            - "Is it the {part}? I can't earn a penny with her sitting here idle."
            - "Don't tell me it's the {part}. She's my whole living, and it's peak season."
      - other:
          mender: ["How soon can you have her going? This is my busiest week.", "Can you get another by tonight? I'm losing money every hour."]
          owner: ["I'm afraid so. I can get a new one on by tomorrow night.", "That's what it is. Give me two days, and she'll be running."]
      - lead:
          mender: ["I've a spare at the depot. You'll be out working again by dawn.", "I'll fetch one now, and fit it by torchlight. You'll be out at sunrise."]
          owner: ["Sooner, please. Everyone else has been out since dawn, bringing it in.", "Do your best. I need to be out there at sunrise, while the weather holds."]
    questions:
      - task: role
        ask: ["What is most likely the occupation of <lead>?", "Who is <lead> most likely to be?"]
        answers:
          mender: {yard: A tractor mechanic, quay: A marine engineer}
          owner: {yard: An arable farmer, quay: A trawler skipper}

  ready_to_collect:
    mechanic: expectation
    cast: {manager: shop manager, clerk: assistant, mender: repairer}
    bed_snr_db: 26
    life: [{sound: [paper, footsteps, door_creak, keys], per_minute: 10}]
    slots:
      who: {count: 4, values: [Mrs Okafor, Mr Lindley, Doctor Rao, Miss Pritchard, Mr Kowalski, Mrs Buchanan]}
    vary:
      tickets:
        one: {clock: "{who1}", strings: "{who2}"}
        two: {clock: "{who3}", strings: "{who4}"}
      mended: [clock, strings]
    cues:
      - bed: room_tone
      - manager: ["What's still on the bench from last week?", "Which repairs are we behind with?"]
      - clerk:
          - "Just the carriage clock for {tickets.clock}, and that old twelve-string for {tickets.strings}."
          - "Only two. {tickets.strings} left an acoustic with a cracked neck, and {tickets.clock} is waiting for a mantel clock."
      - {sound: {clock: clock_tick, strings: guitar}, clear_s: 2.5, duration_s: 4}
      - mender: ["You can cross this one off. Isn't that a lovely sound?", "Make that one. Listen, as good as the day it was made."]
      - manager: ["Well done. I'll ring the owner now.", "At last. I'll phone and say it's ready."]
    questions:
      - task: entity
        ask: ["Whom is <manager> about to ring?", "Who is about to get good news?"]
        answers:
          one: {clock: "{who1}", strings: "{who2}"}
          two: {clock: "{who3}", strings: "{who4}"}

  double_booked:
    mechanic: expectation
    cast: {office: {role: office manager, via: phone}, joiner: joiner}
    room: outdoors
    bed_snr_db: 10
    life: [{sound: [hammer, footsteps, paper, keys], per_minute: 10}]
    slots:
      town: {count: 4, values: [Ashby, Denholm, Kirkley, Marsden, Thornton, Welford]}
    vary:
      diary:
        one: {brook: "{town1}", road: "{town2}"}
        two: {brook: "{town3}", road: "{town4}"}
      site: [brook, road]
    cues:
      - bed: {brook: stream, road: street}
      - office:
          - "I've got you down twice today. The footbridge in the woods at {diary.brook}, and the shop front on {diary.road} high street."
          - "Can you manage both jobs today? There's the bus shelter in the middle of {diary.road}, and the old water mill outside {diary.brook}."
      - joiner:
          - "Not a hope. The timber here is rotten right through. I'll be on this one till dark."
          - "One of them will have to wait. I've got this one in pieces, and it's riddled with rot."
      - office:
          - "Well, I can hear which one you're at. I'll put the other off till Monday."
          - "No need to ask where you are, with that behind you. I'll move the other to next week."
    questions:
      - task: entity
        ask: ["Where is the job that will be put off?", "Which place will <joiner> not get to today?"]
        answers:
          one: {brook: "{town2}", road: "{town1}"}
          two: {brook: "{town4}", road: "{town3}"}

  something_in_there:
    mechanic: missed_it
    cast: {builder: builder, apprentice: apprentice}
    life: [{sound: [footsteps, paper, keys, hammer], per_minute: 10}]
    slots: {city: {values: [Leeds, Bristol, Carlisle, Norwich]}}
    vary: {job: [wall, van], stowaway: [cat, pigeon]}
    cues:
      - bed: room_tone
      - builder:
          wall: ["One more board over that gap, and we can plaster the whole wall.", "Pass me the last few bricks, and that old fireplace is sealed for good."]
          van: ["That's the van loaded. Lock the back, and we'll be in {city} by dark.", "Shut the back of the van, and then it's straight up the motorway to {city}."]
      - {sound: {cat: cat, pigeon: pigeon}, where: next_room, level_db: 6, clear_s: 2}
      - apprentice: ["Wait. Did you hear that? It came from inside.", "Hold on a second. There's something alive in there."]
      - builder:
          - "Well, I never. It must have slipped in while we were at lunch. Fetch the torch."
          - "You've sharper ears than mine. Get your gloves on, and we'll coax it out."
    questions:
      - task: counterfactual
        ask: ["What would most likely have happened if neither of them had heard it?", "Had <apprentice> not noticed, what would probably have happened?"]
        answers:
          wall: {cat: Somebody's pet would have been walled up, pigeon: A bird would have been entombed in the house}
          van: {cat: Somebody's pet would have ended up miles from home, pigeon: A bird would have flapped out in another city}

  just_in_time:
    mechanic: suppose_otherwise
    cast: {fitter: repairer, customer: customer}
    life: [{sound: [footsteps, paper, keys, door_creak], per_minute: 10}]
    vary: {need: [interview, sale], mended: [shower, car]}
    cues:
      - bed: room_tone
      - fitter: ["That's the new pump in. Let's see whether it goes.", "Right, everything's back together. Keep your fingers crossed."]
      - {sound: {shower: shower, car: engine}, duration_s: 4, clear_s: 2.2, level_db: -2}
      - customer:
          interview:
            - "Oh, you marvel. I rely on it every morning, and I've a job interview at eight tomorrow."
            - "Thank heavens. I'm due in court first thing tomorrow, and I can't start the day without it."
          sale:
            - "Oh, you marvel. I never use it now I've moved away, but I've a buyer coming at two."
            - "Thank heavens. I don't need it myself, but I'm selling, and there's a couple coming to look."
      - fitter: ["You were lucky. The next part wasn't due for a fortnight.", "It was a near thing. That was the last spare in the county."]
    questions:
      - task: counterfactual
        ask: ["Had the repair failed, what would <customer> most likely have had to do?", "If it had not worked, what would <customer> probably have needed to do?"]
        answers:
          interview: {shower: Make do with a flannel and a basin, car: Book a taxi for the morning}
          sale: {shower: Apologise for the bathroom at the viewing, car: Put off somebody's test drive}

  mind_the_doorway:
    mechanic: in_or_out
    cast: {owner: customer, friend: friend}
    room: outdoors
    bed_snr_db: 10
    life: [{sound: [footsteps, keys, paper, cough], per_minute: 10}]
    vary: {load: [chair, sander], way: [entering, leaving]}
    cues:
      - {bed: {entering: street, leaving: instrumental}, until: door}
      - {bed: {entering: instrumental, leaving: street}, since: door}
      - owner:
          chair:
            - "You'd think an upholsterer's would have a wider door. Tip my poor armchair towards you."
            - "Take the legs, would you? My old armchair only just fits through this upholsterer's door."
          sander:
            - "You'd think a hire shop would have a wider door. Tip the floor sander towards you."
            - "Take the handle, would you? The floor sander only just fits through this hire shop's door."
      - friend: ["Got it. Watch your knuckles on the frame.", "I've got my end. Slowly, there's a step."]
      - {sound: door_closing, id: door, level_db: -8}
      - pause: 1
      - owner: ["And we're through. Put it down a moment, my arms are dropping off.", "Made it. Let's rest it here while I get my breath back."]
      - friend: ["You owe me a pint for this.", "Next time, ask somebody with a better back."]
    questions:
      - task: contextual_qa
        ask: ["What will <owner> most likely do next?", "What is <owner> most likely about to do?"]
        answers:
          chair: {entering: Choose a fabric and ask for a quote, leaving: Take it home to the sitting room}
          sander: {entering: Hand it back and reclaim the deposit, leaving: Go home and start on the floorboards}

  the_new_apprentice:
    mechanic: forecast
    cast: {visitor: customer, joiner: joiner, partner: joiner}
    life: [{sound: [paper, footsteps, keys, cough], per_minute: 10}]
    slots: {who: names}
    vary: {opinion: [keen, idle], backroom: [working, asleep]}
    cues:
      - bed: room_tone
      - visitor: ["I hear you've taken on an apprentice. Any good?", "And how is your new apprentice shaping up?"]
      - joiner:
          keen:
            - "{who}? Best we've ever had. Never stops from morning to night."
            - "{who} is a treasure. You won't catch that one slacking."
          idle:
            - "{who}? Bone idle. Never lifts a finger from morning to night."
            - "{who} is a dead loss. You won't catch that one working."
      - partner: ["Through in the back room now, with a stack of planks to cut.", "We've left the youngster next door, with the shelves to finish."]
      - {sound: {working: saw, asleep: snoring}, where: next_room, level_db: 5, duration_s: 4}
    questions:
      - task: contextual_qa
        ask: ["What would <visitor> most naturally say next?", "Which remark from <visitor> would fit now?"]
        answers:
          keen: {working: "So I hear. You've picked a winner there.", asleep: "I hate to say it, but you've been taken in."}
          idle: {working: "Come now, I think you're being unfair.", asleep: "I see what you mean. You'll have to get tough."}

  off_the_scaffold:
    mechanic: next_step
    cast: {roofer: roofer, apprentice: apprentice}
    room: outdoors
    bed_snr_db: 21
    life: [{sound: [car_passing, dog, crow, airplane], per_minute: 10, where: far}]
    slots: {tool: {values: [crowbar, mallet, wrench, chisel]}}
    vary: {order: [retrieve, confess], landing: [pond, greenhouse]}
    cues:
      - bed: birdsong
      - roofer: ["Careful on those boards. My {tool} is right by your boot.", "Watch your feet up here, you're about to kick my {tool} off."]
      - {sound: {pond: splash, greenhouse: glass_break}, offset_s: 0.8}
      - apprentice: ["Oh no. Sorry. It's gone straight in.", "Too late. The whole garden to land in, and it lands there."]
      - roofer:
          retrieve:
            - "I'll deal with the owner. You get down that ladder and bring it back, I've had it thirty years."
            - "Leave the apologies to me. Just go and get it out of there, I can't work without it."
          confess:
            - "Leave it where it is. You go and knock, own up, and say we'll pay for any harm done."
            - "Never mind getting it back. Go and tell the owner that we'll make good any damage."
      - apprentice: ["All right. I'm on my way down.", "Yes, boss. I'll go this minute."]
    questions:
      - task: contextual_qa
        ask: ["What will <apprentice> most likely do next?", "What is <apprentice> about to do?"]
        answers:
          retrieve: {pond: Roll up a sleeve and feel about in the pondweed, greenhouse: Put on thick gloves and pick through the shards}
          confess: {pond: Offer to replace a torn liner or any goldfish, greenhouse: Offer to cover the cost of calling out a glazier}

  hands_full_of_pins:
    mechanic: asking_an_assistant
    cast: {tailor: tailor}
    life: [{sound: [paper, clock_tick, water_drip, door_creak], per_minute: 10, level_db: -16}]
    slots: {cloth: {values: [velvet, silk, tweed, satin]}}
    vary: {wish: [dismiss, keep], ring: [door, phone]}
    cues:
      - bed: room_tone
      - tailor:
          - "Assistant, make a note. Let out the waist an inch, and order more of the green {cloth}."
          - "Assistant, add this to the job sheet. Shorten both cuffs, and reline the {cloth} jacket."
      - {sound: {door: doorbell, phone: phone_ring}, offset_s: -0.1, clear_s: 2}
      - tailor: ["Oh, not now, I've got both hands full of pins.", "Typical, just as I'm halfway round a hem."]
      - tailor:
          dismiss:
            - "Answer that for me, and get rid of them nicely. I'm not stopping for anyone today."
            - "Assistant, you get it. Whoever it is, I'm not available until tomorrow."
          keep:
            - "Answer that for me, and don't let them go. I only need half a minute."
            - "Assistant, you get it. Keep them there, I've been waiting for this all day."
    questions:
      - task: contextual_qa
        ask: ["What should the assistant say?", "Which words from the assistant would fit best?"]
        answers:
          dismiss: {door: "Sorry, we can't let anyone in today. Do drop by tomorrow.", phone: "Sorry, nobody is free. Please leave a message after the tone."}
          keep: {door: "Please wait on the step. Someone is coming to open up.", phone: "Please hold the line. You'll be put through in a moment."}
