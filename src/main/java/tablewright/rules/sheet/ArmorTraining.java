package tablewright.rules.sheet;

import java.util.Optional;
import tablewright.rules.content.StatBlock;

/** An option of the armor proficiency topic under which Strength stands in for training. */
public interface ArmorTraining {
    /** Whether a wearer counts as trained for armor or a shield that asks for this Strength score. */
    boolean covers(StatBlock wearer, int strength);

    /** Empty where training comes from a class. */
    static Optional<ArmorTraining> of(SheetRules rules) {
        return rules.all(ArmorTraining.class).stream().findFirst();
    }
}
