package tablewright.rules.features;

import java.util.Collections;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.ChallengeRating;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Requirement;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.SavingThrow;

/** Checks requirements. One about something that is not in hand does not hold. */
final class Requirements {
    private Requirements() {}

    static boolean holds(Requirement requirement, Moment now) {
        var self = now.self();
        var target = now.target();
        if (requirement instanceof Requirement.Is it) {
            return Facts.holds(it.fact(), now);
        } else if (requirement instanceof Requirement.NoneOf it) {
            return Lists.none(it.requirements(), part -> holds(part, now));
        } else if (requirement instanceof Requirement.AnyOf it) {
            return Lists.any(it.requirements(), part -> holds(part, now));
        } else if (requirement.aboutTarget()) {
            return target != null && holdsOf(target, requirement, now);
        } else if (requirement instanceof Requirement.WithAttack it) {
            var strike = now.strike();
            var blow = now.blow();
            return (strike != null && ExtraAttacks.isOneOf(strike, it.attacks()))
                    || (blow != null && ExtraAttacks.isMadeBy(blow, it.attacks()));
        } else if (requirement instanceof Requirement.Situation it) {
            return self.effects().any(new InSituation(it.situation())::equals);
        } else if (requirement instanceof Requirement.AllyWithin it) {
            return Lists.any(
                    now.fight().targets(self.side()),
                    ally -> Affected.isNear(self, ally, it.feet()) && !self.has(Condition.BLINDED));
        } else if (requirement instanceof Requirement.ItHas it) {
            return Lists.any(it.conditions(), self::has);
        } else if (requirement instanceof Requirement.HitPoints it) {
            return hitPoints(self) <= it.atMost();
        } else if (requirement instanceof Requirement.UnderEffect it) {
            return isUnder(self, it.effect());
        } else if (requirement instanceof Requirement.RecentlyTook it) {
            return Lists.any(it.types(), type -> self.effects().any(new RecentDamage(type)::equals));
        } else if (requirement instanceof Requirement.Spent it) {
            return Lists.any(Kit.of(self).named(it.feature()), other -> !Uses.isLeft(other, self));
        }
        return holdsOfWhatIsInHand(requirement, now.harm(), now.save());
    }

    /** Whether it turns on nothing but the target's stat block. */
    static boolean isSettledBySheet(Requirement requirement) {
        return requirement instanceof Requirement.TargetType
                || requirement instanceof Requirement.TargetSize
                || requirement instanceof Requirement.TargetChallenge
                || requirement instanceof Requirement.TargetScore;
    }

    private static boolean holdsOfWhatIsInHand(
            Requirement requirement, @Nullable Harm harm, @Nullable SavingThrow save) {
        if (requirement instanceof Requirement.DamageAtMost it) {
            return harm != null && harm.total() <= it.amount();
        } else if (requirement instanceof Requirement.AgainstCondition it) {
            return save != null
                    && !Collections.disjoint(it.conditions(), save.against().conditions());
        }
        var types = ((Requirement.OfDamageType) requirement).types();
        return harm != null
                ? Stream.of(DamageType.values())
                        .anyMatch(dealt -> harm.amount(dealt) > 0 && Lists.any(types, dealt::countsAs))
                : save != null && Lists.any(save.against().parts(), part -> types.contains(part.type()));
    }

    private static boolean holdsOf(Combatant target, Requirement requirement, Moment now) {
        var self = now.self();
        if (requirement instanceof Requirement.Within it) {
            var blow = now.blow();
            boolean inTheAttack = blow != null && (target.equals(blow.attacker()) || target.equals(blow.target()));
            return (blow != null && inTheAttack)
                    ? blow.distance() <= it.feet()
                    : Affected.isNear(self, target, it.feet());
        } else if (requirement instanceof Requirement.Charged it) {
            return TurnNotes.of(self).runUp(self, target) >= it.feet();
        } else if (requirement instanceof Requirement.AlreadyHit it) {
            return TurnNotes.of(self).count(TurnNotes.hit(it.attack(), target)) >= it.times();
        } else if (requirement instanceof Requirement.TargetHas it) {
            return Lists.any(it.conditions(), target::has);
        } else if (requirement instanceof Requirement.TargetSize it) {
            return target.creature().size().stepsAboveMedium() <= it.largest().stepsAboveMedium();
        } else if (requirement instanceof Requirement.TargetType it) {
            return Lists.any(it.types(), target.creature().nature().type()::equalsIgnoreCase);
        } else if (requirement instanceof Requirement.TargetChallenge it) {
            return !target.creature().character()
                    && target.creature().nature().challenge()
                            <= ChallengeRating.parse(it.atMost()).value();
        } else if (requirement instanceof Requirement.TargetScore it) {
            return target.creature().abilities().score(it.ability()) <= it.atMost();
        } else if (requirement instanceof Requirement.TargetImmune it) {
            return Lists.any(it.conditions(), condition -> Modifiers.isImmune(target, condition));
        } else if (requirement instanceof Requirement.TargetMarked it) {
            return Lists.any(LastingEffects.from(self, target), effect -> effect.isCalled(it.effect()));
        } else if (requirement instanceof Requirement.TargetHitPoints it) {
            return hitPoints(target) <= it.atMost();
        }
        return isUnder(target, ((Requirement.TargetUnder) requirement).effect());
    }

    static int hitPoints(Combatant combatant) {
        return combatant.effects().has(Felled.class) ? 0 : combatant.health().hitPoints();
    }

    private static boolean isUnder(Combatant bearer, String name) {
        return bearer.effects()
                .any(effect ->
                        effect instanceof Imposed it ? it.isCalled(name) : name.equalsIgnoreCase(effect.label()));
    }
}
