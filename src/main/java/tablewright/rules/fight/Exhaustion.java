package tablewright.rules.fight;

import tablewright.rules.content.Condition;

/** The levels of exhaustion, each of which keeps the ones below it. The dying rule says where they end. */
public final class Exhaustion {
    static final int HAMPERS_CHECKS = 1;
    static final int HALVES_SPEED = 2;
    static final int HAMPERS_ATTACKS_AND_SAVES = 3;
    static final int HALVES_HIT_POINTS = 4;
    static final int STOPS = 5;
    public static final int HIGHEST = 7;

    private Exhaustion() {}

    public static void gain(int levels, Combatant combatant, Fight fight, Table table) {
        if (!combatant.creature().conditionImmunities().contains(Condition.EXHAUSTION)) {
            set(Math.min(HIGHEST, combatant.health().exhaustion() + levels), combatant, fight, table);
        }
    }

    /** A Constitution save, whose failure gives a level. */
    public static void risk(String cause, int difficulty, Combatant combatant, Fight fight, Table table) {
        if (!SavingThrow.againstExhaustion(combatant, cause, difficulty).succeeds(fight, table)) {
            gain(1, combatant, fight, table);
        }
    }

    public static void set(int level, Combatant combatant, Fight fight, Table table) {
        combatant.health().setExhaustion(level);
        table.tell("5e.exhaustion", "{} is at exhaustion {}.", combatant, level);
        Wounds.capAtMaximum(combatant, fight, table);
        if (combatant.health().life() != Life.DEAD) {
            fight.rules().dying().exhaustionChanged(combatant, fight, table);
        }
    }
}
