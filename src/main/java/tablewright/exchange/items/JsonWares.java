package tablewright.exchange.items;

import static tablewright.exchange.items.Detail.ARMOR_CLASS;
import static tablewright.exchange.items.Detail.ATTUNEMENT;
import static tablewright.exchange.items.Detail.BONUS;
import static tablewright.exchange.items.Detail.BUNDLE;
import static tablewright.exchange.items.Detail.CATEGORY;
import static tablewright.exchange.items.Detail.COIN;
import static tablewright.exchange.items.Detail.COST;
import static tablewright.exchange.items.Detail.DAMAGE;
import static tablewright.exchange.items.Detail.DAMAGE_TYPE;
import static tablewright.exchange.items.Detail.DESCRIPTION;
import static tablewright.exchange.items.Detail.NAME;
import static tablewright.exchange.items.Detail.PROPERTIES;
import static tablewright.exchange.items.Detail.RANGE;
import static tablewright.exchange.items.Detail.RARITY;
import static tablewright.exchange.items.Detail.STEALTH;
import static tablewright.exchange.items.Detail.STRENGTH;
import static tablewright.exchange.items.Detail.WEIGHT;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tablewright.exchange.creatures.FiveETags;
import tablewright.exchange.text.Prose;

/** The items of Foundry VTT, Open5e, 5etools and 5e-database. */
public final class JsonWares {
    private static final Set<String> FOUNDRY_TYPES =
            Set.of("weapon", "equipment", "consumable", "tool", "loot", "backpack", "container");
    private static final Map<String, String> FOUNDRY_PROPERTIES = Map.of(
            "amm",
            "ammunition",
            "fin",
            "finesse",
            "hvy",
            "heavy",
            "lgt",
            "light",
            "lod",
            "loading",
            "rch",
            "reach",
            "spc",
            "special",
            "thr",
            "thrown",
            "two",
            "two-handed");

    private JsonWares() {}

    public static boolean isFoundry(JsonNode entry) {
        return FOUNDRY_TYPES.contains(entry.path("type").asText())
                && system(entry).has("description");
    }

    /** Foundry renamed {@code data} in its version 10. */
    public static JsonNode system(JsonNode document) {
        return document.has("system") ? document.path("system") : document.path("data");
    }

    public static Ware ofFoundry(JsonNode item) {
        var data = system(item);
        var price = data.path("price");
        var weight = data.path("weight");
        String kind = String.join(
                        " ",
                        text(data.at("/type/value")),
                        text(data.path("weaponType")),
                        text(data.at("/armor/type")),
                        text(data.path("consumableType")))
                .replaceAll("(simple|martial)M", "$1 melee")
                .replaceAll("(simple|martial)R", "$1 ranged")
                .replaceAll("light|medium|heavy", "$0 armor");
        var ware = new Ware("")
                .with(NAME, text(item.path("name")))
                .with(CATEGORY, kind.strip() + " " + text(item.path("type")).replace("backpack", "container"))
                .with(COST, price.isObject() ? text(price.path("value")) : text(price))
                .with(COIN, text(price.path("denomination")))
                .with(
                        WEIGHT,
                        weight.isObject()
                                ? text(weight.path("value")) + " "
                                        + text(weight.path("units")).replace("tn", "tons")
                                : text(weight))
                .with(RARITY, text(data.path("rarity")))
                .with(ATTUNEMENT, text(data.path("attunement")).replace("2", "1"))
                .with(BONUS, text(data.path("magicalBonus")) + text(data.at("/armor/magicalBonus")))
                .with(
                        DAMAGE,
                        text(data.at("/damage/parts/0/0")).replaceAll("\\+ ?@\\S+", "") + " "
                                + foundryDice(data.at("/damage/base")))
                .with(DAMAGE_TYPE, text(data.at("/damage/parts/0/1")) + text(data.at("/damage/base/types/0")))
                .with(RANGE, range(data.at("/range/value"), data.at("/range/long")))
                .with(DESCRIPTION, Prose.ofHtml(text(data.at("/description/value"))));
        var flags = data.path("properties");
        var held = Stream.concat(
                        flags.valueStream().filter(JsonNode::isTextual).map(JsonNode::asText),
                        flags.propertyStream()
                                .filter(it -> it.getValue().asBoolean())
                                .map(Map.Entry::getKey))
                .toList();
        held.forEach(it -> ware.with(PROPERTIES, FOUNDRY_PROPERTIES.getOrDefault(it, "")));
        if (held.contains("ver"))
            ware.with(
                    PROPERTIES,
                    "versatile " + text(data.at("/damage/versatile")) + foundryDice(data.at("/damage/versatile")));
        if (!kind.contains("armor") && !kind.contains("shield")) return ware;
        return ware.with(ARMOR_CLASS, text(data.at("/armor/value")))
                .with(STRENGTH, text(data.path("strength")))
                .with(STEALTH, held.contains("stealthDisadvantage") ? "yes" : text(data.path("stealth")));
    }

    private static String foundryDice(JsonNode damage) {
        return damage.path("denomination").asInt() == 0
                ? ""
                : damage.path("number").asInt(1) + "d"
                        + damage.path("denomination").asInt();
    }

    public static boolean isOpen5e(JsonNode entry) {
        return Stream.of("slug", "key", "document").anyMatch(entry::has)
                && entry.has("name")
                && Stream.of("cost", "rarity", "damage_dice", "ac_base", "base_ac")
                        .anyMatch(entry::has);
    }

    /** Version 1 has a list for each kind of item; version 2 nests a weapon or an armor in an item. */
    public static Ware ofOpen5e(JsonNode item) {
        var weapon = item.path("weapon").isObject() ? item.path("weapon") : item;
        var armor = item.path("armor").isObject() ? item.path("armor") : item;
        var ware = new Ware("")
                .with(NAME, text(item.path("name")))
                .with(CATEGORY, named(item.path("category")) + " " + text(item.path("type")))
                .with(CATEGORY, armor.has("ac_base") ? text(armor.path("category")) + " armor" : "")
                .with(CATEGORY, weapon.path("is_simple").asBoolean(true) ? "" : "martial")
                .with(ATTUNEMENT, text(item.path("requires_attunement")))
                .with(COST, text(item.path("cost")))
                .with(WEIGHT, text(item.path("weight")))
                .with(RARITY, named(item.path("rarity")))
                .with(DAMAGE, text(weapon.path("damage_dice")))
                .with(DAMAGE_TYPE, named(weapon.path("damage_type")))
                .with(RANGE, range(weapon.path("range"), weapon.path("long_range")))
                .with(
                        ARMOR_CLASS,
                        Stream.of("ac_string", "ac_display", "ac_base", "base_ac")
                                .map(it -> text(armor.path(it)))
                                .filter(it -> !it.isEmpty())
                                .findFirst()
                                .orElse(""))
                .with(STRENGTH, text(armor.path("strength_requirement")) + text(armor.path("strength_score_required")))
                .with(
                        STEALTH,
                        text(armor.path("stealth_disadvantage")) + text(armor.path("grants_stealth_disadvantage")))
                .with(DESCRIPTION, text(item.path("desc")));
        weapon.path("properties")
                .forEach(it ->
                        ware.with(PROPERTIES, text(it) + named(it.path("property")) + " " + text(it.path("detail"))));
        return ware;
    }

    /** Its {@code value} is in copper. */
    public static Ware of5etools(JsonNode item) {
        var ware = new Ware("")
                .with(NAME, text(item.path("name")))
                .with(
                        CATEGORY,
                        item.path("wondrous").asBoolean()
                                ? "Wondrous item"
                                : Codes.type(item.path("staff").asBoolean() ? "ST" : text(item.path("type"))))
                .with(ATTUNEMENT, text(item.path("reqAttune")))
                .with(BONUS, text(item.has("bonusWeapon") ? item.path("bonusWeapon") : item.path("bonusAc")))
                .with(CATEGORY, text(item.path("weaponCategory")))
                .with(COST, text(item.path("value")))
                .with(COIN, "cp")
                .with(WEIGHT, text(item.path("weight")))
                .with(RARITY, text(item.path("rarity")))
                .with(DAMAGE, text(item.path("dmg1")))
                .with(DAMAGE_TYPE, Codes.damageType(text(item.path("dmgType"))))
                .with(RANGE, text(item.path("range")))
                .with(ARMOR_CLASS, text(item.path("ac")))
                .with(STRENGTH, text(item.path("strength")))
                .with(STEALTH, text(item.path("stealth")));
        item.path("property")
                .forEach(it -> ware.with(
                        PROPERTIES, Codes.property(text(it) + text(it.path("uid")), text(item.path("dmg2")))));
        String text = FiveETags.text(item.path("entries")).replace("\n", "\n\n");
        return ware.with(DESCRIPTION, Words.paragraphs(text, Words.LONGEST_TEXT));
    }

    public static boolean isDatabase(JsonNode entry) {
        return entry.has("index") && (entry.has("equipment_category") || entry.has("equipment_categories"));
    }

    public static Ware ofDatabase(JsonNode item) {
        var ware = new Ware("")
                .with(NAME, text(item.path("name")))
                .with(
                        CATEGORY,
                        String.join(
                                " ",
                                named(item.path("equipment_category")),
                                text(item.path("category_range")),
                                text(item.path("armor_category"))))
                .with(COST, text(item.at("/cost/quantity")))
                .with(COIN, text(item.at("/cost/unit")))
                .with(WEIGHT, text(item.path("weight")))
                .with(BUNDLE, text(item.path("quantity")))
                .with(RARITY, named(item.path("rarity")))
                .with(DAMAGE, text(item.at("/damage/damage_dice")))
                .with(DAMAGE_TYPE, named(item.at("/damage/damage_type")))
                .with(ARMOR_CLASS, text(item.at("/armor_class/base")))
                .with(STRENGTH, text(item.path("str_minimum")))
                .with(STEALTH, text(item.path("stealth_disadvantage")))
                .with(DESCRIPTION, DatabaseTexts.of(item));
        var range = item.has("throw_range") ? item.path("throw_range") : item.path("range");
        item.path("properties")
                .forEach(it -> ware.with(
                        PROPERTIES,
                        named(it)
                                .replace("Versatile", "Versatile " + text(item.at("/two_handed_damage/damage_dice")))));
        return ware.with(RANGE, range(range.path("normal"), range.path("long")));
    }

    private static String range(JsonNode normal, JsonNode far) {
        return normal.asInt() == 0 ? "" : normal.asInt() + (far.asInt() > normal.asInt() ? "/" + far.asInt() : "");
    }

    private static String named(JsonNode value) {
        return text(value.isObject() ? value.path("name") : value);
    }

    /** Empty for null, and for what is missing or no single value. */
    public static String text(JsonNode value) {
        return value.asText("");
    }
}
