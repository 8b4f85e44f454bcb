package tablewright.rules.classes;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tablewright.rules.content.Lists;
import tablewright.rules.features.text.Phrases;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Wounds;

/** Sharing out a pool of hit points. */
final class Healing {
    static final String RULE = "classes.healing";

    private static final int STEP = 5;
    private static final Comparator<Combatant> MOST_HURT_FIRST =
            Comparator.comparingDouble(it -> (double) it.health().hitPoints() / Math.max(1, it.maxHitPoints()));

    private Healing() {}

    /** Itself and its allies within reach who are neither undead nor constructs, the most hurt first. */
    static List<Combatant> patients(Combatant healer, int feet, Predicate<Combatant> inNeed) {
        var fight = healer.fight();
        var living = Lists.only(
                fight.targets(healer.side()), it -> inNeed.test(it) && !Using.isOfType(it, "undead", "construct"));
        living.sort(MOST_HURT_FIRST);
        var near = fight.geometry().inRange(healer, feet, living);
        return Lists.keeping(living, it -> it.equals(healer) || near.contains(it));
    }

    /** All that would help, then round numbers below it, then 1. */
    static List<Labeled<Integer>> amounts(int most) {
        return IntStream.iterate(most, it -> it > 0, it -> it - 1)
                .filter(it -> it == most || it % STEP == 0 || it < STEP)
                .mapToObj(it -> new Labeled<>(Integer.toString(it), Phrases.count(it, "hit point"), it))
                .toList();
    }

    static void give(int amount, Combatant patient, Table table) {
        table.tell(RULE, "{} regains {}.", patient, Phrases.count(amount, "hit point"));
        Wounds.heal(amount, patient, patient.fight(), table);
    }

    /** A quick no, as healers are asked at every step of their turn. */
    static boolean isAnyUrgent(Combatant healer) {
        return Lists.any(healer.fight().targets(healer.side()), Healing::isUrgent);
    }

    /** Bots spend their action on it only for somebody who is down, or nearly. */
    static boolean isUrgent(Combatant patient) {
        return patient.health().hitPoints() * 4 <= patient.maxHitPoints();
    }
}
