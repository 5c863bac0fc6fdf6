description: Joiners, garages, tailors, clock menders and building sites, with their apprentices and customers.
include: [shared/words.yaml, shared/people.yaml]
room: {dimensions: [{uniform: [6, 10]}, {uniform: [4, 7]}, {uniform: [2.8, 3.6]}], rt60: {uniform: [0.3, 0.5]}}
bed_snr_db: 24
timing: {max_duration_s: 30}

scenarios:
  hands_full_of_pins:
    mechanic: next_step
    cast: {tailor: tailor, junior: apprentice}
    life: [{sound: [sewing_machine], per_minute: 3, where: next_room}]
    slots: {cloth: {values: [velvet, silk, tweed, linen]}}
    vary: {wish: [dismiss, keep], ring: [door, phone]}
    cues:
      - bed: room_tone
      - tailor:
          dismiss:
            - "This {cloth} has to be finished by six, so if anybody wants me today, I am not here."
            - "I'm three orders behind, three. Today I speak to nobody. As far as they know, I've gone out."
          keep:
            - "We've had no orders all week, so if anybody wants me today, don't you let them get away."
            - "Rent's due and the book is empty. Anyone asks for me today, hang on to them, I'll come."
      - junior: ["Okay, yeah. Shall I press these?", "Got it. I'll do the buttonholes, then."]
      - time_may_pass: true
        tailor: ["No, look, that hem's dropped again. Give it here.", "Who tacked this sleeve? It's all puckered, look."]
      - {sound: {door: doorbell, phone: phone_ring}, offset_s: -0.1, clear_s: 2}
      - tailor: ["Get that, please, I'm all pins.", "You get it, I can't let go of this."]
    questions:
      - task: contextual_qa
        ask: ["What will <junior> most likely say next?", "Which words is <junior> most likely about to use?"]
        answers:
          dismiss: {door: "Sorry, the boss is out. You've had a wasted trip.", phone: "Sorry, the boss is out. Could you ring tomorrow?"}
          keep: {door: "Come in and sit down. The boss won't be a minute.", phone: "Stay on the line. The boss won't be a minute."}

  off_the_scaffold:
    mechanic: next_step
    cast: {roofer: roofer, apprentice: apprentice}
    room: outdoors
    bed_snr_db: 21
    life: [{sound: [car_passing, dog], per_minute: 3, where: far}]
    slots: {tool: {values: [crowbar, hammer, spanner, chisel]}}
    vary: {order: [retrieve, confess], landing: [pond, greenhouse]}
    cues:
      - bed: birdsong
      - roofer: ["Two more rows of slates and we'll get our dinner. Chuck us the {tool}.", "This gutter's rotten and all. Pass us that {tool} along, will you?"]
      - apprentice: ["Here you go. Oh, no, no, no!", "Hang on, it's right by my, oh no!"]
      - {sound: {pond: splash, greenhouse: glass_break}, offset_s: 0.9}
      - roofer:
          retrieve:
            - "Oh, you daft beggar. I'll talk to the owner. You get down there and get it out, that was my grandad's."
            - "Whole garden to aim at! Leave the grovelling to me. Just go and get it back, I've only the one."
          confess:
            - "Oh, you daft beggar. No, leave it where it is. Go and knock, and say we'll pay for any damage."
            - "Whole garden to aim at! Never mind fetching it. Go and tell the owner we'll put right any harm."
      - apprentice: ["Sorry. Sorry. I'm going.", "It just slipped. I'm going, I'm going."]
    questions:
      - task: contextual_qa
        ask: ["What will <apprentice> most likely do next?", "What is <apprentice> about to do?"]
        answers:
          retrieve: {pond: Roll up a sleeve and feel about in the weed, greenhouse: Put on thick gloves and pick through the shards}
          confess: {pond: Offer to replace a torn liner or any goldfish, greenhouse: Offer to cover the cost of calling out a glazier}

  a_few_swings:
    mechanic: stops
    cast: {mender: clock mender, owner: customer}
    bed_snr_db: 28
    life: []
    slots: {wait: {values: [a fortnight, three weeks, a month]}}
    vary: {purpose: [auction, present], pendulum: [dies, runs]}
    cues:
      - bed: room_tone
      - mender: ["It may only have wanted oil. If it's the spring, I shall need it for {wait}.", "There, I've levelled it. If that's no cure, it stays with me for {wait}."]
      - {sound: clock_tick, until: {dies: watching, runs: end}, level_db: -4, clear_s: 2}
      - owner:
          auction:
            - "At home it never lasts five seconds. And the auction's tomorrow, see, they won't take it unless it's going."
            - "It's always packed up by about now. I've put it in tomorrow's sale, too, as in working order."
          present:
            - "At home it never lasts five seconds. And it's for my gran, see, she's ninety tomorrow, we're having a do."
            - "It's always packed up by about now. It's meant to be my sister's wedding present, too, and that's tomorrow."
      - {pause: 4, id: watching}
      - mender: ["Well. There's your answer.", "Yes. I rather thought so."]
    questions:
      - task: contextual_qa
        ask: ["What will <owner> most likely do about tomorrow?", "What is <owner> now most likely to do?"]
        answers:
          auction: {dies: Ask for the lot to be withdrawn, runs: Take it along for the bidding}
          present: {dies: Find something else to give, runs: Take it home and gift wrap it}

  at_the_merchants:
    mechanic: behind_the_talk
    cast:
      builder: builder
      mate: {role: workmate, via: phone}
      tannoy: {role: announcer, via: loudspeaker}
    room: {dimensions: [16, 11, 4.5], rt60: {uniform: [0.45, 0.55]}}
    life: [{sound: [footsteps, cash_register], per_minute: 4}]
    slots:
      spot: {count: 4, values: [the back yard, the side gate, the top shed, the old warehouse, the loading dock, the car park]}
    vary: {goods: [timber, plumbing], notice: [one, two]}
    cues:
      - bed: room_tone
      - mate: ["Where've you got to? I'm stood here doing nothing.", "You still at the merchant's? The client's asking."]
      - builder:
          timber: ["I've only just paid. Once I've picked up the joists and floorboards I'm away.", "Just paid, mate. I've only the rafters and the oak planks to pick up."]
          plumbing: ["I've only just paid. Once I've picked up the taps and copper pipe I'm away.", "Just paid, mate. I've only the ball valves and the waste traps to pick up."]
      - {mate: ["You said that an hour ago. She's been out twice asking when we're starting.", "Well, get a shift on. I've swept this floor three times, trying to look busy."], id: moan}
      - {tannoy: ["Good morning, customers. Sorry about the building work.", "We apologise for the mess while our shop's refitted."], during: moan, level_db: -9}
      - tannoy:
          one: ["Timber collections have moved to {spot1}, and plumbing to {spot2}. Tool hire is closed.", "This week, plumbing orders are at {spot2}, timber's at {spot1}, and returns are as usual."]
          two: ["Timber collections have moved to {spot3}, and plumbing to {spot4}. Tool hire is closed.", "This week, plumbing orders are at {spot4}, timber's at {spot3}, and returns are as usual."]
        level_db: -5
      - builder: ["Twenty minutes, tops. Do you want a coffee?", "Tell her it's the traffic. I'll bring you a pasty."]
    questions:
      - task: entity
        ask: ["Where should <builder> go next?", "Where will <builder> find the order?"]
        answers:
          timber: {one: "{spot1}", two: "{spot3}"}
          plumbing: {one: "{spot2}", two: "{spot4}"}

  last_nights_message:
    mechanic: change_of_plan
    cast: {boss: {role: decorator, via: phone}, painter: painter}
    room: outdoors
    bed_snr_db: 12
    life: [{sound: [car_passing], per_minute: 3, where: far}]
    slots:
      job: {count: 2, values: [the vicarage, the dentist's, the library, the nursery, the bakery, the golf club]}
    vary: {change: [moved, restored], weather: [wet, dry]}
    cues:
      - bed: {wet: rain, dry: birdsong}
      - boss: ["Howya, only me, sorry it's so late. Tomorrow, do the outside if it's dry, otherwise make a start on the ceilings.", "It's me, you'll get this in the morning. Crack on with the outside, or the ceilings if it's wet."]
      - boss:
          moved: ["That's at {job1}. No, I tell a lie, they've put us off. Go to {job2}.", "So, {job1}. Ah no, wait, that's next week now. It's {job2}."]
          restored: ["That's at {job2}. No, I tell a lie, they've put us off. Go to {job1}.", "So, {job2}. Ah no, wait, that's next week now. It's {job1}."]
      - painter: ["Now you tell me. Right, where's my flask?", "Would it kill you to text? Right, keys."]
    questions:
      - task: entity
        ask: ["What will <painter> most likely be painting today?", "Which job will <painter> most likely start on?"]
        answers:
          moved: {wet: "The ceilings at {job2}", dry: "The outside of {job2}"}
          restored: {wet: "The ceilings at {job1}", dry: "The outside of {job1}"}

  start_to_finish:
    mechanic: change_of_plan
    cast: {joiner: joiner, partner: joiner}
    life: [{sound: [footsteps, car_passing], per_minute: 3, where: far}]
    slots:
      who: people
      piece: {count: 2, values: [dresser, wardrobe, bookcase, dining table, garden bench]}
    vary:
      job:
        one: {dropped: "{piece1}", kept: "{piece2}"}
        two: {dropped: "{piece2}", kept: "{piece1}"}
      stage: [cutting, office]
    cues:
      - bed: room_tone
      - partner: ["Is {who} still on the {job.dropped} today?", "I was going to put {who} on the {job.dropped} today."]
      - joiner:
          - "No, they've cancelled. I've said take the {job.kept}, the whole job, start to finish."
          - "That's been put back to May. I've handed over the {job.kept} instead, the whole job."
      - partner: ["Aye, well, it's the only way to learn.", "Fair enough. Saves me doing it."]
      - time_may_pass: true
        partner: ["It's gone awful quiet through there. Has {who} nodded off?", "Has {who} done a stroke yet? I've not heard a thing."]
      - {sound: {cutting: saw, office: keyboard_typing}, where: next_room, level_db: 6, duration_s: 4.5, clear_s: 2.2}
      - joiner: ["There you go, hard at it. Hold your end still.", "Does that answer you? Leave the kid be, and pass that clamp."]
    questions:
      - task: entity
        ask: ["What is {who} most likely working on?", "What is most likely keeping {who} busy?"]
        answers:
          one: {cutting: "The timber for the {piece2}", office: "The paperwork for the {piece2}"}
          two: {cutting: "The timber for the {piece1}", office: "The paperwork for the {piece1}"}

  rush_job:
    mechanic: who_is_who
    cast: {friend: friend, maker: craftsperson}
    life: [{sound: [footsteps, door_creak], per_minute: 3}]
    slots: {day: {values: [Friday, Saturday]}}
    vary: {deadline: [stage, regatta], tool: [needle, blade]}
    cues:
      - bed: room_tone
      - {sound: {needle: sewing_machine, blade: saw}, duration_s: 5, clear_s: 2.5, level_db: -4}
      - friend: ["Don't stop, I only brought you a sandwich. Have you been home at all?", "You're still at it? Come on, one drink. Everybody's asking for you."]
      - maker:
          stage:
            - "Don't. We open {day}, and the director's just changed the whole of act two. Who has to make it all? Me."
            - "Not a chance. Dress rehearsal's {day}, and I've not even started on the ballroom scene. Every show, this happens."
          regatta:
            - "Don't. The regatta's {day}, and I've three skippers all promised first. Who has to make it all? Me."
            - "Not a chance. They race on {day}, and half the yacht club's still waiting on me. Every season, this happens."
      - friend: ["Well, eat something, at least.", "You want to start charging them double."]
    questions:
      - task: role
        ask: ["What is most likely the trade of <maker>?", "What does <maker> most likely do for a living?"]
        answers:
          stage: {needle: Costume maker, blade: Scenery carpenter}
          regatta: {needle: Sailmaker, blade: Boatbuilder}

  out_of_action:
    mechanic: other_place
    cast: {lead: adult, other: adult}
    room: outdoors
    bed_snr_db: 10
    life: [{sound: [hammer, footsteps], per_minute: 3}]
    slots: {part: {values: [fuel pump, gearbox, starter motor, head gasket]}}
    vary: {side: [mender, owner], place: [yard, shore]}
    cues:
      - bed: {yard: farm, shore: waves}
      - lead:
          mender: ["Yeah, nah, it's your {part}, mate. Third one I've done out here this month.", "Your {part} is cactus, mate. I told you that when I serviced her."]
          owner: ["Don't say it's the {part}, mate. I don't earn a cent with her sitting here.", "It's the {part}, isn't it? Middle of the season, and she's my whole living."]
      - other:
          mender: ["You're joking. Middle of the season? How long?", "Oh, not this week. I've a living to make."]
          owner: ["Afraid so. I can have one fitted in two days.", "Yep. I'll have to order you one in."]
      - lead:
          mender: ["I've a spare back at the shop. Hold the torch for me tonight and you'll be out by sunrise.", "Keep your hair on. I'll fit one tonight, and you'll be back out before the weather turns."]
          owner: ["Can't you do it tonight? Everyone else has been out since five, and the weather's about to turn.", "I'll pay double for tonight. I've got to be out there at sunrise, while this weather holds."]
    questions:
      - task: role
        ask: ["What is most likely the occupation of <lead>?", "Who is <lead> most likely to be?"]
        answers:
          mender: {yard: A tractor mechanic, shore: A boat mechanic}
          owner: {yard: A farmer, shore: A fishing skipper}

  that_buzz:
    mechanic: who_is_who
    cast: {pro: adult, owner: customer}
    life: [{sound: [footsteps, car_passing], per_minute: 3, where: next_room}]
    slots: {day: {values: [Tuesday, Wednesday, Thursday, Friday]}}
    vary: {trade: [mends, buys], thing: [strings, car]}
    cues:
      - bed: room_tone
      - {sound: {strings: guitar, car: engine}, duration_s: 4, clear_s: 3, level_db: -2}
      - pro: ["There's a little buzz in there. How long have you had her?", "Huh. Kind of a rattle, way down low. You the first owner?"]
      - owner: ["Got her new, in college. She's been all over the country with me.", "Bought her brand new, twenty years ago. Never let me down."]
      - pro:
          mends:
            - "Well, something's worked loose, is all. I see ten a week. Leave her till {day}, figure eighty bucks."
            - "Okay, I'll have to open her up. I got two ahead of you, so {day}. Parts are extra."
          buys:
            - "Well, nine hundred's the best I can do. I got six like her out front that I can't sell."
            - "Okay, I'll give you eight hundred, cash. I got to make something when I sell her on."
    questions:
      - task: role
        ask: ["What is most likely the business of <pro>?", "What does <pro> most likely do for a living?"]
        answers:
          mends: {strings: Repairing instruments, car: Repairing vehicles}
          buys: {strings: Dealing in used instruments, car: Dealing in used vehicles}

  just_in_time:
    mechanic: suppose_otherwise
    cast: {fitter: repairer, customer: customer}
    life: [{sound: [footsteps, dog], per_minute: 3, where: next_room}]
    vary: {need: [interview, sale], mended: [water, car]}
    cues:
      - bed: room_tone
      - fitter: ["Okay, new pump is in. Try now, please.", "So, pump is changed. Go ahead, give it one try."]
      - {sound: {water: running_tap, car: engine}, until: end, clear_s: 2.2, level_db: -6}
      - customer:
          interview:
            - "Oh, you star. Four days! And I've a job interview at eight tomorrow, I was getting desperate."
            - "Oh, thank God. I've an interview first thing in the morning, I didn't know what I'd do."
          sale:
            - "Oh, you star. I'm selling, you know, and there's a couple coming to look at two."
            - "Oh, thank God. I've a buyer coming this afternoon, and I'd told them everything works."
      - fitter: ["You are lucky, actually. It was the last piece in stock.", "Good, good. The old one was fully jammed, I'll show you."]
    questions:
      - task: counterfactual
        ask: ["Had the repair failed, what would <customer> most likely have had to do?", "If it had not worked, what would <customer> probably have needed to do?"]
        answers:
          interview: {water: Wash at a neighbour's before the interview, car: Book a taxi to get to the interview}
          sale: {water: Apologise for the plumbing at the viewing, car: Put off somebody's test drive}

  the_new_apprentice:
    mechanic: forecast
    cast: {joiner: joiner, partner: joiner}
    life: [{sound: [footsteps, paper], per_minute: 3}]
    slots: {who: people}
    vary: {stake: [holiday, job], backroom: [working, strumming]}
    cues:
      - bed: room_tone
      - partner: ["That apprentice has turned up straight from band practice again.", "Our apprentice has dumped all that band gear in the back again."]
      - joiner:
          holiday:
            - "Aye, and wants Friday off for a gig. I said, let's see some graft on them shelves first."
            - "Aye, and asking for Friday off. I said, stick at them shelves today and it's yours."
          job:
            - "Aye, well, that's a final warning I've given. Any skiving on them shelves today and it's the sack."
            - "Aye, well, it's last chance now. I said, stick at them shelves today or don't come back."
      - time_may_pass: true
        partner: ["I'm brewing up. Does {who} want one, do you think?", "Kettle's on. Does {who} take sugar? I always forget."]
      - joiner: ["I'll stick my head in the back and ask. I want a look at them shelves anyway.", "I'll go and ask. It's time I saw what that apprentice is up to."]
      - {sound: {working: saw, strumming: guitar}, where: next_room, level_db: 6, duration_s: 4, clear_s: 3}
    questions:
      - task: counterfactual
        ask: ["If <joiner> went only by what is going on in the back now, what would happen to the apprentice?", "Suppose <joiner> judged the whole day by this moment. What would it mean for the apprentice?"]
        answers:
          holiday: {working: A long weekend would be granted, strumming: A day's leave would be refused}
          job: {working: The threat of dismissal would pass, strumming: The apprenticeship would be over}

  one_screw:
    mechanic: suppose_otherwise
    cast: {joiner: joiner, owner: smallholder}
    room: outdoors
    bed_snr_db: 23
    life: [{sound: [footsteps], per_minute: 3}]
    vary: {beyond: [road, green], stock: [cattle, poultry]}
    cues:
      - bed: wind
      - {sound: {cattle: cow, poultry: hen}, duration_s: 5, clear_s: 2, level_db: -4}
      - joiner: ["That's your gate rehung. Look at this, one screw, that's all that was holding it.", "New post, new hinges. The old one came away in my hand, look."]
      - owner:
          road:
            - "Oh, don't. And the bypass just the other side, with them all doing seventy. I feel sick."
            - "Never! And it opens straight on the main road, that does. I'd never have forgiven myself."
          green:
            - "Oh, don't. And the bowling club just the other side, with their precious grass. I feel sick."
            - "Never! And it opens straight on the bowling green, that does. I'd never have heard the end."
      - joiner: ["One windy night would've done it. Call it ninety?", "Well, it's going nowhere now. I'll drop the bill round."]
    questions:
      - task: counterfactual
        ask: ["Had the gate given way, what would most likely have happened?", "If the gate had fallen before it was mended, what would probably have followed?"]
        answers:
          road: {cattle: A car might have hit half a ton of animal, poultry: There might have been feathers all over the tarmac}
          green: {cattle: Fine turf might have been churned up by hooves, poultry: Fine turf might have been scratched and pecked}
