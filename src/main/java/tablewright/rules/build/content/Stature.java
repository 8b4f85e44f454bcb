package tablewright.rules.build.content;

import tablewright.rules.content.Abilities;
import tablewright.rules.content.Ability;
import java.util.Locale;
import java.util.Map;

/**
 * What a talent's formulas can ask about its bearer.
 *
 * @param level in the class that gave the talent, or else the character's
 * @param casting the ability with which that class casts
 */
public record Stature(int level, int characterLevel, Abilities scores, Map<String, Integer> classLevels, Ability casting) {
    /** High enough for every formula to give a usable number. */
    public static final Stature SAMPLE = new Stature(20, 20, new Abilities(16, 16, 16, 16, 16, 16), Map.of(), Ability.INT);

    public static int proficiencyBonus(int characterLevel) {
        return 2 + (characterLevel - 1) / 4;
    }

    int valueOf(String name) {
        return switch (name) {
            case "level" -> level;
            case "total" -> characterLevel;
            case "cast" -> scores.modifier(casting);
            case "pb" -> proficiencyBonus(characterLevel);
            case "str", "dex", "con", "int", "wis", "cha" ->
                scores.modifier(Ability.valueOf(name.toUpperCase(Locale.ROOT)));
            default -> classLevels.getOrDefault(name, 0);
        };
    }
}
