package tablewright.rules.content.feature;

import java.util.List;
import tablewright.rules.content.Lists;
import tablewright.rules.dice.Dice;

/** An outcome that holds others, and says whether, to whom and how strongly they happen. */
public sealed interface Branching extends Outcome {
    @Word(key = "if", help = "Outcomes that depend on requirements.")
    record If(List<Requirement> requires, List<Outcome> then, List<Outcome> otherwise) implements Branching {
        public If {
            requires = Checks.some(requires, "requirements");
            then = Checks.some(then, "outcomes");
            otherwise = Checks.list(otherwise, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return Lists.concat(then, otherwise);
        }
    }

    @Word(key = "chance", help = "Outcomes that depend on a die showing a number or more.")
    record Chance(int sides, int from, List<Outcome> then, List<Outcome> otherwise) implements Branching {
        public Chance {
            Checks.between(sides, 2, 100, "The die's sides");
            Checks.between(from, 2, sides, "The number to roll");
            then = Checks.some(then, "outcomes");
            otherwise = Checks.list(otherwise, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return Lists.concat(then, otherwise);
        }
    }

    @Word(key = "choose", help = "Outcomes that depend on a yes or no from it, or from the target. Bots say yes.")
    record Choose(String question, boolean byTarget, List<Outcome> then, List<Outcome> otherwise) implements Branching {
        public Choose {
            question = Checks.name(question, "a question");
            then = Checks.some(then, "outcomes");
            otherwise = Checks.list(otherwise, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return Lists.concat(then, otherwise);
        }
    }

    @Word(key = "itself", help = "Outcomes that happen to the creature itself, and not to its target.")
    record ToItself(List<Outcome> outcomes) implements Branching {
        public ToItself {
            outcomes = Checks.some(outcomes, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return outcomes;
        }
    }

    /** One of the ways in which a feature can go. */
    record Option(String name, List<Outcome> outcomes) {
        public Option {
            name = Checks.name(name, "the option's name");
            outcomes = Checks.some(outcomes, "outcomes");
        }
    }

    @Word(key = "one-of", help = "It chooses one option for all its targets, or a die picks one for each of them.")
    record OneOf(List<Option> options, boolean rolled) implements Branching {
        public OneOf {
            options = Checks.some(options, "options");
        }

        @Override
        public List<Outcome> nested() {
            return options.stream().flatMap(it -> it.outcomes().stream()).toList();
        }
    }

    @Word(key = "aim", help = "Outcomes that happen to other creatures, which it picks or catches anew.")
    record Aim(Affects affects, List<Outcome> outcomes) implements Branching {
        public Aim {
            Checks.given(affects, "whom it affects");
            outcomes = Checks.some(outcomes, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return outcomes;
        }
    }

    @Word(key = "mounting", help = "Outcomes whose damage has more dice for each stack of an effect that it bears.")
    record Mounting(String effect, Dice dice, List<Outcome> outcomes) implements Branching {
        public Mounting {
            effect = Checks.name(effect, "the effect's name");
            Checks.given(dice, "the dice that each stack adds");
            outcomes = Checks.some(outcomes, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return outcomes;
        }
    }

    @Word(key = "from-level", help = "Outcomes that depend on the level of the slot or, for a cantrip, of the caster.")
    record FromLevel(int level, List<Outcome> then, List<Outcome> otherwise) implements Branching {
        public FromLevel {
            Checks.between(level, 1, 20, "The level");
            then = Checks.some(then, "outcomes");
            otherwise = Checks.list(otherwise, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return Lists.concat(then, otherwise);
        }
    }

    @Word(key = "scaled", help = "Outcomes of a spell whose amounts have their own dice for each higher slot level.")
    record Scaled(Dice dice, boolean addsModifier, List<Outcome> outcomes) implements Branching {
        public Scaled {
            Checks.given(dice, "the dice that each level adds");
            outcomes = Checks.some(outcomes, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return outcomes;
        }
    }

    @Word(key = "hit-point-pool", help = "The outcomes happen to the weakest targets, as far as the roll covers them.")
    record HitPointPool(Dice amount, List<Outcome> outcomes) implements Branching {
        public HitPointPool {
            Checks.given(amount, "the hit points");
            outcomes = Checks.some(outcomes, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return outcomes;
        }
    }
}
