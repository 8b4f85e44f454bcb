package tablewright.campaigns;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import tablewright.platform.api.Markdown;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.Chapter;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Ruling;

/** Every rule in our own words. Each document and chapter has a file in {@code rulebook/}, named after its package. */
@ApplicationScoped
class RuleTexts {
    static final List<String> CHAPTERS = List.of(
            "Characters",
            "Checks",
            "Turns",
            "Attacks",
            "Defense",
            "Damage",
            "Dying",
            "Equipment",
            "Movement",
            "Maneuvers",
            "Conditions",
            "Classes",
            "Feats",
            "Spells",
            "Adventuring",
            "Downtime",
            "Creatures",
            "Running a fight");

    private final List<RuleTable> tables = RuleBook.tables();
    private final List<Entry> entries = new ArrayList<>();

    /** {@code houseRule} is the title of its document, or empty for plain 5e. */
    record Entry(
            String key, String houseRule, RuleText source, String html, List<Ruling> rulings, List<RuleTable> tables) {
        /** Every word must be somewhere in it, in any letter case. */
        boolean matches(String query) {
            String all = String.join(
                            " ",
                            source.title(),
                            source.chapter(),
                            houseRule,
                            source.text(),
                            source.decided(),
                            rulings.toString())
                    .toLowerCase(Locale.ROOT);
            return Arrays.stream(query.toLowerCase(Locale.ROOT).split("\\s+")).allMatch(all::contains);
        }
    }

    RuleTexts() {
        var yaml = new YAMLMapper();
        yaml.setDefaultSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY));
        for (var document : RuleBook.documents()) {
            for (var part : document.parts().toList()) {
                String file = fileOf(part);
                for (var text : read(yaml, file)) {
                    entries.add(new Entry(
                            file + "-" + text.title().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-"),
                            RuleBook.isHouseRule(document) ? document.title() : "",
                            text,
                            Markdown.html(text.text()).getValue(),
                            byKey(text.rulings(), RuleBook.rulings(), Ruling::key),
                            byKey(text.tables(), tables, RuleTable::key)));
                }
            }
        }
        entries.sort(
                Comparator.comparingInt(entry -> CHAPTERS.indexOf(entry.source().chapter())));
    }

    List<RuleTable> tables() {
        return tables;
    }

    List<Entry> all() {
        return entries;
    }

    List<Entry> inForce(RuleChoices choices) {
        return entries.stream()
                .filter(entry -> entry.source().isInForce(choices))
                .toList();
    }

    /** The entry behind a line of a log. An old fight may have had a rule that is no longer in force. */
    Optional<Entry> behind(String ruleId, RuleChoices choices) {
        return entries.stream()
                .filter(entry -> entry.source().fit(ruleId) > 0)
                .max(Comparator.<Entry, Boolean>comparing(
                                entry -> entry.source().isInForce(choices))
                        .thenComparingInt(entry -> entry.source().fit(ruleId)));
    }

    private static String fileOf(Chapter part) {
        return part.getClass()
                .getPackageName()
                .substring(RuleBook.class.getPackageName().length() + 1)
                .replace('.', '-');
    }

    private static <T> List<T> byKey(List<String> keys, List<T> all, Function<T, String> keyOf) {
        return keys.stream()
                .flatMap(key -> all.stream().filter(it -> keyOf.apply(it).equals(key)))
                .toList();
    }

    private static List<RuleText> read(YAMLMapper yaml, String file) {
        try (var text = RuleTexts.class.getResourceAsStream("/rulebook/" + file + ".yaml")) {
            return text == null
                    ? List.of()
                    : yaml.readerForListOf(RuleText.class).readValue(text);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read rulebook/" + file + ".yaml", e);
        }
    }
}
