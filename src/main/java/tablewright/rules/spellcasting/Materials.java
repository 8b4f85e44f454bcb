package tablewright.rules.spellcasting;

import tablewright.rules.content.spell.Spell;
import tablewright.rules.features.ChargesSpent;
import tablewright.rules.features.Spells;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;

/** The materials that have a price. Those that a casting consumes are counted as an item's charges are. */
public final class Materials {
    /** Before a spell's key, the name of the item whose charges they count as. */
    public static final String ITEM = "material:";

    private Materials() {}

    static boolean isMissing(Spell spell, Combatant caster) {
        var held = caster.creature().spellcasting().materials().get(spell.key());
        return held != null && held <= used(spell, caster);
    }

    private static int used(Spell spell, Combatant caster) {
        return caster.effects().ofType(ChargesSpent.class).stream()
                .filter(it -> it.item().equals(ITEM + spell.key()))
                .mapToInt(ChargesSpent::used)
                .sum();
    }

    static void consume(Spell spell, Combatant caster, Table table) {
        var material = spell.material();
        var held = caster.creature().spellcasting().materials().get(spell.key());
        if (material != null && material.consumed() && held != null) {
            var spent = new ChargesSpent(ITEM + spell.key(), used(spell, caster) + 1, held);
            caster.effects()
                    .removeIf(effect ->
                            effect instanceof ChargesSpent it && it.item().equals(spent.item()));
            caster.effects().add(spent, Expiry.NEVER);
            table.tell(Line.forOwnerOf(caster), Spells.CAST, "{} uses up: {}.", caster, material.text());
        }
    }
}
