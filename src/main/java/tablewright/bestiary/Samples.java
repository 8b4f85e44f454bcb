package tablewright.bestiary;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tablewright.bestiary.api.Creature;
import tablewright.platform.api.SearchWords;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.features.text.FeatureText;
import tablewright.rules.fight.Ruleset;

/** The traits and actions that creatures already have, for a DM to start from. */
public final class Samples {
    private static final int MOST = 25;

    private Samples() {}

    /** {@code owners} is how many creatures have it just so; {@code key} and {@code owner} are those of the first. */
    public record Sample(String name, String key, String owner, int owners, String text) {}

    /** Those whose own name fits come first, and then the most common. Each word must fit it or its creature. */
    static List<Sample> matching(String typed, List<Creature> creatures, Ruleset rules) {
        var words = SearchWords.of(typed);
        var owners = new LinkedHashMap<List<Feature>, List<Creature>>();
        for (var creature : creatures) {
            var missing = SearchWords.unmatched(words, creature.name());
            byHeading(creature).forEach((heading, parts) -> {
                if (SearchWords.unmatched(missing, heading).isEmpty()) {
                    owners.computeIfAbsent(parts, it -> new ArrayList<>()).add(creature);
                }
            });
        }
        return owners.entrySet().stream()
                .sorted(Comparator.comparingInt((Map.Entry<List<Feature>, List<Creature>> it) -> SearchWords.unmatched(
                                        words, it.getKey().get(0).name())
                                .size())
                        .thenComparingInt(it -> -it.getValue().size()))
                .limit(MOST)
                .map(it -> sample(it.getKey(), it.getValue(), rules))
                .toList();
    }

    /** Pounce is two features, which are taken together. */
    static Map<String, List<Feature>> byHeading(Creature creature) {
        return creature.statBlock().features().stream()
                .collect(Collectors.groupingBy(Creature::headingOf, LinkedHashMap::new, Collectors.toList()));
    }

    private static Sample sample(List<Feature> parts, List<Creature> owners, Ruleset rules) {
        var owner = owners.get(0);
        var sheet = rules.sheet(owner.statBlock());
        var text = parts.stream().map(it -> FeatureText.describe(it, sheet)).collect(Collectors.joining(" "));
        return new Sample(Creature.headingOf(parts.get(0)), owner.key(), owner.name(), owners.size(), text);
    }
}
