description: Pavements, bus stops, cars and vans, deliveries, roadworks and neighbours at the gate.
include: [shared/words.yaml, shared/people.yaml]
bed_snr_db: {uniform: [18, 21]}
timing: {max_duration_s: 30}

scenarios:
  jump_leads:
    mechanic: stops
    cast: {neighbour: neighbour, owner: car owner}
    life: [{sound: [dog, door_closing], per_minute: 3, where: far}]
    vary: {errand: [flight, school], motor: [dies, runs]}
    cues:
      - bed: birdsong
      - {sound: engine, until: {dies: unclipped, runs: end}, clear_s: 2, level_db: -5}
      - neighbour:
          - "She might not stay going without the leads, mind. And that's my last go, I'm late for work."
          - "No promises once I unclip these, that battery's ancient. And I've to be away after this one."
      - owner:
          flight:
            - "I know, you're very good. Of all the days, and me with a flight at eleven. I should've rung a cab."
            - "I know, I owe you a pint. Check-in shuts in an hour. I nearly booked a taxi last night, too."
          school:
            - "I know, you're very good. Of all the days, and the kids due in at nine. They do hate walking."
            - "I know, I owe you a pint. The twins are due in class, and they'll moan the whole way on foot."
      - neighbour: ["Right, mind your fingers. Black one's off. And the red.", "Here goes, then. That's one off. And that's the other."]
      - {pause: 3, id: unclipped}
    questions:
      - task: contextual_qa
        ask: ["What will <owner> most likely do next?", "What is <owner> probably about to do?"]
        answers:
          flight: {dies: Take a taxi to the airport, runs: Drive the car to the airport}
          school: {dies: Walk the children to school, runs: Drive the children to school}

  under_the_bus_shelter:
    mechanic: next_step
    cast: {finder: student, friend: student}
    life: [{sound: [car_passing, motorcycle], per_minute: 4, where: far}]
    vary: {plan: [hurt, food], stray: [winged, furry]}
    cues:
      - bed: street
      - {sound: {winged: duck, furry: cat}, level_db: 1}
      - finder:
          - "Oh my days, he's coming right up to me. Hiya, little man."
          - "No way, he's followed us. Hiya, baby, are you all on your own?"
      - friend: ["Aw, stop. Don't pick him up, our bus is in like two minutes.", "Okay, that's well cute, but the bus is literally coming."]
      - {sound: {winged: duck, furry: cat}, level_db: -1}
      - finder:
          hurt:
            - "Get it without me. Look, he's limping. There's got to be a number you can ring."
            - "I'll get the next one. That leg's not right. I'm googling who comes out for them."
          food:
            - "Get it without me. He's starving, I'm going in the corner shop for him."
            - "I'll get the next one. I've got two quid, I'm buying him something to eat."
      - friend: ["You're so soft. Fine, give us your bag.", "We're going to be so late. Go on, then."]
    questions:
      - task: contextual_qa
        ask: ["What will <finder> most likely do next?", "What is <finder> probably about to do?"]
        answers:
          hurt: {winged: Phone a waterfowl rescue, furry: Phone a shelter for stray pets}
          food: {winged: Buy some oats or sweetcorn, furry: Buy a small tin of tuna}

  seeing_to_the_girls:
    mechanic: left_in_charge
    cast: {keeper: neighbour, minder: neighbour}
    life: [{sound: [door_creak, car_passing], per_minute: 3, where: far}]
    slots:
      day: [Sunday, Monday, Wednesday, Thursday]
      pet: [Mabel, Dolly, Bramble, Pepper, Clover, Nutmeg]
      who: people
    vary: {duty: [breakfast, bedtime], stock: [poultry, ponies]}
    cues:
      - bed: wind
      - {sound: {poultry: hen, ponies: horse}, clear_s: 2}
      - keeper:
          - "{pet}, get your head out of that fence. You're sure now you don't mind? It's only till {day}."
          - "Leave the laces alone, {pet}. I feel desperate asking, but we're home on {day}."
      - minder:
          breakfast:
            - "Would you stop. Didn't I feed them all last summer? I'm up at seven anyway."
            - "Ah, it's one feed on my way to work. I know where you keep everything."
          bedtime:
            - "Would you stop. Didn't I lock them up all last summer? I'm passing at dusk anyway."
            - "Ah, it's only shutting them in on my way home. {who} has all the hard work."
      - keeper: ["You're very good. I'll bring you back a bit of the wedding cake.", "Well, there's a bottle in it for you. God, is that the time?"]
    questions:
      - task: contextual_qa
        ask: ["What has <minder> agreed to do?", "What will <minder> most likely be doing each day?"]
        answers:
          breakfast: {poultry: Scattering corn in the run, ponies: Filling up the hay nets}
          bedtime: {poultry: Closing the hatch on the coop, ponies: Bolting the stable doors}

  in_the_back_seat:
    mechanic: what_is_meant
    cast: {colleague: {role: colleague, via: phone}, driver: driver}
    room: {dimensions: [2.6, 1.5, 1.2], rt60: 0.07}
    life: []
    slots:
      small: [Milo, Archie, Charlie, Ollie, Teddy, Louie]
      meeting: [budget call, sales meeting, site review]
    vary: {errand: [shots, minding], rider: [infant, pup]}
    cues:
      - {bed: street, muffled: true}
      - colleague: ["Hey, are you driving? They just moved the {meeting} up to ten.", "Hey, real quick. Any chance you can make a ten o'clock {meeting}?"]
      - {sound: {infant: baby_cry, pup: dog}, clear_s: 1.8, level_db: -1, offset_s: -0.2}
      - driver: ["{small}, buddy, I know, we're almost there. Sorry, he hates the car.", "Hang on. {small}, sweetie, two more blocks, okay? Sorry about him."]
      - driver:
          shots:
            - "Ten's tight. He's getting his shots at nine, and they always run late."
            - "I doubt it. I'm taking him in to get that ear infection looked at."
          minding:
            - "Ten's fine. I just have to drop him off, they've got him till six."
            - "Should be okay. It's his day with his little pals, I'm dropping him now."
      - colleague: ["Okay, I'll tell them. Give him a kiss from me.", "Got it. Poor little guy. Text me when you've parked."]
    questions:
      - task: entity
        ask: ["Where is <driver> most likely heading first?", "What is most likely the next stop for <driver>?"]
        answers:
          shots: {infant: A paediatric clinic, pup: A veterinary practice}
          minding: {infant: A children's nursery, pup: A day care centre for pets}

  three_on_saturday:
    mechanic: two_steps
    cast: {relative: relative, parent: parent}
    life: [{sound: [car_passing, footsteps], per_minute: 3, where: far}]
    slots: {small: [Kofi, Arjun, Mateo, Finn, Idris, Callum]}
    vary: {treat: [cake, outfit], craze: [sky, blues]}
    cues:
      - bed: birdsong
      - relative:
          cake:
            - "I'm still doing {small}'s birthday cake, yeah? I've bought a dinosaur tin."
            - "So for {small}'s birthday I thought I'd bake him a big dinosaur cake."
          outfit:
            - "I'm still sewing {small}'s birthday costume, yeah? I've a dinosaur pattern."
            - "So for {small}'s birthday I thought I'd run him up a dinosaur costume."
      - parent: ["Oh, he's right off dinosaurs, sorry. Hang on, this wheel's stuck again.", "Dinosaurs are over, I'm afraid. Here, take the buggy, I've a stone in my shoe."]
      - time_may_pass: true
        pause: 1
      - {sound: {sky: airplane, blues: siren}, duration_s: 5, fade_s: 1, clear_s: 2.5}
      - parent: ["Wave, {small}! Wave! Every single one, he does this. He's obsessed.", "Yes, {small}, I see it! Bye bye! Honestly, he'd watch them all day."]
      - relative: ["Well, now I know what I'm making.", "Right, that's his birthday sorted, then."]
    questions:
      - task: entity
        ask: ["What will <relative> most likely make?", "What is {small} most likely to get from <relative>?"]
        answers:
          cake: {sky: A sponge with wings and a tail fin, blues: A sponge with wheels and a blue light}
          outfit: {sky: A little airline pilot's uniform, blues: A little emergency crew's uniform}

  late_for_lunch:
    mechanic: behind_the_talk
    cast: {passenger: passenger, driver: driver, radio: {role: announcer, via: radio}}
    room: {dimensions: [2.6, 1.5, 1.2], rt60: 0.07}
    life: [{sound: [car_horn, motorcycle], per_minute: 4, where: far}]
    slots: {who: people, dish: [prawns, lamb, pavlova]}
    vary:
      stuck: {bridge: the bridge, bypass: the bypass}
      news: [one, two]
    cues:
      - {bed: street, muffled: true}
      - passenger:
          - "I'm texting {who}. Still on {stuck}, start without us."
          - "{who} wants to know where we are. Stuck on {stuck}, sorry, kiss."
      - driver: ["Nah, don't send that, there'll be no {dish} left.", "Tell them to hide some {dish} from your brother."]
      - radio:
          one:
            - "In traffic, a truck's lost its load on the bridge, and a burst main has flooded the bypass."
            - "Long delays on the bypass, that's a burst water main, and a truck's shed its load on the bridge."
          two:
            - "In traffic, a bus has broken down on the bridge, and a protest march is blocking the bypass."
            - "Long delays on the bypass, that's a protest march, and a bus has broken down on the bridge."
        level_db: -5
      - {passenger: ["Too late, it's gone. Any mints in here?", "Sent. I knew I should've had brekkie."], offset_s: -0.1}
    questions:
      - task: entity
        ask: ["What is most likely holding them up?", "What most likely lies ahead of their car?"]
        answers:
          bridge: {one: Spilled cargo, two: A stranded bus}
          bypass: {one: Standing water, two: A crowd of marchers}

  signing_in:
    mechanic: change_of_plan
    cast: {organiser: organiser, arrival: club member}
    bed_snr_db: 10
    life: [{sound: [footsteps, camera_shutter], per_minute: 3}]
    slots: {who: people}
    vary: {swap: [out, in], course: [sea, woods]}
    cues:
      - bed: {sea: waves, woods: birdsong}
      - organiser:
          out: ["Morning! Found you, you're racing, number sixty two. Timing chip goes on your ankle.", "There you are, second wave, ten past nine. Here's your number and your chip."]
          in: ["Morning! Found you, you're marshalling, far turn. Grab a whistle and a yellow vest.", "There you are, one of my marshals, halfway point. Here's your whistle and radio."]
      - arrival:
          out: ["Ah, nah, I did my calf. Give that to {who}, I'm taking their whistle and vest.", "Did {who} not say? We swapped, I've had the flu. I'm just helping out today."]
          in: ["Ah, nah, {who} did a calf, so we traded. I'm taking their number and chip.", "Did {who} not say? We swapped, they've had the flu. I'm racing instead."]
      - organiser: ["Nobody tells me anything. Righto, briefing's here in ten.", "No worries, I'll scribble it in. It's two laps, starts right here. Next!"]
    questions:
      - task: role
        ask: ["What part will <arrival> most likely play today?", "What will <arrival> most likely be this morning?"]
        answers:
          out: {sea: A marshal at an ocean swim, woods: A marshal at a forest trail run}
          in: {sea: A competitor in an ocean swim, woods: A competitor in a forest trail run}

  past_your_marker:
    mechanic: other_place
    cast: {lead: townsperson, other: townsperson}
    bed_snr_db: 10
    life: [{sound: [dog], per_minute: 2, where: far}]
    slots:
      spot: {count: 2, values: [six, nine, twelve, fifteen, twenty]}
      day: [Saturday, Sunday, week]
    vary: {part: [official, holder], place: [stalls, bank]}
    cues:
      - bed: {stalls: market, bank: stream}
      - lead:
          official:
            - "Morning. Your permit's for number {spot1}, and you've set up on {spot2}."
            - "Now then. I've got you booked on {spot1}. What are you doing on {spot2}?"
          holder:
            - "Before you start, I know my permit says {spot1}. But {spot2} was going spare."
            - "Don't write me up. I know I'm booked on {spot1}, only nobody was on {spot2}."
      - other:
          official:
            - "{spot1} is dead. I sat there all day last {day} and went home with nowt."
            - "Have a heart. Eight hours I did on {spot1} last {day}, and barely a nibble."
          holder:
            - "It's paid for, that's why. Everybody thinks they'll do better up this end."
            - "They're on their way. I can't have folk just setting up where they fancy."
      - lead:
          official: ["Not my problem. Get your gear shifted before I come round again.", "Take it up with the office. Brolly, boxes, the lot. Ten minutes."]
          holder: ["I've only just got my brolly up. I had nowt down there last {day}.", "All right, I'll shift my boxes. I'll not get a nibble down there, mind."]
    questions:
      - task: role
        ask: ["Who is <lead> most likely to be?", "Which best describes <lead>?"]
        answers:
          official: {stalls: An inspector of traders' pitches, bank: A bailiff for a fishing club}
          holder: {stalls: A trader with a small stall, bank: An angler out for the day}

  another_saturday:
    mechanic: two_steps
    cast: {vendor: coffee seller, regular: customer}
    life: [{sound: [car_passing, pigeon], per_minute: 4, where: far}]
    slots: {drink: [flat white, tea, black coffee]}
    vary: {trade: [wheels, broom], venue: [church, ground]}
    cues:
      - bed: street
      - vendor: ["One {drink}. They've got you working Saturday again, eh?", "Your {drink}, my friend. Another Saturday, eh? Busy one?"]
      - regular:
          wheels:
            - "Don't. An hour each way, and nowhere to park. If anyone's sick on my seats tonight, I'm packing it in."
            - "Two hours sat waiting, and the warden's moved me twice. Then I've to drive them all the way to Leeds."
          broom:
            - "Don't. I was sweeping till eight last week. Why can't people take their rubbish home with them?"
            - "It will be. Every row to sweep, and then the toilets. And they've still not bought me a new mop."
      - vendor: ["Well, rest your foot while you can.", "At least it's keeping dry for you."]
      - time_may_pass: true
        pause: 1
      - {sound: {church: church_bell, ground: crowd_cheer}, where: far, level_db: 7, clear_s: 2.2}
      - regular: ["Oh, that's them finished. Mind my cup, I'd better get round there.", "That's it over, they'll be out any minute. See you next week."]
    questions:
      - task: role
        ask: ["What does <regular> most likely do for a living?", "Who is <regular> most likely to be?"]
        answers:
          wheels: {church: A chauffeur for church weddings, ground: A coach driver for football fans}
          broom: {church: A cleaner at a parish church, ground: A cleaner at a football ground}

  over_the_side_gate:
    mechanic: gone_ahead
    cast: {courier: courier, householder: householder}
    life: [{sound: [car_passing], per_minute: 3, where: far}]
    vary: {parcel: [pillows, books], hazard: [pet, weather]}
    cues:
      - bed: wind
      - {sound: {pet: dog, weather: thunder}, clear_s: 2, level_db: 2}
      - courier:
          - "Sorry to trouble you. The app is saying drop it over the gate on the lawn, but I thought, better to knock."
          - "Your instruction says leave on the back lawn. I had one look over the gate and I thought, no, no."
      - {sound: {pet: dog, weather: thunder}, clear_s: 1, level_db: -2}
      - householder:
          pillows:
            - "Oh God, no, thank you. I wrote that last summer. That's my new feather pillows."
            - "You're a star, I keep meaning to change that. It's a goose down quilt, that."
          books:
            - "Oh God, no, thank you. I wrote that last summer. That's a first edition, that is."
            - "You're a star, I keep meaning to change that. It's my grandad's old atlas, that."
      - courier: ["And in brown paper only. Five minutes it would have lasted.", "Ten minutes out there, finished. One signature, please."]
    questions:
      - task: counterfactual
        ask: ["Had <courier> followed the instruction, what would <householder> most likely have found?", "If the parcel had been left as instructed, what would probably have been found later?"]
        answers:
          pillows: {pet: Stuffing strewn all over the garden, weather: A heavy lump of sodden bedding}
          books: {pet: Tooth marks in a torn cover, weather: Pages swollen and stuck together}

  lazy_day_in_the_lane:
    mechanic: change_of_plan
    cast: {passer: neighbour, idler: householder}
    life: [{sound: [crow, door_creak], per_minute: 2, where: far}]
    slots: {day: [Monday, Tuesday, Friday], who: people}
    vary: {job: [concrete, paint], coming: [herd, storm]}
    cues:
      - bed: wind
      - passer:
          concrete: ["Now then. I thought you were concreting this gateway today.", "Sat in a deckchair? You said you'd have this gateway concreted by dinner."]
          paint: ["Now then. I thought you were painting these railings today.", "Sat in a deckchair? You said you'd have these railings glossed by dinner."]
      - idler: ["I was, but they've sent nowt I ordered. It'll be {day} now. Want a brew?", "Aye, well, {who} can't help till {day}, so I've left it. There's tea in the pot."]
      - passer: ["Go on, then. Two sugars.", "I'll not say no."]
      - time_may_pass: true
        pause: 1
      - {sound: {herd: cow, storm: thunder}, clear_s: 2.2, level_db: 1}
      - idler: ["Hey up, look at that lot. They'll be right on top of us. Grab your chair.", "Oh, heck, they're coming straight this way. Get in the porch, and bring your mug."]
    questions:
      - task: counterfactual
        ask: ["Had the job been done this morning as planned, what would most likely have spoiled it?", "If <idler> had kept to the first plan, what would probably be there to see tomorrow?"]
        answers:
          concrete: {herd: Hoofprints set in the new surface, storm: Pits washed into the new surface}
          paint: {herd: Smears and hairs in the fresh coat, storm: Water marks all over the fresh coat}

  washing_the_car:
    mechanic: behind_the_talk
    cast: {washer: neighbour, host: neighbour, radio: {role: announcer, via: radio}}
    life: [{sound: [car_passing, dog], per_minute: 3, where: far}]
    slots: {who: people}
    vary:
      moved:
        later: {was: Saturday, now: Sunday}
        sooner: {was: Sunday, now: Saturday}
      outlook: [one, two]
    cues:
      - bed: birdsong
      - radio:
          one:
            - "Your weekend forecast, a scorcher Saturday, near a hundred, then steady rain all day Sunday."
            - "Looking ahead, record heat for Saturday, and Sunday's a washout, rain from start to finish."
          two:
            - "Your weekend forecast, dry with very high winds Saturday, then calm but near freezing Sunday."
            - "Looking ahead, strong gusts all day Saturday, and Sunday's still and clear but bitterly cold."
        level_db: -5
      - {washer: ["Oh, hey, didn't see you pull up. Watch the bucket, it's all suds there.", "Well, look who's home. Careful, I've got soap all over the sidewalk."], id: hello, offset_s: 0.1}
      - {radio: ["More music after this.", "Sports is up next."], during: hello, level_db: -9}
      - host:
          - "Can I still get your chairs for the cookout? It's {moved.now} now, {who} has to work {moved.was}."
          - "I came to beg some chairs. We moved the yard party to {moved.now}, {who} can't do {moved.was}."
      - washer: ["Sure thing. I'll bring the potato salad.", "They're in the garage, help yourself."]
    questions:
      - task: counterfactual
        ask: ["Had the party stayed on its original day, what would the guests most likely have needed?", "If the date had not been moved, what would the party most likely have called for?"]
        answers:
          later: {one: Shade and plenty of ice, two: Weights to hold things down}
          sooner: {one: Umbrellas and waterproofs, two: Blankets and a patio heater}
