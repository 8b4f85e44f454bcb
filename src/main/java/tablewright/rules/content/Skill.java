package tablewright.rules.content;

import java.util.Locale;

/** Every skill of any list. {@code SkillList} says which are in force, and what the others then mean. */
public enum Skill implements Keyed {
    ACROBATICS(Ability.DEX),
    ANIMAL_HANDLING(Ability.WIS),
    ARCANA(Ability.INT),
    ATHLETICS(Ability.STR),
    BRAWN(Ability.STR),
    DECEPTION(Ability.CHA),
    GRAPPLE(Ability.STR),
    HISTORY(Ability.INT),
    INFLUENCE(Ability.CHA),
    INSIGHT(Ability.WIS),
    INTIMIDATION(Ability.CHA),
    INVESTIGATION(Ability.INT),
    MEDICINE(Ability.WIS),
    NATURE(Ability.INT),
    PERCEPTION(Ability.WIS),
    PERFORMANCE(Ability.CHA),
    PERSUASION(Ability.CHA),
    PROTOCOL(Ability.CHA),
    RELIGION(Ability.INT),
    SLEIGHT_OF_HAND(Ability.DEX),
    STEALTH(Ability.DEX),
    STRATEGY(Ability.INT),
    SURVIVAL(Ability.WIS);

    private final Ability ability;
    private final String checkName = label() + " check";

    Skill(Ability ability) {
        this.ability = ability;
    }

    /** Also knows the other names that skills go by. Throws {@code BadInput} for an unknown one. */
    public static Skill parse(String typed) {
        String name = typed.split("&", 2)[0].strip();
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "healing" -> MEDICINE;
            case "grappling" -> GRAPPLE;
            default -> Keyed.parse(Skill.class, "skill", name);
        };
    }

    public String checkName() {
        return checkName;
    }

    /** The one that a stat block's bonus counts. */
    public Ability ability() {
        return ability;
    }
}
