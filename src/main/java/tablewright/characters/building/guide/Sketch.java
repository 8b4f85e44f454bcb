package tablewright.characters.building.guide;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tablewright.rules.build.Build;
import tablewright.rules.build.ScoreMethod;

/**
 * What has been entered so far. It travels in the form, so nothing in it is trusted until it is made into facts.
 *
 * @param classes the first class first; that one has the levels which the others leave
 * @param level the character's; when leveling up, the one that it will reach
 * @param pool the scores that were rolled
 * @param answers those that differ from what is stored
 * @param shown what the page showed as ticked, by the id of the choice
 * @param roll when leveling up: the Hit Die's roll, or for a paper character all that it gains; 0 for the usual
 */
public record Sketch(
        Step step,
        String name,
        String race,
        String background,
        List<Share> classes,
        int level,
        ScoreMethod method,
        Map<String, Integer> scores,
        List<Integer> pool,
        Map<String, List<String>> answers,
        Map<String, List<String>> shown,
        List<Build.Extra> extras,
        List<String> allowed,
        int roll) {

    /** So many levels of one class. */
    public record Share(String key, int levels) {}

    String firstClass() {
        return classes.isEmpty() ? "" : classes.get(0).key();
    }

    /** A class key for each level. */
    List<String> classOfEachLevel() {
        var later = classes.stream()
                .skip(1)
                .flatMap(it -> Collections.nCopies(Math.max(0, Math.min(it.levels(), level)), it.key()).stream())
                .limit(level - 1L)
                .toList();
        return Stream.concat(Collections.nCopies(level - later.size(), firstClass()).stream(), later.stream())
                .toList();
    }

    Sketch showing(Step page, Map<String, List<String>> ticked) {
        return new Sketch(
                page,
                name,
                race,
                background,
                classes,
                level,
                method,
                scores,
                pool,
                answers,
                ticked,
                extras,
                allowed,
                roll);
    }

    Sketch allowing(List<String> waivers) {
        return new Sketch(
                step,
                name,
                race,
                background,
                classes,
                level,
                method,
                scores,
                pool,
                answers,
                shown,
                extras,
                waivers,
                roll);
    }
}
