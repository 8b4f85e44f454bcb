package tablewright.rules.block;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Protection;
import tablewright.rules.content.Shield;

/** What armor and shields give. The document's own lists are missing, so these are by the catalog's keys. */
final class GearPoints {
    private static final int MOST = 20;

    static final RuleTable ARMOR = new RuleTable(
            "block.armor",
            "Block points from armor",
            List.of(
                    RuleTable.Column.number("points", "Points", 0, MOST),
                    RuleTable.Column.number("floor", "At least, at initiative", 0, MOST)),
            List.of(
                    RuleTable.Row.of("padded-armor", "Padded", 0, 0),
                    RuleTable.Row.of("leather-armor", "Leather", 1, 0),
                    RuleTable.Row.of("studded-leather-armor", "Studded leather", 1, 0),
                    RuleTable.Row.of("hide-armor", "Hide", 1, 1),
                    RuleTable.Row.of("chain-shirt", "Chain shirt", 1, 1),
                    RuleTable.Row.of("scale-mail", "Scale mail", 2, 2),
                    RuleTable.Row.of("breastplate", "Breastplate", 2, 2),
                    RuleTable.Row.of("half-plate-armor", "Half plate", 2, 2),
                    RuleTable.Row.of("ring-mail", "Ring mail", 2, 2),
                    RuleTable.Row.of("chain-mail", "Chain mail", 3, 3),
                    RuleTable.Row.of("splint-armor", "Splint", 3, 3),
                    RuleTable.Row.of("plate-armor", "Plate", 4, 4)));

    static final RuleTable SHIELDS = new RuleTable(
            "block.shields",
            "Block points from shields",
            List.of(
                    RuleTable.Column.number("points", "Points", 0, MOST),
                    RuleTable.Column.oneOf("heavy", "Heavy", "no", "yes")),
            List.of(
                    RuleTable.Row.of("buckler", "Buckler", 1, "no"),
                    RuleTable.Row.of("shield", "Shield", 1, "no"),
                    RuleTable.Row.of("pavise", "Pavise", 2, "yes"),
                    RuleTable.Row.of("heavy-shield", "Heavy shield", 2, "yes"),
                    RuleTable.Row.of("tower-shield", "Tower shield", 2, "yes")));

    private final Settings settings;

    GearPoints(Settings settings) {
        this.settings = settings;
    }

    int ofArmor(Protection protection) {
        return figure(protection.armor(), "points");
    }

    int floor(Protection protection) {
        return figure(protection.armor(), "floor");
    }

    /** One shield counts, however many are carried. */
    int ofShield(Protection protection) {
        return protection.shields().stream().mapToInt(this::points).max().orElse(0);
    }

    boolean allowsStrength(Protection protection) {
        return (protection.armor() != null && protection.armor().weight() != Armor.Weight.LIGHT)
                || protection.shields().stream().anyMatch(this::isHeavy);
    }

    int figure(@Nullable Armor armor, String column) {
        return armor != null && ARMOR.hasRow(armor.key()) ? settings.number(ARMOR, armor.key(), column) : 0;
    }

    int points(Shield shield) {
        return SHIELDS.hasRow(shield.key()) ? settings.number(SHIELDS, shield.key(), "points") : 0;
    }

    boolean isHeavy(Shield shield) {
        return SHIELDS.hasRow(shield.key())
                && settings.word(SHIELDS, shield.key(), "heavy").equals("yes");
    }
}
