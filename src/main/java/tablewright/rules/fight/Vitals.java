package tablewright.rules.fight;

import tablewright.rules.sheet.Sheet;

/** The part of a creature's state that outlasts a fight. */
public record Vitals(int hitPoints, int temporaryHitPoints, Life life, int deathSuccesses, int deathFailures) {

    public static Vitals unhurt(Sheet sheet) {
        return new Vitals(sheet.maxHitPoints(), 0, Life.UP, 0, 0);
    }
}
