name: The ambush
description: Bows under cover of the trees wait for a column whose horses cannot charge in the woods.
field:
  width: 120
  height: 60
  features:
    - { terrain: woods, circle: { at: [58, 13], radius: 12 } }
    - { terrain: woods, circle: { at: [76, 12], radius: 12 } }
    - { terrain: woods, circle: { at: [68, 46], radius: 11 } }
    - { terrain: woods, circle: { at: [86, 48], radius: 11 } }
    - { terrain: water, line: [[100, 0], [103, 18], [100, 36], [106, 59]] }
    - { terrain: road, line: [[0, 32], [40, 31], [80, 29], [119, 27]] }
sides:
  - name: Escort
    units:
      - name: Captain
        at: [44, 31]
        facing: east
        gait: walk
        skill: veteran
        riding: veteran
        weapons: [sword]
        armour: mail
        shield: true
        mount: { type: courser, training: 3 }
      - name: Guard
        count: 4
        at: [41, 31]
        step: [-3, 0]
        facing: east
        gait: walk
        riding: veteran
        weapons: [spear, sword]
        armour: leather
        shield: true
        mount: { type: courser }
  - name: Outlaws
    units:
      - name: Poacher
        count: 3
        at: [58, 23]
        step: [3, -1]
        skill: veteran
        weapons: [longbow, axe]
      - name: Bowman
        count: 2
        at: [64, 38]
        step: [3, 0]
        weapons: [short-bow, sword]
        armour: padded
      - name: Brigand
        count: 2
        at: [62, 40]
        step: [0, 2]
        weapons: [javelin, axe]
        armour: leather
