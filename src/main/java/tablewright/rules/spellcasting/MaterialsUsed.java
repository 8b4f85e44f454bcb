package tablewright.rules.spellcasting;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Line;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.features.Spells;
import tablewright.rules.fight.Table;

/** How many castings of one spell have consumed their material in this fight. Afterward the inventory keeps count. */
public record MaterialsUsed(String spell, int castings) implements Effect {
    static int left(Spell spell, Combatant caster) {
        return caster.creature().spellcasting().materials().getOrDefault(spell.key(), Integer.MAX_VALUE)
                - used(spell, caster);
    }

    private static int used(Spell spell, Combatant caster) {
        return caster.effects().ofType(MaterialsUsed.class).stream()
                .filter(it -> it.spell.equals(spell.key()))
                .mapToInt(MaterialsUsed::castings)
                .sum();
    }

    static void consume(Spell spell, Combatant caster, Table table) {
        var material = spell.material();
        if (material != null && material.consumed()) {
            int before = used(spell, caster);
            caster.effects().remove(new MaterialsUsed(spell.key(), before));
            caster.effects().add(new MaterialsUsed(spell.key(), before + 1), Expiry.NEVER);
            table.tell(Line.forOwnerOf(caster), Spells.CAST, "{} uses up: {}.", caster, material.text());
        }
    }

    @Override
    public String label() {
        return "Material used";
    }

    @Override
    public Audience audience() {
        return Audience.NOBODY;
    }
}
