description: Watching over a house, with monitors, door cameras, sitters, carers and neighbours who hold a key.
include: [shared/words.yaml, shared/people.yaml]
room: {dimensions: [{uniform: [4, 6]}, {uniform: [3.5, 5]}, {uniform: [2.4, 2.8]}], rt60: {uniform: [0.25, 0.4]}}
bed_snr_db: {uniform: [23, 25]}
timing: {max_duration_s: 30}

scenarios:
  here_for_bramble:
    mechanic: who_is_who
    cast: {owner: {role: owner, via: loudspeaker}, visitor: visitor}
    room: outdoors
    bed_snr_db: 20
    life: [{sound: [crow, pigeon], where: far, per_minute: 3}]
    slots: {pet: [Bramble, Juniper, Clover, Duchess, Willow, Poppy]}
    vary: {errand: [trim, manners], animal: [hound, pony]}
    cues:
      - bed: birdsong
      - {sound: {hound: dog, pony: horse}, clear_s: 1.8}
      - owner:
          - "Hello? Sorry, I'm talking through the doorbell, I'm stuck in town. Have you been waiting?"
          - "Hello there, I've got you on the camera. I'm frightfully sorry, I'm still at the dentist."
      - visitor:
          trim:
            - "No worries. It's just {pet}'s six week trim, I've got all my gear in the van. She's heard me already."
            - "All good. I'm only here for {pet}'s trim, same as last time. That's her, she knows the van."
          manners:
            - "No worries. It's {pet}'s second session, we're working on the pulling. She's heard me already."
            - "All good. I can start {pet}'s lesson, get her walking nicely on the lead. That's her, she knows the van."
      - owner: ["Marvellous. She's round the back, do go through.", "Oh, bless you. The side gate's open, she's in the yard."]
    questions:
      - task: role
        ask: ["Who is at the door?", "What is <visitor> most likely to be?"]
        answers:
          trim: {hound: A dog groomer, pony: A farrier}
          manners: {hound: A dog trainer, pony: A horse trainer}

  one_more_night:
    mechanic: other_place
    cast: {caller: householder}
    life: [{sound: [footsteps, cough], per_minute: 3}]
    slots: {who: people, chore: [feed the fish, take my package in, water the tomatoes]}
    vary: {rank: [boss, junior], work: [plates, timber]}
    cues:
      - bed: room_tone
      - {sound: {plates: dishes, timber: saw}, max_s: 2.5, clear_s: 2, level_db: -3}
      - caller:
          - "Hey, {who}, it's me from across the hall. Sorry about the noise, I'm stuck at work again."
          - "{who}, hi, I'm at work, sorry, it's loud. Could you hang on to my key one more night?"
      - caller:
          boss:
            - "Two of my guys called in sick, and I can't afford to pay anybody overtime."
            - "I had to fire somebody Monday, so until I hire again I'm back here myself."
          junior:
            - "They asked me to stay late, and it's my first week, so I can't exactly say no."
            - "My supervisor wants to run me through it all again. I keep messing up."
      - {sound: {plates: dishes, timber: saw}, max_s: 2, clear_s: 1, level_db: -5, offset_s: -0.2}
      - caller: ["So if you could just {chore}. Okay, gotta go.", "Just {chore}, that's all. You're the best, bye."]
    questions:
      - task: role
        ask: ["Who is most likely leaving this message?", "Which best describes the caller?"]
        answers:
          boss: {plates: The boss of a restaurant, timber: The boss of a carpentry shop}
          junior: {plates: A newly hired kitchen hand, timber: A newly hired carpenter's helper}

  ten_till_six:
    mechanic: who_is_who
    cast: {helper: carer, householder: householder}
    room: outdoors
    bed_snr_db: 11
    life: [{sound: [dog, car_passing], where: far, per_minute: 2}]
    slots: {who: people}
    vary: {charge: [twins, father], hour: [night, day]}
    cues:
      - bed: {night: crickets, day: birdsong}
      - helper: ["Hi there, I'm {who}, from the agency? They've got me down for ten till six.", "Hi, is this number forty? I'm {who}, I'm your ten till six."]
      - householder: ["Oh, thank goodness. Y'all have no idea. Watch that porch step.", "You found us! I came out to wave you in, everybody misses the driveway."]
      - helper:
          twins: ["And how are the twins? Is it still a bottle every three hours?", "The office said two little girls, eight weeks old? Are they both on formula?"]
          father: ["And how's your father? Does he still need a hand to the bathroom?", "The office said your father, just home with a new hip? Is he using the walker?"]
      - householder: ["Yes, and I wrote it all down. Come on in.", "That's right. Come on, I'll show you where everything's at."]
    questions:
      - task: role
        ask: ["What has <helper> most likely been hired as?", "Which best describes the job of <helper>?"]
        answers:
          twins: {night: An overnight nanny, day: A daytime nanny}
          father: {night: An overnight carer for the elderly, day: A daytime carer for the elderly}

  his_programme:
    mechanic: behind_the_talk
    cast: {relief: carer, regular: carer, tv: {role: announcer, via: tv}}
    life: [{sound: [dishes, clock_tick], per_minute: 3}]
    slots: {patient: [Mr Dawson, Mr Patel, Mr Okafor, Mr Kowalski, Mr Murray]}
    vary: {listing: [one, two], favourite: [cue, cake]}
    cues:
      - bed: room_tone
      - tv:
          one: ["Later tonight, live snooker at six, and then at eight, the baking final.", "Still to come, snooker from six o'clock, and the baking final at eight."]
          two: ["Later tonight, the baking final at seven, and then at nine, live snooker.", "Still to come, the baking final at seven, and snooker from nine o'clock."]
        level_db: -5
      - {regular: ["That's {patient}'s tablets done. Have you seen my wee blue bag?", "Right, {patient} has had his tea. Now, where did I put my brolly?"], offset_s: -0.1}
      - relief: ["On the hook. What do I talk to him about? He's barely said a word to me.", "Behind you. Any tips? I don't think he's taken to me."]
      - regular:
          cue: ["Ask about his trophies. He was never out of the billiard hall.", "Och, he's shy. Get him to show you his old cue, he'll be away."]
          cake: ["Ask about his sponges. He had a cake shop for forty years.", "Och, he's shy. Ask him how to make scones, he'll be away."]
      - relief: ["I'll try that. Away you go, you'll miss your bus.", "Good to know. See you Thursday."]
    questions:
      - task: entity
        ask: ["When would {patient} most likely enjoy having the television on?", "When does the programme most likely to interest {patient} begin?"]
        answers:
          one: {cue: Six o'clock, cake: Eight o'clock}
          two: {cue: Nine o'clock, cake: Seven o'clock}

  saving_it_for_sunday:
    mechanic: two_steps
    cast: {regular: carer, relief: carer}
    life: [{sound: [paper, clock_tick], per_minute: 3}]
    slots: {patient: [Mr Baptiste, Mr Lindqvist, Mr Hughes, Mr Novak, Mr Adeyemi]}
    vary: {trip: [scotland, italy], raid: [glass, oven]}
    cues:
      - bed: room_tone
      - regular:
          scotland:
            - "{patient}'s niece is back from Scotland. Brought him a whole box of goodies, none of it on his diet sheet."
            - "That box in the kitchen is from {patient}'s niece, from her trip to Scotland. All the things he shouldn't have."
          italy:
            - "{patient}'s niece is back from Italy. Brought him a whole box of goodies, none of it on his diet sheet."
            - "That box in the kitchen is from {patient}'s niece, from her trip to Italy. All the things he shouldn't have."
      - relief: ["He told me. Swears he's saving it for Sunday.", "Well, he's promised me he won't touch it till his birthday."]
      - {time_may_pass: true, regular: ["Sign here for me, and here. Did they ever pay your mileage?", "Is it you or me on Thursday? This rota makes no sense."], offset_s: 1}
      - {sound: {glass: pouring, oven: microwave}, where: next_room, level_db: 7, clear_s: 2.2}
      - relief: ["{patient}? Are you in that box already?", "Oh, he never. {patient}! I can hear you, you know! That's your niece's box!"]
    questions:
      - task: entity
        ask: ["What is {patient} most likely helping himself to?", "What is {patient} most likely about to have?"]
        answers:
          scotland: {glass: Some malt whisky, oven: Some haggis}
          italy: {glass: Some Chianti, oven: Some lasagne}

  on_the_account:
    mechanic: change_of_plan
    cast: {owner: owner, sitter: house-sitter}
    room: outdoors
    bed_snr_db: 20
    life: [{sound: [pigeon, airplane], where: far, per_minute: 2}]
    slots: {pet: [Mabel, Truffle, Peggy, Matilda, Biscuit, Olive], day: [Tuesday, Thursday, Friday]}
    vary: {order: [bedding, food], animal: [sty, lap]}
    cues:
      - bed: birdsong
      - owner:
          bedding:
            - "There's {pet}'s food to collect on {day}. No, tell a lie, that came. It's her new bedding."
            - "Could you fetch {pet}'s food on {day}? Sorry, not food, she's got heaps. Her bedding."
          food:
            - "There's {pet}'s bedding to collect on {day}. No, tell a lie, that came. It's her food."
            - "Could you fetch {pet}'s bedding on {day}? Sorry, not bedding, she's got heaps. Her food."
      - sitter: ["Yeah, cool. Do I need to, like, pay?", "Okay, easy. Same shop as last time?"]
      - owner: ["Just give my name, it's all on the account.", "It's all paid for at Harker's. They'll have it ready."]
      - {time_may_pass: true, sound: {sty: pig, lap: cat}, duration_s: 3, clear_s: 2, offset_s: 1}
      - sitter: ["Oh my days, {pet}, you got so big! Do you want your ears scratched?", "There she is! Hiya, {pet}. Get off my trainers, you."]
    questions:
      - task: entity
        ask: ["What will <sitter> most likely be collecting?", "What will most likely be waiting at the shop?"]
        answers:
          bedding: {sty: A bale of barley straw, lap: A small fleece cushion}
          food: {sty: A big sack of farm pellets, lap: A box of fishy pouches}

  give_him_a_chance:
    mechanic: stops
    cast: {carer: relative, visitor: relative}
    life: [{sound: [dishes, pouring], per_minute: 3}]
    slots: {elder: [Grandpa, Uncle Ravi, Uncle Winston, Papa, Uncle Stan]}
    vary: {gadget: [pills, clock], beeping: [stops, goes_on]}
    cues:
      - bed: room_tone
      - visitor: ["What do I owe you for {elder} this month?", "Let me give you something toward {elder}'s stuff."]
      - carer:
          pills:
            - "Just half the pill dispenser. Eighty bucks, for a box you tip over when it rings."
            - "Forty, for the new pill dispenser. He hasn't missed a dose since it started nagging him."
          clock:
            - "Just half the alarm clock, for his naps. I put it where he can't reach from the bed."
            - "Ten, for the clock on his far shelf. It's the only thing gets him out of bed after a nap."
      - visitor: ["I'll send it tonight.", "Okay, sure."]
      - {time_may_pass: true, carer: ["So are you coming for Thanksgiving?", "Did I tell you next door's selling?"], offset_s: 1}
      - {sound: alarm_clock, where: next_room, level_db: 4, until: {stops: after, goes_on: end}, clear_s: 1.5}
      - carer: ["No, sit, that's {elder}'s. He hates it when we hover.", "That's {elder}'s. Don't go in, he gets mad if you help."]
      - {pause: 3.5, id: after}
    questions:
      - task: contextual_qa
        ask: ["By the end, what can they best assume about {elder}?", "What is most likely true of {elder} as the recording ends?"]
        answers:
          pills: {stops: He has got his medicine out, goes_on: He has not touched his medicine yet}
          clock: {stops: He has got up from his nap, goes_on: He is still lying down for his nap}

  good_as_gold:
    mechanic: two_steps
    cast: {sitter: sitter, parent: {role: parent, via: phone}}
    life: [{sound: [bird, car_passing], where: next_room, per_minute: 2}]
    slots: {small: [Hamish, Lachie, Jai, Noah, Banjo, Eli]}
    vary: {toy: [watch, key], into: [bowl, oven]}
    cues:
      - bed: room_tone
      - parent: ["Is {small} behaving? He's been a terror since he turned four.", "Just checking in. Is {small} running you ragged?"]
      - sitter:
          watch:
            - "Nah, good as gold. I let him wear my watch, and he's been parading round with it."
            - "He's fine. He's pinched my watch, reckons it's treasure. It's keeping him quiet."
          key:
            - "Nah, good as gold. I let him hold my car key, and he's been parading round with it."
            - "He's fine. He's pinched my car key, reckons it's treasure. It's keeping him quiet."
      - {time_may_pass: true, parent: ["So this meeting's running over. Could you hang on till six?", "Anyway, there's pasta for tea, and don't let him talk you into ice cream."], offset_s: 1}
      - {sound: {bowl: toilet_flush, oven: microwave}, where: next_room, level_db: 7, max_s: 4, clear_s: 2.2, offset_s: -0.2}
      - sitter: ["Hang on. {small}? What did you put in there? Show me your hands, mate. Oh, no.", "{small}? Where's my, oh, no, no, no. Tell me you didn't put it in there!"]
    questions:
      - task: contextual_qa
        ask: ["What is <sitter> most likely afraid of?", "What does <sitter> most likely think has happened?"]
        answers:
          watch: {bowl: A watch has gone down the drain, oven: A watch has just been cooked}
          key: {bowl: A car key has gone down the drain, oven: A car key has just been cooked}

  while_you_were_dozing:
    mechanic: missed_it
    cast: {client: pensioner, carer: carer}
    room: outdoors
    bed_snr_db: 11
    life: []
    slots: {who: people}
    vary: {thing: [knitting, letter], near: [flames, tide]}
    cues:
      - bed: {flames: fireplace, tide: waves}
      - client:
          knitting: ["Did I nod off? {who}, where's my knitting? I had it down by my feet.", "Oh, I must have dropped off. Who's had my knitting? It was by my feet."]
          letter: ["Did I nod off? {who}, where's my sister's letter? I had it by my feet.", "Oh, I must have dropped off. Where's my sister's letter got to?"]
      - carer:
          - "In my bag, my love. It slid off your knee, and I only just got to it in time."
          - "I've got it, darling. You let it drop, and look, that's where it was lying."
      - client: ["Goodness. It was nothing like that when I sat down.", "Oh, my word. It's that sound, it always sends me off."]
      - carer: ["Let's bring your chair back a bit, or it'll have your shoes next.", "Lift your feet, I'm pulling you back a bit and all."]
    questions:
      - task: counterfactual
        ask: ["Had <carer> not moved it, what would <client> most likely have woken to?", "If it had been left where it lay, what would probably have been found?"]
        answers:
          knitting: {flames: A singed and smoking ball of wool, tide: A sodden and salty ball of wool}
          letter: {flames: Pages curled up and blackened, tide: Pages with the ink washed off}

  still_at_it_upstairs:
    mechanic: suppose_otherwise
    cast: {parent: parent, sitter: sitter}
    life: [{sound: [car_passing, dog], where: next_room, per_minute: 2}]
    slots: {who: people}
    vary: {occasion: [scholarship, wedding], work: [strings, keys]}
    cues:
      - bed: room_tone
      - {sound: {strings: guitar, keys: keyboard_typing}, where: next_room, level_db: 5, duration_s: 9, clear_s: 2.5}
      - parent: ["Sorry we're so late. Did the little ones go down? Don't tell me {who} is still up.", "Thanks so much for staying. Baby asleep? Oh, is that {who}, still going?"]
      - sitter: ["Since, like, seven. Wouldn't even stop for pizza. Is it homework?", "Literally all night. Keeps groaning and starting over. Is it for school?"]
      - parent:
          scholarship:
            - "I wish. College scholarship, Friday. We've only known since June."
            - "No, the college scholarship. Friday, and it's nowhere near ready."
          wedding:
            - "I wish. My sister's wedding, Friday. We've only known since June."
            - "No, my brother's wedding. Friday, and it's nowhere near ready."
      - parent: ["Anyway, what do we owe you? Is cash okay?", "Now, let me find my wallet. Do you need a ride?"]
    questions:
      - task: counterfactual
        ask: ["If {who} gave up now and did no more, what would most likely come of it?", "Suppose {who} had no more time for this before Friday. What would the likely result be?"]
        answers:
          scholarship: {strings: A shaky audition for a college, keys: An unfinished essay for a college}
          wedding: {strings: A fumbled song at a reception, keys: A half-written speech at a reception}

  right_at_the_edge:
    mechanic: gone_ahead
    cast: {carer: carer, client: pensioner}
    room: outdoors
    bed_snr_db: 10
    life: [{sound: [dog, pigeon], where: far, per_minute: 3}]
    slots: {who: people}
    vary: {runaway: [hat, shopping], beside: [water, road]}
    cues:
      - bed: {water: stream, road: street}
      - carer: ["We'll get you home, and I'll put the kettle on.", "Not far now. You're walking much better today."]
      - client:
          hat: ["Oh! My hat! {who}, my hat, quick!", "Oh, this wind! My hat! {who}!"]
          shopping: ["Oh! My shopping! {who}, the trolley, quick!", "Oh, I've let go! My shopping! {who}!"]
      - carer: ["No, you stay there! Don't you dare! Got it, I've got it.", "Leave it, leave it, stand still! There. Got it."]
      - {client: ["Oh, well done. I thought that was the last I'd see of it.", "Goodness me. Another foot and that would have been that."], offset_s: 0.8}
      - carer: ["And you were going after it, too! Come, take my arm.", "My heart! The agency don't pay me for sprinting, you know."]
    questions:
      - task: counterfactual
        ask: ["Had <carer> been a moment slower, what would most likely have happened?", "What would probably have happened if <carer> had missed?"]
        answers:
          hat: {water: A hat would have floated away, road: A hat would have been run over}
          shopping: {water: The groceries would have got a soaking, road: The groceries would have been hit by a car}
