- title: Training
  chapter: Downtime
  when: [training]
  rules: [revised.training.*]
  text: |
    An instructor can teach you a new proficiency. Roll for the time and subtract your Intelligence modifier; it takes
    at least a workweek. Your living costs come on top of the fee.

    | Proficiency | Workweeks | Each costs | Check |
    |---|---|---|---|
    | Light armor, shields | 1d6+6 | 5 gp | Strength |
    | Medium armor | 1d6+6 | 10 gp | Strength |
    | Heavy armor | 1d6+6 | 15 gp | Strength |
    | Weapon | 1d6+6 | 5 gp | Strength, or Dexterity if it is ranged |
    | Tool | 1d6+6 | 10 gp | Intelligence |
    | Language | 2d6+6 | 5 gp | Intelligence |
    | Skill | 4d6+6 | 10 gp | The skill's ability |
    | Knowledge | 6d6+6 | 15 gp | Intelligence |

    It ends with a **DC 10** ability check. On a success you are proficient. If you fail by 5 or less, you can check
    again after one more workweek, as often as it takes. If you fail by more, you start over with a new roll for the time.
  decided: >
    The check adds no proficiency bonus, and the DM can name another ability. Knowledge is any area of lore. Where weapons
    are learned in groups, training teaches a whole group. Where weapons or armor go by Strength, they cannot be taught.

- title: Learning a spell
  chapter: Downtime
  when: [spell-learning]
  rules: [revised.learning.*]
  text: |
    The spells that come with a level are free. For another you need a source, such as a caster, a scroll or a book, that
    stays at hand throughout. Each level of the spell takes **1 workweek and 50 gp**.

    Then make a spellcasting check against **DC 8 + twice the spell's level**. On a success the spell is yours. If you
    fail by 5 or less, you can try again for half the time, rounded up to whole workweeks, and half the gold. If you fail
    by more, the spell is closed to you until your level in the class, your spellcasting modifier or your spellcasting
    skill rises.
  decided: >
    The spell must be on your class's list, and of a level that you can cast. The check adds your proficiency bonus if you
    have the class's skill, twice with expertise: Religion for clerics and paladins, Nature for druids and rangers, and
    otherwise Arcana. A cantrip has DC 8, and the time and cost of level 1. A wizard writes the spell into the spellbook,
    and a class that prepares from its whole list has it always prepared.
