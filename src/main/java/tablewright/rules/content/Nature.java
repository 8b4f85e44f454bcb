package tablewright.rules.content;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/**
 * What kind of creature it is, as far as rules ask.
 *
 * @param type in lower case and without its tag: {@code humanoid}
 * @param challenge 0 for a character
 * @param level 0 for a creature
 * @param hitDice how many, or 0 where only the hit points are known
 * @param speeds in feet, as listed; empty where only {@link StatBlock#speed} is known
 */
public record Nature(String type, double challenge, int level, int hitDice, Map<Gait, Integer> speeds, boolean hovers) {
    public static final Nature UNKNOWN = new Nature("humanoid", 0, 0, 0, Map.of(), false);

    public enum Gait implements Keyed {
        WALK,
        BURROW,
        CLIMB,
        FLY,
        SWIM
    }

    public Nature {
        speeds = speeds.isEmpty() ? Map.of() : Collections.unmodifiableMap(new EnumMap<>(speeds));
    }

    public static Nature ofCharacter(int level) {
        return new Nature(UNKNOWN.type, 0, level, level, Map.of(), false);
    }

    /** 0 if it cannot move that way. */
    public int speed(Gait gait) {
        return speeds.getOrDefault(gait, 0);
    }

    public Nature with(Gait gait, int feet) {
        var changed = new HashMap<>(speeds);
        changed.put(gait, feet);
        return new Nature(type, challenge, level, hitDice, changed, hovers);
    }
}
