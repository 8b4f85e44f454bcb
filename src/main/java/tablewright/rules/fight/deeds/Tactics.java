package tablewright.rules.fight.deeds;

import java.util.function.BiFunction;
import tablewright.rules.fight.Hooks;
import org.jspecify.annotations.Nullable;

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

    /** The first advice that is among the turn's options, or null. */
    static @Nullable Deed advice(TurnQuestion turn, BiFunction<Tactics, TurnQuestion, @Nullable String> moment) {
        for (var hook : turn.actor().hooks()) {
            String key = hook instanceof Tactics tactics ? moment.apply(tactics, turn) : null;
            if (key != null) {
                for (var deed : turn.options()) {
                    if (deed.key().equals(key)) {
                        return deed;
                    }
                }
            }
        }
        return null;
    }
}
