package tablewright.rules.fight;

import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.deeds.AttackAdvice;
import tablewright.rules.fight.deeds.Tactics;
import tablewright.rules.fight.effects.Held;
import tablewright.rules.fight.geometry.Carried;
import tablewright.rules.fight.geometry.Covering;
import tablewright.rules.fight.geometry.Overlay;

/**
 * Where the rules call on hooks. Each point is the method of {@link Hooks} or {@link Effect} of the same name, or a
 * kind of hook that is asked at most rolls.
 * A hook is called only at the methods that its class overrides and as the kinds that it is.
 */
public enum HookPoint {
    DEEDS,
    JOINS,
    TURN_STARTS,
    TURN_ENDS,
    OTHER_TURN_STARTS,
    OTHER_TURN_ENDS,
    WITNESSES,
    WITNESSES_HIT,
    WITNESSES_DAMAGE,
    WITNESSES_SAVE,
    ATTACKING,
    ATTACKED,
    WOULD_MISS,
    WOULD_BE_HIT,
    HITS,
    STRUCK,
    DAMAGE_ROLLED,
    TAKING_HIT,
    LANDED,
    WAS_HIT,
    ATTACK_ENDED,
    WAS_ATTACKED,
    BEFORE_HARM,
    ABOUT_TO_FALL,
    DAMAGED,
    SURVIVES,
    DROPPED,
    HEALED,
    DIED,
    SAVING,
    FAILED_SAVE,
    PASSED_SAVE,
    CHECKING,
    HAS_CAST,
    MOVED,
    SPEED_CHANGE,
    HALVES_SPEED,
    DOUBLES_SPEED,
    AVOIDS_OPPORTUNITY_ATTACKS,
    DRAINED_HIT_POINTS,
    BARS_HEALING,
    BARS,
    SHELTERS_FROM,
    AFTER_CHECK(AfterCheck.class),
    ATTACK_ADVICE(AttackAdvice.class),
    CARRIED(Carried.class),
    CHOOSY(Hooks.Choosy.class),
    CONCENTRATION(Concentration.Upheld.class),
    COVER(Covering.class),
    DAMAGE_ADVANTAGE(DamageAdvantage.class),
    DAMAGE_DICE(DamageDice.class),
    DAMAGE_TRAITS(Qualities.Source.class),
    DEFENSE(DefenseHooks.class),
    DEFT(Drawing.Deft.class),
    HELD(Held.class),
    IMPAIRMENT(Hands.Impairment.class),
    OVERLAY(Overlay.class),
    QUALITIES(Qualities.Source.class),
    SENTRY(Sentry.class),
    TACTICS(Tactics.class),
    TOUGHNESS(Toughness.class);

    private static final ClassValue<Long> OF_CLASS = new ClassValue<>() {
        @Override
        protected Long computeValue(Class<?> type) {
            var overridden = Stream.of(type.getMethods())
                    .filter(it -> !it.getDeclaringClass().isAssignableFrom(Effect.class))
                    .toList();
            return Bits.of(Lists.only(
                    List.of(values()),
                    it -> it.kind == null ? Lists.any(overridden, it::names) : it.kind.isAssignableFrom(type)));
        }
    };

    private final @Nullable Class<?> kind;

    HookPoint() {
        this(null);
    }

    HookPoint(@Nullable Class<?> kind) {
        this.kind = kind;
    }

    /** Those at which hooks of this class can do anything, as {@link Bits}. */
    static long of(Class<?> type) {
        return OF_CLASS.get(type);
    }

    boolean isAKind() {
        return kind != null;
    }

    boolean names(Method method) {
        return name().replace("_", "").equalsIgnoreCase(method.getName());
    }
}
