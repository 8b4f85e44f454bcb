package tablewright.rules.features;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Magical;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.geometry.Space;

/** The outcomes that only a few spells have. */
final class Marvels {
    private Marvels() {}

    /** Returns false if the outcome is not one of them. */
    static boolean carryOut(Outcome outcome, List<Combatant> targets, Activation use) {
        if (outcome instanceof Bodily.ShareHealing it) {
            share(it.amount(), targets, use);
        } else if (outcome instanceof Magical.LiftDarkness it) {
            liftDarkness(it.upToLevel(), targets, use);
        } else {
            return false;
        }
        return true;
    }

    /** Even shares, and what one does not need goes to the others. */
    private static void share(int amount, List<Combatant> targets, Activation use) {
        var leastHurtFirst = new ArrayList<>(Lists.only(targets, Combatant::isAlive));
        leastHurtFirst.sort(Comparator.comparingInt(Marvels::missing));
        int left = amount;
        for (int i = 0; i < leastHurtFirst.size(); i++) {
            var target = leastHurtFirst.get(i);
            int share = Math.min(missing(target), left / (leastHurtFirst.size() - i));
            left -= share;
            Vitality.affect(new Bodily.Heal(Dice.flat(share)), target, use);
        }
    }

    private static int missing(Combatant target) {
        return Math.max(0, target.maxHitPoints() - target.health().hitPoints());
    }

    private static void liftDarkness(int upToLevel, List<Combatant> targets, Activation use) {
        for (var bearer : use.fight.combatants()) {
            for (var zone : bearer.effects().ofType(Zone.class)) {
                if (zone.terms().blocks() == Magical.Zone.Blocks.LIGHT
                        && zone.cast().level() <= upToLevel
                        && overlaps(zone, targets, use)) {
                    use.table.tell(Spells.DISPEL, "The light ends the {}.", zone.name());
                    zone.cast().end(use.fight, use.table);
                }
            }
        }
    }

    /** With no map, the two areas meet where they hold the same creature. */
    private static boolean overlaps(Zone zone, List<Combatant> targets, Activation use) {
        var touches = use.touches;
        return touches == null
                ? Lists.any(targets, zone::holds)
                : Lists.any(zone.covered(), it -> touches.test(new Space(it, 1)));
    }
}
