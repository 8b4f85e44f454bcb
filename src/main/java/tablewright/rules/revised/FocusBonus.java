package tablewright.rules.revised;

import java.util.List;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.StatBlock;
import tablewright.rules.sheet.Overrides;

/** "Creature Focus Bonus", by challenge. A character's goes by level, in the same bands. */
record FocusBonus(List<Integer> forCharacters) {
    private static final String BONUS = "bonus";
    private static final List<Integer> LATER_BANDS_FROM = List.of(7, 15, 23);

    static final RuleTable TABLE = new RuleTable(
            "revised.character-focus",
            "A character's focus bonus",
            List.of(RuleTable.Column.number(BONUS, "Focus bonus", 0, 10)),
            List.of(
                    RuleTable.Row.of("1", "Levels 1 to 6", 1),
                    RuleTable.Row.of("7", "Levels 7 to 14", 2),
                    RuleTable.Row.of("15", "Levels 15 to 20", 3)));

    static FocusBonus under(Settings settings) {
        return new FocusBonus(TABLE.rows().stream()
                .map(row -> settings.number(TABLE, row.key(), BONUS))
                .toList());
    }

    int of(StatBlock creature) {
        var nature = creature.nature();
        return creature.character()
                ? Overrides.among(
                        creature.picks(),
                        FocusRules.KEY,
                        forCharacters.get(Math.min(band(nature.level()), forCharacters.size() - 1)))
                : 1 + band(nature.challenge());
    }

    private static int band(double rank) {
        return (int) LATER_BANDS_FROM.stream().filter(from -> rank >= from).count();
    }
}
