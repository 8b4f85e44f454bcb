package tablewright.rules.build.content;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.dice.BadInput;

/**
 * Anything that a character can have: a race, a class, a feat, one feature of any of them.
 *
 * @param key what answers and rules know it by; it never changes
 * @param of what it is a subrace, subclass or option of; for a fighting style, the classes that offer it
 * @param needs all must hold; for a class, only to multiclass into or out of it
 * @param levels the keys of the features that come at each level: of the class, or for a race of the character
 * @param features what it does in a fight
 */
public record Talent(
        String key,
        String name,
        Kind kind,
        List<String> of,
        String text,
        boolean repeatable,
        List<Need> needs,
        List<Grant> gives,
        Map<Integer, List<String>> levels,
        List<Feature> features) {

    public enum Kind implements Keyed {
        FEATURE,
        FEAT,
        STYLE,
        OPTION,
        RACE,
        SUBRACE,
        BACKGROUND,
        CLASS,
        SUBCLASS
    }

    public Talent {
        if (key.isEmpty() || name.isEmpty()) throw new BadInput("It needs a name.");
        levels = Collections.unmodifiableSortedMap(new TreeMap<>(levels));
    }

    /** A feature that is no more than its words and these grants. */
    public static Talent described(String key, String name, String text, List<Grant> gives) {
        return new Talent(key, name, Kind.FEATURE, List.of(), text, false, List.of(), gives, Map.of(), List.of());
    }

    /** With all that a house rule adds to it. */
    public Talent plus(Talent more) {
        var allLevels = new TreeMap<>(levels);
        more.levels.forEach((level, keys) -> allLevels.merge(level, keys, Talent::both));
        return new Talent(
                key,
                name,
                kind,
                both(of, more.of),
                (text + " " + more.text).strip(),
                repeatable || more.repeatable,
                both(needs, more.needs),
                both(gives, more.gives),
                allLevels,
                both(features, more.features));
    }

    /** The last thing of this type that it gives outright. */
    public <T extends Grant> Optional<T> given(Class<T> type) {
        for (int i = gives.size() - 1; i >= 0; i--) {
            if (type.isInstance(gives.get(i))) return Optional.of(type.cast(gives.get(i)));
        }
        return Optional.empty();
    }

    private static <T> List<T> both(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
