name: farm
description: A farmyard and its fields.
include: [words, pieces]

room: outdoors
bed_snr_db: {uniform: [12, 19]}
timing: {max_duration_s: 30}
beds: [bed: [birdsong, wind]]
slots: {who: names}
facts: [family: inventory]

lists:
  in_the_yard:
    sounds: [sheep, dog, rooster, pig, cow, horse, cat, sneeze]

scenarios:
  first_day:
    cast: {a: farmhand, b: farmer}
    cues:
      - b:
          - "So, {who}, what did I teach you yesterday?"
          - "Morning, {who}. Let's hear your jobs."
          - "Before I leave you to it, {who}, what are the rules?"
      - use: checklist
        signals: {cow: a cow moos, sheep: a sheep bleats, rooster: the rooster crows,
                  pig: the pig grunts, horse: the horse neighs, dog: the dog barks}
        actions: [fill the water trough, fetch some hay, check the gate, open the barn,
                  bring the feed bucket, walk the fence, sweep the yard]
        between:
          - b:
              - "Good. They'll soon let you know."
              - "That's right. Now use your ears."
              - "Well remembered. Listen, now."
      - b:
          - "That should keep you busy."
          - "Off you go, then."
          - "There's your morning sorted."

  selling_a_trailer:
    cast: {a: auctioneer, b: farmer}
    cues:
      - use: out_there
        places: in_the_open
        remark:
          - "Can you always hear that sound out here?"
          - "Is that sound always there?"
          - "Does that sound go on all day out here?"
      - b:
          - "Most of the time. Now, read me all four offers. I'll ring the bell after the one I accept."
          - "Pretty much. Read out the four bids, and I'll ring the bell after the one I'll take."
          - "Pretty much. Let's hear all the bids. I'll ring the bell after the one I want."
      - use: read_out
        signals: [bell]
        decoys: in_the_yard
        entries: prices
        reading: ["There's one for {entry#}.", "Someone bid {entry#}.", "I've been offered {entry#}."]
        ask:
          - Which offer does the second speaker accept?
          - What price is agreed?
          - How much will the second speaker sell for?
      - b: ["You heard my choice. Tell {who}.", "You have my answer. Let {who} know.", "I've chosen. {who} can do the paperwork."]

  over_the_fence:
    cast: {a: neighbour, b: neighbour}
    cues:
      - a:
          - "Hello, I'm {who}. I work the land on this side."
          - "You must be new to the valley. I'm {who}."
          - "Good morning. I'm {who}, from over the hedge."
      - b:
          - "Pleased to meet you. Everyone's busy today."
          - "Hello. You can hear the whole valley from here."
          - "Morning. I'm still learning who does what."
      - use: trades
        jobs: {cow: a dairy farmer, sheep: a shepherd, horse: a horse breeder,
               pig: a pig farmer, rooster: a poultry farmer, chainsaw: a forester, dog: a dog breeder}
        own:
          - "That's from my place. It's how I earn my living."
          - "That's from my land. It's what I do for a living."
          - "That one's from my yard. It's what I do for a living."
        disown:
          - "That's from further down the lane."
          - "That's coming from across the river."
          - "That's from somebody else's farm."
      - a:
          - "Well, call round any time."
          - "Anyway, I'd better get back."
          - "Shout if you ever need a hand."

  the_vet_calls:
    cast: {a: farmer, b: vet}
    cues:
      - b:
          - "Morning, {who}. Which one is my patient?"
          - "I came as fast as I could, {who}. Who's poorly?"
          - "Hello, {who}. You said one of them was off its food?"
      - a:
          - "Follow me. I'll say when we get there."
          - "Come through the yard, and I'll show you."
          - "It's along here. You'll hear it in a moment."
      - use: that_one
        sounds: [cow, sheep, horse, pig, rooster, dog, cat, duck]
        remark:
          - "That's the one I'm worried about."
          - "There, that's your patient."
          - "That one. It hasn't eaten for days."
        asides:
          - Your lane is very muddy.
          - I've left my gloves in the van.
          - The new barn looks smart.
          - I've had five calls already.
          - I could do with a cup of tea.
          - My boots have started leaking.
        ask:
          - Which sound comes from the animal that is unwell?
          - Which sound tells you what the vet has come to see?
          - <who> points out the sick animal. What has just been heard?

  eggs_for_sale:
    cast: {a: seller, b: customer}
    slots: {price: small_prices}
    cues:
      - use: service
        places:
          birdsong: {serves: a seller at a quiet farm gate, asks: a buyer at a quiet farm gate}
          street: {serves: a seller at a stall by a busy road, asks: a buyer at a stall by a busy road}
          cafe: {serves: a seller in a crowded farm café, asks: a buyer in a crowded farm café}
        serves:
          - "Good morning. I've got fresh eggs for sale today."
          - "Hello there. I've still got a few boxes of eggs to sell."
          - "Morning. My hens laid these today, and they're selling fast."
        asks:
          - "Good morning. I'd like to buy some eggs, please."
          - "Hello. I was hoping to buy some eggs."
          - "Morning. I've come to buy some eggs."
      - a:
          - "They're {price} a box."
          - "A box is {price}."
          - "It's {price} for a box."
      - b:
          - "I can't decide how many, so I'll leave it to chance."
          - "I never know how many to get. Luck can decide."
          - "How many do I need? I'll leave it to chance."
      - use: plan_of_two
        speaker: b
        signals: {phone_ring: a phone rings, dog: a dog barks, baby_cry: a baby cries,
                  church_bell: the church bell rings}
        actions: [take one box, take two boxes, take three boxes, take four boxes, take six boxes]

  school_visit:
    cast: {a: pupil, b: teacher}
    cues:
      - b:
          - "You're next, {who}. Which animals can you hear?"
          - "Now, {who}, no peeking. Name the next two animals."
          - "Listen carefully, {who}, and tell the class which animals you hear."
      - use: two_claims
        sounds: {cow: a cow, sheep: a sheep, horse: a horse, pig: a pig, rooster: a rooster,
                 dog: a dog, cat: a cat, duck: a duck}
        claim:
          - "I know that one. It's {claimed#}."
          - "That's definitely {claimed#}."
          - "That was {claimed#}, I'm sure."
        ask:
          - The pupil makes two claims about the animals. Which, if either, is right?
          - Which of the pupil's two claims, if either, should the teacher accept?
          - Two animals are heard and named. Which claim, if either, is correct?
      - b:
          - "We'll go over the answers on the coach."
          - "Thank you. Now, everyone, stay together."
          - "I'll mark that later. Gather round, please."
      - use: plan_of_two
        speaker: b
        signals: {car_horn: the driver sounds the horn, thunder: we hear thunder, engine: the tractor starts up,
                  phone_ring: my phone rings}
        actions: [open up the barn, take the register, hand out the lunches,
                  line everyone up, collect the worksheets]

  night_watch:
    cast: {a: shepherd}
    cues:
      - bed: crickets
      - a:
          - "Message for {who}. I'm out on the night watch."
          - "{who}, it's me. I'm spending the night in the top field."
          - "Hello {who}. It's past midnight, and I'm still on watch."
      - {sound: [cough, footsteps, door_creak], max_s: 1.2, level_db: -4}
      - a:
          - "I'll listen for a moment, then make up my mind."
          - "I'm giving it a few more seconds."
          - "One last listen, and then I'll decide."
      - use: plan_or_else
        signals: {dog: the dog barks, sheep: a sheep calls, horse: the horse neighs,
                  cow: a cow moos, thunder: I hear thunder}
        actions: [check the lower gate, walk round the barn, come back to the house,
                  fetch the big torch, stay out until dawn, ring the neighbours]
      - a:
          - "Right, I've listened long enough."
          - "Well, that decides it. Good night."
          - "That's all I needed to know."
