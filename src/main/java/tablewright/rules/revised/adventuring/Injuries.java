package tablewright.rules.revised.adventuring;

import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.adventuring.Durations;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Settings;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;

/** The lingering injuries table, as the campaign has it. */
final class Injuries {
    private static final String RULE = "revised.environment.fall-injury";

    static final RuleTable TABLE = new RuleTable(
            "revised.lingering-injuries",
            "Lingering injuries",
            List.of(
                    RuleTable.Column.number("highest", "d20, up to", 0, 20),
                    RuleTable.Column.number("days", "Days to heal (0: time does not)", 0, 1000)),
            List.of(
                    row(LingeringInjury.Kind.CRACKED_SKULL, 1, 30),
                    row(LingeringInjury.Kind.BROKEN_LEG, 3, 30),
                    row(LingeringInjury.Kind.BROKEN_ARM, 5, 30),
                    row(LingeringInjury.Kind.CRACKED_RIBS, 8, 10),
                    row(LingeringInjury.Kind.TWISTED_ANKLE, 12, 3),
                    row(LingeringInjury.Kind.HEAVY_BRUISING, 16, 0),
                    row(LingeringInjury.Kind.SCAR, 20, 0)));

    private record Entry(LingeringInjury.Kind kind, int highest, int days) {}

    private final List<Entry> entries;

    Injuries(Settings settings) {
        entries = Stream.of(LingeringInjury.Kind.values())
                .map(it -> new Entry(
                        it, settings.number(TABLE, it.key(), "highest"), settings.number(TABLE, it.key(), "days")))
                .toList();
    }

    private static RuleTable.Row row(LingeringInjury.Kind kind, int highest, int days) {
        return RuleTable.Row.of(kind.key(), kind.label(), highest, days);
    }

    /** An even roll breaks the left limb, and an odd one the right. */
    void roll(Combatant faller, Table table) {
        int face = table.roll(faller, "lingering injury", 1, 20)[0];
        table.tell(Line.Kind.ROLL, RULE, "{}, lingering injury: {}", faller, face);
        entries.stream()
                .filter(it -> face <= it.highest)
                .findFirst()
                .ifPresent(it -> inflict(it.kind, face % 2 == 0, faller, table));
    }

    void inflict(LingeringInjury.Kind kind, boolean left, Combatant victim, Table table) {
        var injury = new LingeringInjury(kind, left && kind.isOfALimb());
        int days = entries.stream()
                .filter(it -> it.kind == kind)
                .mapToInt(Entry::days)
                .sum();
        injury.befall(victim, days);
        table.tell(
                RULE,
                "{} is injured. {}{}",
                victim,
                injury.label(),
                days == 0 ? "" : " (" + Durations.counted(days, "day") + ")");
    }
}
