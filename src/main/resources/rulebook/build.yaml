- title: Learning and conviction
  chapter: Characters
  when: [skills=revised]
  rules: [revised.ability.learning*, revised.ability.conviction]
  text: |
    - Each point of **Intelligence modifier** teaches one more language, tool or weapon. Each point below 0 costs a
      language, a tool or an area of knowledge.
    - Clerics, paladins and warlocks cast their spells with **Charisma**.
  decided: >-
    The proficiencies follow the modifier as it rises. A cleric's Charisma also says how many spells are prepared. A paper
    character's proficiencies stay as they were typed.

- title: Features that give a saving throw
  chapter: Characters
  when: [saves=revised]
  rules: [revised.save.feature]
  text: |
    Whatever would make you proficient in a saving throw adds your **focus bonus** to that save instead.

- title: A character's hit points
  chapter: Characters
  when: [hit-points=revised]
  rules: [revised.ability.hit-points-*]
  text: |
    Each level gives its Hit Die and no Constitution. Your **highest ability modifier** is added once, and your maximum
    rises when that modifier does.
  decided: The first level gives the Hit Die's highest roll.
