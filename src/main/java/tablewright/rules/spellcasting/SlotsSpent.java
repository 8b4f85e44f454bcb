package tablewright.rules.spellcasting;

import java.util.Optional;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Rest;

/** The slots of one reserve that are gone; below 0 for extra ones. The DM gives them back by lifting it. */
public record SlotsSpent(Reserve reserve, int used) implements Effect.Bookkeeping {
    boolean isOf(Reserve other) {
        return reserve.key().equals(other.key());
    }

    @Override
    public String label() {
        return reserve.label() + ": " + Math.max(0, reserve.size() - used) + " of " + reserve.size() + " left";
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
        return rest == Rest.LONG || reserve.renewedBy() == Rest.SHORT ? Optional.empty() : Optional.of(this);
    }
}
