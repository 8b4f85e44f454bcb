package tablewright.rules.feats;

import java.util.List;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Hooks;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** What one feat, fighting style or class feature does. It is asked only about creatures that have it. */
public interface Knack extends Adjustment {
    /** Itself, if it is a hook. */
    default List<Hooks> hooks(Sheet sheet) {
        return this instanceof Hooks itself ? List.of(itself) : List.of();
    }

    /** Whether two-weapon fighting needs no light weapon. */
    default boolean pairsAnyWeapons() {
        return false;
    }

    /** What takes the place of this strike. */
    default List<Strike> rework(StatBlock creature, Strike strike) {
        return List.of(strike);
    }
}
