package tablewright.rules.items;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Range;
import tablewright.rules.content.Routine;
import tablewright.rules.content.StatBlock;

/** What items do to a stat block's attacks. */
final class MagicWeapons {
    private MagicWeapons() {}

    static StatBlock enchant(StatBlock creature, MagicItem weapon) {
        return change(
                creature,
                it -> it.name().equals(weapon.attack()),
                it -> enchanted(
                        it,
                        it.name(),
                        it.potency().isMagical() ? 0 : weapon.powers().bonus(),
                        weapon.powers()));
    }

    /** For a stat block whose attack came with the weapon's bonus. */
    static StatBlock disenchant(StatBlock creature, MagicItem weapon) {
        int bonus = weapon.powers().bonus();
        return change(creature, it -> it.name().equals(weapon.attack()) && it.potency() == Potency.MAGIC_WEAPON, it -> {
            var plain = plus(it, -bonus, -bonus);
            return copy(plain, plain.name(), plain.range(), plain.damage(), Potency.MUNDANE);
        });
    }

    /** Each weapon that can shoot it gains a second attack, so that the shooter chooses when to spend one. */
    static StatBlock load(StatBlock creature, List<Attack> bows, MagicItem ammunition) {
        var attacks = new ArrayList<>(creature.attacks());
        var features = new ArrayList<>(creature.features());
        var routines = new ArrayList<>(creature.routines());
        for (var bow : bows) {
            var weapon = bow.weapon();
            if (weapon == null
                    || !ammunition.shotFrom().contains(weapon.key())
                    || attacks.size() == StatBlock.MAX_ATTACKS) {
                continue;
            }
            String name = Binding.shortened(bow.name() + " with " + ammunition.name());
            attacks.add(enchanted(bow, name, ammunition.powers().bonus(), ammunition.powers()));
            routines.replaceAll(it -> alsoWith(name, bow.name(), it));
            creature.features()
                    .forEach(it -> Binding.carriedOver(it, bow.name(), name).ifPresent(features::add));
            features.add(Binding.shot(name, ammunition));
            ammunition.powers().onAttack().forEach(it -> features.add(Binding.onAttack(it, ammunition, name)));
        }
        return creature.changed(draft -> {
            draft.attacks = attacks;
            draft.features = features;
            draft.routines = routines;
        });
    }

    /** For a sight or a trinket, which helps every weapon that has a range. */
    static StatBlock lengthenAll(StatBlock creature, Powers powers) {
        return change(
                creature,
                it -> it.weapon() != null,
                it -> copy(it, it.name(), lengthened(it.range(), powers), it.damage(), it.potency()));
    }

    static StatBlock change(StatBlock creature, Predicate<Attack> which, UnaryOperator<Attack> how) {
        return creature.changed(draft -> draft.attacks = creature.attacks().stream()
                .map(it -> which.test(it) ? how.apply(it) : it)
                .toList());
    }

    static Attack plus(Attack attack, int toHit, int toDamage) {
        var damage = new ArrayList<>(attack.damage());
        if (!damage.isEmpty()) {
            damage.set(0, damage.get(0).withDice(damage.get(0).dice().plus(toDamage)));
        }
        return new Attack(
                attack.name(),
                attack.toHit() + toHit,
                attack.ability(),
                attack.reach(),
                attack.range(),
                damage,
                attack.twoHandedDice() == null ? null : attack.twoHandedDice().plus(toDamage),
                attack.rangedDice() == null ? null : attack.rangedDice().plus(toDamage),
                attack.weapon(),
                attack.potency(),
                attack.note(),
                attack.tags());
    }

    private static Attack enchanted(Attack plain, String name, int bonus, Powers powers) {
        var attack = plus(plain, bonus, bonus);
        var damage = new ArrayList<>(attack.damage());
        for (var boon : powers.gives()) {
            if (boon instanceof Boon.ExtraDamage it) {
                damage.add(it.damage());
            }
        }
        return copy(attack, name, lengthened(attack.range(), powers), damage, Potency.MAGIC_WEAPON);
    }

    private static @Nullable Range lengthened(@Nullable Range usual, Powers powers) {
        var range = usual;
        for (var boon : powers.gives()) {
            if (range != null && boon instanceof Boon.LongerRange it) {
                int normal = range.normal() + it.normal();
                range = new Range(normal, Math.max(normal, range.maximum() + it.maximum()));
            }
        }
        return range;
    }

    private static Attack copy(
            Attack attack, String name, @Nullable Range range, List<Damage> damage, Potency potency) {
        return new Attack(
                name,
                attack.toHit(),
                attack.ability(),
                attack.reach(),
                range,
                damage,
                attack.twoHandedDice(),
                attack.rangedDice(),
                attack.weapon(),
                potency,
                attack.note(),
                attack.tags());
    }

    private static Routine alsoWith(String added, String usual, Routine routine) {
        var slots = routine.slots().stream()
                .map(slot -> slot.contains(usual)
                        ? Stream.concat(slot.stream(), Stream.of(added)).collect(Collectors.toSet())
                        : slot)
                .toList();
        return new Routine(slots, routine.kind(), routine.distinct());
    }
}
