# yaml-language-server: $schema=recipe.schema.json
description: Pavements, bus stops, taxis, deliveries, roadworks and neighbours at the gate.
include: [words]
bed_snr_db: {uniform: [18, 21]}
timing: {max_duration_s: 30}
life:
  - {sound: [car_passing, motorcycle, door_closing, hammer, crow, footsteps], per_minute: 11, where: far}

scenarios:
  looking_down_the_lane:
    mechanic: expectation
    cast: {neighbour: neighbour, resident: resident}
    life: [{sound: [dog, hammer, door_closing, sheep, rooster], per_minute: 10, where: far}]
    slots: {who: {values: names, count: 4}}
    vary:
      callers:
        one: {rider: "{who1}", driver: "{who2}"}
        two: {rider: "{who3}", driver: "{who4}"}
      arrival: [hooves, motor]
    cues:
      - bed: birdsong
      - neighbour:
          - "You've been leaning on that gate for ages. Who are you expecting?"
          - "Morning! Both gates wide open, I see. Got visitors coming?"
      - resident:
          - "{callers.rider} is riding over to show me the new mare, and {callers.driver} is bringing my van back."
          - "{callers.driver} is driving over with some logs, and {callers.rider} is calling in on horseback. Both late."
      - {sound: {hooves: horse_hooves, motor: engine}, path: nears, duration_s: 4, level_db: 2, offset_s: -0.2}
      - neighbour: ["Sounds like you've got one of them, anyway. I'll leave you to it.", "Well, somebody's about to come round the bend. I'll get out of the way."]
    questions:
      - task: entity
        ask: ["Who is most likely about to arrive?", "Whom will <resident> probably greet first?"]
        answers:
          one: {hooves: "{who1}", motor: "{who2}"}
          two: {hooves: "{who3}", motor: "{who4}"}

  since_breakfast:
    mechanic: who_is_who
    cast: {resident: resident, worker: worker, neighbour: neighbour}
    life: [{sound: [door_closing, dog, car_horn, footsteps], per_minute: 10, where: far}]
    vary: {part: [crew, council], job: [road, tree]}
    cues:
      - bed: street
      - {sound: {road: jackhammer, tree: chainsaw}, clear_s: 2, level_db: -2}
      - resident:
          - "Excuse me, you with the clipboard. Are you anything to do with that?"
          - "Sorry, are you the person to ask about that din? It's been going since breakfast."
      - worker:
          crew:
            - "Yes, it's my firm, and that's my crew. I do this all over the county, and we'll be packed up by four."
            - "I am. I've been in this trade for years, and those are my lads. Two more hours and we'll sweep up."
          council:
            - "I'm from the council. I issue the permits for that sort of work, and this lot never applied for one."
            - "They're not my lads. I check these jobs for the town hall, and I've come to see their paperwork."
      - neighbour: ["Well, the sooner it stops the better. I'm on nights.", "Do hurry, then. Some of us are trying to work from home."]
    questions:
      - task: role
        ask: ["What is the job of <worker>, most likely?", "Which best describes <worker>?"]
        answers:
          crew: {road: A resurfacing contractor, tree: A tree surgeon}
          council: {road: A highways inspector, tree: A tree preservation officer}

  over_the_side_gate:
    mechanic: gone_ahead
    cast: {courier: courier, householder: householder}
    life: [{sound: [car_passing, door_closing, motorcycle, car_horn], per_minute: 10, where: far}]
    vary: {parcel: [pillows, books], hazard: [pet, weather]}
    cues:
      - bed: wind
      - courier:
          - "Oh, you are in. I was just about to drop this over the side gate, onto your lawn."
          - "There you are! Another minute and I'd have left this out on the grass, round the back."
      - {sound: {pet: dog, weather: thunder}, clear_s: 2, level_db: 2, offset_s: -0.2}
      - householder:
          pillows:
            - "Listen to that. It wouldn't have lasted five minutes out there. Those are my feather pillows."
            - "With that going on? I'm glad you didn't. There's a goose down quilt in there."
          books:
            - "Listen to that. It wouldn't have lasted five minutes out there. Those are my old atlases."
            - "With that going on? I'm glad you didn't. There's a rare dictionary in there."
      - courier: ["And it's only wrapped in brown paper, too. Sign here, please.", "Point taken. I'll put a note on your address for next time."]
    questions:
      - task: counterfactual
        ask: ["Had the parcel been left, what would <householder> most likely have found?", "If nobody had come to the door, what would probably have been found later?"]
        answers:
          pillows: {pet: Stuffing strewn all over the garden, weather: A heavy lump of sodden bedding}
          books: {pet: Tooth marks in a torn cover, weather: Pages swollen and stuck together}

  the_travelling_shops:
    mechanic: counting
    cast: {newcomer: neighbour, local: neighbour}
    life: [{sound: [door_closing, hammer, footsteps, hen], per_minute: 10, where: far}]
    vary:
      vans:
        one: {short: the fishmonger, long: the baker}
        two: {short: the butcher, long: the greengrocer}
      toots: [twice, four_times]
    cues:
      - bed: birdsong
      - newcomer:
          - "I keep missing these vans that come round. How do you know which one's here?"
          - "We've only been here a week. How does everybody know which van has pulled up on the green?"
      - local:
          - "You go by the horn. {vans.short} gives two toots, and {vans.long} gives four."
          - "You soon get an ear for it. {vans.short} hoots twice, and {vans.long} hoots four times."
      - newcomer: ["And they both come on a Friday? I've nothing in for tonight.", "I hope one turns up soon. Our cupboards are completely bare."]
      - {sound: car_horn, times: {twice: 2, four_times: 4}, every_s: 0.8, level_db: -2}
      - local: ["You're in luck. Grab a bag, and I'll walk down with you.", "There you go. Be quick, before the queue builds up."]
    questions:
      - task: entity
        ask: ["What could <newcomer> most likely buy in a moment?", "What is <newcomer> most likely to come home with?"]
        answers:
          one: {twice: A pair of kippers, four_times: A crusty loaf}
          two: {twice: Some lamb chops, four_times: A bunch of carrots}

  last_two_drops:
    mechanic: expectation
    cast: {dispatcher: {role: dispatcher, via: phone}, courier: courier}
    bed_snr_db: 11
    life: [{sound: [dog, door_closing, paper, keys], per_minute: 10}]
    slots: {who: {values: names, count: 4}}
    vary:
      round:
        one: {stall: "{who1}", hut: "{who2}"}
        two: {stall: "{who3}", hut: "{who4}"}
      place: [stalls, shore]
    cues:
      - bed: {stalls: market, shore: waves}
      - dispatcher: ["Depot here. What have you got left on board?", "It's the office. Which drops are you still to do?"]
      - courier:
          - "Only two. One for {round.stall} at the cheese stall in town, and one for {round.hut} at the beach huts."
          - "There's {round.hut} at the surf school, and {round.stall} on the flower stall in the square. That's the lot."
      - dispatcher: ["Can you squeeze in a collection afterwards?", "Any chance you could fit in a pickup before five?"]
      - courier: ["Should think so. I'm standing here getting one of them signed for now.", "Yes, easily. I've parked up, and I'm handing one over as we speak."]
    questions:
      - task: entity
        ask: ["Who will be the last to get a parcel?", "Whose parcel will <courier> still have to deliver after this stop?"]
        answers:
          one: {stalls: "{who2}", shore: "{who1}"}
          two: {stalls: "{who4}", shore: "{who3}"}

  under_the_bus_shelter:
    mechanic: asking_an_assistant
    cast: {finder: passer-by}
    life: [{sound: [car_passing, motorcycle, car_horn, footsteps], per_minute: 10, where: far}]
    vary: {need: [refuge, food], stray: [winged, furry]}
    cues:
      - bed: street
      - {sound: {winged: pigeon, furry: cat}, level_db: 1}
      - finder:
          - "Hello, what are you doing under the bus shelter? Oh, you've hurt your foot."
          - "You poor scrap, you're limping. You can't stay by a bus stop all night."
      - {sound: {winged: pigeon, furry: cat}, level_db: 1}
      - finder: ["All right, I'm not going anywhere. Let me ask my phone.", "Yes, I know. Sit tight while I get my phone out."]
      - finder:
          refuge:
            - "Assistant, I can't keep this one myself. Find the nearest place that takes them in."
            - "Assistant, give me directions to somewhere that looks after injured ones like this."
          food:
            - "Assistant, I'm taking this one home. What should I buy for it to eat tonight?"
            - "Assistant, put something on my shopping list that this one can have for supper."
    questions:
      - task: contextual_qa
        ask: ["What should the assistant come up with?", "Which result would best meet the request?"]
        answers:
          refuge: {winged: A wildlife hospital, furry: A shelter for stray pets}
          food: {winged: A bag of mixed seed, furry: A pouch of meat in jelly}

  whats_in_the_carrier:
    mechanic: what_is_meant
    cast: {passenger: passenger, cabbie: taxi driver}
    life: [{sound: [car_passing, motorcycle, door_closing, footsteps], per_minute: 11, where: far}]
    slots: {place: [the station, the ferry terminal, the retail park, the old town]}
    vary:
      fare: {low: ten, high: fifteen}
      animal: [purrs, barks]
    cues:
      - bed: street
      - passenger: ["Are you free? How much to {place}, with this pet carrier?", "Taxi! What would it be to {place}, for me and the pet carrier?"]
      - cabbie:
          - "{fare} pounds. What's under the blanket? Cats go free, but it's two pounds extra for a dog."
          - "It's {fare} pounds, plus two for a dog. No charge for a cat. Which have you got in there?"
      - {sound: {purrs: cat, barks: dog}, level_db: 1, offset_s: 0.2}
      - passenger: ["She likes to answer for herself. Do you take cards?", "Well, there's no hiding it now. Can she go on the back seat?"]
      - cabbie: ["Of course. Hop in, the pair of you.", "No problem. Mind the kerb as you get in."]
    questions:
      - task: entity
        ask: ["How much will <passenger> pay in all?", "What will the ride cost altogether?"]
        answers:
          low: {purrs: Ten pounds, barks: Twelve pounds}
          high: {purrs: Fifteen pounds, barks: Seventeen pounds}

  seeing_to_the_girls:
    mechanic: left_in_charge
    cast: {keeper: neighbour, minder: neighbour}
    life: [{sound: [car_passing, door_closing, hammer, door_creak], per_minute: 10, where: far}]
    slots: {day: [Sunday, Monday, Wednesday, Thursday]}
    vary: {duty: [breakfast, bedtime], stock: [poultry, ponies]}
    cues:
      - bed: wind
      - minder: ["Suitcases at the gate! Are you off somewhere nice?", "Is that luggage? You never said you were going away."]
      - keeper: ["Only to my cousin's, till {day}. Actually, could I beg a favour?", "Just until {day}, for a wedding. I've been meaning to ask you something."]
      - {sound: {poultry: hen, ponies: horse}, clear_s: 2, offset_s: -0.1}
      - keeper:
          breakfast:
            - "It's the girls, hark at them. Could you give them their breakfast? My nephew's doing the evenings."
            - "That's my girls. They'll need feeding first thing, that's all. I've got the nights covered."
          bedtime:
            - "It's the girls, hark at them. Could you shut them in at dusk? My nephew's doing all the feeding."
            - "That's my girls. They'll need putting to bed at night, that's all. I've got their meals covered."
      - minder: ["Gladly. They know me well enough by now.", "Consider it done. Go and enjoy yourself."]
    questions:
      - task: contextual_qa
        ask: ["What has <minder> agreed to do?", "What will <minder> be doing each day?"]
        answers:
          breakfast: {poultry: Scattering corn in the run, ponies: Filling up the hay nets}
          bedtime: {poultry: Closing the hatch on the coop, ponies: Bolting the stable doors}

  past_your_marker:
    mechanic: other_place
    cast: {lead: townsperson, other: townsperson}
    bed_snr_db: 10
    life: [{sound: [paper, keys, dog, door_closing], per_minute: 10}]
    slots: {month: [January, March, June, October]}
    vary: {part: [official, holder], place: [stalls, towpath]}
    cues:
      - bed: {stalls: market, towpath: boat}
      - lead:
          official:
            - "Is this one yours? You're taking up two spaces, and that permit ran out in {month}."
            - "You're a good yard past your marker here, and I can't see a permit on display."
          holder:
            - "Hang on, don't write me up. I've paid for this space right through to {month}."
            - "Before you start on that form, I've got a permit for this spot. It's just slipped down."
      - other:
          official: ["Oh, come on. I'm here every week, and nobody's ever minded.", "The new one's in the post. Can't you let it go, this once?"]
          holder: ["Then it needs to be where I can see it. And you're past your marker.", "That may be, but you're sticking out into the next one along."]
      - lead:
          official: ["Shift over by the time I come back round, or it's a fine.", "You've got ten minutes to sort it, and then I'm writing you up."]
          holder: ["All right, give me two minutes and I'll shift over a bit.", "Fair enough. I was in a rush when I got here. I'll sort it now."]
    questions:
      - task: role
        ask: ["Who is <lead> most likely to be?", "Which best describes <lead>?"]
        answers:
          official: {stalls: An inspector of traders' pitches, towpath: A warden of the moorings}
          holder: {stalls: Someone who runs a stall, towpath: Someone who owns a barge}

  the_workshop_in_the_mews:
    mechanic: who_is_who
    cast: {neighbour: neighbour, trader: tradesperson}
    life: [{sound: [footsteps, door_closing, car_horn, dog, pigeon], per_minute: 10, where: far}]
    vary: {part: [maker, supplier], craft: [cloth, wood]}
    cues:
      - bed: street
      - {sound: {cloth: sewing_machine, wood: saw}, duration_s: 3.5, clear_s: 2.2, level_db: -3}
      - neighbour:
          - "Somebody's busy in there. Are you with the new workshop?"
          - "I hear that every time I walk past this doorway. Is it your place?"
      - trader:
          maker:
            - "Yes, I opened last month. That's my apprentice, finishing an order. I make everything to measure."
            - "It's all mine. I do the tricky parts myself, and that's my trainee, getting on with the rest."
          supplier:
            - "No, I only sell them their raw materials. I've got another load in the van, fresh from my warehouse."
            - "No, they're customers of mine. Whatever they cut up in there, they buy it wholesale from me."
      - neighbour: ["Well, it's good to see the old unit being used again.", "Trade must be brisk, then. That unit stood empty for years."]
    questions:
      - task: role
        ask: ["What does <trader> most likely do for a living?", "Who is <trader> most likely to be?"]
        answers:
          maker: {cloth: A bespoke tailor, wood: A cabinet maker}
          supplier: {cloth: A fabric dealer, wood: A timber merchant}
