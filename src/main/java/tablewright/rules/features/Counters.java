package tablewright.rules.features;

import java.util.List;
import java.util.Optional;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Rest;

/** The uses and points that a creature counts between rests, each under the name of the feature that keeps it. */
public final class Counters {
    /** {@code renewedBy} is the shortest rest that fills it. */
    public record Counter(String name, int left, int maximum, Rest renewedBy) {}

    private Counters() {}

    /** In the order of the stat block. */
    public static List<Counter> of(Combatant bearer) {
        return bearer.creature().features().stream()
                .filter(it -> it.limit() instanceof Limit.PerDay || it.limit() instanceof Limit.PerRest)
                .map(Feature::name)
                .distinct()
                .flatMap(name -> find(bearer, name).stream())
                .toList();
    }

    public static Optional<Counter> find(Combatant bearer, String name) {
        var keeper = Uses.named(name, bearer.creature());
        if (keeper == null) {
            return Optional.empty();
        }
        int maximum = Uses.uses(keeper.limit());
        return Optional.of(new Counter(
                keeper.name(),
                Math.max(0, maximum - Spent.of(bearer, keeper.name())),
                maximum,
                keeper.limit() instanceof Limit.PerDay ? Rest.LONG : Rest.SHORT));
    }

    /** 0 if it has no such counter. */
    public static int left(Combatant bearer, String name) {
        return find(bearer, name).map(Counter::left).orElse(0);
    }

    /** Throws {@link BadInput} for an unknown counter, or a number that it cannot hold. */
    public static void set(Combatant bearer, String name, int left) {
        var counter = find(bearer, name).orElseThrow(() -> new BadInput(bearer + " does not count \"" + name + "\"."));
        if (left < 0 || left > counter.maximum()) {
            throw new BadInput(counter.name() + " must be from 0 to " + counter.maximum() + ".");
        }
        new Spent(counter.name(), counter.maximum() - left, counter.maximum(), 0, counter.renewedBy())
                .put(bearer, Expiry.NEVER);
    }

    /** Returns false, and spends nothing, if too few are left. */
    public static boolean spend(Combatant bearer, String name, int amount) {
        int left = left(bearer, name);
        if (amount > 0 && left >= amount) {
            set(bearer, name, left - amount);
        }
        return left >= amount;
    }

    /** Up to its maximum. */
    public static void regain(Combatant bearer, String name, int amount) {
        find(bearer, name).ifPresent(it -> set(bearer, name, Math.min(it.maximum(), it.left() + amount)));
    }

    /** For a rule that works once a turn, whoever's turn it is. */
    public static boolean isUsedThisTurn(Combatant bearer, String name) {
        return TurnNotes.of(bearer).count(name) > 0;
    }

    public static void useThisTurn(Combatant bearer, String name) {
        TurnNotes.of(bearer).marked(name).put(bearer);
    }
}
