package tablewright.rules.fight.deeds;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Hooks;

/** Hooks that know when a bot should use the deeds that they offer. */
public interface Tactics extends Hooks {
    /** The key of a deed to do before anything else, or null. It must spend something, or the turn would never end. */
    default @Nullable String opening(TurnQuestion turn) {
        return null;
    }

    /** Likewise, for when the bot would otherwise end its turn. */
    default @Nullable String closing(TurnQuestion turn) {
        return null;
    }

    /** The deeds among which its advice is found. */
    default List<Deed> advised(TurnQuestion turn) {
        return deeds(turn.actor(), turn.fight());
    }
}
