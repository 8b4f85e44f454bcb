- title: Skills
  chapter: Checks
  when: [skills=revised]
  rules: [revised.skill.*]
  text: |
    - **Strength:** Athletics to climb, jump, sprint and swim; Brawn to lift, break and bend; Grapple to wrestle.
    - **Dexterity:** Acrobatics, Sleight of Hand, Stealth.
    - **Intelligence:** Arcana & Multiverse, History & Geography, Investigation, Nature, Religion, Strategy & Tactics.
      Knowledge and languages go by Intelligence too.
    - **Wisdom:** Animal Handling, Insight, Medicine, Perception, Survival. Medicine is also called Healing: it
      stabilizes, treats disease and rouses the unconscious.
    - **Charisma:** Influence, Intimidation, Performance, Protocol. Whatever grants Deception or Persuasion grants
      Influence.
  decided: >
    A creature whose stat block lists Athletics has that bonus in Brawn and Grapple too. A character learns each of the
    three by itself.
  rulings: [revised.skill-lists]

- title: Ability checks
  chapter: Checks
  when: [skills=revised]
  rules: [revised.check.*]
  text: |
    Roll one d20 and add the ability modifier, and your proficiency bonus if you have the skill. Only the total counts,
    even on a 1 or a 20.

    - **Miss by 1 to 5:** the DM may let you try again, or grant progress at a cost.
    - **Miss by 6 or more:** the check is locked. You cannot try again until your modifier or proficiency bonus has
      risen, or the DM rules that the situation has changed.

    A **passive score** is 7 plus all that you would add to the roll, with 3 more for each source of advantage and 3
    less for each source of disadvantage. To hide and move quietly at once, you roll Stealth with disadvantage.

    Where a misunderstanding would cost something, the DM calls for an **Intelligence (Language)** check: DC 5 for
    food and money, 10 for limited talk, 15 for fluent talk, 20 for obscure matters and 25 for flawless speech.
  decided: >
    Only a check whose task was given a name is locked, and only for that task and skill. Proficiency in the language
    adds your proficiency bonus.

- title: Rests
  chapter: Adventuring
  when: [rests=revised]
  rules: [revised.rest.*, 5e.rest]
  text: |
    - A **short rest** takes 4 hours, and only two count between long rests. You regain 1 hit point for each level,
      and may spend Hit Dice as well.
    - A **long rest** takes 24 hours. First make a DC 20 Constitution save to lose a level of exhaustion. Then you
      regain all your hit points, half your Hit Dice (at least one) and 1 point of each lowered ability score.

    You regain no hit points while you have any exhaustion, or if the rest saw combat or spellcasting. Without
    exhaustion you wake from 0 hit points.

    An **attendant** who makes a DC 15 Wisdom (Medicine) check doubles the hit points for each level, the Hit Dice and the
    ability points.
  decided: >
    Hit Dice, ability points, spell slots and features come back even when hit points do not. Hit Dice cannot be spent
    then. An attendant rolls once for each other character who has something to recover.
