name: park
description: A town park, with a pond, a kiosk and a bandstand.
include: [words, pieces]

room: outdoors
bed_snr_db: {uniform: [11, 18]}
timing: {max_duration_s: 30}
beds: [bed: [birdsong, fountain]]
slots: {who: names}
facts: [family: inventory]

lists:
  around_the_park:
    sounds: [dog, duck, sneeze, laughter, camera_shutter, phone_ring, cough, car_horn]
  flavours:
    entity: flavour
    values: [vanilla, strawberry, chocolate, pistachio, coconut, raspberry, banana, caramel]

scenarios:
  treasure_hunt:
    cast: {a: player, b: teammate}
    cues:
      - use: out_there
        speaker: b
        places: in_the_open
        remark:
          - "Just listen to that for a moment."
          - "That sound never stops out here, does it?"
          - "Just listen to that. It goes on and on."
      - a:
          - "Concentrate. Here's the next clue from {who}."
          - "Never mind that. {who} has left us a clue."
          - "Yes, but listen to this clue from {who}."
      - use: plan_of_three
        signals: {dog: a dog barks, church_bell: the church bell rings, duck: the ducks quack,
                  applause: people clap, phone_ring: a phone rings, laughter: someone laughs}
        actions: [search the rose garden, look under the bridge, try the bandstand,
                  head for the boathouse, check the oak tree, go to the main gate]
        rule:
          - "If {signal#}, we {action#}."
          - "We {action#} if {signal#}."
          - "If {signal#}, we have to {action#}."
        between:
          - b: ["All right. Quiet, then.", "Got it. Now we wait.", "Okay, ears open."]
        ask:
          - What should the two of them do next?
          - What does the clue now tell them to do?
          - Following the clue, what is their next move?
      - b: ["There it is. Come on!", "That's our sign. Run!", "Did you hear? Let's go."]

  ice_cream_kiosk:
    cast: {a: seller, b: customer}
    cues:
      - use: service
        places:
          birdsong: {serves: a vendor in a leafy park, asks: a visitor in a leafy park}
          waves: {serves: a vendor at the seaside, asks: a visitor at the seaside}
          cafe: {serves: a server in a busy café, asks: a customer in a busy café}
        serves:
          - "Hello there. All my cones are half price today."
          - "Afternoon. I can do you a cone or a tub."
          - "Hi. I've just opened up, so you're my first customer."
        asks:
          - "Hello. I'm after an ice cream."
          - "Hi. I'd like an ice cream, please."
          - "Afternoon. I'd like to buy an ice cream."
      - a: ["Here are the flavours.", "I'll tell you what's left.", "Let me tell you the flavours."]
      - use: interrupted
        sounds: around_the_park
        entries: flavours
        reading:
          - "We've got {named#}."
          - "There's {named#}."
          - "The {named#} is popular."
      - b:
          - "Oh, that's a hard choice."
          - "I'll have a scoop of each."
          - "They all sound lovely."

  nature_walk:
    cast: {a: guide, b: visitor}
    cues:
      - bed: [stream, wind]
      - b:
          - "{who} says you know every animal in the park."
          - "I hear from {who} that you're the expert here."
          - "Is it true what {who} says, that you never get one wrong?"
      - use: two_claims
        sounds: {owl: an owl, frog: a frog, dog: a dog, crow: a crow, duck: a duck,
                 cat: a cat, horse: a horse, rooster: a rooster, sheep: a sheep}
        claim:
          - "What you heard there was {claimed#}."
          - "Now that was {claimed#}, I'm certain."
          - "Take it from me, that was {claimed#}."
        ask:
          - The guide makes two claims about the animals heard. Which, if either, is right?
          - Which of the guide's two claims, if either, is correct?
          - Two animals are heard and named. Which claim, if either, should the visitor believe?
      - b: ["I see. How much further is it?", "Thank you. Where to now?", "Fascinating. What's next?"]
      - use: plan_of_two
        signals: {thunder: we hear thunder, church_bell: the church bell rings,
                  phone_ring: my phone rings, chainsaw: they start that chainsaw}
        actions: [cut the walk short, go round the lake, head for the café,
                  visit the old orchard, take the top path]

  summer_fair:
    cast: {a: visitor, pa: {role: announcer, via: loudspeaker}}
    cues:
      - bed: birdsong
      - {bed: [waltz, instrumental], id: music, level_db: -2}
      - a:
          - "Quiet, they're giving out the prizes."
          - "Ooh, this must be the cake competition."
          - "Listen, I might have won something."
      - use: calls
        entries: names
        call:
          - "Would {entry#} please come to the stage?"
          - "We have a prize here for {entry#}."
          - "{entry#}, the judges would like to see you."
      - a: ["Oh well. Maybe next year.", "Not me, then. Never mind.", "No luck. So what now?"]
      - use: plan_of_two
        signals: {applause: the crowd claps, dog: the dog barks, baby_cry: the baby cries,
                  thunder: I hear thunder}
        actions: [go and get some tea, head for the car, try the coconut shy,
                  look round the tents, find a seat]

  field_recording:
    cast: {a: sound recordist}
    cues:
      - a:
          - "Park recording for {who}, who needs just one sound for the film."
          - "This is a take for {who}. I'll say when I get the sound we need."
          - "Recording now. {who} has asked me for one particular sound."
      - use: that_one
        other: a
        sounds: [dog, duck, church_bell, airplane, laughter, horse, siren, chainsaw, baby_cry]
        remark:
          - "Yes! That's the one we wanted."
          - "Perfect. That's the sound I came for."
          - "There it is. Keep that one."
        asides:
          - My battery is at half.
          - I'm standing by the north gate.
          - I should have brought a coat.
          - I'm using the spare microphone.
          - My sandwiches are in the car.
          - The memory card is nearly full.
        ask:
          - Which sound did <who> come to record?
          - Which sound does <who> want?
          - Which sound is <who> pleased to have caught?
      - a:
          - "Right, I'm stopping the recorder."
          - "End of take. I'll send it tonight."
          - "That'll do for today."

  on_the_bench:
    cast: {a: pensioner, b: pensioner}
    cues:
      - a:
          - "Morning, {who}. I've saved your place."
          - "There you are, {who}. Same bench as ever."
          - "Sit yourself down, {who}. What's new?"
      - b:
          - "Thank you. Let's have the gossip, then."
          - "Ah, that's better. Plenty to report."
          - "Lovely. My feet needed the rest."
      - use: small_talk
        sounds: around_the_park
        remarks:
          - The roses are early this year.
          - They've repainted the bandstand.
          - The library is closing down.
          - My grandson has passed his exams.
          - The bus fare has gone up.
          - There's a new baker in town.
          - My tomatoes have all failed.
      - b:
          - "Well, nothing stays the same."
          - "Shall we walk round the pond?"
          - "I've brought a flask, if you'd like some."
