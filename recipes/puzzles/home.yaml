name: home
description: A living room and its kitchen.
include: [words, pieces]

room:
  dimensions: [{uniform: [4.5, 6]}, {uniform: [3.5, 4.5]}, {uniform: [2.4, 2.7]}]
  rt60: {uniform: [0.22, 0.35]}
bed_snr_db: {uniform: [15, 22]}
timing: {max_duration_s: 30}
beds: [bed: room_tone]
slots: {who: names}
facts: [family: inventory]

lists:
  about_the_house:
    sounds: [door_closing, cat, dog, sneeze, glass_break, doorbell, phone_ring, cough]

scenarios:
  house_sitter:
    cast: {a: house sitter, b: owner}
    cues:
      - b:
          - "Before I go, {who}, tell me the routine again."
          - "Right, {who}. Can you remember my instructions?"
          - "One last check, {who}. What did I ask you to do?"
      - use: checklist
        signals: {dog: the dog barks, cat: the cat meows, doorbell: the doorbell goes,
                  phone_ring: the phone rings, alarm_clock: the alarm clock goes off}
        actions: [open the back door, check the garden, turn on the hall light, shut the kitchen door,
                  send a message, go upstairs, draw the curtains]
        between:
          - b:
              - "Perfect. You'll be absolutely fine."
              - "Exactly. It's a very peaceful house."
              - "That's it. Usually nothing happens at all."
      - a:
          - "Well, it looks like I start now."
          - "So much for a quiet weekend."
          - "Off you go. I'm on it."

  expecting_a_visitor:
    cast: {a: parent, b: teenager}
    cues:
      - use: out_there
      - b:
          - "I know. Is {who} still coming over?"
          - "I'd noticed. What's happening with {who}?"
          - "Never mind that. Have you heard from {who}?"
      - a:
          - "We'll find out any second."
          - "I'm waiting to hear right now."
          - "I should know in a moment."
      - use: plan_of_two
        signals: {doorbell: the doorbell rings, phone_ring: the phone rings, dog: the dog barks,
                  car_horn: I hear a car horn}
        actions: [put the kettle on, lay the table, get the coats, put the pizza in,
                  tidy the hall, fetch the spare key]
        between:
          - {sound: [sneeze, door_closing, cat], max_s: 0.9, level_db: -4}
          - b: ["Can I do anything?", "You're very organised today.", "I'll stay out of the way, then."]
      - a: ["Ah, there we are.", "Well, that answers that.", "Right on cue."]

  bedtime:
    cast: {a: parent, b: partner}
    cues:
      - b:
          - "{who} is finally asleep. Let's keep the noise down."
          - "I've just got {who} off to sleep."
          - "It took three stories, but {who} has dropped off."
      - a:
          - "Well done. Come and sit down."
          - "At last. What a long day."
          - "Thank you. I'm exhausted."
      - use: that_one
        sounds: [running_tap, phone_ring, microwave, sewing_machine, alarm_clock, engine]
        remark:
          - "Quick, go and turn that off!"
          - "Oh no, can you switch that off?"
          - "Please turn that off, right now."
        asides:
          - We need more bread tomorrow.
          - Your mother sent a postcard.
          - I've paid the gas bill.
          - The bins go out tonight.
          - I've lost my reading glasses.
          - There's some pasta left over.
        ask:
          - What does <who> want turned off?
          - <who> asks for something to be switched off. Which sound prompts that?
          - Which sound is <who> asking to have stopped?

  guess_the_sound:
    cast: {a: player, b: quizmaster}
    cues:
      - b:
          - "Your turn, {who}. Name these two sounds."
          - "Two sounds for you, {who}, and a point for each."
          - "Eyes shut, {who}. Tell me what you hear."
      - use: two_claims
        sounds: {cow: a cow, helicopter: a helicopter, saw: a saw, rooster: a rooster,
                 toilet_flush: a toilet flushing, camera_shutter: a camera, horse: a horse,
                 keyboard_typing: somebody typing, church_bell: a church bell, owl: an owl}
        claim:
          - "That's {claimed#}, no doubt about it."
          - "Easy. That was {claimed#}."
          - "I think that was {claimed#}."
        ask:
          - The player makes two claims about what the sounds are. Which, if either, is correct?
          - Two sounds are played and named. Which claim, if either, should earn a point?
          - Which of the player's two claims, if either, is right?
      - b:
          - "I'll give you the score later. We may have to stop."
          - "Interesting. Hold on before the next round."
          - "I'm saying nothing yet. One moment."
      - use: plan_of_two
        speaker: b
        signals: {microwave: the microwave beeps, phone_ring: the phone rings,
                  baby_cry: the baby wakes up, dog: the dog barks, car_horn: a car hoots outside}
        actions: [pause the game, call it a draw, pop to the kitchen, take a break,
                  skip the last round]

  working_from_home:
    cast: {a: homeworker, b: {role: friend, via: phone}}
    cues:
      - a:
          - "Hi {who}. Sorry, everyone in this house works from home."
          - "Hello {who}. Excuse the noise, we all run businesses here."
          - "{who}, hello! My housemates and I are all hard at work."
      - b:
          - "That's all right. Which noise is yours?"
          - "So I hear. What is it you do these days?"
          - "No problem. Which of those noises is yours?"
      - use: my_trade
        jobs: {sewing_machine: a dressmaker, saw: a furniture maker, keyboard_typing: a writer,
               camera_shutter: a photographer, dog: a dog groomer, baby_cry: a childminder}
        own:
          - "That's from my room. It's how I earn my living."
          - "There, that's what pays my rent."
          - "That one's mine. That's my work."
        disown:
          - "That's one of the others, not me."
          - "That's from upstairs. Not my work."
          - "That's one of my housemates."
      - b:
          - "I don't know how you concentrate."
          - "What a house! I'll let you get on."
          - "I'll ring again when it's quieter."

  voicemail:
    cast: {a: caller}
    cues:
      - a:
          - "Hi {who}, it's me. I'm ringing about dinner."
          - "Hello {who}, sorry I missed you. It's about our dinner."
          - "{who}, it's only me. We need a date for dinner."
      - use: out_there
        remark:
          - "You can probably hear that outside my window."
          - "Sorry about the noise. The window's open."
          - "That noise outside has been going for hours."
      - a: ["Anyway, here's my week.", "So, I've got my diary here.", "Now, let me check the calendar."]
      - use: interrupted
        sounds: about_the_house
        entries: days
        reading:
          - "I could manage {named#}."
          - "{named#} would work for me."
          - "I'm free on {named#}."
      - a:
          - "Sorry, it's chaos here. Call me back."
          - "Let me know what suits. Bye."
          - "Pick whichever you like. Speak soon."

  by_the_fire:
    cast: {a: host, b: guest}
    cues:
      - bed: fireplace
      - {bed: [waltz, instrumental], id: music, level_db: -3}
      - a:
          - "Pull up a chair, {who}, and warm yourself."
          - "Come and sit by the fire, {who}."
          - "There you are, {who}. Put your feet up."
      - b:
          - "Thank you. This is just what I needed."
          - "Lovely. I could stay here all winter."
          - "Oh, that's better. What a year it's been."
      - use: small_talk
        sounds: about_the_house
        remarks:
          - I've been sleeping badly lately.
          - I'm thinking of selling the car.
          - I found our old school photos.
          - I'd like to travel next spring.
          - My knee is much better now.
          - I've taken up the piano.
          - I never finished that novel.
      - a:
          - "Shall I put another log on?"
          - "We should do this more often."
          - "I'll make us something to eat."
