package tablewright.rules.content.feature;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the words of each sealed type by key. */
public final class Vocabulary {
    public static final List<Class<?>> KINDS =
            List.of(Limit.class, Requirement.class, Affects.class, Outcome.class, Modifier.class, Ending.class);

    private Vocabulary() {}

    /** The words of one of {@link #KINDS}, in the order in which they and their families are declared. */
    public static <T> Map<String, Class<? extends T>> words(Class<T> kind) {
        var words = new LinkedHashMap<String, Class<? extends T>>();
        for (var word : kind.getPermittedSubclasses()) {
            if (word.isSealed()) {
                words.putAll(words(word.asSubclass(kind)));
            } else {
                words.put(keyOf(word), word.asSubclass(kind));
            }
        }
        return Collections.unmodifiableMap(words);
    }

    public static String keyOf(Class<?> word) {
        return word.getAnnotation(Word.class).key();
    }

    public static String helpFor(Class<?> word) {
        return word.getAnnotation(Word.class).help();
    }
}
