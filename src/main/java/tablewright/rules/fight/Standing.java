package tablewright.rules.fight;

import java.util.List;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.geometry.Overlay;

/**
 * What one effect comes to, or all of a combatant's together. An effect never changes, so it is asked only when it is
 * put on, though every roll wants the answers. The sets are {@link Bits}.
 */
record Standing(
        long points,
        long qualities,
        long imposed,
        long suspended,
        long barredCosts,
        long marks,
        List<Effect.Reshaping> reshapings) {
    static final Standing NONE = new Standing(0, 0, 0, 0, 0, 0, List.of());

    enum Mark {
        STALLED,
        DEFENSELESS,
        AWAKE,

        SCREENS,
        WAITS_FOR_A_TURN,
        HANGS_ON_ANOTHER;

        private long onlyIf(boolean applies) {
            return applies ? Bits.of(this) : 0;
        }
    }

    static Standing of(Effect effect, Expiry expiry) {
        long points = HookPoint.of(effect);
        var reshaping = effect.reshaping();
        return new Standing(
                points,
                Bits.has(points, HookPoint.QUALITIES) ? Qualities.possibleFrom(effect) : 0,
                Bits.of(effect.imposes()),
                Bits.of(effect.suspends()),
                Bits.of(effect.barredCosts()),
                Mark.STALLED.onlyIf(effect.stalls())
                        | Mark.DEFENSELESS.onlyIf(effect.barsDefense())
                        | Mark.AWAKE.onlyIf(effect.keepsConscious())
                        | Mark.SCREENS.onlyIf(effect instanceof Overlay overlay && overlay.screens())
                        | Mark.WAITS_FOR_A_TURN.onlyIf(expiry.waitsForATurn())
                        | Mark.HANGS_ON_ANOTHER.onlyIf(!effect.source().isEmpty()),
                reshaping == null ? List.of() : List.of(reshaping));
    }

    Standing and(Standing other) {
        return new Standing(
                points | other.points,
                qualities | other.qualities,
                imposed | other.imposed,
                suspended | other.suspended,
                barredCosts | other.barredCosts,
                marks | other.marks,
                Lists.concat(reshapings, other.reshapings));
    }

    long conditions() {
        return imposed & ~suspended;
    }

    boolean is(Mark mark) {
        return Bits.has(marks, mark);
    }
}
