package tablewright.rules.revised.adventuring;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Settings;
import java.util.stream.Stream;
import tablewright.rules.fight.Table;
import tablewright.rules.adventuring.Timed;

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

    private record Entry(LingeringInjury.Kind kind, int highest, int days) {
        LingeringInjury on(boolean left) {
            return new LingeringInjury(kind, left && kind.isOfALimb(), (long) days * Timed.DAY);
        }
    }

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
        var injury = entries.stream()
                .filter(it -> face <= it.highest)
                .findFirst()
                .map(it -> it.on(face % 2 == 0));
        injury.ifPresent(it -> it.befall(faller));
        table.tell(
                RULE,
                "{}, lingering injury: {} (d20). {}.",
                faller,
                face,
                injury.map(LingeringInjury::label).orElse("None"));
    }

    Map<String, Effect> byHand() {
        var effects = new LinkedHashMap<String, Effect>();
        for (var entry : entries) {
            if (entry.kind.isOfALimb()) {
                effects.put(entry.kind.key() + "-left", entry.on(true));
                effects.put(entry.kind.key() + "-right", entry.on(false));
            } else {
                effects.put(entry.kind.key(), entry.on(false));
            }
        }
        return effects;
    }
}
