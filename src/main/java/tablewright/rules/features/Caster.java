package tablewright.rules.features;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;

/** The hooks of a creature that has spells, for a feature that lets it cast one. */
public interface Caster extends Hooks {
    /** It casts one of up to this level, at no cost in actions. */
    void castAtOnce(int upToLevel, Combatant caster, Table table);

    /** A bot's guess at what the best of them would achieve. */
    double worthOfCasting(int upToLevel, Combatant caster);
}
