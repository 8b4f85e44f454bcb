package tablewright.exchange.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A creature's attacks and actions, as other sentences speak of them: "its claws" for Claw, "fist" for Iron Fist. */
final class Names {
    private static final List<String> NUMBERS =
            List.of("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\d]+|[,:]");
    private static final Set<String> TOO_COMMON =
            Set.of("attack", "weapon", "melee", "ranged", "of", "the", "with", "one", "two", "a");

    /** Each name, with its words in the singular. */
    private final Map<String, List<String>> words = new LinkedHashMap<>();

    private final List<String> attacks = new ArrayList<>();
    private final List<String> melee = new ArrayList<>();
    private final List<String> ranged = new ArrayList<>();

    /** The names that some words of a sentence can mean, and how many words those are. */
    record Mention(List<String> names, int length) {}

    /** Of "a", "two" or "3"; 0 for any other word. */
    static int count(String word) {
        return switch (word) {
            case "a", "an", "once" -> 1;
            case "twice" -> 2;
            default ->
                word.length() < 3 && !word.isEmpty() && word.chars().allMatch(it -> it >= '0' && it <= '9')
                        ? Integer.parseInt(word)
                        : Math.max(0, NUMBERS.indexOf(word));
        };
    }

    /** With commas and colons as words. */
    static List<String> words(String text) {
        return WORD.matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    void addAction(String name) {
        int part = name.indexOf(" (");
        words.put(
                name,
                words(part < 0 ? name : name.substring(0, part)).stream()
                        .map(Names::singular)
                        .toList());
    }

    void addAttack(String name, boolean inMelee, boolean atRange) {
        addAction(name);
        attacks.add(name);
        if (inMelee) melee.add(name);
        if (atRange) ranged.add(name);
    }

    boolean has(String name) {
        return words.keySet().stream().anyMatch(name::equalsIgnoreCase);
    }

    boolean isAttack(String name) {
        return attacks.contains(name);
    }

    /** Those of the kind that the words name, "melee" or "ranged", or else all. */
    List<String> attacksOfKind(List<String> said) {
        if (said.contains("melee") == said.contains("ranged")) return attacks;
        return said.contains("melee") ? melee : ranged;
    }

    /** Those that the text names; if it only says "melee", "weapon" or nothing, all of that kind. */
    List<String> attacksIn(String text) {
        var said = words(text);
        var named = IntStream.range(0, said.size())
                .mapToObj(at -> at(said, at))
                .flatMap(it -> it.names().stream())
                .filter(this::isAttack)
                .distinct()
                .toList();
        return named.isEmpty() && TOO_COMMON.containsAll(said) ? attacksOfKind(said) : named;
    }

    /** The one that the whole text names. */
    Optional<String> named(String text) {
        var said = words(text);
        var mention = at(said, 0);
        return mention.length() == said.size() ? mention.names().stream().findFirst() : Optional.empty();
    }

    /** The longest whole name that starts at this word, or else the attacks that have the word. */
    Mention at(List<String> said, int start) {
        var found = new ArrayList<String>();
        int longest = 1;
        for (var name : words.entrySet()) {
            var parts = name.getValue();
            if (parts.size() >= longest && startsWith(said, start, parts)) {
                if (parts.size() > longest) found.clear();
                longest = parts.size();
                found.add(name.getKey());
            }
        }
        if (found.isEmpty() && start < said.size()) {
            var word = singular(said.get(start));
            if (!TOO_COMMON.contains(word) && word.length() > 2) {
                attacks.stream()
                        .filter(it -> words.getOrDefault(it, List.of()).contains(word))
                        .forEach(found::add);
            }
        }
        return new Mention(found, longest);
    }

    private static boolean startsWith(List<String> said, int start, List<String> parts) {
        if (start + parts.size() > said.size() || parts.equals(List.of("attack"))) return false;
        for (int at = 0; at < parts.size(); at++) {
            if (!parts.get(at).equals(singular(said.get(start + at)))) return false;
        }
        return true;
    }

    private static String singular(String word) {
        if (word.endsWith("ooves")) return word.substring(0, word.length() - 3) + "f";
        if (word.endsWith("ches") || word.endsWith("shes")) return word.substring(0, word.length() - 2);
        return word.length() > 3 && word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
    }
}
