package tablewright.rules.build.content;

import java.util.Locale;
import java.util.Map;
import java.util.Set;
import tablewright.rules.content.Abilities;
import tablewright.rules.content.Ability;

/**
 * What a talent's formulas can ask about its bearer.
 *
 * @param level in the class that gave the talent, or else the character's
 * @param casting the ability with which that class casts
 */
public record Stature(
        int level,
        int characterLevel,
        int proficiency,
        Abilities scores,
        Map<String, Integer> classLevels,
        Ability casting) {
    /** High enough for every formula to give a usable number. */
    public static final Stature SAMPLE = even(20, 16);

    private static final Set<String> NAMES =
            Set.of("level", "total", "cast", "pb", "str", "dex", "con", "int", "wis", "cha");

    /** Of no class, and with the same score in every ability. */
    public static Stature even(int level, int score) {
        var scores = new Abilities(score, score, score, score, score, score);
        return new Stature(level, level, proficiencyBonus(level), scores, Map.of(), Ability.INT);
    }

    /** Any other name in a formula is taken for a class. */
    public static boolean knows(String name) {
        return NAMES.contains(name);
    }

    public static int proficiencyBonus(int characterLevel) {
        return 2 + (characterLevel - 1) / 4;
    }

    int valueOf(String name) {
        return switch (name) {
            case "level" -> level;
            case "total" -> characterLevel;
            case "cast" -> scores.modifier(casting);
            case "pb" -> proficiency;
            case "str", "dex", "con", "int", "wis", "cha" ->
                scores.modifier(Ability.valueOf(name.toUpperCase(Locale.ROOT)));
            default -> classLevels.getOrDefault(name, 0);
        };
    }
}
