- title: Feats of the Speed Variant
  chapter: Feats
  when: [speed.feats]
  rules: [speed.feat.*, speed.parry.sure]
  text: |
    | Feat | What it does |
    |---|---|
    | Armor Master | Replaces the five armor feats. +1 STR, DEX or CON. Armor does not hinder Stealth, and takes your proficiency bonus off the damage of attacks. |
    | Defensive Duelist | Your proficiency bonus adds to a parry's speed and to what it takes off, and you can parry ranged attacks. Once between rests, your reaction parries everything from within your reach for a round. |
    | Dual Wielder | Any two one-handed melee weapons, drawn together. A parry with both adds their dice together. |
    | Elemental Warrior | An Elemental Fighting Style. Once between rests, a failed save against it fails by 5 more. |
    | Resilient | +1 to an ability, and proficiency in its save, twice over if you had it. Once between long rests, roll that save again. |
    | Weapon Master | A fighting style, and either +1 STR or DEX or a second style. |
  decided: >
    Armor Master adds to your armor's DR, and covers damage of every type. A flawless parry needs no speed roll, but the
    attack is still rolled to hit. Under 5E Revised's saves, Resilient adds the focus bonus.

- title: Fighting styles of the Speed Variant
  chapter: Feats
  when: [speed.feats]
  rules: [speed.style.*]
  text: |
    | Style | What it does |
    |---|---|
    | Precise Shooter | Replaces Archery: +2 to hit and to damage with a Precise Shot. |
    | Skirmisher | +5 ft. of speed, and +1 on your attacks' speed rolls. |
    | Defense | +1 on the speed rolls of all defenses. Blocks and parries take off 2 more. |
    | Duelist | With one melee weapon in one hand: +2 to damage, to parry speed and to what the parry takes off. |
    | Great Weapon Fighting | With two hands on a melee weapon, a 1 or 2 on its damage or parry dice is rolled again. |
    | Protection | A raised shield rolls its block twice, and can turn without losing it. |
    | Two-Weapon Fighting | The off hand adds your modifier to damage. A parry with both weapons adds Strength twice. |
    | Mariner | You climb and swim at your speed, and fight without disadvantage while you do. |
    | Close-Quarters Shooter | Ranged attacks have +1 to speed and to hit, no disadvantage beside an enemy, and ignore partial cover within 30 ft. |
    | Phalanx | A bonus action takes a stance until your next turn. |

    In the **Phalanx** stance, the squares within 5 feet are difficult terrain for enemies. When one steps in, you can try to
    shove it back 5 feet, which costs nothing. If it comes again, shove with advantage, or spend your reaction on an
    opportunity attack against which its speed roll has disadvantage. A failed shove or that attack ends the shoving.
  decided: >
    Duelist allows a shield. With Protection, a raised shield turns by itself to each attack that you perceive. The DM marks
    who is climbing or swimming, which gives anyone but a Mariner disadvantage on attacks and defenses. With no map, the DM
    says whether a move comes within 5 feet of a Phalanx.

- title: Elemental Fighting Styles
  chapter: Feats
  when: [speed.feats]
  rules: [speed.feat.elemental]
  text: |
    Once a turn, a weapon's hit forces a save against **DC 8 + proficiency bonus + the attack's ability**. A failure takes the
    style's damage, and a failure by 5 or more suffers more. With two styles, you choose before each attack.
  decided: >
    These styles belong to another document, so their figures are Tablewright's own. More damage is the same dice again.
    Slowed is 10 feet until the end of the target's next turn, and no reaction lasts until its next turn starts.
  tables: [speed.elemental-styles]

- title: Shield Master
  chapter: Feats
  when: [shield-master=speed]
  rules: [speed.feat.shield-master]
  text: |
    With a shield in hand, a Shield Master can shove as a **bonus action** after the Attack action, and has **advantage** on
    speed rolls to block area spells. Once between rests, a **reaction** sets a raised shield's dice to their maximum.
