package tablewright.rules.speed;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Contest;
import tablewright.rules.fight.Edge;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.Bearing;
import tablewright.rules.sheet.Figure;

/** "Dodge": into a space beside the defender, or in place ({@code feet} is 0) with disadvantage and ending prone. */
record Dodge(Figure speed, int feet, @Nullable Bearing path) implements Defense {
    static final String KEY = "dodge";
    /** What a bot reckons that ending up prone costs it, as a share of the damage avoided. */
    static final double PRONE_COST = 0.5;

    @Override
    public String key() {
        return feet == 0 ? "dodge-in-place" : KEY;
    }

    @Override
    public String label() {
        return feet == 0 ? "Dodge in place" : "Dodge";
    }

    @Override
    public String hint() {
        return "speed " + speed.signed() + (feet == 0 ? " with disadvantage, ends prone" : ", uses " + feet + " ft.");
    }

    @Override
    public Edge edge() {
        return feet == 0 ? Edge.NONE.withDisadvantage("in place") : Edge.NONE;
    }

    @Override
    public Defense declare(Blow blow, Table table) {
        return feet == 0 ? this : new Dodge(speed, feet, namePath(blow, feet, table));
    }

    /** The attack misses, and is rolled only to set the DC for the dodger's footing. */
    @Override
    public void succeed(Blow blow, Table table) {
        var dodger = blow.target();
        if (feet == 0) {
            table.tell("speed.dodge.in-place", "The attack misses {}.", dodger);
            fallProne(dodger, "speed.dodge.in-place", table);
            return;
        }
        table.tell("speed.dodge.success", "{} dodges {} ft., and the attack misses.", dodger, feet);
        var footing = Contest.between(
                table,
                () -> blow.rollAttack(table),
                () -> blow.fight().check(table, dodger, "speed.dodge.footing", Skill.ACROBATICS));
        travel(blow, path, feet);
        if (footing.lead() > 0) {
            fallProne(dodger, "speed.dodge.footing", table);
        } else {
            table.tell("speed.dodge.footing", "{} stays upright.", dodger);
        }
    }

    @Override
    public List<Overpower> overpowers() {
        return List.of(new Overextend());
    }

    @Override
    public double worth(double damage) {
        return damage * (1 - (feet == 0 ? PRONE_COST : PRONE_COST / 3));
    }

    static Bearing namePath(Blow blow, int feet, Table table) {
        return table.pick(
                blow.target(),
                "path",
                "Which way?",
                blow.fight().geometry().clearPaths(blow.fight(), blow.target(), feet));
    }

    /** Only the distance really moved is paid for. */
    static void travel(Blow blow, @Nullable Bearing path, int feet) {
        blow.fight()
                .geometry()
                .move(blow.target(), Objects.requireNonNull(path, "A path is named before the dice"), feet);
        blow.target().budget().spendFeet(feet);
    }

    static void fallProne(Combatant combatant, String rule, Table table) {
        if (!combatant.has(Condition.PRONE) && combatant.effects().add(Condition.PRONE, Expiry.NEVER)) {
            table.tell(rule, "{} is prone.", combatant);
        }
    }
}
