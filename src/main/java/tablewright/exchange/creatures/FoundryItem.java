package tablewright.exchange.creatures;

import static tablewright.exchange.creatures.Json.first;
import static tablewright.exchange.creatures.Json.number;
import static tablewright.exchange.creatures.Json.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import tablewright.exchange.text.Amounts;
import tablewright.exchange.text.AttackText;
import tablewright.exchange.text.Paragraph.Section;
import tablewright.rules.content.StatBlock;

/**
 * An actor's weapon or feature, as a stat block would print it. Until version 4 of Foundry's 5e system its figures are
 * in the item itself, and from then on in its activities.
 */
final class FoundryItem {
    private final FoundryActor actor;
    private final JsonNode item;
    private final JsonNode system;
    private final JsonNode attack;
    private final JsonNode save;
    private final JsonNode main;

    FoundryItem(FoundryActor actor, JsonNode item) {
        this.actor = actor;
        this.item = item;
        system = FoundryActor.system(item);
        attack = activity("attack");
        save = activity("save");
        main = attack.isObject()
                ? attack
                : system.path("activities").valueStream().findFirst().orElse(system);
    }

    Section section() {
        return switch (text(main.at("/activation/type"))) {
            case "action", "attack" -> Section.ACTIONS;
            case "bonus" -> Section.BONUS_ACTIONS;
            case "reaction", "reactiondamage", "reactionmanual" -> Section.REACTIONS;
            case "legendary" -> Section.LEGENDARY_ACTIONS;
            case "mythic" -> Section.MYTHIC_ACTIONS;
            case "lair" -> Section.LAIR_ACTIONS;
            default -> attacks() || text(item).equals("Multiattack") ? Section.ACTIONS : Section.TRAITS;
        };
    }

    String heading() {
        var name = text(item);
        if (name.contains("(")) return name;
        int cost = number(first(main.path("activation"), "cost", "value"));
        if (section() == Section.LEGENDARY_ACTIONS && cost > 1)
            return Json.withDetail(name, "Costs " + cost + " Actions");
        int resistances = number(actor.at("/resources/legres/max"));
        if (name.equals("Legendary Resistance") && resistances > 0) return Json.withDetail(name, resistances + "/Day");
        var recovery = system.at("/uses/recovery/0");
        var recharge = text(recovery.path("period")).equals("recharge")
                ? recovery.path("formula")
                : system.at("/recharge/value");
        if (number(recharge) > 0) return Json.withDetail(name, Open5e.recharge(text(recharge)));
        var period = text(recovery.isObject() ? recovery.path("period") : system.at("/uses/per"));
        return uses() == 0
                ? name
                : Json.withDetail(
                        name,
                        uses() + (period.equals("sr") ? "/Short Rest" : period.startsWith("turn") ? "/Turn" : "/Day"));
    }

    int uses() {
        return number(system.at("/uses/max"));
    }

    /** Its description, or its figures where the description lacks them. */
    String wording() {
        var text = new FoundryText(actor, this).of(text(system.at("/description/value")));
        if (attacks() && !AttackText.hasBonus(text)) {
            // A weapon from the compendium is described as a thing, and not as an attack.
            boolean plain = text(item.path("type")).equals("weapon") && !text.contains("DC");
            var rider = savingThrow().isEmpty() || text.contains("DC")
                    ? ""
                    : " The target must make a " + savingThrow() + " saving throw" + onFailure();
            return attackRoll() + ". " + hit() + "." + (rider.isEmpty() || !save.isObject() ? "" : rider)
                    + (plain ? "" : "\n" + text);
        }
        if (attacks()
                || savingThrow().isEmpty()
                || text.contains("DC")
                || damage(save).isEmpty()) return text;
        var area = area();
        var size = text(first(area, "size", "value"));
        var shape = text(area.path("type"));
        var whom = Set.of("cone", "line", "cube", "sphere", "radius").contains(shape)
                ? "Each creature in a " + size + "-foot " + shape
                : "One creature within " + Math.max(5, number(system.at("/range/value"))) + " feet";
        return whom + " must make a " + savingThrow() + " saving throw" + onFailure() + "\n" + text;
    }

    String attackRoll() {
        int normal = number(system.at("/range/value"));
        int far = number(system.at("/range/long"));
        if (normal == 0) normal = number(attack.at("/range/value"));
        var range = "range " + normal + (far > normal ? "/" + far : "") + " ft.";
        boolean thrown = has("thr") && normal > 10;
        int reach = Math.max(number(system.at("/range/reach")), thrown || normal == 0 ? (has("rch") ? 10 : 5) : normal);
        var kind = thrown ? "Melee or Ranged" : isRanged() ? "Ranged" : "Melee";
        var distance = thrown ? "reach " + reach + " ft. or " + range : isRanged() ? range : "reach " + reach + " ft.";
        return kind + (isSpell() ? " Spell" : " Weapon") + " Attack: " + toHit() + " to hit, " + distance
                + ", one target";
    }

    String toHit() {
        int bonus = actor.sum(
                system.has("attackBonus")
                        ? system.path("attackBonus")
                        : (attack.isObject() ? attack : system).at("/attack/bonus"));
        if ((attack.isObject() ? attack : system).at("/attack/flat").asBoolean()) return Amounts.signed(bonus);
        var proficient = system.path("proficient");
        boolean untrained = !proficient.isNull() && !proficient.asBoolean(true);
        return Amounts.signed(
                bonus + modifier() + number(system.path("magicalBonus")) + (untrained ? 0 : actor.proficiency()));
    }

    String hit() {
        var versatile = system.at("/damage/versatile");
        var parts = damage(attack);
        var twoHanded = has("ver") ? (versatile.isObject() ? formula(versatile) : text(versatile)) : "";
        if (parts.isEmpty() || !twoHanded.contains("d")) return "Hit: " + String.join(" plus ", parts);
        return "Hit: " + String.join(" plus ", parts) + ", or "
                + actor.dice(twoHanded + (versatile.isObject() ? "+@mod" : ""), modifier())
                + parts.get(0).substring(parts.get(0).indexOf(' ')) + " if used with two hands";
    }

    /** "DC 13 Dexterity", or empty. */
    String savingThrow() {
        var ability = Json.items((save.isObject() ? save : system).at("/save/ability"))
                .map(Json::text)
                .findFirst()
                .orElse("");
        return ability.isEmpty() ? "" : "DC " + dc(save) + " " + FoundryText.ability(ability);
    }

    int dc(JsonNode activity) {
        var written = activity.isObject() ? first(activity, "save", "check").path("dc") : system.path("save");
        var way = text(first(written, "calculation", "scaling"));
        return way.isEmpty() || way.equals("flat") ? actor.sum(first(written, "formula", "dc")) : actor.saveDc(way);
    }

    /** Each part as "1d8+2 piercing damage". An item with no activities has its own. */
    List<String> damage(JsonNode activity) {
        var parts = new ArrayList<String>();
        var base = system.at("/damage/base");
        if (activity.at("/damage/includeBase").asBoolean() && !formula(base).isEmpty()) {
            var formula = formula(base);
            boolean addsModifier = !formula.contains("@mod") && formula.contains("d");
            parts.add(part(
                    formula + (addsModifier ? "+@mod+" + number(system.path("magicalBonus")) : ""),
                    base.at("/types/0")));
        }
        Json.items((activity.isObject() ? activity : system).at("/damage/parts"))
                .limit(StatBlock.MAX_ATTACKS)
                .forEach(it -> parts.add(
                        it.isArray() ? part(text(it.path(0)), it.path(1)) : part(formula(it), it.at("/types/0"))));
        return parts;
    }

    /** By its id, or else the first that has figures. Missing if it has none. */
    JsonNode activityOr(String id) {
        var named = system.path("activities").path(id);
        return named.isObject()
                ? named
                : attack.isObject() || !save.isObject() ? (system.has("activities") ? main : attack) : save;
    }

    int modifier() {
        var ability = text(attack.isObject() ? attack.at("/attack/ability") : system.path("ability"));
        if (ability.equals("spellcasting") || (ability.isEmpty() && isSpell()))
            return actor.modifier(actor.spellAbility());
        if (!ability.isEmpty()) return actor.modifier(ability);
        if (has("fin")) return Math.max(actor.modifier("str"), actor.modifier("dex"));
        return actor.modifier(isRanged() ? "dex" : "str");
    }

    String name() {
        return text(item);
    }

    static String formula(JsonNode damage) {
        if (damage.at("/custom/enabled").asBoolean()) return text(damage.at("/custom/formula"));
        int sides = number(damage.path("denomination"));
        var bonus = text(damage.path("bonus"));
        return sides == 0 ? bonus : Math.max(1, number(damage.path("number"))) + "d" + sides + "+" + bonus;
    }

    private String onFailure() {
        if (damage(save).isEmpty()) return ".";
        boolean half = !text(save.at("/damage/onSave")).equals("none");
        return ", taking " + String.join(" plus ", damage(save)) + " on a failed save"
                + (half ? ", or half as much damage on a successful one." : ".");
    }

    private String part(String formula, JsonNode type) {
        return actor.dice(formula, modifier()) + " " + (text(type) + " damage").strip();
    }

    private JsonNode area() {
        return save.isObject() ? save.at("/target/template") : system.path("target");
    }

    private boolean attacks() {
        return attack.isObject() || text(system.path("actionType")).matches("[mr][ws]ak");
    }

    private boolean isRanged() {
        var kind = text(attack.at("/attack/type/value"));
        return kind.equals("ranged")
                || text(system.path("actionType")).startsWith("r")
                || (kind.isEmpty()
                        && attack.isObject()
                        && text(system.at("/type/value")).endsWith("R"));
    }

    private boolean isSpell() {
        return text(system.path("actionType")).endsWith("sak")
                || text(attack.at("/attack/type/classification")).equals("spell");
    }

    private boolean has(String property) {
        var properties = system.path("properties");
        return properties.isArray()
                ? properties.valueStream().anyMatch(it -> text(it).equals(property))
                : properties.path(property).asBoolean();
    }

    private JsonNode activity(String type) {
        var activities = system.path("activities");
        return activities
                .valueStream()
                .filter(it -> text(it.path("type")).equals(type))
                .findFirst()
                .orElse(activities.path(""));
    }
}
