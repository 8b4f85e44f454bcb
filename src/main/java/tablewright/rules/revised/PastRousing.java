package tablewright.rules.revised;

import java.util.Optional;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Rest;

/** A check to rouse the bearer has failed. */
public record PastRousing() implements Effect {
    @Override
    public String label() {
        return "Cannot be roused before a long rest";
    }

    @Override
    public boolean outlastsFight() {
        return true;
    }

    @Override
    public Optional<Effect> after(Rest rest) {
        return rest == Rest.LONG ? Optional.empty() : Optional.of(this);
    }
}
