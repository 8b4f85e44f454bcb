package tablewright.rules.downtime;

import java.util.Optional;
import tablewright.rules.fight.Effect;

/** An effect that leaves a part of the body out of use until somebody operates on it. */
public interface Operable extends Effect {
    /** The part's key, such as {@code left-lower-leg}. Empty if there is nothing to operate on. */
    Optional<String> partOutOfUse();
}
