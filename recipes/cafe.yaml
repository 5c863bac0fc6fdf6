# yaml-language-server: $schema=recipe.schema.json
description: A small café, its customers and its staff.
include: [words]
room: {dimensions: [{uniform: [7, 9]}, {uniform: [5, 7]}, {uniform: [2.8, 3.2]}], rt60: {uniform: [0.3, 0.45]}}
bed_snr_db: {uniform: [16, 19]}
timing: {max_duration_s: 30}
beds: [bed: cafe]
life:
  - {sound: [dishes, laughter, cough, coin, pouring, paper, cash_register, door_closing], per_minute: 14}

scenarios:
  the_racket:
    mechanic: fitting_reply
    cast: {customer: customer, server: server}
    slots: {drink: drinks}
    vary: {stance: [sorry, bothered], noise: [child, works]}
    cues:
      - server: ["What can I get you?", "Ready to order?", "Hello there, what would you like?"]
      - customer: ["Just the {drink}, please.", "I'll have the {drink}, thanks."]
      - {sound: {child: baby_cry, works: jackhammer}, offset_s: -0.2, level_db: -2}
      - customer:
          sorry:
            - "Sorry about the racket. That one's my responsibility, I'm afraid."
            - "I do apologise for the din. I'm the one in charge of that."
          bothered:
            - "What a racket. Have you got a table further away from it?"
            - "I can't think with that din. Is there somewhere quieter to sit?"
    questions:
      - task: contextual_qa
        ask: ["What would <server> most naturally say next?", "Which reply from <server> fits best?"]
        answers:
          sorry:
            child: "Don't worry, mine were just the same at that age."
            works: "Don't worry, somebody has to mend the road."
          bothered:
            child: "Try the far corner. I expect she just needs her nap."
            works: "Try the far corner. They stop for lunch at one."

  waiting_on_suppliers:
    mechanic: expectation
    cast: {manager: manager, barista: barista}
    slots:
      firm: {entity: organisation, count: 4, values: [the bakery, the dairy, the laundry, the florist, the butcher, the greengrocer]}
    vary:
      news:
        one: {van: "{firm1}", call: "{firm2}"}
        two: {van: "{firm3}", call: "{firm4}"}
      signal: [lorry, phone]
    cues:
      - barista: ["All right if I take my break now?", "Do you mind if I nip out for ten minutes?"]
      - manager:
          - "Not just yet. {news.van} is sending a van, and {news.call} promised to ring back."
          - "Hang on a bit. There's a delivery due from {news.van}, and I'm waiting on a call from {news.call}."
      - barista: ["That could be hours, though.", "They're never on time, either of them."]
      - sound: {lorry: reversing_beeper, phone: phone_ring}
        where: {lorry: next_room}
        level_db: {lorry: 4}
        offset_s: -0.2
      - manager: ["You were saying? Go on, see to it.", "There you are. Would you mind?"]
    questions:
      - task: entity
        ask: ["Who is <manager> most likely about to deal with?", "Whom will <manager> probably be talking to in a moment?"]
        answers:
          one: {lorry: "{firm1}", phone: "{firm2}"}
          two: {lorry: "{firm3}", phone: "{firm4}"}

  lesson_in_the_corner:
    mechanic: who_is_who
    cast: {lead: customer, other: customer}
    vary: {part: [teaching, learning], skill: [music, computer]}
    cues:
      - sound: {music: guitar, computer: keyboard_typing}
        clear_s: 2
        level_db: -3
      - lead:
          teaching:
            - "Better. Keep your wrists loose, and try not to look at your fingers."
            - "Good, that's smoother than last week. Have you been practising?"
          learning:
            - "I still can't manage it without looking at my fingers. Show me again?"
            - "Was that any smoother than last week? I have been practising."
      - other: ["Half an hour a day, that's the secret.", "It does get easier with a bit every day."]
      - lead: ["Let's have another coffee, and then carry on.", "One more go, and then we'll order some lunch."]
    questions:
      - task: role
        ask: ["Who is <lead> most likely to be?", "Which best describes <lead>?"]
        answers:
          teaching: {music: A music teacher, computer: An office skills tutor}
          learning: {music: A music student, computer: Someone training for office work}

  nearly_there:
    mechanic: excuse
    cast: {late: colleague, caller: {role: colleague, via: phone}}
    room: outdoors
    bed_snr_db: 9
    life: []
    slots: {who: names}
    vary: {story: [inside, walking], place: [cafe, street]}
    cues:
      - bed: {cafe: cafe, street: street}
      - caller:
          - "Where have you got to? {who} wants to start the meeting."
          - "Are you far off? {who} keeps asking for you."
      - late:
          inside:
            - "I'm still in the café, stuck in the queue. Start without me."
            - "I haven't left the coffee shop yet. They're terribly slow today."
          walking:
            - "I left the café ages ago. I'm out on the main road now."
            - "I'm out of the coffee shop, and walking up the high street."
      - caller: ["Well, be as quick as you can.", "All right, I'll stall them for five minutes."]
    questions:
      - task: contextual_qa
        ask: ["What is <late> doing?", "Which best describes what <late> tells the caller?"]
        answers:
          inside: {cafe: Owning up to not having set off yet, street: Pretending not to have set off yet}
          walking: {cafe: Pretending to be on the way already, street: Truthfully reporting being on the way}

  glad_we_didnt:
    mechanic: gone_ahead
    cast: {owner: owner, server: server}
    bed_snr_db: 20
    vary: {idea: [tables, paint], outside: [storm, works]}
    cues:
      - server: ["It's filling up nicely for a Tuesday.", "That's the last of the breakfasts done."]
      - {sound: {storm: thunder, works: jackhammer}, where: next_room, level_db: 4, clear_s: 2, offset_s: -0.2}
      - owner:
          tables:
            - "Listen to that. I'm glad we didn't seat the book club out on the pavement."
            - "Oh dear. Just as well we didn't put the book club at the outside tables."
          paint:
            - "Listen to that. I'm glad we didn't varnish the shop front this morning."
            - "Oh dear. Just as well we didn't put fresh paint on the shop front."
      - server: ["I did say it was a bad day for it.", "Let's try again next week."]
    questions:
      - task: counterfactual
        ask: ["Had they gone ahead, what would most likely have happened?", "What would have gone wrong if they had done it after all?"]
        answers:
          tables: {storm: Some customers would have got soaked, works: Some customers would have had to shout}
          paint: {storm: The new finish would have run in streaks, works: The new finish would have been coated in grit}

  time_for_another:
    mechanic: counting
    cast: {host: friend, guest: friend}
    slots:
      hours:
        values:
          - {text: two or three, few: 2, many: 3, soon: four, late: six}
          - {text: three or four, few: 3, many: 4, soon: five, late: seven}
    vary: {due: [soon, late], clock: [few, many]}
    cues:
      - host: ["Shall we get another pot, or do you have to dash?", "Have you got time for a slice of something?"]
      - guest: ["My phone's dead. Hang on, that clock's about to strike.", "I've come out without my watch. Wait, there goes their clock."]
      - {sound: bell, times: {few: "{hours.few}", many: "{hours.many}"}, every_s: 1.1, level_db: -4}
      - guest:
          soon: ["Oh, I'm fine. My train isn't until {hours.soon}.", "That's all right, the dentist isn't till {hours.soon}."]
          late: ["Oh, I'm fine. My train isn't until {hours.late}.", "That's all right, the dentist isn't till {hours.late}."]
      - host: ["Lovely. I'll catch the waiter's eye.", "Good. Then I'm having the lemon tart."]
    questions:
      - task: contextual_qa
        ask: ["How long does <guest> have to spare?", "How much time does <guest> have left?"]
        answers:
          soon: {few: About two hours, many: About one hour}
          late: {few: About four hours, many: About three hours}
      - task: counterfactual
        ask: "If the café's clock were an hour fast, how long would <guest> really have?"
        answers:
          soon: {few: About three hours, many: About two hours}
          late: {few: About five hours, many: About four hours}

  burnt_toast:
    mechanic: did_it_work
    cast: {cook: cook, server: server}
    vary: {outlook: [hopeful, doubtful], alarm: [stops, goes_on]}
    cues:
      - {sound: smoke_alarm, until: {stops: outcome, goes_on: end}, level_db: -9}
      - server: ["Not again! People are starting to stare.", "Oh, honestly. That's twice this morning."]
      - cook:
          hopeful:
            - "I'll prop the back door open. That always does the trick."
            - "Let me flap a tea towel at it. It works every time."
          doubtful:
            - "I'll prop the back door open, not that it ever helps."
            - "I'll flap a tea towel at it, but I doubt it'll work."
      - pause: 1
      - {pause: 2, id: outcome}
    questions:
      - task: contextual_qa
        ask: ["What would <server> most naturally say next?", "Which remark from <server> would fit now?"]
        answers:
          hopeful: {stops: "You were right, it worked a treat.", goes_on: "I think you spoke too soon."}
          doubtful: {stops: "You should have more faith in yourself.", goes_on: "You were right, that was useless."}

  whose_fault:
    mechanic: order
    cast: {witness: customer, manager: manager}
    vary: {blame: [dog, waiter], first: [bark, smash]}
    cues:
      - {sound: {bark: dog, smash: glass_break}, max_s: 1.2, clear_s: 1.2}
      - {sound: {bark: glass_break, smash: dog}, max_s: 1.2, clear_s: 1.2, offset_s: 0.1}
      - manager: ["Is everyone all right? What happened?", "Mind your feet, everybody. How did that happen?"]
      - witness:
          dog:
            - "That spaniel went off first, and made your waiter jump."
            - "It was the terrier that started it. Your waiter got a fright."
          waiter:
            - "Your waiter dropped it first, and that set the spaniel off."
            - "It was your waiter that started it. The terrier got a fright."
      - manager: ["Well, no harm done. I'll fetch the brush.", "Never mind. Let me get that cleared up."]
    questions:
      - task: contextual_qa
        ask: ["How does the account given by <witness> compare with what happened?", "What is <witness> doing?"]
        answers:
          dog: {bark: Rightly putting it down to the animal, smash: Unfairly putting it down to the animal}
          waiter: {bark: Unfairly putting it down to the staff, smash: Rightly putting it down to the staff}

  left_their_phones:
    mechanic: expectation
    cast: {barista: barista, server: server}
    bed_snr_db: 21
    slots: {who: {values: names, count: 4}}
    vary:
      owners:
        one: {here: "{who1}", back: "{who2}"}
        two: {here: "{who3}", back: "{who4}"}
      ringing: [near, away]
    cues:
      - barista: ["Where's everybody gone?", "Are we the only ones working today?"]
      - server:
          - "Out for lunch, and without their phones. {owners.here} left one right here by the till, and {owners.back} left one in the stockroom."
          - "They've popped to the bank. {owners.here} left a phone on this counter, and {owners.back} has one charging in the back office."
      - {sound: phone_ring, where: {away: next_room}, level_db: {near: 2}, clear_s: 2}
      - barista: ["Typical. Should we answer it?", "And there goes one of them. Let it ring."]
    questions:
      - task: entity
        ask: ["Who is missing a call?", "Whom is the caller most likely trying to reach?"]
        answers:
          one: {near: "{who1}", away: "{who2}"}
          two: {near: "{who3}", away: "{who4}"}

  thatll_be_the_soup:
    mechanic: missed_it
    cast: {server: server, cook: cook}
    bed_snr_db: 20
    slots: {who: names}
    vary: {food: [soup, pies], signal: [oven, van]}
    cues:
      - server: ["Did {who} say anything about swapping Saturday?", "Has {who} done next week's rota yet?"]
      - {cook: "Not that I know of, but I was going to ask whether we could swap.", cut_after: whether}
      - {sound: {oven: microwave, van: car_horn}, times: {van: 2}, where: {van: next_room}, level_db: {van: 6}, clear_s: 2.2}
      - server:
          soup: ["Oh, that'll be the soup. I'll go.", "Hold that thought, that's the soup."]
          pies: ["Oh, that'll be the pies. I'll go.", "Hold that thought, that's the pies."]
      - cook: ["Well spotted. I'd never have noticed.", "Thanks. I'd forgotten all about that."]
    questions:
      - task: counterfactual
        ask: ["What would most likely have happened if nobody had heard it?", "Had neither of them noticed, what would probably have happened?"]
        answers:
          soup: {oven: The soup would have gone cold in the kitchen, van: The soup would have gone back to the supplier}
          pies: {oven: The pies would have gone cold in the kitchen, van: The pies would have gone back to the supplier}

  mind_her_a_minute:
    mechanic: left_in_charge
    cast: {lead: customer, other: customer}
    slots: {drink: drinks}
    vary: {part: [leaving, staying], charge: [child, pet]}
    cues:
      - {sound: {child: baby_cry, pet: dog}, level_db: -3}
      - lead:
          leaving:
            - "Could you watch her while I queue? Mine always fusses when I walk off."
            - "Will you mind her while I order? She's been like this since I got her up."
          staying:
            - "You go and queue, I'll watch her. Yours always settles down with me."
            - "Go and order, I'll mind her for you. I've always wanted one of my own."
      - other: ["All right. She's only after some attention.", "Good idea. It should only take a minute."]
      - lead: ["I could murder the {drink} they do here.", "And then I'm having the {drink}."]
    questions:
      - task: role
        ask: ["Who is <lead>?", "Which best describes <lead>?"]
        answers:
          leaving: {child: A parent, pet: A pet owner}
          staying: {child: A friend minding someone's child, pet: A friend minding someone's pet}

  at_the_door:
    mechanic: in_or_out
    cast: {forgetful: friend, friend: friend}
    room: outdoors
    bed_snr_db: 9
    life: []
    vary: {missing: [purse, glasses], way: [entering, leaving]}
    cues:
      - {bed: {entering: street, leaving: cafe}, until: door}
      - {bed: {entering: cafe, leaving: street}, since: door}
      - forgetful: ["So I told him he could mend it himself.", "And after all that, the parcel went to the neighbours."]
      - friend: ["Quite right too. After you.", "Typical. Here, I'll get the door."]
      - {sound: door_closing, id: door, level_db: -8}
      - pause: 1
      - forgetful:
          purse: ["Oh no. I haven't got my purse.", "Wait a moment, my purse isn't in my bag."]
          glasses: ["Oh no. I haven't got my reading glasses.", "Wait a moment, my reading glasses aren't in my bag."]
      - friend: ["You'd forget your own head.", "Not again! That's twice this month."]
    questions:
      - task: contextual_qa
        ask: ["What will <forgetful> most likely do next?", "What is <forgetful> likely to do about it?"]
        answers:
          purse: {entering: Ask the friend to pay for the drinks, leaving: Go back to look by the till}
          glasses: {entering: Ask the friend to read out the menu, leaving: Go back to look under the newspaper on their table}

  working_again:
    mechanic: who_is_who
    cast: {lead: visitor, other: visitor}
    bed_snr_db: 20
    slots: {fee: prices}
    vary: {part: [mender, owner], mended: [sink, oven]}
    cues:
      - other: ["Moment of truth, then.", "Right, let's try it now."]
      - {sound: {sink: running_tap, oven: microwave}, clear_s: 2.2, level_db: -2}
      - lead:
          mender:
            - "Good as new. That's {fee} with the parts, and I'll email you the invoice."
            - "That's you sorted. Call it {fee}, and ring me if it plays up again."
          owner:
            - "Good as new. You said {fee} with the parts? Email me the invoice."
            - "Oh, what a relief. Here's your {fee}, and have a coffee on the house."
      - other: ["And just in time for the lunch rush.", "That was quicker than I expected."]
    questions:
      - task: role
        ask: ["Who is <lead> most likely to be?", "Which best describes <lead>?"]
        answers:
          mender: {sink: A plumber, oven: An appliance engineer}
          owner: {sink: A café owner who called a plumber, oven: A café owner who called an appliance engineer}

  on_the_terrace:
    mechanic: forecast
    cast: {booker: customer, friend: customer}
    room: outdoors
    bed_snr_db: 10
    life: [{sound: [dishes, coin, paper, cough], per_minute: 8}]
    vary: {forecast: [fine, foul], weather: [dry, wet]}
    cues:
      - bed: {dry: birdsong, wet: rain}
      - friend: ["You did check the forecast before you booked the terrace?", "What was it supposed to do today?"]
      - booker:
          fine: ["Wall to wall sunshine, they said. Not a cloud all day.", "Dry and bright until the evening, according to the radio."]
          foul: ["Showers from morning to night, they said. No let up at all.", "Pouring down until the evening, according to the radio."]
        id: told
      - {friend: "Mm-hm.", during: told, level_db: -10}
      - friend: ["And just look at it.", "Well, look at it now."]
    questions:
      - task: contextual_qa
        ask: ["What would <friend> most naturally add?", "Which remark from <friend> would fit next?"]
        answers:
          fine: {dry: "They got it right, and aren't we lucky.", wet: "That's the last time I believe them."}
          foul: {dry: "I've never been so glad they were wrong.", wet: "Well, we can't say we weren't warned."}

  back_with_the_van:
    mechanic: expectation
    cast: {owner: owner, server: server}
    room: outdoors
    slots: {who: {values: names, count: 4}}
    vary:
      drivers:
        one: {due: "{who1}", off: "{who2}"}
        two: {due: "{who3}", off: "{who4}"}
      van: [coming, going]
    cues:
      - {bed: birdsong, level_db: -6}
      - server: ["Who's on deliveries this morning?", "Have we got anyone free to take the next order?"]
      - owner:
          - "{drivers.off} is just about to drive off, and {drivers.due} is due back any second."
          - "{drivers.due} should be pulling in any minute. {drivers.off} is out there now, ready to leave."
      - {sound: engine, path: {coming: nears, going: recedes}, level_db: 3, offset_s: -0.2}
      - server: ["Right on cue.", "Well, there's one of them."]
    questions:
      - task: entity
        ask: ["Who is most likely at the wheel?", "Who is driving the vehicle that is heard?"]
        answers:
          one: {coming: "{who1}", going: "{who2}"}
          two: {coming: "{who3}", going: "{who4}"}

  dont_tell_the_landlord:
    mechanic: suppose_otherwise
    cast: {owner: owner, server: server}
    slots: {who: names}
    vary: {visitor: [inspector, critic], trouble: [pet, smoke]}
    cues:
      - {sound: {pet: dog, smoke: smoke_alarm}, where: next_room, level_db: 5, clear_s: 1.8}
      - owner: ["Is that coming from the kitchen? What is {who} playing at?", "Tell me that isn't in our kitchen. Where's {who}?"]
      - server: ["I'll go and sort it out.", "Leave it with me, I'll see to it."]
      - owner:
          inspector: ["Thank goodness the council inspector has already left.", "It's a mercy the council inspection was yesterday."]
          critic: ["Thank goodness the woman from the newspaper has already left.", "It's a mercy the food critic came yesterday."]
    questions:
      - task: counterfactual
        ask: ["Had the visitor been there just now, what would most likely have followed?", "What would probably have come of it if the visit were happening now?"]
        answers:
          inspector: {pet: An official warning about animals near food, smoke: An official warning about fire safety}
          critic: {pet: A review joking about hairs in the soup, smoke: A review joking about burnt dinners}
