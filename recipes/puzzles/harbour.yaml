name: harbour
description: A working harbour, on the quay and on the water.
include: [words, pieces]

room: outdoors
bed_snr_db: {uniform: [11, 17]}
timing: {max_duration_s: 30}
beds: [bed: [waves, boat]]
slots: {who: names}
facts: [family: inventory]

lists:
  along_the_quay:
    sounds: [dog, crow, sneeze, glass_break, camera_shutter, phone_ring, laughter]
  islands:
    entity: island
    values: [Corsica, Sicily, Malta, Sardinia, Cyprus, Corfu, Majorca, Capri]

scenarios:
  casting_off:
    cast: {a: deckhand, b: skipper}
    cues:
      - b:
          - "Repeat the signals back to me, {who}."
          - "We sail in a minute, {who}. What are your orders?"
          - "{who}, the radio's dead. Do you know the signals?"
      - use: checklist
        signals: {ship_horn: the ship's horn sounds, bell: the bell rings, engine: the engine starts,
                  siren: the siren goes, dog: the dog barks}
        actions: [untie the ropes, raise the anchor, pull in the fenders, hoist the flag,
                  close the hatch, switch on the lamps, lift the gangway]
        rule:
          - "When {signal#}, I {action#}."
          - "I {action#} once {signal#}."
          - "As soon as {signal#}, I {action#}."
        between:
          - b: ["Good. Stand by.", "Correct. Wait for it.", "That's right. Get ready."]
      - b: ["Look lively, then!", "You heard. Get moving.", "Well, don't just stand there."]

  ferry_terminal:
    cast: {a: traveller, pa: {role: announcer, via: loudspeaker}}
    cues:
      - a:
          - "Stay close, {who}. They're calling the ferries."
          - "Hush, {who}, this might be our boat."
          - "Put that down, {who}, and listen."
      - use: calls
        entries: islands
        call:
          - "The ferry to {entry#} is ready to board."
          - "Today's sailing to {entry#} is delayed."
          - "Passengers for {entry#}, please go to the gate."
        ask:
          - Which island does the announcer name just after the chime?
          - One announcement follows a chime. Which destination is it about?
          - Which island's passengers should listen to the announcement after the chime?
      - a: ["Ours isn't ready yet.", "No, we're on the later one.", "Not us. We'll wait here."]
      - use: plan_of_two
        signals: {ship_horn: a ship sounds its horn, phone_ring: my phone rings,
                  thunder: I hear thunder, dog: the dog barks}
        actions: [fetch the suitcases, ask at the desk, move the car, buy some lunch,
                  get the tickets out]

  boat_trips:
    cast: {a: tour operator, b: tourist}
    cues:
      - use: service
        places:
          boat: {serves: a tour guide out on the water, asks: a tourist out on the water}
          street: {serves: a tour guide by a busy road, asks: a tourist by a busy road}
          cafe: {serves: a tour guide in a crowded café, asks: a tourist in a crowded café}
        serves:
          - "Hello. I run the boat trips, and I've got places tomorrow."
          - "Good morning. I still have places on tomorrow's tours."
          - "Hi there. I'm taking bookings for tomorrow's trips."
        asks:
          - "Hello. I'd like to book a trip for tomorrow."
          - "Good morning. I'm hoping to get on a boat trip."
          - "Hi. I'd love to join a tour tomorrow."
      - a: ["I'll read out the times as I find them.", "Let me see which ones have seats.", "Let me see what's free."]
      - use: interrupted
        sounds: along_the_quay
        entries: times
        reading:
          - "There's a trip at {named#}."
          - "One goes at {named#}."
          - "I've got room at {named#}."
      - b:
          - "I'll ask {who} which is best."
          - "Let me talk it over with {who}."
          - "Thanks. {who} can choose."

  quayside_trades:
    cast: {a: harbour worker, b: harbour worker}
    cues:
      - a:
          - "{who} says you've started work on the quay as well."
          - "You're the newcomer {who} told me about, aren't you?"
          - "Afternoon. {who} tells me we're neighbours on the quay."
      - b:
          - "That's right. It's a noisy place to work."
          - "Yes, my crew are hard at it already."
          - "Yes, since last week. You can hear everybody from here."
      - use: trades
        jobs: {ship_horn: a ferry captain, helicopter: a helicopter pilot, saw: a carpenter,
               sewing_machine: a sailmaker, cash_register: a shopkeeper,
               camera_shutter: a photographer, reversing_beeper: a lorry driver}
        own:
          - "Hear that? That's what I do for a living."
          - "There, that's the sound of my job."
          - "That one's from my work. I hear it all day."
        disown:
          - "That's another firm altogether."
          - "That's from the far side of the dock."
          - "I don't know whose that is."
      - b:
          - "Well, tea break's over."
          - "I'll see you around, then."
          - "We'd both better get back."

  where_is_the_crew:
    cast: {a: crew member, b: {role: skipper, via: phone}}
    cues:
      - b:
          - "{who}, we'll miss the tide. Where are you?"
          - "It's the skipper, {who}. Tell me you're nearly here."
          - "{who}! You were due an hour ago. Where are you?"
      - use: alibi
        places: {waves: right down by the water, cafe: in a café, train: still on the train,
                 birdsong: walking through the park}
        sounds: {ship_horn: a ship's horn, dog: a dog, helicopter: a helicopter,
                 church_bell: a church bell, saw: someone sawing, baby_cry: a baby}
        where:
          - "I'm {place1}, skipper, I swear."
          - "Sorry, skipper. I'm {place1}."
          - "I'm {place1} right now."
        between:
          - b:
              - "Everyone else is already aboard."
              - "The tide won't wait, you know."
              - "We can't hang about much longer."
        query:
          - b: ["What was that?", "What's that noise?", "And what was that?"]
        claim:
          - "Oh, that was just {claimed1}."
          - "That noise was only {claimed1}."
          - "Pay no attention, it's {claimed1}."
      - b:
          - "Ten minutes, or we sail without you."
          - "Never mind. Just get yourself aboard."
          - "Well, you'd better start running."

  harbour_log:
    cast: {a: harbour master}
    cues:
      - a:
          - "Harbour log, recorded by {who}."
          - "This is {who}, with the harbour log."
          - "{who} here, with today's harbour log."
      - use: out_there
        places: {waves: the sea, birdsong: the birdsong, crickets: the crickets, cafe: the crowd}
        remark:
          - "Apologies for all that in the background."
          - "Sorry about the background noise."
          - "I hope you can hear me over all this."
      - a: ["Here are the arrivals.", "Three boats to report.", "The arrivals are as follows."]
      - use: interrupted
        sounds: along_the_quay
        entries: islands
        reading:
          - "A trawler came in from {named#}."
          - "We had a yacht from {named#}."
          - "One boat arrived from {named#}."
      - a: ["No damage to report.", "All fees have been paid.", "That's the end of the log."]
