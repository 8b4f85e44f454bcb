package tablewright.encounters.forecast;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;

/**
 * Rules that a campaign's own can be compared with.
 *
 * @param key {@code campaign}, a preset's key, {@code topic:option}, or {@code add-on:key} to switch one over
 */
public record RuleSet(String key, String name, RuleChoices choices) {
    static final int MOST_COMPARED = 4;
    private static final String OWN = "campaign";

    /** Those of a kind, for a menu. */
    public record Shelf(String name, List<RuleSet> sets) {}

    /** Changes that would clash with the campaign's other rules are left out. */
    static List<Shelf> offered(RuleChoices own) {
        return shelves(own).stream()
                .map(shelf -> new Shelf(
                        shelf.name,
                        shelf.sets.stream()
                                .filter(it -> RuleBook.clashes(it.choices).isEmpty())
                                .toList()))
                .toList();
    }

    /** The campaign's own rules against plain 5e or, if those are plain, against the first of the house rules. */
    static List<String> firstCompared(RuleChoices own) {
        var other = RuleBook.presets().stream()
                .filter(it -> !it.choices().equals(own.withSettings(Map.of())))
                .findFirst()
                .orElseThrow();
        return List.of(OWN, other.key());
    }

    static List<RuleSet> read(@Nullable List<@Nullable String> typed, RuleChoices own) {
        var keys = Fields.<String>given(typed).stream()
                .map(it -> Fields.optionalText("A rule set", it, 100).toLowerCase(Locale.ROOT))
                .filter(it -> !it.isEmpty())
                .distinct()
                .limit(MOST_COMPARED + 1)
                .toList();
        if (keys.size() < 2 || keys.size() > MOST_COMPARED) {
            throw Refusal.badInput("Choose from 2 to " + MOST_COMPARED + " different rule sets to compare.");
        }
        var all = shelves(own).stream().flatMap(it -> it.sets.stream()).toList();
        return keys.stream()
                .map(
                        key -> all.stream()
                                .filter(it -> it.key.equals(key))
                                .findFirst()
                                .orElseThrow(
                                        () -> Refusal.badInput(
                                                "\"" + key + "\" is no other rule set. Use \"campaign\", a"
                                                        + " preset's key, \"topic:option\" for an option that is not in force, or \"add-on:key\".")))
                .toList();
    }

    private static List<Shelf> shelves(RuleChoices own) {
        var presets = RuleBook.presets().stream()
                .map(it -> new RuleSet(it.key(), it.name(), it.choices().withSettings(own.settings())));
        var options = RuleBook.topics().stream()
                .flatMap(topic -> RuleBook.options(topic).stream())
                .filter(it -> !own.chosen(it.topic()).equals(it.key()))
                .map(it -> new RuleSet(
                        it.topic().key() + ":" + it.key(),
                        it.topic().name() + ": " + it.name(),
                        own.with(it.topic(), it.key())));
        var addOns = RuleBook.addOns().stream().map(it -> {
            boolean isOn = own.addOns().contains(it.key());
            return new RuleSet(
                    "add-on:" + it.key(), (isOn ? "Without " : "With ") + it.name(), own.withAddOn(it.key(), !isOn));
        });
        return List.of(
                new Shelf(
                        "Whole rule sets",
                        Stream.concat(Stream.of(new RuleSet(OWN, "Your rules", own)), presets)
                                .toList()),
                new Shelf(
                        "Your rules with one change",
                        Stream.concat(options, addOns).toList()));
    }

    Membership playedBy(Membership dm) {
        return new Membership(dm.campaignId(), dm.campaignName(), dm.accountId(), dm.role(), choices);
    }
}
