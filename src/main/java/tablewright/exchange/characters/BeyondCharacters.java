package tablewright.exchange.characters;

import static tablewright.exchange.characters.BeyondModifiers.highest;
import static tablewright.exchange.characters.BeyondModifiers.sum;
import static tablewright.exchange.items.JsonWares.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tablewright.exchange.items.Words;
import tablewright.exchange.text.Prose;
import tablewright.rules.content.Ability;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.gear.Coin;

/** Reads a D&amp;D Beyond character. */
public final class BeyondCharacters {
    private static final Map<Integer, Size> SIZES = Map.of(2, Size.TINY, 3, Size.SMALL, 5, Size.LARGE);
    private static final int SHORT_REST = 1;
    private static final int NAME_TYPED_OVER = 8;
    private static final int ARMOR_CLASS_TYPED_OVER = 1;

    private final JsonNode character;
    private final BeyondModifiers modifiers;
    private final Adventurer who = new Adventurer();

    private BeyondCharacters(JsonNode character) {
        this.character = character;
        this.modifiers = new BeyondModifiers(character);
    }

    /** The site has wrapped it in {@code character}, in {@code data}, and in nothing. */
    public static Optional<Adventurer> in(JsonNode entry) {
        return Stream.of(entry, entry.path("data"), entry.path("character"), entry.at("/data/character"))
                .filter(it -> it.path("stats").isArray() && it.path("classes").isArray())
                .findFirst()
                .map(it -> new BeyondCharacters(it).read());
    }

    private Adventurer read() {
        who.name = text(character.path("name"));
        var race = character.path("race");
        who.race = text(race.path("fullName"));
        who.size = modifiers.own("size", "small").findAny().isPresent()
                ? Size.SMALL
                : SIZES.getOrDefault(race.path("sizeId").asInt(), Size.MEDIUM);
        character
                .path("classes")
                .valueStream()
                .sorted(Comparator.comparing(it -> !it.path("isStartingClass").asBoolean()))
                .forEach(it -> who.takeClass(
                        text(it.at("/definition/name")),
                        text(it.at("/subclassDefinition/name")),
                        it.path("level").asInt()));
        new BeyondFigures(character, modifiers).fill(who);
        who.speed = race.at("/weightSpeeds/normal/walk").asInt(30);
        who.speed = Math.max(who.speed, highest(modifiers.own("set", "innate-speed-walking")))
                + sum(modifiers.own("bonus", "speed"))
                + sum(modifiers.own("bonus", "unarmored-movement"));
        who.initiativeBonus = sum(modifiers.own("bonus", "initiative"));
        who.attacksPerAction = 1 + highest(modifiers.own("set", "extra-attacks"));
        int natural = highest(modifiers.own("set", "unarmored-armor-class"));
        who.baseArmorClass = natural == 0 ? 0 : 10 + natural;
        who.armorClass = typedOver(ARMOR_CLASS_TYPED_OVER)
                .mapToInt(it -> it.path("value").asInt())
                .findFirst()
                .orElse(0);
        who.experience = character.path("currentXp").asInt();
        who.setCoins(coin -> character.path("currencies").path(coin).asInt());
        training();
        features();
        spells();
        gear();
        who.addNote("Background", text(character.at("/background/definition/name")));
        Stream.of("traits", "notes")
                .flatMap(it -> character.path(it).propertyStream())
                .forEach(it -> who.addNote(
                        Words.capitalized(
                                it.getKey().replaceAll("(?=[A-Z])", " ").toLowerCase(Locale.ROOT)),
                        text(it.getValue())));
        return who;
    }

    private Stream<JsonNode> typedOver(int type) {
        return character
                .path("characterValues")
                .valueStream()
                .filter(it -> it.path("typeId").asInt() == type);
    }

    private void training() {
        modifiers.own("proficiency").forEach(modifier -> {
            String what = text(modifier.path("subType"));
            Stream.of(Ability.values())
                    .filter(it -> what.equalsIgnoreCase(it.label() + "-saving-throws"))
                    .forEach(who.saves::add);
            Stream.of(Skill.values()).filter(it -> it.key().equals(what)).forEach(who.skills::add);
            who.weapons.add(what.replace("-weapons", ""));
            if (what.matches(".*(tools|supplies|kit|utensils|set)"))
                who.addNote("Tools", text(modifier.path("friendlySubtypeName")));
        });
        who.expertise.addAll(named(Skill.class, "expertise"));
        who.resistances.addAll(named(DamageType.class, "resistance"));
        who.immunities.addAll(named(DamageType.class, "immunity"));
        who.vulnerabilities.addAll(named(DamageType.class, "vulnerability"));
        modifiers.own("language").forEach(it -> who.addNote("Languages", text(it.path("friendlySubtypeName"))));
    }

    /** One with a restriction, such as a barbarian's while raging, does not hold all the time. */
    private <E extends Enum<E> & Keyed> List<E> named(Class<E> type, String modifierType) {
        var always = character.at("/modifiers/class").valueStream().toList();
        boolean rages =
                who.classes.stream().anyMatch(it -> it.name().equals("Barbarian")) && modifierType.equals("resistance");
        return EnumSet.allOf(type).stream()
                .filter(it -> modifiers
                        .own(modifierType, it.key())
                        .anyMatch(modifier ->
                                text(modifier.path("restriction")).isEmpty() && !(rages && always.contains(modifier))))
                .toList();
    }

    private void features() {
        var uses = new HashMap<String, JsonNode>();
        character
                .path("actions")
                .forEach(list -> list.forEach(it -> uses.put(text(it.path("name")), it.path("limitedUse"))));
        var ofClasses = character
                .path("classes")
                .valueStream()
                .flatMap(taken -> BeyondModifiers.features(taken)
                        .filter(it -> it.path("requiredLevel").asInt()
                                <= taken.path("level").asInt()));
        var others = Stream.of("/feats", "/options/class", "/options/race", "/options/feat", "/race/racialTraits")
                .flatMap(it -> character.at(it).valueStream())
                .map(it -> it.path("definition"));
        Stream.concat(others, ofClasses)
                .filter(it -> !it.path("hideInSheet").asBoolean())
                .forEach(feature -> {
                    String name = text(feature.path("name"));
                    var limit = uses.getOrDefault(name, feature.path("limitedUse"));
                    if (Features.isMoreThanAFigure(name)) {
                        who.addFeature(
                                name,
                                Prose.ofHtml(text(feature.path("description"))),
                                limit.path("maxUses").asInt(),
                                limit.path("resetType").asInt() == SHORT_REST);
                    }
                });
    }

    private void spells() {
        var classNames = new HashMap<Long, String>();
        character
                .path("classes")
                .forEach(it -> classNames.put(it.path("id").asLong(), text(it.at("/definition/name"))));
        for (var list : character.path("classSpells")) {
            String className =
                    classNames.getOrDefault(list.path("characterClassId").asLong(), "");
            list.path("spells")
                    .forEach(it -> who.addSpell(
                            text(it.at("/definition/name")),
                            className,
                            it.path("prepared").asBoolean()));
        }
        String first = who.classes.isEmpty() ? "" : who.classes.get(0).name();
        for (String source : List.of("class", "race", "feat")) {
            character
                    .path("spells")
                    .path(source)
                    .forEach(it ->
                            who.addSpell(text(it.at("/definition/name")), source.equals("class") ? first : "", false));
        }
    }

    private void gear() {
        var renamed = new HashMap<String, String>();
        typedOver(NAME_TYPED_OVER).forEach(it -> renamed.put(text(it.path("valueId")), text(it.path("value"))));
        var listed = new HashSet<String>();
        for (var item : character.path("inventory")) {
            var definition = item.path("definition");
            String name = text(definition.path("name"));
            double bundle = Math.max(1, definition.path("bundleSize").asInt());
            String base = text(definition.path(definition.hasNonNull("baseArmorName") ? "baseArmorName" : "type"));
            String ownName = renamed.get(text(item.path("id")));
            if (ownName != null) who.addNote("Named gear", ownName + " (" + name + ")");
            listed.add(name);
            who.gear.add(new Adventurer.Gear(
                            name,
                            base,
                            item.path("quantity").asInt(1),
                            item.path("equipped").asBoolean(),
                            item.path("isAttuned").asBoolean(),
                            definition.path("weight").asDouble() / bundle,
                            definition.path("cost").asDouble() * Coin.GP.copper() / bundle)
                    .placed(text(item.path("id")), text(item.path("containerEntityId"))));
        }
        for (var item : character.path("customItems")) {
            if (listed.contains(text(item.path("name")))) continue;
            who.gear.add(new Adventurer.Gear(
                    text(item.path("name")),
                    "",
                    item.path("quantity").asInt(1),
                    false,
                    false,
                    item.path("weight").asDouble(),
                    item.path("cost").asDouble() * Coin.GP.copper()));
        }
    }
}
