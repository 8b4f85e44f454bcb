package tablewright.rules.fight;

import tablewright.rules.content.Ability;

/** The save that damage forces on whoever is concentrating. */
public final class Concentration {
    private static final String NAME = "Concentration";
    private static final int LEAST_DIFFICULTY = 10;

    private Concentration() {}

    /** Damage to temporary hit points counts too. */
    public static boolean holds(Combatant caster, Harm harm, Fight fight, Table table) {
        int difficulty = Math.max(LEAST_DIFFICULTY, harm.total() / 2);
        table.tell("5e.save", "{} must save to keep concentrating: Constitution, DC {}.", caster, difficulty);
        return SavingThrow.plain(caster, caster, NAME, Ability.CON, difficulty).succeeds(fight, table);
    }

    public static boolean isAtStake(SavingThrow save) {
        return save.against().name().equals(NAME);
    }
}
