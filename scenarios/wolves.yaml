name: The scent of wolves
description: Two bands meet on a forest road, and their horses know what lies in the trees before the riders do.
field:
  width: 140
  height: 64
  features:
    - { terrain: woods, circle: { at: [62, 13], radius: 13 } }
    - { terrain: woods, circle: { at: [84, 10], radius: 11 } }
    - { terrain: woods, circle: { at: [76, 52], radius: 13 } }
    - { terrain: woods, circle: { at: [54, 57], radius: 9 } }
    - { terrain: road, line: [[0, 35], [40, 33], [95, 31], [139, 28]] }
  disturbances:
    - { name: the wolf pack, at: [63, 27] }
    - { name: a lone wolf, at: [76, 38] }
sides:
  - name: Foresters
    units:
      - name: Forester
        count: 4
        at: [24, 30]
        step: [0, 2]
        gait: trot
        riding: veteran
        weapons: [spear, sword]
        armour: leather
        mount: { type: rouncy }
  - name: Reivers
    units:
      - name: Reiver
        count: 4
        at: [115, 27]
        step: [0, 2]
        gait: trot
        riding: veteran
        weapons: [axe]
        armour: leather
        shield: true
        mount: { type: rouncy }
