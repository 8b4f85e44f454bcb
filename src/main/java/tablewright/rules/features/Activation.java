package tablewright.rules.features;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tablewright.rules.adventuring.Ailment;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Branching;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Magical;
import tablewright.rules.content.feature.Motion;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.content.feature.Rolled;
import tablewright.rules.content.feature.Use;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.Space;

/** One use of a feature: it takes the outcomes in order, each for all of its targets at once. */
final class Activation {
    final Feature feature;
    final Combatant user;
    final Fight fight;
    final Table table;

    private final Moment moment;
    private @Nullable Dealt lastDealt;

    /** The save whose branches are being followed, for effects that let it be repeated. */
    @Nullable
    SaveEffect saveInHand;

    /** Where its area lies on the map. */
    @Nullable
    Predicate<Space> touches;

    /** How far from its user what was last aimed can reach, in feet. */
    int reach;

    /** The casting that it is, or that gave its user the feature. */
    final @Nullable Cast cast;

    /** The level of the spell that it is a reaction to. */
    @Nullable
    Integer answered;

    boolean countered;
    boolean keepsOneHitPoint;

    private record Dealt(
            Combatant target, Harm harm, @Nullable Dealt earlier) {}

    Activation(Feature feature, Moment moment, Table table) {
        this(feature, castBehind(feature, moment.self()), moment, table);
    }

    Activation(Feature feature, @Nullable Cast cast, Moment moment, Table table) {
        this.feature = feature;
        this.cast = cast;
        this.user = moment.self();
        this.fight = moment.fight();
        this.table = table;
        this.moment = moment;
    }

    static @Nullable Cast castBehind(Feature feature, Combatant user) {
        var giver = user.isReshaped()
                ? user.effects()
                        .first(Imposed.class, it -> it.terms().features().contains(feature))
                : null;
        return giver == null ? null : giver.cast();
    }

    /** The casting in hand or, for a feature that is no spell, one with its creature's best figures. */
    Cast casting() {
        return cast != null ? cast : Cast.of(feature, user, false);
    }

    static boolean isPossible(Feature feature, Combatant user) {
        return isPossible(feature, user, 0);
    }

    private static boolean isPossible(Feature feature, Combatant user, int depth) {
        var now = Moment.of(user);
        if (depth > 2
                || (Qualities.has(user, Quality.NO_MAGIC) && Affected.isMagic(feature, user))
                || !Uses.isLeft(feature, user)
                || !now.meets(feature.requires(), false)
                || Holds.isFull(feature, user)) {
            return false;
        }
        var first = feature.outcomes().get(0);
        if (first instanceof Rolled.MakeAttack attack && !ExtraAttacks.isPossible(attack, user)) {
            return false;
        }
        if (first instanceof Acting.UseFeature use) {
            return usable(use, user, depth + 1).isPresent();
        }
        if (first instanceof Acting.CastSpell) {
            return user.creature().spellcasting().castsAnything();
        }
        return first instanceof Motion.Move
                || first instanceof Magical.MoveZone
                || !Affected.candidates(feature, now).isEmpty();
    }

    static Optional<Feature> usable(Acting.UseFeature use, Combatant user, int depth) {
        return Lists.first(
                user.creature().features(),
                it -> it.name().equalsIgnoreCase(use.feature())
                        && it.use() != Use.LEGENDARY_ACTION
                        && it.use() != Use.ATTACK
                        && it.use() != Use.PASSIVE
                        && !it.outcomes().isEmpty()
                        && isPossible(it, user, depth));
    }

    /** For a feature that was chosen, and is paid for. */
    static void use(Feature feature, Combatant user, Table outer) {
        var table = Chain.link(outer, user, feature);
        if (table == null) {
            return;
        }
        Telling.announce(feature, user, table);
        if (LastingEffects.switchOff(feature, user, table)) {
            return;
        }
        var activation = new Activation(feature, Moment.of(user), table);
        var outcomes = Overcharging.outcomes(feature, user, table);
        // A creature that opens with a move finds its targets from where the move ends.
        int moves = outcomes.get(0) instanceof Motion.Move ? 1 : 0;
        activation.run(outcomes.subList(0, moves), List.of());
        if (outcomes.size() > moves) {
            activation.aimAndRun(outcomes.subList(moves, outcomes.size()));
        }
    }

    void aimAndRun(List<Outcome> outcomes) {
        var targets = aim(feature);
        var lasting = cast;
        if (lasting != null
                && feature.trigger() == null
                && fight.rules().turns().hasSeveralTurnsARound()) {
            targets = Lists.only(targets, it -> !Touched.is(it, lasting));
        }
        runOn(feature, outcomes, outcomes, targets);
    }

    List<Combatant> aim(Feature aimedAs) {
        var aimed = Affected.chosen(aimedAs, moment, table);
        touches = aimed.touches();
        reach = Affected.reach(aimedAs.affects());
        return aimed.caught();
    }

    /** Shots are taken one at a time, and those meant for somebody who has fallen are aimed anew. */
    void runOn(Feature aimedAs, List<Outcome> outcomes, List<Outcome> laterShots, List<Combatant> targets) {
        var reached = Lists.keeping(targets, it -> !isStopped(it));
        if (!(aimedAs.affects() instanceof Affects.Shots)) {
            run(outcomes, reached);
            return;
        }
        List<Combatant> left = new ArrayList<>(reached);
        for (int shot = 0; !left.isEmpty() && !fight.isOver(); shot++) {
            if (!left.get(0).isAlive() && outcomes.get(0) instanceof Rolled.SpellAttack) {
                left = Shots.aim(left.size(), aimedAs, Affected.candidates(aimedAs, moment), moment, table);
            }
            if (!left.isEmpty()) {
                run(shot == 0 ? outcomes : laterShots, List.of(left.remove(0)));
            }
        }
    }

    private boolean isStopped(Combatant target) {
        boolean stopped = cast != null && target.effects().first(Imposed.class, it -> it.stops(feature.name())) != null;
        if (stopped) {
            table.tell(Telling.EFFECT, "{} is unaffected.", target);
        }
        return stopped;
    }

    Potency potency() {
        if (feature.castsSpell() || cast != null) {
            return Potency.SPELL;
        }
        return feature.magical() ? Potency.MAGIC_WEAPON : Potency.MUNDANE;
    }

    /** With the damage that it was last dealt in this use, or else the damage that set the feature off. */
    Moment about(Combatant target) {
        var dealt = lastDealt;
        while (dealt != null && !dealt.target.equals(target)) {
            dealt = dealt.earlier;
        }
        var now = target.equals(user) && moment.target() != null ? moment : moment.about(target);
        return dealt == null ? now : now.with(dealt.harm);
    }

    void dealt(Combatant target, Harm harm) {
        lastDealt = new Dealt(target, harm, lastDealt);
        if (cast != null && cast.rounds() > 0 && fight.rules().turns().hasSeveralTurnsARound()) {
            Touched.mark(target, cast);
        }
    }

    void run(List<Outcome> outcomes, List<Combatant> targets) {
        for (int i = 0; i < outcomes.size(); i++) {
            var outcome = outcomes.get(i);
            if (!SpellOutcomes.carryOut(outcome, targets, this) && !OwnDeeds.carryOut(outcome, targets, this)) {
                branchOrAffect(outcome, targets);
            }
        }
    }

    /** A branch that nobody takes does nothing, not even what needs no target. */
    void branch(List<Outcome> outcomes, List<Combatant> targets) {
        if (!targets.isEmpty()) {
            run(outcomes, targets);
        }
    }

    private void branchOrAffect(Outcome outcome, List<Combatant> targets) {
        if (outcome instanceof Branching.If it) {
            split(targets, target -> about(target).meets(it.requires()), it.then(), it.otherwise());
        } else if (outcome instanceof Bodily.Feed it) {
            targets.forEach(target -> Vitality.feed(it, target, this));
        } else if (outcome instanceof Bodily.Decide it) {
            targets.forEach(target -> Vitality.decide(it.fate(), target, this));
        } else {
            affectLiving(outcome, Lists.keeping(targets, Combatant::isAlive));
        }
    }

    private void affectLiving(Outcome outcome, List<Combatant> targets) {
        if (outcome instanceof Rolled.Save it) {
            Saves.force(it, targets, this);
        } else if (outcome instanceof Rolled.Contest it) {
            split(targets, target -> Saves.losesContest(it, target, this), it.outcomes(), List.of());
        } else if (outcome instanceof Branching.Chance it) {
            split(targets, target -> rolls(it, target), it.then(), it.otherwise());
        } else if (outcome instanceof Branching.Choose it) {
            split(targets, target -> agrees(it, target), it.then(), it.otherwise());
        } else if (outcome instanceof Bodily.DealDamage it) {
            Vitality.hurt(it.damage(), targets, this);
        } else {
            for (int i = 0; i < targets.size(); i++) {
                affect(outcome, targets.get(i));
            }
        }
    }

    private void affect(Outcome outcome, Combatant target) {
        if (outcome instanceof Abiding.GiveCondition it) {
            Imposing.give(it.condition(), target, this);
        } else if (outcome instanceof Abiding.Effect it) {
            Imposing.impose(it, Imposed.Tie.NONE, target, this);
        } else if (outcome instanceof Abiding.Cure it) {
            LastingEffects.cure(it.conditions(), target, table);
            if (cast != null) {
                Ailment.cure(Ailment.Cure.LESSER_RESTORATION, target, table);
            }
        } else if (outcome instanceof Abiding.Grapple it) {
            Holds.grapple(it, target, this);
        } else if (outcome instanceof Abiding.Swallow it) {
            Holds.swallow(it, target, this);
        } else if (outcome instanceof Abiding.Release) {
            Holds.release(user, target);
        } else if (outcome instanceof Motion.Push it) {
            shifted(target, "pushed", fight.geometry().push(fight, user, target, feetOf(it), false));
        } else if (outcome instanceof Motion.Pull it) {
            shifted(target, "pulled", fight.geometry().pull(fight, user, target, it.feet()));
        } else {
            Vitality.affect(outcome, target, this);
        }
    }

    private int feetOf(Motion.Push push) {
        int modifier =
                push.perModifier() == 0 ? 0 : user.creature().modifier(casting().ability());
        return push.feet() + push.perModifier() * Math.max(0, modifier);
    }

    private void shifted(Combatant target, String how, int feet) {
        if (feet > 0) {
            table.tell("features.movement", "{} is {} {} ft.", target, how, feet);
        }
    }

    private void split(
            List<Combatant> targets, Predicate<Combatant> test, List<Outcome> then, List<Outcome> otherwise) {
        var passed = Lists.only(targets, test);
        branch(then, passed);
        branch(otherwise, Lists.only(targets, it -> !passed.contains(it)));
    }

    private boolean rolls(Branching.Chance chance, Combatant target) {
        int face = table.roll(target, Telling.nameOf(feature, user), 1, chance.sides())[0];
        table.tell(
                Telling.discreetly(user),
                Telling.USE,
                "{} rolls {} on a d{} for {}.",
                target,
                face,
                chance.sides(),
                feature.name());
        return face >= chance.from();
    }

    private boolean agrees(Branching.Choose choice, Combatant target) {
        var chooser = choice.byTarget() ? target : user;
        String prompt = (choice.byTarget() ? user.name() : feature.name()) + ": " + choice.question();
        return table.agrees(chooser, "feature-choice", prompt, "Yes", "No", true);
    }
}
