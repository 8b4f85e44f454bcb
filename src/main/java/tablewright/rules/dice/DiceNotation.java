package tablewright.rules.dice;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code 2d6 + 3}, {@code D20}, {@code 1d20+-3}, {@code 4+2d20kh1}, {@code 4d6dl1} and {@code d%}. */
final class DiceNotation {
    private static final int MAX_LENGTH = 100;
    private static final Pattern PART = Pattern.compile("(?<signs>[-+ ]*)(?:"
            + "(?<count>\\d*) ?d ?(?<sides>\\d+|%)(?: ?(?<keep>kh|kl|dh|dl|k) ?(?<some>\\d*))?"
            + "|(?<number>\\d+))");
    /** Stat blocks print the average first: {@code 7 (1d8 + 3)}. */
    private static final Pattern DASH = Pattern.compile("[\\p{Pd}\\u2212]");

    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern BRACKETED = Pattern.compile("\\d* ?\\((?<dice>[^()]+)\\)");

    private final String typed;
    private final List<Term> terms = new ArrayList<>();
    private long bonus;

    private DiceNotation(String typed) {
        this.typed = typed;
    }

    static Dice parse(String notation) {
        if (notation.length() > MAX_LENGTH) {
            throw new BadInput("Dice notation can be at most " + MAX_LENGTH + " characters long.");
        }
        return new DiceNotation(notation.strip()).read();
    }

    private Dice read() {
        String text = plain(typed);
        if (text.isEmpty()) {
            throw new BadInput("Type dice such as 2d6+3, or a number.");
        }
        var part = PART.matcher(text);
        for (int at = 0; at < text.length(); at = part.end()) {
            boolean read = part.region(at, text.length()).lookingAt();
            if (!read || (at > 0 && part.group("signs").isBlank())) {
                throw refused("cannot be read from \"" + text.substring(at).strip() + "\" on. Type dice such as 2d6+3");
            }
            add(part);
        }
        if (terms.stream().mapToLong(Term::count).sum() > Dice.MAX_DICE) {
            throw refused("has more than " + Dice.MAX_DICE + " dice");
        }
        if (Math.abs(bonus) > Dice.MAX_BONUS) {
            throw refused("adds more than " + Dice.MAX_BONUS);
        }
        var dice = new Dice(terms, (int) bonus);
        // Dice are stored in their written-out form, which has to be readable again.
        if (dice.toString().length() > MAX_LENGTH) {
            throw refused("takes more than " + MAX_LENGTH + " characters when it is written out");
        }
        return dice;
    }

    private static String plain(String typed) {
        String folded = Normalizer.normalize(typed, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        String text = SPACES.matcher(DASH.matcher(folded).replaceAll("-"))
                .replaceAll(" ")
                .strip();
        var bracketed = BRACKETED.matcher(text);
        return bracketed.matches() ? bracketed.group("dice").strip() : text;
    }

    private void add(Matcher part) {
        boolean subtracted =
                part.group("signs").chars().filter(sign -> sign == '-').count() % 2 == 1;
        if (part.group("number") != null) {
            bonus += (subtracted ? -1L : 1L) * number(part.group("number"));
            return;
        }
        int count = number(part.group("count"));
        int sides = part.group("sides").equals("%") ? 100 : number(part.group("sides"));
        if (count < 1) {
            throw refused("rolls no dice");
        }
        if (sides < 2 || sides > Dice.MAX_SIDES) {
            throw refused("needs dice of 2 to " + Dice.MAX_SIDES + " sides");
        }
        String keep = Objects.requireNonNullElse(part.group("keep"), "");
        int kept = keep.isEmpty() ? count : number(part.group("some"));
        if (keep.startsWith("d")) {
            kept = count - kept;
        }
        if (kept < 1 || kept > count) {
            throw refused("must keep between 1 and " + count + " of its dice");
        }
        terms.add(new Term(count, sides, kept, kept < count && (keep.equals("kl") || keep.equals("dh")), subtracted));
    }

    /** A count that is left out means one. */
    private int number(String digits) {
        if (digits.length() > 9) {
            throw refused("has a number that is too large");
        }
        return digits.isEmpty() ? 1 : Integer.parseInt(digits);
    }

    private BadInput refused(String why) {
        return new BadInput("\"" + typed + "\" " + why + ".");
    }
}
