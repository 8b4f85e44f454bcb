package tablewright.rules.content.spell;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.dice.BadInput;
import tablewright.rules.dice.Dice;

/**
 * What a spell gains for each step: a slot level above its own or, for a cantrip, caster levels 5, 11 and 17.
 *
 * @param dice added to the first part of each amount: damage, healing, hit points
 * @param targets more creatures picked, or more shots
 * @param feet added to its area
 * @param every how many slot levels make a step; 1 if left out
 * @param lasts its longer durations
 */
public record Scaling(@Nullable Dice dice, int targets, int feet, int every, List<Longer> lasts) {
    private static final int MOST_TARGETS = 10;
    private static final int MOST_FEET = 100;

    /** How long it lasts with a slot of this level or higher, and whether it then goes on without concentration. */
    public record Longer(int level, String duration, boolean byItself) {
        public Longer {
            if (level < 2 || level > Spell.HIGHEST_LEVEL || SpellDuration.rounds(duration) == 0) {
                throw new BadInput("A longer duration needs a slot level from 2 to 9, and a time such as 8 hours.");
            }
        }
    }

    public Scaling {
        lasts = lasts.stream().sorted(Comparator.comparingInt(Longer::level)).toList();
        if (targets < 0 || targets > MOST_TARGETS || feet < 0 || feet > MOST_FEET) {
            throw new BadInput("A step adds 0 to " + MOST_TARGETS + " targets, and 0 to " + MOST_FEET + " feet.");
        }
        every = Math.max(1, every);
    }
}
