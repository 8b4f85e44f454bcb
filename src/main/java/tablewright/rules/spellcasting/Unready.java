package tablewright.rules.spellcasting;

import tablewright.rules.features.Spells;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;

/** A spell that cannot be cast now, listed so that its caster can read why. Choosing it changes nothing. */
public record Unready(Castable castable, Cost cost, String why) implements Deed {
    public static final String GROUP = "Cannot cast now";

    static void tell(Castable castable, String why, Combatant caster, Table table) {
        table.tell(Line.forOwnerOf(caster), Spells.CAST, "{} cannot cast {}: {}.", caster, castable.name(), why);
    }

    @Override
    public String key() {
        return castable.key();
    }

    @Override
    public String label() {
        return castable.name();
    }

    @Override
    public String hint() {
        return why;
    }

    @Override
    public String group() {
        return GROUP;
    }

    @Override
    public void perform(Combatant caster, Fight fight, Table table) {
        tell(castable, why, caster, table);
    }
}
