# yaml-language-server: $schema=recipe.schema.json
description: Parks, woods, campsites and playing fields, with their wardens and visitors.
include: [words]
room: outdoors
bed_snr_db: {uniform: [19, 22]}
timing: {max_duration_s: 30}
life:
  - {sound: [dog, crow, pigeon, duck, laughter, footsteps], per_minute: 11, where: far}

scenarios:
  some_holiday:
    mechanic: what_is_meant
    cast: {worker: camper, neighbour: camper}
    vary: {job: [controls, trolley], passing: [sky, rails]}
    cues:
      - bed: birdsong
      - neighbour: ["You've got the tent up, then. On your holidays?", "Hello, neighbour. Come to get away from it all?"]
      - worker: ["Yes, a whole week to forget about work.", "That's right. It's my first break from work since Christmas."]
      - {sound: {sky: airplane, rails: train_horn}, clear_s: 2.5, offset_s: -0.2}
      - neighbour: ["Ah, I should have warned you. We get one every half hour.", "I'm afraid those go by all day. You soon stop noticing."]
      - worker:
          controls:
            - "There's no escape. I spend forty hours a week at the controls of one of those."
            - "Just my luck. I earn my living sitting up front in those, taking them in and out of Glasgow."
          trolley:
            - "There's no escape. I spend forty hours a week pushing a drinks trolley through one of those."
            - "Just my luck. I earn my living serving tea on those, all the way to Glasgow and back."
    questions:
      - task: role
        ask: ["What does <worker> most likely do for a living?", "What is the job that <worker> is taking a break from?"]
        answers:
          controls: {sky: Airline pilot, rails: Train driver}
          trolley: {sky: Flight attendant, rails: Railway caterer}

  sharing_a_bench:
    mechanic: who_is_who
    cast: {regular: visitor, stranger: visitor}
    vary: {craft: [making, teaching], heard: [tower, strings]}
    cues:
      - bed: birdsong
      - stranger: ["Mind if I share your bench? All the others are wet.", "Is there room for one more? I only want to eat my sandwich."]
      - {sound: {tower: church_bell, strings: guitar}, clear_s: 2.5, level_db: -3}
      - regular:
          making:
            - "Please do, I only came to listen. I made that, you know. It was three months in my workshop."
            - "Be my guest. Hear that tone? That came out of my workshop. I've been making them for thirty years."
          teaching:
            - "Please do, I only came to listen. That's one of my pupils, you know. Only started lessons in March."
            - "Be my guest. Hear that timing? That's a pupil of mine. I've been giving lessons for thirty years."
      - stranger: ["Really? You must be terribly proud.", "Well, I never. It carries beautifully across the grass."]
    questions:
      - task: role
        ask: ["Who is <regular> most likely to be?", "Which best describes <regular>?"]
        answers:
          making: {tower: A foundry worker, strings: A skilled woodworker}
          teaching: {tower: A ringing instructor, strings: A guitar teacher}

  tossed_for_it:
    mechanic: expectation
    cast: {caller: friend}
    bed_snr_db: 9
    slots:
      who: {values: names, count: 4}
      item: [a corkscrew, some paper plates, a bread knife, a bag of ice]
    vary:
      wishes:
        one: {water: "{who1}", band: "{who2}"}
        two: {water: "{who3}", band: "{who4}"}
      spot: [water, band]
    cues:
      - bed: {water: fountain, band: waltz}
      - caller: ["Hi, it's me. We're in the park, and the rug's finally down.", "Only me. Sorry, it's taken us ages to choose a picnic spot."]
      - caller:
          - "{wishes.water} wanted to sit by the fountain, and {wishes.band} was set on the bandstand, so they tossed a coin."
          - "{wishes.band} said the bandstand, {wishes.water} said the fountain, and in the end it went to heads or tails."
      - caller: ["You can probably hear who won. Come and find us, and bring {item}.", "Well, you can hear where we've ended up. Could you grab {item} on your way?"]
    questions:
      - task: entity
        ask: ["Who won the toss?", "Who got their way?"]
        answers:
          one: {water: "{who1}", band: "{who2}"}
          two: {water: "{who3}", band: "{who4}"}

  one_ride_each:
    mechanic: what_is_meant
    cast: {payer: visitor, attendant: attendant, friend: visitor}
    life: [{sound: [dog, duck, laughter, camera_shutter], per_minute: 10, where: far}]
    vary:
      fares:
        low: {cart: three pounds, railway: two pounds}
        high: {cart: five pounds, railway: seven pounds}
      ride: [cart, railway]
    cues:
      - bed: birdsong
      - payer: ["Is there any way of getting round the park without walking?", "Our feet are killing us. What have you got that goes to the far gate?"]
      - attendant:
          - "There's the pony and trap, at {fares.cart} a head, or the little steam railway, at {fares.railway}."
          - "The miniature railway is {fares.railway} each, and the carriage ride is {fares.cart}."
      - {sound: {cart: horse_hooves, railway: train_whistle}, clear_s: 2.2, offset_s: -0.2}
      - friend: ["Oh, that one's just coming in. Let's take that.", "Here's one now. Let's hop on that, and save waiting."]
      - payer: ["Go on, then. Two for that one, please.", "That settles it. Two tickets, please."]
    questions:
      - task: entity
        ask: ["How much will the two tickets cost altogether?", "What will <payer> be charged in all?"]
        answers:
          low: {cart: Six pounds, railway: Four pounds}
          high: {cart: Ten pounds, railway: Fourteen pounds}

  awake_in_the_tent:
    mechanic: counting
    cast: {restless: camper, leader: camper}
    life: [{sound: [owl, sheep, dog, cow], per_minute: 10, where: far}]
    slots: {hill: [the ridge, the summit, the beacon, the tarn]}
    vary: {wait: [short, long], hour: [three, four]}
    cues:
      - bed: crickets
      - restless: ["Are you awake? My phone's died, and I've no idea of the time.", "What time is it? I can't find my watch in the dark."]
      - leader: ["Search me. The village clock must be due to strike, though.", "I've been lying here waiting for the village clock to tell me."]
      - {sound: bell, times: {three: 3, four: 4}, every_s: 1.2, level_db: -4}
      - leader:
          short: ["Right. Half an hour more, and then we set off for {hill}.", "We leave for {hill} in half an hour, so find your socks."]
          long: ["Right. Two hours more, and then we set off for {hill}.", "We leave for {hill} in two hours, so go back to sleep."]
      - restless: ["This view had better be worth it.", "And to think we could have booked a hotel."]
    questions:
      - task: entity
        ask: ["At what time do they mean to set off?", "When does <leader> plan to leave?"]
        answers:
          short: {three: At half past three, four: At half past four}
          long: {three: At five o'clock, four: At six o'clock}

  the_next_pitch:
    mechanic: next_step
    cast: {cross: camper, weary: camper}
    life: [{sound: [owl, cough, door_closing, sheep], per_minute: 10, where: far}]
    vary: {plan: [direct, report], noise: [pet, music]}
    cues:
      - bed: crickets
      - {sound: {pet: dog, music: guitar}, clear_s: 2.2, level_db: -3}
      - cross: ["There it goes again. It's nearly midnight!", "That's three hours now from the tent next door."]
      - weary: ["I can still hear it with the pillow over my head.", "And we've got a ferry to catch in the morning."]
      - cross:
          direct:
            - "Pass me the torch. I'm going round to have a word with them myself."
            - "Where are my wellies? I'll go over and ask them, face to face."
          report:
            - "Pass me the phone. I'm not going round there, I'm ringing the warden."
            - "Where's the warden's number? I'm not tackling that lot myself."
      - weary: ["Do try to be polite about it.", "All right, but keep your temper."]
    questions:
      - task: contextual_qa
        ask: ["What will <cross> most likely say shortly?", "Which of these is <cross> about to say?"]
        answers:
          direct:
            pet: "Sorry to bother you, but could you try giving him a chew?"
            music: "Sorry to bother you, but could that be your last song?"
          report:
            pet: "I think our neighbours have left an animal tied up."
            music: "Could you send someone? There's a concert going on next to us."

  over_the_hedge:
    mechanic: fitting_reply
    cast: {batter: player, bowler: player}
    life: [{sound: [dog, crow, pigeon, car_passing], per_minute: 10, where: far}]
    vary: {plan: [fetch, leave], landing: [pane, pond]}
    cues:
      - bed: birdsong
      - bowler: ["You've really got hold of that one. It's clearing the hedge!", "What a hit! That's going right out of the ground."]
      - {sound: {pane: glass_break, pond: splash}, offset_s: 0.5}
      - bowler: ["Oh dear. And that was our best ball.", "Ah. Of all the places for it to land."]
      - batter:
          fetch:
            - "I hit it, so I'll go and get it back. You wait here."
            - "My fault. Hold the bat, and I'll go and fetch it."
          leave:
            - "Well, I'm not going after it. Get the spare out, and play on."
            - "It can stay there. Grab another from the bag, and keep bowling."
    questions:
      - task: contextual_qa
        ask: ["What would <bowler> most naturally say next?", "Which reply from <bowler> fits best?"]
        answers:
          fetch:
            pane: "Good for you. Take your wallet, they'll want paying."
            pond: "Good for you. Roll your trousers up first, though."
          leave:
            pane: "We can't just carry on. Somebody has to own up."
            pond: "Fair enough. I don't fancy wading in either."

  on_the_nature_trail:
    mechanic: asking_an_assistant
    cast: {walker: walker}
    life: [{sound: [footsteps, wood_chopping, car_passing, camera_shutter], per_minute: 10, where: far}]
    vary: {wish: [attract, eggs], creature: [pond, hedge]}
    cues:
      - {bed: wind, level_db: -3}
      - walker: ["Assistant, pause my walk and turn the microphone up.", "Assistant, stop the directions for a moment and listen."]
      - {sound: {pond: frog, hedge: bird}, clear_s: 2.8}
      - walker: ["This bit of the wood is full of those, and I just love them.", "I hear those every spring along this path."]
      - walker:
          attract:
            - "What could I put in my garden to get them to move in and breed?"
            - "Tell me what to add to my back garden, so that some will set up home."
          eggs:
            - "What do their eggs look like? I'd like to photograph some out here."
            - "Tell me how to recognise their eggs, so I can look out for some today."
    questions:
      - task: contextual_qa
        ask: ["Which answer should the assistant give?", "What would be the most helpful reply?"]
        answers:
          attract:
            pond: "Dig a shallow pond with gently sloping sides."
            hedge: "Fix a small wooden box high on a shady wall."
          eggs:
            pond: "Look for clumps of clear jelly with black dots."
            hedge: "Look for speckled shells in a cup of moss."

  at_the_park_gate:
    mechanic: in_or_out
    cast: {walker: friend, friend: friend}
    bed_snr_db: 9
    life: []
    slots:
      pet: [Biscuit, Pepper, Rufus, Monty]
      who: names
    vary: {chore: [lead, shoes], way: [entering, leaving]}
    cues:
      - {bed: {entering: street, leaving: birdsong}, until: gate}
      - {bed: {entering: birdsong, leaving: street}, since: gate}
      - friend: ["So {who} has taken the job in Leeds after all.", "Apparently {who} is selling the flat and buying a barge."]
      - walker: ["I'll believe that when I see it. Through this gate.", "That won't last a winter. Come on, we go through here."]
      - {sound: door_creak, id: gate, level_db: -8, max_s: 1.5}
      - pause: 1.5
      - walker:
          lead: ["Hang on, this is where I see to the lead. {pet}, sit.", "Wait a second. {pet}, come here, and let me do your lead."]
          shoes: ["Hang on, this is where I change. My other shoes are in the bag.", "Wait a second. I always swap my footwear at this point."]
      - friend: ["Take your time. I'll hold your coffee.", "No rush. Give me your flask a minute."]
    questions:
      - task: contextual_qa
        ask: ["What is <walker> most likely about to do?", "What will <walker> probably do next?"]
        answers:
          lead: {entering: Let the dog off for a run, leaving: Clip the dog on for safety}
          shoes: {entering: Pull on boots for muddy paths, leaving: Change into clean town shoes}

  the_rope_swing:
    mechanic: suppose_otherwise
    cast: {gambler: friend, cautious: friend}
    life: [{sound: [dog, crow, pigeon, sheep], per_minute: 10, where: far}]
    slots: {who: names}
    vary: {bet: [across, falls], result: [wet, dry]}
    cues:
      - bed: birdsong
      - cautious: ["Look, {who} is going to try the rope swing over the river. There's quite a crowd.", "Is {who} really going to jump the brook, with all those people watching?"]
      - gambler:
          across:
            - "I bet you it's a perfect dry landing. Loser buys the ice creams."
            - "Straight over, without a wet toe. Shall we say the loser buys the cornets?"
          falls:
            - "I bet you it ends in a ducking. Loser carries the hamper home."
            - "Straight in, up to the neck. Shall we say the loser lugs the hamper back?"
      - cautious: ["No, I'm not betting. Oh, here we go!", "No deal, I never win. I can't look!"]
      - {sound: {wet: splash, dry: applause}, offset_s: 0.5, clear_s: 2}
      - gambler: ["Well, that answers that.", "I wish I'd filmed that."]
    questions:
      - task: counterfactual
        ask: ["If the bet had been accepted, what would <gambler> now be doing?", "Suppose the bet had been taken. What would it have meant for <gambler>?"]
        answers:
          across: {wet: Paying for two ice creams, dry: Enjoying a free ice cream}
          falls: {wet: Strolling home with no load, dry: Hauling the picnic things home}

  packed_away:
    mechanic: gone_ahead
    cast: {careful: friend, hasty: friend}
    life: [{sound: [dog, sheep, footsteps, door_closing], per_minute: 10, where: far}]
    vary: {food: [cake, grill], threat: [gulls, weather]}
    cues:
      - {bed: wind, level_db: -3}
      - hasty: ["That was a longer stroll than I'd meant. I'm ready to eat now.", "Shall we turn back? It's ten minutes to the picnic tables from here."]
      - {sound: {gulls: seagull, weather: thunder}, clear_s: 2.4, offset_s: -0.2}
      - careful:
          cake:
            - "Listen to that, and right over our spot. And you wanted to leave the birthday cake out uncovered."
            - "Hear that? That's just where we were sitting. Aren't you glad I put the birthday cake in the car?"
          grill:
            - "Listen to that, and right over our spot. And you wanted to leave the sausages out on the barbecue."
            - "Hear that? That's just where we were sitting. Aren't you glad we didn't leave the sausages grilling?"
      - hasty: ["All right, you win. There was no sign of that when we left.", "Yes, yes. You were right, as usual."]
    questions:
      - task: counterfactual
        ask: ["Had the food been left out, what would they most likely have come back to?", "What would they probably have found if they had not put the food away?"]
        answers:
          cake: {gulls: Icing pecked full of holes, weather: A soggy heap of sponge}
          grill: {gulls: An empty rack and a few feathers, weather: Cold meat over drenched charcoal}
