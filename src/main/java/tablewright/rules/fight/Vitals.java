package tablewright.rules.fight;

import java.util.List;
import tablewright.rules.sheet.Sheet;

/**
 * The part of a creature's state that outlasts a fight.
 *
 * @param lasting its wounds, conditions and whatever else it carries from one fight to the next
 */
public record Vitals(
        int hitPoints,
        int temporaryHitPoints,
        Life life,
        int deathSuccesses,
        int deathFailures,
        int exhaustion,
        List<Effect> lasting) {
    public Vitals(int hitPoints, int temporaryHitPoints, Life life, int deathSuccesses, int deathFailures) {
        this(hitPoints, temporaryHitPoints, life, deathSuccesses, deathFailures, 0, List.of());
    }

    public static Vitals unhurt(Sheet sheet) {
        return new Vitals(sheet.maxHitPoints(), 0, Life.UP, 0, 0);
    }

    public Vitals with(int exhaustionLevel, List<Effect> effects) {
        return new Vitals(hitPoints, temporaryHitPoints, life, deathSuccesses, deathFailures, exhaustionLevel, effects);
    }
}
