# Pieces: the cues, hidden fact and facts behind each family of questions. A scenario supplies
# the situation and the words. docs/recipes.md lists their parameters.
#
# Two habits keep the answers from leaking. Cues that could be mistaken for one another share a
# `slot`, so that no pause stands out. And every wrong choice is dealt from the same list as the
# right one.
lists:
  # Short, and likely almost anywhere.
  strays:
    sounds: [cough, sneeze, door_closing, glass_break, phone_ring, dog, camera_shutter, car_horn]
  through_a_window:
    sounds: {rain: the rain, birdsong: the birdsong, crickets: the crickets, street: the traffic,
             wind: the wind}
  in_the_open:
    sounds: {stream: the running water, birdsong: the birdsong, crickets: the crickets,
             street: the traffic, wind: the wind}

pieces:
  # Three sounds, each with its consequence. One comes.
  plan_of_three:
    params:
      speaker: a
      signals: required
      actions: required
      rule: &rule
        - "If {signal#}, I'll {action#}."
        - "I'll {action#} if {signal#}."
        - "If {signal#}, I'm going to {action#}."
      between: []
      ask: []
    slots: &three_signals
      signal: {sounds: $signals, count: 3}
      action: {values: $actions, count: 4}
    hidden: {came: [{signal1}, {signal2}, {signal3}]}
    cues:
      - {repeat: 3, $speaker: $rule, id: rule#}
      - $between
      - &signal {sound: {came}, id: signal, max_s: 2, level_db: &level {uniform: [-4, 0]}}
    facts:
      - family: plan
        heard: [signal]
        ask: $ask
        options: &three_rules
          - {repeat: 3, line: rule#, sound: "{signal#}", answer: "{action#}"}
          - answer: {action4}

  # Two sounds, so that a question can also suppose "the other one".
  plan_of_two:
    params: {speaker: a, signals: required, actions: required, rule: *rule, between: [], ask: [],
             suppose: []}
    slots: &two_signals
      signal: {sounds: $signals, count: 2}
      action: {values: $actions, count: 4}
    hidden: {came: [{signal1}, {signal2}]}
    cues:
      - {repeat: 2, $speaker: $rule, id: rule#}
      - $between
      - *signal
    facts:
      - family: plan
        heard: [signal]
        ask: $ask
        options: &two_rules
          - {repeat: 2, line: rule#, sound: "{signal#}", answer: "{action#}"}
          - answer: {action3}
          - answer: {action4}
      - {family: supposed, heard: [signal], ask: $suppose, options: *two_rules}

  # Two sounds or neither, so that a twin can remove the sound. Follow it with a line that says
  # the wait is over.
  plan_or_else:
    params:
      speaker: a
      signals: required
      actions: required
      rule: *rule
      otherwise:
        - "And if I hear neither, I'll {action3}."
        - "Otherwise, I'll {action3}."
        - "If neither happens, I'll {action3}."
      between: []
      ask: []
    slots: *two_signals
    hidden: {came: [{signal1}, {signal2}, nothing]}
    cues:
      - {repeat: 2, $speaker: $rule, id: rule#}
      - {$speaker: $otherwise, id: rule3}
      - $between
      - *signal
    facts:
      - family: plan
        heard: [signal]
        ask: $ask
        options:
          - {repeat: 2, line: rule#, sound: "{signal#}", answer: "{action#}"}
          - {line: rule3, sound: nothing, answer: {action3}}
          - answer: {action4}

  # Three sounds, of which two come: what is done first, and what is left undone?
  checklist:
    params: {speaker: a, signals: required, actions: required, rule: *rule, between: [], ask: [],
             suppose: []}
    slots: *three_signals
    hidden: {came: [{signal1}, {signal3}]}
    cues:
      - shuffle: [{repeat: 3, $speaker: $rule, id: rule#}]
      - $between
      - {<<: *signal, slot: signals, max_s: 1.8}
      - {<<: *signal, slot: signals, max_s: 1.8, sound: {signal2}, id: later, offset_s: 0.6}
    facts:
      - {family: plan, heard: [signal, later], ask: $ask, options: *three_rules}
      - {family: supposed, heard: [signal, later], ask: $suppose, options: *three_rules}

  # Two sounds, each followed by a claim about what it was.
  two_claims:
    params: {speaker: a, sounds: required, claim: required, ask: []}
    slots:
      claimed: {sounds: $sounds, count: 4}
    hidden:
      really1: [{claimed1}, {claimed3}]
      really2: [{claimed2}, {claimed4}]
    cues:
      - {repeat: 2, cues: [
          {sound: "{really#}", id: subject#, max_s: 2, align: end, level_db: *level},
          {$speaker: $claim, id: claim#}]}
    facts:
      - family: claim
        ask: $ask
        options: [{repeat: 2, line: claim#, sound: "{claimed#}", about: subject#}]

  # A claim about the place, then one about a sound. It needs all three layers.
  alibi:
    params: {speaker: a, places: required, sounds: required, where: required, claim: required,
             between: [], query: [],
             ask: ["<who> says where they are, then what a noise was. Which claim, if either, is true?",
                   "<who> makes one claim about a place and one about a noise. Which, if either, holds?",
                   "<who> names a place, then explains a noise. Which of these claims, if either, is right?"]}
    slots:
      place: {sounds: $places, count: 2}
      claimed: {sounds: $sounds, count: 2}
    hidden:
      really_at: [{place1}, {place2}]
      really: [{claimed1}, {claimed2}]
    cues:
      - {bed: {really_at}, id: place, muffled: false}
      - {$speaker: $where, id: claim1}
      - $between
      - {sound: {really}, id: subject, max_s: 2, align: end, level_db: *level}
      - $query
      - {$speaker: $claim, id: claim2}
    facts:
      - family: claim
        ask: $ask
        options:
          - {line: claim1, sound: {place1}, about: place}
          - {line: claim2, sound: {claimed1}, about: subject}

  # One remark about the surroundings. The bed alone answers it.
  out_there:
    params:
      speaker: a
      places: through_a_window
      remark:
        - "Listen to that outside. It's been going for hours."
        - "Can you hear that outside? It never stops."
        - "That sound outside hasn't stopped all day."
      ask:
        - What background sound is <who> referring to?
        - <who> remarks on a steady sound. What is it?
        - What is the constant sound that <who> is talking about?
    slots:
      place: {sounds: $places, count: 4}
    hidden: {really_at: [{place1}, {place2}, {place3}, {place4}]}
    cues:
      - {bed: {really_at}, id: place}
      - {$speaker: $remark, id: remark}
      - pause: 0.6
    facts:
      - family: setting
        heard: [place]
        lines: [remark]
        ask: $ask
        options: [{repeat: 4, sound: "{place#}", answer: "{place#}"}]

  # The words tie three places to three things, and the bed says which place "here" is.
  rota:
    params: {speaker: a, places: required, things: required, rule: required, here: required,
             ask: required}
    slots:
      place: {sounds: $places, count: 3}
      thing: {values: $things, count: 4}
    hidden: {really_at: [{place1}, {place2}, {place3}]}
    cues:
      - {bed: {really_at}, id: place, muffled: false}
      - {repeat: 3, $speaker: $rule, id: stop#}
      - pause: 0.6
      - {$speaker: $here, id: here}
    facts:
      - family: setting
        heard: [place]
        lines: [here]
        ask: $ask
        options:
          - {repeat: 3, line: stop#, sound: "{place#}", answer: "{thing#}"}
          - answer: {thing4}

  # Three sounds, each followed by a line. Only one line is about its sound.
  that_one:
    params: {speaker: a, other: b, sounds: required, remark: required, asides: required, ask: []}
    slots:
      noise: {sounds: $sounds, count: 4}
      aside: {values: $asides, count: 4}
    hidden: {meant: [{noise1}, {noise4}]}
    cues:
      - shuffle:
          - - &noise {sound: {meant}, id: noise1, slot: noises, max_s: 1.8, align: end,
                      level_db: *level}
            - {$speaker: $remark, id: remark, slot: remarks}
          - - {<<: *noise, sound: {noise2}, id: noise2}
            - {$other: {aside1}, id: aside1, slot: remarks}
          - - {<<: *noise, sound: {noise3}, id: noise3}
            - {$other: {aside2}, id: aside2, slot: remarks}
    facts:
      - family: referent
        heard: [noise1, noise2, noise3]
        lines: [remark]
        ask: $ask
        options: [{repeat: 4, sound: "{noise#}"}]
      - family: moment
        heard: [noise2]
        side: after
        options:
          - {repeat: 2, line: aside#, answer: '"{aside#}"'}
          - answer: '"{aside3}"'
          - answer: '"{aside4}"'

  # Three sounds of work. Each of two speakers owns one. Let both speak before it.
  trades:
    params: {first: a, second: b, jobs: required, own: required, disown: required}
    slots: &trades
      trade: {sounds: $jobs, count: 4}
    hidden: {mine: [{trade1}, {trade4}]}
    cues:
      - shuffle:
          - &first_owns
            - &work {<<: *noise, sound: {mine}, id: work1}
            - {$first: $own, id: owns1, slot: remarks}
          - - {<<: *work, sound: {trade2}, id: work2}
            - {$second: $own, id: owns2, slot: remarks}
          - - {<<: *work, sound: {trade3}, id: work3}
            - one_of: [{$first: $disown, slot: remarks}, {$second: $disown, slot: remarks}]
    facts:
      - repeat: 2
        family: occupation
        heard: [work1, work2, work3]
        lines: [owns#]
        options: &jobs
          - {sound: {trade1}, answer: {trade1}}
          - {sound: {trade2}, answer: {trade2}}
          - {sound: {trade3}, answer: {trade3}}
          - {sound: {trade4}, answer: {trade4}}

  # The same for one speaker, who disowns the other two sounds.
  my_trade:
    params: {first: a, jobs: required, own: required, disown: required}
    slots: *trades
    hidden: {mine: [{trade1}, {trade4}]}
    cues:
      - shuffle:
          - *first_owns
          - [{<<: *work, sound: {trade2}, id: work2}, {$first: $disown, slot: remarks}]
          - [{<<: *work, sound: {trade3}, id: work3}, {$first: $disown, slot: remarks}]
    facts:
      - {family: occupation, heard: [work1, work2, work3], lines: [owns1], options: *jobs}

  # Four entries are read out, with room after each. A signal marks one, and a twin moves it. A
  # decoy follows another.
  read_out:
    params: {speaker: a, signals: required, decoys: strays, entries: required, reading: required,
             ask: []}
    slots:
      marker: {sounds: $signals}
      decoy: {sounds: $decoys}
      entry: {values: $entries, count: 4}
    hidden: &gaps {where: [gap1, gap3, gap4]}
    cues:
      - shuffle:
          - {repeat: 4, cues: [
              {$speaker: $reading, id: entry#, slot: entries, align: end, offset_s: 0.65},
              &gap {pause: 0, id: gap#, slot: gaps, offset_s: {uniform: [0.12, 0.22]}}]}
      - &marker {sound: {marker}, id: marker, during: {where}, offset_s: 0, slot: gaps, max_s: 1,
                 level_db: *level}
      - &decoy {<<: *marker, sound: {decoy}, id: decoy, during: gap2}
    facts:
      - family: anchored
        heard: [marker]
        lines: &four_entries [entry1, entry2, entry3, entry4]
        ask: $ask
        options: &entries [{repeat: 4, answer: "{entry#}"}]
      - {family: anchored, heard: [decoy], lines: *four_entries, options: *entries}

  # Three entries, each followed by a chance sound. A twin changes one entry.
  # `reading` names its entry as {named#}.
  interrupted:
    params: {speaker: a, sounds: strays, entries: required, reading: required}
    slots:
      noise: {sounds: $sounds, count: 3}
      entry: {values: $entries, count: 4}
      named2: ["{entry2}"]
      named3: ["{entry3}"]
    hidden: {named1: [{entry1}, {entry4}]}
    cues:
      - shuffle:
          - {repeat: 3, cues: [
              {$speaker: $reading, id: entry#, slot: entries, align: end},
              {sound: "{noise#}", id: noise#, slot: noises, max_s: 1.2, level_db: *level}]}
    facts:
      - family: anchored
        heard: [noise1]
        lines: &three_entries [entry1, entry2, entry3]
        options: *entries
      - {family: anchored, heard: [noise2], lines: *three_entries, options: *entries}

  # Two people make four remarks in no fixed order. Sounds follow two; a twin moves one.
  small_talk:
    params: {first: a, second: b, sounds: strays, remarks: required}
    slots:
      marker: {sounds: $sounds}
      decoy: {sounds: $sounds}
      topic: {values: $remarks, count: 4}
    hidden: *gaps
    cues:
      # The decoy follows the second remark, so either speaker must be as likely to make it.
      - one_of:
          - shuffle:
              - {repeat: [1, 2], cues: &by_first [
                  {$first: "{topic#}", id: topic#, slot: topics, align: end}, *gap]}
              - {repeat: [3, 4], cues: &by_second [
                  {$second: "{topic#}", id: topic#, slot: topics, align: end}, *gap]}
          - shuffle:
              - {repeat: [1, 2], cues: *by_second}
              - {repeat: [3, 4], cues: *by_first}
      - *marker
      - *decoy
    facts:
      - {family: moment, heard: [marker], options: &topics [{repeat: 4, line: topic#}]}
      - {family: moment, heard: [decoy], options: *topics}

  # One serves and one asks, in either of two places. Put it first: who opens is drawn, so
  # each of the two lines must work in either order.
  service:
    params: {server: a, customer: b, places: required, serves: required, asks: required}
    slots:
      place: {sounds: $places, count: 2}
    hidden: {really_at: [{place1}, {place2}]}
    cues:
      - {bed: {really_at}, id: place, muffled: false}
      - pause: 0.8
      - shuffle:
          - {$server: $serves, id: serves}
          - {$customer: $asks, id: asks}
    facts:
      - family: relation
        heard: [place]
        lines: [serves, asks]
        options:
          - {repeat: 2, sound: "{place#}", role: serves, answer: "{place#.serves}"}
          - {repeat: 2, sound: "{place#}", role: asks, answer: "{place#.asks}"}

  # Three calls, one of them after a chime, which a twin moves. For a third call made in person,
  # name its speaker as `third`, and give `chimed: [gap1, gap2]`.
  calls:
    params: {speaker: pa, third: pa, chimed: [gap1, gap2, gap3], entries: required,
             call: required, ask: []}
    slots:
      entry: {values: $entries, count: 4}
    hidden: {where: $chimed}
    cues:
      - shuffle:
          - {repeat: 2, cues: [
              {pause: 0, id: gap#, slot: gaps, offset_s: 0.55},
              {$speaker: $call, id: call#, slot: calls, offset_s: 0.15}]}
          - - {pause: 0, id: gap3, slot: gaps, offset_s: 0.55}
            - {repeat: [3], $third: $call, id: call3, slot: calls, offset_s: 0.15}
      - {sound: pa_chime, id: chime, during: {where}, slot: gaps, level_db: *level}
    facts:
      - family: announcer
        heard: [chime]
        lines: [call1, call2, call3]
        ask: $ask
        options: *entries
