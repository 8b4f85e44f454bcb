package tablewright.rules.content.feature;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;
import tablewright.rules.dice.BadInput;
import tablewright.rules.dice.Dice;

/** Something that a feature does. Unless it says otherwise, it happens to each creature that the feature affects. */
public sealed interface Outcome {
    /** The outcomes in its branches. */
    default List<Outcome> nested() {
        return List.of();
    }

    default Stream<Outcome> andNested() {
        return Stream.concat(Stream.of(this), nested().stream().flatMap(Outcome::andNested));
    }

    private static List<Outcome> both(List<Outcome> first, List<Outcome> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    @Word(key = "damage", help = "The target takes damage.")
    record DealDamage(List<Damage> damage) implements Outcome {
        public DealDamage {
            damage = Checks.some(damage, "amounts of damage");
        }
    }

    /**
     * A saving throw, and what follows from it.
     *
     * @param orAbility the target uses the better of the two
     * @param plusDamage whether the damage in hand is added to the DC
     * @param immuneOnSuccess whether only a success makes the target immune for the rest of the fight
     * @param badFailure on top of {@code failure}, if the save fails by 5 or more
     * @param immuneAfter whether a success, or the end of the effect, makes the target immune for the rest of the fight
     */
    @Word(key = "save", help = "The target makes a saving throw. The damage is dealt on a failure.")
    record Save(
            Ability ability,
            int dc,
            List<Damage> damage,
            boolean halfOnSuccess,
            List<Outcome> failure,
            List<Outcome> badFailure,
            List<Outcome> success,
            boolean immuneAfter,
            boolean immuneOnSuccess,
            @Nullable Ability orAbility,
            boolean plusDamage)
            implements Outcome {
        public static final int BAD_FAILURE = 5;

        public Save {
            Checks.given(ability, "the ability to save with");
            Checks.difficulty(dc, 1);
            damage = Checks.list(damage, "amounts of damage");
            failure = Checks.list(failure, "outcomes");
            badFailure = Checks.list(badFailure, "outcomes");
            success = Checks.list(success, "outcomes");
            if (damage.isEmpty() && failure.isEmpty() && badFailure.isEmpty() && success.isEmpty()) {
                throw new BadInput("Nothing hangs on this save. Give it damage or an outcome.");
            }
        }

        public Save with(int otherDc, List<Damage> otherDamage) {
            return new Save(
                    ability,
                    otherDc,
                    otherDamage,
                    halfOnSuccess,
                    failure,
                    badFailure,
                    success,
                    immuneAfter,
                    immuneOnSuccess,
                    orAbility,
                    plusDamage);
        }

        @Override
        public List<Outcome> nested() {
            return both(both(failure, badFailure), success);
        }
    }

    @Word(key = "contest", help = "Both make a check with this ability. The outcomes happen unless the target wins.")
    record Contest(Ability ability, List<Outcome> outcomes) implements Outcome {
        public Contest {
            Checks.given(ability, "the ability");
            outcomes = Checks.some(outcomes, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return outcomes;
        }
    }

    @Word(key = "attack", help = "It makes one of these attacks, on the target if there is one. Times is 1 if blank.")
    record MakeAttack(List<String> attacks, @Nullable Dice times, List<Outcome> hit) implements Outcome {
        public MakeAttack {
            attacks = Checks.names(attacks, "attacks");
            hit = Checks.list(hit, "outcomes");
            if (times != null && times.mean() > Checks.MAX_ITEMS) {
                throw new BadInput("One outcome can make at most " + Checks.MAX_ITEMS + " attacks on average.");
            }
        }

        @Override
        public List<Outcome> nested() {
            return hit;
        }
    }

    @Word(key = "use", help = "It uses another of its features at no further cost in actions.")
    record UseFeature(String feature) implements Outcome {
        public UseFeature {
            feature = Checks.name(feature, "the feature");
        }
    }

    @Word(key = "condition", help = "The target has a condition until it is rid of it, as by standing up.")
    record GiveCondition(Condition condition) implements Outcome {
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
     */
    @Word(key = "effect", help = "Conditions, modifiers and damage each turn that stay on the target until they end.")
    record Effect(
            String name,
            List<Condition> conditions,
            List<Modifier> modifiers,
            List<Damage> ongoing,
            boolean onItsTurn,
            List<Ending> ends,
            boolean stacks)
            implements Outcome {
        public Effect {
            name = Checks.optionalName(name);
            conditions = Checks.list(conditions, "conditions");
            modifiers = Checks.list(modifiers, "modifiers");
            ongoing = Checks.list(ongoing, "amounts of damage");
            ends = Checks.list(ends, "endings");
        }

        @Override
        public List<Outcome> nested() {
            return ends.stream()
                    .flatMap(it -> it instanceof Ending.RepeatedSave save ? save.failure().stream() : Stream.empty())
                    .toList();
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
            implements Outcome {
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
            implements Outcome {
        public Swallow {
            ongoing = Checks.list(ongoing, "amounts of damage");
            Checks.between(limit, 0, 100, "The number of creatures swallowed");
            Checks.difficulty(escape, 0);
            Checks.between(coughsUpAfter, 0, Checks.MAX_AMOUNT, "The damage that makes it cough up");
            Checks.difficulty(coughDc, coughsUpAfter == 0 ? 0 : 1);
        }
    }

    @Word(key = "release", help = "It lets go of the target.")
    record Release() implements Outcome {}

    @Word(key = "push", help = "The target is pushed away from it.")
    record Push(int feet) implements Outcome {
        public Push {
            Checks.feet(feet, 5, "The distance");
        }
    }

    @Word(key = "pull", help = "The target is pulled toward it.")
    record Pull(int feet) implements Outcome {
        public Pull {
            Checks.feet(feet, 5, "The distance");
        }
    }

    @Word(key = "heal", help = "The target regains hit points.")
    record Heal(Dice amount) implements Outcome {
        public Heal {
            Checks.given(amount, "the hit points");
        }
    }

    @Word(key = "cure", help = "These conditions end on the target.")
    record Cure(List<Condition> conditions) implements Outcome {
        public Cure {
            conditions = Checks.some(conditions, "conditions");
        }
    }

    @Word(key = "grant", help = "The target gains points in a pool: temporary-hit-points or temporary-block.")
    record Grant(String pool, Dice amount) implements Outcome {
        public static final String TEMPORARY_HIT_POINTS = "temporary-hit-points";

        public Grant {
            pool = Checks.name(pool, "the pool").toLowerCase(Locale.ROOT).replace(' ', '-');
            Checks.given(amount, "the amount");
        }
    }

    @Word(key = "drain", help = "The target's hit point maximum falls by the damage just dealt, or by one type of it.")
    record Drain(@Nullable DamageType only) implements Outcome {}

    @Word(key = "feed", help = "It regains hit points equal to the damage just dealt, or to one type of it.")
    record Feed(@Nullable DamageType only) implements Outcome {}

    @Word(key = "weaken", help = "One of the target's ability scores falls. It dies at 0.")
    record Weaken(Ability ability, Dice amount) implements Outcome {
        public Weaken {
            Checks.given(ability, "the ability");
            Checks.given(amount, "the amount");
        }
    }

    enum Fate implements Keyed {
        DIES,
        DROPS_TO_ZERO,
        IS_STABLE,
        /** In place of dropping to 0. */
        KEEPS_ONE_HIT_POINT,
        /** In place of failing the save in hand. */
        SUCCEEDS
    }

    @Word(key = "fate", help = "The target dies, drops, is stable, keeps 1 hit point, or succeeds on a failed save.")
    record Decide(Fate fate) implements Outcome {
        public Decide {
            Checks.given(fate, "what becomes of the target");
        }
    }

    @Word(key = "deflect", help = "Added to its Armor Class against the attack that would hit it.")
    record Deflect(int bonus) implements Outcome {
        public Deflect {
            Checks.between(bonus, 1, 30, "The bonus");
        }
    }

    @Word(key = "move", help = "It moves up to its speed, or half of it, or so many feet.")
    record Move(boolean halfSpeed, int feet, boolean unprovoking) implements Outcome {
        public Move {
            Checks.feet(feet, 0, "The distance");
        }
    }

    @Word(key = "teleport", help = "It teleports to a free space.")
    record Teleport(int feet) implements Outcome {
        public Teleport {
            Checks.feet(feet, 5, "The distance");
        }
    }

    enum Basic implements Keyed {
        DASH,
        DISENGAGE,
        HIDE,
        SEARCH
    }

    @Word(key = "take", help = "It takes one of these ordinary actions.")
    record TakeAction(List<Basic> choices) implements Outcome {
        public TakeAction {
            choices = Checks.some(choices, "actions");
        }
    }

    @Word(key = "change-form", help = "It takes this form, or if blank another of its choice.")
    record ChangeForm(String form) implements Outcome {
        public ChangeForm {
            form = Checks.optionalName(form);
        }
    }

    @Word(key = "if", help = "Outcomes that depend on requirements.")
    record If(List<Requirement> requires, List<Outcome> then, List<Outcome> otherwise) implements Outcome {
        public If {
            requires = Checks.some(requires, "requirements");
            then = Checks.some(then, "outcomes");
            otherwise = Checks.list(otherwise, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return both(then, otherwise);
        }
    }

    @Word(key = "chance", help = "Outcomes that depend on a die showing a number or more.")
    record Chance(int sides, int from, List<Outcome> then, List<Outcome> otherwise) implements Outcome {
        public Chance {
            Checks.between(sides, 2, 100, "The die's sides");
            Checks.between(from, 2, sides, "The number to roll");
            then = Checks.some(then, "outcomes");
            otherwise = Checks.list(otherwise, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return both(then, otherwise);
        }
    }

    @Word(key = "choose", help = "Outcomes that depend on a yes or no from it, or from the target. Bots say yes.")
    record Choose(String question, boolean byTarget, List<Outcome> then, List<Outcome> otherwise) implements Outcome {
        public Choose {
            question = Checks.name(question, "a question");
            then = Checks.some(then, "outcomes");
            otherwise = Checks.list(otherwise, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return both(then, otherwise);
        }
    }

    @Word(key = "itself", help = "Outcomes that happen to the creature itself, and not to its target.")
    record ToItself(List<Outcome> outcomes) implements Outcome {
        public ToItself {
            outcomes = Checks.some(outcomes, "outcomes");
        }

        @Override
        public List<Outcome> nested() {
            return outcomes;
        }
    }

    @Word(key = "note", help = "Shown to the DM at this moment, to apply by hand.")
    record Note(String text) implements Outcome {
        public Note {
            text = Checks.text(text, "a note", Checks.MAX_TEXT);
        }
    }
}
