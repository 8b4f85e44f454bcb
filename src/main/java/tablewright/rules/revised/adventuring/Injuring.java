package tablewright.rules.revised.adventuring;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.rules.adventuring.ventures.Field;
import tablewright.rules.adventuring.ventures.Particulars;
import tablewright.rules.adventuring.ventures.Venture;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Pick;

/** A lingering injury from something other than a fall, at the DM's word. */
record Injuring(Injuries injuries) implements Venture.Solo {
    private static final String INJURY = "injury";
    private static final String ROLLED = "rolled";
    private static final String LEFT = "left";

    @Override
    public String key() {
        return INJURY;
    }

    @Override
    public String title() {
        return "Lingering injury";
    }

    @Override
    public String verb() {
        return "Inflict it";
    }

    @Override
    public Group group() {
        return Group.MOVEMENT;
    }

    @Override
    public boolean isTheDms() {
        return true;
    }

    @Override
    public boolean needsNoEffort() {
        return true;
    }

    @Override
    public List<Field> fields() {
        var kinds = Stream.of(LingeringInjury.Kind.values()).map(it -> new Pick.Value(it.key(), it.label()));
        var rolled = Stream.of(new Pick.Value(ROLLED, "Roll on the table"));
        return List.of(
                Field.choice(INJURY, "Injury", Stream.concat(rolled, kinds).toList()),
                Field.tick(LEFT, "A chosen limb is the left one"));
    }

    @Override
    public String outlook(Combatant who, Particulars given, Fight fight) {
        return who.effects().ofType(LingeringInjury.class).stream()
                .map(LingeringInjury::label)
                .collect(Collectors.joining("; "));
    }

    @Override
    public void undertake(Combatant who, Particulars given, Fight fight, Table table) {
        if (given.text(INJURY).equals(ROLLED)) {
            injuries.roll(who, table);
        } else {
            injuries.inflict(given.choice(INJURY, LingeringInjury.Kind.class), given.isTicked(LEFT), who, table);
        }
    }
}
