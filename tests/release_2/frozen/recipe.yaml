name: lane
include: [words]
room: {dimensions: [5, 4, 2.6], rt60: {uniform: [0.25, 0.35]}}
cast: {a: neighbour, b: {role: friend, via: phone}}
life: [{sound: [paper, keys], per_minute: 20}]

scenarios:
  going_by:
    mechanic: which_way
    room: outdoors
    mic_facing_deg: 40
    vary:
      way: {one: {left: town, right: sea}, two: {left: farm, right: mill}}
      going: [rightwards, leftwards]
    cues:
      - bed: wind
      - a: "The {way.left} is left, the {way.right} right."
      - {sound: train_pass, path: {rightwards: left_to_right, leftwards: right_to_left}, duration_s: 2}
    questions:
      - task: entity
        ask: Where is the train going?
        answers:
          one: {rightwards: To the sea, leftwards: To the town}
          two: {rightwards: To the mill, leftwards: To the farm}

  knocking:
    mechanic: count
    slots: {who: {values: names, count: 2}}
    vary:
      caller: [one, two]
      knocks: [twice, thrice]
    cues:
      - bed: room_tone
      - {b: {one: "Is {who1} in by 4:30?", two: "Is {who2} in by 4:30?"}, id: asks}
      - {a: "Wait, I think that somebody is here.", cut_after: think}
      - {sound: dog, times: {twice: 2, thrice: 3}, where: next_room, level_db: 8}
    questions:
      - task: contextual_qa
        ask: ["Whom does <b> ask for, and how often does the dog bark?"]
        answers:
          one: {twice: "{who1}, twice", thrice: "{who1}, three times"}
          two: {twice: "{who2}, twice", thrice: "{who2}, three times"}

  weather:
    mechanic: setting
    room: outdoors
    vary:
      plan: [cycle, washing]
      sky: {wet: rain, fine: birdsong}
    cues:
      - bed: "{sky}"
      - {a: {cycle: "I'll cycle in.", washing: "I'll hang it out."}, id: plan}
      - {sound: engine, during: plan, until: end, fade_s: 0.5, level_db: -22}
    questions:
      - task: counterfactual
        ask: Had the weather been otherwise, what would a friend have said?
        answers:
          cycle: {fine: Take a waterproof., wet: Enjoy the ride.}
          washing: {fine: Use the dryer., wet: It'll dry in no time.}
