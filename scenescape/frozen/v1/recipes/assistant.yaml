description: People who speak to a voice assistant, or dictate a message, where the sounds around them tell what they mean.
include: [shared/words.yaml, shared/people.yaml]
room: {dimensions: [{uniform: [4, 6]}, {uniform: [3.5, 5]}, {uniform: [2.4, 2.8]}], rt60: {uniform: [0.28, 0.42]}}
bed_snr_db: {uniform: [23, 25]}
timing: {max_duration_s: 30}
beds: [bed: room_tone]

scenarios:
  two_nights_away:
    mechanic: change_of_plan
    cast: {user: pet owner, assistant: {role: voice assistant, via: loudspeaker}}
    life: [{sound: [car_passing], per_minute: 3, where: next_room}]
    slots: {who: people, pet: [Biscuit, Pickle, Mango, Waffles, Pepper, Ziggy]}
    vary: {plan: [goes, stays], animal: [barks, meows]}
    cues:
      - user:
          goes:
            - "Assistant, text {who}. You're a lifesaver, come stay here with {pet} this weekend. No, wait, the heat's out. I'll drop {pet} at your place."
            - "Assistant, message {who}. For the weekend, just come over here and feed {pet}. Actually, scratch that, it's too far. I'll bring {pet} to you."
          stays:
            - "Assistant, text {who}. You're a lifesaver, I'll drop {pet} at your place this weekend. No, wait, your landlord. Come stay here with {pet}."
            - "Assistant, message {who}. For the weekend, I'll bring {pet} over to you. Actually, scratch that, {pet} gets carsick. Can you come stay here?"
      - assistant: ["Your message has been sent.", "Okay, I've sent that."]
      - time_may_pass: true
        user: ["Assistant, what time's my flight Friday?", "Assistant, when do I fly out Friday?"]
      - assistant: ["It leaves at ten past seven.", "Your flight is at six fifteen."]
      - {sound: {barks: dog, meows: cat}, clear_s: 1.6, level_db: -2}
      - user: ["Oh, quit it, {pet}, you already ate.", "I know, {pet}, I know. Dinner's coming."]
    questions:
      - task: contextual_qa
        ask: ["What should <user> get ready for the weekend?", "What will <user> most likely need to do before the trip?"]
        answers:
          goes: {barks: Pack a leash and chews in the car, meows: Pack a carrier and litter box in the car}
          stays: {barks: Leave a spare key and the leash out, meows: Leave a spare key and fresh litter out}

  keeping_a_log:
    mechanic: order
    cast: {user: householder, assistant: {role: voice assistant, via: loudspeaker}}
    life: [{sound: [clock_tick], per_minute: 3}]
    vary: {worker: [plasterer, carer], way: [arriving, leaving]}
    cues:
      - {sound: {arriving: engine, leaving: door_closing}, where: next_room, level_db: 6, max_s: 2.5, clear_s: 2}
      - {sound: footsteps, where: next_room, level_db: 2, max_s: 1.8}
      - {sound: {arriving: door_closing, leaving: engine}, where: next_room, level_db: 6, max_s: 2.5, clear_s: 2}
      - user: ["Oh, you are kidding me. Assistant, what time do you make it?", "Would you credit that. Assistant, what's the time?"]
      - assistant: ["It's twenty past one.", "It's five to twelve."]
      - user:
          plasterer:
            - "Is it, now. Where's my pen? That's going in the book. If that plasterer thinks I'm paying for a full day, no chance."
            - "Right, that's going on the calendar with the rest. Eight hours a day that plasterer's charging me. Eight!"
          carer:
            - "Is it, now. Where's my pen? That's going in the book. Twelve till two, Granny's carer's meant to do. Some hope."
            - "Right, that's going on the calendar with the rest. Eleven till three we pay for Granny's carer, so we do."
    questions:
      - task: contextual_qa
        ask: ["What is <user> most likely about to write down?", "What does <user> most likely want a record of?"]
        answers:
          plasterer: {arriving: A tradesperson turning up late, leaving: A tradesperson knocking off early}
          carer: {arriving: A home help turning up late, leaving: A home help knocking off early}

  through_the_wall:
    mechanic: next_step
    cast: {user: resident, assistant: {role: voice assistant, via: loudspeaker}}
    life: []
    slots: {who: people}
    vary: {source: [neighbours, kitchen], noise: [smash, alarm]}
    cues:
      - user: ["Assistant, what have I got on tomorrow?", "Assistant, am I doing anything tomorrow?"]
      - {assistant: ["You have the dentist at nine, and then lunch with your cousin.", "There's a haircut at ten, and then a meeting at the bank."], cut_after: then}
      - {sound: {smash: glass_break, alarm: smoke_alarm}, where: next_room, level_db: 6, clear_s: 1.8, offset_s: 0.25}
      - user:
          neighbours:
            - "Stop, stop. Is that next door? But they're in Spain, there's nobody meant to be in. Oh God. Where's my phone?"
            - "Stop. What the hell? That's next door, and they're away till Sunday. Oh, I don't like that. Phone, where's my phone?"
          kitchen:
            - "Stop, stop. {who}! You all right in that kitchen? Every flaming time you cook. Hang on, love, I'm coming."
            - "Stop. Oh, for crying out loud. {who}! It's only beans on toast, how have you managed that? Hang on, I'm coming."
    questions:
      - task: contextual_qa
        ask: ["What will <user> most likely do next?", "What is <user> most likely about to do?"]
        answers:
          neighbours: {smash: Report a possible burglary, alarm: Ring the fire brigade}
          kitchen: {smash: Fetch a dustpan and brush, alarm: Open a window and flap a towel}

  should_be_there_by_six:
    mechanic: behind_the_talk
    cast: {user: adult, assistant: {role: voice assistant, via: loudspeaker}, announcer: {role: announcer, via: radio}}
    life: []
    slots: {who: people, hour: [six, seven, half five]}
    vary: {going: [rail, road], bulletin: [one, two]}
    cues:
      - announcer:
          one:
            - "The M sixty two is still flooded into Leeds, with long queues. Trains there are running an hour late after a signal failure."
            - "Signal failure at Leeds station, so expect an hour's delay. And it's crawling into the city on the M one, with two lanes flooded."
          two:
            - "A lorry fire has shut the M sixty two into Leeds, with long queues. Trains there are an hour late because of a fallen tree."
            - "A tree's on the line outside Leeds, so expect an hour's delay. And it's crawling into the city on the M one, past a lorry fire."
        level_db: -5
      - {announcer: ["More at half past. Now, your requests.", "That's your travel. Back to the phones."], level_db: -7, id: signoff}
      - {sound: door_closing, during: signoff, level_db: -8, max_s: 1.2}
      - user: ["Who left that on? Assistant, radio off, and text {who}.", "There's my wallet. Assistant, stop the radio. Text {who}."]
      - assistant: ["What's the message?", "What should it say?"]
      - user:
          rail:
            - "Heading off now, mate, in Leeds about {hour}. Meet us by the ticket barriers?"
            - "Leaving in a tick. I get into Leeds at {hour}, don't bother coming on the platform."
          road:
            - "Heading off now, mate, in Leeds about {hour}. All right if I park in your drive?"
            - "Leaving in a tick. Should be in Leeds by {hour}, just got to stop for petrol."
    questions:
      - task: entity
        ask: ["What is most likely to make <user> late?", "What will most likely keep {who} waiting?"]
        answers:
          rail: {one: Faulty signals, two: A tree that came down}
          road: {one: Flood water, two: A burning vehicle}

  gone_very_quiet:
    mechanic: two_steps
    cast: {user: childminder, assistant: {role: voice assistant, via: loudspeaker}}
    life: [{sound: [car_passing], per_minute: 2, where: next_room}]
    slots: {who: people, child: [Arjun, Kabir, Rohan, Vihaan, Dev, Ishaan]}
    vary: {toy: [key, card], into: [lavatory, oven]}
    cues:
      - user:
          key:
            - "Assistant, text {who}. {child} is fine, don't rush. He's toddling all over with my car key, playing taxis."
            - "Assistant, message {who}. No tears at all. {child} has taken my car key, and he simply won't give it back."
          card:
            - "Assistant, text {who}. {child} is fine, don't rush. He's toddling all over with my bank card, playing shops."
            - "Assistant, message {who}. No tears at all. {child} has taken my bank card, and he simply won't give it back."
      - assistant: ["Your message has been sent.", "Okay, I've sent that."]
      - time_may_pass: true
        user: ["Assistant, what's the cricket score?", "Assistant, how are India doing?"]
      - assistant: ["India are ninety for two.", "India need sixty more runs."]
      - {sound: {lavatory: toilet_flush, oven: microwave}, where: next_room, level_db: 6, clear_s: 2}
      - user: ["{child}? Who said you could touch that? What have you put in there? Oh, no, no, no.", "{child}! Come away from that! You haven't put anything inside, have you? Oh my God."]
    questions:
      - task: entity
        ask: ["What is <user> most likely afraid of finding?", "What does <user> most likely dread having to deal with?"]
        answers:
          key: {lavatory: A key fob stuck in the drain, oven: A key fob scorched and smoking}
          card: {lavatory: A debit card stuck in the drain, oven: A debit card warped by heat}

  second_hand:
    mechanic: what_is_meant
    cast: {user: student, assistant: {role: voice assistant, via: loudspeaker}}
    life: [{sound: [car_passing], per_minute: 3, where: next_room}]
    slots: {who: people}
    vary: {missing: [lead, cover], bought: [strings, computer]}
    cues:
      - {sound: {strings: guitar, computer: keyboard_typing}, clear_s: 3, duration_s: 4, fade_s: 0.6, distance_m: 0.8}
      - user:
          - "Oh, that's nice. Assistant, text {who}. Just trying it now and I'm obsessed, can't believe you sold it. Money's sent."
          - "Oh, yes. Assistant, message {who}. Got it home, and honestly it's so much nicer than my old one. Just paid you."
      - assistant: ["Do you want to add anything?", "Send it, or add more?"]
      - user:
          lead:
            - "Yeah, add, I think you've still got the lead though? I can't plug it in."
            - "Oh, wait, add, the cable wasn't in the box. Is it still at yours?"
          cover:
            - "Yeah, add, didn't you say it came with a case? I'm taking it on the bus."
            - "Oh, wait, add, I left the case in your hall. Can you bring it tomorrow?"
      - assistant: ["Added and sent.", "Okay, it's sent."]
    questions:
      - task: entity
        ask: ["What does <user> most likely want from {who}?", "What is <user> most likely still without?"]
        answers:
          lead: {strings: A cord for an amplifier, computer: A charger for a laptop}
          cover: {strings: A long padded gig bag, computer: A slim laptop sleeve}

  since_seven_this_morning:
    mechanic: asking_an_assistant
    cast: {user: adult, assistant: {role: voice assistant, via: loudspeaker}}
    room: outdoors
    bed_snr_db: 22
    life: [{sound: [dog, bird], per_minute: 3, where: far}]
    slots: {who: people, family: [Brennan, Doyle, Nowak, Kavanagh, Okafor], builder: [Donal, Fergal, Marek, Eamon]}
    vary: {side: [crew, client], work: [timber, concrete]}
    cues:
      - bed: wind
      - {sound: {timber: saw, concrete: jackhammer}, clear_s: 2.2, duration_s: 4.5, level_db: -3, fade_s: 1}
      - user: ["Reply to {who}. No, reply. Reply to {who}.", "Text {who}. No, don't ring, I'd never hear. Text."]
      - assistant: ["All right. What should it say?", "Go ahead, I'm listening."]
      - user:
          crew:
            - "Not a hope, we're still at Mrs {family}'s. I'm a man down. Don't invoice her yet, and did you do the lads' wages?"
            - "Can't, I'm on the {family} job till Friday. Tell them I'll price theirs Saturday. And put my lads down for overtime."
          client:
            - "Yes, {builder} came, at seven, if you please. Our poor lawn. Get cash on your way home, love, he wants half today."
            - "Can't, I've {builder} and his lads out our back since seven. Now he says it'll be over the quote. And we're out of teabags."
      - assistant: ["Message sent.", "I've sent that."]
    questions:
      - task: role
        ask: ["Who is <user> most likely to be?", "Which best describes <user>?"]
        answers:
          crew: {timber: The boss of a carpentry firm, concrete: The boss of a groundworks firm}
          client: {timber: A homeowner having a deck built, concrete: A homeowner having a patio broken up}

  every_four_hours:
    mechanic: left_in_charge
    cast: {user: adult, assistant: {role: voice assistant, via: loudspeaker}}
    life: [{sound: [clock_tick, dishes], per_minute: 3}]
    slots: {who: people, small: [Daisy, Poppy, Rosie, Tilly, Molly]}
    vary: {part: [minding, leaving], charge: [infant, lamb]}
    cues:
      - {sound: {infant: baby_cry, lamb: sheep}, clear_s: 2, level_db: -2}
      - user: ["All right, {small}, all right, it's still too hot, pet. Assistant, text {who}.", "Yes, {small}, your bottle's coming, give us a chance. Assistant, message {who}."]
      - assistant: ["What's the message?", "What would you like to say?"]
      - user:
          minding:
            - "Found the milk powder where you said. She's been no bother, so enjoy the wedding, and I'll stop here till you're home."
            - "All fine at yours, stop fretting. She had the whole lot at two. Don't rush back, and we'll sort my money out later."
          leaving:
            - "Ta for having her Saturday. I'll leave the milk powder out, it's every four hours. I've not had a day off since she was born."
            - "Are you still all right to mind her Saturday? I'll make up her feeds before I go, and I'll be home by ten, promise."
    questions:
      - task: role
        ask: ["Who is <user> most likely to be?", "Which best describes <user>?"]
        answers:
          minding: {infant: A babysitter on duty, lamb: Someone minding a friend's farm}
          leaving: {infant: A parent planning a day out, lamb: A smallholder arranging cover}

  notes_between_clients:
    mechanic: who_is_who
    cast: {user: adult, assistant: {role: voice assistant, via: loudspeaker}}
    room: outdoors
    bed_snr_db: 22
    life: [{sound: [bird], per_minute: 3, where: far}]
    slots: {pet: [Bella, Duchess, Willow, Misty, Honey, Juno], day: [Monday, Tuesday, Thursday, Friday]}
    vary: {visit: [upkeep, medical], client: [stable, kennel]}
    cues:
      - bed: wind
      - {sound: {stable: horse, kennel: dog}, clear_s: 1.8, level_db: -2}
      - user: ["Easy, {pet}, we're all done, sweetheart. Assistant, add a note to today's visit.", "Yeah, I hear you, {pet}. That's it, all over. Assistant, new client note."]
      - assistant: ["Go ahead with your note.", "Okay, what's the note?"]
      - user:
          upkeep:
            - "Trimmed all four feet, pretty overgrown. Still hates the file. Regular price, and put her down for another trim in six weeks."
            - "Routine trim, all four feet, clipped and filed. Fussy about the back ones. Owner paid cash, wants me again in six weeks."
          medical:
            - "Still lame on the left front, slight fever. Gave a shot for the pain, and drew blood. Call the owner {day} with results."
            - "Stitches out, wound looks clean, heart sounds fine. Prescribing five more days of antibiotics. I'll recheck her here on {day}."
      - assistant: ["Note saved.", "I've saved that."]
    questions:
      - task: role
        ask: ["What does <user> most likely do for a living?", "What is <user>'s job, most likely?"]
        answers:
          upkeep: {stable: A travelling farrier, kennel: A mobile pet groomer}
          medical: {stable: An equine vet, kennel: A small-animal vet}

  on_the_footbridge:
    mechanic: gone_ahead
    cast: {walker: walker, assistant: {role: voice assistant, via: loudspeaker}}
    room: outdoors
    bed_snr_db: 9
    life: [{sound: [dog, footsteps], per_minute: 3, where: far}]
    slots: {who: people}
    vary: {thing: [keys, tickets], below: [water, road]}
    cues:
      - bed: {water: stream, road: street}
      - walker: ["Assistant, voice message to {who}.", "Assistant, send {who} a voice note."]
      - assistant: ["Recording now.", "Okay, go ahead."]
      - walker:
          - "Hiya, two minutes. Sorry about the noise, I'm on the footbridge, it's all going right under me."
          - "It's me, nearly there. Excuse the racket, I'm on the footbridge, right over the top of it."
      - walker:
          keys:
            - "And aye, I've got your keys, they're right here in my, oh! No!"
            - "Did I lift your keys? Hang on. Aye, the whole bunch, they're, oh! Whoa!"
          tickets:
            - "And aye, I printed the tickets, they're right here in my, oh! No!"
            - "Did I print the tickets? Hang on. Aye, both pages, they're, oh! Whoa!"
      - {walker: ["Got them. Oh, my heart. They were halfway through the railings there.", "Caught them. Oh, help. They very nearly went over the side."], offset_s: 0.8}
    questions:
      - task: counterfactual
        ask: ["Had <walker> been less quick, what would most likely have become of them?", "What would probably have happened to them if <walker> had missed?"]
        answers:
          keys: {water: They would have sunk in a stream, road: They would have clattered onto the tarmac}
          tickets: {water: They would have floated off down a stream, road: They would have fluttered among the cars}

  left_on_the_drive:
    mechanic: missed_it
    cast: {user: householder, assistant: {role: voice assistant, via: loudspeaker}}
    life: [{sound: [dishes], per_minute: 3}]
    slots: {item: {values: [porridge oats, mustard, bin bags, olive oil, plantains, hot sauce]}}
    vary: {left: [tent, doors], threat: [lorry, weather]}
    cues:
      - user:
          tent:
            - "Assistant, remind me at five to take the tent down. It's up on the drive, drying out."
            - "Assistant, set a reminder for five. Pack up the tent that's drying on the drive."
          doors:
            - "Assistant, remind me at five to fetch the cupboard doors. They're on the drive while the paint dries."
            - "Assistant, set a reminder for five. Bring in the shelves I just painted, off the drive."
      - assistant: ["Okay, I'll remind you at five.", "Your reminder is set for five."]
      - {time_may_pass: true, sound: {lorry: reversing_beeper, weather: thunder}, where: next_room, level_db: 6, clear_s: 2.2, duration_s: 6}
      - user: ["Assistant, put {item} on the shopping list.", "Assistant, we're out of {item}. Put it on the list."]
      - assistant: ["Added. Anything else?", "That's on. What else?"]
      - user: ["Yes, rice, and, wait. Oh, Lord, the drive! Shoes, where's my shoes?", "Two tins of, hold on. That's close. Oh, no, no, no, the drive!"]
    questions:
      - task: counterfactual
        ask: ["Had <user> been wearing headphones, what would most likely have happened?", "What would probably happen if <user> waited for the reminder?"]
        answers:
          tent: {lorry: Camping poles crushed under a wheel, weather: Camping gear soaked all over again}
          doors: {lorry: Woodwork cracked under a wheel, weather: A fresh finish spotted with water}

  before_you_set_off:
    mechanic: suppose_otherwise
    cast: {user: day tripper, assistant: {role: voice assistant, via: loudspeaker}}
    room: outdoors
    bed_snr_db: 10
    life: [{sound: [footsteps], per_minute: 2}]
    slots: {who: people, pet: [Rufus, Banjo, Monty, Bruno, Alfie]}
    vary: {advice: [shoes, lead], place: [yard, shore]}
    cues:
      - bed: {yard: farm, shore: waves}
      - user: ["Assistant, kindly send a message to {who}.", "Assistant, I should like to send {who} a message."]
      - assistant: ["What would you like to say?", "All right. What's the message?"]
      - user:
          shoes:
            - "We've arrived, and the children are in heaven. Do not wear your new suede shoes. You should see the state of mine already."
            - "We found it quite easily, do come when you like. But change out of those good shoes first. Mine are a lost cause."
          lead:
            - "We've arrived, and the children are in heaven. Do keep {pet} on his lead when you get here. You remember last summer."
            - "We found it quite easily, do come when you like. But don't let {pet} off the lead here. He'd never come back when called."
      - assistant: ["Your message is on its way.", "I've sent that for you."]
    questions:
      - task: counterfactual
        ask: ["If {who} ignored the advice, what would most likely happen?", "Suppose {who} never saw the message. What would probably happen?"]
        answers:
          shoes: {yard: Footwear would be caked in manure, shore: Footwear would be stained with salt}
          lead: {yard: A pet would go chasing the livestock, shore: A pet would go plunging into the surf}
