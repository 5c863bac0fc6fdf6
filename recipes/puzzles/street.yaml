name: street
description: A city street, with its stalls, stops and roadworks.
include: [words, pieces]

room: outdoors
bed_snr_db: {uniform: [11, 17]}
timing: {max_duration_s: 30}
beds: [bed: street]
slots: {who: names}
facts: [family: inventory]

lists:
  passing_by:
    sounds: [dog, sneeze, cough, glass_break, phone_ring, camera_shutter, door_closing, crow]

scenarios:
  film_shoot:
    cast: {a: film extra, b: assistant director}
    cues:
      - b:
          - "{who} wants another take. Tell me your cues."
          - "Run through your cues before {who} calls action."
          - "{who} changed the script. What are your cues now?"
      - use: checklist
        signals: {dog: the dog barks, church_bell: the church bell rings, phone_ring: the phone rings,
                  glass_break: the window smashes, baby_cry: the baby cries,
                  helicopter: the helicopter comes over}
        actions: [cross the road, drop the shopping, wave at the bus, open the umbrella,
                  run for the corner, sit on the bench, turn around]
        rule:
          - "When {signal#}, I {action#}."
          - "I {action#} as soon as {signal#}."
          - "Once {signal#}, I {action#}."
        between:
          - b: ["Perfect. And action!", "Good. Quiet, please, and action!", "That's it. Camera's rolling."]
      - b:
          - "Cut! We're missing a cue."
          - "Stop there. One of those never came."
          - "Cut. Somebody forgot a sound."

  newspaper_seller:
    cast: {a: seller, b: customer}
    cues:
      - use: service
        places:
          street: {serves: a vendor beside a busy road, asks: a customer beside a busy road}
          cafe: {serves: an assistant in a crowded café, asks: a customer in a crowded café}
          train: {serves: an attendant on a moving train, asks: a passenger on a moving train}
        serves:
          - "Morning. You're my first customer today."
          - "Hello there. I've got all of today's papers."
          - "Good morning. I've only just put the papers out."
        asks:
          - "Morning. I'm after something to read."
          - "Hello. I'd like to buy a paper, please."
          - "Hi. I'm looking for a newspaper."
      - a:
          - "Let me see what I've got left."
          - "I'll tell you what they cost."
          - "Here's what I have, then."
      - use: interrupted
        sounds: passing_by
        entries: small_prices
        reading:
          - "This paper here is {named#}."
          - "There's a magazine at {named#}."
          - "I've got a weekly for {named#}."
      - b:
          - "I'll take the cheapest, thanks."
          - "Goodness. I'd better count my change."
          - "Let me have a quick look first."

  noise_complaint:
    cast: {a: resident, b: council officer}
    cues:
      - b:
          - "I'm {who}, from the council. Which noise is the problem?"
          - "{who} sent me about your complaint. Which noise is it?"
          - "Hello, I'm {who}. You reported a noise in this street?"
      - a:
          - "Just wait. I'll tell you when it starts."
          - "Stand here a minute and I'll point it out."
          - "You'll hear it soon enough. I'll say when."
      - use: that_one
        sounds: [jackhammer, dog, church_bell, reversing_beeper, chainsaw, rooster, baby_cry]
        remark:
          - "There, that's the one I mean."
          - "That's it. That's what wakes me up."
          - "That one. I hear it every morning."
        asides:
          - I'll need your house number later.
          - My pen has nearly run out.
          - I have three more visits today.
          - The form is four pages long.
          - Parking here was a nightmare.
          - I used to live near here.
        ask:
          - Which noise is <who> complaining about?
          - What is the cause of the complaint?
          - Which sound does <who> point out to the visitor?

  radio_portrait:
    cast: {a: worker}
    cues:
      - a:
          - "Hello, I'm {who}, and this is where I work."
          - "My name's {who}, and I work on this street. Have a listen."
          - "This is {who}, recording the sounds of my working day."
      - use: my_trade
        jobs: {jackhammer: a road worker, chainsaw: a tree surgeon, camera_shutter: a photographer,
               cash_register: a shopkeeper, dog: a dog walker, church_bell: a bell ringer,
               reversing_beeper: a lorry driver}
        own:
          - "Now that's the sound of my job."
          - "That's what I hear at work all day."
          - "And that is how I make my living."
        disown:
          - "That's nothing to do with me."
          - "That's somebody else at work."
          - "No, that's not my line of work."
      - a:
          - "Well, I'd better get on."
          - "Anyway, my break is nearly over."
          - "So that's my street. Thanks for listening."
      - use: plan_of_two
        signals: {phone_ring: my phone rings, thunder: I hear thunder, baby_cry: that baby wakes up,
                  applause: that crowd starts clapping}
        actions: [pack up early, go and get lunch, stop the recording, head round the corner,
                  take five more minutes]

  coach_station:
    cast: {a: traveller, pa: {role: announcer, via: loudspeaker}}
    cues:
      - a:
          - "Hold on, {who}, they're making an announcement."
          - "Wait a second, {who}. I need to hear this."
          - "Sorry, {who}, there's an announcement coming."
      - use: calls
        entries: towns
        call:
          - "The coach to {entry#} is now boarding."
          - "Last call for the coach to {entry#}."
          - "Passengers for {entry#}, please board now."
        ask:
          - Which destination does the announcer name just after the chime?
          - One announcement follows a chime. Which destination is it about?
          - Which coach's passengers should listen to the announcement after the chime?
      - a: ["None of those is mine.", "Not mine yet, so I've got time.", "Mine must be late again."]
      - use: plan_of_two
        signals: {phone_ring: my phone rings, dog: the dog starts barking,
                  thunder: I hear thunder, baby_cry: the baby wakes up}
        actions: [wait inside, buy a sandwich, go to the ticket office, look for a taxi,
                  move to the shelter]

  busker:
    cast: {a: busker}
    cues:
      - a:
          - "Hi {who}, you asked about my busking."
          - "{who}, it's me. You asked where I play each week."
          - "Hello {who}. Here's where I go busking each week."
      - use: rota
        places: {street: by the main road, cafe: in the café, train: on the train,
                 birdsong: in the park}
        things: days
        rule:
          - "On {thing#} I play {place#}."
          - "Every {thing#} I busk {place#}."
          - "You'll find me {place#} every {thing#}."
        here:
          - "So here I am today."
          - "That's why I'm here today."
          - "And that's why I'm here now."
        ask:
          - On which day is the message being recorded?
          - What day of the week is it for <who>?
          - Going by where <who> is now, what day is it?
      - a: ["I'll let luck pick my next song.", "I'll leave the next one to chance.", "I'll leave my next song to fate."]
      - use: plan_of_two
        signals: {applause: somebody claps, dog: a dog barks, phone_ring: a phone rings,
                  baby_cry: a baby cries, camera_shutter: someone takes a photo}
        actions: [play a ballad, play some blues, play a waltz, play some jazz, play a folk song]

  bumping_into_a_friend:
    cast: {a: neighbour, b: neighbour}
    cues:
      - a:
          - "{who}! I haven't seen you for ages."
          - "Is that you, {who}? What a surprise!"
          - "Hello, {who}. How have you been?"
      - b:
          - "Hello! There's so much news."
          - "Oh, hello. We must catch up."
          - "It's been far too long, hasn't it?"
      - use: small_talk
        sounds: passing_by
        remarks:
          - I've started a new job.
          - We've just moved house.
          - I'm learning to drive.
          - My sister got married.
          - I've given up coffee.
          - We're painting the kitchen.
          - I've joined a choir.
      - a:
          - "We should have dinner soon."
          - "Let's not leave it so long next time."
          - "I must dash, but do ring me."
