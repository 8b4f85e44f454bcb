package tablewright.rules.content.spell;

import tablewright.rules.dice.BadInput;
import tablewright.rules.dice.Dice;
import org.jspecify.annotations.Nullable;

/**
 * What a spell gains for each step: a slot level above its own or, for a cantrip, caster levels 5, 11 and 17.
 *
 * @param dice added to the first part of each amount: damage, healing, hit points
 * @param targets more creatures picked, or more shots
 * @param feet added to its area
 * @param every how many slot levels make a step; 1 if left out
 */
public record Scaling(@Nullable Dice dice, int targets, int feet, int every) {
    private static final int MOST_TARGETS = 10;
    private static final int MOST_FEET = 100;

    public Scaling {
        if (targets < 0 || targets > MOST_TARGETS || feet < 0 || feet > MOST_FEET) {
            throw new BadInput("A step adds 0 to " + MOST_TARGETS + " targets, and 0 to " + MOST_FEET + " feet.");
        }
        every = Math.max(1, every);
    }
}
