- title: Block points
  chapter: Defense
  when: [block-pool]
  rules: [block.pool.*]
  text: |
    Your pool of block points is your **Dexterity modifier** (never below 0), plus what your armor and your shield give.
    Spent points stay spent from one fight to the next, until you rest.

    Heavier armor also has a floor. If you roll initiative with fewer points than that, you start the fight with that many.
  decided: >
    You spend temporary points first, then those from Dexterity, the shield and the armor. The floor ignores temporary
    points. Gear that you take off takes its unspent points with it, and gear that you put on adds none until you rest.
  rulings: [block.who, block.rest]
  tables: [block.armor, block.shields]

- title: Spending a block point
  chapter: Defense
  when: [block-pool]
  rules: [block.action.*]
  text: |
    When an attack roll hits you, and before you learn the damage, you may spend one point. It takes no action. Tell it
    as you like: a block, a parry, a dodge or luck.

    Roll a **Dexterity check** against the attack's **block DC**, which is 8 + its bonus to hit. On a success you take no
    damage. The point is gone either way.

    - Add your proficiency bonus if you are proficient with armor or a shield that you have on.
    - In medium or heavy armor, or with a heavy shield, you may use Strength.
    - Against a critical hit you have disadvantage.
    - Damage that is marked *unblockable* gets through whatever you roll.
  decided: >
    You get one try for each hit, and none while you are incapacitated. Spell attacks can be blocked; damage with no
    attack roll cannot. A blocked attack is still a hit for anything that does not depend on its damage.
  rulings: [block.check, block.hints]

- title: Temporary block
  chapter: Defense
  when: [block-pool]
  rules: [block.temporary.*]
  text: |
    Some spells, items and abilities give temporary block. It works like any other point, and is spent first. It does
    not add up: you keep the higher amount. It lasts an hour.
  decided: Any new grant starts the hour again, even a smaller one. A rest ends it.

- title: Weapon groups
  chapter: Attacks
  when: [weapon-proficiency=block]
  text: |
    You are proficient with **groups** of weapons, such as light blades or crossbows, and not with simple or martial
    weapons as a whole. With a weapon outside your groups, you do not add your proficiency bonus.
  decided: >
    The document's list is missing, so the groups are Tablewright's. Until your groups are ticked on your sheet, you have
    every group in which you know at least one weapon. Everyone is proficient with unarmed strikes, and a creature with the weapons that its stat block lists.
  tables: [block.weapon-groups]

- title: Weapon maneuvers
  chapter: Maneuvers
  when: [weapon-maneuvers]
  rules: [block.equipment.maneuvers]
  text: |
    Before you roll an attack with a weapon that you are proficient with, you can add its group's maneuver. It costs a
    **bonus action** or a **hit die**.

    - **Slip in** (daggers and knives) and **Punch through** (crossbows): the block DC is higher.
    - **Feint** (light blades): the block check has disadvantage.
    - **Guard** (heavy blades): you gain temporary block.
    - **Hew** (axes): a hit costs the target more block, whether or not it blocks.
    - **Daze** (clubs and staves): a Constitution save, or no reaction until its next turn.
    - **Crush** (hammers and picks): damage equal to your Strength modifier is unblockable.
    - **Drive** (spears): a Strength save, or it is pushed back.
    - **Trip** (polearms): a Strength save, or it falls prone.
    - **Snare** (flexible weapons): a Strength save, or it drops a weapon.
    - **Pin** (bows): a Dexterity save, or it is slower until the end of its next turn.
    - **Distract** (small missiles): a Wisdom save, or its next attack has disadvantage.
  decided: >
    The document's list is missing, so the maneuvers are Tablewright's. An attack of the Attack action has one at most.
    A save is against the block DC, and follows only a hit that was not blocked. A hit die that you spend heals nothing,
    and a long rest gives back half of your hit dice. The document's new conditions are missing too: the DM can name a
    condition and put it on anyone.
  tables: [block.maneuvers]
