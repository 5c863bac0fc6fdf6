# yaml-language-server: $schema=recipe.schema.json
description: A small café, its customers and its staff.
include: [words]
room: {dimensions: [{uniform: [7, 9]}, {uniform: [5, 7]}, {uniform: [2.8, 3.2]}], rt60: {uniform: [0.3, 0.45]}}
bed_snr_db: {uniform: [16, 19]}
timing: {max_duration_s: 30}
beds: [bed: cafe]
life:
  - {sound: [dishes, laughter, coin, pouring, paper, cash_register, slurp], per_minute: 12}

scenarios:
  the_racket:
    mechanic: fitting_reply
    cast: {customer: customer, server: server}
    slots: {drink: drinks}
    vary: {wish: [move, wait], noise: [child, works]}
    cues:
      - server: ["Is everything all right with your {drink}?", "Here's your {drink}. Anything else I can do for you?"]
      - sound: {child: baby_cry, works: jackhammer}
        where: {works: next_room}
        level_db: {works: 6}
        offset_s: -0.2
      - customer:
          move:
            - "Actually, could I change tables? I can't concentrate with that going on."
            - "Well, I've an essay to mark. Is there anywhere further from that din?"
          wait:
            - "Actually, is that likely to go on long? I'm expecting an important call."
            - "Well, I've a headache coming. How much longer will that din go on?"
    questions:
      - task: contextual_qa
        ask: ["What would <server> most naturally say next?", "Which reply from <server> fits best?"]
        answers:
          move:
            child: "Of course. Try the window, away from the pushchairs."
            works: "Of course. Try the back room, away from the street."
          wait:
            child: "Only until she's had her bottle, I should think."
            works: "Only until they knock off for lunch, I should think."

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

  closing_up:
    mechanic: who_is_who
    cast: {lead: speaker, other: speaker}
    bed_snr_db: 21
    life: [{sound: [dishes, coin, cash_register, pouring], per_minute: 12}]
    vary: {part: [staff, guest], work: [music, writing]}
    cues:
      - {sound: {music: guitar, writing: keyboard_typing}, clear_s: 2, level_db: -4}
      - lead:
          staff:
            - "Sorry to stop you in full flow, but I need to lock up in ten minutes."
            - "I hate to interrupt, but I'm about to cash up and put the chairs away."
          guest:
            - "Sorry, I was in full flow there. Are you waiting to lock up?"
            - "Oh, are you putting the chairs away? I'd lost all track of time."
      - other:
          staff: ["Of course. Let me just finish this one piece.", "Already? I'll pack up, then. Thanks for having me."]
          guest: ["In ten minutes. Finish the piece you're on, by all means.", "No hurry. It's nice to have you working here of an evening."]
    questions:
      - task: role
        ask: ["Who is <lead> most likely to be?", "Which best describes <lead>?"]
        answers:
          staff: {music: A waiter speaking to a musician, writing: A waiter speaking to a writer}
          guest: {music: A musician speaking to a waiter, writing: A writer speaking to a waiter}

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
            - "I'm still in the café, stuck in the queue. You'll have to do the budget without me."
            - "I haven't left the coffee shop yet. What a shame, I'll miss the safety briefing."
          walking:
            - "I left the café ages ago, I'm out on the main road now. Don't do the budget without me."
            - "I'm out of the coffee shop, and walking up the high street. Save me a seat."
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
    vary: {idea: [tables, cakes], outside: [storm, works]}
    cues:
      - server: ["It's filling up nicely for a Tuesday.", "That's the last of the breakfasts done."]
      - {sound: {storm: thunder, works: jackhammer}, where: next_room, level_db: 4, clear_s: 2, offset_s: -0.2}
      - owner:
          tables:
            - "Listen to that. I'm glad we didn't seat the book club out on the pavement."
            - "Oh dear. Just as well we didn't put the book club at the outside tables."
          cakes:
            - "Listen to that. I'm glad we didn't leave the cake stall out on the pavement."
            - "Oh dear. Just as well we didn't set the cakes out on the table outside."
      - server: ["I did say it was a bad day for it.", "It would have been a disaster, wouldn't it?"]
    questions:
      - task: counterfactual
        ask: ["Had they gone ahead, what would most likely have happened?", "What would have gone wrong if they had done it after all?"]
        answers:
          tables: {storm: Some customers would have got soaked, works: Some customers would have had to shout}
          cakes: {storm: Some stock would have turned soggy, works: Some stock would have been coated in grit}

  service_bell:
    mechanic: counting
    cast: {trainee: trainee, senior: server}
    slots: {who: {values: names, count: 4}}
    vary: {shift: [early, late], rings: [once, twice]}
    cues:
      - trainee:
          - "It's only my second day. How do I know whose order is up?"
          - "Sorry, I'm still learning. Who does the chef want when the bell goes?"
      - senior:
          early: "This shift it's one ring for {who1}, and two for {who2}. You can ignore it for now."
          late: "This shift it's one ring for {who3}, and two for {who4}. You can ignore it for now."
      - trainee: ["Right. I'll stick to clearing tables, then.", "Good. I've enough to do with these trays."]
      - {sound: bell, times: {once: 1, twice: 2}, every_s: 0.8, level_db: -3}
      - senior: ["That plate's going to get cold. Give them a shout, would you?", "And they've wandered off again. Go and find them for me."]
    questions:
      - task: entity
        ask: ["Whom should <trainee> fetch?", "Who is wanted in the kitchen?"]
        answers:
          early: {once: "{who1}", twice: "{who2}"}
          late: {once: "{who3}", twice: "{who4}"}

  burnt_toast:
    mechanic: did_it_work
    cast: {cook: cook, server: server}
    life: [{sound: [dishes, cash_register], per_minute: 5}]
    vary: {outlook: [hopeful, doubtful], alarm: [stops, goes_on]}
    cues:
      - {sound: smoke_alarm, until: {stops: outcome, goes_on: end}, level_db: -9}
      - server: ["Not again! People are starting to stare.", "Oh, honestly. That's twice this morning."]
      - cook:
          hopeful:
            - "I'll prop the back door open. That always does the trick."
            - "Let me open the window. That shuts it up every time."
          doubtful:
            - "I'll prop the back door open, not that it ever helps."
            - "I'll open the window, but it won't make any difference."
      - {sound: door_creak, max_s: 1.2, level_db: -6}
      - pause: 1
      - {pause: 3, id: outcome}
    questions:
      - task: contextual_qa
        ask: ["What would <server> most naturally say next?", "Which remark from <server> would fit now?"]
        answers:
          hopeful: {stops: "It worked, just as you promised.", goes_on: "So much for your foolproof method."}
          doubtful: {stops: "And you said it wouldn't help.", goes_on: "Useless, just as you predicted."}

  whose_fault:
    mechanic: order
    cast: {witness: customer, manager: manager}
    life: []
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

  whose_phone:
    mechanic: expectation
    cast: {barista: barista, server: server}
    bed_snr_db: 21
    slots: {who: {values: names, count: 4}}
    vary: {owners: [one, two], ringing: [near, away]}
    cues:
      - barista: ["Whose is this phone by the till? It'll get coffee on it.", "Somebody's left a phone on my counter again."]
      - server:
          one:
            - "Oh, {who1} put it there. {who2} had the only socket in the stockroom."
            - "That belongs to {who1}. {who2} at least leaves theirs in the back office."
          two:
            - "Oh, {who3} put it there. {who4} had the only socket in the stockroom."
            - "That belongs to {who3}. {who4} at least leaves theirs in the back office."
      - barista: ["Honestly, the pair of them.", "They're both as bad as each other."]
      - {sound: phone_ring, where: {away: next_room}, level_db: {near: 2}, clear_s: 2}
      - barista: ["Well, I'm not answering it.", "And that can ring until they're back from lunch."]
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
      - cook: ["About time, too. We've nearly run out.", "Thanks. I'd forgotten all about that."]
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
            - "Will you mind her while I order? I can't take her up to the counter."
          staying:
            - "You go and queue, I'll watch her. Yours always settles down with me."
            - "Go and order, I'll mind her for you. I've always wanted one of my own."
      - other:
          leaving: ["Of course. Bring me back the {drink}, would you?", "Happy to. Mine's the {drink}, while you're up."]
          staying: ["You're an angel. The {drink} for you, as usual?", "Thanks, I won't be long. Was it the {drink} you wanted?"]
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
          purse: {entering: Ask the friend to pay for the drinks, leaving: Go back inside to look for the money}
          glasses: {entering: Ask the friend to read out the menu, leaving: Go back inside to look for the spectacles}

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
    life: [{sound: [dishes, pouring], per_minute: 6}]
    vary: {forecast: [fine, foul], weather: [dry, wet]}
    cues:
      - bed: {dry: birdsong, wet: rain}
      - friend: ["Did you check the forecast before you booked the terrace?", "Did you see the forecast this morning?"]
      - booker:
          fine: ["I did. Not a drop all day, they said, so I left my coat at home.", "Yes, dry until the evening. That's why I wore these sandals."]
          foul: ["I did. Showers all day long, they said, so I brought my big coat.", "Yes, pouring until the evening. That's why I wore these wellies."]
        id: told
      - {friend: "Mm-hm.", during: told, level_db: -10}
    questions:
      - task: contextual_qa
        ask: ["What would <friend> most naturally say next?", "Which remark from <friend> would fit now?"]
        answers:
          fine: {dry: "Good call. No need to wrap up today.", wet: "Oh dear. You'd better share my umbrella."}
          foul: {dry: "All that gear, and you haven't needed it.", wet: "Very wise. I'm getting drenched in this shirt."}

  back_with_the_van:
    mechanic: expectation
    cast: {owner: owner, server: server}
    room: outdoors
    bed_snr_db: 23
    life: [{sound: [keys, paper, pigeon], per_minute: 8}]
    slots: {who: {values: names, count: 4}}
    vary:
      drivers:
        one: {due: "{who1}", off: "{who2}"}
        two: {due: "{who3}", off: "{who4}"}
      van: [coming, going]
    cues:
      - bed: birdsong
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
    life: [{sound: [dishes, cash_register, pouring], per_minute: 8}]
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
