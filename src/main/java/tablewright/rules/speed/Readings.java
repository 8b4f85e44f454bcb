package tablewright.rules.speed;

import java.util.List;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Ruling;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.Size;
import tablewright.rules.sheet.Sheet;

/** How one campaign reads the Speed Variant's defenses: its rulings, and its speeds for natural weapons. */
record Readings(
        boolean criticalSpeed,
        boolean parriesWithDexterity,
        boolean resistsFirst,
        boolean divesFromAreas,
        boolean bonusesReduce,
        Settings settings) {

    static final Ruling CRITICAL_SPEED = new Ruling(
            "speed.critical-speed",
            "A natural 20 on a speed roll",
            "The attacker's natural 20 wins the contest, whatever the totals.",
            "Only the totals count.");

    static final Ruling PARRY_ABILITY = new Ruling(
            "speed.parry-ability",
            "What a parry adds",
            "Strength, even with a finesse weapon, as the rule says.",
            "A finesse weapon may add Dexterity, as one example does.");

    static final Ruling REDUCTION_ORDER = new Ruling(
            "speed.reduction-order",
            "Order of reductions",
            "A parry or block comes off the damage first, then DR, then resistance or vulnerability.",
            "Resistance and vulnerability come first, then a parry or block, then DR.");

    static final Ruling AREAS = new Ruling(
            "speed.areas",
            "Diving out of an area",
            "Only a shield block helps against an effect with no attack roll.",
            "A successful dive that ends outside the area also avoids the effect.");

    static final Ruling BONUSES = new Ruling(
            "speed.armor-class-bonuses",
            "Spells and items that added to Armor Class",
            "They add to the Accuracy Check.",
            "They add to DR. Cover still adds to the Accuracy Check.");

    static final Ruling HINTS = new Ruling(
            "speed.hints",
            "Hints beside each defense",
            "Each defense shows the damage to expect, and the best odds are marked.",
            "No hints are shown.");

    static final List<Ruling> RULINGS = List.of(CRITICAL_SPEED, PARRY_ABILITY, REDUCTION_ORDER, AREAS, BONUSES, HINTS);

    static final RuleTable NATURAL_WEAPONS = new RuleTable(
            "speed.natural-weapons",
            "Speed of natural weapons",
            List.of(RuleTable.Column.number("speed", "Speed", -10, 20)),
            List.of(
                    RuleTable.Row.of("tiny", "Tiny", 4),
                    RuleTable.Row.of("small", "Small", 4),
                    RuleTable.Row.of("medium", "Medium", 3),
                    RuleTable.Row.of("large", "Large", 2),
                    RuleTable.Row.of("huge", "Huge", 1),
                    RuleTable.Row.of("gargantuan", "Gargantuan", 0),
                    RuleTable.Row.of("ranged", "Ranged, at any size", 4)));

    Readings(Settings settings) {
        this(
                !settings.isAlternative(CRITICAL_SPEED),
                settings.isAlternative(PARRY_ABILITY),
                settings.isAlternative(REDUCTION_ORDER),
                settings.isAlternative(AREAS),
                settings.isAlternative(BONUSES),
                settings);
    }

    /** Only for a sheet under the Speed Variant's defense. */
    static Readings of(Sheet sheet) {
        return ((SpeedDefense) sheet.rules().defense()).readings();
    }

    boolean showsHints() {
        return !settings.isAlternative(HINTS);
    }

    int naturalSpeed(Size size, boolean ranged) {
        return settings.number(NATURAL_WEAPONS, ranged ? "ranged" : size.key(), "speed");
    }
}
