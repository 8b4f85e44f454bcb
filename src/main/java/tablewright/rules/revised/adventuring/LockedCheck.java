package tablewright.rules.revised.adventuring;

import java.util.Optional;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;

/**
 * "Failure": the bearer missed this check by more than 5, and may not try it again.
 *
 * @param check what was rolled: {@code Athletics check}
 * @param ownBonus the ability modifier and proficiency that the bearer had then
 */
public record LockedCheck(String task, String check, int ownBonus) implements Effect {
    static final String RULE = "revised.check.failure";

    static void lock(Check failed, String task) {
        if (!task.isEmpty()) {
            failed.roller().effects().add(new LockedCheck(task, failed.purpose(), failed.ownBonus()), Expiry.NEVER);
        }
    }

    /** The lock that stands in the way of this check, unless the roller has outgrown it. */
    static Optional<LockedCheck> on(Check next, String task) {
        return next.roller().effects().ofType(LockedCheck.class).stream()
                .filter(it -> it.isFor(next, task) && next.ownBonus() <= it.ownBonus)
                .findFirst();
    }

    private boolean isFor(Check next, String nextTask) {
        return task.equalsIgnoreCase(nextTask) && check.equals(next.purpose());
    }

    /** A lock that the roller has outgrown comes off. */
    static boolean bars(Check next, String task, Table table) {
        var roller = next.roller();
        if (on(next, task).isPresent()) {
            table.tell(RULE, "{} has already failed at this, and cannot try again until the DM unlocks it.", roller);
            return true;
        }
        roller.effects().removeIf(it -> it instanceof LockedCheck lock && lock.isFor(next, task));
        return false;
    }

    Deed unlocking() {
        return new SimpleDeed(
                "unlock-" + Integer.toHexString(label().hashCode()),
                "Unlock \"" + task + "\"",
                "the situation has changed",
                Cost.NOTHING,
                (bearer, fight, table) -> {
                    bearer.effects().remove(this);
                    table.tell("revised.check.failure-unlock", "{} may try \"{}\" again.", bearer, task);
                });
    }

    @Override
    public String label() {
        return "Locked: " + task + " (" + check + ")";
    }

    @Override
    public Audience audience() {
        return Audience.OWNER;
    }

    @Override
    public boolean outlastsFight() {
        return true;
    }
}
