package tablewright.exchange.creatures;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import tablewright.exchange.text.Amounts;
import tablewright.exchange.text.AttackText;
import tablewright.exchange.text.Paragraph.Section;
import tablewright.rules.content.Ability;

/** The monsters of a Fight Club 5 or Game Master 5 compendium. */
final class FightClub {
    private static final Map<String, Line> LINES = Map.ofEntries(
            Map.entry("ac", Line.ARMOR_CLASS),
            Map.entry("hp", Line.HIT_POINTS),
            Map.entry("speed", Line.SPEED),
            Map.entry("save", Line.SAVES),
            Map.entry("skill", Line.SKILLS),
            Map.entry("vulnerable", Line.VULNERABILITIES),
            Map.entry("resist", Line.RESISTANCES),
            Map.entry("immune", Line.IMMUNITIES),
            Map.entry("conditionImmune", Line.CONDITION_IMMUNITIES),
            Map.entry("senses", Line.SENSES),
            Map.entry("languages", Line.LANGUAGES),
            Map.entry("cr", Line.CHALLENGE));
    private static final Map<String, Section> SECTIONS = Map.of(
            "trait", Section.TRAITS,
            "action", Section.ACTIONS,
            "bonus", Section.BONUS_ACTIONS,
            "reaction", Section.REACTIONS,
            "legendary", Section.LEGENDARY_ACTIONS);
    private static final Pattern BONUS_ACTION = Pattern.compile("(?i) ?\\(bonus action\\)|^bonus action: ?");
    private static final Pattern BONUS_IN_WORDS = Pattern.compile("(?<=: )[^:.]{1,80}(?= to hit)");

    private FightClub() {}

    static List<Block> blocks(Element root) {
        var monsters = root.getTagName().equals("monster") ? Stream.of(root) : children(root, "monster");
        return monsters.map(FightClub::block).toList();
    }

    private static Block block(Element monster) {
        var block = new Block(text(monster, "name"));
        // Older compendiums name the book after the type.
        var type = text(monster, "type").replaceFirst(", [^(),]{1,60}$", "");
        block.add(Line.KIND, Json.kind(Json.size(text(monster, "size")), type, "", text(monster, "alignment")));
        LINES.forEach((tag, line) -> block.add(line, text(monster, tag)));
        var passive = text(monster, "passive");
        if (!passive.isEmpty()) block.add(Line.SENSES, "passive Perception " + passive);
        Stream.of(Ability.values()).forEach(ability -> block.score(ability, text(monster, ability.key())));
        children(monster).filter(it -> SECTIONS.containsKey(it.getTagName())).forEach(it -> add(block, it));
        return block.add(Section.DESCRIPTION, "", text(monster, "description"));
    }

    private static void add(Block block, Element feature) {
        var name = text(feature, "name");
        var section = SECTIONS.getOrDefault(feature.getTagName(), Section.TRAITS);
        var bonusAction = BONUS_ACTION.matcher(name);
        if (bonusAction.find()) section = Section.BONUS_ACTIONS;
        if (feature.getAttribute("category").equals("lair") || name.startsWith("Lair Action"))
            section = Section.LAIR_ACTIONS;
        if (name.startsWith("Regional Effect")) section = Section.REGIONAL_EFFECTS;
        if (name.equals("Source")) section = Section.DESCRIPTION;
        if (name.equals("Proficiency Bonus")
                && Amounts.number(text(feature, "text")).isPresent()) {
            block.add(Line.PROFICIENCY, text(feature, "text"));
        } else {
            name = bonusAction.replaceAll("");
            block.add(
                    section,
                    name.contains("(") ? name : Json.withDetail(name, limit(text(feature, "recharge"))),
                    wording(feature));
        }
    }

    /** Its {@code attack} is a button for rolling, "name|bonus|dice", which fills in what the text leaves out. */
    private static String wording(Element feature) {
        var text = text(feature, "text");
        var button = text(feature, "attack").lines().findFirst().orElse("").split("\\|", -1);
        var bonus = button.length == 3 ? Amounts.number(button[1]) : OptionalInt.empty();
        if (bonus.isEmpty() || AttackText.hasBonus(text)) return text;
        var toHit = Amounts.signed(bonus.getAsInt());
        if (AttackText.isAttack(text)) return BONUS_IN_WORDS.matcher(text).replaceFirst(toHit);
        return text.isEmpty()
                ? "Melee Weapon Attack: " + toHit + " to hit, reach 5 ft. Hit: " + button[2] + " damage."
                : text;
    }

    private static String limit(String code) {
        if (code.matches("D[2-6]")) return Open5e.recharge(code.substring(1));
        return switch (code) {
            case "SHORT" -> "Recharges after a Short or Long Rest";
            case "LONG" -> "Recharges after a Long Rest";
            default -> code;
        };
    }

    /** A line for each child of this name. */
    private static String text(Element parent, String tag) {
        return children(parent, tag)
                .flatMap(it -> it.getTextContent().lines())
                .map(String::strip)
                .filter(it -> !it.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private static Stream<Element> children(Element parent, String tag) {
        return children(parent).filter(it -> it.getTagName().equals(tag));
    }

    private static Stream<Element> children(Element parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNextSibling)
                .filter(Element.class::isInstance)
                .map(Element.class::cast);
    }
}
