package tablewright.rules.build;

import java.util.regex.Pattern;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Keyed;
import tablewright.rules.sheet.WeaponTraining;

/**
 * Something that a character has learned.
 *
 * @param key a skill's, ability's, weapon's or spell's key; {@code light}, {@code medium}, {@code heavy} or
 *     {@code shields}; for a tool, a language or an area of knowledge, a key or free text
 */
public record Proficiency(Kind kind, String key) {
    private static final Pattern CROSSBOW = Pattern.compile("^crossbow-(light|hand|heavy)$");
    private static final Pattern TRADE = Pattern.compile("s-(tools|supplies|utensils|pack|kit)$");

    public enum Kind implements Keyed {
        SAVE,
        SKILL,
        TOOL,
        LANGUAGE,
        WEAPON,
        ARMOR,
        KNOWLEDGE;

        public String heading() {
            return this == ARMOR || this == KNOWLEDGE ? label() : label() + "s";
        }
    }

    /** As an answer to a choice across kinds has it: {@code language:elvish}. */
    public String id() {
        return kind.key() + ":" + key;
    }

    public static Proficiency ofId(String id) {
        var parts = id.split(":", 2);
        return new Proficiency(Keyed.parse(Kind.class, "kind of proficiency", parts[0]), parts[parts.length - 1]);
    }

    public String label() {
        return kind == Kind.SAVE ? Keyed.parse(Ability.class, "ability", key).label() : words(key);
    }

    /** A key as words: {@code crossbow-light} is a light crossbow. */
    public static String words(String key) {
        String words = key.replace(WeaponTraining.GROUP, "").replace("thieves-", "thieves' ");
        // Builders word hundreds of keys, and few need the patterns.
        if (words.startsWith("crossbow-")) words = CROSSBOW.matcher(words).replaceFirst("$1 crossbow");
        if (words.contains("s-")) words = TRADE.matcher(words).replaceFirst("'s $1");
        words = words.replace('-', ' ');
        return words.isEmpty() ? "" : Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }
}
