package tablewright.rules.content.feature;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A trait or an action, as data.
 *
 * @param cost in legendary actions
 * @param requires all must hold; those about the target choose among the creatures that it affects
 * @param affects null for the other creature of its trigger or attack, or else the creature itself
 * @param modifiers in force on the creature itself whenever the requirements hold
 * @param spellLevel null unless it is a spell; 0 for a cantrip
 */
public record Feature(
        String name,
        Use use,
        int cost,
        @Nullable Trigger trigger,
        @Nullable Limit limit,
        List<Requirement> requires,
        @Nullable Affects affects,
        List<Outcome> outcomes,
        List<Modifier> modifiers,
        boolean magical,
        @Nullable Integer spellLevel) {

    public static final int MAX_COST = 10;

    public Feature {
        name = Checks.name(name, "a name");
        use = Objects.requireNonNullElse(use, Use.PASSIVE);
        Checks.between(cost, 0, MAX_COST, "The cost in legendary actions");
        cost = use == Use.LEGENDARY_ACTION ? Math.max(1, cost) : 0;
        requires = Checks.list(requires, "requirements");
        outcomes = Checks.list(outcomes, "outcomes");
        modifiers = Checks.list(modifiers, "modifiers");
        if (spellLevel != null) {
            Checks.between(spellLevel, 0, 9, "A spell's level");
            magical = true;
        }
        Coherence.check(name, use, trigger, outcomes, modifiers);
    }

    public boolean castsSpell() {
        return spellLevel != null;
    }

    /** Its outcomes, and all that are nested in them. */
    public Stream<Outcome> everyOutcome() {
        return outcomes.stream().flatMap(Outcome::andNested);
    }

    /** Whether the test holds of any of {@link #everyOutcome}. */
    public boolean anyOutcome(Predicate<Outcome> test) {
        return anyAmong(outcomes, test);
    }

    private static boolean anyAmong(List<Outcome> outcomes, Predicate<Outcome> test) {
        for (int i = 0; i < outcomes.size(); i++) {
            if (test.test(outcomes.get(i)) || anyAmong(outcomes.get(i).nested(), test)) {
                return true;
            }
        }
        return false;
    }

    /** Its requirements and those of its branches, and all that are nested in them. */
    public Stream<Requirement> everyRequirement() {
        var ofBranches = everyOutcome()
                .flatMap(it -> it instanceof Branching.If branch ? branch.requires().stream() : Stream.empty());
        var ofModifiers = modifiers.stream()
                .flatMap(it -> it instanceof Modifier.When when ? when.requires().stream() : Stream.empty());
        return Stream.of(requires.stream(), ofBranches, ofModifiers)
                .flatMap(Function.identity())
                .flatMap(Requirement::andNested);
    }

    /** Whether it leaves something to the DM in a fight. */
    public boolean needsRuling() {
        return use != Use.INCLUDED && use != Use.FLAVOR && everyOutcome().anyMatch(Acting.Note.class::isInstance);
    }
}
