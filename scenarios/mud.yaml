name: The charge over mud
description: Every round at speed on a sodden field risks a fall, and the longbows wait on the far side.
seed: '10'
field:
  width: 140
  height: 56
  features:
    - { terrain: mud, area: [[50, 0], [72, 55]] }
    - { terrain: mud, circle: { at: [48, 20], radius: 8 } }
    - { terrain: mud, circle: { at: [50, 40], radius: 6 } }
    - { terrain: mud, circle: { at: [73, 30], radius: 7 } }
    - { terrain: water, circle: { at: [60, 9], radius: 3 } }
    - { terrain: water, circle: { at: [65, 46], radius: 2 } }
    - { terrain: woods, circle: { at: [92, 2], radius: 10 } }
    - { terrain: woods, circle: { at: [96, 54], radius: 11 } }
sides:
  - name: Chivalry
    units:
      - name: Knight
        count: 5
        at: [14, 22]
        step: [0, 3]
        gait: trot
        skill: veteran
        riding: veteran
        weapons: [lance, mace]
        armour: mail
        shield: true
        mount: { type: destrier }
  - name: Yeomen
    units:
      - name: Bowman
        count: 5
        at: [91, 23]
        step: [0, 3]
        weapons: [longbow, axe]
        armour: padded
      - name: Spearman
        count: 3
        at: [87, 26]
        step: [0, 2]
        weapons: [long-spear, dagger]
        armour: leather
        tactic: hold
