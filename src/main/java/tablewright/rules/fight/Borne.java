package tablewright.rules.fight;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An effect as it lies on its bearer. */
final class Borne {
    final Effect effect;
    final Gist gist;

    /** Its {@link Effect.Cue} as {@link Bits}, or 0 if it has no source. */
    final long cue;

    Expiry expiry;
    private @Nullable Combatant source;

    Borne(Effect effect, Expiry expiry) {
        this.effect = effect;
        this.gist = Gist.of(effect);
        this.cue = effect.source().isEmpty() ? 0 : Bits.of(effect.cue());
        this.expiry = expiry;
    }

    /** Null if it is not in this fight. */
    @Nullable
    Combatant source(Combatant bearer) {
        if (source == null) {
            source = effect.source().equals(bearer.id())
                    ? bearer
                    : bearer.fight().withId(effect.source());
        }
        return source;
    }

    /** Most are told apart by their class, with no call to either. */
    boolean is(Effect other) {
        return effect.getClass() == other.getClass() && Objects.equals(effect, other);
    }
}
