package tablewright.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.rules.acless.AcLessDefense;
import tablewright.rules.adventuring.AdventuringRules;
import tablewright.rules.block.BlockRules;
import tablewright.rules.build.BuildRules;
import tablewright.rules.choices.AddOn;
import tablewright.rules.choices.Chapter;
import tablewright.rules.choices.Document;
import tablewright.rules.choices.Option;
import tablewright.rules.choices.Preset;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Ruling;
import tablewright.rules.choices.Settings;
import tablewright.rules.choices.Topic;
import tablewright.rules.classes.ClassRules;
import tablewright.rules.dice.BadInput;
import tablewright.rules.downtime.DowntimeRules;
import tablewright.rules.feats.FeatRules;
import tablewright.rules.features.FeatureRules;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.flanking.FlankingRules;
import tablewright.rules.individualspeed.IndividualSpeed;
import tablewright.rules.load.LoadRules;
import tablewright.rules.maneuvers.PlainManeuvers;
import tablewright.rules.movement.MovementRules;
import tablewright.rules.revised.RevisedEdition;
import tablewright.rules.sheet.SheetRules;
import tablewright.rules.speed.SpeedVariant;
import tablewright.rules.spellcasting.SpellcastingRules;
import tablewright.rules.standard.StandardRules;

/** Every document that a campaign can choose from. This is the one place where a document is registered. */
public final class RuleBook {
    private static final Document STANDARD = new StandardRules();
    private static final Document SPEED = new SpeedVariant();
    private static final Document REVISED = new RevisedEdition();
    private static final Document INDIVIDUAL_SPEED = new IndividualSpeed();
    private static final Document ACLESS = new AcLessDefense();
    private static final Document BLOCK = new BlockRules();
    private static final List<Document> PLAIN = List.of(
            STANDARD,
            new PlainManeuvers(),
            new LoadRules(),
            new MovementRules(),
            new FeatureRules(),
            new BuildRules(),
            new ClassRules(),
            new FeatRules(),
            new AdventuringRules(),
            new SpellcastingRules(),
            new DowntimeRules());
    private static final List<Document> DOCUMENTS = Stream.concat(
                    PLAIN.stream(), Stream.of(SPEED, REVISED, INDIVIDUAL_SPEED, ACLESS, BLOCK, new FlankingRules()))
            .toList();

    private static final List<Chapter> PARTS =
            DOCUMENTS.stream().flatMap(Document::parts).toList();

    private static final List<Preset> PRESETS = List.of(
            Preset.of("standard", STANDARD),
            Preset.of("speed", SPEED),
            Preset.of("revised", REVISED),
            Preset.of("individual-speed", INDIVIDUAL_SPEED).plainIn(Topic.INITIATIVE),
            Preset.of("acless", ACLESS),
            Preset.of("block", BLOCK),
            Preset.of(
                            "speed-revised",
                            "Speed Variant with 5E Revised",
                            "The Speed Variant's defenses, armor and shields, inside 5E Revised's rounds and rolls.",
                            SPEED,
                            REVISED)
                    .taking(Topic.SAVES, REVISED),
            Preset.of(
                            "all",
                            "All five documents",
                            "The Speed Variant's defenses inside 5E Revised, with block points, Aimed Strikes and speed by Dexterity.",
                            SPEED,
                            BLOCK,
                            INDIVIDUAL_SPEED,
                            REVISED,
                            ACLESS)
                    .taking(Topic.WEAPON_PROFICIENCY, BLOCK)
                    .taking(Topic.INITIATIVE, REVISED)
                    .taking(Topic.SAVES, REVISED));

    private static final List<Option> OPTIONS =
            PARTS.stream().flatMap(part -> part.options().stream()).toList();

    private static final List<Topic<?>> TOPICS = Stream.<Topic<?>>concat(
                    Topic.CORE.stream(), OPTIONS.stream().map(Option::topic))
            .distinct()
            .toList();
    private static final List<AddOn> ADD_ONS =
            PARTS.stream().flatMap(part -> part.addOns().stream()).toList();

    private RuleBook() {}

    /** Throws {@link BadInput} for an unknown key. */
    public static Topic<?> topic(String key) {
        return TOPICS.stream()
                .filter(topic -> topic.key().equals(key))
                .findFirst()
                .orElseThrow(() -> new BadInput("\"" + key + "\" is not a topic. Use one of: "
                        + TOPICS.stream().map(Topic::key).collect(Collectors.joining(", ")) + "."));
    }

    /** The topics on which there is a choice to make. */
    public static List<Topic<?>> topics() {
        return TOPICS.stream().filter(topic -> options(topic).size() > 1).toList();
    }

    /** Plain 5e first. */
    public static List<Option> options(Topic<?> topic) {
        return OPTIONS.stream().filter(option -> option.topic().equals(topic)).toList();
    }

    public static List<Document> documents() {
        return DOCUMENTS;
    }

    public static boolean isHouseRule(Document document) {
        return !PLAIN.contains(document);
    }

    public static List<AddOn> addOns() {
        return ADD_ONS;
    }

    public static List<Ruling> rulings() {
        return PARTS.stream().flatMap(part -> part.rulings().stream()).toList();
    }

    public static List<RuleTable> tables() {
        return PARTS.stream().flatMap(part -> part.tables().stream()).toList();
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
                .filter(preset -> preset.choices().equals(choices.withSettings(Map.of())))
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
        for (var topic : TOPICS) {
            var option = chosen(choices, topic);
            String name = topic.name() + " (" + option.name() + ")";
            clashes.addAll(unmet(name, option.requirements(), choices));
            clashes.addAll(missing(name, option.addOnsNeeded(), choices));
        }
        for (String key : choices.addOns()) {
            var addOn = addOn(key);
            clashes.addAll(unmet(addOn.name(), addOn.requirements(), choices));
            clashes.addAll(missing(addOn.name(), addOn.addOnsNeeded(), choices));
        }
        return clashes;
    }

    private static List<String> missing(String name, List<String> addOnsNeeded, RuleChoices choices) {
        return addOnsNeeded.stream()
                .filter(key -> !choices.addOns().contains(key))
                .map(key -> name + " needs the add-on " + addOn(key).name() + ".")
                .toList();
    }

    private static List<String> unmet(String name, List<Option.Requirement> requirements, RuleChoices choices) {
        return requirements.stream()
                .filter(needed -> !needed.anyOf().contains(choices.chosen(needed.topic())))
                .map(needed -> "%s does not work with %s (%s): %s."
                        .formatted(
                                name,
                                needed.topic().name(),
                                chosen(choices, needed.topic()).name(),
                                needed.why()))
                .toList();
    }

    /** Throws {@link BadInput} for an unknown key. */
    public static AddOn addOn(String key) {
        return ADD_ONS.stream()
                .filter(it -> it.key().equals(key))
                .findFirst()
                .orElseThrow(() -> new BadInput("\"" + key + "\" is not an add-on. Use one of: "
                        + ADD_ONS.stream().map(AddOn::key).collect(Collectors.joining(", ")) + "."));
    }

    /** Throws {@link BadInput} if the choices clash. */
    public static Ruleset assemble(RuleChoices choices) {
        var clashes = clashes(choices);
        if (!clashes.isEmpty()) {
            throw new BadInput(String.join(" ", clashes));
        }
        var settings = new Settings(choices.settings());
        var byTopic = new LinkedHashMap<Topic<?>, Object>();
        TOPICS.forEach(topic -> byTopic.put(topic, chosen(choices, topic).rule().apply(settings)));
        var inForce = new ArrayList<>(byTopic.values());
        ADD_ONS.stream()
                .filter(it -> choices.addOns().contains(it.key()))
                .forEach(it -> inForce.add(it.rule().apply(settings)));
        PARTS.forEach(part -> inForce.addAll(part.alwaysInForce()));
        var defense = rule(byTopic, Topic.DEFENSE);
        return new Ruleset(
                new SheetRules(
                        defense,
                        rule(byTopic, Topic.ARMOR),
                        rule(byTopic, Topic.SHIELDS),
                        rule(byTopic, Topic.INITIATIVE),
                        List.copyOf(inForce)),
                defense,
                rule(byTopic, Topic.TURNS),
                rule(byTopic, Topic.ATTACK_D20),
                rule(byTopic, Topic.ADVANTAGE),
                rule(byTopic, Topic.CRITICALS),
                rule(byTopic, Topic.DYING));
    }

    /** Every effect that a stored fight can hold, by its key. */
    public static Map<String, Class<? extends Effect>> effects() {
        var effects = new HashMap<String, Class<? extends Effect>>();
        PARTS.forEach(part -> effects.putAll(part.effects()));
        return effects;
    }

    private static <T> T rule(Map<Topic<?>, Object> byTopic, Topic<T> topic) {
        return topic.type().cast(Objects.requireNonNull(byTopic.get(topic)));
    }
}
