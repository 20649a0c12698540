name: The mob
description: Caught at a standstill in a walled yard, a knight is safe only until someone gets a grip.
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
        weapons: [sword]
        armour: plate
        mount: { type: courser }
  - name: Villagers
    units:
      - { name: Smith, at: [24, 16], weapons: [mace], armour: leather }
      - { name: Woodcutter, at: [20, 16], skill: green, weapons: [axe] }
      - { name: Carter, count: 2, at: [23, 14], step: [0, 4], skill: green, weapons: [dagger] }
      - { name: Drover, count: 2, at: [21, 14], step: [0, 4], skill: green, weapons: [dagger] }
      - { name: Reaper, count: 2, at: [26, 14], step: [0, 4], skill: untrained, weapons: [dagger] }
