# yaml-language-server: $schema=recipe.schema.json
description: Scenes in which it matters on which side a sound is, or which way it goes.
include: [words]
mic_facing_deg: {uniform: [-180, 180]}
bed_snr_db: {uniform: [19, 22]}
timing: {max_duration_s: 30}

# Whoever says "your left" says it to the one who wears the microphone, or stands facing their way.
scenarios:
  the_forecourt:
    mechanic: which_side
    cast: {porter: porter}
    life: [{sound: [footsteps, door_closing], per_minute: 8, where: far}]
    vary:
      ranks:
        one: {left: the sightseeing tours, right: the airport buses}
        two: {left: the hotel shuttles, right: the London coaches}
      from: [left, right]
    cues:
      - bed: wind
      - porter:
          - "They've moved everything round since the roadworks. It's {ranks.left} on your left now, and {ranks.right} on your right."
          - "No, nothing stops out front any more. You've got {ranks.left} on your left, and {ranks.right} over on your right."
      - {sound: engine, side: "{from}", duration_s: 3, fade_s: 1, clear_s: 2}
      - porter: ["There's one about to pull out now. You'd have to run for it.", "That one's just leaving, but there'll be another along."]
    questions:
      - task: entity
        ask: ["What is most likely about to leave?", "Which of these is being pointed out at the end?"]
        answers:
          one: {left: A trip round the town, right: A bus for the flights}
          two: {left: A ride for hotel guests, right: A coach to the capital}

  next_door:
    mechanic: which_side
    room: {dimensions: [5, 4.4, 2.6], rt60: {uniform: [0.25, 0.35]}}
    cast: {agent: estate agent}
    slots:
      who: {values: [the retired couple, the students, the dentist, the young family, the piano teacher, the postman], count: 4}
    vary:
      neighbours:
        one: {left: "{who1}", right: "{who2}"}
        two: {left: "{who3}", right: "{who4}"}
      from: [left, right]
    cues:
      - bed: room_tone
      - agent:
          - "It's a very peaceful terrace. You have {neighbours.left} through the wall on your left, and {neighbours.right} on your right."
          - "You'd hardly know you had neighbours. On your left you've got {neighbours.left}, and on your right, {neighbours.right}."
      - {sound: [dog, vacuum_cleaner], side: "{from}", where: next_room, level_db: 5, clear_s: 2}
      - agent: ["Ah. I'm sure that's very unusual. Shall we look upstairs?", "Well, I've never heard that before. Let me show you the garden."]
    questions:
      - task: entity
        ask: ["Whose house does the noise most likely come from?", "Who would be the one to speak to about the noise?"]
        answers:
          one: {left: "{who1}", right: "{who2}"}
          two: {left: "{who3}", right: "{who4}"}

  on_the_platform:
    mechanic: which_way
    cast: {local: commuter}
    slots:
      town: {values: [the city, the coast, the airport, the docks, the racecourse, the border], count: 4}
    vary:
      line:
        one: {left: "{town1}", right: "{town2}"}
        two: {left: "{town3}", right: "{town4}"}
      going: [rightwards, leftwards]
    cues:
      - bed: birdsong
      - local:
          - "No, you're on the right platform. {line.left} is off to your left, and {line.right} is to your right. Stand back, this one doesn't stop."
          - "It's easy to get turned round here. {line.left} is down the line to your left, {line.right} to your right. Mind, here comes the express."
      - {sound: train_pass, path: {rightwards: left_to_right, leftwards: right_to_left}, duration_s: 4, level_db: 4}
      - local: ["It'll be there before ours has even turned up.", "Twenty minutes, that one takes. Ours takes an hour."]
    questions:
      - task: entity
        ask: ["Where is the passing train heading?", "Which place is the fast train bound for?"]
        answers:
          one: {rightwards: "{town2}", leftwards: "{town1}"}
          two: {rightwards: "{town4}", leftwards: "{town3}"}

  the_ambulance:
    mechanic: which_way
    cast: {seller: stallholder}
    life: [{sound: [coin, footsteps], per_minute: 8}]
    vary:
      hospital: [on_left, on_right]
      going: [rightwards, leftwards]
    slots:
      place: [the ski slope, the skate park, the building site, the rugby ground]
    cues:
      - bed: market
      - seller:
          on_left:
            - "You get used to the ambulances here. The hospital's up the road to your left, and {place} is down on your right."
            - "We get ambulances all day long, with the hospital along to your left and {place} along to your right."
          on_right:
            - "You get used to the ambulances here. The hospital's up the road to your right, and the motorway is down on your left."
            - "We get ambulances all day long, with the hospital along to your right and the motorway along to your left."
      - {sound: siren, path: {rightwards: left_to_right, leftwards: right_to_left}, speed_m_s: 10, duration_s: 4, level_db: 4}
      - seller: ["See what I mean? Now, was it a pound of plums?", "That's the third today. Anything else for you?"]
    questions:
      - task: contextual_qa
        ask: ["What is that ambulance most likely doing?", "Which best describes the ambulance's journey?"]
        answers:
          on_left: {rightwards: "Going out to a casualty at {place}", leftwards: "Bringing in a casualty from {place}"}
          on_right: {rightwards: Bringing in a casualty from the motorway, leftwards: Going out to a casualty on the motorway}

  two_desks:
    mechanic: which_side
    room: {dimensions: [7, 6, 2.8], rt60: {uniform: [0.3, 0.4]}}
    cast: {manager: manager}
    life: [{sound: [paper, cough, keyboard_typing], per_minute: 9}]
    vary:
      lines:
        one: {left: the complaints line, right: the orders line}
        two: {left: the line for job applicants, right: the line for the press}
      from: [left, right]
    cues:
      - bed: room_tone
      - manager:
          - "This is your seat, then. The phone on your left is {lines.left}, and the one on your right is {lines.right}."
          - "You'll be covering both phones today. On your left is {lines.left}, and on your right is {lines.right}."
      - {sound: phone_ring, side: "{from}", distance_m: 0.7, clear_s: 2}
      - manager: ["No time like the present. Go on, I'll listen in.", "And there's your first. Deep breath, and smile."]
    questions:
      - task: role
        ask: ["Who is most likely calling?", "Who will the new employee probably be speaking to?"]
        answers:
          one: {left: An unhappy customer, right: Someone who wants to buy}
          two: {left: Someone looking for work, right: A journalist}

  the_nursery:
    mechanic: which_side
    room: {dimensions: [5, 4.5, 2.6], rt60: {uniform: [0.25, 0.35]}}
    cast: {parent: parent}
    slots: {who: {values: names, count: 2}}
    vary: {needs: [feeding, comfort], from: [left, right]}
    cues:
      - bed: room_tone
      - parent:
          feeding:
            - "Thanks for sitting with the twins. {who1}, on your left, will wake up hungry. {who2}, on your right, only ever wakes up wet."
            - "That's {who1} in the cot on your left, who's due a feed. {who2} is on your right, just fed, but not changed yet."
          comfort:
            - "Thanks for sitting with the twins. {who1}, on your left, is teething. {who2}, on your right, keeps kicking the covers off and getting cold."
            - "That's {who1} in the cot on your left, with a tooth coming through. {who2} is on your right, and only wakes when the blanket slips off."
      - {sound: baby_cry, side: "{from}", clear_s: 2}
      - parent: ["Oh, and my taxi's outside. Can you see to it?", "Already? I'm so sorry, I really have to run."]
    questions:
      - task: contextual_qa
        ask: ["What should the babysitter most likely do first?", "What will probably settle the baby?"]
        answers:
          feeding: {left: Warm up a bottle, right: Put on a clean nappy}
          comfort: {left: Rub some gel on its gums, right: Tuck it in again}

  the_workshops:
    mechanic: which_side
    cast: {guide: guide}
    life: [{sound: [footsteps, hen], per_minute: 8, where: far}]
    vary:
      sheds:
        one: {left: builds boats, right: makes violins}
        two: {left: makes coffins, right: restores old wagons}
      from: [left, right]
    slots: {who: {values: names, count: 2}}
    cues:
      - bed: birdsong
      - guide:
          - "We let out both barns. {who1}, on your left, {sheds.left}, and {who2}, on your right, {sheds.right}."
          - "These are our two tenants. On your left is {who1}, who {sheds.left}. On your right is {who2}, who {sheds.right}."
      - {sound: saw, side: "{from}", distance_m: 5, clear_s: 2}
      - guide: ["Only one of them's in today, by the sound of it. Let's say hello.", "Somebody's started early. Come on, we'll put our heads in."]
    questions:
      - task: role
        ask: ["Whom are they about to visit?", "What is the trade of the one who is at work?"]
        answers:
          one: {left: A boatbuilder, right: An instrument maker}
          two: {left: A coffin maker, right: A wagon restorer}

  at_the_fork:
    mechanic: which_side
    cast: {walker: rambler}
    life: [{sound: [crow, sheep], per_minute: 8, where: far}]
    vary: {paths: [wet, prickly], from: [left, right]}
    slots: {pet: [Scout, Biscuit, Pepper, Monty]}
    cues:
      - bed: wind
      - walker:
          wet:
            - "He could have gone either way. There's the lake down on our left, and the pig field on our right. {pet}!"
            - "Stand still and listen. It's the river on our left, and that muddy farmyard on our right. {pet}, where are you?"
          prickly:
            - "He could have gone either way. It's all brambles on our left, and the sand quarry on our right. {pet}!"
            - "Stand still and listen. There's the gorse thicket on our left, and the dunes on our right. {pet}, where are you?"
      - {sound: dog, side: "{from}", distance_m: 20, level_db: -2, clear_s: 2}
      - walker: ["Oh, he's right in it. He's not getting in my car like that.", "I might have known. And I only groomed him yesterday."]
    questions:
      - task: contextual_qa
        ask: ["What state will the dog most likely come back in?", "How will the dog probably look when it returns?"]
        answers:
          wet: {left: Dripping with water, right: Caked in muck}
          prickly: {left: Full of thorns, right: Covered in sand}

  the_lane:
    mechanic: which_way
    cast: {host: innkeeper}
    life: [{sound: [hen, crow, dishes], per_minute: 8, where: far}]
    vary:
      lane: [beach, forge]
      going: [rightwards, leftwards]
    slots: {who: names}
    cues:
      - bed: birdsong
      - host:
          beach:
            - "Best seat in the garden, this. {who} rides by twice a day, between the stables on your left and the beach on your right."
            - "You'll get {who} coming past the hedge in a minute. The stables are to your left, and they exercise on the beach, to your right."
          forge:
            - "Best seat in the garden, this. {who} has a horse to be shod today. The farrier's on your left, and the show ground's on your right."
            - "You'll get {who} coming past the hedge in a minute. It's the farrier to your left, and the show ground to your right."
      - {sound: horse_hooves, path: {rightwards: left_to_right, leftwards: right_to_left}, speed_m_s: 3, duration_s: 4, level_db: 2}
      - host: ["There they go. Now, what can I get you?", "What did I tell you? I'll bring you a menu."]
    questions:
      - task: contextual_qa
        ask: ["Where is the horse most likely going?", "What is the rider probably on the way to?"]
        answers:
          beach: {rightwards: A gallop on the sand, leftwards: A rest in its stall}
          forge: {rightwards: A competition, leftwards: A new set of shoes}

  the_other_crash:
    mechanic: suppose_otherwise
    room: {dimensions: [8, 6, 3], rt60: {uniform: [0.35, 0.45]}}
    cast: {foreman: removal worker}
    life: [{sound: [footsteps, paper], per_minute: 8}]
    vary:
      loads:
        one: {left: the chandelier, right: the wine glasses}
        two: {left: the antique mirror, right: the old fish tank}
      from: [left, right]
    cues:
      - bed: room_tone
      - foreman:
          - "Stay in the middle there, madam, if you would. We've got {loads.left} coming through on your left, and {loads.right} on your right."
          - "Don't move for a second. The lad on your left has {loads.left}, and the one on your right has {loads.right}."
      - {sound: glass_break, side: "{from}", level_db: 3}
      - foreman: ["Oh, no. Nobody's hurt, are they? We are fully insured.", "I told him to use both hands. I'll fetch a brush, and a claim form."]
    questions:
      - task: counterfactual
        ask: ["Had the other worker been the clumsy one, what would have been lost?", "If the other one had dropped his load instead, what would have broken?"]
        answers:
          one: {left: Things to drink from, right: A hanging light}
          two: {left: An aquarium, right: A looking glass}

  down_the_corridor:
    mechanic: which_way
    room: {dimensions: [9, 8, 3], rt60: {uniform: [0.3, 0.4]}}
    cast: {clerk: receptionist}
    life: [{sound: [paper, cough], per_minute: 8}]
    vary:
      wards:
        one: {left: maternity, right: the fracture clinic}
        two: {left: the eye clinic, right: the heart unit}
      going: [rightwards, leftwards]
    cues:
      - bed: room_tone
      - clerk:
          - "You can wait on that bench. It's {wards.left} to your left, and {wards.right} to your right, so mind your feet."
          - "Sit there by all means, but it gets busy. You've {wards.left} along to your left, and {wards.right} along to your right."
      - {sound: footsteps, path: {rightwards: left_to_right, leftwards: right_to_left}, speed_m_s: 2, duration_s: 3.5, level_db: 3}
      - clerk: ["That was our top surgeon, late for an operation as usual.", "One of our surgeons, that. There's a patient waiting on the table."]
    questions:
      - task: role
        ask: ["Who has just hurried past, most likely?", "Which specialist was that?"]
        answers:
          one: {rightwards: A bone surgeon, leftwards: An obstetrician}
          two: {rightwards: A cardiac surgeon, leftwards: An eye surgeon}

  in_the_fog:
    mechanic: which_side
    cast: {skipper: skipper}
    life: [{sound: [seagull], per_minute: 8, where: far}]
    vary:
      channels:
        one: {left: the trawlers, right: the oil tankers}
        two: {left: the navy ships, right: the cruise liners}
      from: [left, right]
    cues:
      - bed: boat
      - skipper:
          - "Keep facing the bow and listen. In this fog it's all we've got. {channels.left} use the channel on our left, and {channels.right} the one on our right."
          - "Eyes front, and hold her steady. We're safe on this bank. {channels.left} go by on our left, and {channels.right} on our right."
      - {sound: ship_horn, side: "{from}", where: far, level_db: 7, clear_s: 2}
      - skipper: ["There's one now. Hold on to something when her wash reaches us.", "Big one, that. We'll sit tight until she's gone."]
    questions:
      - task: entity
        ask: ["Who or what is most likely aboard the ship that they hear?", "What is the unseen ship probably carrying?"]
        answers:
          one: {left: A catch of fish, right: Crude fuel}
          two: {left: Sailors in uniform, right: Holidaymakers in cabins}

  the_flight_path:
    mechanic: suppose_otherwise
    cast: {farmer: farmer}
    life: [{sound: [sheep, crow], per_minute: 8, where: far}]
    vary:
      route:
        one: {left: the oil rigs, right: the airport}
        two: {left: the mountains, right: the hospital}
      going: [rightwards, leftwards]
    cues:
      - bed: wind
      - farmer:
          - "It's a quiet pitch, apart from the one thing. They fly between {route.left}, away to your left, and {route.right}, to your right."
          - "I should warn you before you put the tent up. With {route.left} on your left and {route.right} on your right, we're right underneath."
      - {sound: helicopter, path: {rightwards: left_to_right, leftwards: right_to_left}, speed_m_s: 9, duration_s: 4, level_db: 3}
      - farmer: ["He'll be back the other way in an hour.", "And then the same again, in the other direction."]
    questions:
      - task: counterfactual
        ask: ["If this had been its return flight, where would the helicopter have been heading?", "Had it been flying the opposite way, where would it have been going?"]
        answers:
          one: {rightwards: Out to sea, leftwards: To the airport}
          two: {rightwards: Up into the hills, leftwards: To the hospital}

  between_two_parties:
    mechanic: which_side
    room: {dimensions: [9, 7, 3], rt60: {uniform: [0.35, 0.45]}}
    cast: {waiter: waiter}
    life: [{sound: [dishes, pouring], per_minute: 8}]
    vary:
      parties:
        one: {left: a wedding, right: a retirement do}
        two: {left: a graduation dinner, right: a book launch}
      from: [left, right]
    cues:
      - bed: cafe
      - waiter:
          - "I'm sorry, it's the only table left. We've {parties.left} in the room on your left, and {parties.right} on your right."
          - "It may get a little lively. There's {parties.left} through on your left, and {parties.right} through on your right."
      - {sound: applause, side: "{from}", where: next_room, level_db: 6, clear_s: 2}
      - waiter: ["That's the guest of honour getting up to speak. It shouldn't be long.", "Ah, the main speech is over. It should calm down now."]
    questions:
      - task: role
        ask: ["Who is most likely being applauded?", "For whom is that, most likely?"]
        answers:
          one: {left: A newlywed, right: Someone who is giving up work}
          two: {left: Someone who has earned a degree, right: An author}
