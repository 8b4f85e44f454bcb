package tablewright.exchange.text;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;
import tablewright.rules.dice.BadInput;
import tablewright.rules.dice.Dice;

/** Reads numbers, dice and damage out of the words around them. */
public final class Amounts {
    private static final String DICE = "\\d{0,3}d\\d{1,4}(?: ?[+-] ?-?\\d{1,4}(?:d\\d{1,4})?){0,4}";

    /** {@code 7 (1d8 + 3)}, {@code 1d8 + 3} or {@code 7}, as a regular expression with no groups. */
    static final String AMOUNT =
            "(?<![\\w+])(?:(?:\\d{1,4} ?)?\\( ?(?:" + DICE + "|\\d{1,4})[^()]{0,40}\\)|" + DICE + "|\\d{1,4})";

    static final String TYPES = Stream.of(DamageType.values()).map(Keyed::key).collect(Collectors.joining("|"));

    /** Its groups are the amount, what is added to it in words, and the type, in one of two places. */
    static final String DAMAGE = "(" + AMOUNT + ")( ?(?:\\+|plus) (?:your|the|its|pb)\\b[a-z' ]{0,30}?)?"
            + "(?: points? of)?(?: (?:non)?magical)?(?: ?(" + TYPES + ")\\b(?: damage)?|(?: ([a-z]{3,20}))? damage)";

    private static final Pattern NUMBER =
            Pattern.compile("(?:([+-]) ?)?(?<!\\d)(\\d{1,3}(?:,\\d{3}){1,2}|\\d{1,9})(?!\\d)");
    private static final Pattern ANY_DICE = Pattern.compile("(?i)(?<![a-z\\d])" + DICE);
    private static final Pattern ANY_DAMAGE = Pattern.compile(DAMAGE, Pattern.CASE_INSENSITIVE);
    private static final Map<String, DamageType> BY_KEY =
            Stream.of(DamageType.values()).collect(Collectors.toMap(Keyed::key, it -> it));

    private Amounts() {}

    /** The first whole number: {@code +3}, {@code − 1}, {@code 1,100 XP}. */
    public static OptionalInt number(String text) {
        var found = NUMBER.matcher(Prose.clean(text));
        if (!found.find()) return OptionalInt.empty();
        int size = Integer.parseInt(found.group(2).replace(",", ""));
        return OptionalInt.of("-".equals(found.group(1)) ? -size : size);
    }

    /** The first dice, or else the first number as a flat amount. */
    public static Optional<Dice> dice(String text) {
        var found = ANY_DICE.matcher(Prose.clean(text));
        try {
            return found.find()
                    ? Optional.of(Dice.parse(found.group()))
                    : number(text).stream().mapToObj(it -> Dice.parse("" + it)).findFirst();
        } catch (BadInput pastTheLimitsOfDice) {
            return Optional.empty();
        }
    }

    /** Each amount of damage, in order. One whose type the game does not have is untyped. */
    public static List<Damage> damage(String text) {
        return ANY_DAMAGE
                .matcher(Prose.clean(text))
                .results()
                .flatMap(found -> damage(found).stream())
                .toList();
    }

    /** With its sign, as bonuses are printed. */
    public static String signed(int number) {
        return (number < 0 ? "" : "+") + number;
    }

    /** Of a match whose first groups are those of {@link #DAMAGE}. */
    static Optional<Damage> damage(MatchResult found) {
        var type = Objects.requireNonNullElse(found.group(3), "").toLowerCase(Locale.ROOT);
        return dice(found.group(1)).map(dice -> new Damage(dice, BY_KEY.getOrDefault(type, DamageType.UNTYPED)));
    }

    /** Whether such a match has words that {@link #damage(MatchResult)} passes over. */
    static boolean saysMore(MatchResult found) {
        return found.group(2) != null
                || found.group(4) != null
                || ANY_DICE.matcher(found.group(1)).replaceAll("").chars().anyMatch(Character::isLetter);
    }
}
