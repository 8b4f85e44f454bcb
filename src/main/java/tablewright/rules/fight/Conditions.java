package tablewright.rules.fight;

import static tablewright.rules.content.Condition.BLINDED;
import static tablewright.rules.content.Condition.FRIGHTENED;
import static tablewright.rules.content.Condition.GRAPPLED;
import static tablewright.rules.content.Condition.INCAPACITATED;
import static tablewright.rules.content.Condition.INVISIBLE;
import static tablewright.rules.content.Condition.PARALYZED;
import static tablewright.rules.content.Condition.PETRIFIED;
import static tablewright.rules.content.Condition.POISONED;
import static tablewright.rules.content.Condition.PRONE;
import static tablewright.rules.content.Condition.RESTRAINED;
import static tablewright.rules.content.Condition.STUNNED;
import static tablewright.rules.content.Condition.UNCONSCIOUS;

import java.util.List;
import tablewright.rules.content.Condition;

/** What the conditions of plain 5e do to rolls, speed and actions. */
public final class Conditions {
    private static final int HELPLESS = bit(PARALYZED) | bit(PETRIFIED) | bit(STUNNED) | bit(UNCONSCIOUS);
    private static final List<Condition> HAMPER_CHECKS = List.of(FRIGHTENED, POISONED);
    private static final List<Condition> HAMPER_ATTACKS = List.of(FRIGHTENED, POISONED, PRONE, RESTRAINED);
    private static final List<Condition> EXPOSE = List.of(PARALYZED, PETRIFIED, RESTRAINED, STUNNED, UNCONSCIOUS);

    private Conditions() {}

    @SuppressWarnings("EnumOrdinal") // The bits are never stored.
    static int bit(Condition condition) {
        return 1 << condition.ordinal();
    }

    static boolean incapacitate(Combatant combatant) {
        return combatant.has(INCAPACITATED) || isHelpless(combatant);
    }

    static boolean stop(Combatant combatant) {
        return isHeld(combatant) || isHelpless(combatant);
    }

    public static boolean isHeld(Combatant combatant) {
        return combatant.has(GRAPPLED) || combatant.has(RESTRAINED);
    }

    /** A helpless creature fails Strength and Dexterity saves. */
    static boolean isHelpless(Combatant combatant) {
        return (combatant.conditions() & HELPLESS) != 0;
    }

    public static boolean perceives(Combatant watcher, Combatant other) {
        return watcher.creature().sensesUnseen() || !(watcher.has(BLINDED) || other.has(INVISIBLE));
    }

    static Edge onCheck(Combatant roller) {
        return isClear(roller) ? Edge.NONE : withDisadvantages(roller, HAMPER_CHECKS, Edge.NONE);
    }

    static Edge onAttack(Blow blow, Edge edge) {
        return isClear(blow.attacker()) && isClear(blow.target()) ? edge : onHamperedAttack(blow, edge);
    }

    private static Edge onHamperedAttack(Blow blow, Edge before) {
        var target = blow.target();
        var edge = withDisadvantages(blow.attacker(), HAMPER_ATTACKS, before);
        for (var condition : EXPOSE) {
            edge = target.has(condition) ? edge.withAdvantage("target " + condition.key()) : edge;
        }
        if (target.has(PRONE)) {
            edge = blow.isWithinFiveFeet() ? edge.withAdvantage("target prone") : edge.withDisadvantage("target prone");
        }
        edge = perceives(target, blow.attacker()) ? edge : edge.withAdvantage("unseen attacker");
        return perceives(blow.attacker(), target) ? edge : edge.withDisadvantage("unseen target");
    }

    static boolean makeCritical(Blow blow) {
        var target = blow.target();
        return !isClear(target) && (target.has(PARALYZED) || target.has(UNCONSCIOUS)) && blow.isWithinFiveFeet();
    }

    private static boolean isClear(Combatant combatant) {
        return combatant.conditions() == 0;
    }

    private static Edge withDisadvantages(Combatant roller, List<Condition> conditions, Edge before) {
        var edge = before;
        for (var condition : conditions) {
            edge = roller.has(condition) ? edge.withDisadvantage(condition.key()) : edge;
        }
        return edge;
    }
}
