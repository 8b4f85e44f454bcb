package tablewright.exchange.text;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tablewright.exchange.text.Options.Headed;
import tablewright.exchange.text.Paragraph.Section;
import tablewright.platform.api.Notation;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Feature;
import tablewright.spells.api.SpellList;

/**
 * Reads one creature's traits and actions into the attacks, Multiattack, features and spells of its entry. What it
 * does not understand stays with the feature as a note, and is listed as a problem.
 */
public final class ActionReader {
    private static final int MOST_FEATURES = 60;
    private static final int MOST_PARAGRAPHS = 100;
    private static final int LONGEST_TEXT = 5000;
    private static final int LONGEST_QUOTE = 300;
    private static final Pattern LEGENDARY_USES =
            Pattern.compile("(?i)(?:take|has) (\\w{1,5}) legendary actions?|action uses: (\\d)");
    private static final Pattern MAGIC_WEAPONS = Pattern.compile("(?i)weapon attacks are magical");

    private final boolean wary;
    private final Fighter fighter;
    private final SpellcastingText spellcasting;
    private final Names names = new Names();
    private final Features reader;
    private final ObjectNode attacks = Nodes.of();
    private final ArrayNode features = Nodes.list();
    private final ArrayNode routines = Nodes.list();
    private final List<Problem> problems = new ArrayList<>();

    /** If it is {@code wary}, it tries each feature on the engine, and keeps as text those that are refused. */
    public ActionReader(Fighter fighter, SpellList spells, List<Paragraph> paragraphs, boolean wary) {
        this.wary = wary;
        this.fighter = fighter;
        spellcasting = new SpellcastingText(spells);
        reader = new Features(fighter, names);
        var printed = paragraphs.stream()
                .filter(it -> it.section() != Section.DESCRIPTION)
                .toList();
        if (printed.size() > MOST_PARAGRAPHS) tooMany(printed.get(MOST_PARAGRAPHS));
        var all = Options.spellOut(
                printed.stream().limit(MOST_PARAGRAPHS).map(ActionReader::plain).toList());
        // Attacks come first, as everything else refers to them.
        var others = new ArrayList<Headed>();
        var riders = new ArrayList<Runnable>();
        all.stream()
                .sorted(Comparator.comparing(it -> it.paragraph().section()))
                .forEach(it -> readAttack(it).ifPresentOrElse(riders::add, () -> others.add(it)));
        others.stream().filter(it -> it.paragraph().section() == Section.TRAITS).forEach(this::read);
        riders.forEach(Runnable::run);
        others.stream()
                .filter(it -> it.paragraph().section() != Section.TRAITS && !isMultiattack(it))
                .forEach(this::read);
        others.stream().filter(ActionReader::isMultiattack).forEach(this::readMultiattack);
    }

    /** The fields of the entry. */
    public ObjectNode fields() {
        var fields = Nodes.of("attacks", attacks, "multiattack", routines, "features", features);
        spellcasting.entry(fighter).ifPresent(it -> fields.set("spellcasting", it));
        return fields;
    }

    /** Their places are within the creature. */
    public List<Problem> problems() {
        return problems;
    }

    private static Paragraph plain(Paragraph printed) {
        return new Paragraph(printed.section(), plain(printed.name()), plain(printed.text()));
    }

    /** Without the marks of emphasis, which tools leave in their text. */
    private static String plain(String text) {
        return Prose.clean(Prose.shortened(text, LONGEST_TEXT).replace("*", "").replace("_", ""));
    }

    private static boolean isMultiattack(Headed it) {
        var name = Spanish.toEnglish(it.heading().name())
                .toLowerCase(Locale.ROOT)
                .replace(" ", "")
                .replace("-", "");
        return it.paragraph().section() == Section.ACTIONS && name.startsWith("multiattack");
    }

    /** Gives the reading of its rider, which has to wait until every attack is known. */
    private Optional<Runnable> readAttack(Headed it) {
        var paragraph = it.paragraph();
        var use = Features.use(paragraph.section());
        var english = Spanish.toEnglish(paragraph.text());
        if (use.equals("passive") || !AttackText.isAttack(english) || attacks.size() == StatBlock.MAX_ATTACKS) {
            return Optional.empty();
        }
        var heading = it.heading()
                .named(unused(
                        it.heading().name().isEmpty() ? "Attack" : it.heading().name()));
        var text = new AttackText(heading.name(), english, fighter);
        attacks.set(heading.name(), text.attack());
        names.addAttack(
                heading.name(), text.attack().has("reach"), text.attack().has("range"));
        return Optional.of(() -> {
            text.guesses().forEach(guess -> problem(paragraph, guess));
            var rider = reader.rider(heading, text);
            if (!english.equals(paragraph.text()) && !rider.unread().isEmpty()) {
                rider.features()
                        .forEach(part -> part.findParents("note")
                                .forEach(note -> ((ObjectNode) note).setAll(Features.note(List.of(paragraph.text())))));
            }
            add(it, rider, () -> Features.asText(heading, "attack", text.rider()));
            if (!use.equals("action") && features.size() < MOST_FEATURES) {
                var made =
                        Features.begin(heading.named(heading.name() + " Attack").limited(null), use);
                features.add(made.<ObjectNode>set("outcomes", Nodes.of("attack", heading.name())));
            }
        });
    }

    private void read(Headed it) {
        var paragraph = it.paragraph();
        var section = paragraph.section();
        if (section == Section.LEGENDARY_ACTIONS && readUses(it)) return;
        var name =
                it.heading().name().isEmpty() ? section.heading() : it.heading().name();
        var spells = section.compareTo(Section.REACTIONS) > 0
                ? Optional.<List<String>>empty()
                : spellcasting.read(it.heading(), paragraph.text());
        if (spells.isPresent()) {
            var rest = Features.asText(Heading.of(name + " (More)"), "passive", String.join(" ", spells.get()));
            if (!spells.get().isEmpty()) add(it, rest, () -> rest);
            return;
        }
        var use = Features.use(section);
        boolean apart = use.equals("passive") && section != Section.TRAITS;
        var heading = it.heading()
                .named(
                        apart && !name.equals(section.heading())
                                ? section.heading() + " (" + name + ")"
                                : unused(
                                        names.has(name) && section == Section.LEGENDARY_ACTIONS
                                                ? "Legendary " + name
                                                : name));
        Supplier<Features.Read> asText = () -> Features.asText(heading, use, paragraph.text());
        boolean magicWeapons = section == Section.TRAITS
                && MAGIC_WEAPONS.matcher(paragraph.text()).find();
        if (magicWeapons)
            attacks.forEach(attack -> ((ObjectNode) attack).putIfAbsent("potency", attacks.textNode("magic-weapon")));
        var read = apart
                ? asText.get()
                : SharedTraits.named(heading, section, names)
                        .or(() -> reader.read(heading, section, Spanish.toEnglish(paragraph.text())))
                        .orElseGet(asText);
        if (add(it, read, asText) && section == Section.ACTIONS) names.addAction(heading.name());
    }

    /** The sentences that open the legendary actions say only how many there are. */
    private boolean readUses(Headed it) {
        var uses = LEGENDARY_USES.matcher(
                it.paragraph().name() + ": " + it.paragraph().text());
        boolean opening = it.heading().name().isEmpty() || it.heading().name().startsWith("Legendary Action");
        if (!opening || !uses.find()) return false;
        int count = Names.count(
                Objects.requireNonNullElse(uses.group(1), uses.group(2)).toLowerCase(Locale.ROOT));
        if (count > 0 && count != 3) {
            var feature = Nodes.of("name", "Legendary Actions", "modifiers", Nodes.of("legendary-actions", count));
            add(
                    it,
                    new Features.Read(List.of(feature), List.of()),
                    () -> Features.asText(
                            Heading.of("Legendary Actions"),
                            "passive",
                            it.paragraph().text()));
        }
        return true;
    }

    private void readMultiattack(Headed it) {
        var read = new Multiattack(Sentence.of(Spanish.toEnglish(it.paragraph().text()), fighter), names);
        routines.addAll(read.routines());
        var rest = Features.asText(
                Heading.of("Multiattack (More)"), "passive", it.paragraph().text());
        add(
                it,
                read.unread().isEmpty()
                        ? new Features.Read(List.of(), List.of())
                        : new Features.Read(rest.features(), read.unread()),
                () -> rest);
    }

    /** Adds what was read, or the text in place of what the engine refuses. False if there is no room. */
    private boolean add(Headed it, Features.Read read, Supplier<Features.Read> asText) {
        var kept = !wary || read.features().stream().allMatch(ActionReader::isSound) ? read : asText.get();
        if (features.size() + kept.features().size() > MOST_FEATURES) {
            tooMany(it.paragraph());
            return false;
        }
        features.addAll(kept.features());
        if (!kept.unread().isEmpty()) {
            problem(
                    it.paragraph(),
                    "Kept as text for the DM: " + Prose.shortened(String.join(" ", kept.unread()), LONGEST_QUOTE));
        }
        var proviso = it.heading().proviso();
        if (!proviso.isEmpty() && features.size() < MOST_FEATURES) {
            problem(it.paragraph(), "Kept as text for the DM: " + proviso);
            features.add(
                    Nodes.of("name", it.heading().name() + " (When)", "outcomes", Features.note(List.of(proviso))));
        }
        return true;
    }

    private static boolean isSound(ObjectNode feature) {
        if (feature.path("outcomes").has("note")) return true;
        try {
            Notation.read(feature, Feature.class);
            return true;
        } catch (Notation.Unreadable pastTheLimitsOfEffects) {
            return false;
        }
    }

    private String unused(String name) {
        return Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? name : name + " " + number)
                .filter(it -> !names.has(it))
                .findFirst()
                .orElseThrow();
    }

    private void tooMany(Paragraph paragraph) {
        problem(paragraph, "A creature cannot have so many traits and actions, so this is only in its imported text.");
    }

    private void problem(Paragraph paragraph, String message) {
        var name = Heading.of(paragraph.name()).name();
        problems.add(new Problem(paragraph.section().heading() + (name.isEmpty() ? "" : " › " + name), message));
    }
}
