package tablewright.rules.forecast;

import tablewright.rules.content.Keyed;
import tablewright.rules.fight.Result;

/** How a fight ended for the party, from best to worst. */
public enum Ending implements Keyed {
    CLEAN("Win, nobody drops"),
    BLOODY("Win, someone drops"),
    COSTLY("Win, someone dies"),
    DRAW("Draw"),
    DEFEAT("Defeat");

    private final String label;

    Ending(String label) {
        this.label = label;
    }

    static Ending of(Result result, boolean anyDropped, boolean anyDied) {
        return switch (result) {
            case PARTY -> anyDied ? COSTLY : anyDropped ? BLOODY : CLEAN;
            case DRAW -> DRAW;
            case FOES -> DEFEAT;
        };
    }

    @Override
    public String label() {
        return label;
    }
}
