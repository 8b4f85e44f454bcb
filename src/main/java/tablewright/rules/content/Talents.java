package tablewright.rules.content;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What a character has from its classes, race and feats, for the rules that data cannot say.
 *
 * @param classLevels by the key of the class
 * @param choices for the key of each feature, feat and fighting style that it has, what was chosen with it: the
 *     ability of Resilient, say, or nothing
 */
public record Talents(Map<String, Integer> classLevels, Map<String, List<String>> choices) {
    public static final Talents NONE = new Talents(Map.of(), Map.of());

    public Talents {
        classLevels = inKeyOrder(classLevels);
        choices = inKeyOrder(choices);
    }

    /** Hashed too, as fights look keys up. */
    private static <V> Map<String, V> inKeyOrder(Map<String, V> map) {
        return Collections.unmodifiableMap(new LinkedHashMap<>(new TreeMap<>(map)));
    }

    public boolean has(String key) {
        return choices.containsKey(key);
    }

    /** 0 if it is not of that class. */
    public int level(String classKey) {
        return classLevels.getOrDefault(classKey, 0);
    }

    public List<String> chosenFor(String key) {
        return choices.getOrDefault(key, List.of());
    }

    /** Taking a talent again adds to its choices. */
    public Talents with(String key, String... chosen) {
        var more = new HashMap<>(choices);
        more.put(key, Stream.concat(chosenFor(key).stream(), Stream.of(chosen)).toList());
        return new Talents(classLevels, more);
    }
}
