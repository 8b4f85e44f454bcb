package tablewright.rules.items;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Draft;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Protection;
import tablewright.rules.content.Rescoring;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;

/** Works boons into a stat block's figures. */
final class Boons {
    private Boons() {}

    static StatBlock apply(StatBlock plain, List<Boon> boons) {
        var creature = plain;
        // An increase counts from the bearer's own score, and Armor Class from the final Dexterity.
        for (var boon :
                boons.stream().sorted(Comparator.comparingInt(Boons::order)).toList()) {
            creature = apply(creature, boon);
        }
        return creature;
    }

    /** The bonus of magic armor or of a magic shield. */
    static StatBlock protect(StatBlock creature, MagicItem item) {
        var old = creature.protection();
        int bonus = item.inUse() ? item.powers().bonus() : 0;
        int armor = item.kind() == MagicItem.Kind.ARMOR && old.armor() != null
                ? better(old.armorMagic(), bonus)
                : old.armorMagic();
        int shield = item.kind() == MagicItem.Kind.SHIELD && !old.shields().isEmpty()
                ? better(old.shieldMagic(), bonus)
                : old.shieldMagic();
        int total = old.armorClass() + armor - old.armorMagic() + shield - old.shieldMagic();
        return creature.changed(draft -> draft.protection =
                new Protection(total, old.armor(), old.shields(), old.natural(), armor, shield, old.otherBonus()));
    }

    private static int better(int counted, int bonus) {
        return counted == 0 ? bonus : Math.max(counted, bonus);
    }

    private static int order(Boon boon) {
        return boon instanceof Boon.Raise ? 0 : boon instanceof Boon.Score ? 1 : 2;
    }

    private static StatBlock apply(StatBlock creature, Boon boon) {
        if (boon instanceof Boon.Score it) {
            return atLeast(creature, it.ability(), it.atLeast());
        } else if (boon instanceof Boon.Raise it) {
            return atLeast(
                    creature,
                    it.ability(),
                    Math.min(it.upTo(), creature.abilities().score(it.ability()) + it.by()));
        } else if (boon instanceof Boon.WeaponDamage it) {
            return MagicWeapons.change(
                    creature,
                    attack -> attack.weapon() != null
                            && it.weapons().contains(attack.weapon().key()),
                    attack -> MagicWeapons.plus(attack, 0, it.bonus()));
        } else if (boon instanceof Boon.SpellAttacks it) {
            var aimed =
                    MagicWeapons.change(creature, Attack::isSpell, attack -> MagicWeapons.plus(attack, it.bonus(), 0));
            return ItemCasting.withAttackBonus(aimed, it.bonus());
        }
        return creature.changed(draft -> {
            changeFigures(boon, creature, draft);
            changeDefenses(boon, creature, draft);
        });
    }

    private static void changeFigures(Boon boon, StatBlock creature, Draft draft) {
        if (boon instanceof Boon.Saves it) {
            draft.saves = Stream.of(Ability.values())
                    .collect(Collectors.toMap(ability -> ability, ability -> creature.save(ability) + it.bonus()));
        } else if (boon instanceof Boon.Skills it) {
            var skills = new HashMap<>(creature.skills());
            (it.skills().isEmpty() ? List.of(Skill.values()) : it.skills())
                    .forEach(skill -> skills.put(skill, creature.skill(skill) + it.bonus()));
            draft.skills = skills;
            draft.initiativeBonus += it.skills().isEmpty() ? it.bonus() : 0;
        } else if (boon instanceof Boon.HitPointsPerLevel it) {
            draft.hitPoints += it.amount() * creature.nature().hitDice();
        } else if (boon instanceof Boon.Speed it) {
            int feet = Math.max(creature.nature().speed(it.gait()), it.feet() == 0 ? creature.speed() : it.feet());
            if (it.gait() == Nature.Gait.WALK) {
                draft.speed = Math.max(creature.speed(), feet);
                feet = draft.speed;
            } else if (creature.nature().speeds().isEmpty()) {
                draft.nature = draft.nature.with(Nature.Gait.WALK, creature.speed());
            }
            draft.nature = draft.nature.with(it.gait(), feet);
        }
    }

    private static void changeDefenses(Boon boon, StatBlock creature, Draft draft) {
        var old = creature.protection();
        if (boon instanceof Boon.ArmorClass it
                && (!it.unarmored() || (old.armor() == null && old.shields().isEmpty()))) {
            draft.protection = new Protection(
                    old.armorClass() + it.bonus(),
                    old.armor(),
                    old.shields(),
                    old.natural(),
                    old.armorMagic(),
                    old.shieldMagic(),
                    old.otherBonus() + it.bonus());
        } else if (boon instanceof Boon.BaseArmorClass it && old.armor() == null) {
            int total = it.base()
                    + creature.modifier(Ability.DEX)
                    + old.shieldBonus()
                    + old.shieldMagic()
                    + old.otherBonus();
            if (total > old.armorClass()) {
                draft.protection =
                        new Protection(total, null, old.shields(), true, 0, old.shieldMagic(), old.otherBonus());
            }
        } else if (boon instanceof Boon.Resistance it) {
            var against = Objects.requireNonNullElse(it.against(), DamageTrait.Against.ANYTHING);
            addTraits(DamageTrait.Kind.RESISTANCE, it.types(), against, draft);
        } else if (boon instanceof Boon.Vulnerability it) {
            addTraits(DamageTrait.Kind.VULNERABILITY, it.types(), DamageTrait.Against.ANYTHING, draft);
        } else if (boon instanceof Boon.Immunity it) {
            addTraits(DamageTrait.Kind.IMMUNITY, it.types(), DamageTrait.Against.ANYTHING, draft);
            draft.conditionImmunities = Stream.concat(creature.conditionImmunities().stream(), it.conditions().stream())
                    .collect(Collectors.toSet());
        }
    }

    private static void addTraits(
            DamageTrait.Kind kind, List<DamageType> types, DamageTrait.Against against, Draft draft) {
        draft.damageTraits = Stream.concat(
                        draft.damageTraits.stream(), types.stream().map(type -> new DamageTrait(kind, type, against)))
                .distinct()
                .toList();
    }

    /** Constitution counts once for each Hit Die. */
    private static StatBlock atLeast(StatBlock creature, Ability ability, int score) {
        if (creature.abilities().score(ability) >= score) {
            return creature;
        }
        var raised = Rescoring.of(creature, ability, score);
        int gain = (raised.modifier(Ability.CON) - creature.modifier(Ability.CON))
                * creature.nature().hitDice();
        return raised.changed(draft -> draft.hitPoints += gain);
    }
}
