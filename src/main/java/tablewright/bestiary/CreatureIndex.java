package tablewright.bestiary;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tablewright.bestiary.api.Creature;
import tablewright.platform.api.SearchWords;
import tablewright.rules.dice.BadInput;
import tablewright.rules.sheet.Lazy;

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

    /** A creature with the words that find it. */
    record Entry(
            Creature creature,
            CreatureFilter.Source source,
            List<String> name,
            String joinedName,
            List<String> kind,
            String joinedKind,
            double challenge) {

        static Entry of(Creature creature, CreatureFilter.Source source) {
            var name = SearchWords.of(creature.name());
            var kind = SearchWords.of(
                    creature.type() + " " + creature.statBlock().size().key());
            return new Entry(
                    creature,
                    source,
                    name,
                    String.join("", name),
                    kind,
                    String.join(" ", kind),
                    CreatureQuery.challengeValue(creature.challenge()));
        }

        /** A swarm of beasts counts as a swarm and as a beast. */
        boolean passes(CreatureFilter filter) {
            return filter.allows(challenge)
                    && filter.size().map(creature.statBlock().size()::equals).orElse(true)
                    && filter.source().map(source::equals).orElse(true)
                    && (filter.type().isEmpty()
                            || kind.get(0).equals(filter.type())
                            || kind.contains(filter.type() + "s"));
        }

        /** The words of its name that were not typed. */
        int spareWords(List<List<String>> typed) {
            int spare = 0;
            for (var word : name) {
                if (!startsWithAny(word, typed)) spare++;
            }
            return spare;
        }

        private static boolean startsWithAny(String word, List<List<String>> typed) {
            for (var spellings : typed) {
                for (var spelling : spellings) {
                    if (word.startsWith(spelling)) return true;
                }
            }
            return false;
        }

        /** Most creatures fit in no way, which is quick to tell. */
        private Fit fit(String word) {
            if (!joinedName.contains(word) && !joinedKind.contains(word)) {
                return Fit.NONE;
            } else if (name.contains(word)) {
                return Fit.WORD_OF_NAME;
            } else if (beginsOneOf(name, word)) {
                return Fit.START_OF_WORD;
            } else if (joinedName.contains(word)) {
                return Fit.INSIDE_NAME;
            }
            return beginsOneOf(kind, word) ? Fit.TYPE_OR_SIZE : Fit.NONE;
        }
    }

    static boolean beginsOneOf(List<String> words, String typed) {
        for (var word : words) {
            if (word.startsWith(typed)) return true;
        }
        return false;
    }

    /** Among equally close matches, fewer spare words put Wolf before Dire Wolf. */
    private record Match(Entry entry, int distance, int spareWords) {}

    private final List<Entry> byName;
    private final List<String> types;
    private final Lazy<Samples> samples =
            new Lazy<>(() -> new Samples(ownFirst().toList()));

    CreatureIndex(Collection<Creature> builtIn) {
        this(builtIn.stream().map(creature -> Entry.of(creature, CreatureFilter.Source.BUILT_IN)));
    }

    private CreatureIndex(Stream<Entry> entries) {
        byName = entries.sorted(Comparator.comparing((Entry it) -> it.creature().name(), String.CASE_INSENSITIVE_ORDER)
                        .thenComparing(Entry::source)
                        .thenComparing(it -> it.creature().key()))
                .toList();
        types = byName.stream()
                .map(entry -> entry.kind().get(0))
                .distinct()
                .sorted()
                .toList();
    }

    CreatureIndex withOwn(Collection<Entry> own) {
        return new CreatureIndex(Stream.concat(byName.stream(), own.stream()));
    }

    Samples samples() {
        return samples.get();
    }

    /** The first word of each creature's type, so that a campaign's own types are among them. */
    List<String> types() {
        return types;
    }

    /** Empty if nothing was typed. */
    String typeCalled(String typed) {
        var words = SearchWords.of(typed);
        if (words.isEmpty()) return "";
        return spellings(words.get(0)).stream()
                .filter(types::contains)
                .findFirst()
                .orElseThrow(() -> new BadInput(
                        "No creature has the type “" + typed + "”. Use one of: " + String.join(", ", types) + "."));
    }

    public List<Creature> search(String typed, int limit) {
        if (limit < 1) {
            throw new BadInput("The limit must be at least 1.");
        }
        var found = typed.isBlank() ? ownFirst() : matches(typed, CreatureFilter.NONE);
        return found.limit(limit).map(Entry::creature).toList();
    }

    private Stream<Entry> ownFirst() {
        return Stream.concat(from(CreatureFilter.Source.OWN), from(CreatureFilter.Source.BUILT_IN));
    }

    private Stream<Entry> from(CreatureFilter.Source source) {
        return byName.stream().filter(it -> it.source() == source);
    }

    /** The best first. */
    Stream<Entry> matches(String typed, CreatureFilter filter) {
        var query = CreatureQuery.parse(typed);
        var words = query.words().stream().map(CreatureIndex::spellings).toList();
        // A number may also be part of a name: "Guard 2".
        var withNumbers =
                SearchWords.of(typed).stream().map(CreatureIndex::spellings).toList();
        boolean hasNumbers = !words.equals(withNumbers);
        return byName.stream()
                .filter(entry -> entry.passes(filter))
                .<Match>mapMulti((entry, matches) -> match(entry, withNumbers)
                        .or(() ->
                                hasNumbers && query.allows(entry.challenge()) ? match(entry, words) : Optional.empty())
                        .ifPresent(matches))
                .sorted(Comparator.comparingInt(Match::distance).thenComparingInt(Match::spareWords))
                .map(Match::entry);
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
            var fit = Fit.NONE;
            for (var spelling : spellings) {
                var own = entry.fit(spelling);
                if (own.compareTo(fit) < 0) fit = own;
            }
            if (fit == Fit.NONE) {
                return Optional.empty();
            }
            distance += fit.compareTo(Fit.WORD_OF_NAME);
            named |= fit != Fit.TYPE_OR_SIZE;
        }
        return Optional.of(new Match(entry, distance, named ? entry.spareWords(words) : 0));
    }
}
