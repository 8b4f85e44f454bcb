package tablewright.exchange.characters;

import static tablewright.exchange.items.JsonWares.system;
import static tablewright.exchange.items.JsonWares.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.exchange.creatures.FightClubFigures;
import tablewright.exchange.items.JsonWares;
import tablewright.exchange.items.Words;
import tablewright.exchange.text.Amounts;
import tablewright.exchange.text.Prose;
import tablewright.rules.build.Build;
import tablewright.rules.build.HitPointMaximum;
import tablewright.rules.content.Ability;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Size;
import tablewright.rules.gear.Coin;

/** Reads a Foundry VTT actor that is a player character, in the old and the new schema. */
public final class FoundryCharacters {
    private static final Map<String, Size> SIZES = Map.of("tiny", Size.TINY, "sm", Size.SMALL, "lg", Size.LARGE);
    private static final Map<String, String> SKILL_CODES =
            Map.of("perception", "prc", "performance", "prf", "intimidation", "itm", "sleight-of-hand", "slt");
    private static final int ATTUNED = 2;

    private final JsonNode actor;
    private final JsonNode data;
    private final List<JsonNode> changes;
    private final Adventurer who = new Adventurer();

    private FoundryCharacters(JsonNode actor) {
        this.actor = actor;
        this.data = system(actor);
        this.changes = effects()
                .filter(it -> !it.path("disabled").asBoolean())
                .flatMap(it ->
                        (it.has("changes") ? it : system(it)).path("changes").valueStream())
                .toList();
    }

    public static Optional<Adventurer> in(JsonNode entry) {
        boolean isCharacter =
                text(entry.path("type")).equals("character") && system(entry).has("abilities");
        return isCharacter ? Optional.of(new FoundryCharacters(entry).read()) : Optional.empty();
    }

    /** Older versions copy an item's effects onto the actor, and newer ones leave them on the item. */
    private Stream<JsonNode> effects() {
        var copied = actor.path("effects")
                .valueStream()
                .map(it -> text(it.path("origin")).replaceFirst("^.*\\.", ""))
                .collect(Collectors.toSet());
        var ofItems = actor.path("items")
                .valueStream()
                .filter(it -> system(it).path("equipped").asBoolean(true) && !copied.contains(text(it.path("_id"))))
                .filter(it -> isAttuned(system(it))
                        || !text(system(it).path("attunement")).matches("required|1"))
                .flatMap(it -> it.path("effects").valueStream())
                .filter(it -> it.path("transfer").asBoolean());
        return Stream.concat(actor.path("effects").valueStream(), ofItems);
    }

    private Adventurer read() {
        who.name = text(actor.path("name"));
        who.race = items("race").map(it -> text(it.path("name"))).findFirst().orElse(text(data.at("/details/race")));
        who.size = SIZES.getOrDefault(text(data.at("/traits/size")), Size.MEDIUM);
        classes();
        for (var ability : Ability.values()) {
            who.scores.put(ability, figure("abilities." + ability.key() + ".value"));
            who.unaidedScores.put(
                    ability,
                    data.path("abilities").path(ability.key()).path("value").asInt());
            if (data.path("abilities").path(ability.key()).path("proficient").asInt() > 0) who.saves.add(ability);
        }
        int stored = data.at("/attributes/hp/max").asInt();
        who.maxHitPoints = changed("attributes.hp.max", stored > 0 ? stored : hitPoints());
        int ofRace = items("race")
                .mapToInt(it -> system(it).at("/movement/walk").asInt(30))
                .findFirst()
                .orElse(30);
        who.speed = changed(
                "attributes.movement.walk",
                data.at("/attributes/movement/walk")
                        .asInt(Amounts.number(text(data.at("/attributes/speed/value")))
                                .orElse(ofRace)));
        who.initiativeBonus = figure("attributes.init.bonus");
        if (text(data.at("/attributes/ac/calc")).matches("flat|natural|")) {
            who.armorClass = data.at("/attributes/ac/flat")
                    .asInt(data.at("/attributes/ac/value").asInt());
        }
        who.experience = data.at("/details/xp/value").asInt();
        who.setCoins(coin -> data.path("currency").path(coin).asInt());
        training();
        actor.path("items").forEach(this::item);
        who.addNote(
                "Background",
                items("background")
                        .map(it -> text(it.path("name")))
                        .findFirst()
                        .orElse(text(data.at("/details/background"))));
        who.addNote("Alignment", text(data.at("/details/alignment")));
        data.at("/traits/languages/value").forEach(it -> who.addNote("Languages", Words.capitalized(text(it))));
        who.addNote("Biography", Prose.ofHtml(text(data.at("/details/biography/value"))));
        return who;
    }

    private Stream<JsonNode> items(String type) {
        return actor.path("items")
                .valueStream()
                .filter(it -> text(it.path("type")).equals(type));
    }

    private void classes() {
        String first = text(data.at("/details/originalClass"));
        items("class")
                .sorted(Comparator.comparing(it -> !text(it.path("_id")).equals(first)))
                .limit(Build.HIGHEST_LEVEL)
                .forEach(taken -> {
                    String name = text(taken.path("name"));
                    String subclass = items("subclass")
                            .filter(it ->
                                    text(system(it).path("classIdentifier")).equalsIgnoreCase(name.replace(' ', '-')))
                            .map(it -> text(it.path("name")))
                            .findFirst()
                            .orElse(text(system(taken).path("subclass")));
                    who.takeClass(name, subclass, system(taken).path("levels").asInt());
                });
        if (who.classes.isEmpty())
            who.takeClass(
                    "",
                    "",
                    data.at("/details/level")
                            .asInt(data.at("/details/level/value").asInt()));
    }

    private int figure(String path) {
        return changed(path, data.at("/" + path.replace('.', '/')).asInt());
    }

    private int changed(String path, int stored) {
        int figure = stored;
        for (var change : changes) {
            String key = text(change.path("key"));
            if (!key.equals("system." + path) && !key.equals("data." + path)) continue;
            int value = change.path("value").asInt();
            figure = switch (text(change.has("mode") ? change.path("mode") : change.path("type"))) {
                case "2", "add" -> figure + value;
                case "4", "upgrade" -> Math.max(figure, value);
                case "5", "override" -> value;
                default -> figure;
            };
        }
        return figure;
    }

    /** The new schema keeps each level's roll, or {@code max} or {@code avg}, with the class. */
    private int hitPoints() {
        int total = 0;
        for (var taken : items("class").map(JsonWares::system).toList()) {
            int die = Amounts.number(
                            (text(taken.path("hitDice")) + text(taken.at("/hd/denomination"))).replace("d", ""))
                    .orElse(8);
            var rolls = taken.path("advancement")
                    .valueStream()
                    .filter(it -> text(it.path("type")).equals("HitPoints"))
                    .findFirst();
            if (rolls.isEmpty()) return data.at("/attributes/hp/value").asInt();
            for (int level = 1; level <= Math.min(taken.path("levels").asInt(), Build.HIGHEST_LEVEL); level++) {
                var roll = rolls.get().path("value").path(Integer.toString(level));
                int gained = text(roll).equals("max") ? die : roll.asInt(HitPointMaximum.fixedValue(die));
                total += Math.max(1, gained + who.modifier(Ability.CON));
            }
        }
        if (total == 0) return data.at("/attributes/hp/value").asInt();
        return total + figure("attributes.hp.bonuses.level") * who.level() + figure("attributes.hp.bonuses.overall");
    }

    private void training() {
        for (var skill : FightClubFigures.SKILLS) {
            int rank = data.path("skills")
                    .path(SKILL_CODES.getOrDefault(skill.key(), skill.key().substring(0, 3)))
                    .path("value")
                    .asInt();
            if (rank > 0) (rank > 1 ? who.expertise : who.skills).add(skill);
        }
        data.at("/traits/weaponProf/value")
                .forEach(it -> who.weapons.add(text(it).replaceFirst("^sim$", "simple")
                        .replaceFirst("^mar$", "martial")
                        .replace("crossbow", " crossbow")));
        who.resistances.addAll(
                Words.among(DamageType.class, data.at("/traits/dr/value").toString()));
        who.immunities.addAll(
                Words.among(DamageType.class, data.at("/traits/di/value").toString()));
        who.vulnerabilities.addAll(
                Words.among(DamageType.class, data.at("/traits/dv/value").toString()));
    }

    private void item(JsonNode item) {
        var facts = system(item);
        String name = text(item.path("name"));
        String type = text(item.path("type"));
        if (type.equals("spell")) {
            boolean innate =
                    (text(facts.at("/preparation/mode")) + text(facts.path("method"))).matches("innate|atwill");
            String caster = facts.path("sourceClass").asText("");
            if (caster.isEmpty() && !innate) caster = who.classes.get(0).name();
            who.addSpell(
                    name,
                    caster,
                    facts.at("/preparation/prepared").asBoolean()
                            || facts.path("prepared").asBoolean());
        } else if (type.equals("feat") && Features.isMoreThanAFigure(name)) {
            String period = text(facts.at("/uses/per")) + text(facts.at("/uses/recovery/0/period"));
            who.addFeature(
                    name,
                    Prose.ofHtml(text(facts.at("/description/value"))),
                    facts.at("/uses/max").asInt(),
                    period.equals("sr"));
        } else if (JsonWares.isFoundry(item) && !name.equalsIgnoreCase("Unarmed Strike")) {
            var coin = Words.among(Coin.class, text(facts.at("/price/denomination"))).stream()
                    .findFirst()
                    .orElse(Coin.GP);
            who.gear.add(new Adventurer.Gear(
                            name,
                            text(facts.path("baseItem")) + text(facts.at("/type/baseItem")),
                            facts.path("quantity").asInt(1),
                            facts.path("equipped").asBoolean(),
                            isAttuned(facts),
                            facts.at("/weight/value")
                                    .asDouble(facts.path("weight").asDouble()),
                            facts.at("/price/value")
                                            .asDouble(facts.path("price").asDouble())
                                    * coin.copper())
                    .placed(text(item.path("_id")), text(facts.path("container"))));
        }
    }

    private static boolean isAttuned(JsonNode facts) {
        return facts.path("attuned").asBoolean() || facts.path("attunement").asInt() == ATTUNED;
    }
}
