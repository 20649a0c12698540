name: The mob
description: Caught at a standstill in a walled yard, a rider is safe only until someone gets hold of a leg.
seed: '4'
options:
  combined: { grab-takes-leg: true }
  aftermath: { grab-takes-leg: true }
field:
  width: 44
  height: 32
  features:
    - { terrain: road, line: [[0, 16], [43, 16]] }
    - { terrain: road, circle: { at: [22, 16], radius: 4 } }
    - { terrain: mud, circle: { at: [27, 21], radius: 1.5 } }
    - { terrain: woods, circle: { at: [5, 4], radius: 4 } }
    - { terrain: woods, circle: { at: [39, 28], radius: 3 } }
    - { terrain: wall, line: [[12, 14], [12, 8], [32, 8], [32, 14]] }
    - { terrain: wall, line: [[12, 18], [12, 24], [32, 24], [32, 18]] }
sides:
  - name: Crown
    units:
      - name: Reeve
        at: [22, 16]
        facing: east
        skill: veteran
        riding: elite
        weapons: [sword]
        armour: leather
        shield: true
        mount: { type: destrier }
  - name: Villagers
    units:
      - name: Smith
        at: [24, 16]
        weapons: [dagger]
        sheets: { dragonquest: { ps: 25, ag: 20 }, aftermath: { mass: 12 } }
      - name: Carter
        count: 2
        at: [23, 14]
        step: [0, 4]
        skill: green
        weapons: [dagger]
        sheets: { dragonquest: { ps: 24, ag: 20 }, aftermath: { mass: 10 } }
      - name: Drover
        count: 2
        at: [21, 14]
        step: [0, 4]
        skill: green
        weapons: [dagger]
        sheets: { dragonquest: { ps: 24, ag: 20 }, aftermath: { mass: 10 } }
      - { name: Woodcutter, at: [14, 16], skill: green, weapons: [axe] }
