package tablewright.exchange.characters;

import java.util.regex.Pattern;

/** Tells features from the entries that other tools list beside them. */
final class Features {
    private static final Pattern FIGURE = Pattern.compile(
            "(?i)(?:\\d+: )?(?:ability score (?:improvement|increase)s?|hit points|(?:bonus )?proficienc(?:y|ies)|equipment|age|size|speed"
                    + "|alignment|(?:extra )?languages?|skills?|feat|creature type|(?:starting|multiclass) .*|core .* traits|.* subclass"
                    + "|tool proficiency|fighting style|spellcasting|pact magic|martial archetype|roguish archetype|arcane tradition|divine domain|sorcerous origin|primal path"
                    + "|bard college|druid circle|monastic tradition|sacred oath|ranger archetype|otherworldly patron)");

    private Features() {}

    static boolean isMoreThanAFigure(String name) {
        return name.length() < 200 && !FIGURE.matcher(name.strip()).matches();
    }
}
