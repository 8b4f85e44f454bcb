package tablewright.rules.flanking;

import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.fight.geometry.Space;

record Flanking(boolean givesBonus) implements Hooks {
    private static final int BONUS = 2;

    @Override
    public void attacking(Blow blow) {
        if (blow.strike().isRanged() || !flanks(blow.attacker(), blow.target())) return;
        if (givesBonus) blow.addBonus(BONUS, "flanking");
        else blow.addAdvantage("flanking");
    }

    private static boolean flanks(Combatant attacker, Combatant target) {
        if (attacker.square() == null || !threatens(attacker, target)) return false;
        // Hidden allies are not among these, so the attack cannot give one away.
        return attacker.fight().targets(attacker.side()).stream()
                .filter(ally -> !ally.equals(attacker) && threatens(ally, target))
                .anyMatch(ally -> Flank.areOpposite(Space.of(attacker), Space.of(ally), Space.of(target)));
    }

    private static boolean threatens(Combatant flanker, Combatant target) {
        return !Conditions.incapacitate(flanker)
                && flanker.fight().geometry().isWithin(target, flanker, Geometry.SQUARE_FEET)
                && Conditions.perceives(flanker, target);
    }
}
