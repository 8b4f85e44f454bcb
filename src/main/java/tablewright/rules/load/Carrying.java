package tablewright.rules.load;

import java.util.List;
import tablewright.rules.adventuring.Durations;
import tablewright.rules.adventuring.ventures.Field;
import tablewright.rules.adventuring.ventures.Particulars;
import tablewright.rules.adventuring.ventures.Venture;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** 5E Revised, "Encumbered": taking up more than the limit, and keeping it up. */
record Carrying(DegreesOfLoad degrees) implements Venture.Solo {
    private static final String MORE = "pounds";
    private static final String MINUTES = "minutes";
    private static final String BALANCED = "well-balanced";

    @Override
    public String key() {
        return Strain.CARRY;
    }

    @Override
    public String title() {
        return "Carry";
    }

    @Override
    public Group group() {
        return Group.LOADS;
    }

    @Override
    public List<Field> fields() {
        return List.of(
                Field.number(MORE, "Extra weight", "lb.", 0, Lifting.WEIGHT.most())
                        .usually(0),
                Field.number(MINUTES, "Minutes carried", "", 0, Durations.DAY).usually(0),
                Field.tick(BALANCED, "Well balanced, for advantage"));
    }

    private Strain strain(Combatant who, Particulars given) {
        var gear = Strain.ofItsLoad(who, degrees);
        return new Strain(who, Strain.CARRY, gear.pounds() + given.number(MORE), gear.limit(), degrees);
    }

    @Override
    public String outlook(Combatant who, Particulars given, Fight fight) {
        return strain(who, given).outlook();
    }

    @Override
    public void undertake(Combatant who, Particulars given, Fight fight, Table table) {
        var strain = strain(who, given);
        int minutes = given.number(MINUTES);
        boolean balanced = given.isTicked(BALANCED);
        boolean carried = given.number(MORE) == 0
                ? strain.isShouldered(balanced, fight, table) && strain.isBorneOn(minutes, fight, table)
                : strain.isTakenUp(balanced, fight, table)
                        && strain.isBorne(minutes * Strain.ROUNDS_A_MINUTE, fight, table);
        if (carried) {
            table.tell(
                    "revised.load.brawn-check",
                    "{} carries {} lb.{}",
                    who,
                    (int) Math.ceil(strain.pounds()),
                    minutes == 0 ? "" : " for " + Durations.span(minutes) + ".");
        }
    }
}
