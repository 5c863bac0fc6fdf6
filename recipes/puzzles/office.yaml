name: office
description: An open-plan office.
include: [words, pieces]

room:
  dimensions: [{uniform: [7, 10]}, {uniform: [5, 7]}, {uniform: [2.6, 3]}]
  rt60: {uniform: [0.28, 0.42]}
bed_snr_db: {uniform: [17, 24]}
timing: {max_duration_s: 30}
beds: [bed: room_tone]
slots: {who: names}
facts: [family: inventory]

lists:
  between_desks:
    sounds: [cough, sneeze, door_closing, phone_ring, keyboard_typing, laughter, glass_break]

scenarios:
  paging:
    cast: {a: clerk, b: colleague, pa: {role: receptionist, via: loudspeaker}}
    cues:
      - a:
          - "Everybody seems to be wanted at once today."
          - "Here we go. Reception is busy this morning."
          - "I can't think with all these people being called."
      - use: calls
        third: b
        chimed: [gap1, gap2]
        entries: names
        call:
          - "{entry#}, please come to reception."
          - "There's a visitor here for {entry#}."
          - "A parcel has arrived for {entry#}."
      - a: ["I can't work like this.", "Right, I've had enough of this.", "That's it. I'm making a rule."]
      - use: plan_of_two
        signals: {phone_ring: a phone rings, microwave: the microwave beeps, laughter: anybody laughs,
                  sneeze: somebody sneezes, door_closing: a door slams}
        actions: [work from home, book a meeting room, take an early lunch, put on headphones,
                  move to the library]

  raffle:
    cast: {a: organiser, b: manager}
    cues:
      - use: out_there
        speaker: b
        remark:
          - "Leave the window open. I don't mind that sound."
          - "Can everyone hear us over the noise outside?"
          - "That sound outside hasn't stopped since we got in."
      - a:
          - "Time for the raffle. I'll read four names, and the bell will follow the winner."
          - "Now, the raffle. Here are the last four. The bell will ring after the winner."
          - "Raffle time! Four names are left. Listen for the bell after the winner."
      - use: read_out
        signals: [bell]
        decoys: between_desks
        entries: names
        reading: ["We have {entry#}.", "There's {entry#}.", "A ticket for {entry#}.", "Here's {entry#}."]
        ask:
          - Who wins the raffle?
          - Whose ticket is the winning one?
          - Who should collect the prize?
      - b:
          - "Congratulations. Come and get your hamper."
          - "Well done. The hamper is on my desk."
          - "We have a winner. Back to work, everyone."

  checking_the_labels:
    cast: {a: sound editor, b: producer}
    cues:
      - b:
          - "{who} has sent over the sound files. Play me two."
          - "Can we check the effects that {who} labelled?"
          - "Let's hear a couple of the effects from {who}."
      - use: two_claims
        sounds: {dog: a dog, siren: a siren, sheep: a sheep, thunder: thunder, applause: applause,
                 ship_horn: a ship's horn, chainsaw: a chainsaw, baby_cry: a baby crying,
                 rooster: a rooster, cash_register: a cash register}
        claim:
          - "According to the label, that's {claimed#}."
          - "The file name says that was {claimed#}."
          - "That one is listed as {claimed#}."
        ask:
          - Two labels are read out, each a claim about a sound. Which, if either, is right?
          - Each label makes a claim about its sound. Which claim, if either, is true?
          - The file labels make two claims about the sounds. Which, if either, is correct?
      - b:
          - "Okay, that's enough. I'm expecting someone."
          - "Thanks. No more for now, I'm waiting for a client."
          - "That'll do. My next visitor is due."
      - use: plan_of_two
        speaker: b
        signals: {phone_ring: the phone rings, doorbell: the doorbell goes,
                  footsteps: I hear footsteps, door_creak: that door creaks open}
        actions: [go down to the lobby, cancel lunch, print the contract, tidy the desk,
                  make some coffee]

  shared_building:
    cast: {a: tenant, b: tenant}
    cues:
      - a:
          - "You must be {who}. I rent a unit here too."
          - "Hello, {who}, isn't it? My business is down the hall."
          - "Welcome to the building, {who}. I'm one of your neighbours."
      - b:
          - "Nice to meet you. The walls are thin, aren't they?"
          - "Hello. You can hear every firm in the place."
          - "Hi. It's a noisy building, isn't it?"
      - use: trades
        jobs: {sewing_machine: a tailor, saw: a carpenter, keyboard_typing: a typist,
               camera_shutter: a photographer, cash_register: a shopkeeper, dog: a dog groomer}
        own:
          - "That's from my unit. That's what I do."
          - "That one's from my place. It's what I do for a living."
          - "Sorry, that noise comes with my job."
        disown:
          - "That's some other company."
          - "That's the people on the top floor."
          - "I don't know whose that is."
      - a:
          - "You get used to it after a while."
          - "Well, at least the rent is low."
          - "Do drop in if you need anything."

  sales_trip:
    cast: {a: sales representative, b: {role: manager, via: phone}}
    cues:
      - b:
          - "It's {who} at the office. Who are you seeing today?"
          - "{who} here. Remind me of your appointments."
          - "Hello, it's {who}. Which clients have you got today?"
      - use: rota
        places: {cafe: in a café, train: on the train, birdsong: in the park,
                 waves: down at the beach, street: by the main road}
        things: names
        rule:
          - "I'm meeting {thing#} {place#}."
          - "I'm seeing {thing#} {place#}."
          - "{thing#} is meeting me {place#}."
        here:
          - "In fact I'm here now, so I have to go."
          - "And I've just got here for one of them."
          - "I'm here for one of those right now."
        ask:
          - Which client is <who> about to meet?
          - Going by where <who> is now, whose appointment is this?
          - Who has <who> come to see?
      - {sound: [dog, sneeze, phone_ring, glass_break], max_s: 1, level_db: -3}
      - b:
          - "Good luck. Ring me afterwards."
          - "All right. Don't offer any discounts."
          - "Fine. Send me your notes tonight."

  working_late:
    cast: {a: analyst}
    cues:
      - a:
          - "Note for {who}. I'm the last one here, and I can't face this report."
          - "{who}, it's late, and I'm still at my desk with this report."
          - "Memo to {who}. Everyone's gone, and the report isn't done."
      - use: out_there
        remark:
          - "My only company is that sound outside."
          - "I keep stopping to listen to that sound outside."
          - "That noise outside has been going all evening."
      - a: ["I'll let chance pick my next job.", "Luck can choose what I do next.", "So I'll leave it to fate."]
      - use: plan_or_else
        signals: {phone_ring: a phone rings, door_closing: a door slams, dog: the guard's dog barks,
                  microwave: the microwave beeps, church_bell: the church bell rings}
        actions: [check the figures, write the summary, draw the charts, answer some emails,
                  fix the references, go home to bed]
      - a: ["Right, time's up.", "That's long enough. Decision made.", "Well, there's my answer."]

  stand_up:
    cast: {a: developer, b: designer}
    cues:
      - a:
          - "{who} is off sick, so it's just the two of us."
          - "Let's not wait for {who}. Any updates?"
          - "{who} is running late. Shall we start?"
      - b:
          - "Fine by me. Let's keep it short."
          - "Sure. We can take turns as we go."
          - "All right. There isn't much today."
      - use: small_talk
        sounds: between_desks
        remarks:
          - The budget has been approved.
          - The client wants a new logo.
          - The printer is broken again.
          - The website goes live soon.
          - We have two new interns.
          - The survey results are in.
          - Our lease is nearly up.
      - a:
          - "I think that's everything."
          - "Good. I'll write that up."
          - "Right. See you at the same time tomorrow."
