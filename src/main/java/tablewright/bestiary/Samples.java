package tablewright.bestiary;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import tablewright.bestiary.api.Creature;
import tablewright.platform.api.SearchWords;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.features.text.FeatureText;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.gear.EditedGear;

/** The traits and actions that creatures already have, for a DM to start from. */
public final class Samples {
    private static final int MOST = 25;

    /** A trait or action, the words of its heading, and the creatures that have it just so. */
    private record Owned(List<Feature> parts, List<String> heading, List<CreatureIndex.Entry> owners) {}

    /** {@code unmatched} counts the typed words that do not fit its own name. */
    private record Match(List<Feature> parts, List<CreatureIndex.Entry> owners, int unmatched) {}

    private final List<Owned> all;
    private final NavigableSet<String> wordsOfNames = new TreeSet<>();

    Samples(List<CreatureIndex.Entry> creatures) {
        var byParts = new LinkedHashMap<List<Feature>, Owned>();
        for (var entry : creatures) {
            wordsOfNames.addAll(entry.name());
            byHeading(entry.creature())
                    .forEach((heading, parts) -> byParts.computeIfAbsent(
                                    parts, it -> new Owned(it, SearchWords.of(heading), new ArrayList<>()))
                            .owners()
                            .add(entry));
        }
        all = List.copyOf(byParts.values());
    }

    /** {@code owners} is how many creatures have it just so; {@code key} and {@code owner} are those of the first. */
    public record Sample(String name, String key, String owner, int owners, String text) {}

    /** Those whose own name fits come first, and then the most common. Each word must fit it or its creature. */
    List<Sample> matching(String typed, EditedGear gear, Ruleset rules) {
        var words = SearchWords.of(typed);
        return all.stream()
                .flatMap(it -> match(it, words).stream())
                .sorted(Comparator.comparingInt(Match::unmatched)
                        .thenComparingInt(it -> -it.owners().size()))
                .limit(MOST)
                .map(it -> sample(it, gear, rules))
                .toList();
    }

    private Optional<Match> match(Owned feature, List<String> words) {
        var owners = feature.owners();
        for (var word : words) {
            if (CreatureIndex.beginsOneOf(feature.heading(), word)) continue;
            if (!Objects.requireNonNullElse(wordsOfNames.ceiling(word), "").startsWith(word)) return Optional.empty();
            owners = owners.stream()
                    .filter(it -> CreatureIndex.beginsOneOf(it.name(), word))
                    .toList();
            if (owners.isEmpty()) return Optional.empty();
        }
        int unmatched =
                SearchWords.unmatched(words, feature.parts().get(0).name()).size();
        return Optional.of(new Match(feature.parts(), owners, unmatched));
    }

    /** Pounce is two features, which are taken together. */
    static Map<String, List<Feature>> byHeading(Creature creature) {
        return creature.statBlock().features().stream()
                .collect(Collectors.groupingBy(Creature::headingOf, LinkedHashMap::new, Collectors.toList()));
    }

    private static Sample sample(Match match, EditedGear gear, Ruleset rules) {
        var parts = match.parts();
        var owner = match.owners().get(0).creature().with(gear);
        var sheet = rules.sheet(owner.statBlock());
        var text = parts.stream().map(it -> FeatureText.describe(it, sheet)).collect(Collectors.joining(" "));
        return new Sample(
                Creature.headingOf(parts.get(0)),
                owner.key(),
                owner.name(),
                match.owners().size(),
                text);
    }
}
