package tablewright.rules.fight;

import java.util.function.BooleanSupplier;

/** Judges an attack's d20, which others may still turn into a hit or a miss. */
final class AttackRoll {
    private static final String RULE = "5e.attack";

    private AttackRoll() {}

    /** Whether anybody could change what the roll comes to. */
    static boolean isOpen(Blow blow) {
        return blow.isSure()
                || blow.attacker().heeds(HookPoint.WOULD_MISS)
                || blow.target().heeds(HookPoint.WOULD_BE_HIT)
                || blow.fight().watch().anyWatches();
    }

    static boolean stillHits(Blow blow, D20 roll, BooleanSupplier hits, Table table) {
        for (var hook : blow.attacker().hooksAt(HookPoint.WOULD_MISS)) {
            if (!blow.isSure() && !hits.getAsBoolean()) {
                hook.wouldMiss(blow, roll, table);
            }
        }
        if (blow.isSure()) {
            return true;
        }
        blow.fight().watch().wouldHit(blow, roll, hits, table);
        for (var hook : blow.target().hooksAt(HookPoint.WOULD_BE_HIT)) {
            if (hits.getAsBoolean()) {
                hook.wouldBeHit(blow, roll, table);
            }
        }
        return hits.getAsBoolean();
    }

    static void report(Blow blow, D20 roll, boolean hits, Table table) {
        var attacker = blow.attacker();
        var toBeat = blow.toBeat();
        String verdict = hits ? "hits" : "misses";
        if (blow.isSure()) {
            table.tell(RULE, "{} hits all the same.", attacker);
        } else if (hits != (roll.total() >= toBeat.value())) {
            table.tell(RULE, "{} {} on a natural {}.", attacker, verdict, roll.natural());
        } else {
            String why = toBeat.equals(blow.target().sheet().toBeat()) ? "" : " (" + toBeat.explanation() + ")";
            String name = blow.fight().rules().defense().toBeatName();
            table.tell(RULE, "{} {}: {} against {} {}{}.", attacker, verdict, roll.total(), name, toBeat.value(), why);
        }
    }
}
