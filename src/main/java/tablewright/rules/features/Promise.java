package tablewright.rules.features;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Potency;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Branching;
import tablewright.rules.content.feature.Ending;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Magical;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Motion;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.content.feature.Rolled;
import tablewright.rules.estimates.Boons;
import tablewright.rules.estimates.Mark;
import tablewright.rules.estimates.Outlook;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.deeds.Ploy;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Strike;

/**
 * What some outcomes would do to one kind of target, read from their data. Unless it {@link #isSituational}, it holds
 * for every combatant with that sheet. Nothing changes it once it is made.
 */
final class Promise {
    private static final double ROUNDS = 3;
    private static final double ROUNDS_IN_A_ZONE = 1.3;
    private static final double ROUNDS_IN_AN_AURA = 2;
    private static final double USUAL_CHANCE = 0.6;
    private static final double AGAINST_LEGENDARY_RESISTANCE = 0.3;

    /** For a mark that does nothing by itself, but that the user's other effects ask for. */
    private static final double A_MARK = 3;

    /** The bestiary is out of a rule's sight, so what is summoned is judged by the spell's level. */
    private static final double SUMMONED_FOR_A_LEVEL = 10;

    private static final int MAX_DEPTH = 3;

    final Mark mark;

    /** Expected, and so counting {@link #chance}. */
    double damage;

    double chance;
    boolean dreaded;

    /** What conditions and effects are worth to the target, over the rounds that they last. */
    double lasting;

    double healing;
    double temporary;
    boolean revives;

    /** The hit points that it can overcome among all its targets; 0 if they do not matter. */
    double pool;

    /** What it is worth to its user whoever the targets are: at once, and over the rounds to come. */
    private double atOnce;

    double later;

    /** What its moves are worth to a user who wants to close with the enemy. */
    private double closing;

    private final boolean hopeful;
    private boolean situational;

    /** A {@code hopeful} one takes the requirements of every branch to hold. */
    Promise(List<Outcome> outcomes, Feature feature, Moment now, Combatant target, int depth, boolean hopeful) {
        this.hopeful = hopeful;
        this.mark = Mark.of(target.sheet());
        new Reading(feature, now, target, depth).all(outcomes, 1, 1);
    }

    /** Whether it turns on more than the two sheets. */
    boolean isSituational() {
        return situational;
    }

    /** What it is worth to its user at once, as things stand. */
    double atOnce(Combatant user) {
        return closing != 0 && wantsToClose(user) ? atOnce + closing : atOnce;
    }

    private static boolean wantsToClose(Combatant user) {
        return user.isOnAMap()
                && user.speed() > 0
                && Lists.any(user.sheet().strikes(), it -> !it.isRanged())
                && Ploy.enemiesBeside(user, user.fight()).isEmpty();
    }

    private final class Reading {
        private final Feature feature;
        private final Moment now;
        private final Combatant user;
        private final Combatant target;
        private final int depth;

        Reading(Feature feature, Moment now, Combatant target, int depth) {
            this.feature = feature;
            this.now = now;
            this.user = now.self();
            this.target = target;
            this.depth = depth;
        }

        /** {@code weight} is how often they happen, and {@code fails} the chance of failing the save behind them. */
        void all(List<Outcome> outcomes, double weight, double fails) {
            for (var outcome : outcomes) {
                if (!branches(outcome, weight, fails) && !isOwnDeed(outcome, weight)) {
                    affect(outcome, weight, fails);
                }
            }
        }

        private boolean branches(Outcome outcome, double weight, double fails) {
            if (outcome instanceof Rolled.Save it) {
                save(it, weight);
            } else if (outcome instanceof Rolled.SpellAttack it) {
                double hits =
                        mark.chanceToHit(Cast.of(feature, user, false).attack().value());
                hurt(it.damage(), weight, hits, it.halfOnMiss(), true);
                all(it.hit(), weight * hits, fails);
            } else if (outcome instanceof Branching.If it) {
                situational |= !hopeful && !Lists.all(it.requires(), Requirements::isSettledBySheet);
                all(hopeful || now.about(target).meets(it.requires()) ? it.then() : it.otherwise(), weight, fails);
            } else if (outcome instanceof Branching.Chance
                    || outcome instanceof Rolled.Contest
                    || outcome instanceof Branching.Choose) {
                all(outcome.nested(), weight / 2, fails);
            } else if (outcome instanceof Branching.OneOf it && it.rolled()) {
                it.options()
                        .forEach(option ->
                                all(option.outcomes(), weight / it.options().size(), fails));
            } else if (outcome instanceof Branching.OneOf it) {
                all(
                        Collections.max(it.options(), Comparator.comparingDouble(this::strength))
                                .outcomes(),
                        weight,
                        fails);
            } else if (outcome instanceof Branching.HitPointPool it) {
                pool = it.amount().mean();
                all(it.outcomes(), weight, fails);
            } else if (outcome instanceof Magical.Zone it) {
                double rounds = it.follows() ? ROUNDS_IN_AN_AURA : ROUNDS_IN_A_ZONE;
                all(Affected.isAmong(it.whom(), user, target) ? it.outcomes() : List.of(), weight * rounds, fails);
                chance = Math.min(1, chance);
            } else {
                return false;
            }
            return true;
        }

        private double strength(Branching.Option option) {
            var alone = new Promise(option.outcomes(), feature, now, target, depth, hopeful);
            situational |= alone.situational || alone.closing != 0;
            return alone.healing
                    + alone.atOnce(user)
                    + alone.later
                    + (target.side() == user.side() ? alone.lasting : alone.damage - alone.lasting);
        }

        private void save(Rolled.Save save, double weight) {
            int listed = save.dc() == 0 ? Cast.of(feature, user, false).dc() : save.dc();
            int difficulty = user.sheet()
                    .difficulty(listed, save.dc() == 0 || feature.magical())
                    .value();
            double fails = mark.chanceToFail(save.ability(), difficulty, feature.magical());
            hurt(save.damage(), weight, fails, save.halfOnSuccess(), false);
            all(save.failure(), weight * fails * (mark.shrugsOffSaves() ? AGAINST_LEGENDARY_RESISTANCE : 1), fails);
        }

        private void hurt(List<Damage> parts, double weight, double lands, boolean orHalf, boolean byAttack) {
            var potency =
                    feature.castsSpell() ? Potency.SPELL : feature.magical() ? Potency.MAGIC_WEAPON : Potency.MUNDANE;
            double felt = mark.felt(parts, potency, byAttack);
            if (felt > 0) {
                damage += weight * felt * (orHalf ? (1 + lands) / 2 : lands);
                chance = Math.max(chance, Math.min(1, weight * (orHalf ? 1 : lands)));
                dreaded |= mark.dreads(parts);
            }
        }

        private boolean isOwnDeed(Outcome outcome, double weight) {
            if (outcome instanceof Branching.ToItself it) {
                var own = new Promise(it.outcomes(), feature, now, user, depth, hopeful);
                situational |= own.situational;
                atOnce += weight * (own.atOnce - own.damage);
                closing += weight * own.closing;
                later += weight * (own.later + own.lasting);
                return true;
            }
            if (outcome instanceof Motion.Move) {
                // An ally may have the user's own sheet.
                situational |= Affected.reach(feature.affects()) > 0;
                closing += target.equals(user) ? weight : 0;
                return true;
            }
            double worth = ownDeed(outcome);
            if (worth >= 0) {
                situational = true;
                atOnce += weight * worth;
            }
            return worth >= 0;
        }

        /** Below 0 for an outcome that is no deed of the user's. */
        private double ownDeed(Outcome outcome) {
            if (outcome instanceof Rolled.MakeAttack it) {
                double hit = ExtraAttacks.named(it, user)
                        .mapToDouble(Strike::meanDamage)
                        .max()
                        .orElse(0);
                return USUAL_CHANCE * hit * (it.times() == null ? 1 : it.times().mean());
            } else if (outcome instanceof Acting.UseFeature it) {
                return Activation.usable(it, user, 0).map(this::inner).orElse(0.0);
            } else if (outcome instanceof Branching.Aim it) {
                return inner(Affected.aimedAt(it, feature));
            } else if (outcome instanceof Acting.CastSpell it) {
                return Arrays.stream(user.hooks())
                        .mapToDouble(
                                hook -> hook instanceof Caster caster ? caster.worthOfCasting(it.upToLevel(), user) : 0)
                        .sum();
            } else if (outcome instanceof Motion.Pull) {
                return user.fight().geometry().distance(user, target, false) > Geometry.SQUARE_FEET ? 1 : 0;
            }
            return -1;
        }

        private double inner(Feature other) {
            return depth == MAX_DEPTH ? 0 : Math.max(0, new Worth(other, depth + 1).exactly(now, Outlook.OPEN));
        }

        private void affect(Outcome outcome, double weight, double fails) {
            var boons = new Boons(mark);
            if (outcome instanceof Bodily.DealDamage it) {
                hurt(it.damage(), weight, 1, false, false);
            } else if (outcome instanceof Abiding.GiveCondition it) {
                lasting += weight * boons.of(it.condition());
            } else if (outcome instanceof Abiding.Effect it) {
                effect(it, weight, fails, boons);
            } else if (outcome instanceof Abiding.Grapple it) {
                situational = true;
                double holds = Holds.holds(user, target) ? 0 : 2 * weight;
                lasting += holds * (boons.of(Condition.GRAPPLED) + boons.ofConditions(it.conditions()));
                hurt(it.ongoing(), holds, 1, false, false);
            } else if (outcome instanceof Abiding.Swallow it) {
                lasting += ROUNDS * weight * boons.of(Condition.RESTRAINED);
                hurt(it.ongoing(), 2 * weight, 1, false, false);
            } else if (outcome instanceof Bodily.Heal it) {
                healing += weight * it.amount().mean();
            } else if (outcome instanceof Bodily.ShareHealing it) {
                healing += weight * it.amount();
            } else if (outcome instanceof Bodily.Grant it) {
                temporary += weight * it.amount().mean();
            } else if (outcome instanceof Bodily.Decide it
                    && (it.fate() == Bodily.Fate.DIES || it.fate() == Bodily.Fate.DROPS_TO_ZERO)) {
                damage += weight * mark.sheet().maxHitPoints();
                chance = Math.max(chance, weight);
            }
            later += outcome instanceof Magical.Summon
                    ? weight * SUMMONED_FOR_A_LEVEL * Objects.requireNonNullElse(feature.spellLevel(), 1)
                    : 0;
            revives |= outcome instanceof Bodily.Revive;
        }

        private void effect(Abiding.Effect effect, double weight, double fails, Boons boons) {
            double aRound = boons.of(effect);
            boolean isOutOfTheFight = effect.modifiers().contains(new Modifier.Has(Quality.OUT_OF_REACH));
            boolean keepsThePeace = aRound > 0
                    && feature.castsSpell()
                    && effect.ends().contains(new Ending.At(Ending.Event.TARGET_ATTACKS));
            if (keepsThePeace || (isOutOfTheFight && target.side() == user.side())) {
                return;
            }
            double rounds = rounds(effect, fails);
            lasting += weight * rounds * (isOutOfTheFight ? -mark.threat() / 2 : aRound);
            lasting +=
                    effect.hitPoints() == null ? 0 : weight * effect.hitPoints().mean() / 2;
            lasting -= effect.worsening().isEmpty() ? 0 : weight * fails * ROUNDS * mark.threat();
            hurt(effect.ongoing(), weight * Math.min(2, rounds), 1, false, false);
            if (depth < MAX_DEPTH
                    && !(effect.turnStart().isEmpty() && effect.turnEnd().isEmpty())) {
                all(effect.turnStart(), weight * rounds / 2, fails);
                all(effect.turnEnd(), weight * rounds / 2, fails);
            }
            if (isOnlyAMark(effect) && target.side() != user.side()) {
                situational = true;
                boolean placed = Targets.enemies(user, user.fight()).stream()
                        .flatMap(it -> LastingEffects.from(user, it).stream())
                        .anyMatch(it -> it.isCalled(effect.name()));
                atOnce += placed ? 0 : A_MARK;
            }
        }
    }

    private static boolean isOnlyAMark(Abiding.Effect effect) {
        return effect.conditions().isEmpty()
                && effect.modifiers().isEmpty()
                && effect.ongoing().isEmpty()
                && effect.features().isEmpty()
                && effect.nested().isEmpty();
    }

    private static double rounds(Abiding.Effect effect, double fails) {
        double rounds = ROUNDS;
        for (var ending : effect.ends()) {
            if (ending instanceof Ending.RepeatedSave) {
                rounds = Math.min(rounds, 1 + fails + fails * fails);
            } else if (ending instanceof Ending.Rounds it) {
                rounds = Math.min(rounds, it.count());
            } else if (ending instanceof Ending.ByAction) {
                rounds = Math.min(rounds, 2);
            } else if (ending instanceof Ending.At it) {
                rounds = Math.min(
                        rounds,
                        switch (it.event()) {
                            case IT_DIES, IT_IS_INCAPACITATED, USED_AGAIN, TARGET_RESTS, TARGET_IS_HEALED -> ROUNDS;
                            case TARGET_IS_DAMAGED -> 2;
                            default -> 1;
                        });
            }
        }
        return rounds;
    }
}
