package tablewright.rules.features;

import tablewright.rules.content.feature.Ending;

import java.util.Arrays;
import java.util.Collections;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.content.feature.Use;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.deeds.Ploy;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Strike;

/** A bot's guess at what a feature would achieve now, in hit points of damage. It only ever guides a choice. */
public final class Worth {
    public static final double CHANCE_TO_HIT = 0.6;

    private static final double CHANCE_TO_FAIL = 0.55;
    private static final double FRIENDLY_FIRE = -1.5;
    private static final double LEAST_ROUND = 5;
    private static final double ROUND_FOR_A_LEVEL = 3;
    private static final double ROUNDS_IN_A_ZONE = 1.5;
    private static final int MAX_DEPTH = 3;
    private static final Set<Condition> DISABLING = EnumSet.of(
            Condition.INCAPACITATED,
            Condition.PARALYZED,
            Condition.PETRIFIED,
            Condition.STUNNED,
            Condition.UNCONSCIOUS);

    private final Feature feature;
    private final Moment now;
    private final Combatant user;
    private final int depth;

    /** What a round of the user's attacks deals: the yardstick for whatever is not damage. */
    private final double round;

    private Worth(Feature feature, Moment now, int depth) {
        this.feature = feature;
        this.now = now;
        this.user = now.self();
        this.depth = depth;
        var level = feature.spellLevel();
        this.round = Math.max(
                LEAST_ROUND + (level == null ? 0 : ROUND_FOR_A_LEVEL * level), CHANCE_TO_HIT * user.sheet().attackAction().damageLeft());
    }

    /** A quick no for what bots have no use for, as goblins and orcs are asked at every turn. */
    public static boolean isConceivable(Feature feature, Combatant user) {
        var first = feature.outcomes().get(0);
        if (first instanceof Outcome.TakeAction) {
            return false;
        }
        return feature.outcomes().size() > 1
                || !(first instanceof Outcome.Note
                        || first instanceof Outcome.ChangeForm
                        || (first instanceof Outcome.Move && user.square() == null));
    }

    /** Whether it is the kind of thing that a creature opens with, and has not been tried. */
    public static boolean isUntried(Feature feature, Combatant user) {
        if (feature.limit() instanceof Limit.PerDay || feature.limit() instanceof Limit.PerRest) {
            return Spent.of(user, feature.name()) == 0;
        }
        return user.fight().clock().round() == 1
                && (feature.limit() instanceof Limit.Recharge
                        || (feature.outcomes().get(0) instanceof Outcome.Save save
                                && (save.immuneAfter() || save.immuneOnSuccess())));
    }

    public static double of(Feature feature, Combatant user) {
        return new Worth(feature, Moment.of(user), 0).total();
    }

    /** What the features that are part of an attack add to a hit, on the target that suits them best. */
    public static double ofRiders(Strike strike, Combatant user) {
        var parts = Kit.of(user).named(strike.attack().name()).stream()
                .filter(it -> it.use() == Use.ATTACK)
                .toList();
        var now = Moment.of(user, strike);
        return Targets.of(user, strike, user.fight()).stream()
                .mapToDouble(target -> parts.stream()
                        .mapToDouble(part -> on(target, part, now))
                        .sum())
                .max()
                .orElse(0);
    }

    /** Of equals, the one that is nearest to falling. */
    static Combatant best(List<Combatant> candidates, Feature feature, Moment now) {
        return Collections.max(
                candidates,
                Comparator.<Combatant>comparingDouble(it -> on(it, feature, now))
                        .thenComparingInt(
                                it -> feature.castsSpell() ? -it.health().hitPoints() : 0));
    }

    static double of(List<Outcome> outcomes, List<Combatant> targets, Feature feature, Combatant user) {
        var worth = new Worth(feature, Moment.of(user), 0);
        return targets.stream().mapToDouble(it -> worth.sum(outcomes, it)).sum();
    }

    static double on(Combatant target, Feature feature, Moment now) {
        return new Worth(feature, now, 0).sum(feature.outcomes(), target);
    }

    private double total() {
        var candidates = Affected.candidates(feature, now);
        if (feature.affects() instanceof Affects.Shots shots && !candidates.isEmpty()) {
            return shots.count() * sum(feature.outcomes(), best(candidates, feature, now));
        }
        return candidates.stream()
                .map(it -> sum(feature.outcomes(), it))
                .sorted(Comparator.reverseOrder())
                .limit(Affected.mostPicked(feature, now))
                .mapToDouble(it -> it)
                .sum();
    }

    private double sum(List<Outcome> outcomes, Combatant target) {
        double total = 0;
        for (var outcome : outcomes) {
            total += of(outcome, target);
        }
        return total;
    }

    private double of(Outcome outcome, Combatant target) {
        if (outcome instanceof Outcome.Save it) {
            double damage = against(target) * damage(it.damage(), target);
            return !Saves.matters(it, target, user, feature)
                    ? 0
                    : CHANCE_TO_FAIL * (damage + sum(it.failure(), target))
                            + (it.halfOnSuccess() ? (1 - CHANCE_TO_FAIL) * damage / 2 : 0);
        } else if (outcome instanceof Outcome.If it) {
            return sum(now.about(target).meets(it.requires()) ? it.then() : it.otherwise(), target);
        } else if (outcome instanceof Outcome.Chance
                || outcome instanceof Outcome.Contest
                || outcome instanceof Outcome.Choose) {
            return sum(outcome.nested(), target) / 2;
        } else if (outcome instanceof Outcome.ToItself it) {
            return sum(it.outcomes(), user);
        } else if (outcome instanceof Outcome.MakeAttack it) {
            var times = it.times();
            double hit = ExtraAttacks.named(it, user)
                            .mapToDouble(Strike::meanDamage)
                            .max()
                            .orElse(0)
                    + sum(it.hit(), target);
            return CHANCE_TO_HIT * hit * (times == null ? 1 : times.mean());
        } else if (outcome instanceof Outcome.UseFeature it) {
            return depth == MAX_DEPTH
                    ? 0
                    : Activation.usable(it, user, 0)
                            .map(other -> new Worth(other, now, depth + 1).total())
                            .orElse(0.0);
        } else if (outcome instanceof Outcome.SpellAttack it) {
            return CHANCE_TO_HIT * (against(target) * damage(it.damage(), target) + sum(it.hit(), target));
        } else if (outcome instanceof Outcome.OneOf it) {
            var worths = it.options().stream().mapToDouble(option -> sum(option.outcomes(), target));
            return (it.rolled() ? worths.average() : worths.max()).orElse(0);
        } else if (outcome instanceof Outcome.Aim it) {
            return depth == MAX_DEPTH ? 0 : new Worth(Affected.aimedAt(it, feature), now, depth + 1).total();
        } else if (outcome instanceof Outcome.HitPointPool it) {
            return target.health().hitPoints() * 2 <= it.amount().mean() ? sum(it.outcomes(), target) : 0;
        } else if (outcome instanceof Outcome.Zone it) {
            return Affected.isAmong(it.whom(), user, target) ? ROUNDS_IN_A_ZONE * sum(it.outcomes(), target) : 0;
        } else if (outcome instanceof Outcome.Revive) {
            return target.isAlive() ? 0 : 3 * round;
        } else if (outcome instanceof Outcome.CastSpell it) {
            return Arrays.stream(user.hooks())
                    .filter(Caster.class::isInstance)
                    .mapToDouble(caster -> ((Caster) caster).worthOfCasting(it.upToLevel(), user))
                    .sum();
        } else if (outcome instanceof Outcome.Move) {
            return target.equals(user) && wantsToClose() ? 1 : 0;
        }
        return target.side() == user.side() && isHelpful(outcome)
                ? help(outcome, target)
                : against(target) * harm(outcome, target);
    }

    private boolean wantsToClose() {
        return user.square() != null
                && user.speed() > 0
                && Ploy.enemiesBeside(user, user.fight()).isEmpty()
                && user.sheet().strikes().stream().anyMatch(it -> !it.isRanged());
    }

    private double against(Combatant target) {
        return !target.isStanding() ? 0 : target.side() == user.side() ? FRIENDLY_FIRE : 1;
    }

    private boolean isHelpful(Outcome outcome) {
        boolean friendly = feature.affects() == null
                || (outcome instanceof Outcome.Effect effect
                        && !effect.features().isEmpty())
                || feature.affects() instanceof Affects.Self
                || (feature.affects() instanceof Affects.Picked picked && isFriendly(picked.whom()))
                || (feature.affects() instanceof Affects.Around around && isFriendly(around.whom()));
        return outcome instanceof Outcome.Heal
                || outcome instanceof Outcome.Grant
                || (friendly && outcome instanceof Outcome.Effect);
    }

    private static boolean isFriendly(Affects.Whom whom) {
        return whom == Affects.Whom.ALLIES || whom == Affects.Whom.ITSELF_OR_ALLIES;
    }

    private double help(Outcome outcome, Combatant ally) {
        int hitPoints = ally.health().hitPoints();
        if (outcome instanceof Outcome.Heal it) {
            return hitPoints * 2 > ally.maxHitPoints() ? 0 : it.amount().mean() * (hitPoints == 0 ? 3 : hurry(ally));
        } else if (outcome instanceof Outcome.Effect it) {
            boolean leavesTheFight = it.modifiers().contains(new Modifier.Has(Quality.OUT_OF_REACH))
                    || (feature.castsSpell() && it.ends().contains(new Ending.At(Ending.Event.TARGET_ATTACKS)));
            boolean idle = it.modifiers().isEmpty()
                    && it.conditions().isEmpty()
                    && it.features().isEmpty()
                    && it.hitPoints() == null;
            return leavesTheFight || idle || bearsIt(ally) || !ally.isStanding() ? 0 : round / 3;
        }
        return ally.health().temporary() > 0
                ? 0
                : ((Outcome.Grant) outcome).amount().mean() / 2;
    }

    /** A slot is better spent on ending the fight, until somebody is about to fall. */
    private double hurry(Combatant ally) {
        return feature.castsSpell() && ally.health().hitPoints() * 4 > ally.maxHitPoints() ? 0.5 : 1;
    }

    private double harm(Outcome outcome, Combatant target) {
        if (outcome instanceof Outcome.DealDamage it) {
            return damage(it.damage(), target);
        } else if (outcome instanceof Outcome.GiveCondition it) {
            return condition(it.condition(), target);
        } else if (outcome instanceof Outcome.Effect it) {
            return bearsIt(target) || LastingEffects.isShrugged(it, target)
                    ? 0
                    : it.conditions().stream()
                                    .mapToDouble(condition -> condition(condition, target))
                                    .sum()
                            + (it.modifiers().isEmpty() ? 0 : round / 2)
                            + (it.nested().isEmpty() ? 0 : round)
                            + 2 * damage(it.ongoing(), target);
        } else if (outcome instanceof Outcome.Grapple it) {
            return Holds.holds(user, target)
                    ? 0
                    : round / 3
                            + it.conditions().stream()
                                    .mapToDouble(condition -> condition(condition, target))
                                    .sum()
                            + 2 * damage(it.ongoing(), target);
        } else if (outcome instanceof Outcome.Swallow it) {
            return round + 2 * damage(it.ongoing(), target);
        } else if (outcome instanceof Outcome.Pull) {
            return user.fight().geometry().distance(user, target, false) > Geometry.SQUARE_FEET ? 1 : 0;
        } else if (outcome instanceof Outcome.Decide it) {
            return it.fate() == Outcome.Fate.DIES || it.fate() == Outcome.Fate.DROPS_TO_ZERO
                    ? target.health().hitPoints()
                    : 0;
        }
        return 0;
    }

    private boolean bearsIt(Combatant target) {
        return target.effects()
                .any(effect ->
                        effect instanceof Imposed it && it.origin().feature().equals(feature.name()));
    }

    private double condition(Condition condition, Combatant target) {
        if (target.has(condition) || Modifiers.isImmune(target, condition) || !target.canAct()) {
            return 0;
        }
        return round * (DISABLING.contains(condition) ? 2 : condition == Condition.PRONE ? 0.1 : 0.6);
    }

    private static double damage(List<Damage> parts, Combatant target) {
        double total = 0;
        for (var part : parts) {
            boolean immune = target.creature().damageTraits().stream()
                    .anyMatch(it -> it.kind() == DamageTrait.Kind.IMMUNITY
                            && it.type() == part.type()
                            && it.against() == DamageTrait.Against.ANYTHING);
            total += immune ? 0 : part.dice().mean();
        }
        return total;
    }
}
