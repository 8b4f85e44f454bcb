package tablewright.characters.building.guide;

import tablewright.rules.build.Decision;
import tablewright.rules.content.Keyed;

/** The pages of the builder. */
public enum Step implements Keyed {
    RACE,
    CLASS,
    SCORES,
    CHOICES,
    SPELLS,
    GEAR,
    EXTRAS,
    REVIEW,
    /** The one page of leveling up. */
    LEVEL;

    /** The step on which a choice is made. */
    static Step of(Decision decision) {
        return switch (decision.kind()) {
            case SUBRACE -> RACE;
            case SPELL -> SPELLS;
            case GEAR -> GEAR;
            default -> decision.id().startsWith("extra.") ? EXTRAS : CHOICES;
        };
    }
}
