package tablewright.downtime;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.content.Ability;
import tablewright.rules.downtime.Stint;
import tablewright.rules.gear.Amounts;
import tablewright.rules.wealth.Coins;

/** Reads the fields that several of the module's forms share. */
final class Typing {
    static final int LONGEST_NAME = 80;
    static final int LONGEST_NOTE = 2_000;
    static final int MOST_DAYS = 3_650;

    private static final long MOST_COPPER = 100_000_000;
    private static final int HIGHEST_DC = 50;
    private static final Pattern SPAN =
            Pattern.compile("(.*?) *(?:(days?|d)|((work ?)?(?:weeks?|wks?|w)))\\.?", Pattern.CASE_INSENSITIVE);

    private Typing() {}

    /** {@code 12}, {@code 12 days} or {@code 3 weeks}, which are workweeks. Null if nothing was typed. */
    static @Nullable Integer days(String label, @Nullable String typed) {
        return days(label, typed, Stint.WORKWEEK);
    }

    /** A plain {@code week} has so many days. */
    static @Nullable Integer days(String label, @Nullable String typed, int week) {
        var text = Fields.optionalText(label, typed, LONGEST_NAME);
        if (text.isEmpty()) return null;
        var span = SPAN.matcher(text);
        if (!span.matches()) return Fields.wholeNumber(label + ", in days or as in “3 weeks”,", text, 1, MOST_DAYS);
        int weekLength = span.group(4) == null ? week : Stint.WORKWEEK;
        int unit = span.group(3) == null ? 1 : weekLength;
        return unit * Fields.wholeNumber(label, span.group(1), 1, MOST_DAYS / unit);
    }

    /** Null if nothing was typed. */
    static @Nullable Long copper(String label, @Nullable String typed) {
        var text = Fields.optionalText(label, typed, LONGEST_NAME);
        if (text.isEmpty()) return null;
        long copper = Amounts.copper(label, text);
        if (copper > MOST_COPPER) throw Refusal.badInput(label + " can be at most " + Coins.worth(MOST_COPPER) + ".");
        return copper;
    }

    static @Nullable Integer difficulty(@Nullable String typed) {
        var dc = Fields.optionalWholeNumber("The DC", typed, 1, HIGHEST_DC);
        return dc.isPresent() ? dc.getAsInt() : null;
    }

    static @Nullable Ability ability(@Nullable String typed) {
        return Fields.choice(Ability.class, "ability", typed).orElse(null);
    }

    static int bonus(String label, @Nullable String typed) {
        return Fields.wholeNumber(label, typed, -10, 30);
    }
}
