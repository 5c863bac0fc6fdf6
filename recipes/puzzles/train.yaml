name: train
description: Inside a railway carriage.
include: [words, pieces]

room:
  dimensions: [{uniform: [14, 20]}, {uniform: [2.7, 2.9]}, {uniform: [2.2, 2.4]}]
  rt60: {uniform: [0.2, 0.3]}
bed_snr_db: {uniform: [13, 18]}
timing: {max_duration_s: 30}
beds: [bed: train]
slots: {who: names}
facts: [family: inventory]

lists:
  in_the_carriage:
    sounds: [cough, sneeze, door_closing, phone_ring, dog, laughter, camera_shutter, glass_break]

scenarios:
  connections:
    cast: {a: passenger, pa: {role: conductor, via: loudspeaker}}
    cues:
      - a:
          - "Shush a moment, {who}. I want to hear this."
          - "Listen, {who}, this could be about our train."
          - "Wake up, {who}. Here come the connections."
      - use: calls
        entries: towns
        call:
          - "Passengers for {entry#} should change here."
          - "The connection to {entry#} is running late."
          - "For {entry#}, please move to the front coach."
        ask:
          - Which destination does the announcer name just after the chime?
          - One announcement follows a chime. Which destination is it about?
          - The announcement after the chime is for passengers going where?
      - a: ["Nothing for us, then.", "Good, none of that is for us.", "That doesn't affect us."]
      - use: plan_of_two
        signals: {phone_ring: my phone rings, baby_cry: that baby starts crying,
                  dog: that dog barks, laughter: that lot start laughing}
        actions: [move to the next coach, go to the buffet, stand in the corridor,
                  get the bags down, find another seat]

  buying_a_ticket:
    cast: {a: ticket seller, b: customer}
    cues:
      - use: service
        places:
          train: {serves: a conductor on a moving train, asks: a passenger on a moving train}
          boat: {serves: a deckhand on a small ferry, asks: a passenger on a small ferry}
          street: {serves: a ticket seller by a busy road, asks: a traveller by a busy road}
        serves:
          - "Hello. I'm selling tickets, but it's cards only today."
          - "Hello there. Bear with me while I wake up my ticket machine."
          - "Hi. Sorry I kept you waiting, my ticket machine jammed."
        asks:
          - "Hello. I need to buy a return, please."
          - "Hello. I'd like a day return, please."
          - "Hi. Could I buy a return ticket, please?"
      - a:
          - "I'll look up some times for the way back."
          - "Let me see when you could come back."
          - "I'll find you a few return times."
      - use: interrupted
        sounds: in_the_carriage
        entries: times
        reading:
          - "There's one at {named#}."
          - "You could take the {named#}."
          - "One leaves at {named#}."
      - b:
          - "Thanks. I'll check with {who}."
          - "I'd better ask {who} first."
          - "Let me see what suits {who}."

  calling_home:
    cast: {a: caller, b: {role: partner, via: phone}}
    cues:
      - b:
          - "{who}, dinner's nearly ready. Have you left yet?"
          - "Where are you, {who}? You promised to be early."
          - "Hello, {who}. Are you on your way home?"
      - use: alibi
        places: {train: on the train, cafe: in a café, street: walking along the main road,
                 birdsong: cutting through the park}
        sounds: {dog: somebody's dog, baby_cry: somebody's baby, phone_ring: somebody's phone,
                 sneeze: somebody sneezing, applause: people clapping, glass_break: a bottle smashing}
        where:
          - "I'm {place1}, so I won't be long."
          - "Don't worry, I'm {place1} now."
          - "I'm {place1} at the moment."
        query:
          - b: ["What was that?", "What's that noise?", "And what was that?"]
        claim:
          - "Oh, that was just {claimed1}."
          - "Sorry, that's {claimed1}."
          - "Take no notice, it's only {claimed1}."
      - b:
          - "Hmm. Can you talk, or is this a bad moment?"
          - "I see. Have you got a minute?"
          - "All right. Can you stay on the line?"
      - use: plan_of_two
        signals: {alarm_clock: my alarm goes off, siren: a siren goes past,
                  jackhammer: that drill starts again, helicopter: that helicopter comes back}
        actions: [hang up, ring back later, switch to texting, put the phone on mute,
                  send a voice message]

  sleeper_diary:
    cast: {a: passenger}
    cues:
      - a:
          - "Travel diary, for {who}. It's late, and I can't sleep."
          - "Hello {who}, greetings from the night train. I'm wide awake."
          - "{who}, you were right. Nobody sleeps on a sleeper."
      - {sound: [cough, door_closing, footsteps], max_s: 1.2, level_db: -4}
      - a:
          - "So I'm letting the neighbours decide my night."
          - "I've invented a game to pass the time."
          - "I'll listen for a moment, and leave it to luck."
      - use: plan_or_else
        signals: {baby_cry: a baby cries, phone_ring: a phone rings, dog: a dog barks,
                  toilet_flush: a toilet flushes, laughter: somebody laughs}
        actions: [read another chapter, go to the dining car, write some postcards,
                  try to sleep again, do the crossword, eat the chocolate]
      - a:
          - "Right, that's long enough. It's decided."
          - "Time's up, and rules are rules."
          - "Well, there's my answer. Good night."

  strangers:
    cast: {a: passenger, b: passenger}
    cues:
      - a:
          - "Is this seat free? I'm {who}, by the way."
          - "Mind if I sit here? My name's {who}."
          - "Hello, I'm {who}. We seem to be sharing a table."
      - b:
          - "Please, sit down. I'm glad of the company."
          - "Do join me. It's a long journey."
          - "Make yourself comfortable."
      - use: small_talk
        sounds: in_the_carriage
        remarks:
          - I nearly missed this train.
          - I'm visiting my grandmother.
          - I forgot to bring a book.
          - I always sit facing forwards.
          - My ticket cost a fortune.
          - I've been up since dawn.
          - I usually go by car.
      - b:
          - "Well, only three hours to go."
          - "At least we're running on time."
          - "I wonder if there's a trolley."

  quiet_coach:
    cast: {a: conductor, b: passenger}
    cues:
      - a:
          - "This is the quiet coach, and {who} has had complaints."
          - "Excuse me. My colleague {who} says it's noisy in here."
          - "Sorry to bother you. {who} reported some noise."
      - b:
          - "Really? I've hardly noticed anything."
          - "Oh dear. It seems calm enough to me."
          - "Well, I've been reading my paper."
      - use: that_one
        sounds: [phone_ring, dog, baby_cry, cat, keyboard_typing, alarm_clock, camera_shutter, duck]
        remark:
          - "Hang on. Is that yours?"
          - "Now, does that belong to you?"
          - "Wait, is that one yours?"
        asides:
          - I'm getting off at the next stop.
          - My ticket is in my coat.
          - The heating seems to be broken.
          - I take this train every week.
          - I booked a window seat.
          - We seem to be running late.
        ask:
          - Which sound does <who> ask about?
          - Which sound makes <who> ask who the owner is?
          - <who> asks whether something is the passenger's. What was just heard?

  held_at_a_signal:
    cast: {a: passenger, b: companion}
    cues:
      - use: out_there
        remark:
          - "Now that we've stopped, just listen to that outside."
          - "With the engine off, you can really hear that sound outside."
          - "The train has stopped. Listen to that sound outside."
      - b:
          - "Let's plan a trip. Read out four places, and I'll ring this bell after my favourite."
          - "Let's choose a holiday. Read all four places, and I'll ring this bell after my choice."
          - "Read me the whole holiday list. I'll ring this bell after the place I like best."
      - use: read_out
        signals: [bell]
        decoys: in_the_carriage
        entries: towns
        reading: ["There's {entry#}.", "We could try {entry#}.", "What about {entry#}?", "Perhaps {entry#}."]
        ask:
          - Which place does the second speaker choose?
          - Where does the second speaker want to go?
          - Which destination is picked?
      - a: ["Good choice.", "I hoped you'd pick that one.", "All right, I'll book it."]
