package tablewright.rules.feats;

import java.util.function.Function;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.DamageDice;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Table;

/**
 * Flames of Phlegethos: its fire spells roll a 1 again, and wreathe it in flames.
 *
 * @param lasting when the flames around this caster go out
 */
public record Flames(Function<Combatant, Expiry> lasting) implements Knack, DamageDice {
    public static final String KEY = "flames-of-phlegethos";

    @Override
    public Table forAttack(Blow blow, Table table) {
        return forEffect(blow.damage().get(0), blow.strike().attack().potency(), table);
    }

    @Override
    public Table forEffect(Damage part, Potency potency, Table table) {
        return potency == Potency.SPELL && part.type() == DamageType.FIRE
                ? new LowDice(table, 1, /* rerolls= */ true, "Flames of Phlegethos", FeatRules.FEATS)
                : table;
    }

    @Override
    public void hasCast(Combatant caster, Spell spell, int level, Table table) {
        if (spell.damage().anyMatch(it -> it.type() == DamageType.FIRE)) {
            caster.effects().removeAll(Wreathed.class);
            caster.effects().add(new Wreathed(), lasting.apply(caster));
            table.tell(FeatRules.FEATS, "{} is wreathed in flames.", caster);
        }
    }
}
