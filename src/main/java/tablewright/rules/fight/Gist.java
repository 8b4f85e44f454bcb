package tablewright.rules.fight;

import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.geometry.Overlay;

/**
 * What one effect comes to. An effect never changes, so it is asked only when it is put on, though every roll wants
 * the answers. The sets are {@link Bits}.
 */
record Gist(
        long points,
        long qualities,
        long imposed,
        long suspended,
        long barredCosts,
        long marks,
        Effect.@Nullable Reshaping reshaping) {

    /** The methods whose answers it holds. */
    private static final Set<String> ASKED = Set.of(
            "pointsHeeded",
            "possibleQualities",
            "imposes",
            "suspends",
            "barredCosts",
            "stalls",
            "barsDefense",
            "keepsConscious",
            "screens",
            "reshaping",
            "reshape");

    private static final ClassValue<Kind> KINDS = new ClassValue<>() {
        @Override
        protected Kind computeValue(Class<?> type) {
            long marks = Mark.BOOKKEEPING.onlyIf(Effect.Bookkeeping.class.isAssignableFrom(type));
            return new Kind(
                    new Gist(HookPoint.of(type), 0, 0, 0, 0, marks, null),
                    Stream.of(type.getMethods())
                            .anyMatch(it -> it.getDeclaringClass() != Effect.class && ASKED.contains(it.getName())));
        }
    };

    /** Most classes have none of those methods of their own, and so one gist for all their effects. */
    private record Kind(Gist plain, boolean varies) {}

    enum Mark {
        STALLED,
        DEFENSELESS,
        AWAKE,
        SCREENS,
        BOOKKEEPING;

        private long onlyIf(boolean applies) {
            return applies ? Bits.of(this) : 0;
        }
    }

    /** Whether it changes nothing by itself, as a count or a note does. */
    boolean isBlank() {
        return marks == Bits.of(Mark.BOOKKEEPING)
                && (points | imposed | suspended | barredCosts) == 0
                && reshaping == null;
    }

    /** Whether it does more than step in at rolls and turns. */
    boolean changesItsBearer() {
        return (qualities | imposed | suspended | marks) != 0 || reshaping != null;
    }

    static Gist of(Effect effect) {
        var kind = KINDS.get(effect.getClass());
        return kind.varies ? ask(effect, kind.plain) : kind.plain;
    }

    private static Gist ask(Effect effect, Gist plain) {
        long points = plain.points & effect.pointsHeeded();
        return new Gist(
                points,
                Bits.has(points, HookPoint.QUALITIES) ? Qualities.possibleFrom(effect) : 0,
                Bits.of(effect.imposes()),
                Bits.of(effect.suspends()),
                Bits.of(effect.barredCosts()),
                plain.marks
                        | Mark.STALLED.onlyIf(effect.stalls())
                        | Mark.DEFENSELESS.onlyIf(effect.barsDefense())
                        | Mark.AWAKE.onlyIf(effect.keepsConscious())
                        | Mark.SCREENS.onlyIf(Bits.has(points, HookPoint.OVERLAY) && ((Overlay) effect).screens()),
                effect.reshaping());
    }
}
