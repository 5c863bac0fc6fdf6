description: Home and restaurant kitchens, dinner parties, cookery classes and catering.
include: [shared/words.yaml, shared/people.yaml]
room: {dimensions: [{uniform: [4, 7]}, {uniform: [3.5, 5]}, {uniform: [2.5, 3]}], rt60: {uniform: [0.3, 0.45]}}
bed_snr_db: 24
timing: {max_duration_s: 30}

scenarios:
  the_generator:
    mechanic: stops
    cast: {caterer: caterer, driver: driver}
    room: outdoors
    bed_snr_db: 22
    life: [{sound: [dishes, laughter], per_minute: 4, where: far}]
    vary: {need: [power, quiet], motor: [stops, runs]}
    cues:
      - bed: birdsong
      - {sound: engine, until: {stops: outcome, runs: end}, level_db: -7}
      - caterer:
          power:
            - "Why's the generator got a red light? It can't cut out, both fridges are on it, and it's thirty degrees."
            - "Mate, that generator's nearly cut out twice. Keep it going, it's all we've got for the fridges."
          quiet:
            - "Why's the generator still on? We're done with it, and they're starting the speeches right behind that hedge."
            - "Mate, kill that generator, will you? We've finished, and the best man's about to do his speech."
      - driver:
          power:
            - "It was just the fuel tap, I've freed it. If it doesn't die on us right now, it's good all night."
            - "Fuel valve was jammed. There, that's it open. Either it conks out now or it's cured."
          quiet:
            - "I'm trying, the fuel tap's stuck. There, that's as far as it goes. If that won't stop it, nothing will."
            - "Fuel valve's jammed. There, that's all I can shift it. Either it dies now or we're stuck with it."
      - caterer: ["Never using that hire shop again. Come on, please.", "Two hundred quid we paid for this. Oh, come on."]
      - pause: 1
      - {pause: 3, id: outcome}
    questions:
      - task: contextual_qa
        ask: ["What is most likely to happen now?", "What will the result most likely be?"]
        answers:
          power: {stops: The desserts will begin to spoil, runs: The seafood will stay safely chilled}
          quiet: {stops: The guests will hear the toasts clearly, runs: The toasts will be hard to make out}

  is_that_enough:
    mechanic: fitting_reply
    cast: {pupil: pupil, teacher: cookery teacher}
    life: [{sound: dishes, per_minute: 4}]
    vary: {food: [rice, leeks], job: [washing, cooking]}
    cues:
      - bed: room_tone
      - {sound: {washing: running_tap, cooking: frying}, until: end, clear_s: 2, level_db: -7, distance_m: 0.8}
      - teacher: ["Twenty minutes, everybody! And how's this table getting on?", "Lovely, back row. Now then, you're looking fed up."]
      - pupil:
          rice: ["I got put on the rice. Is it meant to take this long? Everyone else has moved on.", "I'm still on the rice. Honestly, at home I just buy the pouches."]
          leeks: ["I got put on the leeks. Is it meant to take this long? Everyone else has moved on.", "I'm still on the leeks. Honestly, at home I just buy the soup."]
      - teacher: ["It isn't a race. Let me see. No, not yet.", "And that is why you're here. Show me. No, nearly."]
      - pupil: ["Seriously? So when do I stop?", "Looks fine to me. When's it ready, then?"]
    questions:
      - task: contextual_qa
        ask: ["What would <teacher> most naturally say next?", "Which reply from <teacher> fits best?"]
        answers:
          rice: {washing: "When no more starch comes off the grains.", cooking: "When the grains smell nutty and toasted."}
          leeks: {washing: "When there's no grit left between the layers.", cooking: "When the slices are soft and just golden."}

  the_cookout:
    mechanic: behind_the_talk
    cast: {host: host, partner: host, radio: {role: announcer, via: radio}}
    life: [{sound: [dishes, pouring], per_minute: 4}]
    slots: {meat: {values: [ribs, wings, burgers, chicken thighs]}}
    vary: {outlook: [one, two], day: [saturday, sunday]}
    cues:
      - bed: room_tone
      - partner:
          saturday: ["Your sister texted, she can do Saturday. So that's twenty in the backyard.", "The neighbors said yes to Saturday. Twenty people, on our little grill."]
          sunday: ["Your sister texted, she can do Sunday. So that's twenty in the backyard.", "The neighbors said yes to Sunday. Twenty people, on our little grill."]
      - {host: ["Twenty? I only ordered thirty {meat}. Where'd I put that butcher's receipt?", "Then we're way short on {meat}. Where's the number for the butcher?"], id: fret}
      - {radio: ["And that's the sports. It's ten past eight.", "More of your calls after the hour."], during: fret, level_db: -9}
      - radio:
          one:
            - "Cloudy tonight, showers on and off through Saturday, clearing to a dry but chilly Sunday."
            - "Fog tonight, then a showery Saturday, and Sunday dry, though a good deal colder."
          two:
            - "Clear tonight, dry and very gusty through Saturday, easing to a still, hot Sunday."
            - "Fog tonight, then a dry, blustery Saturday, and Sunday calm and a good deal hotter."
        level_db: -5
      - host: ["Got it. You call, they don't like me.", "Found it. Your brother eats ten by himself, you know."]
    questions:
      - task: contextual_qa
        ask: ["What is most likely to be the trouble at their barbecue?", "What will most likely go wrong on the day?"]
        answers:
          one: {saturday: The guests will be getting wet, sunday: The guests will be feeling the cold}
          two: {saturday: The paper plates will be blowing away, sunday: The salads will be wilting in the sun}

  message_about_dinner:
    mechanic: change_of_plan
    cast: {away: {role: partner, via: phone}, home: partner}
    room: outdoors
    bed_snr_db: 11
    life: []
    slots:
      grill: {entity: dish, count: 2, values: [kebabs, sausages, burgers, lamb chops, prawns]}
      oven: {entity: dish, count: 2, values: [lasagne, fish pie, casserole, moussaka, macaroni]}
    vary: {snag: [outdoor, indoor], weather: [dry, wet]}
    cues:
      - bed: {dry: birdsong, wet: rain}
      - away:
          - "Hiya, only me, you'll get this after work. If it's dry, barbecue the {grill1}. If not, just heat the {oven1}."
          - "Me again, quick message about tonight. Do the {grill1} outside if the weather holds, otherwise it's the {oven1}."
      - away:
          outdoor: ["Oh, no, wait, the {grill1} are still frozen. Make that the {grill2}. Love you, bye.", "Actually, no, we finished the {grill1}, didn't we? The {grill2}, then. Okay, bye."]
          indoor: ["Oh, no, wait, the {oven1} is still frozen. Make that the {oven2}. Love you, bye.", "Actually, no, we finished the {oven1}, didn't we? The {oven2}, then. Okay, bye."]
      - {sound: keys, level_db: -8, max_s: 1.2}
      - home: ["Could've been a text. Right, let me get in the door first.", "So I'm cooking again, am I? Lovely. Where's my key gone?"]
    questions:
      - task: entity
        ask: ["What will they most likely have for dinner?", "What is <home> most likely to cook tonight?"]
        answers:
          outdoor: {dry: "The {grill2}", wet: "The {oven1}"}
          indoor: {dry: "The {grill1}", wet: "The {oven2}"}

  can_i_tempt_you:
    mechanic: other_place
    cast: {lead: adult, other: adult}
    room: outdoors
    bed_snr_db: 10
    life: [{sound: [laughter, dishes], per_minute: 4}]
    slots:
      filling: {values: [goat's cheese and fig, smoked trout and dill, leek and walnut, spiced lamb and apricot]}
    vary: {part: [offering, tasting], place: [stall, reception]}
    cues:
      - bed: {stall: market, reception: instrumental}
      - lead:
          offering: ["Can I tempt you? These ones are {filling}.", "Would you like to try one? It's {filling}."]
          tasting: ["Ooh, can I pinch one? Is that {filling}?", "Are these for anyone? I do love {filling}."]
      - other:
          offering: ["Oh, go on. There's no sesame, is there? Oh, that's gorgeous.", "I shouldn't, I've just had, oh, all right. Oh, wow."]
          tasting: ["It is, aye, help yourself. Take a napkin, they're awful flaky.", "On you go, that's what they're for. Baked this morning."]
      - lead:
          offering:
            - "Take another, honestly. There's four more trays in the van, and I'm on my feet till they're gone."
            - "Good, eh? They're going faster than anything else today. I'll need to fetch another tray."
          tasting:
            - "Oh, that's lovely. I must get my sister over, she's wandering about here somewhere."
            - "Oh, that's good. We drove two hours to get here, and I never had breakfast."
    questions:
      - task: role
        ask: ["Who is <lead> most likely to be?", "Which best describes <lead>?"]
        answers:
          offering: {stall: A trader with a food stall, reception: A waiter at a reception}
          tasting: {stall: A shopper out browsing, reception: A guest at a reception}

  before_we_open:
    mechanic: who_is_who
    cast: {visitor: visitor, owner: restaurant owner}
    life: [{sound: [dishes, footsteps], per_minute: 4}]
    slots: {day: {values: [Thursday, Friday, Saturday]}}
    vary: {errand: [inspecting, fitting], tested: [alarm, tap]}
    cues:
      - bed: room_tone
      - visitor: ["Okay, last one, over here by the walk in. I'm just going to run it a second.", "And this one by the prep table, and then I'm out of your hair. Testing it now."]
      - {sound: {alarm: smoke_alarm, tap: running_tap}, duration_s: 2.5, clear_s: 2.5, level_db: -3}
      - visitor:
          inspecting:
            - "That's up to code. I'm taking the violation off your record, but the city will send me back unannounced."
            - "Yep, that passes. I shut two places down last week over that. I'll sign your permit today."
          fitting:
            - "That's all hooked up. I'll haul the old ones out to my truck, and the office will send you the bill."
            - "Yep, good and solid. Whoever put in your old ones was a clown. My work's guaranteed two years."
      - owner: ["Oh, thank God. We have sixty booked for {day}.", "So we can open {day}? I haven't slept all week."]
    questions:
      - task: role
        ask: ["What is most likely the job of <visitor>?", "What does <visitor> most likely do for a living?"]
        answers:
          inspecting: {alarm: Fire safety officer, tap: Food hygiene inspector}
          fitting: {alarm: Electrician, tap: Plumber}

  before_they_come_out:
    mechanic: who_is_who
    cast: {lead: adult, other: adult}
    life: [{sound: [dishes, boiling], per_minute: 4}]
    slots: {goods: {values: [bread rolls, sausage rolls, meat pies, pasties]}}
    vary: {part: [cook, driver], venue: [ground, church]}
    cues:
      - bed: room_tone
      - {sound: {ground: crowd_cheer, church: church_bell}, where: next_room, level_db: 5, clear_s: 2.5, duration_s: 5, fade_s: 1.5}
      - lead:
          cook: ["Are them my {goods}? I've had the ovens on an hour. Stick them on the side.", "At last, my {goods}! I've been stood here with empty ovens. On there, please."]
          driver: ["Six trays of {goods}? Sorry, I couldn't get the van near. Where do you want them?", "Got your {goods} here. Sorry, I've had to leave the van right down the road."]
      - other:
          cook: ["Sorry, I couldn't get the van near. Big turnout you've got.", "I know, sorry, it's parked solid out there. Full house, is it?"]
          driver: ["On the side, quick. They'll all be out in twenty minutes, wanting feeding.", "By my ovens, love. It's packed today, and they'll all be coming out starving."]
      - lead:
          cook: ["Packed, and they'll all be out in twenty minutes wanting feeding.", "Biggest this year, and there's only me to feed them."]
          driver: ["Just sign there, then. I've five more drops to do.", "I'll not keep you. Squiggle there, I'm on double yellows."]
    questions:
      - task: role
        ask: ["Who is <lead> most likely to be?", "Which best describes <lead>?"]
        answers:
          cook: {ground: A cook at a sports ground, church: A cook at a parish hall}
          driver: {ground: A driver supplying a sports ground, church: A driver supplying a parish hall}

  kind_stranger:
    mechanic: missed_it
    cast: {stranger: passer-by, chef: caterer}
    room: outdoors
    bed_snr_db: 10
    life: [{sound: footsteps, per_minute: 3}]
    vary: {load: [knives, recipes], place: [bank, kerb]}
    cues:
      - bed: {bank: stream, kerb: street}
      - stranger: ["Whoa, whoa, your trolley! Got it. This was sliding off the top.", "Hey, watch your top box! It's okay, I caught it."]
      - chef:
          knives: ["Oh my God, thank you. That's my knives. I've a wedding to cook at four.", "Oh, you star. All my knives are in that, I've had them since college."]
          recipes: ["Oh my God, thank you. That's my recipe cards. I've never copied them out.", "Oh, you star. All my recipes are in that, twenty years of scraps of paper."]
      - stranger: ["You were lucky. Look where it would've landed.", "And look where it was headed. You'd not have got that back."]
      - chef: ["Don't, I feel sick. I should've made two trips.", "Oh, don't. That's what I get for rushing."]
    questions:
      - task: counterfactual
        ask: ["But for <stranger>, what would most likely have happened?", "What would probably have happened if <stranger> had done nothing?"]
        answers:
          knives: {bank: The cook's tools would have sunk, kerb: The cook's tools would have been run over}
          recipes: {bank: The cook's notes would have turned to pulp, kerb: The cook's notes would have gone under wheels}

  still_in_the_van:
    mechanic: gone_ahead
    cast: {caterer: caterer, helper: waiter}
    room: outdoors
    bed_snr_db: 22
    life: [{sound: [dishes, footsteps], per_minute: 4}]
    vary: {load: [food, linen], raider: [crow, dog]}
    cues:
      - bed: wind
      - helper:
          food:
            - "I was meant to put the sandwiches out on the lawn, but the van's locked. Sorry."
            - "So, the quiches aren't out on the garden table yet. I, like, totally forgot."
          linen:
            - "I was meant to put the white cloths out on the lawn, but the van's locked. Sorry."
            - "So, the good linen's not on the garden table yet. I, like, totally forgot."
      - caterer: ["Leave it for now, they're running late. Come and polish glasses.", "Never mind, nobody's due till three. Help me with these forks."]
      - time_may_pass: true
        helper: ["Do we get fed on this job, or what?", "Is it all right if I go at six?"]
      - {sound: {crow: crow, dog: dog}, times: 3, level_db: -2}
      - caterer: ["Oi! Off my table! Go on, shoo! That thing's been hanging round since we unloaded.", "Hey! Get off that table! Third time today, the cheeky beggar. Shoo!"]
    questions:
      - task: counterfactual
        ask: ["Had <helper> done the job on time, what would most likely have happened?", "What would probably have happened if the table had been laid as planned?"]
        answers:
          food: {crow: The lunch would have been pecked at, dog: The lunch would have been slobbered on}
          linen: {crow: There would have been bird mess to wash out, dog: There would have been paw marks to wash out}

  come_and_look:
    mechanic: stops
    cast: {washer: flatmate, caller: flatmate}
    life: [{sound: dishes, per_minute: 3}]
    slots: {who: people}
    vary: {sink: [plugged, open], tap: [stops, runs]}
    cues:
      - bed: room_tone
      - {sound: running_tap, until: {stops: leaving, runs: end}, clear_s: 1.5, level_db: -8}
      - caller: ["What are you doing in here?", "Are you going to be long in here?"]
      - washer:
          plugged:
            - "Fridge is full, so I'm chilling the beers in the sink. Plug's in, it's nearly at the top."
            - "I've put the plug in and I'm running cold over the beers. Sink's almost full now."
          open:
            - "Rinsing plates under the hot tap, we've no plug. I'll leave enough in the tank for your bath."
            - "Plug's gone, so I'm doing the plates under the hot tap. There's still enough for your bath."
      - caller: ["Well, leave it, quick, {who} is on the telly! Like, right now!", "Oh my God, come here, {who} is on the news! Quick, you'll miss it!"]
      - {washer: ["What? No way! Coming, coming, turn it up!", "Shut up! Seriously? Hang on, I'm coming!"]}
      - {pause: 0.6, id: leaving}
      - {sound: footsteps, max_s: 2, level_db: -8}
      - pause: 1.5
    questions:
      - task: counterfactual
        ask: ["If nobody came back to the kitchen for an hour, what would most likely happen?", "Suppose they both watched television for the next hour. What would they probably find?"]
        answers:
          plugged: {stops: The beers would be standing in still water, runs: The beers would be in an overflowing sink}
          open: {stops: The plates would be dry and the tank still hot, runs: The plates would be wet and the tank run cold}
