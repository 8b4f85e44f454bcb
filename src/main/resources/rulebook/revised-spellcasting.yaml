- title: A pool of spell slots
  chapter: Spells
  when: [spell-slots=revised]
  tables: [revised.spell-slots]
  text: |
    Your class level gives you a number of slots and a highest spell level. Add your casting modifier to the slots. A
    spell takes as many slots as the level at which you cast it.

    The dice that a higher level adds are not rolled: they count at their highest.
  decided: |
    The document's table is missing, so the slots are the summed levels of plain 5e's. A long rest fills the pool. With
    several classes you use the full caster's column and your best modifier once. A warlock's pool is apart, and a short
    rest fills it too. A creature's listed slots are summed in the same way.

- title: Casting past your slots
  chapter: Spells
  when: [spell-slots=revised]
  rules: [revised.casting.hit-dice, revised.casting.backlash]
  text: |
    For each level that your slots cannot pay, you spend a Hit Die or, with none left, gain a level of exhaustion.

    You then make a concentration check against 15 + the spell's level. If you fail, you take psychic damage equal to
    that level, which nothing reduces. Exhaustion gives disadvantage on the check.
  decided: |
    The spell works whatever the check. The check comes after the exhaustion. You are asked to confirm a casting whose
    exhaustion would kill you.

- title: The concentration check
  chapter: Spells
  when: [concentration=revised]
  rules: [revised.casting.concentration-check]
  text: |
    The roll is a d20 + your spell attack bonus, against 15 + the level at which the spell was cast.
  decided: It is an ability check, so it has no advantage for being a save, and exhaustion gives it disadvantage.

- title: Spells and cycles
  chapter: Spells
  when: [turns=revised]
  text: |
    One casting affects a creature once a round at most. An area that would affect a creature as its turn starts waits
    until the end of its first turn of the round, so it can get out first.

- title: Jinxes
  chapter: Spells
  when: [revised.jinxes]
  text: |
    A cantrip that deals damage is a jinx. Once used, it recharges on a 5 or 6 on a d6. Combat Caster makes that a 4 or
    more, and with Potent Jinxes as well a 3.

    A jinx gains a die at level 5, and none at 11 or 17. Eldritch Blast gains a beam instead.
  decided: |
    Each spent jinx rolls its own die as your first turn of a round starts, and all are ready again after the fight.
    Potent Jinxes alone recharges them on a 4 or more.

- title: Spell revisions
  chapter: Spells
  when: [revised.spell-revisions]
  rulings: [revised.barkskin]
  text: |
    Some twenty spells work differently. Each one's page shows it as it works in this campaign, and marks what changed.
