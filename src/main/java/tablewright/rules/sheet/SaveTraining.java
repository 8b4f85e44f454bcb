package tablewright.rules.sheet;

import tablewright.rules.content.StatBlock;

/** An option of the saves topic under which training in a save is worth something other than the proficiency bonus. */
public interface SaveTraining {
    int bonus(StatBlock creature);

    /** What being trained in a save adds under these rules. */
    static int of(StatBlock creature, SheetRules rules) {
        return rules.all(SaveTraining.class).stream()
                .mapToInt(it -> it.bonus(creature))
                .findFirst()
                .orElse(creature.proficiencyBonus());
    }
}
