name: kitchen
include: [words, pieces]
room: {dimensions: [4, 3, 2.5], rt60: {uniform: [0.25, 0.35]}}
cast: {a: cook, b: {role: friend, via: phone}}
beds: [bed: kitchen]
scenarios:
  tea:
    slots: {who: names}
    hidden: {came: [kettle, doorbell]}
    cues:
      - {a: "If it whistles, I'll pour.", id: rule1}
      - {a: "If it rings, I'll fetch {who}.", id: rule2}
      - {sound: {came}, id: signal, max_s: 1}
    facts:
      - family: inventory
      - family: plan
        heard: [signal]
        options:
          - {line: rule1, sound: kettle, answer: pour the tea}
          - {line: rule2, sound: doorbell, answer: fetch someone}
          - answer: lock up
          - answer: call a taxi
  call:
    slots: {who: names}
    cues:
      - b: "Is {who} there? It's 4:30."
      - {sound: phone_ring, max_s: 1, muffled: true}
      - a: "Not yet."
    facts: [family: inventory]
