package tablewright.rules.build.content;

import tablewright.rules.content.Keyed;

/** How fast a class gains spell slots. */
public enum Progression implements Keyed {
    FULL,
    HALF,
    THIRD,
    PACT;

    /** Of the spells that the class can learn at this level of its own; 0 if none yet. */
    public int highestSpellLevel(int classLevel) {
        return switch (this) {
            case FULL -> Math.min(9, (classLevel + 1) / 2);
            case HALF -> classLevel < 2 ? 0 : (classLevel + 3) / 4;
            case THIRD -> classLevel < 3 ? 0 : (classLevel + 5) / 6;
            case PACT -> Math.min(5, (classLevel + 1) / 2);
        };
    }
}
