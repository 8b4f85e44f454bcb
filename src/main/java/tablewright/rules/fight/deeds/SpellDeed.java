package tablewright.rules.fight.deeds;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** A deed that casts a spell. A turn structure may put turns between paying for it and its effect. */
public interface SpellDeed extends Deed {
    /** The level at which it is cast: 0 for a cantrip. */
    int level();

    /** Spends its action and whatever else it uses up. */
    void pay(Combatant caster, Fight fight, Table table);

    /** Picks the targets and affects them. */
    void takeEffect(Combatant caster, Fight fight, Table table);

    @Override
    default void perform(Combatant caster, Fight fight, Table table) {
        pay(caster, fight, table);
        takeEffect(caster, fight, table);
    }
}
