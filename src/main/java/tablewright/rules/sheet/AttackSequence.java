package tablewright.rules.sheet;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Routine;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;

/**
 * The attacks made so far with one action, and those that may follow under the stat block's routines. Sequences
 * form a tree that grows on demand, so a fight looks each step up and never matches routines twice.
 */
public final class AttackSequence {
    private final StatBlock creature;
    private final List<Strike> strikes;
    private final List<Strike> made;
    private final List<Strike> next;
    // Threads that race here build equal values whose fields are final, so no lock is needed.
    private final @Nullable AttackSequence[] longer;
    private @Nullable Strike strongest;

    AttackSequence(StatBlock creature, List<Strike> strikes, List<Strike> made) {
        this.creature = creature;
        this.strikes = strikes;
        this.made = made;
        this.next = List.copyOf(strikes.stream().filter(this::mayFollow).toList());
        this.longer = new AttackSequence[strikes.size()];
    }

    public List<Strike> made() {
        return made;
    }

    public List<Strike> next() {
        return next;
    }

    public AttackSequence after(Strike strike) {
        var sequence = longer[strike.index()];
        if (sequence == null) {
            sequence = new AttackSequence(creature, strikes, madeAnd(strike));
            longer[strike.index()] = sequence;
        }
        return sequence;
    }

    /** The next attack on the way to the most damage from the whole action. There must be one. */
    public Strike strongest() {
        var best = strongest;
        if (best == null) {
            best = Collections.max(next, Comparator.comparingDouble(this::damageFrom));
            strongest = best;
        }
        return best;
    }

    /** Looks one attack ahead and then takes the hardest blows: the whole tree is too large to walk. */
    private double damageFrom(Strike first) {
        double total = first.meanDamage();
        for (var rest = after(first); !rest.next.isEmpty(); ) {
            var hardest = Collections.max(rest.next, Comparator.comparingDouble(Strike::meanDamage));
            total += hardest.meanDamage();
            rest = rest.after(hardest);
        }
        return total;
    }

    private List<Strike> madeAnd(Strike strike) {
        return Stream.concat(made.stream(), Stream.of(strike)).toList();
    }

    private boolean mayFollow(Strike strike) {
        if (strike.mode() == Strike.Mode.OFF_HAND) {
            return false;
        }
        if (made.isEmpty()) {
            return true;
        }
        var attacks = madeAnd(strike);
        return hasHandsFor(attacks)
                && !needsReloading(strike)
                && creature.routines().stream()
                        .anyMatch(routine -> attacks.size() <= routine.slots().size() && fills(routine, attacks, 0, 0));
    }

    /** A character's loading weapon fires once an action. A creature's Multiattack says what it can do. */
    private boolean needsReloading(Strike strike) {
        return creature.character()
                && strike.is(Weapon.Property.LOADING)
                && made.stream().anyMatch(it -> it.attackIndex() == strike.attackIndex());
    }

    /** A creature that fights with two weapons has no second hand for its versatile one. */
    private boolean hasHandsFor(List<Strike> attacks) {
        return creature.character()
                || attacks.stream().noneMatch(it -> it.mode() == Strike.Mode.TWO_HANDED)
                || attacks.stream()
                                .filter(it -> it.hands() > 0)
                                .map(Strike::attackIndex)
                                .distinct()
                                .count()
                        < 2;
    }

    private static boolean fills(Routine routine, List<Strike> attacks, int placed, long takenSlots) {
        if (placed == attacks.size()) {
            return true;
        }
        String name = attacks.get(placed).attack().name();
        var tried = new HashSet<Set<String>>();
        for (int slot = 0; slot < routine.slots().size(); slot++) {
            var names = routine.slots().get(slot);
            boolean open = (takenSlots & (1L << slot)) == 0 && names.contains(name) && tried.add(names);
            if (open && fills(routine, attacks, placed + 1, takenSlots | (1L << slot))) {
                return true;
            }
        }
        return false;
    }
}
