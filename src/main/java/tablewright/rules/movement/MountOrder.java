package tablewright.rules.movement;

import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Ploy;
import tablewright.rules.fight.deeds.Purpose;

/** One of the three actions of a controlled mount. It costs the mount's action, and the rider nothing. */
record MountOrder(Combatant mount, Deed action) implements Deed {
    private static final Deed DASH = Deed.action("dash", "Dash", "it moves its speed again", (mount, fight, table) -> {
        mount.budget().addMove();
        table.tell(Line.Kind.DEED, Mounting.RULE, "{} dashes.", mount);
    });

    private static final Deed DISENGAGE =
            Deed.action(Ploy.DISENGAGE.key(), Ploy.DISENGAGE.label(), Ploy.DISENGAGE.hint(), Ploy.DISENGAGE);

    /** Dodging is whatever the defense rules in force make of it. */
    static List<Deed> allFor(Combatant mount, Fight fight) {
        var dodges = fight.rules().defense().defensiveDeeds(mount, fight).stream()
                .filter(it -> it.cost() == Cost.ACTION && it.key().endsWith("dodge"));
        return Stream.concat(Stream.of(DASH, DISENGAGE), dodges)
                .<Deed>map(it -> new MountOrder(mount, it))
                .toList();
    }

    @Override
    public Purpose purpose() {
        return action.equals(DASH) ? Purpose.DASH : Purpose.OTHER;
    }

    @Override
    public String key() {
        return "mount-" + action.key();
    }

    @Override
    public String label() {
        return mount + ": " + action.label();
    }

    @Override
    public String hint() {
        return action.hint();
    }

    @Override
    public String group() {
        return "Mount";
    }

    @Override
    public Cost cost() {
        return Cost.NOTHING;
    }

    @Override
    public void perform(Combatant rider, Fight fight, Table table) {
        action.perform(mount, fight, table);
    }
}
