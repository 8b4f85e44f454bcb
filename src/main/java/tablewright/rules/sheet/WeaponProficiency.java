package tablewright.rules.sheet;

import java.util.List;
import tablewright.rules.content.Attack;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;

/** The weapon proficiency topic. A listed bonus to hit always counts proficiency, and this takes it off again. */
public interface WeaponProficiency extends Adjustment {
    WeaponProficiency BY_CATEGORY =
            (character, weapon) -> WeaponTraining.of(character).covers(weapon.key(), weapon.martial());

    /** Asked only of characters: a creature knows the weapons in its stat block. */
    boolean isProficient(StatBlock character, Weapon weapon);

    /** What a form should let a player tick under this rule. */
    default List<Choosable> choosable() {
        return List.of(Choosable.CATEGORIES, Choosable.WEAPONS);
    }

    enum Choosable {
        CATEGORIES,
        WEAPONS,
        GROUPS
    }

    @Override
    default Figure toHit(StatBlock creature, Attack attack, Figure soFar) {
        return creature.character() && attack.weapon() != null && !isProficient(creature, attack.weapon())
                ? soFar.plus(-creature.proficiencyBonus(), "not proficient")
                : soFar;
    }
}
