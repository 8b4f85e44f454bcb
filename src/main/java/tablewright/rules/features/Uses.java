package tablewright.rules.features;

import org.jspecify.annotations.Nullable;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Rest;

/** What is left of a creature's limited features. */
final class Uses {
    private Uses() {}

    /** The feature whose limit this one spends, if any. */
    static @Nullable Feature keeper(Feature feature, StatBlock creature) {
        if (feature.limit() instanceof Limit.SharedWith shared) {
            return named(shared.feature(), creature);
        } else if (feature.limit() instanceof Limit.Spends spends) {
            return named(spends.from(), creature);
        }
        return feature.limit() == null ? null : feature;
    }

    /** Of those by this name that have uses of their own, the one with the most. */
    static @Nullable Feature named(String name, StatBlock creature) {
        Feature best = null;
        for (var feature : creature.features()) {
            var limit = feature.limit();
            boolean keeps = limit != null && !(limit instanceof Limit.SharedWith || limit instanceof Limit.Spends);
            if (keeps && feature.name().equalsIgnoreCase(name) && (best == null || uses(limit) > uses(best.limit()))) {
                best = feature;
            }
        }
        return best;
    }

    private static int cost(Feature feature) {
        return feature.limit() instanceof Limit.Spends spends ? spends.cost() : 1;
    }

    static boolean isLeft(Feature feature, Combatant user) {
        var keeper = keeper(feature, user.creature());
        if (keeper == null) {
            return !(feature.limit() instanceof Limit.Spends);
        }
        if (keeper.limit() instanceof Limit.Charges charges) {
            return ChargesSpent.left(charges, user) >= charges.cost();
        }
        return keeper.limit() instanceof Limit.OnceATurn
                ? TurnNotes.of(user).count(keeper.name()) == 0
                : Spent.of(user, keeper.name()) + cost(feature) <= uses(keeper.limit());
    }

    static void spend(Feature feature, Combatant user) {
        var keeper = keeper(feature, user.creature());
        if (keeper == null) {
            return;
        }
        var limit = keeper.limit();
        if (limit instanceof Limit.Charges charges) {
            ChargesSpent.spend(charges.cost(), charges, user);
            return;
        }
        if (limit instanceof Limit.OnceATurn) {
            TurnNotes.of(user).marked(keeper.name()).put(user);
            return;
        }
        new Spent(
                        keeper.name(),
                        Spent.of(user, keeper.name()) + cost(feature),
                        uses(limit),
                        limit instanceof Limit.Recharge recharge ? recharge.from() : 0,
                        limit instanceof Limit.PerDay ? Rest.LONG : Rest.SHORT)
                .put(user, Expiry.NEVER);
    }

    static int uses(@Nullable Limit limit) {
        if (limit instanceof Limit.PerDay it) {
            return it.uses();
        }
        return limit instanceof Limit.PerRest it ? it.uses() : 1;
    }
}
