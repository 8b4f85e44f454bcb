package tablewright.rules.content.feature;

import tablewright.rules.content.Ability;
import tablewright.rules.content.Keyed;

/** The rolls and figures that a modifier can change. */
public enum Roll implements Keyed {
    ATTACKS("attack rolls"),
    MELEE_ATTACKS("melee attack rolls"),
    STRENGTH_ATTACKS("Strength attack rolls"),
    ATTACKS_AGAINST_IT("attack rolls against it"),
    SAVES("saves"),
    STRENGTH_SAVES("Strength saves"),
    DEXTERITY_SAVES("Dexterity saves"),
    CONSTITUTION_SAVES("Constitution saves"),
    INTELLIGENCE_SAVES("Intelligence saves"),
    WISDOM_SAVES("Wisdom saves"),
    CHARISMA_SAVES("Charisma saves"),
    CHECKS("ability checks"),
    STRENGTH_CHECKS("Strength checks"),
    DEXTERITY_CHECKS("Dexterity checks"),
    CONSTITUTION_CHECKS("Constitution checks"),
    INTELLIGENCE_CHECKS("Intelligence checks"),
    WISDOM_CHECKS("Wisdom checks"),
    CHARISMA_CHECKS("Charisma checks"),
    INITIATIVE("initiative"),
    PERCEPTION("Perception checks"),
    STEALTH("Stealth checks");

    private final String phrase;

    Roll(String phrase) {
        this.phrase = phrase;
    }

    public String phrase() {
        return phrase;
    }

    public static Roll savesOf(Ability ability) {
        return switch (ability) {
            case STR -> STRENGTH_SAVES;
            case DEX -> DEXTERITY_SAVES;
            case CON -> CONSTITUTION_SAVES;
            case INT -> INTELLIGENCE_SAVES;
            case WIS -> WISDOM_SAVES;
            case CHA -> CHARISMA_SAVES;
        };
    }

    public static Roll checksOf(Ability ability) {
        return switch (ability) {
            case STR -> STRENGTH_CHECKS;
            case DEX -> DEXTERITY_CHECKS;
            case CON -> CONSTITUTION_CHECKS;
            case INT -> INTELLIGENCE_CHECKS;
            case WIS -> WISDOM_CHECKS;
            case CHA -> CHARISMA_CHECKS;
        };
    }
}
