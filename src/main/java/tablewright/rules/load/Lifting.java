package tablewright.rules.load;

import java.util.List;
import tablewright.rules.adventuring.ventures.Field;
import tablewright.rules.adventuring.ventures.Particulars;
import tablewright.rules.adventuring.ventures.Venture;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** Plain 5e: Strength alone says what can be carried, and what can be lifted, pushed or dragged. */
final class Lifting implements Venture.Solo {
    static final Field WEIGHT = Field.number("pounds", "Weight", "lb.", 1, 1_000_000);

    @Override
    public String key() {
        return "lift";
    }

    @Override
    public String title() {
        return "Carry, lift or drag";
    }

    @Override
    public String verb() {
        return "Try it";
    }

    @Override
    public Group group() {
        return Group.LOADS;
    }

    @Override
    public List<Field> fields() {
        return List.of(WEIGHT.usually(100));
    }

    private static int most(int each, Combatant who) {
        return (int) CarryingCapacity.pounds(each, who.creature());
    }

    private static int spare(Combatant who) {
        return (int) Math.max(0, most(CarryingCapacity.CARRIED, who) - Encumbrance.carried(who.creature()));
    }

    @Override
    public String outlook(Combatant who, Particulars given, Fight fight) {
        return "Can carry " + spare(who) + " lb. more, and lift, push or drag " + most(CarryingCapacity.DRAGGED, who)
                + " lb.";
    }

    @Override
    public void undertake(Combatant who, Particulars given, Fight fight, Table table) {
        int pounds = given.number(WEIGHT.key());
        String outcome;
        if (pounds <= spare(who)) {
            outcome = "{} can carry {} lb. besides the gear.";
        } else if (pounds <= most(CarryingCapacity.DRAGGED, who)) {
            outcome = "{} can lift {} lb., or push or drag it at a speed of 5 ft.";
        } else {
            outcome = "{} cannot shift {} lb.";
        }
        table.tell("5e.lift", outcome, who, pounds);
    }
}
