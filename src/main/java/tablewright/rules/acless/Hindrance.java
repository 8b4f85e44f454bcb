package tablewright.rules.acless;

import tablewright.rules.content.Ability;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Concentration;
import tablewright.rules.fight.DefenseHooks;
import tablewright.rules.fight.Edge;
import tablewright.rules.fight.Hands;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Strike;

/** Disadvantage on the rolls that rely on a part of the body. */
interface Hindrance extends Hooks, DefenseHooks {
    Region region();

    /** Of an arm: whether it is this one. */
    boolean isOn(Hands.Hand side);

    /** The source of the disadvantage, for the log. */
    String reason();

    /** A weapon is in the right hand and a second one in the left. Anything else takes both arms. */
    @Override
    default void attacking(Blow blow) {
        var strike = blow.strike();
        boolean bothArms = strike.attack().weapon() == null || strike.hands() == 2;
        var side = strike.mode() == Strike.Mode.OFF_HAND ? Hands.Hand.LEFT : Hands.Hand.RIGHT;
        if (region().isOfAnArm() && (bothArms || isOnTheArmInUse(blow.attacker(), side))) {
            blow.addDisadvantage(reason());
        }
    }

    private boolean isOnTheArmInUse(Combatant bearer, Hands.Hand usual) {
        var other = usual == Hands.Hand.LEFT ? Hands.Hand.RIGHT : Hands.Hand.LEFT;
        return isOn(bearer.hands().works(usual) ? usual : other);
    }

    @Override
    default void checking(Check check) {
        if (region().isNeededFor(check)) {
            check.addDisadvantage(reason());
        }
    }

    @Override
    default void saving(SavingThrow save, Table table) {
        var against = save.against();
        if ((region() == Region.TORSO && against.save() == Ability.CON)
                || (region() == Region.HEAD && Concentration.isAtStake(save))) {
            save.addDisadvantage(reason());
        }
    }

    @Override
    default Edge dodging(Combatant defender, Edge edge) {
        return region() == Region.UPPER_LEGS || region() == Region.LOWER_LEGS ? edge.withDisadvantage(reason()) : edge;
    }

    @Override
    default Edge blocking(Combatant defender, Edge edge) {
        return region() == Region.LOWER_ARMS && isOnTheArmInUse(defender, Hands.Hand.LEFT)
                ? edge.withDisadvantage(reason())
                : edge;
    }
}
