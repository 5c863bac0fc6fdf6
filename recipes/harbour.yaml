# yaml-language-server: $schema=recipe.schema.json
description: A seaside town, with its quays, ferries, hire boats, beaches, lifeboat crew and guest houses.
include: [words]
room: outdoors
bed_snr_db: {uniform: [18, 20]}
timing: {max_duration_s: 30}
life:
  - {sound: [seagull, dog, laughter, hammer], per_minute: 8, where: far}
  - {sound: [footsteps, camera_shutter], per_minute: 4}

scenarios:
  the_island_run:
    mechanic: other_place
    cast: {worker: worker}
    life: [{sound: [footsteps, keys, reversing_beeper, hammer], per_minute: 10, where: far}]
    slots:
      who: names
      island: {entity: place, values: [Jersey, Guernsey, Orkney, Shetland]}
    vary: {job: [command, loading], port: [sea, air]}
    cues:
      - bed: wind
      - worker:
          - "Hello {who}, it's only me. I shan't be back in time for supper."
          - "{who}, it's me, ringing from work. Don't wait up tonight."
      - {sound: {sea: ship_horn, air: airplane}, clear_s: 2.5, offset_s: -0.2}
      - worker:
          - "Sorry, that's one of ours leaving. You can't hear yourself think out here."
          - "There goes another of ours. I'll be deaf by the time I retire."
      - worker:
          command:
            - "They've put me in command of the late run to {island}, with ninety passengers to get across."
            - "I'm taking the last one over to {island} myself, and I've still got my crew to brief."
          loading:
            - "They've put me on loading the late run to {island}, with six tonnes to heave into the hold."
            - "I'm stacking the hold on the last one to {island}, and then I've the trolleys to put away."
    questions:
      - task: role
        ask: ["What does the speaker most likely do for a living?", "Who is most likely leaving this message?"]
        answers:
          command: {sea: A ferry captain, air: An airline pilot}
          loading: {sea: A dock labourer, air: An airport baggage handler}

  casualty_ashore:
    mechanic: expectation
    cast: {friend: angler, crew: lifeboat volunteer, coxswain: coxswain}
    life: [{sound: [seagull, footsteps], per_minute: 8, where: far}]
    slots:
      town: {entity: place, count: 4, values: [Truro, Plymouth, Exeter, Barnstaple, Taunton, Torquay]}
    vary:
      hospitals:
        one: {road: "{town1}", air: "{town2}"}
        two: {road: "{town3}", air: "{town4}"}
      arrival: [ambulance, aircraft]
    cues:
      - bed: waves
      - friend:
          - "Which hospital will he go to? I've got to tell his wife."
          - "His sister wants to meet him at the hospital. Where shall I send her?"
      - crew:
          - "The coastguard's sending whoever's nearest. It's {hospitals.road} by road, or {hospitals.air} by air."
          - "Depends who gets to us first. They'd fly him to {hospitals.air}, or drive him to {hospitals.road}."
      - {sound: {ambulance: siren, aircraft: helicopter}, path: nears, level_db: 2}
      - coxswain:
          - "Here they come. Clear the slipway, and two of you on the stretcher."
          - "That's his lift. Tuck that blanket in, and let's have him ready to move."
    questions:
      - task: entity
        ask: ["Where will the casualty most likely be taken?", "To which town should <friend> send the casualty's family?"]
        answers:
          one: {ambulance: "{town1}", aircraft: "{town2}"}
          two: {ambulance: "{town3}", aircraft: "{town4}"}
      - task: counterfactual
        ask:
          - "Suppose the other kind of transport had come for him instead. Where would he have ended up?"
          - "Had the other means of transport reached them first, where would the casualty have gone?"
        answers:
          one: {ambulance: "{town2}", aircraft: "{town1}"}
          two: {ambulance: "{town4}", aircraft: "{town3}"}

  one_last_pull:
    mechanic: did_it_work
    cast: {mate: friend, skipper: boat owner}
    vary: {outing: [fishing, seals], outboard: [dies, runs]}
    cues:
      - bed: harbour
      - mate:
          fishing:
            - "She's cut out on us five times. Are we going after mackerel, or shall we give up and play darts?"
            - "That outboard won't stay running. I came for the fishing, but I'd settle for darts at the pub."
          seals:
            - "She's cut out on us five times. Are we going out to the seals, or shall we give up and see a film?"
            - "That outboard won't stay running. I came to see the seals, but I'd settle for the cinema."
      - skipper:
          - "I've cleaned the plug. One last pull, and then I'll admit defeat."
          - "I've cleared the fuel line, so let me have one more go. The very last, I promise."
      - {sound: engine, until: {dies: lull, runs: end}, level_db: -5, clear_s: 1.5}
      - {mate: ["Come on, old girl, keep going.", "Go on, don't you dare stop."]}
      - {pause: 2.5, id: lull}
      - skipper: ["Well, that settles it. Grab your things.", "There's our answer, then. Bring the flask."]
    questions:
      - task: contextual_qa
        ask: ["How will they most likely spend the next few hours?", "What will the two of them be doing this afternoon?"]
        answers:
          fishing: {dies: Playing darts, runs: Catching fish}
          seals: {dies: Watching a film, runs: Looking at seals}

  left_on_the_ferry:
    mechanic: what_is_meant
    cast: {host: guest house owner, guest: guest, partner: guest}
    room: {dimensions: [5, 3.5, 2.8], rt60: 0.35}
    bed_snr_db: 24
    life:
      - {sound: [keys, paper, footsteps, door_creak], per_minute: 10, level_db: -16}
    slots: {number: {values: [three, four, six, seven]}}
    vary: {need: [sleep, walk], charge: [infant, pet]}
    cues:
      - bed: room_tone
      - host:
          - "You're in number {number}, facing the sea. How was the crossing?"
          - "Welcome, I've put you in room {number}. Did you have a good journey?"
      - {sound: {infant: baby_cry, pet: dog}, level_db: -3, clear_s: 2}
      - guest:
          - "Dreadful. Hush, poppet, we're here now. We left all her things on the ferry."
          - "Don't ask. Yes, I know, sweetheart. All her gear is still in the boot of the taxi."
      - partner:
          sleep:
            - "I don't suppose you've got something she could sleep in tonight?"
            - "So she's nowhere to sleep. Could you lend us anything for that?"
          walk:
            - "I don't suppose you've got something for taking her out on a walk?"
            - "So we can't take her along the prom. Could you lend us anything for that?"
      - host:
          - "There's one in the cupboard under the stairs. Give me two minutes."
          - "You're in luck, somebody left one behind at Easter. I'll dig it out."
    questions:
      - task: entity
        ask: ["What is <host> going to fetch?", "What will the guests most likely be lent?"]
        answers:
          sleep: {infant: A travel cot, pet: A pet basket}
          walk: {infant: A pushchair, pet: A collar and lead}

  over_the_railing:
    mechanic: suppose_otherwise
    cast: {photographer: holidaymaker, poser: holidaymaker}
    bed_snr_db: 10
    life: [{sound: [camera_shutter, footsteps, laughter, dog], per_minute: 10, where: far}]
    vary: {thing: [heavy, light], below: [water, road]}
    cues:
      - bed: {water: harbour, road: street}
      - photographer:
          - "Lean back on the railing, and I'll get all the comings and goings down below."
          - "Stand right up against the rail. I want everything underneath us in the picture."
      - {sound: camera_shutter, level_db: -6}
      - poser:
          heavy:
            - "Whoops, got them! That was the room keys, very nearly over the edge."
            - "Oh, that was close! I all but dropped my bunch of keys over the side."
          light:
            - "Whoops, got it! That was my straw hat, very nearly over the edge."
            - "Oh, that was close! I all but dropped my straw hat over the side."
      - photographer:
          - "Well caught. I wouldn't have gone down there for you."
          - "Do be careful. It's a sheer drop, straight into all that."
    questions:
      - task: counterfactual
        ask: ["Had <poser> been a moment slower, what would most likely have become of the item?", "Suppose the item had gone over. What would probably have happened to it?"]
        answers:
          heavy: {water: It would have sunk straight to the bottom, road: It would have hit the tarmac with a clang}
          light: {water: It would have bobbed away on the tide, road: It would have fluttered down among the cars}

  held_up_in_the_lane:
    mechanic: excuse
    cast: {desk: {role: receptionist, via: phone}, driver: traveller}
    life: [{sound: [crow, seagull, bird, dog], per_minute: 10, where: far}]
    slots: {surname: {entity: person, values: [Pascoe, Whitaker, Okafor, Lambert, Sharma, Donnelly]}}
    vary: {booking: [crossing, supper], hitch: [flock, barrier]}
    cues:
      - bed: wind
      - driver:
          crossing:
            - "Hello, the name's {surname}. We're booked on your six o'clock sailing."
            - "It's {surname} here. We've got tickets for the last boat tonight."
          supper:
            - "Hello, the name's {surname}. We're booked in for six o'clock dinner."
            - "It's {surname} here. We've got the window table for supper tonight."
      - desk: ["Ah, we were wondering about you. Are you far away?", "Yes, you're the only ones missing. What's happened?"]
      - {sound: {flock: sheep, barrier: level_crossing_bell}, duration_s: 4, clear_s: 2, level_db: -2}
      - driver:
          - "We're half a mile off, but you can hear what's in front of us. Nothing's getting through."
          - "We got to the top of the hill and ran into this. The whole lane's at a standstill."
      - desk: ["That never takes long to clear. I'll pass it on.", "It catches everyone out. I'll see they wait for you."]
    questions:
      - task: contextual_qa
        ask: ["What will <desk> most likely say to a colleague?", "Which message will <desk> probably pass on?"]
        answers:
          crossing: {flock: "Leave the ramp down, there's a farmer blocking the road.", barrier: "Don't cast off yet, they're waiting for a train to pass."}
          supper: {flock: "Keep their plates warm, they're stuck behind a flock.", barrier: "Hold their starters, the railway barriers are down."}

  first_breakfast_shift:
    mechanic: counting
    cast: {newcomer: trainee, waiter: waiter}
    room: {dimensions: [7, 5, 2.8], rt60: 0.4}
    bed_snr_db: 24
    life:
      - {sound: [dishes, pouring, paper, footsteps], per_minute: 10, level_db: -20}
    slots:
      spot: {entity: place, count: 4, values: [the terrace, the conservatory, the dining room, the sun lounge, the garden, the balcony]}
    vary:
      system:
        one: {single: "{spot1}", double: "{spot2}"}
        two: {single: "{spot3}", double: "{spot4}"}
      rings: [once, twice]
    cues:
      - bed: room_tone
      - newcomer:
          - "There are no tickets on the breakfast trays. How do I tell where they're going?"
          - "Sorry, it's my first morning. How do I know who gets the kippers when they come up?"
      - waiter:
          - "Chef's in the basement and won't shout. It's one ring for {system.single}, two for {system.double}."
          - "Chef rings as the hoist comes up. Once means {system.single}, and twice means {system.double}."
      - newcomer: ["Easy enough. I'll finish these napkins meanwhile.", "Right you are. And where do we keep the marmalade?"]
      - {sound: bell, times: {once: 1, twice: 2}, every_s: 0.9, level_db: -3}
      - waiter: ["Leave that, you're up. Mind, the plates are hot.", "That can wait. Off you go, before it gets cold."]
    questions:
      - task: entity
        ask: ["Where should <newcomer> take the food?", "Where are the guests whose breakfast is ready?"]
        answers:
          one: {once: "{spot1}", twice: "{spot2}"}
          two: {once: "{spot3}", twice: "{spot4}"}

  that_flat_patch:
    mechanic: gone_ahead
    cast: {wary: camper, keen: camper}
    bed_snr_db: 10
    life: [{sound: [footsteps, keys, camera_shutter, cough], per_minute: 8}]
    vary: {plan: [tent, car], ground: [shore, yard]}
    cues:
      - bed: {shore: waves, yard: farm}
      - wary:
          - "Come and look over this wall. Remember that nice flat patch from last night?"
          - "Morning. Have you seen what's become of that level bit below the gate?"
      - keen:
          - "Good grief, they're right up to the stonework. There was nothing there at bedtime."
          - "Well, I never. They must come in like that every morning, and cover the lot."
      - wary:
          tent:
            - "And that's where you wanted to pitch the tent."
            - "Aren't you glad I wouldn't let you camp there?"
          car:
            - "And that's where you wanted to leave the car."
            - "Aren't you glad I wouldn't let you park there?"
      - keen: ["All right, don't rub it in. Breakfast is on me.", "Point taken. Next time I'll ask one of the locals."]
    questions:
      - task: counterfactual
        ask: ["Had <keen> chosen the spot, what would they most likely have faced this morning?", "What would probably have come of doing as <keen> wanted?"]
        answers:
          tent: {shore: Sleeping bags soaked right through, yard: Guy ropes trampled by hooves}
          car: {shore: An engine full of salt water, yard: Livestock rubbing on the wing mirrors}

  by_the_hour:
    mechanic: who_is_who
    cast: {opener: local, other: local}
    slots: {fee: {entity: price, values: [£25, £35, £45]}}
    vary: {side: [hiring_out, hiring], mount: [pony, launch]}
    cues:
      - bed: waves
      - {sound: {pony: horse, launch: engine}, clear_s: 2, level_db: -2}
      - opener:
          hiring_out:
            - "Hark at her, raring to go. She's {fee} an hour, and I want her back here by five."
            - "She's the liveliest I've got, this one. That's {fee}, and don't take her past the headland."
          hiring:
            - "Hark at her, raring to go. Is it {fee} an hour? I could have her back to you by five."
            - "She sounds lively, this one. Here's my {fee}. May I take her as far as the headland?"
      - other:
          hiring_out:
            - "Fair enough. Is she hard to handle? It's years since I did this."
            - "Understood. I'm a bit rusty, so how do I slow her down?"
          hiring:
            - "That's fine by me. Have you handled one like her before?"
            - "By all means. You do know how to slow her down, I take it?"
      - opener:
          hiring_out:
            - "Just ease back gently. She's looked after hundreds of my customers."
            - "A light hand is all she needs. I'll help you on."
          hiring:
            - "Oh yes. I treat myself every time we come down for the week."
            - "I had a few lessons on my last holiday. Help me on."
    questions:
      - task: role
        ask: ["Who is <opener> most likely to be?", "Which best describes <opener>?"]
        answers:
          hiring_out: {pony: The owner of a riding stable, launch: The owner of a boat hire firm}
          hiring: {pony: A visitor off for a canter, launch: A visitor off for a spin round the bay}

  wandered_off:
    mechanic: other_place
    cast: {opener: adult, other: adult}
    bed_snr_db: 10
    life: [{sound: [dog, pigeon, camera_shutter, footsteps], per_minute: 10, where: far}]
    slots: {colour: {values: [yellow, green, purple, striped]}}
    vary: {side: [on_duty, searching], place: [beach, stalls]}
    cues:
      - bed: {beach: waves, stalls: market}
      - opener:
          on_duty:
            - "You look worried. I'm on patrol along here today. Have you lost somebody?"
            - "Can I help? I'm the one on duty for this stretch. Who is it you're calling for?"
          searching:
            - "Are you on patrol along here? We've only come for the day, and I've lost my nephew."
            - "Can you help? They said you're on duty. I turned round, and my nephew had gone."
      - other:
          on_duty:
            - "My nephew. He's seven, in a {colour} cap. I only looked away for a second."
            - "A little boy with a {colour} cap on. He was beside me a minute ago."
          searching:
            - "Try not to worry, they seldom go far. Tell me what he's wearing."
            - "You've come to the right person. What does he look like?"
      - opener:
          on_duty:
            - "Stay right here. I'll radio the rest of my team, and we'll soon have him back."
            - "Don't move from this spot. I'll put it out on the radio to my colleagues."
          searching:
            - "He's seven, with a {colour} cap. Please, could you radio the rest of your team?"
            - "A {colour} cap and shorts, about so high. Could you put it out on your radio?"
    questions:
      - task: role
        ask: ["Who is <opener> most likely to be?", "Which best describes <opener>?"]
        answers:
          on_duty: {beach: A lifeguard, stalls: A market warden}
          searching: {beach: A day tripper on the sands, stalls: A visitor out shopping}

  somewhere_nearby:
    mechanic: asking_an_assistant
    cast: {traveller: traveller}
    bed_snr_db: 10
    life: [{sound: [paper, keys, slurp, seagull], per_minute: 10}]
    slots: {port: {entity: place, values: [Falmouth, Whitby, Tenby, Weymouth, Dartmouth]}}
    vary: {need: [stop, fuel], craft: [afloat, driving]}
    cues:
      - bed: {afloat: boat, driving: street}
      - traveller:
          - "Right, phone, wake up. I've been at this wheel since dawn, and I'm just coming into {port}."
          - "Assistant, I need some help. I'm a mile short of {port}, and I can't let go of the wheel."
      - traveller:
          stop:
            - "Find me somewhere I can leave her overnight without paying a fortune."
            - "Look up the nearest place that'll let me leave her until the morning."
          fuel:
            - "Find me somewhere I can fill her up without paying a fortune."
            - "Look up the nearest place that'll sell me a tankful of diesel."
      - traveller:
          - "And nowhere too tight to get into. I scraped her side last time."
          - "Somewhere with plenty of room to turn, please. She's only borrowed."
    questions:
      - task: contextual_qa
        ask: ["What should the assistant search for?", "Which search result would help the speaker most?"]
        answers:
          stop: {afloat: Visitors' moorings, driving: Long-stay car parks}
          fuel: {afloat: Marina fuel pontoons, driving: Roadside filling stations}

  butterfingers:
    mechanic: fitting_reply
    cast: {helper: volunteer, organiser: volunteer}
    life: [{sound: [seagull, footsteps, hammer, dog], per_minute: 10, where: far}]
    vary: {load: [bottle, jar], landing: [overboard, smashed]}
    cues:
      - bed: wind
      - organiser:
          - "The mayor's due on the quay in ten minutes. Can you manage all that in one trip?"
          - "Bring the rest along to the lifeboat, and watch that rope by the edge."
      - helper: ["Stop fussing, I've got a perfectly good grip.", "Don't worry about me, I've never dropped anything yet."]
      - {sound: {overboard: splash, smashed: glass_break}, offset_s: 0.1}
      - organiser: ["Oh, no. Do I want to know what that was?", "You were saying? Go on, what have we lost?"]
      - helper:
          bottle:
            - "The champagne. The one we were going to name the new boat with."
            - "Only the bottle of bubbly for the naming ceremony."
          jar:
            - "The collecting jar. The one with all this morning's donations in."
            - "Only the jam jar with all the raffle money in it."
    questions:
      - task: contextual_qa
        ask: ["What would <organiser> most naturally say next?", "Which reply from <organiser> fits best?"]
        answers:
          bottle: {overboard: "Well, the fish can drink her health.", smashed: "Well, you've christened the cobbles instead."}
          jar: {overboard: "Well, the crabs are richer than we are.", smashed: "Well, don't cut yourself picking up the coins."}

  on_the_doorstep:
    mechanic: in_or_out
    cast: {leader: guest, follower: guest}
    bed_snr_db: 10
    life: []
    slots: {who: names}
    vary: {gear: [hood, torch], way: [arriving, leaving]}
    cues:
      - {bed: {arriving: storm, leaving: fireplace}, until: door}
      - {bed: {arriving: fireplace, leaving: storm}, since: door}
      - leader:
          - "Gone eleven, and pitch black. I promised {who} we'd be back by ten."
          - "It's nearly midnight. {who} will think we've been swept off the sea wall."
      - follower: ["Get that door open, then. I'm right behind you.", "Then stop dawdling and lift the latch."]
      - {sound: door_closing, id: door, level_db: -6}
      - pause: 1.2
      - follower:
          hood:
            - "Goodness, what a difference. Hang on while I see to my hood."
            - "Well, that's a change. Hold my bag a second, I'll just do my hood."
          torch:
            - "Goodness, what a difference. Hang on while I see to the torch."
            - "Well, that's a change. Hold my bag a second, I'll just do the torch."
      - leader: ["Good idea. I'll do the same with mine.", "Be quick, then, and I'll do mine."]
    questions:
      - task: contextual_qa
        ask: ["What is <follower> about to do?", "What will <follower> most likely do next?"]
        answers:
          hood: {arriving: Push back a dripping hood, leaving: Cover up against a soaking}
          torch: {arriving: Switch off a light to save the battery, leaving: Light the way along a dark path}
