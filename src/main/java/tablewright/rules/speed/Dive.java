package tablewright.rules.speed;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.estimates.Incoming;
import tablewright.rules.feats.Reacting;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.DefenseHooks;
import tablewright.rules.fight.Edge;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Guard;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.Cover;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.fight.geometry.Sidestep;
import tablewright.rules.sheet.DefenseRoll;
import tablewright.rules.sheet.Figure;

/** "Dive": twice as far as a dodge, and prone whether or not it works. */
record Dive(Figure speed, Edge edge, int feet, @Nullable Sidestep path) implements Defense {

    Dive(DefenseRoll roll, Size size) {
        this(roll.bonus(), DefenseHooks.fromGear(roll), feet(size), null);
    }

    private static int feet(Size size) {
        return size == Size.TINY ? Geometry.SQUARE_FEET : 2 * size.spaceFeet();
    }

    static List<Sidestep> paths(Combatant defender, Fight fight) {
        return Dodge.paths(defender, fight, feet(defender.creature().size()));
    }

    static boolean hasRoom(Combatant defender, Fight fight) {
        return Dodge.hasRoom(defender, fight, feet(defender.creature().size()));
    }

    Dive along(Sidestep way) {
        return new Dive(speed, edge, feet, way);
    }

    /** In whole squares. */
    int halfway() {
        return feet / 2 / Geometry.SQUARE_FEET * Geometry.SQUARE_FEET;
    }

    @Override
    public String key() {
        return "dive";
    }

    @Override
    public String label() {
        return "Dive";
    }

    @Override
    public String hint() {
        return "speed " + speedText() + ", uses " + feet + " ft., ends prone";
    }

    @Override
    public Edge edge(Combatant defender) {
        return DefenseHooks.onDodge(defender, edge);
    }

    @Override
    public Defense declare(Combatant defender, Fight fight, Table table) {
        return along(Dodge.namePath(defender, feet, table));
    }

    @Override
    public void succeed(Blow blow, Table table) {
        Dodge.travel(blow.target(), blow.fight(), path, feet);
        table.tell("speed.dive.success", "{} dives {} ft., clear of the attack.", blow.target(), feet);
        Dodge.fallProne(blow.target(), "speed.dive.success", table);
        if (canSpringUp(blow.target()) && wantsToStand(blow.target(), "Spring up at once, for no movement?", table)) {
            springUp(blow.target(), table);
        }
    }

    @Override
    public void fail(Blow blow, Table table) {
        int gone = Dodge.travel(blow.target(), blow.fight(), path, halfway());
        table.tell("speed.dive.failure", "{} gets only {} ft.", blow.target(), gone);
        Dodge.fallProne(blow.target(), "speed.dive.failure", table);
        if (blow.strike().reaches(blow.distance()) && blow.cover() != Cover.TOTAL) {
            strike(blow, table);
        } else {
            table.tell("speed.dive.failure", "{} is out of reach.", blow.target());
        }
    }

    /** With Evasion, the diver can be on its feet between the attack roll and the hit. */
    private static void strike(Blow blow, Table table) {
        var diver = blow.target();
        var roll = blow.rollAttack(table);
        if (canSpringUp(diver)
                && wantsToStand(diver, "Try to spring up? Acrobatics, DC " + roll.total() + ".", table)) {
            if (blow.fight()
                            .check(table, diver, Dodge.EVASION, Skill.ACROBATICS)
                            .total()
                    >= roll.total()) {
                springUp(diver, table);
            } else {
                table.tell(Dodge.EVASION, "{} stays down.", diver);
            }
        }
        blow.strikeThrough(roll, Guard.NONE, table);
    }

    private static boolean canSpringUp(Combatant diver) {
        return diver.has(Condition.PRONE) && Drills.evades(diver);
    }

    private static boolean wantsToStand(Combatant diver, String prompt, Table table) {
        return table.agrees(diver, Reacting.KIND, prompt, "Stand up", "Stay down", true);
    }

    private static void springUp(Combatant diver, Table table) {
        diver.effects().remove(Condition.PRONE);
        table.tell(Dodge.EVASION, "{} springs up.", diver);
    }

    @Override
    public List<Overpower> overpowers() {
        return List.of(new Overextend());
    }

    /** A failed diver lies prone under the attack. */
    @Override
    public double letsThroughOnFailure(Incoming attack, double undefended) {
        return attack.rolled(attack.isRanged() ? -1 : 1, null);
    }

    @Override
    public double chanceOfFalling(double success) {
        return 1;
    }
}
