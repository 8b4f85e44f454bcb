package tablewright.rules.block;

import java.util.Optional;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Rest;

/** The points that are left, by where they come from. A rest ends it, and the next fight finds the pool full. */
public record BlockPoints(int own, int shield, int armor, boolean needsLongRest) implements Effect.Bookkeeping {
    int total() {
        return own + shield + armor;
    }

    /** Armor's points go last. */
    BlockPoints lessOne() {
        if (own > 0) {
            return new BlockPoints(own - 1, shield, armor, needsLongRest);
        }
        return shield > 0
                ? new BlockPoints(0, shield - 1, armor, needsLongRest)
                : new BlockPoints(0, 0, armor - 1, needsLongRest);
    }

    /** Gear that has been taken off takes its points with it, and gear that has been put on brings none. */
    BlockPoints within(BlockPoints full) {
        return new BlockPoints(
                Math.min(own, full.own),
                Math.min(shield, full.shield),
                Math.min(armor, full.armor),
                full.needsLongRest);
    }

    BlockPoints atLeast(int floor) {
        return new BlockPoints(own, shield, armor + Math.max(0, floor - total()), needsLongRest);
    }

    @Override
    public String label() {
        return total() + (total() == 1 ? " block point" : " block points");
    }

    @Override
    public Audience audience() {
        return Audience.OWNER;
    }

    @Override
    public boolean outlastsFight() {
        return true;
    }

    @Override
    public Optional<Effect> after(Rest rest) {
        return rest == Rest.SHORT && needsLongRest ? Optional.of(this) : Optional.empty();
    }
}
