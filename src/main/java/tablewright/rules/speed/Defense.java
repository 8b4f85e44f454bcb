package tablewright.rules.speed;

import java.util.List;
import tablewright.rules.estimates.Incoming;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Edge;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Guard;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Figure;

/** One defensive reaction, or none. */
sealed interface Defense extends Choice permits NoDefense, Dodge, Dive, GuardDefense, SureParry {

    /** What it adds to the speed roll. */
    Figure speed();

    /** From the defense itself, and from the defender's gear. */
    default Edge edge() {
        return Edge.NONE;
    }

    /** With whatever hinders this defender now. */
    default Edge edge(Combatant defender) {
        return edge();
    }

    /** {@code +5}, or {@code +5 with disadvantage}. */
    default String speedText() {
        return speed().signed() + (edge().disadvantages() > 0 ? " with disadvantage" : "");
    }

    /** Names whatever has to be named before the dice, such as where a dodge goes. */
    default Defense declare(Combatant defender, Fight fight, Table table) {
        return this;
    }

    /** False of one that works with no speed roll. */
    default boolean isContested() {
        return true;
    }

    void succeed(Blow blow, Table table);

    default void fail(Blow blow, Table table) {
        blow.strikeThrough(Guard.NONE, table);
    }

    /** What the attacker could try on a tie. */
    List<Overpower> overpowers();

    /** The damage to expect if it succeeds. This and the next two are estimates, for bots and hints. */
    default double letsThrough(Incoming attack) {
        return 0;
    }

    default double letsThroughOnFailure(Incoming attack, double undefended) {
        return undefended;
    }

    /** That the defender ends up prone, given the chance that the defense succeeds. */
    default double chanceOfFalling(double success) {
        return 0;
    }
}
