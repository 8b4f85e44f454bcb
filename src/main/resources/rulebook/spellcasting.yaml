- title: Casting a spell
  chapter: Spells
  rules: [5e.spell.cast, 5e.spell.outcome]
  text: |
    Pick the spell, its level and its targets. Its save DC is 8 + your proficiency bonus + your casting modifier, and its
    attack bonus is the same without the 8. Damage against several targets is rolled once.

    Words need a voice and gestures a hand. A material that has a price must be in your inventory.

    On a turn on which you cast a spell with a bonus action, the only other spell you can cast is a cantrip that takes
    an action. A ritual takes 10 minutes longer and no slot.
  decided: |
    A hand that works can make gestures, whatever it holds. A spell that finds no target costs nothing. Each dart of
    Magic Missile is rolled by itself.

- title: Spell slots
  chapter: Spells
  when: [spell-slots=5e]
  text: |
    A spell takes a slot of its level or higher, and a cantrip takes none. Slots come back after a long rest, and a
    warlock's after a short one too.

    With several casting classes, add up your levels: all of a full caster's, half of a paladin's or ranger's and a third
    of a one-third caster's, each rounded down. You have the slots of a full caster of that level. Pact slots are
    counted apart, and either kind pays for any of your spells.

- title: Concentration
  chapter: Spells
  rules: [5e.spell.concentration]
  text: |
    You concentrate on one spell at a time. It ends if you cast another that takes concentration, or are incapacitated.
    Each time you take damage, you must roll to keep it.
  decided: It also ends once nothing is left of it, as when every target has saved.

- title: The concentration save
  chapter: Spells
  when: [concentration=5e]
  text: |
    The roll is a Constitution save against DC 10, or half the damage if that is higher. Damage to temporary hit points
    counts.

- title: Areas that last
  chapter: Spells
  rules: [5e.spell.zone]
  text: |
    A spell such as Web or Moonbeam stays where it was put, and affects a creature at the moments that it names, once a
    turn at most. A creature over which the area moves has not entered it.
  decided: |
    With no map, the caster picks who is in the area. Leaving takes 15 feet of movement, and the DM can put a creature
    in or take it out.

- title: Summoning and changing shape
  chapter: Spells
  rules: [5e.spell.summon]
  text: |
    Summoned creatures appear beside their caster, roll initiative as a group, and vanish when the spell ends.

    A transformed creature has its new body's figures and hit points. When those are gone it changes back, and takes
    the damage that is left over.

- title: Countering and dispelling
  chapter: Spells
  rules: [5e.spell.dispel]
  text: |
    You can counter the spell of an enemy that you see, if it has a component to notice. You are not told which spell it
    is. A countered spell is still paid for.

    Dispelling tries each spell on its target in turn.

- title: Metamagic and mastery
  chapter: Spells
  rules: [5e.spell.metamagic]
  text: |
    A spell takes one kind of metamagic, and can be empowered as well. Features that always add to a spell, such as
    Agonizing Blast and Disciple of Life, are in its figures.
  decided: |
    Empowered Spell is chosen before the roll, and rolls again the lowest dice that show half their sides or less.
    Careful Spell and Sculpt Spells protect your allies, nearest first. What is added to one damage roll goes to the
    first dart or ray.
