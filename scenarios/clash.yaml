name: The clash of hosts
description: A hundred a side, with horse on the wings, foot in the centre and bows to open the day.
field:
  width: 200
  height: 110
  features:
    - { terrain: road, line: [[0, 60], [70, 56], [130, 58], [199, 52]] }
    - { terrain: woods, circle: { at: [104, 0], radius: 8 } }
    - { terrain: woods, circle: { at: [92, 107], radius: 9 } }
    - { terrain: mud, circle: { at: [100, 78], radius: 5 } }
    - { terrain: water, circle: { at: [100, 78], radius: 2 } }
sides:
  - name: West
    units:
      - name: Knight
        count: 16
        at: [62, 14]
        step: [0, 2]
        facing: east
        skill: veteran
        riding: veteran
        weapons: [lance, sword]
        armour: mail
        shield: true
        mount: { type: destrier }
      - name: Sergeant
        count: 14
        at: [62, 68]
        step: [0, 2]
        facing: east
        riding: veteran
        weapons: [spear, mace]
        armour: mail
        mount: { type: courser }
      - name: Spearman
        count: 26
        at: [70, 44]
        step: [0, 1]
        facing: east
        weapons: [spear, dagger]
        armour: leather
        shield: true
      - name: Man-at-arms
        count: 24
        at: [68, 45]
        step: [0, 1]
        facing: east
        weapons: [sword]
        armour: mail
        shield: true
      - name: Crossbowman
        count: 20
        at: [73, 38]
        step: [0, 2]
        facing: east
        weapons: [crossbow, dagger]
        armour: padded
        tactic: skirmish
  - name: East
    units:
      - name: Lancer
        count: 18
        at: [137, 12]
        step: [0, 2]
        facing: west
        skill: veteran
        riding: veteran
        weapons: [lance, sabre]
        armour: mail
        shield: true
        mount: { type: courser, training: 3 }
      - name: Horse archer
        count: 16
        at: [137, 68]
        step: [0, 2]
        facing: west
        riding: elite
        weapons: [composite-bow, sabre]
        armour: leather
        mount: { type: courser }
      - name: Pikeman
        count: 24
        at: [129, 45]
        step: [0, 1]
        facing: west
        weapons: [pike, sword]
        armour: leather
      - name: Axeman
        count: 26
        at: [131, 44]
        step: [0, 1]
        facing: west
        weapons: [axe]
        armour: mail
        shield: true
      - name: Archer
        count: 16
        at: [133, 42]
        step: [0, 2]
        facing: west
        weapons: [longbow, dagger]
        armour: padded
