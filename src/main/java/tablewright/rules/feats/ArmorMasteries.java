package tablewright.rules.feats;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Armor;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Protection;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Toughness;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.SheetRules;
import tablewright.rules.sheet.Stat;

/** The feats for those who are at home in medium or heavy armor. */
public final class ArmorMasteries {
    private ArmorMasteries() {}

    /** With no disadvantage on Stealth from the armor that it wears. */
    public static StatBlock hushed(StatBlock wearer) {
        var old = wearer.protection();
        var worn = old.armor();
        if (worn == null || !worn.noisy()) {
            return wearer;
        }
        var quiet = new Armor(
                worn.key(),
                worn.name(),
                worn.weight(),
                worn.baseArmorClass(),
                worn.damageReduction(),
                worn.strength(),
                worn.plainStrength(),
                false);
        return wearer.changed(draft -> draft.protection = new Protection(
                old.armorClass(),
                quiet,
                old.shields(),
                old.natural(),
                old.armorMagic(),
                old.shieldMagic(),
                old.otherBonus()));
    }

    public static boolean wears(StatBlock creature, Armor.Weight weight) {
        var armor = creature.protection().armor();
        return armor != null && armor.weight() == weight;
    }

    record Medium() implements Knack {
        private static final int MOST_DEXTERITY = 3;

        @Override
        public StatBlock refit(StatBlock creature) {
            return wears(creature, Armor.Weight.MEDIUM) ? hushed(creature) : creature;
        }

        /** Only plain armor, which is the one that reduces nothing, has the limit that this raises. */
        @Override
        public Figure toBeat(StatBlock creature, SheetRules rules, Figure soFar) {
            boolean raised = wears(creature, Armor.Weight.MEDIUM)
                    && creature.modifier(Ability.DEX) >= MOST_DEXTERITY
                    && rules.armor().reductionScope().isEmpty();
            return soFar.plus(raised ? 1 : 0, "Medium Armor Master");
        }
    }

    record Heavy() implements Knack, Toughness {
        private static final Hide PLATES = new Hide(3, "Heavy Armor Master", DamageType::isPhysical, true);

        @Override
        public @Nullable Hide against(Combatant bearer, Harm harm) {
            return harm.isFromAttack() && !harm.potency().isMagical() && wears(bearer.creature(), Armor.Weight.HEAVY)
                    ? PLATES
                    : null;
        }

        @Override
        public List<Stat> stats(Sheet sheet) {
            return wears(sheet.creature(), Armor.Weight.HEAVY)
                    ? List.of(new Stat(PLATES.source(), "3", "off physical damage from nonmagical attacks"))
                    : List.of();
        }
    }
}
