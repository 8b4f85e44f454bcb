package tablewright.rules.feats;

import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.DamageDice;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Overcoming;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Sheet;

/** Elemental Adept: its spells of the chosen types ignore resistance, and their dice never show less than 2. */
public record ElementalAdept() implements Knack {
    public static final String KEY = "elemental-adept";

    public static List<DamageType> types(StatBlock adept) {
        return Stream.of(DamageType.values())
                .filter(it -> adept.talents().chosenFor(KEY).contains(it.key()))
                .toList();
    }

    @Override
    public List<Hooks> hooks(Sheet sheet) {
        return List.of(new Mastery(types(sheet.creature())));
    }

    private record Mastery(List<DamageType> types) implements Overcoming, DamageDice {
        @Override
        public boolean overcomes(DamageType type, Potency potency) {
            return potency == Potency.SPELL && types.contains(type);
        }

        @Override
        public Table forAttack(Blow blow, Table table) {
            return forEffect(blow.damage().get(0), blow.strike().attack().potency(), table);
        }

        @Override
        public Table forEffect(Damage part, Potency potency, Table table) {
            return overcomes(part.type(), potency)
                    ? new LowDice(table, 1, /* rerolls= */ false, "Elemental Adept", FeatRules.FEATS)
                    : table;
        }
    }
}
