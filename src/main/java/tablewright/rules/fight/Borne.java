package tablewright.rules.fight;

import java.util.Objects;

/** An effect as it lies on its bearer. */
final class Borne {
    final Effect effect;
    final Gist gist;

    /** Its {@link Effect.Cue} as {@link Bits}, or 0 if it has no source. */
    final long cue;

    Expiry expiry;

    Borne(Effect effect, Expiry expiry) {
        this.effect = effect;
        this.gist = Gist.of(effect);
        this.cue = effect.source().isEmpty() ? 0 : Bits.of(effect.cue());
        this.expiry = expiry;
    }

    /** Most are told apart by their class, with no call to either. */
    boolean is(Effect other) {
        return effect.getClass() == other.getClass() && Objects.equals(effect, other);
    }
}
