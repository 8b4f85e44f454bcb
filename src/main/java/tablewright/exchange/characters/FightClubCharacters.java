package tablewright.exchange.characters;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tablewright.exchange.creatures.FightClubFigures;
import tablewright.exchange.files.Tag;
import tablewright.exchange.items.Words;
import tablewright.exchange.text.Amounts;
import tablewright.platform.api.SearchWords;
import tablewright.rules.content.Ability;
import tablewright.rules.gear.Coin;

/** Reads a character that Fight Club 5 or Game Master 5 exported. They leave out whatever has its usual value. */
public final class FightClubCharacters {
    private static final List<Ability> ABILITIES = List.of(Ability.values());

    /** Proficiencies count the saves from 0, and the skills from 100. */
    private static final int FIRST_SKILL = 100;

    private static final int SCORE_MODIFIER = 1;
    private static final int CARRIED = 1;
    private static final int SHORT_REST = 1;
    private static final Pattern COINS = Pattern.compile("(?i)\\w+ \\(([cspeg]p)\\)");
    private static final Pattern EDITION = Pattern.compile(" ?\\[[^\\[\\]]*]");

    private final Adventurer who = new Adventurer();
    private final Map<String, Tag> counters = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Integer> purse = new HashMap<>();

    private FightClubCharacters() {}

    public static Optional<Adventurer> in(Tag tag) {
        boolean isCharacter = tag.name().matches("character|pc")
                && (FightClubFigures.areCoded(tag) || !(tag.text("str") + tag.text("hp")).isEmpty());
        if (!isCharacter) return Optional.empty();
        boolean hasClasses =
                tag.all("class").stream().anyMatch(it -> !it.text("name").isEmpty());
        return Optional.of(hasClasses ? new FightClubCharacters().read(tag) : Trackers.ofGameMaster(tag));
    }

    private Adventurer read(Tag character) {
        Trackers.readFigures(character, who);
        who.experience = number(character, "xp", 0);
        Stream.concat(Stream.of(character), character.children().stream())
                .flatMap(it -> it.all("tracker").stream())
                .forEach(it -> counters.putIfAbsent(it.text("label"), it));
        for (var race : character.all("race")) {
            who.race = name(race);
            who.size = FightClubFigures.size(race.text("size"));
            who.speed = number(race, "speed", who.speed);
            gather(race, "");
        }
        character.all("class").forEach(this::takeClass);
        for (var background : character.all("background")) {
            who.addNote("Background", name(background));
            gather(background, "");
        }
        gather(character, "");
        character
                .all("note")
                .forEach(it -> who.addNote(it.text("name").isEmpty() ? "Notes" : it.text("name"), it.paragraphs()));
        who.unaidedScores.putAll(who.scores);
        gear(character, "");
        who.setCoins(coin -> purse.getOrDefault(coin, 0));
        return who;
    }

    /** The subclass is a feature, {@code Martial Archetype: Champion}, or follows the class's name. */
    private void takeClass(Tag taken) {
        var parts = name(taken).split(" ?[:(] ?|\\)", -1);
        String subclass = taken.all("feat").stream()
                .flatMap(it -> Features.subclassIn(name(it)).stream())
                .findFirst()
                .orElse(parts.length > 1 ? parts[1] : "");
        who.takeClass(parts[0], subclass, number(taken, "level", 1));
        for (String weapon : Words.line(taken.text("weapons"), 500, "").split(",", -1)) {
            if (!weapon.isBlank())
                who.weapons.add(SearchWords.plain(weapon.strip()).replace(" weapons", ""));
        }
        gather(taken, parts[0]);
    }

    private void gather(Tag source, String className) {
        addScores(source);
        for (var proficiency : source.all("proficiency")) {
            int code = Amounts.number(proficiency.text()).orElse(-1);
            if (code >= 0 && code < ABILITIES.size()) who.saves.add(ABILITIES.get(code));
            if (code >= FIRST_SKILL && code < FIRST_SKILL + FightClubFigures.SKILLS.size())
                who.skills.add(FightClubFigures.SKILLS.get(code - FIRST_SKILL));
        }
        source.all("spell").forEach(it -> who.addSpell(name(it), className, number(it, "prepared", 0) > 0));
        for (var feat : source.all("feat")) {
            var counter = Optional.ofNullable(counters.get(name(feat)));
            if (Features.isMoreThanAFigure(name(feat))
                    && Features.subclassIn(name(feat)).isEmpty()) {
                who.addFeature(
                        name(feat),
                        feat.paragraphs(),
                        counter.map(it -> it.text("formula").matches("\\d+") ? number(it, "formula", 0) : 0)
                                .orElse(0),
                        counter.filter(it -> number(it, "resetType", 0) == SHORT_REST)
                                .isPresent());
            }
            gather(feat, className);
        }
    }

    private void addScores(Tag source) {
        for (var mod : source.all("mod")) {
            int ability = number(mod, "type", 0);
            if (number(mod, "category", 0) == SCORE_MODIFIER && ability >= 0 && ability < ABILITIES.size()) {
                who.scores.merge(ABILITIES.get(ability), number(mod, "value", 0), Integer::sum);
            }
        }
    }

    /** Coins are items too. */
    private void gear(Tag holder, String holderId) {
        for (var item : holder.children()) {
            if (!item.name().matches("item|container")) continue;
            var coins = COINS.matcher(item.text("name"));
            int quantity = number(item, "quantity", 1);
            boolean equipped = number(item, "slot", 0) > CARRIED;
            String id = Integer.toString(who.gear.size());
            if (coins.matches()) {
                purse.merge(coins.group(1).toLowerCase(Locale.ROOT), quantity, Integer::sum);
            } else {
                double copper = decimal(item, "value") * Coin.GP.copper();
                who.gear.add(new Adventurer.Gear(
                        name(item), "", quantity, equipped, equipped, decimal(item, "weight"), copper, id, holderId));
            }
            if (equipped) addScores(item);
            gear(item, id);
        }
    }

    /** Without the edition that compendiums add: {@code Fighter [2024]}. */
    private static String name(Tag tag) {
        return EDITION.matcher(Words.line(tag.text("name"), 200, "")).replaceAll("");
    }

    private static int number(Tag parent, String name, int usual) {
        return Amounts.number(parent.text(name)).orElse(usual);
    }

    private static double decimal(Tag parent, String name) {
        return parent.text(name).matches("\\d{1,9}(\\.\\d{1,20})?") ? Double.parseDouble(parent.text(name)) : 0;
    }
}
