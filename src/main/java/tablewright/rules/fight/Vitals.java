package tablewright.rules.fight;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.sheet.Sheet;

/**
 * The part of a creature's state that outlasts a fight.
 *
 * @param lasting its wounds, conditions and whatever else it carries from one fight to the next
 * @param timers for those of them that run out, and for any that just have
 */
public record Vitals(
        int hitPoints,
        int temporaryHitPoints,
        Life life,
        int deathSuccesses,
        int deathFailures,
        int exhaustion,
        List<Effect> lasting,
        List<Timer> timers) {

    /** It counts on below zero once its effect has run out, so that time can be taken back. */
    public record Timer(Effect effect, int minutesLeft) {}

    public Vitals(
            int hitPoints,
            int temporaryHitPoints,
            Life life,
            int deathSuccesses,
            int deathFailures,
            int exhaustion,
            List<Effect> lasting) {
        this(hitPoints, temporaryHitPoints, life, deathSuccesses, deathFailures, exhaustion, lasting, List.of());
    }

    public Vitals(int hitPoints, int temporaryHitPoints, Life life, int deathSuccesses, int deathFailures) {
        this(hitPoints, temporaryHitPoints, life, deathSuccesses, deathFailures, 0, List.of());
    }

    public static Vitals unhurt(Sheet sheet) {
        return new Vitals(sheet.maxHitPoints(), 0, Life.UP, 0, 0);
    }

    public Vitals with(int exhaustionLevel, List<Effect> effects) {
        var kept = timers.stream().filter(it -> effects.contains(it.effect())).toList();
        return new Vitals(
                hitPoints, temporaryHitPoints, life, deathSuccesses, deathFailures, exhaustionLevel, effects, kept);
    }

    public Vitals withHitPoints(int amount) {
        return new Vitals(amount, temporaryHitPoints, life, deathSuccesses, deathFailures, exhaustion, lasting, timers);
    }

    Vitals carrying(List<Effect> effects, List<Timer> running) {
        return new Vitals(
                hitPoints, temporaryHitPoints, life, deathSuccesses, deathFailures, exhaustion, effects, running);
    }

    /** Without the effects that run out in this time. A negative time brings them back. */
    public Vitals afterMinutes(int minutes) {
        var effects = new ArrayList<>(lasting);
        var later = new ArrayList<Timer>();
        for (var timer : timers) {
            int left = Math.max(Integer.MIN_VALUE / 2, timer.minutesLeft() - minutes);
            later.add(new Timer(timer.effect(), left));
            if (left <= 0 && timer.minutesLeft() > 0) effects.remove(timer.effect());
            if (left > 0 && timer.minutesLeft() <= 0) effects.add(timer.effect());
        }
        return carrying(List.copyOf(effects), List.copyOf(later));
    }

    Expiry expiryOf(Effect effect) {
        return timers.stream()
                .filter(it -> it.effect().equals(effect) && it.minutesLeft() > 0)
                .map(it -> Expiry.afterMinutes(it.minutesLeft()))
                .findFirst()
                .orElse(Expiry.NEVER);
    }
}
