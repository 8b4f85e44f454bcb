package tablewright.rules.revised;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.rules.build.Proficiency;
import tablewright.rules.build.content.ChoiceKind;
import tablewright.rules.build.content.Grant;
import tablewright.rules.build.content.Talent;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Settings;
import tablewright.rules.sheet.WeaponTraining;

/** How many of the weapons that 5e gives a class it learns, one by one. */
record StartingWeapons(Map<String, Integer> counts) {
    static final String UNARMED = "unarmed-strike";

    private static final String COUNT = "weapons";
    private static final String LATER = "later";
    private static final String OTHER = "other";

    static final RuleTable TABLE = new RuleTable(
            "revised.starting-weapons",
            "Starting weapon proficiencies",
            List.of(RuleTable.Column.number(COUNT, "Weapons", 0, 40)),
            List.of(
                    row("barbarian", 6),
                    row("bard", 4),
                    row("cleric", 4),
                    row("druid", 3),
                    row("fighter", 8),
                    row("monk", 4),
                    row("paladin", 6),
                    row("ranger", 6),
                    row("rogue", 4),
                    row("sorcerer", 2),
                    row("warlock", 3),
                    row("wizard", 2),
                    RuleTable.Row.of(OTHER, "Any other class", 4),
                    RuleTable.Row.of(LATER, "From a second class or a feature", 2)));

    private static RuleTable.Row row(String classKey, int count) {
        return RuleTable.Row.of(classKey, Proficiency.words(classKey), count);
    }

    static StartingWeapons under(Settings settings) {
        return new StartingWeapons(TABLE.rows().stream()
                .collect(Collectors.toMap(RuleTable.Row::key, row -> settings.number(TABLE, row.key(), COUNT))));
    }

    /** The weapons that a race or a feature names come on top. */
    List<Grant> rewrite(Talent giver, boolean firstClass, List<Grant> gives) {
        var allowed = new ArrayList<>(gives.stream()
                .flatMap(it -> it instanceof Grant.Weapons weapons ? weapons.keys().stream() : Stream.empty())
                .toList());
        boolean simple = allowed.contains(WeaponTraining.SIMPLE);
        boolean martial = allowed.contains(WeaponTraining.MARTIAL);
        if (allowed.isEmpty() || !(simple || martial || giver.kind() == Talent.Kind.CLASS)) return gives;
        if (simple) allowed.add("spear-thrower");
        if (martial) allowed.add("polearm");
        allowed.add(UNARMED);
        var rewritten = new ArrayList<>(
                gives.stream().filter(it -> !(it instanceof Grant.Weapons)).toList());
        int count = counts.getOrDefault(firstClass ? giver.key() : LATER, counts.getOrDefault(OTHER, 0));
        rewritten.add(Grant.Choose.of(ChoiceKind.WEAPON, count, allowed, List.of(), ""));
        if (giver.key().equals("monk")) rewritten.add(new Grant.Weapons(List.of(UNARMED)));
        return rewritten;
    }
}
