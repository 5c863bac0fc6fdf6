description: Farmyards, stables and harvest fields, with the vets, buyers and guests who call there.
include: [shared/words.yaml, shared/people.yaml]
room: outdoors
bed_snr_db: {uniform: [19, 22]}
timing: {max_duration_s: 30}

scenarios:
  what_shes_worth:
    mechanic: who_is_who
    cast: {caller: visitor, farmer: farmer}
    life: [{sound: [crow, dog], per_minute: 3, where: far}]
    slots: {years: {values: [Four, Five, Six]}}
    vary: {trade: [buying, auction], stock: [beast, machine]}
    cues:
      - bed: wind
      - caller:
          buying:
            - "I'll be straight with you, I pay on the day and I sell on. I've to make my bit."
            - "Now, I buy to sell again, so don't be expecting top money. But it's cash."
          auction:
            - "We take five per cent of the hammer price, and I'd be calling the bids myself."
            - "Now, the catalogue closes Friday, and I won't drop the hammer under your reserve."
      - farmer: ["Ah, sure, look first and we'll argue after.", "Grand. Finish your tea, there's no rush on us."]
      - {time_may_pass: true, sound: {beast: cow, machine: engine}, clear_s: 2.2, level_db: -2}
      - farmer: ["That's her, now. {years} years I have her, and never a day's bother.", "There she is for you. {years} years old. I hate to part with her."]
      - caller: ["She's been well minded, I'll give you that.", "She's tidier than she looked in the photo."]
    questions:
      - task: role
        ask: ["Who is <caller> most likely to be?", "What does <caller> most likely do for a living?"]
        answers:
          buying: {beast: A cattle dealer, machine: A used tractor dealer}
          auction: {beast: A livestock auctioneer, machine: A machinery auctioneer}

  coats_off:
    mechanic: who_is_who
    cast: {lead: adult, other: adult}
    life: [{sound: [crow, footsteps], per_minute: 3, where: far}]
    slots: {count: [seven, eight, nine]}
    vary: {part: [clipping, keeping], animal: [flock, stable]}
    cues:
      - bed: birdsong
      - {sound: {flock: sheep, stable: horse}, clear_s: 2}
      - lead:
          clipping:
            - "Sorry, mate, the last job ran over. Where can I plug in the clippers?"
            - "G'day. Drove past your gate twice. Got any power out here for my clippers?"
          keeping:
            - "You found us, then. There's power for your clippers just inside my shed."
            - "G'day, thanks for coming out. I've run a lead over for your clippers."
      - other:
          clipping: ["Just behind the door. I've had all {count} in overnight, so they're dry.", "Yeah, by the trough there. It's just the {count}, and I've kept them dry for you."]
          keeping: ["Beauty. Just the {count}, was it? And they're dry? I can't do them wet.", "Good on you. I've got you down for {count}. You've kept them dry, yeah?"]
      - lead:
          clipping: ["Beauty. I'll start with this one. Does she kick?", "Good on you. Should be out of your hair by tonight."]
          keeping: ["Had them in all night. Watch this one, she kicks.", "Bone dry. Bred every one myself, so go easy, eh?"]
    questions:
      - task: role
        ask: ["Who is <lead> most likely to be?", "Which best describes <lead>?"]
        answers:
          clipping: {flock: A contract shearer, stable: A travelling horse groom}
          keeping: {flock: A small wool grower, stable: The owner of a stable}

  five_o_clock_starts:
    mechanic: other_place
    cast: {lead: worker, other: worker}
    bed_snr_db: 9
    life: [{sound: [footsteps], per_minute: 2, where: far}]
    slots: {years: [Thirty eight, Forty one, Forty four], day: [Friday, Saturday]}
    vary: {stage: [last, first], place: [yard, stalls]}
    cues:
      - bed: {yard: farm, stalls: market}
      - other: ["Here, get that tea down you. You're miles away.", "Sit on that crate a minute, I've brought a flask. You all right?"]
      - lead:
          last:
            - "Aye, just thinking. {years} years I've worked on this very spot, all weathers, and come {day} it's somebody else's."
            - "Ta. I signed the papers last night, you know. {years} years I've made my living here, and I finish {day}."
          first:
            - "Aye, just shattered. Three days I've worked here and I can't feel my feet. Is it always a five o'clock start?"
            - "Ta. I never knew there'd be so much lifting, working here. Do you think the boss'll keep me on after {day}?"
      - other:
          last: ["You'll still wake at five, you know. My uncle did.", "You'll be back inside a week, telling them they're doing it wrong."]
          first: ["You get used to it. I cried, my first week.", "You're doing fine. Get some thicker socks, mind, before January."]
      - lead: ["Aye, maybe. Is there sugar in this?", "We'll see. Come on, this won't get it done."]
    questions:
      - task: role
        ask: ["Which best describes <lead>?", "Who is <lead> most likely to be?"]
        answers:
          last: {yard: A farmer about to retire, stalls: A stallholder about to retire}
          first: {yard: A newly hired farmhand, stalls: A newly hired stall assistant}

  the_grand_plan:
    mechanic: two_steps
    cast: {farmer: farmer, neighbour: neighbour}
    room: {dimensions: [5.5, 4.5, 2.4], rt60: 0.35}
    bed_snr_db: 24
    life: [{sound: [dishes, clock_tick], per_minute: 3}]
    slots: {him: [Owen, Gethin, Callum, Declan, Rhys, Angus], crop: [plums, pumpkins, marrows, pears]}
    vary: {bother: [glut, walkers], work: [timber, typing]}
    cues:
      - bed: room_tone
      - farmer:
          glut:
            - "Two tons of {crop}, and the shop's cancelled on us. We'll have to sell them ourselves somehow."
            - "We've {crop} coming out of our ears, and not one buyer. They'll be rotten in a fortnight."
          walkers:
            - "Third time that rambling club's climbed our fence by the footpath. They've flattened the wire."
            - "Those ramblers left the footpath gate open again. Two hours, we were, getting the ewes back."
      - neighbour: ["Oh, no. What does {him} say?", "There's a nuisance. What's {him} going to do?"]
      - farmer: ["Says leave it to him, he's got a plan. Won't tell me what.", "He's had an idea, apparently. I'm not allowed to ask."]
      - {time_may_pass: true, sound: {timber: saw, typing: keyboard_typing}, where: next_room, level_db: 6, clear_s: 2, duration_s: 5}
      - neighbour: ["No more cake for me, thanks. Is that {him} through there?", "I should make a move, really. Is that {him} I can hear?"]
      - farmer: ["That'll be the grand plan. Don't go in, he'll only explain it.", "Started on his big idea, by the sound of it. We'll not see him till supper."]
    questions:
      - task: entity
        ask: ["What is {him} most likely working on?", "What will {him} most likely have to show for his efforts?"]
        answers:
          glut: {timber: A roadside stall for produce, typing: An online advert for produce}
          walkers: {timber: A stile for the right of way, typing: A complaint to a walking group}

  show_morning:
    mechanic: behind_the_talk
    cast: {owner: exhibitor, helper: exhibitor, tannoy: {role: announcer, via: loudspeaker}}
    life: [{sound: [applause, dog, laughter], per_minute: 4, where: far}]
    slots:
      ring: {entity: place, count: 4, values: [the main ring, the top paddock, the big marquee, the orchard field, the old barn]}
    vary:
      notice:
        one: {wool: "{ring1}", milk: "{ring2}"}
        two: {wool: "{ring3}", milk: "{ring4}"}
      entry: [wool, milk]
    cues:
      - bed: market
      - helper: ["Is my white coat straight? I feel sick. I always feel sick.", "Have you seen who's judging? Same one as put us last at Skipton."]
      - tannoy:
          - "Exhibitors, please. Sheep classes are in {notice.wool}, and dairy cattle in {notice.milk}."
          - "This morning's judging. Dairy cattle will be in {notice.milk}, and sheep in {notice.wool}."
        level_db: -5
      - owner:
          wool: ["Give over fretting and hold her head. She's got straw all through her fleece.", "Never mind that, pass us the brush. She's been and laid in muck, look at her fleece."]
          milk: ["Give over fretting and hold her tail. She's got muck all down her udder.", "Never mind that, pass us the cloth. She's been and laid in muck, look at her udder."]
      - helper: ["I only washed her an hour since!", "Oh, Duchess. Today of all days."]
    questions:
      - task: entity
        ask: ["Where will their animal most likely be judged?", "Where will the two exhibitors need to take their entry?"]
        answers:
          one: {wool: "{ring1}", milk: "{ring2}"}
          two: {wool: "{ring3}", milk: "{ring4}"}

  greengrocers_leftovers:
    mechanic: change_of_plan
    cast: {helper: helper, keeper: smallholder}
    life: [{sound: [footsteps, door_creak], per_minute: 3}]
    vary:
      boxes:
        one: {first: apples, then: turnips, small: lettuces}
        two: {first: turnips, then: apples, small: peas}
      fed: [herd, pond]
    cues:
      - bed: wind
      - helper:
          - "The grocer's left loads. I thought {boxes.first} for the cows, {boxes.small} for the ducks?"
          - "Three boxes from the shop today. So, {boxes.small} to the ducks, {boxes.first} to the cows?"
      - keeper:
          - "Lovely. Oh, no, cows had {boxes.first} yesterday, give them the {boxes.then}. Did you get a receipt for that diesel?"
          - "Tidy. No, hang on, those {boxes.first} are mouldy, give the cows the {boxes.then} instead. Has the post been?"
      - helper: ["Yeah, it's on the dashboard.", "Yeah, I left it in the kitchen."]
      - {time_may_pass: true, sound: {herd: cow, pond: duck}, clear_s: 2.2}
      - helper: ["All right, all right, let me tip it out! Stop shoving, there's plenty.", "Yes, it's for you. Get your head out of the box, greedy, let me put it down."]
    questions:
      - task: entity
        ask: ["What is <helper> most likely handing out at the end?", "What is most likely in the box that <helper> is emptying?"]
        answers:
          one: {herd: Turnips, pond: Lettuces}
          two: {herd: Apples, pond: Peas}

  the_old_tractor:
    mechanic: did_it_work
    cast: {driver: farmer, fixer: mechanic}
    life: [{sound: [crow, hen], per_minute: 3, where: far}]
    vary: {fault: [stalls, runs_on], motor: [dies, lasts]}
    cues:
      - bed: birdsong
      - {sound: engine, until: {dies: outcome, lasts: end}, level_db: -8}
      - fixer:
          stalls: ["Well, you had air in the line. I've bled it, so she shouldn't stall when you throttle up.", "Found it. Kinked fuel pipe, that's why she dies on the throttle. I got it straight."]
          runs_on: ["Well, your stop cable came loose. I've hooked it back, so she ought to shut off now.", "Found it. Stuck shutoff, that's why you can't turn her off. I got some oil on it."]
      - driver:
          stalls: ["I sure hope so. Five times she's quit on me, and I got hay down.", "That's all it was? Dang tractor's cost me half a day of baling."]
          runs_on: ["I sure hope so. She's been sitting here burning my diesel since breakfast.", "That's all it was? Dang tractor's been running since six this morning."]
      - fixer: ["Don't thank me yet. Climb up and try her.", "No promises, now. Go ahead and try it."]
      - driver: ["All right. Watch your fingers, here goes.", "Okay, stand clear. Come on, now."]
      - pause: 1
      - {pause: 3, id: outcome}
    questions:
      - task: contextual_qa
        ask: ["What would <driver> most naturally say next?", "Which remark from <driver> would fit now?"]
        answers:
          stalls: {dies: "Dead again. There goes my afternoon.", lasts: "She's holding! I believe you fixed her."}
          runs_on: {dies: "Peace at last. What do I owe you?", lasts: "No good. She'll go till the tank's dry."}

  nothing_is_labelled:
    mechanic: stops
    cast: {plumber: plumber, owner: smallholder}
    life: [{sound: [hen, sheep], per_minute: 3, where: far}]
    vary: {worry: [bill, well], flow: [dries, runs]}
    cues:
      - bed: birdsong
      - {sound: running_tap, until: {dries: shut, runs: end}, level_db: -7}
      - owner:
          bill:
            - "Nine hundred, the water bill was. Is this yard tap on the meter? We've had it going all summer."
            - "I nearly died when I opened the water bill. You don't think this tap goes through the meter?"
          well:
            - "The lab says our well's full of bugs. Is this yard tap off it? The kids drink from it all summer."
            - "I nearly died when the well failed its test. You don't think this tap comes off it, do you?"
      - plumber: ["Could be. Did the old fellow not leave you any drawings?", "Hard to say, on these old farms. Nothing's labelled, is it?"]
      - owner: ["Not a thing. We only bought the place in March.", "No, he kept it all in his head."]
      - plumber:
          bill: ["Well, leave it running, and I'll shut off at the meter. Bit stiff. There.", "No bother, leave it on. This is your meter stopcock, so, that's it closed."]
          well: ["Well, leave it running, and I'll shut off the well line. Bit stiff. There.", "No bother, leave it on. This is the valve from the well, so, that's it closed."]
      - pause: 1
      - {pause: 3.2, id: shut}
    questions:
      - task: contextual_qa
        ask: ["What would <plumber> most naturally say next?", "Which remark from <plumber> would fit now?"]
        answers:
          bill: {dries: "Bad news. You're being charged for this one.", runs: "Good news. You're not being charged for this one."}
          well: {dries: "Bad news. This one's on the dirty supply.", runs: "Good news. This one's not on the dirty supply."}

  checking_up:
    mechanic: excuse
    cast: {boss: {role: farmer, via: phone}, hand: farmhand}
    bed_snr_db: 10
    life: [{sound: [dog, footsteps], per_minute: 3, where: far}]
    slots: {crop: [strawberries, plums, cherries, raspberries]}
    vary: {story: [ill, selling], place: [river, stalls]}
    cues:
      - {bed: {river: stream, stalls: market}, level_db: -1}
      - boss: ["Finally. I've rung you three times. Where are you?", "So your phone does work. Where've you got to this morning?"]
      - hand:
          ill:
            - "Yeah, sorry, I'm in bed. I've been, like, throwing up all night. I can't pick {crop} today."
            - "Oh, did you not get my text? I'm in bed with flu. Can somebody else do the {crop}?"
          selling:
            - "Yeah, sorry, I'm on our stall in the square, like you said. Flat out with the {crop}."
            - "Oh, I had it on silent. I'm in town, on our stall. I've been selling {crop} since eight."
      - boss: ["And you're there now, are you?", "What, right now? You're there now?"]
      - hand: ["Yeah, literally haven't moved all morning.", "Yeah, course. I've not moved. Why?"]
      - pause: 1
    questions:
      - task: contextual_qa
        ask: ["What would <boss> most naturally say next?", "Which remark from <boss> would fit best now?"]
        answers:
          ill:
            river: "Got a river in your bedroom, have you?"
            stalls: "Too poorly to work, but not to go shopping?"
          selling:
            river: "I sent you to sell fruit, not to go fishing."
            stalls: "Good, it sounds busy. Try and shift the lot."

  fencing_instead:
    mechanic: gone_ahead
    cast: {helper: farmhand, farmer: farmer}
    life: [{sound: [crow, sheep], per_minute: 2, where: far}]
    vary: {plan: [mare, herd], coming: [storm, emergency]}
    cues:
      - bed: wind
      - farmer: ["Didn't think I'd have you this arvo. Weren't you busy?", "Thought you had plans this arvo. Not that I'm complaining."]
      - helper:
          mare:
            - "I was going to ride the young mare up and down this lane, but she's thrown a shoe."
            - "Yeah, I'd be out on this lane with the new filly, only the saddle's not come."
          herd:
            - "I was going to walk sixty heifers up this lane, but the bloke doesn't want them till Friday."
            - "Yeah, I'd be droving the steers along this lane, only the new paddock's not ready."
      - farmer: ["Bad luck. Grab those pliers, then.", "Well, this fence won't fix itself."]
      - time_may_pass: true
        farmer: ["Bit tighter on that top wire.", "How many staples have we got left?"]
      - {sound: {storm: thunder, emergency: siren}, clear_s: 2.4, offset_s: -0.2}
      - helper: ["Far out! I nearly dropped the hammer.", "Jeez! Where did that come from?"]
      - farmer: ["Coming this way, too, and fast. Get the gear off the road.", "Don't like the sound of that. It's heading straight for us."]
    questions:
      - task: counterfactual
        ask: ["Had <helper> kept to the original plan, what would the risk be now?", "If the afternoon had gone as <helper> intended, what might well have happened?"]
        answers:
          mare: {storm: A rider thrown as a storm broke, emergency: A rider thrown as an ambulance passed}
          herd: {storm: Cattle scattering as a storm broke, emergency: Cattle blocking an ambulance's way}

  fifty_fifty:
    mechanic: gone_ahead
    cast: {home: farmer, worker: farmer}
    bed_snr_db: 9
    life: [{sound: [dishes, door_creak], per_minute: 3, level_db: -18}]
    slots: {supper: [chili, meatloaf, pot roast]}
    vary: {job: [hay, seedlings], night: [wet, dry]}
    cues:
      - bed: {wet: storm, dry: crickets}
      - home: ["Come sit on the porch, I saved you some {supper}. You look beat.", "There's {supper} left, you can eat it out here. What kept you so long?"]
      - worker:
          hay:
            - "Hauled every last bale into the barn by myself. They said fifty fifty on rain this evening, and I wasn't gambling."
            - "Been getting the hay under cover since noon. Radio said it might rain by dark, might not. I didn't care to chance it."
          seedlings:
            - "Watered every last seedling with a can, by myself. They said fifty fifty on rain this evening, and I wasn't gambling."
            - "Been toting water to those wilted seedlings since noon. Radio said it might rain by dark, might not. I didn't care to chance it."
      - home: ["Well, now you know. How's that back?", "Well, it's done now. Get those boots off."]
      - worker: ["I'm not going to be able to move tomorrow.", "I can't hardly bend. Pass me that fork."]
    questions:
      - task: counterfactual
        ask: ["Suppose <worker> had skipped the job. How would things most likely stand tonight?", "Had <worker> taken the chance instead, what would most likely be the result by now?"]
        answers:
          hay: {wet: The winter fodder would be spoiling, dry: The winter fodder would be none the worse}
          seedlings: {wet: The young plants would be getting a free drink, dry: The young plants would still be parched}

  who_left_the_gate:
    mechanic: suppose_otherwise
    cast: {owner: smallholder, friend: neighbour}
    life: [{sound: [crow], per_minute: 2, where: far}]
    slots: {pet: {count: 2, values: [Lakshmi, Gauri, Mabel, Dolly, Rani, Clover]}}
    vary: {job: [path, bed], stray: [herd, flock]}
    cues:
      - bed: birdsong
      - friend: ["Sitting down? I thought you'd be slaving in this garden all day.", "What, feet up already? I came to see the great work."]
      - owner:
          path: ["I was to lay the concrete path this morning, no? But the cement fellow never came.", "The concrete path was to be poured this morning itself. Now the mixer's coming Monday."]
          bed: ["I was to plant out all my lettuces this morning, no? But the nursery fellow never came.", "Sixty lettuces were to go in this morning itself. Now the nursery's saying Monday."]
      - time_may_pass: true
        friend: ["This is very good tea. Is there ginger in it?", "So, is your sister still coming in June?"]
      - {sound: {herd: cow, flock: hen}, clear_s: 2.2, offset_s: -0.2}
      - owner: ["{pet1}! {pet2}! Out of my garden! Shoo! Who left that gate?", "Oh, no. {pet1}, out! You also, {pet2}! Straight across my garden, look!"]
      - friend: ["That was me, sorry. I'll go round behind them.", "I thought I'd latched it. You take that side."]
    questions:
      - task: counterfactual
        ask: ["Had the morning's job been done, what would <owner> most likely be left with now?", "If the job had gone ahead on time, what would the damage probably have been?"]
        answers:
          path: {herd: Deep hoofprints in a wet surface, flock: Little claw marks in a wet surface}
          bed: {herd: Seedlings grazed and trampled flat, flock: Seedlings pecked and scratched up}
