package tablewright.rules.fight;

import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.sheet.Figure;

/** The roll that damage forces on whoever is concentrating. */
public final class Concentration {
    public static final String NAME = "Concentration";
    private static final int LEAST_DIFFICULTY = 10;

    /** The concentration topic. */
    public interface Rule {
        /** {@code fallback} is the bonus of somebody who has no spell attack, if there is a better one than usual. */
        boolean holds(Combatant caster, int spellLevel, int damage, @Nullable Figure fallback, Table table);
    }

    /** An effect that its bearer concentrates on. */
    public interface Upheld extends Effect {
        /** Takes itself off, with all that hangs on it. */
        void drop(Combatant caster, Table table);
    }

    /** Plain 5e. Damage to temporary hit points counts too. */
    public static final Rule BY_SAVE = (caster, spellLevel, damage, fallback, table) -> {
        int difficulty = Math.max(LEAST_DIFFICULTY, damage / 2);
        table.tell("5e.save", "{} must save to keep concentrating: Constitution, DC {}.", caster, difficulty);
        return SavingThrow.plain(caster, caster, NAME, Ability.CON, difficulty).succeeds(caster.fight(), table);
    };

    private Concentration() {}

    /** On something that is no spell. */
    public static boolean holds(Combatant caster, Harm harm, Fight fight, Table table) {
        return holds(caster, 0, harm, null, fight, table);
    }

    public static boolean holds(
            Combatant caster, int spellLevel, Harm harm, @Nullable Figure fallback, Fight fight, Table table) {
        return fight.rules().all(Rule.class).get(0).holds(caster, spellLevel, harm.total(), fallback, table);
    }

    /** Ends whatever it concentrates on. */
    public static void end(Combatant caster, Table table) {
        if (isUnderWay(caster)) {
            caster.effects().ofType(Upheld.class).forEach(it -> it.drop(caster, table));
        }
    }

    public static boolean isUnderWay(Combatant caster) {
        return caster.heeds(HookPoint.CONCENTRATION);
    }

    public static boolean isAtStake(SavingThrow save) {
        return save.against().name().equals(NAME);
    }

    public static boolean isAtStake(Check check) {
        return check.purpose().equalsIgnoreCase(NAME + " check");
    }
}
