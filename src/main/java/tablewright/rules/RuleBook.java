package tablewright.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tablewright.rules.choices.Document;
import tablewright.rules.choices.Option;
import tablewright.rules.choices.Preset;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.revised.RevisedEdition;
import tablewright.rules.sheet.SheetRules;
import tablewright.rules.speed.SpeedVariant;
import tablewright.rules.standard.StandardRules;

/** Every document that a campaign can choose from. This is the one place where a document is registered. */
public final class RuleBook {
    private static final Document STANDARD = new StandardRules();
    private static final Document SPEED = new SpeedVariant();
    private static final Document REVISED = new RevisedEdition();
    private static final List<Document> DOCUMENTS = List.of(STANDARD, SPEED, REVISED);

    private static final List<Preset> PRESETS = List.of(
            Preset.of("standard", STANDARD),
            Preset.of("speed", SPEED),
            Preset.of("revised", REVISED),
            Preset.of(
                    "speed-revised",
                    "Speed Variant with 5E Revised",
                    "The Speed Variant's defenses, armor and shields, inside 5E Revised's rounds and rolls.",
                    SPEED,
                    REVISED));

    private static final List<Option> OPTIONS =
            DOCUMENTS.stream().flatMap(document -> document.options().stream()).toList();

    private RuleBook() {}

    /** The topics on which there is a choice to make. */
    public static List<Topic<?>> topics() {
        return Topic.ALL.stream().filter(topic -> options(topic).size() > 1).toList();
    }

    /** Plain 5e first. */
    public static List<Option> options(Topic<?> topic) {
        return OPTIONS.stream().filter(option -> option.topic().equals(topic)).toList();
    }

    public static List<Preset> presets() {
        return PRESETS;
    }

    /** Throws {@link BadInput} for an unknown key. */
    public static Preset preset(String key) {
        return PRESETS.stream()
                .filter(preset -> preset.key().equalsIgnoreCase(key.strip()))
                .findFirst()
                .orElseThrow(() -> new BadInput("\"" + key + "\" is not a preset. Use one of: "
                        + PRESETS.stream().map(Preset::key).collect(Collectors.joining(", ")) + "."));
    }

    /** The name of the preset that these choices amount to, if any. */
    public static String describe(RuleChoices choices) {
        return PRESETS.stream()
                .filter(preset -> preset.choices().equals(choices))
                .map(Preset::name)
                .findFirst()
                .orElse("A mix of house rules");
    }

    /** Throws {@link BadInput} if the choices name an option that does not exist. */
    public static Option chosen(RuleChoices choices, Topic<?> topic) {
        String key = choices.chosen(topic);
        return OPTIONS.stream()
                .filter(option -> option.topic().equals(topic) && option.key().equals(key))
                .findFirst()
                .orElseThrow(() -> new BadInput(topic.name() + " has no option \"" + key + "\"."));
    }

    /** A sentence for each option whose requirement is not met. Empty when the choices work together. */
    public static List<String> clashes(RuleChoices choices) {
        var clashes = new ArrayList<String>();
        for (var topic : Topic.ALL) {
            var option = chosen(choices, topic);
            for (var needed : option.requirements()) {
                var other = chosen(choices, needed.topic());
                if (!needed.anyOf().contains(other.key())) {
                    clashes.add("%s (%s) does not work with %s (%s): %s."
                            .formatted(
                                    topic.name(), option.name(), needed.topic().name(), other.name(), needed.why()));
                }
            }
        }
        return clashes;
    }

    /** Throws {@link BadInput} if the choices clash. */
    public static Ruleset assemble(RuleChoices choices) {
        var clashes = clashes(choices);
        if (!clashes.isEmpty()) {
            throw new BadInput(String.join(" ", clashes));
        }
        var defense = rule(choices, Topic.DEFENSE);
        return new Ruleset(
                new SheetRules(
                        defense,
                        rule(choices, Topic.ARMOR),
                        rule(choices, Topic.SHIELDS),
                        rule(choices, Topic.INITIATIVE)),
                defense,
                rule(choices, Topic.TURNS),
                rule(choices, Topic.ATTACK_D20),
                rule(choices, Topic.ADVANTAGE),
                rule(choices, Topic.CRITICALS),
                rule(choices, Topic.DYING));
    }

    /** Every effect that a stored fight can hold, by its key. */
    public static Map<String, Class<? extends Effect>> effects() {
        var effects = new HashMap<String, Class<? extends Effect>>();
        DOCUMENTS.forEach(document -> effects.putAll(document.effects()));
        return effects;
    }

    private static <T> T rule(RuleChoices choices, Topic<T> topic) {
        return topic.type().cast(chosen(choices, topic).rule());
    }
}
