package tablewright.rules.fight.effects;

import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Effect;

/** A condition of the DM's own. It is shown and timed like any other, and the DM applies what it does. */
public record NamedCondition(String label) implements Effect {
    public static final int LONGEST_NAME = 60;

    /** Throws {@link BadInput} for a name that is empty or too long. */
    public static NamedCondition typed(String name) {
        String tidy = name.replaceAll("[\\s\\u00a0]+", " ").strip();
        if (tidy.isEmpty() || tidy.length() > LONGEST_NAME) {
            throw new BadInput("A condition of your own needs a name of 1 to " + LONGEST_NAME + " characters.");
        }
        return new NamedCondition(tidy);
    }

    @Override
    public boolean outlastsFight() {
        return true;
    }
}
