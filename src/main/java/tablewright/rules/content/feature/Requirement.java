package tablewright.rules.content.feature;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import tablewright.rules.content.Ability;
import tablewright.rules.content.ChallengeRating;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Size;

/** Something that must hold for a feature, or a part of one, to apply. */
public sealed interface Requirement {
    /** Whether it can hold for one target and not for another. */
    default boolean aboutTarget() {
        return false;
    }

    default Stream<Requirement> andNested() {
        List<Requirement> nested = this instanceof NoneOf none
                ? none.requirements()
                : this instanceof AnyOf any ? any.requirements() : List.of();
        return Stream.concat(Stream.of(this), nested.stream().flatMap(Requirement::andNested));
    }

    @Word(key = "is", help = "A fact about the creature, its target or the attack in hand.")
    record Is(Fact fact) implements Requirement {
        public Is {
            Checks.given(fact, "the fact that must hold");
        }

        @Override
        public boolean aboutTarget() {
            return fact.aboutTarget();
        }
    }

    @Word(key = "with", help = "The attack in hand is one of these.")
    record WithAttack(List<String> attacks) implements Requirement {
        public WithAttack {
            attacks = Checks.names(attacks, "attacks");
        }
    }

    @Word(key = "within", help = "The target is this near.")
    record Within(int feet) implements Requirement {
        public Within {
            Checks.feet(feet, 5, "The distance");
        }

        @Override
        public boolean aboutTarget() {
            return true;
        }
    }

    @Word(key = "ally-within", help = "The creature can see an ally this near.")
    record AllyWithin(int feet) implements Requirement {
        public AllyWithin {
            Checks.feet(feet, 5, "The distance");
        }
    }

    @Word(key = "charged", help = "It has moved this far straight toward the target on this turn.")
    record Charged(int feet) implements Requirement {
        public Charged {
            Checks.feet(feet, 5, "The run-up");
        }

        @Override
        public boolean aboutTarget() {
            return true;
        }
    }

    @Word(key = "already-hit", help = "It has hit the target with this attack, so many times, on this turn.")
    record AlreadyHit(String attack, int times) implements Requirement {
        public AlreadyHit {
            attack = Checks.name(attack, "the attack");
            Checks.between(times, 0, 20, "The number of hits");
            times = Math.max(1, times);
        }

        @Override
        public boolean aboutTarget() {
            return true;
        }
    }

    @Word(key = "target-has", help = "The target has one of these conditions.")
    record TargetHas(List<Condition> conditions) implements Requirement {
        public TargetHas {
            conditions = Checks.some(conditions, "conditions");
        }

        @Override
        public boolean aboutTarget() {
            return true;
        }
    }

    @Word(key = "it-has", help = "The creature has one of these conditions.")
    record ItHas(List<Condition> conditions) implements Requirement {
        public ItHas {
            conditions = Checks.some(conditions, "conditions");
        }
    }

    @Word(key = "target-size", help = "The target is this size or smaller.")
    record TargetSize(Size largest) implements Requirement {
        public TargetSize {
            Checks.given(largest, "the largest size");
        }

        @Override
        public boolean aboutTarget() {
            return true;
        }
    }

    @Word(key = "target-type", help = "The target is one of these types of creature, such as humanoid.")
    record TargetType(List<String> types) implements Requirement {
        public TargetType {
            types = Checks.names(types, "types of creature");
        }

        @Override
        public boolean aboutTarget() {
            return true;
        }
    }

    @Word(key = "target-challenge", help = "The target's challenge rating is this or lower, such as 1/2.")
    record TargetChallenge(String atMost) implements Requirement {
        public TargetChallenge {
            atMost = ChallengeRating.parse(Checks.name(atMost, "a challenge rating"))
                    .toString();
        }

        @Override
        public boolean aboutTarget() {
            return true;
        }
    }

    @Word(key = "target-score", help = "One of the target's ability scores is this or lower.")
    record TargetScore(Ability ability, int atMost) implements Requirement {
        public TargetScore {
            Checks.given(ability, "the ability");
            Checks.between(atMost, 0, 30, "The score");
        }

        @Override
        public boolean aboutTarget() {
            return true;
        }
    }

    @Word(key = "target-immune", help = "The target is immune to one of these conditions.")
    record TargetImmune(List<Condition> conditions) implements Requirement {
        public TargetImmune {
            conditions = Checks.some(conditions, "conditions");
        }

        @Override
        public boolean aboutTarget() {
            return true;
        }
    }

    @Word(key = "target-marked", help = "The target is under the effect of this name, which this creature put on it.")
    record TargetMarked(String effect) implements Requirement {
        public TargetMarked {
            effect = Checks.name(effect, "the effect's name");
        }

        @Override
        public boolean aboutTarget() {
            return true;
        }
    }

    @Word(key = "target-hit-points", help = "The target has this many hit points or fewer.")
    record TargetHitPoints(int atMost) implements Requirement {
        public TargetHitPoints {
            Checks.between(atMost, 0, Checks.MAX_AMOUNT, "Hit points");
        }

        @Override
        public boolean aboutTarget() {
            return true;
        }
    }

    @Word(key = "hit-points", help = "The creature has this many hit points or fewer.")
    record HitPoints(int atMost) implements Requirement {
        public HitPoints {
            Checks.between(atMost, 0, Checks.MAX_AMOUNT, "Hit points");
        }
    }

    @Word(
            key = "damage-type",
            help = "The damage in hand, or the effect saved against, is partly of one of these types.")
    record OfDamageType(List<DamageType> types) implements Requirement {
        public OfDamageType {
            types = Checks.some(types, "damage types");
        }
    }

    @Word(key = "damage-at-most", help = "The damage in hand is this much or less.")
    record DamageAtMost(int amount) implements Requirement {
        public DamageAtMost {
            Checks.between(amount, 1, Checks.MAX_AMOUNT, "The damage");
        }
    }

    @Word(key = "recently-took", help = "It has taken damage of one of these types since its last turn began.")
    record RecentlyTook(List<DamageType> types) implements Requirement {
        public RecentlyTook {
            types = Checks.some(types, "damage types");
        }
    }

    @Word(key = "against", help = "The save in hand is against one of these conditions.")
    record AgainstCondition(List<Condition> conditions) implements Requirement {
        public AgainstCondition {
            conditions = Checks.some(conditions, "conditions");
        }
    }

    @Word(key = "under", help = "The creature is under the effect of this name.")
    record UnderEffect(String effect) implements Requirement {
        public UnderEffect {
            effect = Checks.name(effect, "the effect's name");
        }
    }

    @Word(key = "target-under", help = "The target is under the effect of this name.")
    record TargetUnder(String effect) implements Requirement {
        public TargetUnder {
            effect = Checks.name(effect, "the effect's name");
        }

        @Override
        public boolean aboutTarget() {
            return true;
        }
    }

    @Word(key = "spent", help = "Another of its features has no uses left.")
    record Spent(String feature) implements Requirement {
        public Spent {
            feature = Checks.name(feature, "the feature");
        }
    }

    @Word(key = "while", help = "A situation that the DM switches on in the fight, such as \"in sunlight\".")
    record Situation(String situation) implements Requirement {
        public Situation {
            situation = Checks.name(situation, "the situation").toLowerCase(Locale.ROOT);
        }
    }

    @Word(key = "not", help = "None of these holds.")
    record NoneOf(List<Requirement> requirements) implements Requirement {
        public NoneOf {
            requirements = Checks.some(requirements, "requirements");
        }

        @Override
        public boolean aboutTarget() {
            return Lists.any(requirements, Requirement::aboutTarget);
        }
    }

    @Word(key = "any", help = "At least one of these holds.")
    record AnyOf(List<Requirement> requirements) implements Requirement {
        public AnyOf {
            requirements = Checks.some(requirements, "requirements");
        }

        @Override
        public boolean aboutTarget() {
            return Lists.any(requirements, Requirement::aboutTarget);
        }
    }
}
