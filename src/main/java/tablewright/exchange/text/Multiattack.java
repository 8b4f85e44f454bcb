package tablewright.exchange.text;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import tablewright.rules.content.Routine;

/** Reads a Multiattack into routines. A routine is a list of slots, each with the names that can fill it. */
final class Multiattack {
    private static final Phrase ANOTHER_WAY = Phrase.of("", "^(?:or|alternatively|in [\\w ]{1,30} form)\\b");
    private static final Phrase IN_PLACE_OF = Phrase.of("", "^(.*)\\b(?:in place of|instead of)\\b(.*)");
    private static final Phrase REPLACE = Phrase.of("replace", "\\breplace\\b(.*?)\\bwith\\b(.*)");
    private static final Phrase EACH_OF_WHICH = Phrase.of("of which", ", each of which \\w+ can replace with(.*)");
    private static final Phrase ONLY_ONE = Phrase.of("only one", ", only one of which can be(.*)");
    private static final Phrase IF_ABLE = Phrase.of("if ", ",? if (?:it can|(?:it is |it's )?available|able),?");
    private static final Phrase UNCOUNTED = Phrase.of("", "\\dd\\d|as many|number of|can't|spell|\\bform\\b");
    private static final Set<String> JOINING = Set.of(",", "or", "with", "its", "his", "her", "their", "b", "either");

    private final Names names;
    private final List<Way> ways = new ArrayList<>();
    private final List<String> unread = new ArrayList<>();

    private record Way(List<Set<String>> slots, String kind, boolean distinct) {}

    Multiattack(List<Sentence> sentences, Names names) {
        this.names = names;
        for (var sentence : sentences) {
            if (!understands(sentence)) unread.add(sentence.printed());
        }
    }

    List<String> unread() {
        return unread;
    }

    ArrayNode routines() {
        var routines = Nodes.list();
        for (var way : ways.stream()
                .filter(it -> it.slots().size() > 1)
                .limit(Routine.MAX_SLOTS)
                .toList()) {
            var counts = Nodes.of();
            way.slots().stream()
                    .map(slot -> String.join(" or ", slot))
                    .forEach(choice -> counts.put(choice, counts.path(choice).asInt() + 1));
            routines.add(Nodes.of("attacks", counts, "kind", way.kind(), "distinct", way.distinct()));
        }
        return routines;
    }

    private boolean understands(Sentence sentence) {
        sentence.takes(IF_ABLE);
        boolean exact = sentence.find(UNCOUNTED).isEmpty();
        var each = sentence.take(EACH_OF_WHICH);
        var onlyOne = sentence.take(ONLY_ONE);
        var swap = sentence.find(IN_PLACE_OF);
        if (swap.isPresent()) return replace(swap.get().group(2), swap.get().group(1)) && exact;
        swap = sentence.find(REPLACE);
        if (swap.isPresent()) return replace(swap.get().group(1), swap.get().group(2)) && exact;
        if (sentence.dropProviso()) exact = false;
        boolean goesOn = sentence.find(ANOTHER_WAY).isEmpty();
        var read = alternatives(Names.words(sentence.rest())).stream()
                .map(this::way)
                .toList();
        if (read.stream().anyMatch(way -> way.slots().isEmpty())) exact = false;
        add(read.stream().filter(way -> !way.slots().isEmpty()).toList(), goesOn);
        each.ifPresent(it -> replace("any", it.group(1)));
        onlyOne.ifPresent(it -> allowOnce(names.attacksIn(it.group(1))));
        boolean tooLong = ways.removeIf(way -> way.slots().size() > Routine.MAX_SLOTS);
        return exact && !tooLong;
    }

    /** A sentence that goes on from the one before adds to each of its ways. */
    private void add(List<Way> read, boolean goesOn) {
        if (read.isEmpty()) return;
        if (goesOn && !ways.isEmpty()) {
            var earlier = List.copyOf(ways);
            ways.clear();
            for (var first : earlier) {
                for (var then : read) {
                    var slots = new ArrayList<>(first.slots());
                    slots.addAll(then.slots());
                    ways.add(new Way(slots, then.kind(), then.distinct()));
                }
            }
        } else {
            ways.addAll(read);
        }
        ways.subList(Math.min(ways.size(), Routine.MAX_SLOTS), ways.size()).clear();
    }

    /** Parts the words at each "or" that begins another count. */
    private static List<List<String>> alternatives(List<String> said) {
        var parts = new ArrayList<List<String>>();
        int from = 0;
        for (int at = 1; at < said.size() - 1; at++) {
            var next = said.get(at + 1);
            if (said.get(at).equals("or")
                    && (Names.count(next) > 0
                            || Set.of("it", "uses", "makes", "make").contains(next))) {
                parts.add(said.subList(from, at));
                from = at + 1;
            }
        }
        parts.add(said.subList(from, said.size()));
        return parts;
    }

    private Way way(List<String> said) {
        var choices = new ArrayList<Set<String>>();
        var counts = new ArrayList<Integer>();
        int pending = 0;
        int total = 0;
        int lastEnd = -1;
        for (int at = 0; at < said.size(); at++) {
            var word = said.get(at);
            var mention = names.at(said, at);
            if (!mention.names().isEmpty()) {
                var between = lastEnd < 0 ? List.of("and") : said.subList(lastEnd, at);
                if (JOINING.containsAll(between) && (between.isEmpty() || isChoice(said, lastEnd))) {
                    choices.get(choices.size() - 1).addAll(mention.names());
                } else {
                    choices.add(new LinkedHashSet<>(mention.names()));
                    counts.add(pending);
                }
                pending = 0;
                lastEnd = at + mention.length();
                at = lastEnd - 1;
            } else if ((word.equals("twice") || word.equals("once")) && lastEnd == at) {
                counts.set(counts.size() - 1, Names.count(word));
            } else if (Names.count(word) > 0 && (pending == 0 || !word.startsWith("a"))) {
                pending = Names.count(word);
                if (total == 0) total = pending;
            }
        }
        if (choices.isEmpty()
                && total > 1
                && said.contains("attacks")
                && !names.attacksOfKind(said).isEmpty()) {
            choices.add(new LinkedHashSet<>(names.attacksOfKind(said)));
            counts.add(total);
        }
        // "Two attacks with its bite and claws" counts them all together.
        if (total > 1
                && choices.size() == total
                && counts.get(0) == total
                && counts.stream().skip(1).allMatch(it -> it == 0)) {
            counts.set(0, 1);
        }
        var slots = new ArrayList<Set<String>>();
        for (int at = 0; at < choices.size(); at++) {
            slots.addAll(Collections.nCopies(Math.max(1, counts.get(at)), choices.get(at)));
        }
        boolean melee = said.contains("melee");
        var kind = melee == said.contains("ranged") ? "any" : melee ? "melee" : "ranged";
        return new Way(slots, kind, said.contains("different"));
    }

    /** Whether the list of names that goes on here ends in "or" rather than "and". */
    private static boolean isChoice(List<String> said, int from) {
        return said.subList(from, said.size()).stream()
                .filter(word -> word.equals("or") || word.equals("and"))
                .findFirst()
                .filter("or"::equals)
                .isPresent();
    }

    private boolean replace(String what, String with) {
        var others = mentioned(with);
        var replaced = mentioned(what);
        var said = Names.words(what);
        int most = said.contains("any") || said.contains("each")
                ? Routine.MAX_SLOTS
                : said.stream()
                        .mapToInt(Names::count)
                        .filter(it -> it > 0)
                        .findFirst()
                        .orElse(1);
        if (most > 1 && most < Routine.MAX_SLOTS && Names.words(with).contains("one"))
            return trade(replaced, most, others);
        boolean changed = false;
        for (var way : ways) {
            int left = others.isEmpty() ? 0 : most;
            for (int at = way.slots().size() - 1; at >= 0 && left > 0; at--) {
                var slot = new LinkedHashSet<>(way.slots().get(at));
                if (slot.stream().anyMatch(replaced.isEmpty() ? names::isAttack : replaced::contains)
                        && slot.addAll(others)) {
                    way.slots().set(at, slot);
                    changed = true;
                    left--;
                }
            }
        }
        return changed;
    }

    /** "One tail attack in place of its two claw attacks" is a shorter routine. */
    private boolean trade(List<String> replaced, int count, List<String> others) {
        var way = ways.stream().findFirst().filter(it -> !others.isEmpty());
        var kept = way.stream()
                .flatMap(it -> it.slots().stream())
                .filter(slot -> Collections.disjoint(slot, replaced))
                .collect(Collectors.toCollection(ArrayList::new));
        if (way.isEmpty() || kept.size() + count != way.get().slots().size()) return false;
        kept.add(new LinkedHashSet<>(others));
        return ways.add(new Way(kept, "any", false));
    }

    private void allowOnce(List<String> attacks) {
        for (var way : ways) {
            for (int at = 1; at < way.slots().size(); at++) {
                var slot = new LinkedHashSet<>(way.slots().get(at));
                attacks.forEach(slot::remove);
                if (!slot.isEmpty()) way.slots().set(at, slot);
            }
        }
    }

    private List<String> mentioned(String text) {
        var said = Names.words(text);
        var found = new ArrayList<String>();
        for (int at = 0; at < said.size(); ) {
            var mention = names.at(said, at);
            found.addAll(mention.names());
            at += mention.length();
        }
        return found;
    }
}
