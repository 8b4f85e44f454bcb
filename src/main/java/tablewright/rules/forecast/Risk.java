package tablewright.rules.forecast;

import tablewright.rules.content.Keyed;

/** What a DM can aim an encounter at. */
public enum Risk implements Keyed {
    DROP("someone drops"),
    DEATH("someone dies"),
    DEFEAT("the party does not win");

    private final String label;

    Risk(String label) {
        this.label = label;
    }

    public double in(Outcomes outcomes) {
        return switch (this) {
            case DROP -> outcomes.dropChance();
            case DEATH -> outcomes.deathChance();
            case DEFEAT -> 1 - outcomes.winChance();
        };
    }

    @Override
    public String label() {
        return label;
    }
}
