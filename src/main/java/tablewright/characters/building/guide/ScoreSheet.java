package tablewright.characters.building.guide;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tablewright.rules.adventuring.ExtraAbility;
import tablewright.rules.build.Library;
import tablewright.rules.build.ScoreMethod;
import tablewright.rules.content.Ability;
import tablewright.rules.content.StatBlock;
import tablewright.rules.paper.PaperCharacter;

/** The ability scores of a sketch, which include those that a house rule adds. */
record ScoreSheet(Library library) {
    /** An added ability takes its score after this many of the class's own. */
    private static final int BEFORE_THE_EXTRAS = 3;

    List<ExtraAbility> extras() {
        return ExtraAbility.inForce(library.rules().sheetRules());
    }

    List<String> keys() {
        return Stream.concat(
                        Stream.of(Ability.values()).map(Ability::key),
                        extras().stream().map(ExtraAbility::key))
                .toList();
    }

    /** The highest go to what the class wants most. */
    Map<String, Integer> arranged(Collection<Integer> values, String classKey) {
        var order = new ArrayList<>(
                library.favoredBy(classKey).stream().map(Ability::key).toList());
        order.addAll(BEFORE_THE_EXTRAS, extras().stream().map(ExtraAbility::key).toList());
        var highestFirst = values.stream().sorted(Comparator.reverseOrder()).iterator();
        var scores = new HashMap<String, Integer>();
        order.forEach(key -> scores.put(key, highestFirst.hasNext() ? highestFirst.next() : ExtraAbility.IN_THE_ARRAY));
        return scores;
    }

    Map<String, Integer> of(PaperCharacter facts, StatBlock figures) {
        var scores = new HashMap<String, Integer>();
        facts.abilities().forEach((ability, score) -> scores.put(ability.key(), score));
        extras().forEach(it -> scores.put(it.key(), it.score(figures)));
        return scores;
    }

    List<Integer> values(Sketch sketch) {
        return keys().stream()
                .map(key -> Math.max(
                        1,
                        Math.min(
                                ScoreMethod.HIGHEST_TYPED,
                                sketch.scores().getOrDefault(key, ExtraAbility.IN_THE_ARRAY))))
                .toList();
    }

    PaperCharacter writeInto(PaperCharacter facts, Sketch sketch) {
        var values = values(sketch).iterator();
        var abilities = new EnumMap<Ability, Integer>(Ability.class);
        Stream.of(Ability.values()).forEach(it -> abilities.put(it, values.next()));
        var picks = new TreeMap<>(facts.picks());
        extras().forEach(it -> picks.put(it.key(), values.next().toString()));
        return facts.withPicks(picks).changed(draft -> draft.abilities = abilities);
    }
}
