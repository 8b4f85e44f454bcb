- title: Barbarians
  chapter: Classes
  when: [speed.classes]
  rules: [speed.barbarian.*, speed.berserker.*]
  text: |
    A barbarian has a **fighting style** in place of Unarmored Defense. **Rage** works in heavy armor, and its bonus adds to
    what blocks and parries take off. **Reckless Attack** gives advantage on its speed rolls too, and disadvantage on those
    of your defenses until your next turn.

    | Level | Berserker |
    |---|---|
    | 3 | **Bloodlust:** once on your turn, a reckless melee miss is followed by another attack. **Intimidating Presence:** proficiency in Intimidation, twice over if you had it. |
    | 6 | **Mindless Rage:** charm and fear do nothing while you rage. |
    | 10 | **Retaliation:** a reaction attacks a creature within 5 feet that damages you. |
    | 14 | **Frenzy:** raging and reckless, a bonus action is a melee attack, or two with two weapons. |
  decided: Any attack that does not land is a miss for Bloodlust, be it dodged, parried to nothing or ended by an overpower.

- title: Danger Sense
  chapter: Classes
  when: [speed.classes]
  rules: [speed.danger-sense]
  text: |
    Barbarians have it at level 2, and monks at level 1 in place of Unarmored Defense. Your **Wisdom modifier** adds to the
    speed of dodges and dives, and you can try them against an attack that you are unaware of, with disadvantage.
  decided: It replaces the feature of plain 5e, never subtracts, and works while you are surprised.

- title: Fighters
  chapter: Classes
  when: [speed.classes]
  rules: [speed.fighter.*]
  text: |
    When an attack would drop you to 0 hit points, an unspent **Second Wind** can be your reaction. It heals before the damage.

    A Champion's attacks of any kind are critical on **19-20**, and on 18-20 from level 15, on the speed roll as well as the
    roll to hit. **Remarkable Athlete** counts Strength twice in jumps, and never helps speed rolls or saves.

    A Battle Master's **Student of War** teaches as many skills, languages, vehicles or artisan's tools as its Intelligence
    modifier.
  decided: >
    Student of War follows your own Intelligence, without magic. A long jump goes by the score, so Remarkable Athlete adds
    the modifier to a running one.

- title: Monks
  chapter: Classes
  when: [speed.classes]
  rules: [speed.monk.*]
  text: |
    **Martial Arts** works in armor and with a shield. **Fast Movement** gives 10 feet at level 2 and 5 more every four
    levels, or 10 less than that in heavy armor. **Patient Defense** is Ready Dodge as a bonus action, for 1 ki.

    **Stillness of Mind** comes at level 1. When your turn starts charmed or frightened, make a Wisdom save with advantage.
    If you succeed, an action ends one such effect. Until level 7 that has as many uses between long rests as your Wisdom
    modifier.

    **Deflect Missiles** takes 1d10 + monk level + Dexterity or Strength off a ranged weapon's hit, or the same with Wisdom
    off a ranged spell attack's. A spell with no damage left has no effect, and 1 ki redirects it, with Wisdom to hit.
  decided: >
    The action spends a use of Stillness of Mind, and the save does not. The save is against the lowest DC among the
    effects, or one that the DM names. A redirected spell deals its damage, and the DM applies anything else that it does.

- title: Evasion and dodges
  chapter: Classes
  when: [speed.classes]
  rules: [speed.evasion]
  text: |
    With Evasion you always keep your feet after a dodge, an overextend against you has disadvantage, and being prone gives
    attackers no advantage. After a dive you can spring up at once. If it failed, that takes Acrobatics against the attack
    roll, and comes before the hit.
  decided: >
    Evasion keeps what it does in plain 5e, and changes for anyone who has it. Springing up costs no movement. A dodged attack
    is not rolled, since nothing turns on the roll.

- title: Draconic Resilience
  chapter: Classes
  when: [speed.classes]
  rules: [speed.sorcerer.*]
  text: A draconic sorcerer has 1 more hit point a level, and **DR equal to its proficiency bonus** against damage that is not physical.
  decided: It adds to any other DR.
