description: Parks, woods, campsites and playing fields, with their wardens and visitors.
include: [shared/words.yaml, shared/people.yaml]
room: outdoors
bed_snr_db: {uniform: [19, 22]}
timing: {max_duration_s: 30}

scenarios:
  some_holiday:
    mechanic: what_is_meant
    cast: {friend: friend, worker: friend}
    life: [{sound: [dog, laughter], per_minute: 3, where: far}]
    slots: {years: {values: [Twelve, Fifteen, Twenty]}}
    vary: {job: [driving, fixing], passing: [road, rails]}
    cues:
      - bed: birdsong
      - friend: ["So I says to the landlord, I says, that damp was there when we moved in.", "Anyway, the landlord comes round, right, and has the cheek to put the rent up."]
      - {sound: {road: siren, rails: train_pass}, duration_s: 4.5, fade_s: 1.2, clear_s: 2.5, offset_s: -0.3}
      - friend: ["Hello? You're miles away. It's meant to be your day off.", "You're not listening, are you? You're on holiday, pet."]
      - worker:
          driving:
            - "Sorry. {years} years driving them, you can't help looking who's on today."
            - "Sorry, habit. I was driving that very one on Tuesday. Go on, I'm listening."
          fixing:
            - "Sorry. {years} years under them with a spanner, you can't help listening."
            - "Sorry, habit. I put new brakes on that very one on Tuesday. Go on, then."
      - friend: ["Next time we're going somewhere quiet.", "Honestly. Have a crisp and face this way."]
    questions:
      - task: role
        ask: ["What does <worker> most likely do for a living?", "What is the job that <worker> is taking a break from?"]
        answers:
          driving: {road: Emergency response driver, rails: Railway driver}
          fixing: {road: Emergency fleet mechanic, rails: Railway depot fitter}

  whose_pipe:
    mechanic: stops
    cast: {keeper: park keeper, plumber: plumber}
    life: [{sound: [footsteps, dog], per_minute: 3, where: far}]
    vary:
      tenants:
        one: {shut: the café, other: the bowling club}
        two: {shut: the boat hire, other: the riding school}
      tap: [stops, runs]
    cues:
      - bed: birdsong
      - {sound: running_tap, until: {stops: outcome, runs: end}, clear_s: 1.5, level_db: -7}
      - keeper:
          - "Nine days that tap's been on. {tenants.other} says it's not theirs, so does {tenants.shut}."
          - "All week it's been running. {tenants.shut} blames {tenants.other}, and neither of them will pay."
      - plumber:
          - "Well, it's one or the other. This here's the stopcock for {tenants.shut}, so we'll soon see."
          - "There's only the two supplies. I've got the stopcock for {tenants.shut} down this hole."
      - keeper: ["Good, because the bill's not coming to me.", "Whoever's it is gets your bill, and the water."]
      - plumber: ["Stiff old thing. There, that's it shut right off.", "Hang on, it's rusted. There, fully closed."]
      - pause: 0.6
      - {pause: 3.5, id: outcome}
    questions:
      - task: role
        ask: ["Who will most likely be sent the bill?", "Whom will <keeper> most likely ask to pay?"]
        answers:
          one: {stops: The owner of the café, runs: The bowling club's treasurer}
          two: {stops: The person who rents out the boats, runs: The head of the riding school}

  family_fun_day:
    mechanic: behind_the_talk
    cast: {entrant: visitor, helper: visitor, tannoy: {role: announcer, via: loudspeaker}}
    life: [{sound: [laughter, dog, applause], per_minute: 4, where: far}]
    slots:
      judge: {count: 4, values: [the mayor, the vicar, the head teacher, the village doctor, the postmaster]}
    vary:
      notice:
        one: {baking: "{judge1}", veg: "{judge2}"}
        two: {baking: "{judge3}", veg: "{judge4}"}
      entry: [cake, leeks]
    cues:
      - bed: birdsong
      - entrant:
          cake: ["Keep it level! I was up till one icing that. I'm not coming second again.", "Mind the tin! Six eggs went in that sponge, and this year it's winning."]
          leeks: ["Keep them level! I've been growing those leeks since March. I'm not coming second again.", "Mind the box! I dug those carrots at dawn, and this year they're winning."]
      - {helper: ["I am being careful. You could've parked a bit nearer, you know.", "All right, all right. It's a three pound prize, you do know that?"], id: grumble}
      - {tannoy: ["Lovely to see so many of you here.", "Raffle tickets are still on sale."], during: grumble, level_db: -9}
      - tannoy:
          - "Our thanks to {notice.baking}, who's judging the baking, to {notice.veg} for judging the vegetables, and to all our helpers."
          - "Judging starts at two, with {notice.veg} on vegetables and {notice.baking} on home baking. Teas are in the pavilion."
        level_db: -5
      - entrant: ["Watch that guy rope. Left a bit.", "Oh, where's my entry card? Have you got it?"]
    questions:
      - task: role
        ask: ["Who will decide whether <entrant> wins?", "Whom does <entrant> need to impress today?"]
        answers:
          one: {cake: "{judge1}", leeks: "{judge2}"}
          two: {cake: "{judge3}", leeks: "{judge4}"}

  the_cooking_rota:
    mechanic: change_of_plan
    cast: {hungry: camper, leader: camper}
    bed_snr_db: 10
    life: []
    slots: {who: {values: people, count: 5}}
    vary:
      rota:
        one: {early: "{who1}", late: "{who2}"}
        two: {early: "{who3}", late: "{who4}"}
      hour: [morning, night]
    cues:
      - bed: {morning: birdsong, night: crickets}
      - hungry: ["Where's {who5}? It's ten thirty and the stove's not even lit.", "It's almost eleven, and I'm starving. I'm gonna go yell at {who5}."]
      - leader:
          - "{who5} can't cook with that wrist. We split it up in the car. {rota.early} took breakfasts, {rota.late} took dinners."
          - "Leave {who5} alone, we switched, remember? After the burned pan? {rota.late} has dinners now, {rota.early} has breakfasts."
      - hungry: ["Nobody tells me anything. Which tent?", "I was in the other car! Fine, so which tent do I shake?"]
      - leader: ["The green one. And be nice, we've got five more days of this.", "The one by the truck. Ask nicely, okay?"]
    questions:
      - task: entity
        ask: ["Whom is <hungry> about to chase up?", "Who ought to be cooking right now?"]
        answers:
          one: {morning: "{who1}", night: "{who2}"}
          two: {morning: "{who3}", night: "{who4}"}

  nature_homework:
    mechanic: two_steps
    cast: {parent: parent, friend: friend}
    life: [{sound: footsteps, per_minute: 3}]
    slots: {who: people}
    vary: {homework: [track, shed], field: [crows, flock]}
    cues:
      - {bed: wind, level_db: -3}
      - friend: ["It's not like you to want a walk. What's the catch?", "Since when do you go walking on a Sunday?"]
      - parent:
          track:
            - "Homework. {who} needs a photo of an animal's footprint for tomorrow. Told me at breakfast."
            - "School project. {who} has to have a picture of an animal track. Due the morn, naturally."
          shed:
            - "Homework. {who} has to bring in something an animal's shed, for tomorrow. Told me at breakfast."
            - "School project. {who} needs something an animal's moulted. Due the morn, naturally."
      - friend: ["Och, well. You're buying the scones after.", "And muggins gets to do it. Typical."]
      - time_may_pass: true
        friend: ["These boots are letting in, you know.", "Is it much further? My knee's going."]
      - {sound: {crows: crow, flock: sheep}, duration_s: 3.5, clear_s: 2.2}
      - parent: ["Oh, here, they're all over that field. That's the homework done. Hold the gate, I'll have a wee look.", "Now, there's dozens of them in there. Bound to be something for the teacher. Two minutes."]
    questions:
      - task: entity
        ask: ["What is <parent> most likely hoping to find?", "What will <parent> most likely search the field for?"]
        answers:
          track: {crows: A thin print with clawed toes, flock: A small cloven print}
          shed: {crows: A glossy black feather, flock: A greasy tuft of wool}

  three_on_saturday:
    mechanic: two_steps
    cast: {friend: friend, parent: parent}
    life: [{sound: [footsteps, laughter], per_minute: 3, where: far}]
    vary: {making: [cake, costume], craze: [railway, pond]}
    cues:
      - {bed: wind, level_db: -3}
      - friend: ["Three on Saturday! You all set for the party?", "I can't believe he's three on Saturday. Is the party all ready?"]
      - parent:
          cake: ["All but the cake. I promised him a fancy shape, and I've got no ideas at all.", "I still have to bake the cake. It's got to be shaped like something, and I'm stuck."]
          costume: ["All but his costume. I promised I'd make one, and I've got no ideas at all.", "I still have to make his costume. He's got to go as something, and I'm stuck."]
      - friend: ["You'll think of something. Want half this muffin?", "It'll come to you. Let's grab that bench."]
      - {time_may_pass: true, sound: {railway: train_pass, pond: duck}, duration_s: 4, fade_s: 1, clear_s: 2.4, level_db: -2}
      - friend: ["There he goes, straight to the fence. Is he waving?", "Aw, look at him. Does he always jump up and down like that?"]
      - parent: ["Every time. He'd watch them all day. Oh, wait, that's what I'll make him!", "Always, he's crazy about them. Oh, well, there you go. That's Saturday solved."]
    questions:
      - task: entity
        ask: ["What will <parent> most likely make?", "What has <parent> most likely decided to make for the party?"]
        answers:
          cake: {railway: A sponge with wheels and a funnel, pond: A sponge with a beak and wings}
          costume: {railway: A box to wear with wheels and a funnel, pond: A suit to wear with a beak and wings}

  asked_nicely:
    mechanic: stops
    cast: {cross: camper, weary: camper}
    life: [{sound: [owl], per_minute: 2, where: far}]
    vary: {need: [sleep, match], strumming: [stops, goes_on]}
    cues:
      - bed: crickets
      - {sound: guitar, until: {stops: outcome, goes_on: end}, level_db: -8}
      - cross:
          sleep:
            - "I've got to sleep, I'm driving at six. I'll ask once, and then I'm getting the warden."
            - "All I want is some sleep. They get one chance, and then I'm off to wake the warden."
          match:
            - "I can't hear the football on this phone. I'll ask once, and then I'm listening in the car."
            - "All I want is to hear the match. They get one chance, or I'm taking my phone to the car."
      - weary: ["Go on, then. Politely, mind.", "Don't start a row, we're here all week."]
      - {cross: ["Excuse me! Next door! Could you give it a rest now, please?", "Hello, in the blue tent? It's gone eleven! Do you mind?"], level_db: 3}
      - pause: 0.6
      - {pause: 2.5, id: outcome}
      - weary: ["Well, they definitely heard you.", "I think the whole campsite heard that."]
    questions:
      - task: contextual_qa
        ask: ["What will <cross> most likely do next?", "What is <cross> probably about to do?"]
        answers:
          sleep: {stops: Lie down and go to sleep, goes_on: Go and complain to the staff}
          match: {stops: Follow the game from the tent, goes_on: Follow the game from the car}

  over_the_hedge:
    mechanic: fitting_reply
    cast: {bowler: player, batter: player}
    life: [{sound: [car_passing, footsteps], per_minute: 3, where: far}]
    vary: {plan: [fetch, leave], landing: [pane, hound]}
    cues:
      - bed: birdsong
      - bowler: ["Oh, shot! No, wait, that's going over the hedge, that's going in the gardens!", "Bro, that's massive. That's, oh, no, that's heading for the houses!"]
      - {sound: {pane: glass_break, hound: dog}, offset_s: 0.5, clear_s: 1.8}
      - bowler: ["Oh, we are so dead. That's number nine, as well.", "Oh my days. Why would you hit it there?"]
      - batter:
          fetch:
            - "It's my brother's ball, I've got to get it back. Hold the bat, I'm going round."
            - "That ball cost me twelve quid. I'm going in there to get it, I don't care."
          leave:
            - "Yeah, I'm not going round there. Get the other ball out, just keep playing."
            - "Nah, forget it, it can stay there. There's a spare in my bag, just bowl."
    questions:
      - task: contextual_qa
        ask: ["What would <bowler> most naturally say next?", "Which reply from <bowler> fits best?"]
        answers:
          fetch:
            pane: "Rather you than me. They'll make you pay for the damage."
            hound: "Rather you than me. You'll get your leg bitten off."
          leave:
            pane: "We can't just play on. They'll know who broke it."
            hound: "Fair enough, play on. It'll be chewed to bits by now."

  on_the_nature_trail:
    mechanic: fitting_reply
    cast: {walker: walker, guide: nature guide}
    life: [{sound: [footsteps, camera_shutter], per_minute: 3}]
    vary: {wish: [attract, eggs], creature: [pond, hedge]}
    cues:
      - {bed: wind, level_db: -3}
      - {sound: {pond: frog, hedge: bird}, until: end, clear_s: 2.8, level_db: -6}
      - guide: ["No, lower. Just left of my stick. See his throat going?", "Same one as on your leaflet, look. Got him now? Under that branch."]
      - walker: ["Oh, yes! Such a tiny fellow, and so much noise.", "Where, where? Oh, there! So small he is."]
      - guide: ["He's after a mate. They'll be at it all month.", "That's all for the females. It's their busy season."]
      - walker:
          attract:
            - "We never get them at our place. How do I get a pair to move in?"
            - "My grandson would love this. How can I get them in my garden?"
          eggs:
            - "Have any of them laid yet? What should I be looking for?"
            - "Will they have started laying? I'd love a photo for my class."
    questions:
      - task: contextual_qa
        ask: ["What would <guide> most naturally reply?", "Which answer from <guide> fits best?"]
        answers:
          attract:
            pond: "Dig a shallow pond for them to spawn in."
            hedge: "Fix a small wooden box high on a shady wall."
          eggs:
            pond: "Look for clumps of clear jelly with black dots."
            hedge: "Look for speckled shells in a cup of moss."

  without_me:
    mechanic: suppose_otherwise
    cast: {friend: friend, injured: friend}
    life: [{sound: [laughter, footsteps], per_minute: 3, where: far}]
    slots: {joint: {values: [shoulder, wrist, knee, back]}}
    vary: {part: [teaching, learning], lesson: [lake, saddle]}
    cues:
      - bed: birdsong
      - friend: ["How's the {joint}? I thought you were busy Saturdays.", "Didn't expect you to be free. Is it still the {joint}?"]
      - injured:
          teaching:
            - "Six weeks off, the physio says. I've had to hand my beginners to someone else. No pay, either."
            - "Yeah, signed off till June. They've got some student teaching my class, and I'm broke."
          learning:
            - "Six weeks off, the physio says. And I'd just paid for the beginners' course. No refund, either."
            - "Yeah, banned till June. Today was meant to be my first ever lesson, I'm gutted."
      - friend: ["Ah, that's rough. Come on, chips are on me.", "That's rotten luck. Well, you can keep me company."]
      - {time_may_pass: true, sound: {lake: splash, saddle: horse_hooves}, clear_s: 2}
      - injured: ["Oh, that's my class, look. There goes the first one. I should be over there.", "Oh, rub it in, why don't you. That's my group, starting without me."]
      - friend: ["Don't watch, you'll only sulk.", "Come on, we'll sit facing the other way."]
    questions:
      - task: counterfactual
        ask: ["But for the injury, what would <injured> most likely be doing now?", "If <injured> had not been hurt, how would this hour most likely have been spent?"]
        answers:
          teaching: {lake: Coaching novices in the water, saddle: Coaching novices in the saddle}
          learning: {lake: Being shown how to stay afloat, saddle: Being shown how to hold the reins}

  packed_away:
    mechanic: gone_ahead
    cast: {hasty: friend, careful: friend}
    life: [{sound: [footsteps, laughter], per_minute: 3, where: far}]
    slots: {who: people}
    vary: {food: [cake, grill], threat: [birds, weather]}
    cues:
      - {bed: wind, level_db: -3}
      - hasty: ["Are we going down to the lake or what? What kept you?", "There you are. What were you doing back there?"]
      - careful:
          cake:
            - "Putting the birthday cake in the car. You left it out on the table with no lid."
            - "Locking the birthday cake in the car. You'd left it sitting out on the table."
          grill:
            - "Putting the sausages in the car. You left them out on the barbecue with no lid."
            - "Locking the sausages in the car. You'd left them sitting out on the barbecue."
      - hasty: ["You worry too much. Did {who} say when they're coming?", "Lord, you love to fuss. Any word from {who}?"]
      - careful: ["Not before three. We have plenty time.", "Stuck in traffic, another hour at least."]
      - {time_may_pass: true, sound: {birds: crow, weather: thunder}, duration_s: 3.5, clear_s: 2.4}
      - hasty: ["Oh, look at that, right over our picnic spot. Good thing one of us has sense.", "Oh, boy. And right over where we set up, too. Fine, you were right."]
    questions:
      - task: counterfactual
        ask: ["Had the food been left out, what would they most likely have come back to?", "What would they probably have found if the food had not been put away?"]
        answers:
          cake: {birds: Icing pecked full of holes, weather: A soggy heap of sponge}
          grill: {birds: A bare rack and a few feathers, weather: Cold meat over drenched charcoal}

  good_catch:
    mechanic: suppose_otherwise
    cast: {catcher: friend, owner: friend}
    bed_snr_db: 10
    life: [{sound: [laughter, dog], per_minute: 3, where: far}]
    vary: {item: [letter, earbud], beside: [water, fire]}
    cues:
      - bed: {water: fountain, fire: fireplace}
      - owner: ["Scoot over, I want to show you something. It's in here somewhere. Oh, no, no, no!", "Hang on, it's in one of these pockets, you'll love this. Whoa, grab it, grab it!"]
      - catcher: ["Got it! Jeez. Another inch and that was going right in.", "I got it, I got it. Man, that almost went straight in."]
      - owner:
          letter:
            - "Oh, thank you. That's my grandpa's last letter. There's no copy or anything."
            - "You're a lifesaver. That's the letter my grandma wrote me, it's the only one."
          earbud:
            - "Oh, thank you. That's my new earbud. Two hundred bucks, those things cost me."
            - "You're a lifesaver. That's my new earbud, I only got the pair on Monday."
      - catcher: ["Then maybe let's not sit so close, huh?", "Okay, we're moving back a couple feet."]
    questions:
      - task: counterfactual
        ask: ["If <catcher> had missed, what would most likely have become of it?", "Suppose it had not been caught. What would probably have happened to it?"]
        answers:
          letter: {water: Its ink would have run, fire: It would have flared into ash}
          earbud: {water: Its circuits would have flooded, fire: Its casing would have melted}
