- title: Ability checks
  chapter: Checks
  when: [skills=5e]
  rules: [5e.check]
  text: |
    Roll a d20 and add the ability modifier, and your proficiency bonus if you have the skill. You succeed if the
    total meets the DC. A **passive score** is 10 plus all that you would add to the roll, with 5 more for advantage
    and 5 less for disadvantage.
  decided: >
    Where a house rule or a sheet names a skill from 5E Revised, Brawn and Grapple mean Athletics, Influence and Protocol
    mean Persuasion, and Strategy means History.

- title: Rests
  chapter: Adventuring
  when: [rests=5e]
  rules: [5e.rest]
  text: |
    - A **short rest** takes 1 hour. At its end you may spend Hit Dice.
    - A **long rest** takes 8 hours. You regain all your hit points and half your Hit Dice, at least one, and lose a
      level of exhaustion. You can have one in any 24 hours.

    A rest that fighting or other hard work breaks off gives nothing. The dying and the dead cannot rest.
  decided: >
    The 24 hours count from the start of one long rest to the start of the next. A party that is early waits out the
    difference, unless the DM lets it begin at once. Somebody who is stable at 0 hit points wakes during a rest, and heals
    like the others.

- title: Hit Dice
  chapter: Adventuring
  rules: [5e.rest.hit-dice]
  text: |
    You have one Hit Die for each level, of the size that the class gives. After a short rest, spend them one at a
    time: each heals its roll plus your Constitution modifier. With 5E Revised's hit points, it heals the roll alone.
  decided: A long rest gives back the largest dice first.

- title: Time passing
  chapter: Adventuring
  rules: [5e.time]
  text: |
    Rests and journeys move the campaign's clock, and so can the DM. An effect that lasts for hours or days ends when
    that much time has gone by.
