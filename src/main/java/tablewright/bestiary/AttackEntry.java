package tablewright.bestiary;

import java.util.List;
import tablewright.equipment.api.Catalog;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Range;
import tablewright.rules.dice.Dice;

/**
 * An attack as a creature's file has it. A text that the file leaves out is empty.
 *
 * @param range {@code 80/320}, or one figure
 * @param damage each as dice and a type: {@code 2d6+3 fire}
 */
record AttackEntry(
        int toHit,
        String ability,
        int reach,
        String range,
        String weapon,
        List<String> damage,
        String twoHanded,
        String atRange,
        String potency,
        String note) {

    Attack toAttack(String name, Catalog catalog) {
        return new Attack(
                name,
                toHit,
                Keyed.parse(Ability.class, "ability", ability),
                reach,
                range.isEmpty() ? null : parseRange(range),
                damage.stream().map(AttackEntry::parseDamage).toList(),
                twoHanded.isEmpty() ? null : Dice.parse(twoHanded),
                atRange.isEmpty() ? null : Dice.parse(atRange),
                weapon.isEmpty()
                        ? null
                        : catalog.weapon(weapon).orElseThrow(() -> ArmorClassEntry.notInCatalog(weapon)),
                potency.isEmpty() ? Potency.MUNDANE : Keyed.parse(Potency.class, "potency", potency),
                note);
    }

    private static Range parseRange(String text) {
        String[] feet = text.split("/", 2);
        return new Range(Integer.parseInt(feet[0]), Integer.parseInt(feet[feet.length - 1]));
    }

    private static Damage parseDamage(String text) {
        int space = text.lastIndexOf(' ');
        return Damage.of(text.substring(0, space), Keyed.parse(DamageType.class, "damage type", text.substring(space)));
    }
}
