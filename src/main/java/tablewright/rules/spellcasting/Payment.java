package tablewright.rules.spellcasting;

import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Table;

/** One way to pay for a spell, or for anything else that takes a slot. */
public interface Payment extends Choice {
    /** The level that it buys. */
    int level();

    void spend(Combatant caster, Table table);

    /** Whether it costs more than slots, so that bots and features leave it alone. */
    default boolean strains() {
        return false;
    }

    /** What the caster must agree to first; empty if nothing. */
    default String warning() {
        return "";
    }

    /** What it does to the caster, once the spell is cast. */
    default void aftermath(Combatant caster, Table table) {}
}
