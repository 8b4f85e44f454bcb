package tablewright.bestiary;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Catalog;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Range;
import tablewright.rules.dice.Dice;

/**
 * An attack as a creature's file has it.
 *
 * @param ability null for Strength in melee and Dexterity at range
 * @param weapon a catalog key, or empty
 */
public record AttackEntry(
        int toHit,
        @Nullable Ability ability,
        int reach,
        @Nullable Range range,
        String weapon,
        List<Damage> damage,
        @Nullable Dice twoHanded,
        @Nullable Dice atRange,
        @Nullable Potency potency,
        String note) {

    private static final int MOST_DAMAGE_PARTS = 6;

    public AttackEntry {
        Figures.between("toHit", toHit, -Figures.LARGEST_BONUS, Figures.LARGEST_BONUS);
        Figures.between("reach", reach, 0, Figures.FARTHEST);
        if (reach == 0 && range == null) throw Figures.refused("reach", "Give the attack a reach or a range.");
        Figures.atMost("damage", damage.size(), MOST_DAMAGE_PARTS);
        if (damage.isEmpty() && (twoHanded != null || atRange != null)) {
            throw Figures.refused("damage", "Give the usual damage too, as the other dice take its type.");
        }
        note = Figures.line("note", note);
    }

    Attack toAttack(String name, Catalog catalog) {
        return new Attack(
                name,
                toHit,
                Objects.requireNonNullElse(ability, reach > 0 ? Ability.STR : Ability.DEX),
                reach,
                range,
                damage,
                twoHanded,
                atRange,
                weapon.isEmpty() ? null : Figures.fromCatalog(catalog.weapon(weapon), "weapon", weapon),
                Objects.requireNonNullElse(potency, Potency.MUNDANE),
                note);
    }
}
