package tablewright.rules.content.feature;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Lists;
import tablewright.rules.dice.Dice;

/** An outcome that puts something lasting on the target, or takes it off. */
public sealed interface Abiding extends Outcome {
    @Word(key = "condition", help = "The target has a condition until it is rid of it, as by standing up.")
    record GiveCondition(Condition condition) implements Abiding {
        public GiveCondition {
            Checks.given(condition, "the condition");
        }
    }

    /**
     * Something that stays on the target for a while.
     *
     * @param name for its chip; blank for the feature's name or, if it only has conditions, theirs
     * @param ongoing dealt at the start of each of the target's turns, or of the creature's own if {@code onItsTurn}
     * @param stacks whether a second one adds to the first, rather than taking its place
     * @param features the traits and actions that the target has meanwhile
     * @param turnStart what the creature does to the target as each of the target's turns starts
     * @param afterward what it does to the target once the effect has ended
     * @param hitPoints added to the target's hit points and to their maximum
     * @param stops the names of the spells that do nothing to the target
     */
    @Word(key = "effect", help = "Conditions, modifiers and damage each turn that stay on the target until they end.")
    record Effect(
            String name,
            List<Condition> conditions,
            List<Modifier> modifiers,
            List<Damage> ongoing,
            boolean onItsTurn,
            List<Ending> ends,
            boolean stacks,
            List<Feature> features,
            List<Outcome> turnStart,
            List<Outcome> turnEnd,
            List<Outcome> afterward,
            @Nullable Dice hitPoints,
            List<String> stops)
            implements Abiding {
        public Effect {
            name = Checks.optionalName(name);
            conditions = Checks.list(conditions, "conditions");
            modifiers = Checks.list(modifiers, "modifiers");
            ongoing = Checks.list(ongoing, "amounts of damage");
            ends = Checks.list(ends, "endings");
            features = Checks.list(features, "features");
            turnStart = Checks.list(turnStart, "outcomes");
            turnEnd = Checks.list(turnEnd, "outcomes");
            afterward = Checks.list(afterward, "outcomes");
            stops = Checks.list(stops, "spells");
        }

        /** One that has no features and sets nothing off. */
        public Effect(
                String name,
                List<Condition> conditions,
                List<Modifier> modifiers,
                List<Damage> ongoing,
                boolean onItsTurn,
                List<Ending> ends,
                boolean stacks) {
            this(
                    name,
                    conditions,
                    modifiers,
                    ongoing,
                    onItsTurn,
                    ends,
                    stacks,
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    null,
                    List.of());
        }

        public Effect with(List<Condition> otherConditions, List<Ending> otherEnds, @Nullable Dice otherHitPoints) {
            return new Effect(
                    name,
                    otherConditions,
                    modifiers,
                    ongoing,
                    onItsTurn,
                    otherEnds,
                    stacks,
                    features,
                    turnStart,
                    turnEnd,
                    afterward,
                    otherHitPoints,
                    stops);
        }

        /** What takes its place when a repeated save fails. */
        public List<Outcome> worsening() {
            List<Outcome> worse = List.of();
            for (var ending : ends) {
                worse = ending instanceof Ending.RepeatedSave save ? Lists.concat(worse, save.failure()) : worse;
            }
            return worse;
        }

        @Override
        public List<Outcome> nested() {
            return Lists.concat(Lists.concat(worsening(), afterward), Lists.concat(turnStart, turnEnd));
        }
    }

    @Word(key = "cure", help = "These conditions end on the target.")
    record Cure(List<Condition> conditions) implements Abiding {
        public Cure {
            conditions = Checks.some(conditions, "conditions");
        }
    }

    @Word(key = "end", help = "The effects of this name end on the target; if blank, those of this feature or spell.")
    record End(String effect) implements Abiding {
        public End {
            effect = Checks.optionalName(effect);
        }
    }

    /**
     * A grapple, or something that clings.
     *
     * @param escape the DC; 0 if it takes only an action
     * @param limit how many it can hold this way at once; 0 for any number
     * @param occupies whether, at that limit, the attack can be made only against those that it holds
     * @param attaches whether it clings to the target, which is then not grappled
     */
    @Word(key = "grapple", help = "It holds the target, with any further conditions, modifiers and damage each turn.")
    record Grapple(
            int escape,
            List<Condition> conditions,
            List<Modifier> modifiers,
            List<Damage> ongoing,
            boolean onItsTurn,
            int limit,
            boolean occupies,
            boolean attaches)
            implements Abiding {
        public Grapple {
            Checks.difficulty(escape, attaches ? 0 : 1);
            conditions = Checks.list(conditions, "conditions");
            modifiers = Checks.list(modifiers, "modifiers");
            ongoing = Checks.list(ongoing, "amounts of damage");
            Checks.between(limit, 0, 100, "The number of creatures held");
            limit = occupies ? Math.max(1, limit) : limit;
        }
    }

    /**
     * The target is taken inside the creature.
     *
     * @param ongoing dealt at the start of each of the creature's own turns
     * @param escape the DC of a Strength check to get out; 0 if there is no way out
     * @param coughsUpAfter the damage from inside, in one turn, that forces its Constitution save; 0 for never
     */
    @Word(key = "swallow", help = "The target is inside it: restrained, blinded unless it sees out, and out of reach.")
    record Swallow(List<Damage> ongoing, int limit, int escape, int coughsUpAfter, int coughDc, boolean seesOut)
            implements Abiding {
        public Swallow {
            ongoing = Checks.list(ongoing, "amounts of damage");
            Checks.between(limit, 0, 100, "The number of creatures swallowed");
            Checks.difficulty(escape, 0);
            Checks.between(coughsUpAfter, 0, Checks.MAX_AMOUNT, "The damage that makes it cough up");
            Checks.difficulty(coughDc, coughsUpAfter == 0 ? 0 : 1);
        }
    }

    @Word(key = "release", help = "It lets go of the target.")
    record Release() implements Abiding {}

    @Word(key = "change-form", help = "It takes this form, or if blank another of its choice.")
    record ChangeForm(String form) implements Abiding {
        public ChangeForm {
            form = Checks.optionalName(form);
        }
    }
}
