package tablewright.rules.features;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Protection;
import tablewright.rules.content.Rescoring;
import tablewright.rules.content.Size;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.sheet.Strike;

/** The modifiers that change the stat block itself. But for a change of size, doing one twice changes nothing more. */
final class Refits {
    private Refits() {}

    static boolean any(List<Modifier> modifiers) {
        return Lists.any(modifiers, Refits::isOne);
    }

    static StatBlock apply(StatBlock creature, List<Modifier> modifiers) {
        var refitted = creature;
        for (var modifier : modifiers) {
            refitted = apply(modifier, refitted);
        }
        return refitted;
    }

    private static boolean isOne(Modifier modifier) {
        return modifier instanceof Modifier.BaseArmorClass
                || modifier instanceof Modifier.Moves
                || modifier instanceof Modifier.MagicAttacks
                || modifier instanceof Modifier.Wields
                || modifier instanceof Modifier.ScoreCap
                || modifier instanceof Modifier.Grows;
    }

    private static StatBlock apply(Modifier modifier, StatBlock creature) {
        if (modifier instanceof Modifier.BaseArmorClass it) {
            return withBase(it.base(), creature);
        } else if (modifier instanceof Modifier.Moves it) {
            return moving(it, creature);
        } else if (modifier instanceof Modifier.MagicAttacks it) {
            return withAttacks(creature, it.attacks(), attack -> attack.withPotency(Potency.MAGIC_WEAPON));
        } else if (modifier instanceof Modifier.Wields it) {
            return withAttacks(creature, it.attacks(), attack -> wielded(attack, it, creature));
        } else if (modifier instanceof Modifier.ScoreCap it
                && creature.abilities().score(it.ability()) > it.atMost()) {
            return Rescoring.of(creature, it.ability(), it.atMost());
        } else if (modifier instanceof Modifier.Grows it) {
            int wanted = creature.size().stepsAboveMedium() + it.steps();
            var size = Collections.min(
                    EnumSet.allOf(Size.class),
                    Comparator.comparingInt(each -> Math.abs(each.stepsAboveMedium() - wanted)));
            return creature.changed(draft -> draft.size = size);
        }
        return creature;
    }

    /** As natural armor, which the rules without an Armor Class turn into DR. */
    private static StatBlock withBase(int base, StatBlock creature) {
        var old = creature.protection();
        int gain = base - old.naturalArmorClass(creature.abilities());
        return old.armor() != null || gain <= 0
                ? creature
                : creature.changed(draft -> draft.protection = new Protection(
                        old.armorClass() + gain,
                        null,
                        old.shields(),
                        true,
                        old.armorMagic(),
                        old.shieldMagic(),
                        old.otherBonus()));
    }

    private static StatBlock moving(Modifier.Moves moves, StatBlock creature) {
        var nature = creature.nature().speeds().isEmpty()
                ? creature.nature().with(Nature.Gait.WALK, creature.speed())
                : creature.nature();
        int feet = Math.max(
                nature.speed(moves.gait()), Math.max(moves.feet(), moves.times() * nature.speed(Nature.Gait.WALK)));
        return creature.changed(draft -> {
            draft.nature = nature.with(moves.gait(), feet);
            draft.speed = moves.gait() == Nature.Gait.FLY ? Math.max(creature.speed(), feet) : creature.speed();
        });
    }

    private static StatBlock withAttacks(StatBlock creature, List<String> names, UnaryOperator<Attack> change) {
        return creature.changed(draft -> draft.attacks = Lists.map(
                creature.attacks(),
                it -> !it.isSpell() && ExtraAttacks.isOneOf(it, it.reach() == 0, names) ? change.apply(it) : it));
    }

    private static Attack wielded(Attack attack, Modifier.Wields wields, StatBlock creature) {
        var mental = creature.abilities().best(Ability.WIS, Ability.INT, Ability.CHA);
        var ability = creature.abilities().best(attack.ability(), Objects.requireNonNullElse(wields.ability(), mental));
        int shift = creature.modifier(ability) - creature.modifier(attack.ability());
        var damage = Strike.withFirst(
                attack.damage(),
                own -> own.withDice(wields.die().plus(own.dice().bonus() + shift)));
        return new Attack(
                attack.name(),
                attack.toHit() + shift,
                ability,
                attack.reach(),
                attack.range(),
                damage,
                null,
                null,
                attack.weapon(),
                attack.potency(),
                attack.note(),
                attack.tags());
    }
}
