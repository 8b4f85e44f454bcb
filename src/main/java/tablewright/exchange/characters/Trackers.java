package tablewright.exchange.characters;

import static tablewright.exchange.items.JsonWares.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.exchange.creatures.FightClubFigures;
import tablewright.exchange.files.Tag;
import tablewright.exchange.items.Words;
import tablewright.exchange.text.Amounts;
import tablewright.rules.content.Ability;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Skill;

/** Reads the player characters of initiative trackers, which keep them as short stat blocks. */
public final class Trackers {
    private static final Pattern CLASS = Pattern.compile(
            "(?i)\\b(artificer|barbarian|bard|blood hunter|cleric|druid|fighter|monk|paladin|ranger|rogue|sorcerer|warlock|wizard)\\b(?: \\(?(\\d{1,2}))?");

    private Trackers() {}

    /** Improved Initiative wraps the stat block of a character that it keeps between encounters. */
    public static Optional<Adventurer> ofImprovedInitiative(JsonNode entry) {
        var block = entry.has("StatBlock") ? entry.path("StatBlock") : entry;
        if (!text(block.path("Player")).equals("player") || !block.has("Abilities")) return Optional.empty();
        var who = new Adventurer();
        who.name = text(block.path("Name"));
        describe(who, text(block.path("Type")), block.path("Challenge").asInt(1));
        for (var ability : Ability.values()) {
            who.scores.put(
                    ability,
                    block.path("Abilities")
                            .path(Words.capitalized(ability.key()))
                            .asInt());
        }
        who.maxHitPoints = block.at("/HP/Value").asInt();
        protect(who, block.at("/AC/Value").asInt(), text(block.at("/AC/Notes")));
        who.speed = Amounts.number(text(block.at("/Speed/0"))).orElse(30);
        who.initiativeBonus = block.path("InitiativeModifier").asInt();
        train(who, names(block.path("Saves")), names(block.path("Skills")));
        who.resistances.addAll(
                Words.among(DamageType.class, block.path("DamageResistances").toString()));
        who.immunities.addAll(
                Words.among(DamageType.class, block.path("DamageImmunities").toString()));
        who.vulnerabilities.addAll(Words.among(
                DamageType.class, block.path("DamageVulnerabilities").toString()));
        Stream.of("Traits", "Actions", "BonusActions", "Reactions")
                .flatMap(it -> block.path(it).valueStream())
                .forEach(it -> who.addFeature(text(it.path("Name")), text(it.path("Content")), 0, false));
        block.path("Languages").forEach(it -> who.addNote("Languages", text(it)));
        who.addNote("Notes", text(block.path("Description")) + "\n" + text(entry.path("Notes")));
        return Optional.of(who);
    }

    /** In Game Master 5 the {@code label} is the name, and the {@code name} says race, class and level. */
    static Adventurer ofGameMaster(Tag pc) {
        var who = new Adventurer();
        readFigures(pc, who);
        describe(who, pc.text("name"), Amounts.number(pc.text("level")).orElse(1));
        return who;
    }

    /** Those that both apps can give a character, in words or by numbers. */
    static void readFigures(Tag pc, Adventurer who) {
        who.name = pc.text("label").isEmpty() ? pc.text("name") : pc.text("label");
        FightClubFigures.scores(pc)
                .forEach((it, score) -> who.scores.put(it, Amounts.number(score).orElse(0)));
        who.maxHitPoints = Amounts.number(pc.text("hpMax") + " " + pc.text("hp").replaceFirst("^\\d+/", ""))
                .orElse(0);
        protect(who, Amounts.number(pc.text("ac")).orElse(0), pc.text("armor") + "," + pc.text("ac"));
        who.speed = Amounts.number(pc.text("speed")).orElse(30);
        train(who, FightClubFigures.saves(pc), FightClubFigures.skills(pc));
        who.resistances.addAll(Words.among(DamageType.class, pc.text("resist")));
        who.immunities.addAll(Words.among(DamageType.class, pc.text("immune")));
        who.addNote("Languages", pc.text("languages"));
        Stream.of("trait", "action", "reaction")
                .flatMap(it -> pc.all(it).stream())
                .forEach(it -> who.addFeature(it.text("name"), it.paragraphs(), 0, false));
        Stream.of(Words.line(pc.text("spells"), 5000, "").split(","))
                .filter(it -> !it.isBlank())
                .forEach(it -> who.addSpell(it, "", true));
    }

    /** From {@code Hill Dwarf Cleric} or {@code Elf Fighter 3 / Wizard 2}. */
    private static void describe(Adventurer who, String line, int level) {
        String words = Words.line(line, 200, "");
        var classes = CLASS.matcher(words).results().toList();
        who.race =
                (classes.isEmpty() ? words : words.substring(0, classes.get(0).start())).replaceFirst("[,;/ ]+$", "");
        for (var taken : classes) {
            int rest = classes.size() == 1 ? level : Math.max(1, level / classes.size());
            who.takeClass(
                    Words.capitalized(taken.group(1)),
                    "",
                    taken.group(2) == null ? rest : Integer.parseInt(taken.group(2)));
        }
        if (classes.isEmpty()) who.takeClass("", "", level);
    }

    private static void protect(Adventurer who, int armorClass, String worn) {
        who.armorClass = armorClass;
        Stream.of(Words.line(worn, 200, "").split("[,()]| and "))
                .filter(it -> it.matches(
                        "(?i)(?!.*(natural|mage|unarmored)).*(armou?r|mail|shield|plate|leather|hide|shirt|splint).*"))
                .forEach(it -> who.gear.add(new Adventurer.Gear(it, "", 1, true, false, 0, 0)));
    }

    private static void train(Adventurer who, String saves, String skills) {
        String named = Words.keyed(saves);
        Stream.of(Ability.values()).filter(it -> named.contains("-" + it.key())).forEach(who.saves::add);
        who.skills.addAll(Words.among(Skill.class, skills));
    }

    private static String names(JsonNode list) {
        return list.valueStream().map(it -> text(it.path("Name"))).collect(Collectors.joining(", "));
    }
}
