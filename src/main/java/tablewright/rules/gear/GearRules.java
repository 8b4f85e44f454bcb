package tablewright.rules.gear;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Shield;
import tablewright.rules.content.Weapon;

/**
 * A rule in force that has a say in the catalog. Its columns follow those of plain 5e and of the rules before it. One
 * with a heading that is already there takes that column's place, and one with no text for any item is not shown.
 */
public interface GearRules {
    /** Ways of making an item that plain 5e does not have. */
    enum Craft {
        /** A longbow with a pull. */
        PULL,
        /** A polearm with two chosen damage types. */
        DAMAGE_TYPES,
        /** Single pieces of a set of armor. */
        PIECES
    }

    /** Plain 5e has Kind, Damage, Range and Properties. */
    default List<Column> columns(Weapon weapon) {
        return List.of();
    }

    /** Plain 5e has Kind, AC, STR and Stealth. DR is added wherever armor reduces damage. */
    default List<Column> columns(Armor armor) {
        return List.of();
    }

    /** Plain 5e has AC. */
    default List<Column> columns(Shield shield) {
        return List.of();
    }

    default Set<Craft> crafts() {
        return Set.of();
    }

    /** How many times its normal price a silvered weapon costs, in place of plain 5e's flat fee. */
    default OptionalInt silveredPriceFactor() {
        return OptionalInt.empty();
    }

    /** What a magic weapon or shield weighs, as a percentage of a plain one. */
    default int magicWeightPercent() {
        return 100;
    }
}
