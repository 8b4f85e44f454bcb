package tablewright.exchange.text;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tablewright.rules.content.Ability;
import tablewright.rules.content.spell.Spell;
import tablewright.spells.api.SpellList;

/** Reads a creature's spell lists, prepared and innate, into one entry. */
public final class SpellcastingText {
    static final List<Ability> ABILITIES = List.of(Ability.CHA, Ability.INT, Ability.WIS);

    private static final int MOST_SPELLS = 60;
    private static final Pattern LABEL = pattern("(?<cantrips>\\bcantrips?(?: \\([\\w ]{1,20}\\))?)\\s?:"
            + "|\\b(?:\\d\\w\\w ?- ?)?(?<level>[1-9])(?:st|nd|rd|th)(?:[ -]level)?(?: \\((?<slots>\\d{1,2})?[\\w -]{0,30}\\))?\\s?:"
            + "|\\bat[ -]will\\s?:|\\b(?<daily>[1-9])e? ?/ ?(?:day|(?:long |short )?rest)(?: each)?\\s?:");
    private static final Pattern ITEM = pattern("(?:[^,;()]|\\([^()]{0,80}\\)){1,120}");
    private static final Pattern IN_PROSE = pattern(
            "\\bcasts? (?:the )?([\\w'/, -]{3,120}?)(?: spells?)?(?: \\([^()]{0,40}\\))?(?: on itself)?(?:( at will)|,? (?:in response|requiring|using|without)|\\.|$)");
    private static final Pattern ABILITY = pattern("ability is (\\w{3})|(?:using|uses) (\\w{3})\\w* as");
    private static final Pattern DC = pattern("\\bDC ([1-4]?\\d)\\b");
    private static final Pattern TO_HIT = pattern("([+-][1-4]?\\d) to hit");
    private static final Pattern LEVEL =
            pattern("\\b(1?\\d|20)(?:st|nd|rd|th)[ -]level (?:\\w+ )?spellcaster|\\blevel (1?\\d|20) spellcaster");
    private static final Pattern CLASS = pattern("\\b(bard|cleric|druid|paladin|ranger|sorcerer|warlock|wizard)\\b");

    private final SpellList known;
    private final ObjectNode entry = Nodes.of();
    private final Set<String> prepared = new LinkedHashSet<>();
    private final Map<String, ObjectNode> innate = new LinkedHashMap<>();
    private final int[] slots = new int[Spell.HIGHEST_LEVEL];

    SpellcastingText(SpellList known) {
        this.known = known;
    }

    /** Whether a line begins as those of a spell list do: "3/day each:". */
    public static boolean beginsList(String line) {
        return LABEL.matcher(line).lookingAt();
    }

    /** What was not understood, in words for the DM. Empty if the paragraph gives the creature no spells. */
    Optional<List<String>> read(Heading heading, String text) {
        if (!text.contains("cast")
                && !heading.name().contains("cast")
                && !heading.name().contains("Spells")) {
            return Optional.empty();
        }
        var labels = LABEL.matcher(text);
        var unknown = new ArrayList<String>();
        int introEnd = labels.find() ? labels.start() : text.length();
        var intro = text.substring(0, introEnd);
        boolean listed = introEnd < text.length();
        if (!readProse(heading, intro, listed) && !listed) return Optional.empty();
        for (boolean more = listed; more; ) {
            int from = labels.end();
            int daily = Amounts.number(Objects.requireNonNullElse(labels.group("daily"), "0"))
                    .orElse(0);
            var level = labels.group("level");
            boolean slotted = level != null || labels.group("cantrips") != null;
            if (level != null && labels.group("slots") != null) {
                slots[Integer.parseInt(level) - 1] = Math.min(20, Integer.parseInt(labels.group("slots")));
            }
            more = labels.find();
            var lines = text.substring(from, more ? labels.start() : text.length())
                    .strip()
                    .split("\n", 2);
            ITEM.matcher(lines[0]).results().forEach(item -> add(item.group(), slotted, daily, unknown));
            if (lines.length > 1 && lines[1].length() > 2) unknown.add(lines[1]);
        }
        readFigures(intro);
        return Optional.of(unknown);
    }

    Optional<ObjectNode> entry(Fighter fighter) {
        if (prepared.isEmpty() && innate.isEmpty()) return Optional.empty();
        entry.putIfAbsent("ability", entry.textNode(fighter.best(ABILITIES).key()));
        int highest = IntStream.range(0, slots.length)
                        .filter(it -> slots[it] > 0)
                        .max()
                        .orElse(-1)
                + 1;
        if (prepared.isEmpty()) {
            entry.remove(List.of("level", "list"));
        } else {
            if (entry.path("level").asInt() == 0) entry.put("level", Math.max(1, 2 * highest - 1));
            entry.set(
                    "slots",
                    Nodes.list(IntStream.of(slots).limit(highest).boxed().toArray()));
        }
        return Optional.of(entry.setAll(Nodes.of("spells", prepared, "innate", innate.values())));
    }

    /** "It can innately cast sleep", where every name is a spell. */
    private boolean readProse(Heading heading, String intro, boolean listed) {
        var said = IN_PROSE.matcher(intro);
        if (!said.find()) return false;
        var items = List.of(said.group(1).split(",? (?:and|or) |, "));
        var limit = heading.limit();
        int daily = limit == null ? 0 : limit.path("per-day").asInt(1);
        boolean plainly = said.group(2) != null
                || (!listed
                        && Prose.sentences(intro).size() < 3
                        && (daily > 0 || intro.contains("spellcasting ability")));
        if (!plainly || !items.stream().allMatch(it -> spell(it).isPresent())) return false;
        items.forEach(it -> add(it, false, daily, new ArrayList<>()));
        return true;
    }

    private void add(String item, boolean slotted, int daily, List<String> unknown) {
        var name = item.replaceAll("\\([^()]*\\)|[^\\p{L}\\d'/ -]", "").strip().replaceFirst("^(?:and|-) ", "");
        if (name.length() < 2) return;
        var spell = spell(name).filter(it -> prepared.size() < MOST_SPELLS && innate.size() < MOST_SPELLS);
        if (spell.isEmpty()) {
            unknown.add("Not in the spell catalog: " + name + ".");
        } else if (slotted) {
            prepared.add(spell.get().name());
        } else {
            innate.putIfAbsent(
                    spell.get().name(),
                    Nodes.of("spell", spell.get().name(), "perDay", daily, "selfOnly", item.contains("self only")));
        }
        if (spell.isPresent() && item.contains("(") && !item.contains("(self only)")) unknown.add(item.strip() + ".");
    }

    /** The catalog's names lack their inventors'. */
    private Optional<Spell> spell(String name) {
        return known.named(name).or(() -> known.named(name.replaceFirst("^\\p{L}+'s ", "")));
    }

    /** A creature has one set of figures, so those of its slots win over those of its innate spells. */
    private void readFigures(String intro) {
        var figures = Nodes.of();
        first(ABILITY, intro)
                .filter(key ->
                        Stream.of(Ability.values()).anyMatch(it -> it.key().equals(key)))
                .ifPresent(it -> figures.put("ability", it));
        first(DC, intro).filter(it -> !it.equals("0")).ifPresent(it -> figures.put("dc", it));
        first(TO_HIT, intro).ifPresent(it -> figures.put("attack", it));
        first(LEVEL, intro).ifPresent(it -> figures.put("level", it));
        first(CLASS, intro).ifPresent(it -> figures.put("list", it));
        if (figures.has("level")) entry.setAll(figures);
        figures.properties().forEach(it -> entry.putIfAbsent(it.getKey(), it.getValue()));
    }

    private static Optional<String> first(Pattern pattern, String text) {
        var found = pattern.matcher(text);
        return found.find()
                ? Optional.of(found.group(found.group(1) == null ? 2 : 1).toLowerCase(Locale.ROOT))
                : Optional.empty();
    }

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
}
