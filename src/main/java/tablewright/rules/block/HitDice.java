package tablewright.rules.block;

import java.util.Optional;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Rest;

/** How many hit dice the bearer has left, while that is not all of them. The document calls them rest dice. */
public record HitDice(int spent, int all) implements Effect {
    /** A character who has gained a level since has gained a die too. */
    static HitDice of(Combatant bearer) {
        var counted = bearer.effects().first(HitDice.class);
        int all = bearer.creature().nature().hitDice();
        return new HitDice(counted == null ? 0 : Math.min(all, counted.spent), all);
    }

    /** A negative count gives them back. */
    static void spend(int count, Combatant bearer) {
        var before = of(bearer);
        bearer.effects().removeAll(HitDice.class);
        if (before.spent + count > 0) {
            bearer.effects().add(new HitDice(before.spent + count, before.all), Expiry.NEVER);
        }
    }

    int left() {
        return all - spent;
    }

    @Override
    public String label() {
        return left() + " of " + all + " hit dice";
    }

    @Override
    public Audience audience() {
        return Audience.OWNER;
    }

    @Override
    public boolean outlastsFight() {
        return true;
    }

    /** As in plain 5e, a long rest gives back half of them all, and at least one. */
    @Override
    public Optional<Effect> after(Rest rest) {
        int stillSpent = rest == Rest.LONG ? spent - Math.max(1, all / 2) : spent;
        return stillSpent > 0 ? Optional.of(new HitDice(stillSpent, all)) : Optional.empty();
    }
}
