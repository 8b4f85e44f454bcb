package tablewright.rules.content;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/** Gives a stat block another ability score, and moves every listed figure that counts it, but for hit points. */
public final class Rescoring {
    private Rescoring() {}

    public static StatBlock of(StatBlock creature, Ability ability, int score) {
        var abilities = creature.abilities().with(ability, score);
        int before = creature.modifier(ability);
        int after = abilities.modifier(ability);
        return creature.changed(draft -> {
            draft.abilities = abilities;
            draft.saves = shifted(creature.saves(), ability::equals, after - before);
            draft.skills = shifted(creature.skills(), skill -> skill.ability() == ability, after - before);
            draft.attacks = creature.attacks().stream()
                    .map(attack -> attack.ability() == ability ? shifted(attack, after - before) : attack)
                    .toList();
            if (ability == Ability.DEX) {
                draft.protection = withDexterity(creature.protection(), before, after);
            }
        });
    }

    private static <K> Map<K, Integer> shifted(Map<K, Integer> bonuses, Predicate<K> countsIt, int shift) {
        var changed = new HashMap<>(bonuses);
        changed.replaceAll((key, bonus) -> countsIt.test(key) ? bonus + shift : bonus);
        return changed;
    }

    /** A spell's damage has no modifier in it. */
    private static Attack shifted(Attack attack, int shift) {
        var damage = new ArrayList<>(attack.damage());
        if (!damage.isEmpty() && !attack.isSpell()) {
            damage.set(0, damage.get(0).withDice(damage.get(0).dice().plus(shift)));
        }
        return new Attack(
                attack.name(),
                attack.toHit() + shift,
                attack.ability(),
                attack.reach(),
                attack.range(),
                damage,
                attack.twoHandedDice() == null ? null : attack.twoHandedDice().plus(shift),
                attack.rangedDice() == null ? null : attack.rangedDice().plus(shift),
                attack.weapon(),
                attack.potency(),
                attack.note(),
                attack.tags());
    }

    private static Protection withDexterity(Protection old, int before, int after) {
        var armor = old.armor();
        int shift = armor == null ? after - before : armor.dexterityBonus(after) - armor.dexterityBonus(before);
        return new Protection(
                old.armorClass() + shift,
                armor,
                old.shields(),
                old.natural(),
                old.armorMagic(),
                old.shieldMagic(),
                old.otherBonus());
    }
}
