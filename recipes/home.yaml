# yaml-language-server: $schema=recipe.schema.json
description: A household, with its mornings, bedtimes, visitors, flatmates and neighbours.
include: [words]
room: {dimensions: [{uniform: [4, 5.5]}, {uniform: [3.2, 4.5]}, {uniform: [2.4, 2.7]}], rt60: {uniform: [0.25, 0.4]}}
bed_snr_db: {uniform: [23, 25]}
timing: {max_duration_s: 30}
beds: [bed: room_tone]
life:
  - {sound: [car_passing, bird, crow, pigeon, motorcycle], where: next_room, per_minute: 10}

scenarios:
  before_the_inspection:
    mechanic: expectation
    cast: {worrier: flatmate, organiser: flatmate, cynic: flatmate}
    slots: {who: {values: names, count: 4}}
    vary:
      rota:
        one: {floors: "{who1}", sink: "{who2}"}
        two: {floors: "{who3}", sink: "{who4}"}
      chore: [floors, sink]
    cues:
      - worrier:
          - "We three have done our share. What are the other two doing before the landlord comes?"
          - "The letting agent's due at noon, and we've done our bit. What jobs did the others get?"
      - organiser:
          - "{rota.floors} has the carpets, and {rota.sink} has last night's washing-up."
          - "{rota.sink} is clearing the sink, and I gave {rota.floors} the rugs and the stairs."
      - cynic: ["I bet they're both still under the duvet.", "Neither of them will lift a finger, you watch."]
      - {sound: {floors: vacuum_cleaner, sink: dishes}, where: next_room, level_db: 4, duration_s: 3.5, clear_s: 2.5, offset_s: -0.2}
      - organiser: ["Well, you owe one of them an apology.", "You're only half right, by the sound of it."]
    questions:
      - task: entity
        ask: ["Whom has <cynic> misjudged?", "Which flatmate has most likely got down to work?"]
        answers:
          one: {floors: "{who1}", sink: "{who2}"}
          two: {floors: "{who3}", sink: "{who4}"}

  first_visit:
    mechanic: who_is_who
    cast: {householder: householder, visitor: visitor}
    slots: {day: {entity: day, values: [Monday, Tuesday, Wednesday, Thursday]}}
    vary: {errand: [health, daycare], youngster: [infant, puppy]}
    cues:
      - {sound: {infant: baby_cry, puppy: dog}, level_db: -3, clear_s: 2}
      - householder:
          - "Come through. Sorry, she's only five months, and she isn't used to strangers."
          - "Do sit down. Take no notice, she always kicks off when somebody new comes in."
      - visitor:
          health:
            - "They're all like that on my rounds. I'll weigh her, listen to her chest, and check she's had her jabs."
            - "I get that at every house call. Let me look in her ears and take her temperature, then I'll update her notes."
          daycare:
            - "They're all like that at first. I'd collect her while you're at work, and take her round the park with my other two."
            - "I get that with every new client. I charge by the hour, and I take three of them to the common each afternoon."
      - householder:
          health: ["Thank you. She's been off her food since {day}.", "Good. She hasn't been herself since {day}."]
          daycare: ["That sounds ideal. Could you start on {day}?", "She'd love that. Shall we try it on {day}?"]
    questions:
      - task: role
        ask: ["What does <visitor> most likely do for a living?", "Who is <visitor> most likely to be?"]
        answers:
          health: {infant: A health visitor, puppy: A veterinary nurse}
          daycare: {infant: A childminder, puppy: A dog walker}

  late_for_supper:
    mechanic: other_place
    cast: {worker: partner}
    room: outdoors
    bed_snr_db: 10
    life: [{sound: [engine, reversing_beeper, hammer, footsteps], where: far, per_minute: 10}]
    slots: {meal: [casserole, lasagne, curry, hotpot, risotto]}
    vary: {business: [own, official], place: [land, sea]}
    cues:
      - bed: {land: farm, sea: harbour}
      - worker:
          - "Hello, love, it's only me. I'm still at work, so don't wait up."
          - "It's me. You must be doing bath time. I won't get away from here for a while yet."
      - worker:
          own:
            - "I've been out since four this morning, and what the buyer's offering won't even cover my diesel."
            - "The buyer has knocked me down again. Three generations we've done this, and prices have never been worse."
          official:
            - "I've been through all their records, and nothing tallies. I may have to serve them with a notice."
            - "My last spot check of the week has turned up all sorts. The ministry will want my report by the morning."
      - worker: ["Save me some {meal}, would you? See you later.", "Leave the {meal} in the oven, and I'll warm it up. Bye."]
    questions:
      - task: role
        ask: ["What does the speaker most likely do for a living?", "Who is most likely leaving this message?"]
        answers:
          own: {land: A livestock farmer, sea: A trawler skipper}
          official: {land: An animal welfare inspector, sea: A fisheries officer}

  still_at_it:
    mechanic: who_is_who
    cast: {lodger: lodger, maker: householder}
    life: [{sound: [car_passing, owl, motorcycle, door_closing], where: next_room, per_minute: 10}]
    slots: {fee: {entity: price, values: [two hundred pounds, three hundred pounds, four hundred pounds]}}
    vary: {purpose: [order, lesson], craft: [cloth, timber]}
    cues:
      - {sound: {cloth: sewing_machine, timber: saw}, level_db: -2, duration_s: 3.5, clear_s: 3.2}
      - lodger:
          - "Are you going to be much longer? My bed's right above you."
          - "Sorry to barge in, but it's gone eleven. What are you making?"
      - maker:
          order:
            - "Nearly done. It's a commission, and the customer's collecting it at nine. That's {fee} towards the mortgage."
            - "Just one last order, made to measure. I quoted {fee}, and the client wants it first thing."
          lesson:
            - "Nearly done. It's a sample to show my Year Nines, before thirty of them have a go themselves."
            - "Just one last example for tomorrow's double period. My pupils start their coursework first thing."
      - lodger: ["You really shouldn't bring your job home with you.", "That job of yours will wear you out. Ten more minutes, then."]
    questions:
      - task: role
        ask: ["What is the most likely occupation of <maker>?", "How does <maker> most likely earn a living?"]
        answers:
          order: {cloth: As a dressmaker or tailor, timber: As a cabinet maker}
          lesson: {cloth: As a textiles teacher, timber: As a woodwork teacher}

  the_hall_clock:
    mechanic: counting
    cast: {guest: partner, keeper: partner}
    life: [{sound: [owl, car_passing, motorcycle, dog], where: next_room, per_minute: 6}]
    vary: {error: [fast, slow], strokes: [three, four]}
    cues:
      - {sound: bell, times: {three: 3, four: 4}, every_s: 1.2, level_db: -4}
      - guest:
          - "Are you awake? Is that clock right? It's pitch black, and my phone's downstairs."
          - "Did you hear the clock strike? Is that really the time? I can't see a thing."
      - keeper:
          fast:
            - "No, it's an hour fast. I never put it back in October."
            - "It's running an hour ahead. I keep meaning to reset it."
          slow:
            - "No, it's an hour slow. I never put it forward in March."
            - "It's running an hour behind. I keep meaning to reset it."
      - guest: ["Still the middle of the night, then. Give me some duvet.", "Well, it's far too early to get up. Sorry I woke you."]
    questions:
      - task: entity
        ask: ["What is the real time?", "What time is it really?"]
        answers:
          fast: {three: Two in the morning, four: Three in the morning}
          slow: {three: Four in the morning, four: Five in the morning}
      - task: counterfactual
        ask: ["Suppose they had to be up at eight, by the true time. How much longer could they stay in bed?", "If a taxi were coming for them at eight, by the true time, how long would they have?"]
        answers:
          fast: {three: Six hours, four: Five hours}
          slow: {three: Four hours, four: Three hours}

  odd_jobs:
    mechanic: suppose_otherwise
    cast: {handy: flatmate, other: flatmate}
    slots: {who: names}
    vary: {job: [stopcock, alarm], flatmate: [washing, sleeping]}
    cues:
      - handy:
          stopcock:
            - "I'm going to turn the water off at the mains for five minutes, and change that washer."
            - "I thought I'd shut the water off for a moment, and have a look at the leaky valve."
          alarm:
            - "I'm going to set off all the fire alarms for a minute, and make sure they're working."
            - "I thought I'd test the new burglar alarm. It's supposed to be absolutely deafening."
      - other: ["Has {who} gone to work yet? Hang on, listen.", "Wait a second. Isn't {who} still at home?"]
      - {sound: {washing: shower, sleeping: snoring}, where: next_room, level_db: 6, duration_s: 6, clear_s: 2.5}
      - handy: ["Oh. I thought we had the place to ourselves.", "Well, I never. I was sure {who} had left hours ago."]
    questions:
      - task: counterfactual
        ask: ["If <handy> went ahead right now, what would most likely happen to {who}?", "Suppose <handy> did the job this minute. How would it affect {who}?"]
        answers:
          stopcock: {washing: "{who} would be stuck with a head full of lather", sleeping: "{who} would lie there, none the wiser"}
          alarm: {washing: "{who} would rush out in a towel at the din", sleeping: "{who} would leap out of bed in a fright"}

  good_neighbour:
    mechanic: gone_ahead
    cast: {neighbour: neighbour, owner: householder}
    room: outdoors
    bed_snr_db: 10
    life: [{sound: [door_closing, crow, church_bell, airplane], where: far, per_minute: 10}]
    vary: {rescued: [kitten, linen], outside: [wet, traffic]}
    cues:
      - bed: {wet: rain, traffic: street}
      - neighbour: ["There you are. I've been looking out for you since lunch.", "Before you go in, I've got something of yours at mine."]
      - neighbour:
          kitten:
            - "Your kitten had got out at the front, so I scooped her up and took her indoors."
            - "I found your kitten wandering about by the gate. She's safe in my kitchen."
          linen:
            - "Your white sheets were airing at the front, so I unpegged them and took them indoors."
            - "I saw your best sheets hanging out by the gate. They're folded up in my kitchen."
      - owner:
          kitten: ["Oh, thank you. I'd hate to think of her out in all this.", "You're a saint. It's no place for her, just listen to it."]
          linen: ["Oh, thank you. I'd hate to think of them out in all this.", "You're a saint. It's no place for laundry, just listen to it."]
      - neighbour: ["It's been like this all afternoon.", "And it only gets heavier towards the evening."]
    questions:
      - task: counterfactual
        ask: ["Had <neighbour> done nothing, what would <owner> most have feared?", "What was the main risk if <neighbour> had not stepped in?"]
        answers:
          kitten: {wet: A pet left drenched and shivering, traffic: A pet knocked down and injured}
          linen: {wet: Bedding too sodden to use that night, traffic: Bedding grey with soot and fumes}

  on_the_doorstep:
    mechanic: in_or_out
    cast: {laden: partner, partner: partner}
    room: outdoors
    bed_snr_db: 11
    life: []
    slots: {relative: [sister, brother, aunt, uncle, cousin]}
    vary: {favour: [alarm, message], way: [arriving, leaving]}
    cues:
      - {bed: {arriving: birdsong, leaving: room_tone}, until: door}
      - {bed: {arriving: room_tone, leaving: birdsong}, since: door}
      - laden: ["Can you get the front door? I've got both suitcases.", "You do the front door. This luggage weighs a ton."]
      - partner: ["There, through you go. Mind our new paintwork.", "Got it. Watch the step, we really must get that mended."]
      - {sound: door_closing, id: door, level_db: -8}
      - pause: 1
      - laden:
          alarm:
            - "Now do the burglar alarm, quickly. It's all on your phone."
            - "And can you see to the burglar alarm? You've got the key fob."
          message:
            - "Now send my {relative} a quick text, to say where we've got to."
            - "And can you message my {relative}? I promised a progress report."
      - partner: ["I'm doing it now.", "Give me a chance, I'm on it."]
    questions:
      - task: contextual_qa
        ask: ["What is <partner> about to do?", "What will <partner> most likely do next?"]
        answers:
          alarm: {arriving: Disarm the security system, leaving: Arm the security system}
          message: {arriving: Write that they are safely home, leaving: Write that they are just setting off}

  regular_caller:
    mechanic: asking_an_assistant
    cast: {resident: householder}
    life: [{sound: [car_passing, motorcycle, airplane, church_bell], where: next_room, per_minute: 10}]
    vary: {feeling: [fond, fed_up], creature: [feathered, furry]}
    cues:
      - {sound: {feathered: pigeon, furry: cat}, where: next_room, level_db: 6, duration_s: 3, clear_s: 2.5}
      - resident:
          - "Oh, it's you again. That's every morning this week you've been on my balcony."
          - "Back on my windowsill, are you? I could set my watch by you."
      - resident:
          fond:
            - "You do look thin, you poor little thing. Doesn't anybody feed you?"
            - "I've grown quite fond of you, you know. You deserve a proper breakfast."
          fed_up:
            - "I'm sick of clearing up your mess. Go and bother somebody else."
            - "I've had quite enough of you, you know. You've ruined my geraniums."
      - resident:
          fond:
            - "Assistant, put something on my shopping list that this one would like to eat."
            - "Assistant, can you hear that? Order whatever they're supposed to be fed on."
          fed_up:
            - "Assistant, put something on my shopping list that will keep this one away."
            - "Assistant, can you hear that? Order whatever stops them from coming back."
    questions:
      - task: entity
        ask: ["What should the assistant choose?", "Which purchase would best meet the request?"]
        answers:
          fond: {feathered: A bag of mixed seed and grain, furry: A few tins of fish in jelly}
          fed_up: {feathered: A strip of anti-roosting spikes, furry: A citrus spray to stop prowling pets}

  how_did_you_sleep:
    mechanic: fitting_reply
    cast: {host: host, guest: guest}
    life: [{sound: [dishes, pouring, paper, slurp], per_minute: 11}]
    vary: {verdict: [charmed, worn_out], noise: [tick, crow]}
    cues:
      - {sound: {tick: clock_tick, crow: rooster}, where: {crow: next_room}, level_db: {tick: -7, crow: 1}, until: end, clear_s: 2.2}
      - host: ["Morning! How was the sofa bed?", "There's tea in the pot. Were you comfortable down here?"]
      - guest: ["The bed was lovely, thanks. Tell me, do you still notice that noise?", "Very snug, thank you. I suppose you're used to that sound, are you?"]
      - host: ["Hardly give it a thought. We've had the old thing for years.", "I stopped hearing it years ago. It came with the house."]
      - guest:
          charmed:
            - "I adore it. It takes me back to my grandmother's. I'm tempted to get one myself."
            - "I find it so homely. I'd love one of my own. Where would I go for one?"
          worn_out:
            - "I've been listening to it since five. Could anything be done before tomorrow?"
            - "It's had me awake since dawn. I don't think I can face another morning of it."
    questions:
      - task: contextual_qa
        ask: ["What would <host> most naturally say next?", "Which reply from <host> fits best?"]
        answers:
          charmed: {tick: "Try the antique shop. They usually have a few.", crow: "Try a breeder, but warn your neighbours first."}
          worn_out: {tick: "Sorry. I'll stop the pendulum at bedtime.", crow: "Sorry. I'll shut him in the far shed tonight."}

  on_the_landing:
    mechanic: next_step
    cast: {lead: flatmate, lookout: flatmate}
    slots: {who: names}
    vary: {aim: [surprise, signature], steps: [coming, going]}
    cues:
      - lead:
          surprise:
            - "I'm halfway through icing this cake, and {who} mustn't see it before tonight."
            - "These are the birthday presents for {who}. I want them wrapped in secret."
          signature:
            - "I need {who} to sign this lease right away, or it'll miss today's post."
            - "This is the deposit form. I have to get {who} to sign it this very minute."
      - lookout: ["Well, somebody's out in the hall. Listen.", "Keep still a moment. I think that's {who} in the passage."]
      - {sound: footsteps, path: {coming: nears, going: recedes}, level_db: 2, duration_s: 3.5}
      - lead: ["Yes, that's {who}. I'd know those boots anywhere.", "It has to be. Nobody else stomps about like that."]
    questions:
      - task: contextual_qa
        ask: ["What is the sensible thing for <lead> to do now?", "What will <lead> most likely do next?"]
        answers:
          surprise: {coming: Hide everything as fast as possible, going: Relax and carry on with the surprise}
          signature: {coming: Stay put and have a pen ready, going: Hurry after them with the paperwork}

  settling_her:
    mechanic: did_it_work
    cast: {weary: parent, trying: parent}
    life: [{sound: [car_passing, owl, motorcycle, train_pass], where: next_room, per_minute: 10}]
    vary: {guess: [feed, warmth], crying: [stops, goes_on]}
    cues:
      - {sound: baby_cry, until: {stops: outcome, goes_on: end}, level_db: -8}
      - weary: ["That's the third time tonight. What can be the matter with her?", "I've only just changed her. What does she want now?"]
      - trying:
          feed:
            - "Either she's hungry, or it's that tooth coming through. Let's see what the bottle does."
            - "It's always her stomach or her gums at this hour. I'll try her with some milk first."
          warmth:
            - "Either she's chilly, or she's got trapped wind. Let's see what another blanket does."
            - "It's always the cold or a bit of colic at this hour. I'll try wrapping her up first."
      - trying: ["Here you are, little one. How's that?", "There we go, sweetheart. Is that any better?"]
      - pause: 0.8
      - {pause: 3, id: outcome}
      - weary: ["Well, now we know which it is.", "That answers that, then."]
    questions:
      - task: contextual_qa
        ask: ["What will the two of them most likely conclude was the matter?", "By the end, which explanation would <trying> favour?"]
        answers:
          feed: {stops: She needed a feed, goes_on: She was teething}
          warmth: {stops: She was too cold, goes_on: She had trapped wind}

  through_the_wall:
    mechanic: what_is_meant
    cast: {listener: partner, helper: partner}
    slots: {who: names, spell: [three weeks, a whole month, six weeks]}
    vary: {help: [thing, number], noise: [chest, strings]}
    cues:
      - {sound: {chest: cough, strings: guitar}, where: next_room, level_db: 6, duration_s: 4, clear_s: 3}
      - listener:
          - "There goes {who} next door. That's {spell} now, and it isn't getting any better."
          - "Poor {who}. We've had {spell} of that through the wall, and I think it's getting worse."
      - helper:
          thing:
            - "I've still got something in the cupboard that helped me no end. I'll pop it round."
            - "I was just as bad last winter. I'll dig out what I bought, and take it next door."
          number:
            - "It's time to see a professional. Mine was excellent, so I'll pop the number round."
            - "I was just as bad until I saw somebody about it. I'll take their card next door."
      - listener: ["Be tactful. Don't let on that we can hear everything.", "Please do. Then we might all get some sleep."]
    questions:
      - task: entity
        ask: ["What will <helper> most likely take to the neighbour?", "What is the neighbour most likely about to be given?"]
        answers:
          thing: {chest: A bottle of soothing linctus, strings: A beginner's book of chords}
          number: {chest: The details of a good doctor, strings: The details of a music teacher}
