package tablewright.rules.build;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What was chosen for a character. An answer stays when its question is no longer asked, so that changing the rules
 * back, or gaining a level again, restores it.
 *
 * @param race empty for a paper character, whose typed figures are the base that the rest adds to
 * @param levels in the order in which they were gained; may be empty for a paper character
 * @param finalScores whether the character's scores already count its race and these many levels; 0 if they are raw
 * @param answers by the id of the choice
 * @param extras feats and features that it has besides those of its race and levels
 * @param trained proficiencies from outside the build, such as downtime
 * @param studied spells from outside the build
 * @param allowed the ids of the faults that the DM has waved through
 */
public record Build(
        String race,
        String background,
        List<Level> levels,
        int finalScores,
        Map<String, List<String>> answers,
        List<Extra> extras,
        List<Proficiency> trained,
        List<Studied> studied,
        List<String> allowed) {

    public static final int HIGHEST_LEVEL = 20;
    public static final Build NONE =
            new Build("", "", List.of(), 0, Map.of(), List.of(), List.of(), List.of(), List.of());

    /**
     * One level.
     *
     * @param classKey empty for a paper character's class that the campaign does not list
     * @param hitPoints the roll of the Hit Die, or 0 for the fixed value; for a paper character, all that was gained
     * @param typed whether a paper character's typed figures count it already
     */
    public record Level(String classKey, int hitPoints, boolean typed) {}

    /** {@code typed} is true if the typed figures count it already. {@code own} is for this character alone. */
    public record Extra(String key, boolean typed, @Nullable Note own) {}

    /** A feature as free text. {@code uses} is 0 if there is nothing to count. */
    public record Note(String name, String text, int uses, boolean shortRest) {}

    /** A spell learned for a class: into its spellbook, or else as known or always prepared. */
    public record Studied(String classKey, String spell) {}

    public Build {
        answers = Collections.unmodifiableSortedMap(new TreeMap<>(answers));
    }

    public boolean isPaper() {
        return race.isEmpty();
    }

    /** The first class first. */
    public Map<String, Integer> classLevels() {
        var counts = new LinkedHashMap<String, Integer>();
        levels.stream()
                .filter(it -> !it.classKey().isEmpty())
                .forEach(it -> counts.merge(it.classKey(), 1, Integer::sum));
        return counts;
    }

    public List<String> answer(String choice) {
        return answers.getOrDefault(choice, List.of());
    }

    public Build withOrigin(String otherRace, String otherBackground) {
        return new Build(otherRace, otherBackground, levels, finalScores, answers, extras, trained, studied, allowed);
    }

    public Build withLevels(List<Level> other) {
        return new Build(race, background, other, finalScores, answers, extras, trained, studied, allowed);
    }

    public Build withFinalScores(int upToLevel) {
        return new Build(race, background, levels, upToLevel, answers, extras, trained, studied, allowed);
    }

    /** No values take the answer back. */
    public Build withAnswer(String choice, List<String> values) {
        var changed = new HashMap<>(answers);
        changed.put(choice, List.copyOf(values));
        changed.remove(choice, List.of());
        return new Build(race, background, levels, finalScores, changed, extras, trained, studied, allowed);
    }

    public Build withExtras(List<Extra> other) {
        return new Build(race, background, levels, finalScores, answers, other, trained, studied, allowed);
    }

    public Build withAllowed(List<String> other) {
        return new Build(race, background, levels, finalScores, answers, extras, trained, studied, other);
    }

    public Build with(Extra extra) {
        return withExtras(Stream.concat(extras.stream(), Stream.of(extra)).toList());
    }

    public Build with(Proficiency learned, boolean has) {
        return new Build(
                race, background, levels, finalScores, answers, extras, set(trained, learned, has), studied, allowed);
    }

    public Build with(Studied spell, boolean has) {
        return new Build(
                race, background, levels, finalScores, answers, extras, trained, set(studied, spell, has), allowed);
    }

    public Build allowing(String fault, boolean allows) {
        return withAllowed(set(allowed, fault, allows));
    }

    private static <T> List<T> set(List<T> all, T one, boolean present) {
        return Stream.concat(all.stream().filter(it -> !it.equals(one)), present ? Stream.of(one) : Stream.empty())
                .toList();
    }
}
