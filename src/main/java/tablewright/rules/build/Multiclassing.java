package tablewright.rules.build;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A character of several classes must meet the prerequisites of each. */
public final class Multiclassing {

    private Multiclassing() {}

    /** What stands in the way of a level in this class, without what the DM has allowed. */
    public static List<Breach> against(String classKey, Outline character, Library library) {
        var build = character.stored().build();
        if (build.classLevels().containsKey(classKey)) return List.of();
        var classes = Stream.concat(build.classLevels().keySet().stream(), Stream.of(classKey))
                .toList();
        return breaches(classes, character, library).stream()
                .filter(it -> !it.allowed())
                .toList();
    }

    static void check(Outline character, Library library, Build build) {
        if (build.levels().stream().allMatch(Build.Level::typed)) return;
        breaches(List.copyOf(build.classLevels().keySet()), character, library)
                .forEach(it -> character.breach(it.id(), it.text()));
    }

    private static List<Breach> breaches(List<String> classes, Outline character, Library library) {
        var breaches = new ArrayList<Breach>();
        for (String key : classes.size() > 1 ? classes : List.<String>of()) {
            String unmet = library.find(key)
                    .map(it -> Prerequisites.unmet(it, character, 1, library))
                    .orElse("");
            String id = Decision.waiver("multiclass", key);
            if (!unmet.isEmpty()) {
                breaches.add(new Breach(
                        id,
                        "Multiclassing into or out of " + library.nameOf(key) + " " + unmet + ".",
                        character.stored().build().allowed().contains(id)));
            }
        }
        return breaches;
    }
}
