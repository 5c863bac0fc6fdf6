# yaml-language-server: $schema=recipe.schema.json
description: Home and restaurant kitchens, dinner parties, cookery classes and catering.
include: [words]
room: {dimensions: [{uniform: [4, 7]}, {uniform: [3.5, 5]}, {uniform: [2.5, 3]}], rt60: {uniform: [0.3, 0.45]}}
bed_snr_db: 24
timing: {max_duration_s: 30}
life:
  - {sound: [dishes, paper, pouring, footsteps, water_drip], per_minute: 12}

scenarios:
  vanished_helpers:
    mechanic: expectation
    cast: {cook: host, partner: host}
    life: [{sound: [dishes, paper, boiling, toaster], per_minute: 10}]
    slots: {who: {values: names, count: 4}}
    vary:
      helpers:
        one: {washing: "{who1}", cleaning: "{who2}"}
        two: {washing: "{who3}", cleaning: "{who4}"}
      upstairs: [shower, vacuum]
    cues:
      - bed: room_tone
      - cook:
          - "Ten coming to dinner, and not a potato peeled. Where are my helpers?"
          - "I was promised two pairs of hands for these sprouts. Where have they gone?"
      - partner:
          - "{helpers.washing} said something about a hair wash, and {helpers.cleaning} was going to do the stair carpet."
          - "{helpers.cleaning} offered to get the fluff off the rugs, and {helpers.washing} wanted to freshen up after that run."
      - {sound: {shower: shower, vacuum: vacuum_cleaner}, where: next_room, level_db: 4, clear_s: 2, duration_s: 5}
      - cook:
          - "Well, that's one of them busy. Go and fetch me the other."
          - "No use shouting for that one, then. Round up the other one for me."
    questions:
      - task: entity
        ask: ["Whom will <partner> go and fetch?", "Who is about to be called in to help with the vegetables?"]
        answers:
          one: {shower: "{who2}", vacuum: "{who1}"}
          two: {shower: "{who4}", vacuum: "{who3}"}

  can_i_tempt_you:
    mechanic: other_place
    cast: {lead: adult, other: adult}
    room: outdoors
    bed_snr_db: 10
    life: [{sound: [footsteps, paper, dishes, laughter, cough], per_minute: 10}]
    slots:
      filling: {values: [goat's cheese and fig, smoked trout and dill, leek and walnut, spiced lamb and apricot]}
    vary: {part: [offering, tasting], place: [stall, reception]}
    cues:
      - bed: {stall: market, reception: classical}
      - lead:
          offering:
            - "Can I tempt you to one of these? They're {filling}."
            - "Do try a tartlet. We've got {filling} today."
          tasting:
            - "May I pinch one of those? Is that {filling}?"
            - "Could I try a tartlet? I can't resist {filling}."
      - other:
          offering: ["Go on, then. Oh, that pastry just melts.", "I shouldn't, but I will. Goodness, that's moreish."]
          tasting: ["It's your lucky day. Here, have a napkin.", "Help yourself. We baked them this morning."]
      - lead:
          offering:
            - "Have another. We've two more trays in the van, and I'm on till five."
            - "Everyone says so. That's the third tray I've got through this shift."
          tasting:
            - "Delicious. I must find my sister, she's wandering about here somewhere."
            - "Heavenly. I missed breakfast to get here, and I'm so glad I came."
    questions:
      - task: role
        ask: ["Who is <lead> most likely to be?", "Which best describes <lead>?"]
        answers:
          offering: {stall: A trader with a food stall, reception: A waiter at a formal reception}
          tasting: {stall: A shopper out browsing, reception: A guest at a smart wedding}

  moving_floor:
    mechanic: other_place
    cast: {lead: adult, other: adult}
    bed_snr_db: 10
    life: [{sound: [dishes, paper, footsteps, cough], per_minute: 10}]
    slots:
      dish: {values: [fish pie, lamb stew, mushroom risotto, onion soup]}
    vary: {part: [cooking, dining], aboard: [rails, water]}
    cues:
      - bed: {rails: train, water: boat}
      - lead:
          cooking:
            - "How was the {dish}? I nearly lost the lot when we lurched just now."
            - "I hope you liked the {dish}. I make it in a kitchen the size of a wardrobe."
          dining:
            - "That {dish} was superb. However do you cook with the floor moving?"
            - "My compliments on the {dish}. Your kitchen can't be bigger than a wardrobe."
      - other:
          cooking: ["Best meal of the whole holiday. I don't know how you do it.", "It was wonderful. I'd have spilt it all over myself."]
          dining: ["Deep pans, feet apart, and eleven years of practice.", "You learn to wedge yourself in, and never fill a pot."]
      - lead:
          cooking: ["You get used to it. I'll have your breakfast ready before we get in.", "It's all practice. Tell me what you'd like for breakfast, and I'll make it."]
          dining: ["Well, it's worth every penny. I'm booking the same trip next year.", "Rather you than me. I'm off to put my feet up and enjoy the view."]
    questions:
      - task: role
        ask: ["Who is <lead> most likely to be?", "Which best describes <lead>?"]
        answers:
          cooking: {rails: A dining car chef, water: The cook on a yacht}
          dining: {rails: A railway passenger, water: A guest on a cruise}

  before_we_open:
    mechanic: who_is_who
    cast: {visitor: visitor, owner: restaurant owner}
    life: [{sound: [dishes, paper, footsteps, door_closing], per_minute: 10}]
    vary: {errand: [inspecting, fitting], tested: [alarm, tap]}
    cues:
      - bed: room_tone
      - visitor: ["Last of all, this one by the pantry. Stand back a little.", "Just the one in the corner to try, and then I'm done."]
      - {sound: {alarm: smoke_alarm, tap: running_tap}, duration_s: 2.5, clear_s: 2.5, level_db: -3}
      - visitor:
          inspecting:
            - "That meets the regulations. I'll put you down as a pass, and my next visit will be unannounced."
            - "Satisfactory. I closed two places down last week, but you'll get a clean report from me."
          fitting:
            - "That's all connected up. I'll take the old ones away in the van, and post you my bill."
            - "Lovely. I fitted six of these last week, and never a complaint. I'll just pack up my tools."
      - owner: ["What a relief. We've sixty booked for tonight.", "Thank heavens. So we can open on Friday after all."]
    questions:
      - task: role
        ask: ["What is most likely the job of <visitor>?", "What does <visitor> most likely do for a living?"]
        answers:
          inspecting: {alarm: Fire safety officer, tap: Food hygiene inspector}
          fitting: {alarm: Electrician, tap: Plumber}

  touch_and_go:
    mechanic: suppose_otherwise
    cast: {home: partner, back: partner}
    life: [{sound: [dishes, paper, boiling, water_drip], per_minute: 10}]
    slots: {host: names}
    vary: {escape: [swallowing, invitation], charge: [baby, dog]}
    cues:
      - bed: room_tone
      - {sound: {baby: baby_cry, dog: dog}, clear_s: 2, level_db: -2}
      - back: ["Hello, what's all this fuss about, young lady?", "Dear me, what's got into her? I was only gone ten minutes."]
      - home:
          swallowing:
            - "I took a dishwasher tablet off her. Another second and she'd have swallowed it."
            - "She's cross with me. She had my pills off the table, and very nearly ate them."
          invitation:
            - "She's only bored. By the way, {host} says she can come to the dinner party. It was nearly a no."
            - "She wants attention. Oh, and {host} took some persuading, but we can bring her to supper tonight."
      - back:
          swallowing: ["Good grief. Thank goodness you were watching.", "That was close. They're going on the top shelf."]
          invitation: ["Thank goodness. We can't leave her on her own.", "That's lucky. I'd hate to miss that cooking."]
    questions:
      - task: counterfactual
        ask: ["Had it gone the other way, whom would they most likely have had to ring?", "If they had been less lucky, whom would they probably have needed?"]
        answers:
          swallowing: {baby: A doctor, dog: A vet}
          invitation: {baby: A babysitter, dog: A pet sitter}

  kind_stranger:
    mechanic: missed_it
    cast: {chef: chef}
    bed_snr_db: 10
    life: [{sound: [paper, cough, footsteps, sneeze], per_minute: 10}]
    slots: {who: names}
    vary: {mishap: [knives, card], place: [train, cafe]}
    cues:
      - bed: {train: train, cafe: cafe}
      - chef:
          - "{who}, it's me. I'll be in by four, so get the stock on, would you?"
          - "Message for {who}. Start the shallots without me, I'll be there for evening service."
      - chef:
          knives:
            - "I've just had such a fright. I got up to go and left all my knives under the seat here. A total stranger called me back."
            - "You'll laugh. I was heading for the door just now with my knife roll still under the seat, and a stranger came after me with it."
          card:
            - "I've just had such a fright. They came round for the money here and my card was declined. A total stranger paid for me."
            - "You'll laugh. They came to my seat just now for payment, and I'd no wallet on me. A stranger leaned over and covered it."
      - chef: ["So there are still some decent people about. See you soon.", "I've promised them dinner on the house. Bye for now."]
    questions:
      - task: counterfactual
        ask: ["But for the stranger, what would most likely have happened?", "What would probably have happened if the stranger had done nothing?"]
        answers:
          knives: {train: The knives would have travelled on to the end of the line, cafe: The knives would have turned up under a table}
          card: {train: The speaker would have faced a penalty fare, cafe: The bill for lunch would have gone unpaid}

  still_in_the_van:
    mechanic: gone_ahead
    cast: {caterer: caterer, helper: waiter}
    room: outdoors
    bed_snr_db: 20
    life: [{sound: [dishes, footsteps, paper, door_closing], per_minute: 10}]
    vary: {load: [food, linen], threat: [gulls, storm]}
    cues:
      - bed: wind
      - helper:
          food:
            - "I was going to put the sandwiches out on the terrace, and take the covers off before my break."
            - "Shall I unwrap the sausage rolls and leave them on the lawn tables? It would save time later."
          linen:
            - "I was going to spread the white cloths out on the terrace, and leave the food until after my break."
            - "Shall I put the best linen on the lawn tables now? The food can wait, but it would save time later."
      - {sound: {gulls: seagull, storm: thunder}, clear_s: 2.2}
      - caterer:
          - "With that going on overhead? Not a chance. I got caught like that last August."
          - "Just look what's heading our way. Nothing leaves the van until I say so."
      - helper: ["Fair point. I'll polish the forks instead.", "I see what you mean. I'll count the glasses, then."]
    questions:
      - task: counterfactual
        ask: ["Had <helper> gone ahead, what would most likely have happened?", "What would probably have come of it if <helper> had not been stopped?"]
        answers:
          food: {gulls: Half the buffet would have been stolen, storm: The guests would have had a soggy lunch}
          linen: {gulls: There would have been droppings to scrub out, storm: The cloths would have needed wringing out}

  something_for_him:
    mechanic: asking_an_assistant
    cast: {cook: home cook}
    life: [{sound: [dishes, paper, water_drip, toaster], per_minute: 10}]
    vary: {wish: [make, buy], sufferer: [cat, cough]}
    cues:
      - bed: room_tone
      - cook: ["Assistant, set a timer for twenty minutes, for the crumble.", "Assistant, remind me to turn the oven down in half an hour."]
      - {sound: {cat: cat, cough: cough}, where: next_room, level_db: 6}
      - cook: ["Oh, there he goes again. He's been at it since five this morning.", "Poor old thing. He kept me awake half the night with that."]
      - cook:
          make:
            - "Find me a recipe for something he'd be glad of. I'll make it while the stove's hot."
            - "Look up something homemade that might quieten him. I've got the pans out anyway."
          buy:
            - "Put something he'd be glad of on the grocery order. Ready made, I've cooked enough."
            - "Order something from the shop that might quieten him. Whatever comes in a packet."
    questions:
      - task: contextual_qa
        ask: ["Which response from the assistant would fit best?", "What should the assistant say to the last request?"]
        answers:
          make: {cat: "Try poaching a little fish and flaking it into a saucer.", cough: "Try warming some honey with lemon juice and ginger."}
          buy: {cat: "I've added a box of crunchy salmon treats to your basket.", cough: "I've added some menthol lozenges to your basket."}

  the_generator:
    mechanic: did_it_work
    cast: {caterer: caterer, driver: driver}
    room: outdoors
    bed_snr_db: 22
    life: [{sound: [dishes, footsteps, laughter, paper], per_minute: 10, where: far}]
    vary: {need: [power, quiet], motor: [stops, runs]}
    cues:
      - bed: birdsong
      - {sound: engine, until: {stops: outcome, runs: end}, level_db: -7}
      - caterer:
          power:
            - "That generator mustn't cut out. Both our fridges run off it, and it's thirty degrees."
            - "The warning light's on. Keep that generator going, it's all we've got for the fridges."
          quiet:
            - "That generator has to go off. We've finished with it, and the best man's on his feet."
            - "We're all cleared away, so kill that generator. They're starting the toasts right beside it."
      - driver:
          - "The fuel valve's sticking. I'll give it a twist, and that's all I can do."
          - "It's this wretched lever again. I've one trick left, so cross your fingers."
      - pause: 1
      - {pause: 2, id: outcome}
      - caterer: ["Well, that's that. I'd better go and tell the bride.", "Right, now we know. I'll let the others know where we stand."]
    questions:
      - task: contextual_qa
        ask: ["What is most likely to happen now?", "What will the result most likely be?"]
        answers:
          power: {stops: The desserts will begin to spoil, runs: The seafood will stay safely chilled}
          quiet: {stops: The guests will catch every word, runs: The speeches will be drowned out}

  running_order:
    mechanic: next_step
    cast: {waiter: waiter, caterer: caterer, porter: kitchen porter}
    life: [{sound: [dishes, paper, footsteps, pouring], per_minute: 12}]
    slots:
      tray: {count: 4, values: [the cheese boards, the mince pies, the bacon rolls, the brownies, the hot punch, the coffee pots]}
    vary:
      plan:
        one: {speech: "{tray1}", display: "{tray2}"}
        two: {speech: "{tray3}", display: "{tray4}"}
      signal: [speech, display]
    cues:
      - bed: room_tone
      - waiter: ["There are two trolleys here. Which one goes out first?", "I've loaded both trolleys. When do you want them taken through?"]
      - caterer:
          - "They keep changing the order. Take {plan.speech} when the mayor finishes speaking, and {plan.display} when the rockets go up."
          - "That depends on them. It's {plan.display} once they light the display, and {plan.speech} at the end of the chairman's speech."
      - {sound: {speech: applause, display: fireworks}, where: next_room, level_db: 5, clear_s: 2}
      - porter: ["That's your cue. I'll hold the door.", "There you go, you're on. Mind the ramp."]
    questions:
      - task: entity
        ask: ["What will <waiter> take out now?", "What are the guests about to be served?"]
        answers:
          one: {speech: "{tray1}", display: "{tray2}"}
          two: {speech: "{tray3}", display: "{tray4}"}
