package tablewright.characters.paper;

import jakarta.ws.rs.core.MultivaluedHashMap;
import jakarta.ws.rs.core.MultivaluedMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tablewright.characters.api.TypedCharacter;
import tablewright.characters.api.TypedCharacter.TypedAttack;
import tablewright.characters.api.TypedCharacter.TypedTraining;
import tablewright.characters.api.TypedCharacter.TypedWorn;
import tablewright.platform.api.Fields;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.wealth.Coins;

/** The fields of the posted form. Every attack sends all of its fields, so they line up by position. */
final class PaperForm {
    static final TypedAttack BLANK_ATTACK = new PaperForm(new MultivaluedHashMap<>()).attack(0);

    private static final String PICK = "picks.";

    private final MultivaluedMap<String, String> fields;

    PaperForm(MultivaluedMap<String, String> fields) {
        this.fields = fields;
    }

    static TypedCharacter blank() {
        var defaults = Map.of("size", Size.MEDIUM.key(), "speed", "30", "attacksPerAction", "1");
        return new PaperForm(new MultivaluedHashMap<String, String>(defaults)).sheet();
    }

    long version() {
        return Fields.wholeNumber("The version", one("version"), 0, Integer.MAX_VALUE);
    }

    Coins coins() {
        return one("coins").isBlank() ? Coins.NONE : Coins.parse("Coins", one("coins"));
    }

    TypedCharacter sheet() {
        return new TypedCharacter(
                one("name"),
                one("race"),
                one("characterClass"),
                one("level"),
                one("size"),
                each("abilities.", Ability.values()),
                one("maxHitPoints"),
                one("speed"),
                one("initiativeBonus"),
                one("attacksPerAction"),
                new TypedWorn(
                        one("armor"),
                        one("armorMagic"),
                        one("baseArmorClass"),
                        all("shields"),
                        one("shieldMagic"),
                        one("otherBonus"),
                        one("armorClass")),
                new TypedTraining(
                        all("saves"),
                        all("skills"),
                        all("expertise"),
                        each("saveBonuses.", Ability.values()),
                        each("skillBonuses.", Skill.values())),
                IntStream.range(0, all("attack.weapon").size())
                        .mapToObj(this::attack)
                        .toList(),
                all("resistances"),
                all("immunities"),
                all("vulnerabilities"),
                picks(),
                one("notes"));
    }

    /** Weapon proficiency is many check boxes under one name. */
    private Map<String, String> picks() {
        return fields.keySet().stream()
                .filter(name -> name.startsWith(PICK))
                .collect(Collectors.toMap(name -> name.substring(PICK.length()), name -> String.join(",", all(name))));
    }

    private TypedAttack attack(int line) {
        var kind = at("attack.kind", line);
        return new TypedAttack(
                at("attack.weapon", line),
                at("attack.name", line),
                kind.startsWith("ranged"),
                kind.endsWith("spell"),
                at("attack.range", line),
                at("attack.magic", line),
                at("attack.toHit", line),
                at("attack.damage", line),
                at("attack.damageType", line),
                at("attack.extraDamage", line),
                at("attack.extraDamageType", line),
                at("attack.note", line));
    }

    private Map<String, String> each(String prefix, Keyed[] keys) {
        return Stream.of(keys).collect(Collectors.toMap(Keyed::key, it -> one(prefix + it.key())));
    }

    private String one(String name) {
        return at(name, 0);
    }

    private String at(String name, int position) {
        return position < all(name).size() ? all(name).get(position) : "";
    }

    private List<String> all(String name) {
        return fields.getOrDefault(name, List.of());
    }
}
