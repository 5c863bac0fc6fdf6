description: Scenes in which it matters on which side a sound is, or which way it goes.
include: [shared/words.yaml, shared/people.yaml]
mic_facing_deg: {uniform: [-180, 180]}
bed_snr_db: {uniform: [19, 22]}
timing: {max_duration_s: 30}

# Whoever says "your left" says it to the one who wears the microphone, or stands facing their way.
scenarios:
  new_speakers:
    mechanic: borne_out
    room: {dimensions: [5, 4.4, 2.6], rt60: {uniform: [0.25, 0.35]}}
    mic_facing_deg: 0
    mic_position: [2, 2.2, 1.2]
    cast: {friend: {role: friend, position: [4.3, 2.2, 0.9]}}
    life: []
    vary: {meant: [port, starboard], from: [left, right]}
    cues:
      - bed: room_tone
      - friend: ["Stay on the couch, okay? I can't tell a thing from back here, and none of these cables are labelled.", "Dude, who sells an amp with no manual? Sit in the middle and face the TV, I'm stuck behind this thing."]
      - friend:
          port: ["So if I wired it okay, this should be just your left speaker.", "I'm turning the balance all the way left. So, left speaker only, I hope."]
          starboard: ["So if I wired it okay, this should be just your right speaker.", "I'm turning the balance all the way right. So, right speaker only, I hope."]
      - {sound: guitar, side: "{from}", duration_s: 3, clear_s: 2.5}
      - friend: ["Well? Can I come out now?", "Is that it? Please say yes, my knees hurt."]
    questions:
      - task: contextual_qa
        ask: ["What should the listener answer?", "Which reply from the listener would be true?"]
        answers:
          port: {left: "Yes, that's the left. You're done.", right: "No, that's the right. Swap them over."}
          starboard: {left: "No, that's the left. Swap them over.", right: "Yes, that's the right. You're done."}

  on_the_platform:
    mechanic: which_way
    cast: {one: traveller, two: traveller}
    life: [{sound: [footsteps, pigeon], per_minute: 3}]
    vary: {coach: [front, rear], going: [rightwards, leftwards]}
    cues:
      - bed: wind
      - one: ["Two minutes, it says. Are we all right standing here in the middle?", "It's ten coaches today, and it hardly stops. Where do we want to be?"]
      - two:
          front: ["Bikes go in the very front coach, the app says. Don't ask me which end that is.", "The bike spaces are right behind the driver. We'll see when it comes in."]
          rear: ["Our seats are in the very last coach, the app says. Don't ask me which end that is.", "The seats I booked are at the very back. We'll see when it comes in."]
      - one: ["Brilliant. So we'll be running again.", "Every time. Finish your coffee, then."]
      - {sound: train_pass, path: {rightwards: left_to_right, leftwards: right_to_left}, duration_s: 4, level_db: 4}
      - two: ["It's slowing down. Come on, come on!", "That's ours. Go, go, I'm behind you!"]
    questions:
      - task: contextual_qa
        ask: ["What will they most likely do now?", "What are they about to do?"]
        answers:
          front: {rightwards: Hurry to the right with their bikes, leftwards: Hurry to the left with their bikes}
          rear: {rightwards: Hurry to the left for their booked seats, leftwards: Hurry to the right for their booked seats}

  moved_this_morning:
    mechanic: borne_out
    cast: {farmer: farmer}
    life: [{sound: [footsteps, crow], per_minute: 3}]
    vary: {field: [penned, cleared], from: [left, right]}
    cues:
      - bed: wind
      - farmer: ["You found us, then. Leave the van there, we'll walk up. I'm only just back from market myself.", "Morning. Come on up the lane with me, I've not been out here since yesterday."]
      - farmer:
          penned: ["You'll be shearing behind this hedge on your left. The lad swears he's got every ewe penned in there.", "Shearing pens are through the next gate on your left. The lad says he's got all the ewes in."]
          cleared: ["You'll be spraying behind this hedge on your left. The lad swears he's run every ewe across the lane.", "The bit for spraying is the next gate on your left. The lad says he's moved the ewes over the lane."]
      - farmer: ["Mind, he's sixteen. Is it still by the hour, you charge?", "Watch that puddle. You'll stop for a bit of dinner after?"]
      - {sound: sheep, times: 3, side: "{from}", distance_m: 8}
    questions:
      - task: contextual_qa
        ask: ["Going by what is heard, what should happen next?", "What is the right thing for them to do now?"]
        answers:
          penned: {left: Go ahead with the clipping, right: Round up strays before the clipping}
          cleared: {left: Get stragglers out before the spraying, right: Go ahead with the spraying}

  allow_for_the_wind:
    mechanic: bearings
    mic_facing_deg: 0
    mic_position: [5, 5, 1.6]
    cast: {coach: {role: coach, position: [6, 5, 1.6]}}
    life: [{sound: [crow], per_minute: 2, where: far}]
    vary: {sport: [golf, archery], from: [left, right]}
    cues:
      - bed: wind
      - coach:
          golf: ["Nothing wrong with that swing. It was on the green till the last second.", "Never mind, we'll find it. Take the seven iron, and tee up another."]
          archery: ["Nothing wrong with that release. It was in the gold till the last second.", "Never mind, we'll find it. Bow arm up, and nock another arrow."]
      - coach: ["You've a stiff wind from your left, that's all. Look at those clouds go. So aim into it.", "It's blowing hard from your left, and it will all day. You have to allow for that."]
      - coach: ["Feet apart. Drop that shoulder. In your own time.", "Loosen your grip, you're strangling it. That's better."]
      - {sound: thunder, side: "{from}", where: far, level_db: 8, duration_s: 4, fade_s: 1}
    questions:
      - task: contextual_qa
        ask: ["Going by the wind, how do things most likely stand?", "If the weather moves with the wind, what is happening?"]
        answers:
          golf: {left: A storm is closing in on a golf lesson, right: A storm is drifting away from a golf lesson}
          archery: {left: A storm is closing in on an archery lesson, right: A storm is drifting away from an archery lesson}

  leave_it_next_door:
    mechanic: directions
    mic_facing_deg: 0
    mic_position: [5, 5, 1.6]
    cast: {owner: {role: householder, via: loudspeaker, position: [5.9, 5, 1.4]}, courier: {role: courier, position: [5.3, 5, 1.5]}}
    life: [{sound: [car_passing], per_minute: 2, where: far}]
    vary:
      row:
        one: {lower: twelve, higher: sixteen}
        two: {lower: five, higher: nine}
      from: [left, right]
    cues:
      - bed: birdsong
      - {sound: saw, side: "{from}", distance_m: 7, until: end, clear_s: 2, level_db: -5}
      - owner: ["Hello? Sorry, I'm at work, I've got you on the doorbell. Does it need signing for?", "Hiya, I'm on the doorbell camera, I'm not back till six. Is that my printer?"]
      - courier: ["It is needing a signature. Any neighbour is okay?", "Yes, and I cannot leave it outside. Some neighbour, maybe?"]
      - owner:
          - "Either side's fine. {row.lower} is on your left there, or {row.higher}. I don't know who's in."
          - "Try {row.lower}, on your left, or else {row.higher}. They might both be out, though."
      - courier: ["No, no, somebody is home, I can hear. I'll go there.", "One is working in the garden. No problem, I'll ask there."]
    questions:
      - task: entity
        ask: ["Where will the parcel most likely be left?", "Which house will <courier> most likely go to?"]
        answers:
          one: {left: Number twelve, right: Number sixteen}
          two: {left: Number five, right: Number nine}

  the_rough_mix:
    mechanic: which_side
    room: {dimensions: [5, 4, 2.6], rt60: {uniform: [0.18, 0.25]}}
    cast: {engineer: sound engineer, producer: producer}
    life: []
    slots: {who: {values: people, count: 4}}
    vary: {band: [one, two], from: [left, right]}
    cues:
      - bed: room_tone
      - producer:
          one: ["That's so much clearer. Yesterday I couldn't tell {who1} from {who2}.", "Oh, nice. {who2} and {who1} aren't fighting each other any more."]
          two: ["That's so much clearer. Yesterday I couldn't tell {who3} from {who4}.", "Oh, nice. {who4} and {who3} aren't fighting each other any more."]
      - engineer:
          one: ["Yeah, I just panned the guitars apart, threw {who1} hard left.", "All I did was split the guitars. {who1} went way out left."]
          two: ["Yeah, I just panned the guitars apart, threw {who3} hard left.", "All I did was split the guitars. {who3} went way out left."]
      - producer: ["Cool. Go from the bridge, something was bugging me.", "Can I get the intro again? Just the top."]
      - {sound: guitar, side: "{from}", duration_s: 3.5, clear_s: 3}
      - producer: ["Yeah, no, it drags. We'll redo that tomorrow.", "See, that's late. I want another take of that."]
    questions:
      - task: entity
        ask: ["Who will be asked to play a part again?", "Whose playing is to be recorded again?"]
        answers:
          one: {left: "{who1}", right: "{who2}"}
          two: {left: "{who3}", right: "{who4}"}

  by_your_left_hand:
    mechanic: guiding
    room: {dimensions: [9, 7, 3], rt60: {uniform: [0.35, 0.45]}}
    cast: {friend: {role: friend, side: right, distance_m: 0.7}}
    life: [{sound: [footsteps], per_minute: 3}]
    slots:
      yours: {count: 2, values: [cider, red wine, stout, lager]}
      mine: {count: 2, values: [lemonade, ginger beer, tonic water, apple juice]}
    vary: {round: [one, two], from: [left, right]}
    cues:
      - bed: cafe
      - friend: ["There's the seat, you've got it. I'll fold your cane up and squeeze in next to you.", "Bench is just behind you, that's it. I'll sit beside you, and your cane's under the table."]
      - friend:
          one: ["They only had {yours1} in bottles. Your glass is by your left hand. I'm on {mine1}, I'm driving.", "I got you a bottle of {yours1}, glass by your left hand. Just {mine1} for me, I've got work."]
          two: ["They only had {yours2} in bottles. Your glass is by your left hand. I'm on {mine2}, I'm driving.", "I got you a bottle of {yours2}, glass by your left hand. Just {mine2} for me, I've got work."]
      - {sound: pouring, side: "{from}", distance_m: 0.5, duration_s: 3, clear_s: 2}
      - friend: ["Now, will I read you the menu?", "So go on, how was the wedding?"]
    questions:
      - task: entity
        ask: ["What is most likely being poured?", "Which drink is heard going into a glass?"]
        answers:
          one: {left: "{yours1}", right: "{mine1}"}
          two: {left: "{yours2}", right: "{mine2}"}

  in_the_fog:
    mechanic: bearings
    cast: {one: hillwalker, two: hillwalker}
    life: [{sound: [footsteps, sheep], per_minute: 3}]
    vary: {facing: [north, east], from: [left, right]}
    cues:
      - bed: wind
      - {sound: church_bell, side: "{from}", where: far, level_db: 6, duration_s: 6, clear_s: 2}
      - one: ["I cannae see my own boots in this. Are we even on the path?", "This mist's getting worse. We should have been down an hour ago."]
      - two:
          north: ["Well, we're walking due north, that's all the compass can tell me.", "We're facing dead north, I know that much. The map's turned to porridge."]
          east: ["Well, we're walking due east, that's all the compass can tell me.", "We're facing dead east, I know that much. The map's turned to porridge."]
      - one: ["Forget the path, then. That's the village kirk. Take a bearing on it before it stops.", "Well, that has to be the village. I say we just head straight for it."]
    questions:
      - task: entity
        ask: ["In which direction does the village most likely lie?", "Which way will they have to walk to reach the village?"]
        answers:
          north: {left: West, right: East}
          east: {left: North, right: South}

  bride_or_groom:
    mechanic: which_side
    room: {dimensions: [14, 9, 5], rt60: {uniform: [0.5, 0.6]}}
    mic_facing_deg: 0
    mic_position: [3, 4.5, 1.6]
    cast: {usher: {role: usher, position: [4, 4.7, 1.6]}}
    life: [{sound: [footsteps, cough], per_minute: 3}]
    vary: {couple: [one, two], from: [left, right]}
    cues:
      - bed: room_tone
      - {sound: laughter, side: "{from}", distance_m: 3, clear_s: 2}
      - usher: ["No, you're fine, she's not here yet. It's only work friends so far.", "Come in, come in, you're not late. None of the family have even turned up."]
      - usher:
          one: ["Are you one of the groom's lot, from the fire station? Oh, sorry, you're on the bride's ward.", "Fire station, with the groom? No, sorry, I know you, you do nights on the ward with the bride."]
          two: ["Are you one of the groom's lot, from the barracks? Oh, sorry, you teach with the bride.", "From the regiment, with the groom? No, sorry, I know you, you teach at the bride's school."]
      - usher: ["Then you're on the left as you go down, with the others. Order of service?", "The rest of you are all down on your left. Here, have a hymn sheet."]
    questions:
      - task: role
        ask: ["Who is most likely laughing?", "What do the guests who laugh most likely do for a living?"]
        answers:
          one: {left: Nurses, right: Firefighters}
          two: {left: Teachers, right: Soldiers}

  load_of_hay:
    mechanic: which_way
    mic_facing_deg: 0
    mic_position: [5, 5, 1.6]
    cast: {local: {role: resident, position: [6, 5, 1.6]}}
    life: [{sound: [crow, pigeon], per_minute: 2, where: far}]
    vary: {yard: [police, racing], going: [rightwards, leftwards]}
    cues:
      - bed: birdsong
      - local:
          police: ["Hay for the police stables? No, love, this is a private house. Everybody's satnav does it.", "You'll be wanting the police stables with that hay. You're the third this month."]
          racing: ["Hay for the racing stables? No, love, this is a private house. Everybody's satnav does it.", "You'll be wanting the racing stables with that hay. You're the third this month."]
      - local: ["They're down the lane to your left, right at the dead end. Big green gates.", "It's along to your left, two hundred yards, where the lane stops. You can't miss it."]
      - {sound: horse_hooves, path: {rightwards: left_to_right, leftwards: right_to_left}, duration_s: 4, level_db: 3}
      - local: ["Morning! Let them get well clear before you start up.", "Morning! And go steady, there's potholes all the way."]
    questions:
      - task: role
        ask: ["Who most likely rides past?", "Who is the passing rider most likely to be?"]
        answers:
          police: {rightwards: An officer setting out on patrol, leftwards: An officer coming back from patrol}
          racing: {rightwards: A jockey setting out for training, leftwards: A jockey coming back from training}

  first_shift_with_the_mop:
    mechanic: two_steps
    room: {dimensions: [9, 4, 2.8], rt60: {uniform: [0.3, 0.4]}}
    bed_snr_db: 24
    mic_facing_deg: 0
    mic_position: [4, 2, 1.6]
    cast: {trainer: {role: head cleaner, position: [5.1, 2, 1.6]}}
    life: [{sound: [footsteps], per_minute: 3, where: far}]
    vary: {building: [ward, theatre], from: [left, right]}
    cues:
      - bed: room_tone
      - {sound: toilet_flush, side: "{from}", distance_m: 1.6, max_s: 4, clear_s: 2.5, level_db: -2}
      - trainer: ["Somebody in there, so we wait. Always knock, yeah? And red cloths only for toilets.", "Park the trolley, darling, we'll let them finish. You got your gloves?"]
      - trainer:
          ward: ["On your left is staff only, you'll need the code. The other one does the whole ward, so that's every hour.", "The staff one, on your left, is once a shift. The ward's one, across from it, you check every hour."]
          theatre: ["On your left is cast only, you'll need the code. The other one's for the public, so that's after the interval.", "The cast's one, on your left, is once a night. Front of house, across from it, you check every interval."]
      - trainer: ["And sign the sheet, or they say you never came.", "Don't look so worried. By Friday you'll do it in your sleep."]
    questions:
      - task: role
        ask: ["Who are they most likely waiting for?", "Who is most likely about to come out?"]
        answers:
          ward: {left: A nurse, right: A patient}
          theatre: {left: An actor, right: A member of the audience}

  late_for_the_match:
    mechanic: suppose_otherwise
    cast: {steward: steward}
    life: [{sound: [footsteps], per_minute: 4}]
    vary: {score: [level, behind], from: [left, right]}
    cues:
      - bed: wind
      - steward: ["Let's see your ticket. No, you're a visitor, pal, this is the main stand. Away end's down to your left.", "Coach broke down, did it? Not this gate, love. Away supporters are all at the end on your left."]
      - steward:
          level: ["You've not missed owt, it's nil nil. Just open your bag for me.", "Don't rush, nobody's scored yet. I'll need a look in that bag."]
          behind: ["You're two nil down already, mind. Just open your bag for me.", "Don't rush, your lot are losing two nil. I'll need a look in that bag."]
      - {sound: crowd_cheer, side: "{from}", distance_m: 30, level_db: 2, duration_s: 4, clear_s: 2}
      - steward: ["And that's a goal. Eleven years here, I've never seen one.", "That's gone in. Always when I've my back turned."]
    questions:
      - task: counterfactual
        ask: ["Had the other team scored that goal, what would the score be?", "If that goal had gone in at the other end, how would the match stand?"]
        answers:
          level: {left: One nil to the home team, right: One nil to the visitors}
          behind: {left: Three nil to the home team, right: Two one to the home team}

  across_the_corridor:
    mechanic: change_of_plan
    room: {dimensions: [12, 4, 2.7], rt60: {uniform: [0.22, 0.3]}}
    bed_snr_db: 26
    mic_facing_deg: 0
    mic_position: [5, 2, 1.6]
    cast: {guest: {role: guest, position: [5.3, 2, 1.5]}, porter: {role: porter, position: [6.4, 2, 1.6]}}
    life: [{sound: [footsteps], per_minute: 4}]
    vary: {need: [sleep, call], from: [left, right]}
    cues:
      - bed: room_tone
      - {sound: jackhammer, side: "{from}", where: far, level_db: 2, until: end, clear_s: 2}
      - guest:
          sleep: ["Is that going on all day? I've been flying since yesterday, I just want to sleep.", "Oh, tell me they stop soon. I came off a night flight, I need about six hours in bed."]
          call: ["Is that going on all day? I've got a job interview on my laptop at two.", "Oh, tell me they stop soon. I have to do a video interview from my room."]
      - porter: ["Until five, I am afraid. It is the city, they are replacing the pipes.", "All this week, unfortunately. They are digging up the road."]
      - porter:
          - "Now, you were booked on the left here, but that room has a leak. So you are across the corridor."
          - "We had you in this one on your left, but the shower is broken. So you have the room opposite."
      - guest: ["Fine, whatever you've got. Is there a kettle?", "Okay. Just put the bags anywhere."]
    questions:
      - task: counterfactual
        ask: ["Had <guest> been given the room first booked, what difference would the noise most likely have made?", "If the room had not been changed, how would <guest> most likely have fared with the noise?"]
        answers:
          sleep: {left: It would have been harder to sleep, right: It would have been easier to sleep}
          call: {left: The interview would have been noisier, right: The interview would have been quieter}

  up_the_drive:
    mechanic: borne_out
    cast: {one: householder, two: householder}
    life: [{sound: [footsteps], per_minute: 5}]
    vary: {told: [spare, clear], from: [left, right]}
    cues:
      - bed: birdsong
      - one: ["That's the tree surgeon's truck up by the house. You did talk to them?", "Oh, the tree people came. Did you tell them what we wanted?"]
      - two:
          spare: ["I left a note. Nothing on the left going up, those are next door's.", "I texted. I said don't touch the left as you go up, that's the neighbour's."]
          clear: ["I left a note. Just the left going up, where they're rubbing on the phone line.", "I texted. I said only do the left as you go up, it's all over our phone line."]
      - one: ["Well, let's hope they read it. Take a bag, this drive gets longer every year.", "As long as they got it. Come on, nearly home, the ice cream's melting."]
      - {sound: chainsaw, side: "{from}", distance_m: 20, duration_s: 4}
    questions:
      - task: counterfactual
        ask: ["Suppose the crew were left to carry on where it is. What would most likely come of it?", "If nobody spoke to the crew all day, what would the result most likely be?"]
        answers:
          spare: {left: The neighbour would have grounds to complain, right: The neighbour's trees would be spared}
          clear: {left: The cable would be freed of branches, right: The cable would still be at risk}
