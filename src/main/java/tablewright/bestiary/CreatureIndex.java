package tablewright.bestiary;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tablewright.bestiary.api.Creature;
import tablewright.rules.dice.BadInput;

/** Finds creatures by name, type, size and challenge, best match first. */
public final class CreatureIndex {

    /** How a typed word fits a creature, best first. */
    private enum Fit {
        WORD_OF_NAME,
        START_OF_WORD,
        INSIDE_NAME,
        TYPE_OR_SIZE,
        NONE
    }

    private record Entry(Creature creature, List<String> name, String joinedName, List<String> kind, double challenge) {

        static Entry of(Creature creature) {
            var name = CreatureQuery.wordsOf(creature.name());
            return new Entry(
                    creature,
                    name,
                    String.join("", name),
                    CreatureQuery.wordsOf(
                            creature.type() + " " + creature.statBlock().size().key()),
                    CreatureQuery.challengeValue(creature.challenge()));
        }

        /** The words of its name that were not typed. The "Form" of a shapechanger does not count. */
        int spareWords(List<List<String>> typed) {
            return (int) name.stream()
                    .filter(word -> !word.equals("form")
                            && typed.stream().flatMap(List::stream).noneMatch(word::startsWith))
                    .count();
        }

        Fit fit(String word) {
            if (name.contains(word)) {
                return Fit.WORD_OF_NAME;
            } else if (name.stream().anyMatch(it -> it.startsWith(word))) {
                return Fit.START_OF_WORD;
            } else if (joinedName.contains(word)) {
                return Fit.INSIDE_NAME;
            }
            return kind.stream().anyMatch(it -> it.startsWith(word)) ? Fit.TYPE_OR_SIZE : Fit.NONE;
        }
    }

    /** Among equally close matches, fewer spare words put Wolf before Dire Wolf. */
    private record Match(Creature creature, int distance, int spareWords) {}

    private final List<Entry> byName;

    CreatureIndex(Collection<Creature> creatures) {
        byName = creatures.stream()
                .sorted(Comparator.comparing(Creature::name, String.CASE_INSENSITIVE_ORDER))
                .map(Entry::of)
                .toList();
    }

    public List<Creature> search(String typed, int limit) {
        if (limit < 1) {
            throw new BadInput("The limit must be at least 1.");
        }
        var query = CreatureQuery.parse(typed);
        var spellings = query.words().stream().map(CreatureIndex::spellings).toList();
        return byName.stream()
                .filter(entry -> query.allows(entry.challenge()))
                .flatMap(entry -> match(entry, spellings).stream())
                .sorted(Comparator.comparingInt(Match::distance).thenComparingInt(Match::spareWords))
                .limit(limit)
                .map(Match::creature)
                .toList();
    }

    /** The word as typed, and what it may be the plural of: goblins, wolves, harpies. */
    private static List<String> spellings(String word) {
        if (word.length() < 4 || !word.endsWith("s") || word.endsWith("ss")) {
            return List.of(word);
        }
        return List.of(
                word,
                word.substring(0, word.length() - 1),
                word.replaceFirst("ves$", "f").replaceFirst("ies$", "y").replaceFirst("(?<=ch|x|s)es$", ""));
    }

    private static Optional<Match> match(Entry entry, List<List<String>> words) {
        int distance = 0;
        boolean named = false;
        for (var spellings : words) {
            var fit = Collections.min(spellings.stream().map(entry::fit).toList());
            if (fit == Fit.NONE) {
                return Optional.empty();
            }
            distance += fit.compareTo(Fit.WORD_OF_NAME);
            named |= fit != Fit.TYPE_OR_SIZE;
        }
        return Optional.of(new Match(entry.creature(), distance, named ? entry.spareWords(words) : 0));
    }
}
