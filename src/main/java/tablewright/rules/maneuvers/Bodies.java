package tablewright.rules.maneuvers;

import java.util.List;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Condition;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.fight.geometry.Geometry;

/** Size, reach and free hands, as maneuvers count them. */
public final class Bodies {
    private Bodies() {}

    /** Below 0 if the first is the smaller. */
    public static int sizesLarger(Combatant first, Combatant second) {
        return first.creature().size().stepsAboveMedium()
                - second.creature().size().stepsAboveMedium();
    }

    /** Of its own limbs: the shortest of a Large or bigger creature's melee attacks, and otherwise 5 feet. */
    public static int reach(Combatant combatant) {
        var creature = combatant.creature();
        return creature.size().stepsAboveMedium() < 1
                ? Geometry.SQUARE_FEET
                : creature.attacks().stream()
                        .mapToInt(Attack::reach)
                        .filter(feet -> feet > 0)
                        .min()
                        .orElse(Geometry.SQUARE_FEET);
    }

    /** A two-handed weapon needs its second hand only to attack. */
    public static boolean hasHandToSpare(Combatant combatant) {
        var hands = combatant.hands();
        int held = hands.weapons().size()
                + combatant.creature().protection().shields().size();
        boolean canFreeOne = hands.hasFreeHand() || hands.weapons().stream().anyMatch(it -> it.hands() == 2);
        return canFreeOne && held + combatant.effects().ofType(Gripping.class).size() < 2;
    }

    /** Whether both hands work, and neither holds a creature. */
    public static boolean hasBothHands(Combatant combatant) {
        return combatant.hands().usable() == 2 && !combatant.effects().has(Gripping.class);
    }

    /** Likewise, and no shield takes one up. */
    public static boolean canUseBothHands(Combatant combatant) {
        return hasBothHands(combatant)
                && combatant.creature().protection().shields().stream()
                        .allMatch(combatant.sheet().rules().shields()::leavesHandFree);
    }

    public static List<Combatant> enemiesInReach(Combatant actor, Fight fight) {
        int reach = reach(actor);
        return fight.geometry().inRange(actor, reach, Targets.enemies(actor, fight));
    }

    /** Those in reach who are at most one size larger. */
    public static List<Combatant> manageable(Combatant actor, Fight fight) {
        return enemiesInReach(actor, fight).stream()
                .filter(it -> sizesLarger(it, actor) <= 1)
                .toList();
    }

    public static boolean canBe(Condition condition, Combatant combatant) {
        return !combatant.creature().conditionImmunities().contains(condition);
    }

    public static void knockProne(Combatant target, String rule, Table table) {
        boolean falls = target.effects().add(Condition.PRONE, Expiry.NEVER);
        table.tell(rule, falls ? "{} falls prone." : "{} cannot be knocked prone.", target);
    }

    public static void push(Combatant pusher, Combatant target, int feet, String rule, Fight fight, Table table) {
        int gone = fight.geometry().push(fight, pusher, target, feet, false);
        if (gone == 0) {
            table.tell(rule, "There is no room to push {} back.", target);
            return;
        }
        table.tell(rule, "{} pushes {} {} ft.", pusher, target, gone);
        Holds.shakeLoose(target, gone, fight);
    }
}
