package tablewright.exchange.creatures;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.w3c.dom.Element;
import tablewright.exchange.files.Tag;
import tablewright.exchange.text.Amounts;
import tablewright.exchange.text.AttackText;
import tablewright.exchange.text.Paragraph.Section;

/** The monsters of a Fight Club 5 or Game Master 5 compendium. */
final class FightClub {
    private static final Map<String, Line> LINES = Map.ofEntries(
            Map.entry("speed", Line.SPEED),
            Map.entry("vulnerable", Line.VULNERABILITIES),
            Map.entry("resist", Line.RESISTANCES),
            Map.entry("immune", Line.IMMUNITIES),
            Map.entry("conditionImmune", Line.CONDITION_IMMUNITIES),
            Map.entry("senses", Line.SENSES),
            Map.entry("languages", Line.LANGUAGES));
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
        return creatures(new Tag(root)).map(FightClub::block).toList();
    }

    /** A campaign has them in its encounters, among mere names of the compendium's. */
    private static Stream<Tag> creatures(Tag tag) {
        if (!isCreature(tag)) return tag.children().stream().flatMap(FightClub::creatures);
        boolean hasFigures = FightClubFigures.areCoded(tag)
                || Stream.of("ac", "hp", "str", "action", "trait")
                        .anyMatch(it -> !tag.text(it).isEmpty());
        return hasFigures ? Stream.of(tag) : Stream.empty();
    }

    private static Block block(Tag monster) {
        boolean coded = FightClubFigures.areCoded(monster);
        boolean labeled = monster.name().equals("npc") && !monster.text("label").isEmpty();
        var block = new Block(text(monster, labeled ? "label" : "name"));
        // Older compendiums name the book after the type.
        var type = text(monster, "type").replaceFirst(", [^(),]{1,60}$", "");
        var size = FightClubFigures.size(text(monster, "size")).label();
        var armorClass = coded && text(monster, "ac").isEmpty() ? "10" : text(monster, "ac");
        var hitPoints = coded ? Json.withDetail(text(monster, "hpMax"), text(monster, "hd")) : text(monster, "hp");
        block.add(Line.KIND, Json.kind(size, type, "", text(monster, "alignment")))
                .add(Line.ARMOR_CLASS, Json.withDetail(armorClass, text(monster, "armor")))
                .add(Line.HIT_POINTS, hitPoints)
                .add(Line.SAVES, FightClubFigures.saves(monster))
                .add(Line.SKILLS, FightClubFigures.skills(monster))
                .add(Line.CHALLENGE, coded ? FightClubFigures.challenge(text(monster, "cr")) : text(monster, "cr"));
        LINES.forEach((tag, line) -> block.add(line, text(monster, tag)));
        var passive = text(monster, "passive");
        if (!passive.isEmpty()) block.add(Line.SENSES, "passive Perception " + passive);
        FightClubFigures.scores(monster).forEach(block::score);
        monster.children().stream()
                .filter(it -> SECTIONS.containsKey(it.name()))
                .forEach(it -> add(block, it));
        return block.add(Section.DESCRIPTION, "", text(monster, "description"));
    }

    private static void add(Block block, Tag feature) {
        var name = text(feature, "name");
        var section = SECTIONS.getOrDefault(feature.name(), Section.TRAITS);
        var bonusAction = BONUS_ACTION.matcher(name);
        if (bonusAction.find()) section = Section.BONUS_ACTIONS;
        if (feature.element().getAttribute("category").equals("lair") || name.startsWith("Lair Action"))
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
    private static String wording(Tag feature) {
        var text = text(feature, "text");
        var button = feature.all("attack").stream()
                .map(it -> it.children().isEmpty() ? it.text() : "|" + it.text("atk") + "|" + it.text("dmg"))
                .findFirst()
                .orElse("")
                .split("\\|", -1);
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
    private static String text(Tag parent, String tag) {
        return parent.all(tag).stream()
                .flatMap(it -> it.text().lines())
                .map(String::strip)
                .filter(it -> !it.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private static boolean isCreature(Tag tag) {
        return tag.name().equals("monster") || tag.name().equals("npc");
    }
}
