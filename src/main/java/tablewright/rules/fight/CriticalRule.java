package tablewright.rules.fight;

/** The critical hits topic. It rolls a hit's damage, since under some rules those dice decide what is critical. */
public interface CriticalRule {

    /** {@code natural} is the d20 that hit; {@code forced} says that a condition makes the hit critical anyway. */
    Harm rollDamage(Blow blow, int natural, boolean forced, Table table);

    /** Whether only the damage dice can tell a critical hit. */
    default boolean dependsOnDamage() {
        return false;
    }

    /** Asked where the damage dice do not matter. */
    default boolean isCritical(int natural, boolean forced) {
        return natural == 20 || forced;
    }
}
