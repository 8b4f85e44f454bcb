package tablewright.rules.content.feature;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.dice.BadInput;

/** Refuses a feature whose parts, each sound in itself, could never work together. */
final class Coherence {
    static final int MAX_OUTCOMES = 100;

    private Coherence() {}

    static void check(
            String name, Use use, @Nullable Trigger trigger, List<Outcome> outcomes, List<Modifier> modifiers) {
        boolean onlyNotes = Lists.all(outcomes, Acting.Note.class::isInstance);
        boolean onlyRead = use == Use.INCLUDED || use == Use.FLAVOR;
        boolean chosen = !onlyRead && use != Use.PASSIVE && use != Use.ATTACK;
        if (trigger != null && (onlyRead || use == Use.ACTION || use == Use.LEGENDARY_ACTION || use == Use.ATTACK)) {
            throw new BadInput(name + " has a trigger, so it must be passive, free, a reaction or a bonus action.");
        }
        if ((chosen || trigger != null) && outcomes.isEmpty()) {
            throw new BadInput(name + " does nothing. Give it an outcome, if only a note.");
        }
        if (trigger == null && (onlyRead || use == Use.PASSIVE) && !onlyNotes) {
            throw new BadInput(
                    name + " has outcomes that would never happen. Give it a trigger, or make it an action.");
        }
        if (Lists.any(modifiers, it -> it instanceof Modifier.Resize || it instanceof Modifier.Grows)) {
            throw new BadInput(name + " changes the creature's size, which only an effect can do.");
        }
        if (Lists.any(modifiers, Modifier.Score.class::isInstance)) {
            throw new BadInput(name + " sets an ability score, which only an effect can do.");
        }
        if (!modifiers.isEmpty() && (chosen || onlyRead)) {
            throw new BadInput(name + " has modifiers of its own, so it must be passive or part of an attack."
                    + " To give modifiers for a while, put them in an effect.");
        }
        if (count(outcomes) > MAX_OUTCOMES) {
            throw new BadInput(name + " has more than " + MAX_OUTCOMES + " outcomes in all.");
        }
        outcomes.forEach(it -> checkMoment(name, it, trigger));
        checkRepeats(name, outcomes);
    }

    private static int count(List<Outcome> outcomes) {
        int count = outcomes.size();
        for (var outcome : outcomes) {
            count += count(outcome.nested());
        }
        return count;
    }

    private static void checkMoment(String name, Outcome outcome, @Nullable Trigger trigger) {
        Trigger needed = null;
        if (outcome instanceof Acting.Deflect) {
            needed = Trigger.WOULD_BE_HIT;
        } else if (outcome instanceof Acting.Lessen) {
            needed = Trigger.TAKING_HIT;
        } else if (outcome instanceof Acting.Foil) {
            needed = Trigger.ATTACKED;
        } else if (outcome.equals(new Bodily.Decide(Bodily.Fate.SUCCEEDS))) {
            needed = Trigger.FAILED_SAVE;
        } else if (outcome.equals(new Bodily.Decide(Bodily.Fate.KEEPS_ONE_HIT_POINT))) {
            needed = Trigger.WOULD_DROP;
        }
        if (needed != null && needed != trigger) {
            throw new BadInput(name + " has an outcome that works only with the trigger \"" + needed.label() + "\".");
        }
        outcome.nested().forEach(it -> checkMoment(name, it, trigger));
    }

    private static void checkRepeats(String name, List<Outcome> outsideSaves) {
        for (var outcome : outsideSaves) {
            if (outcome instanceof Abiding.Effect effect
                    && Lists.any(
                            effect.ends(), it -> it instanceof Ending.RepeatedSave save && save.ability() == null)) {
                throw new BadInput(
                        name + " has an effect that ends by repeating a save. Put it among that save's outcomes.");
            }
            if (!(outcome instanceof Rolled.Save)) {
                checkRepeats(name, outcome.nested());
            }
        }
    }
}
