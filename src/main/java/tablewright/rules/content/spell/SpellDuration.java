package tablewright.rules.content.spell;

import java.util.Locale;
import java.util.regex.Pattern;
import tablewright.rules.dice.BadInput;

/** Reads how long a spell lasts. */
public final class SpellDuration {
    public static final String INSTANTANEOUS = "Instantaneous";
    public static final int ENDLESS = Integer.MAX_VALUE;
    public static final int ROUNDS_A_MINUTE = 10;

    private static final Pattern SPAN = Pattern.compile("(?:up to )?(\\d{1,3}) ?(round|minute|hour|day)s?");
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern OPEN = Pattern.compile("until .+|special|permanent");

    private SpellDuration() {}

    /** 0 for an instant. Throws {@link BadInput} for words that are no duration. */
    public static int rounds(String duration) {
        String text = SPACES.matcher(duration.strip()).replaceAll(" ").toLowerCase(Locale.ROOT);
        var span = SPAN.matcher(text);
        if (span.matches()) {
            return Integer.parseInt(span.group(1))
                    * switch (span.group(2)) {
                        case "round" -> 1;
                        case "minute" -> ROUNDS_A_MINUTE;
                        case "hour" -> 60 * ROUNDS_A_MINUTE;
                        default -> 24 * 60 * ROUNDS_A_MINUTE;
                    };
        }
        if (text.equalsIgnoreCase(INSTANTANEOUS)) {
            return 0;
        }
        if (OPEN.matcher(text).matches()) {
            return ENDLESS;
        }
        throw new BadInput("\"" + duration.strip() + "\" is not a duration. Write Instantaneous, Until dispelled,"
                + " Special, or a number of rounds, minutes, hours or days.");
    }
}
