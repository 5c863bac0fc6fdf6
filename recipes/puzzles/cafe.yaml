name: cafe
description: A café, from the morning rush to closing time.
include: [words, pieces]

room:
  dimensions: [{uniform: [7, 9]}, {uniform: [5, 7]}, {uniform: [2.8, 3.2]}]
  rt60: {uniform: [0.3, 0.45]}
bed_snr_db: {uniform: [15, 20]}
timing: {max_duration_s: 30}
beds: [bed: cafe]
slots: {who: names}
facts: [family: inventory]

scenarios:
  waiting_for_a_lift:
    cast: {a: customer, b: friend}
    cues:
      - b:
          - "So when is {who} picking you up?"
          - "Weren't you getting a lift from {who}?"
          - "How will you know when {who} gets here?"
      - a:
          - "Any minute now. We've worked out a system."
          - "I'm just waiting for the signal."
          - "It's all arranged. I only have to listen."
      - {sound: [sneeze, door_closing, glass_break], max_s: 0.9, level_db: -4, chance: 0.7}
      - use: plan_of_two
        signals: {car_horn: I hear a car horn, phone_ring: my phone rings,
                  dog: I hear the dog barking, motorcycle: I hear a motorbike}
        actions: [go out the front, wait by the back door, pay the bill, grab the bags,
                  order another coffee, walk to the corner]
        between:
          - b:
              - "You two make everything so complicated."
              - "Most people would just send a text."
              - "I'm glad I don't have to remember that."
      - b:
          - "There you go. That's your signal."
          - "Well, I think that settles it."
          - "Go on, then. You know what to do."

  let_fate_decide:
    cast: {a: customer, b: friend}
    cues:
      - bed: cafe
      - {bed: [instrumental, waltz], id: music, level_db: -5}
      - b:
          - "Hurry up and choose. {who} will be here soon."
          - "Please pick something before {who} arrives."
          - "{who} would have ordered by now."
      - a:
          - "I can't decide, so I'll leave it to chance."
          - "Fine, I'll let the room choose for me."
          - "All right, the next few seconds can decide."
      - use: plan_or_else
        signals: {phone_ring: a phone rings, dog: a dog barks, baby_cry: a baby cries,
                  glass_break: someone breaks a glass, car_horn: I hear a car horn}
        actions: dishes
        rule:
          - "If {signal#}, I'll have the {action#}."
          - "It's the {action#} if {signal#}."
          - "If {signal#}, I'm getting the {action#}."
        otherwise:
          - "If neither happens, it's the {action3}."
          - "Otherwise, I'll have the {action3}."
          - "And if I hear neither, the {action3}."
        ask:
          - What will <who> order?
          - Which dish does chance pick for <who>?
          - If <who> sticks to the rules, what gets ordered?
      - b:
          - "Time's up. You've got your answer."
          - "Right, that's long enough. Now order."
          - "And stop. No changing your mind."

  morning_orders:
    cast: {a: barista, b: trainee}
    cues:
      - b:
          - "{who} told me to help you. What have we got?"
          - "{who} is on a break, so what do you need?"
          - "I'm covering for {who}. Read me the orders."
      - use: interrupted
        entries: drinks
        reading:
          - "There's one {named#} to take away."
          - "Somebody is waiting for their {named#}."
          - "We need a large {named#}."
      - b:
          - "Got it. I'll keep an ear out, too."
          - "Right. And I'll listen out as I go."
          - "Okay. I may have to break off, though."
      - use: plan_of_two
        speaker: b
        signals: {doorbell: the back doorbell goes, microwave: the microwave beeps,
                  phone_ring: the phone rings, car_horn: the van sounds its horn, baby_cry: that baby wakes up}
        actions: [fetch the manager, stop making drinks, check the kitchen,
                  take over the till, go out the back]

  collection_point:
    cast: {a: customer, pa: {role: announcer, via: loudspeaker}}
    slots: {dish: dishes}
    cues:
      - a:
          - "I've been waiting ages for my {dish}."
          - "Hang on, this might be my {dish}."
          - "Surely my {dish} is ready by now."
      - use: calls
        entries: names
        call:
          - "{entry#}, your order is ready."
          - "We have an order here for {entry#}."
          - "Could {entry#} come to the counter?"
      - a:
          - "Still not me. I can't wait all day."
          - "Everybody's except mine. Right, then."
          - "They've forgotten me. I need a plan."
      - use: plan_of_two
        signals: {phone_ring: my phone rings, car_horn: my taxi hoots, dog: the dog starts barking,
                  baby_cry: the baby wakes up}
        actions: [ask for a refund, cancel the order, get it to take away, find the manager,
                  come back for it later, leave without it]

  coffee_to_go:
    cast: {a: server, b: customer}
    slots: {drink: drinks, price: small_prices}
    cues:
      - use: service
        places:
          cafe: {serves: a server in a busy café, asks: a customer in a busy café}
          train: {serves: a steward on a moving train, asks: a passenger on a moving train}
          boat: {serves: a steward on a small boat, asks: a passenger on a small boat}
        serves:
          - "Hello there. I'll be serving you today."
          - "Hello, and welcome. Let me just grab my order pad."
          - "Hello. Sorry I kept you waiting, we're short of staff."
        asks:
          - "Hello, I'd like to order a drink, please."
          - "Hi. I'd just like a drink, please."
          - "Hi there. Could I order a drink, please?"
      - b:
          - "One {drink}, please."
          - "Just the {drink} for me."
          - "I think I'll have the {drink}."
      - a:
          - "That's {price}. Anything else?"
          - "That comes to {price}. Is that all?"
          - "Certainly, that's {price}. Will that be everything?"
      - b:
          - "I can never decide, so I'll leave it to chance."
          - "I'm not sure. I'll leave it to luck."
          - "I can't make my mind up, so here's a little game."
      - use: plan_of_two
        speaker: b
        signals: {phone_ring: a phone rings, dog: a dog barks, baby_cry: a baby cries}
        actions: [add a sandwich, add a muffin, order a second drink, get some biscuits,
                  buy some fruit, have a brownie]

  running_late:
    cast: {a: caller, b: {role: colleague, via: phone}}
    cues:
      - b:
          - "It's {who}. We're all waiting. Where are you?"
          - "This is {who}. Where on earth have you got to?"
          - "Hello, it's {who}. You're late again. Where are you?"
      - use: alibi
        places: {cafe: in a crowded café, train: on the train, street: stuck in traffic,
                 rain: outside in the pouring rain}
        sounds: {dog: a dog, baby_cry: a baby, phone_ring: a phone, glass_break: some glass breaking,
                 church_bell: a church bell, jackhammer: somebody drilling}
        where:
          - "I'm {place1} at the moment."
          - "Sorry, I'm still {place1}."
          - "I'm so sorry. I'm {place1}."
        between:
          - b:
              - "You do know we started at nine?"
              - "Well, how much longer will you be?"
              - "The meeting has already begun."
        query:
          - b: ["What was that?", "What's that noise?", "And what was that?"]
        claim:
          - "Sorry, it was just {claimed1}."
          - "Oh, it's only {claimed1}."
          - "That was just {claimed1}. Ignore it."
      - b:
          - "Never mind. Just get here."
          - "Fine. We'll carry on without you."
          - "All right. Call me when you're close."

  closing_time:
    cast: {a: owner, b: barista}
    cues:
      - bed: room_tone
      - {bed: [instrumental, waltz], id: music}
      - b:
          - "{who} has gone home. Shall we lock up?"
          - "That was the last customer, and {who} has left."
          - "It's just us now that {who} has finished."
      - use: that_one
        sounds: [phone_ring, running_tap, microwave, alarm_clock, engine]
        remark:
          - "Could you go and turn that off?"
          - "Oh, please switch that off."
          - "Turn that off before we go, will you?"
        asides:
          - We're nearly out of milk.
          - I've stacked all the chairs.
          - The tips were good today.
          - Tomorrow's bread comes at six.
          - I still need to mop the floor.
          - Somebody left an umbrella behind.
        ask:
          - What does <who> want turned off?
          - <who> asks for something to be switched off. Which sound prompts that?
          - Which sound is <who> asking to have stopped?

  before_opening:
    cast: {a: owner, b: barista}
    cues:
      - use: out_there
      - b:
          - "Never mind that. Who's opening up tomorrow?"
          - "Yes. Now, who gets tomorrow's early shift?"
          - "I know. Shall we settle tomorrow's early shift?"
      - a:
          - "I'll read all four names. Ring the bell after the one you want."
          - "You choose. I'll read the whole list, and you ring the bell after your pick."
          - "I'll go through everyone. Hit the bell after the one you pick."
      - use: read_out
        signals: [bell]
        entries: names
        reading: ["There's {entry#}.", "It could be {entry#}.", "How about {entry#}?", "Maybe {entry#}."]
        ask:
          - Who is picked for tomorrow's early start?
          - Which person does the second speaker choose?
          - Who gets tomorrow's early shift?

  between_shifts:
    cast: {a: regular, b: regular}
    cues:
      - a:
          - "{who} asked us to record our jobs. Shall I play the clips?"
          - "I've got the clips for that careers talk {who} is giving."
          - "{who} recorded everyone at work. Have a listen."
      - b:
          - "Go on, then. Let's hear them."
          - "Great. I hope I'm in there."
          - "Oh, good. Turn it up a bit."
      - use: trades
        jobs: {saw: a carpenter, sewing_machine: a tailor, keyboard_typing: a typist,
               camera_shutter: a photographer, dog: a dog trainer,
               jackhammer: a road worker, sheep: a shepherd}
        own:
          - "That's from my work. I hear it all day."
          - "That one's from my work."
          - "Ah, that's how I earn my living."
        disown:
          - "That must be somebody else's job."
          - "That's nothing to do with either of us."
          - "No idea whose job that one is."
