# For each label, the AudioSet classes that count as it, with semicolons between them.
# Model-labelled, from the names alone.
airplane: Aircraft; Fixed-wing aircraft, airplane; Aircraft engine; Jet engine; Propeller, airscrew
alarm: Alarm; Buzzer; Fire alarm
alarm_clock: Alarm clock; Beep, bleep; Buzzer
applause: Applause; Clapping
baby_cry: Baby cry, infant cry; Crying, sobbing
ball_bounce: Basketball bounce; Bouncing
bell: Bell; Ding; Chime
bicycle_bell: Bicycle bell
bird: Bird; Bird vocalization, bird call, bird song; Chirp, tweet
blender: Blender
boiling: Boiling; Gurgling
camera_shutter: Camera; Single-lens reflex camera
can_opening: Burst, pop; Crack; Hiss
car_alarm: Car alarm
car_door: Door; Slam; Thunk
car_horn: Vehicle horn, car horn, honking; Toot
car_passing: Car; Car passing by; Motor vehicle (road); Traffic noise, roadway noise
car_start: Engine starting
cash_register: Cash register
cat: Cat; Meow; Caterwaul
chainsaw: Chainsaw
chair_scrape: Scrape; Squeak
children: Children playing; Children shouting; Child speech, kid speaking
chopping: Chopping (food); Chop
church_bell: Church bell; Bell; Change ringing (campanology)
clock_tick: Clock; Tick; Tick-tock
coffee_machine: Steam; Blender; Pump (liquid)
coin: Coin (dropping)
coin_in_slot: Coin (dropping)
cork_pop: Plop; Burst, pop
cough: Cough; Throat clearing
cow: Cattle, bovinae; Moo
crow: Crow; Caw
crowd_cheer: Cheering; Crowd; Applause
cup_clink: Chink, clink; Dishes, pots, and pans
dishes: Dishes, pots, and pans; Cutlery, silverware
dog: Dog; Bark; Bow-wow
door_closing: Door; Slam; Thunk
door_creak: Creak; Squeak; Door
door_knock: Knock
doorbell: Doorbell; Ding-dong; Chime; Bell
drill: Drill; Power tool
duck: Duck; Quack
electric_shaver: Electric shaver, electric razor
engine: Engine; Idling; Engine starting; Accelerating, revving, vroom; Motor vehicle (road); Car; Truck
fireworks: Fireworks; Firecracker; Explosion
footsteps: Walk, footsteps; Run
frog: Frog; Croak
frying: Frying (food); Sizzle
glass_break: Shatter; Breaking; Glass
guitar: Guitar; Acoustic guitar; Plucked string instrument; Strum
hair_dryer: Hair dryer
hammer: Hammer
helicopter: Helicopter
hen: Chicken, rooster; Cluck; Fowl
horse: Horse; Neigh, whinny
horse_hooves: Clip-clop; Horse
jackhammer: Jackhammer
keyboard_typing: Typing; Computer keyboard
keys: Keys jangling
laughter: Laughter; Snicker; Chuckle, chortle; Giggle
level_crossing_bell: Rail transport; Train; Bell
lift: Sliding door; Mechanisms
microwave: Microwave oven; Beep, bleep
motorcycle: Motorcycle
owl: Owl; Hoot
pa_chime: Chime; Ding-dong; Doorbell; Glockenspiel; Jingle (music); Ding
paper: Crumpling, crinkling; Tearing; Rustle
paper_shredder: Printer; Mechanisms
phone_ring: Telephone; Telephone bell ringing; Ringtone
pig: Pig; Oink
pigeon: Pigeon, dove; Coo
pouring: Pour; Fill (with liquid); Trickle, dribble
printer: Printer
printer_3d: Printer
reversing_beeper: Reversing beeps; Beep, bleep
rooster: Crowing, cock-a-doodle-doo; Chicken, rooster
running_tap: Water tap, faucet; Sink (filling or washing)
saw: Sawing; Power tool
seagull: Squawk; Bird
sewing_machine: Sewing machine
sheep: Sheep; Bleat
ship_horn: Foghorn; Ship
shopping_trolley: Rattle; Roll; Clatter
shower: Spray; Bathtub (filling or washing); Gush
siren: Siren; Emergency vehicle; Police car (siren); Ambulance (siren)
slurp: Gargling; Chewing, mastication; Slosh
smoke_alarm: Smoke detector, smoke alarm; Fire alarm
sneeze: Sneeze
snoring: Snoring
splash: Splash, splatter; Slosh; Water
sticky_tape: Tearing
thunder: Thunder; Thunderstorm
toaster: Mechanisms; Clang
toilet_flush: Toilet flush
train_horn: Train horn; Train
train_pass: Train; Rail transport; Railroad car, train wagon
train_whistle: Train whistle; Steam whistle
truck: Truck; Motor vehicle (road)
tumble_dryer: Mechanical fan; Mechanisms; Hum
tyre_skid: Skidding; Tire squeal
vacuum_cleaner: Vacuum cleaner
velcro: Tearing; Scratch
water_drip: Drip; Plop
whisk: Stir
whistle: Whistle; Whistling
wood_chopping: Chop; Wood
writing: Writing
zipper: Zipper (clothing)
airplane_cabin: Aircraft; Aircraft engine; Jet engine
bar_crowd: Hubbub, speech noise, speech babble; Chatter; Crowd; Inside, public space; Inside, large room or hall
birdsong: Bird; Bird vocalization, bird call, bird song; Chirp, tweet
boat: Boat, Water vehicle; Rowboat, canoe, kayak; Water
bus: Bus; Motor vehicle (road)
car_interior: Car; Motor vehicle (road)
cafe: Hubbub, speech noise, speech babble; Chatter; Crowd; Inside, public space; Inside, large room or hall; Dishes, pots, and pans; Chink, clink
classical: Music; Classical music; Bowed string instrument
construction: Tools; Jackhammer; Power tool; Hammer
crickets: Cricket; Insect
crowd: Hubbub, speech noise, speech babble; Chatter; Crowd
farm: Livestock, farm animals, working animals; Fowl; Sheep; Cattle, bovinae
fireplace: Fire; Crackle
fountain: Water; Trickle, dribble; Pour
harbour: Boat, Water vehicle; Rowboat, canoe, kayak; Ocean; Squawk
instrumental: Music
jazz: Music; Jazz
kitchen: Dishes, pots, and pans; Cutlery, silverware; Frying (food)
library: Inside, large room or hall; Inside, public space
market: Hubbub, speech noise, speech babble; Chatter; Crowd; Outside, urban or manmade; Inside, public space
park: Bird; Outside, rural or natural; Environmental noise
rain: Rain; Rain on surface; Raindrop
room_tone: Inside, small room; Hum; Mains hum; Air conditioning; Mechanical fan; Silence
station: Train; Rail transport; Inside, public space; Subway, metro, underground
storm: Thunderstorm; Thunder; Rain
stream: Stream; Trickle, dribble; Water
street: Traffic noise, roadway noise; Motor vehicle (road); Car; Outside, urban or manmade
train: Train; Rail transport; Railroad car, train wagon
waltz: Music
waves: Ocean; Waves, surf
wind: Wind; Rustling leaves; Wind noise (microphone)
