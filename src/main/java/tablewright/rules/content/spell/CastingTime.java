package tablewright.rules.content.spell;

import tablewright.rules.content.Keyed;
import tablewright.rules.content.feature.Use;

/** How long a spell takes to cast. */
public enum CastingTime implements Keyed {
    ACTION("1 action", 0),
    BONUS_ACTION("1 bonus action", 0),
    REACTION("1 reaction", 0),
    MINUTE("1 minute", 1),
    TEN_MINUTES("10 minutes", 10),
    HOUR("1 hour", 60),
    EIGHT_HOURS("8 hours", 480),
    TWELVE_HOURS("12 hours", 720),
    DAY("24 hours", 1440);

    private final String label;
    private final int minutes;

    CastingTime(String label, int minutes) {
        this.label = label;
        this.minutes = minutes;
    }

    @Override
    public String label() {
        return label;
    }

    /** 0 for what fits in a turn. */
    public int minutes() {
        return minutes;
    }

    Use use() {
        return switch (this) {
            case BONUS_ACTION -> Use.BONUS_ACTION;
            case REACTION -> Use.REACTION;
            default -> Use.ACTION;
        };
    }
}
