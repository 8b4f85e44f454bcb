package tablewright.rules.features;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Potency;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Branching;
import tablewright.rules.content.feature.Magical;
import tablewright.rules.content.feature.Motion;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Rolled;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Tally;
import tablewright.rules.fight.Wounds;
import tablewright.rules.fight.effects.Held;
import tablewright.rules.fight.geometry.Geometry;

/** The outcomes that mostly spells have. */
final class SpellOutcomes {
    private SpellOutcomes() {}

    /** Returns false if the outcome is not one of them. */
    static boolean carryOut(Outcome outcome, List<Combatant> targets, Activation use) {
        if (outcome instanceof Rolled.SpellAttack it) {
            living(targets).forEach(target -> SpellAttacks.make(it, target, use));
        } else if (outcome instanceof Branching.OneOf it) {
            oneOf(it, targets, use);
        } else if (outcome instanceof Branching.Aim it) {
            var aimed = Affected.aimedAt(it, use.feature);
            use.runOn(aimed, it.outcomes(), it.outcomes(), use.aim(aimed));
        } else if (outcome instanceof Branching.FromLevel it) {
            use.run(use.casting().tier() >= it.level() ? it.then() : it.otherwise(), targets);
        } else if (outcome instanceof Branching.Scaled it) {
            use.run(it.outcomes(), targets);
        } else if (outcome instanceof Branching.Mounting it) {
            use.run(mounted(it, use.user), targets);
        } else if (outcome instanceof Branching.HitPointPool it) {
            use.branch(it.outcomes(), covered(it.amount(), targets, use));
        } else if (outcome instanceof Magical.Zone it) {
            Zone.lay(it, targets, use);
        } else if (outcome instanceof Magical.MoveZone) {
            Zone.move(targets, use);
        } else if (outcome instanceof Magical.Summon it) {
            Conjuring.summon(it, use);
        } else if (outcome instanceof Magical.Transform it) {
            Lists.only(targets, Combatant::isStanding).forEach(target -> Conjuring.transform(it, target, use));
        } else if (outcome instanceof Magical.Dispel it) {
            Dispelling.attempt(it, targets, use);
        } else if (outcome instanceof Magical.EndSpell) {
            use.casting().end(use.fight, use.table);
        } else if (outcome instanceof Acting.CastSpell it) {
            Arrays.stream(use.user.hooks())
                    .filter(Caster.class::isInstance)
                    .findFirst()
                    .ifPresent(caster -> ((Caster) caster).castAtOnce(it.upToLevel(), use.user, use.table));
        } else if (outcome instanceof Abiding.End it) {
            targets.forEach(target -> end(it.effect(), target, use));
        } else if (outcome instanceof Bodily.Revive it) {
            targets.forEach(target -> Restoration.revive(it, target, use));
        } else if (outcome instanceof Bodily.ChangeExhaustion it) {
            living(targets).forEach(target -> Restoration.changeExhaustion(it, target, use));
        } else if (outcome instanceof Motion.Teleport it && it.passenger() != null) {
            teleportTogether(it, Objects.requireNonNull(it.passenger()), use);
        } else if (outcome instanceof Bodily.ShareDamage) {
            share(use);
        } else if (outcome instanceof Bodily.Restore) {
            living(targets).forEach(target -> Restoration.restore(target, use));
        } else {
            return Marvels.carryOut(outcome, targets, use);
        }
        return true;
    }

    private static List<Combatant> living(List<Combatant> targets) {
        return Lists.keeping(targets, Combatant::isAlive);
    }

    private static void oneOf(Branching.OneOf choice, List<Combatant> targets, Activation use) {
        var options = choice.options();
        if (choice.rolled()) {
            for (var target : living(targets)) {
                int face = options.size() == 1 ? 1 : use.table.roll(target, use.feature.name(), 1, options.size())[0];
                var option = options.get(face - 1);
                use.table.tell(Spells.OUTCOME, "{} rolls {}: {}.", target, face, option.name());
                use.run(option.outcomes(), List.of(target));
            }
            return;
        }
        var offered = new ArrayList<Labeled<Branching.Option>>();
        options.forEach(it -> offered.add(new Labeled<>("option-" + offered.size(), it.name(), it)));
        var chosen = use.table.choose(
                use.user,
                new Asked<>(
                        "option",
                        () -> use.feature.name() + ": which?",
                        offered,
                        () -> Collections.max(
                                offered,
                                Comparator.comparingDouble(
                                        it -> Worth.of(it.value().outcomes(), targets, use.feature, use.user)))));
        use.run(chosen.value().outcomes(), targets);
    }

    private static List<Outcome> mounted(Branching.Mounting mounting, Combatant user) {
        int stacks = user.effects().ofType(Imposed.class).stream()
                .filter(it -> it.isCalled(mounting.effect()))
                .mapToInt(Imposed::times)
                .sum();
        return Rewriting.damage(
                mounting.outcomes(), it -> it.withDice(Rewriting.sum(it.dice(), mounting.dice(), stacks)));
    }

    /** The weakest first, for as long as what is left of the roll covers the next one. */
    private static List<Combatant> covered(Dice pool, List<Combatant> targets, Activation use) {
        int left =
                new Tally(use.table, use.user, "hit points affected").roll(pool).report(Spells.OUTCOME);
        var covered = new ArrayList<Combatant>();
        var weakestFirst = Lists.only(targets, it -> it.isStanding() && !it.has(Condition.UNCONSCIOUS));
        weakestFirst.sort(Comparator.comparingInt(it -> it.health().hitPoints()));
        for (var target : weakestFirst) {
            left -= target.health().hitPoints();
            if (left >= 0) {
                covered.add(target);
            }
        }
        return covered;
    }

    private static void teleportTogether(Motion.Teleport teleport, int sizesLarger, Activation use) {
        var user = use.user;
        int largest = user.creature().size().stepsAboveMedium() + sizesLarger;
        var options = new ArrayList<>(List.of(new Labeled<List<Combatant>>("alone", "Go alone", List.of())));
        for (var ally : use.fight.geometry().inRange(user, Geometry.SQUARE_FEET, use.fight.targets(user.side()))) {
            if (!ally.equals(user) && ally.creature().size().stepsAboveMedium() <= largest) {
                options.add(new Labeled<>(ally.id(), ally.name(), List.of(ally)));
            }
        }
        var passengers = use.table
                .pick(user, "passenger", use.feature.name() + ": who comes along?", options)
                .value();
        OwnDeeds.carryOut(teleport, List.of(user), use);
        for (var passenger : passengers) {
            passenger.effects().removeAll(Held.class);
            use.fight.geometry().place(use.fight, user, passenger, Geometry.SQUARE_FEET, use.table);
            use.table.tell("features.movement", "{} teleports.", passenger);
        }
    }

    private static void share(Activation use) {
        var harm = use.about(use.user).harm();
        var caster = use.casting().casterIn(use.fight).filter(it -> it.isAlive() && !it.equals(use.user));
        if (harm != null && caster.isPresent()) {
            var shared = new Harm(Potency.SPELL).add(harm.total(), DamageType.UNTYPED);
            Wounds.inflictWhole(shared, caster.get(), use.fight, use.table);
        }
    }

    private static void end(String name, Combatant target, Activation use) {
        var cast = use.cast;
        for (var effect : target.effects().ofType(Imposed.class)) {
            boolean own = (cast != null && effect.isOf(cast))
                    || effect.isCalled(use.feature.name())
                    || effect.terms().features().contains(use.feature);
            if (name.isEmpty() ? own : effect.isCalled(name)) {
                LastingEffects.end(effect, target, use.table);
            }
        }
    }
}
