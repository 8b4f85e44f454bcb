package tablewright.exchange.characters;

import java.util.Optional;
import java.util.regex.Pattern;

/** Tells features from the entries that other tools list beside them. */
final class Features {
    private static final String SUBCLASSES = ".* subclass|martial archetype|roguish archetype|arcane tradition"
            + "|divine domain|sorcerous origin|primal path|bard college|druid circle|monastic tradition|sacred oath"
            + "|ranger archetype|otherworldly patron|artificer specialist";
    private static final Pattern FIGURE = Pattern.compile(
            "(?i)(?:\\d+: )?(?:ability score (?:improvement|increase)s?|hit points|(?:bonus )?proficienc(?:y|ies)|equipment|age|size|speed"
                    + "|alignment|(?:extra )?languages?|skills?|feat|creature type|(?:starting|multiclass) .*|core .* traits"
                    + "|description|tool proficiency|fighting style|spellcasting|pact magic|" + SUBCLASSES + ")");
    private static final Pattern CHOSEN = Pattern.compile("(?i)(?:level \\d+: )?(?:" + SUBCLASSES + "): (.+)");

    private Features() {}

    static boolean isMoreThanAFigure(String name) {
        return name.length() < 200 && !FIGURE.matcher(name.strip()).matches();
    }

    /** From {@code Martial Archetype: Champion}. */
    static Optional<String> subclassIn(String name) {
        var chosen = CHOSEN.matcher(name);
        return chosen.matches() ? Optional.of(chosen.group(1)) : Optional.empty();
    }
}
