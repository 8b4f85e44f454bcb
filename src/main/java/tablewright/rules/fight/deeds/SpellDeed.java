package tablewright.rules.fight.deeds;

import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** A deed that casts a spell. A turn structure may put turns between paying for it and its effect. */
public interface SpellDeed extends Deed {
    /** A casting about which nothing is left to choose but its targets. */
    interface Decided {
        /** That of its deed. */
        String key();

        /** The level at which it is cast: 0 for a cantrip. */
        int level();

        /** Spends its action and whatever else it uses up. */
        void pay(Combatant caster, Fight fight, Table table);

        /** Pays for it and has it take effect, at once. */
        void perform(Combatant caster, Fight fight, Table table);
    }

    /** The lowest at which it can be cast: 0 for a cantrip. */
    int level();

    /** Asks for its level and the like. Null if the caster thinks better of it. */
    @Nullable
    Decided decided(Combatant caster, Table table);

    /** Picks the targets of a casting that was paid for earlier, and affects them. */
    void takeEffect(int level, Combatant caster, Fight fight, Table table);
}
