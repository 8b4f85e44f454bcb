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

- title: Light
  chapter: Checks
  rules: [5e.light]
  text: |
    In **dim light**, Perception checks that rely on sight have disadvantage. In **darkness** you see nothing. Within its
    range, darkvision makes dim light bright and darkness dim.
  decided: Light is judged where a check is rolled outside a fight. A fight's map has no light.

- title: Travel
  chapter: Adventuring
  rules: [5e.travel]
  text: |
    An hour's travel covers 2 miles at a slow pace, which allows stealth, 3 at a normal pace, and 4 at a fast pace, which
    lowers passive Perception by 5. Difficult terrain slows a journey as it slows a walk.

    Each hour past the eighth in a day is a **forced march**. It ends with a Constitution save, at DC 10 plus 1 for each
    such hour, and a failure is a level of exhaustion.
  decided: >
    A new day begins with a long rest or a halt of 8 hours. The party halts as soon as one of its walkers cannot go on or
    must put down a load. Whoever cannot walk at the start is carried along. On a journey of several days, each night is
    the longest rest that fits into it.

- title: Climbing, swimming and bad ground
  chapter: Adventuring
  rules: [5e.crossing]
  text: |
    Each foot that you climb or swim costs 2 ft. of speed, unless you have a speed made for it. Crawling and difficult
    terrain cost more on top. Where the DM sets a DC, climbing and swimming take an Athletics check, and bad ground an
    Acrobatics check.

- title: Jumping
  chapter: Adventuring
  when: [terrain=5e]
  rules: [5e.jump]
  text: |
    After a run-up of 10 ft. you jump as many feet as your Strength score, or 3 plus your Strength modifier upward.
    Without it you go half as far. If you land in difficult terrain, make a DC 10 Acrobatics check or fall prone.

- title: Falling
  chapter: Adventuring
  rules: [5e.fall]
  text: |
    A fall deals **1d6 bludgeoning damage for each 10 ft.**, to at most 20d6. If you take any, you land prone.
  decided: A monk with Slow Fall always spends its reaction on it, if it has one.

- title: Lifting and dragging
  chapter: Adventuring
  when: [encumbrance=5e|5e-variant]
  rules: [5e.lift]
  text: |
    With no roll, you can lift, push or drag **30 lb. for each point of Strength**, which is twice what you can carry.
    With more than you can carry, your speed is 5 ft., and you cannot go on a march.
