package tablewright.exchange.characters;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tablewright.exchange.items.Tag;
import tablewright.exchange.text.Amounts;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Skill;
import tablewright.rules.gear.Coin;

/** Reads a character that Fight Club 5 exported. It leaves out whatever has its usual value. */
public final class FightClubCharacters {
    private static final List<Ability> ABILITIES = List.of(Ability.values());

    /** Proficiencies count the saves from 0, and the skills in the alphabet's order from 100. */
    private static final int FIRST_SKILL = 100;

    private static final List<Skill> SKILLS = Adventurer.PLAIN_SKILLS;
    private static final int SCORE_MODIFIER = 1;
    private static final int CARRIED = 1;
    private static final Pattern COINS = Pattern.compile("(?i)\\w+ \\(([cspeg]p)\\)");

    private final Adventurer who = new Adventurer();

    private FightClubCharacters() {}

    public static Optional<Adventurer> in(Tag tag) {
        if (tag.name().equals("pc") && !tag.text("str").isEmpty()) return Optional.of(Trackers.ofGameMaster(tag));
        boolean isCharacter =
                tag.name().matches("character|pc") && !tag.text("abilities").isEmpty();
        return isCharacter ? Optional.of(new FightClubCharacters().read(tag)) : Optional.empty();
    }

    private Adventurer read(Tag character) {
        who.name = character.text(character.text("label").isEmpty() ? "name" : "label");
        var scores = character.text("abilities").split(",", ABILITIES.size() + 1);
        for (int i = 0; i < Math.min(scores.length, ABILITIES.size()); i++) {
            who.scores.put(ABILITIES.get(i), Amounts.number(scores[i]).orElse(0));
        }
        who.maxHitPoints = number(character, "hpMax", 0);
        who.experience = number(character, "xp", 0);
        for (var race : character.all("race")) {
            who.race = race.text("name");
            who.speed = number(race, "speed", 30);
            gather(race, "");
        }
        for (var taken : character.all("class")) {
            who.takeClass(taken.text("name"), "", number(taken, "level", 1));
            gather(taken, taken.text("name"));
        }
        for (var background : character.all("background")) {
            who.addNote("Background", background.text("name"));
            gather(background, "");
        }
        gather(character, "");
        character
                .all("note")
                .forEach(it -> who.addNote(it.text("name").isEmpty() ? "Notes" : it.text("name"), it.paragraphs()));
        gear(character);
        return who;
    }

    private void gather(Tag source, String className) {
        for (var mod : source.all("mod")) {
            int ability = number(mod, "type", 0);
            if (number(mod, "category", 0) == SCORE_MODIFIER && ability >= 0 && ability < ABILITIES.size()) {
                who.scores.merge(ABILITIES.get(ability), number(mod, "value", 0), Integer::sum);
            }
        }
        for (var proficiency : source.all("proficiency")) {
            int code = Amounts.number(proficiency.text()).orElse(-1);
            if (code >= 0 && code < ABILITIES.size()) who.saves.add(ABILITIES.get(code));
            if (code >= FIRST_SKILL && code < FIRST_SKILL + SKILLS.size())
                who.skills.add(SKILLS.get(code - FIRST_SKILL));
        }
        source.all("spell").forEach(it -> who.addSpell(it.text("name"), className, number(it, "prepared", 0) > 0));
        for (var feat : source.all("feat")) {
            if (Features.isMoreThanAFigure(feat.text("name")))
                who.addFeature(feat.text("name"), feat.paragraphs(), 0, false);
            gather(feat, className);
        }
    }

    private void gear(Tag character) {
        var purse = new HashMap<String, Integer>();
        var items = Stream.concat(Stream.of(character), character.all("container").stream())
                .flatMap(it -> it.all("item").stream());
        items.forEach(item -> {
            var coins = COINS.matcher(item.text("name"));
            int quantity = number(item, "quantity", 1);
            if (coins.matches()) {
                purse.merge(coins.group(1).toLowerCase(Locale.ROOT), quantity, Integer::sum);
            } else {
                boolean equipped = number(item, "slot", 0) > CARRIED;
                who.gear.add(new Adventurer.Gear(
                        item.text("name"),
                        "",
                        quantity,
                        equipped,
                        equipped,
                        decimal(item, "weight"),
                        decimal(item, "value") * Coin.GP.copper()));
            }
        });
        who.setCoins(coin -> purse.getOrDefault(coin, 0));
    }

    private static int number(Tag parent, String name, int usual) {
        return Amounts.number(parent.text(name)).orElse(usual);
    }

    private static double decimal(Tag parent, String name) {
        return parent.text(name).matches("\\d{1,9}(\\.\\d{1,20})?") ? Double.parseDouble(parent.text(name)) : 0;
    }
}
