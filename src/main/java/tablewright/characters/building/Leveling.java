package tablewright.characters.building;

import java.util.Locale;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Hero;
import tablewright.rules.build.Advancement;
import tablewright.rules.build.Build;
import tablewright.rules.build.Library;
import tablewright.rules.build.content.Talent;
import tablewright.rules.dice.BadInput;
import tablewright.rules.paper.Levels;
import tablewright.rules.paper.PaperCharacter;

/** A level as somebody asks for it, checked. */
public record Leveling(Library library) {

    /** {@code roll} is that of the Hit Die, or 0 for its fixed value. A paper character's class may be empty. */
    public PaperCharacter up(PaperCharacter facts, String typedClass, int roll) {
        var advancement = new Advancement(library);
        boolean paper = facts.build().isPaper();
        String key = paper && typedClass.isEmpty()
                ? ""
                : library.get(Talent.Kind.CLASS, typedClass).key();
        int sides = library.hitDie(key);
        if (roll < 0 || (!key.isEmpty() && roll > sides)) {
            throw new BadInput("A d" + sides + " shows from 1 to " + sides + ", not " + roll + ".");
        }
        return advancement.levelUp(facts, key, paper ? advancement.gain(facts, key, roll) : roll);
    }

    /** Why this member cannot give the character a level now, or empty. */
    public static String barred(Membership member, Hero hero) {
        int level = hero.facts().level();
        if (level >= Build.HIGHEST_LEVEL) return hero.name() + " is at level 20, the highest.";
        if (member.isDm() || hero.earnedLevel() > level) return "";
        return "Level %d takes %s XP, and %s has %s. The DM can award the level."
                .formatted(
                        level + 1, count(Levels.neededAfter(level).orElse(0)), hero.name(), count(hero.experience()));
    }

    private static String count(int points) {
        return String.format(Locale.ROOT, "%,d", points);
    }
}
