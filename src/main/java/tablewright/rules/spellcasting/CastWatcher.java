package tablewright.rules.spellcasting;

import tablewright.rules.content.spell.Spell;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;

/** Hooks that hear of their bearer's spells. */
public interface CastWatcher extends Hooks {
    /** The spell has taken effect. */
    void cast(Combatant caster, Spell spell, int level, Table table);
}
