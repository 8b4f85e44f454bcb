package tablewright.rules.content;

import java.text.Normalizer;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import tablewright.rules.dice.BadInput;

/** A challenge rating, with the experience and proficiency bonus that usually go with it. */
public record ChallengeRating(double value) {
    private static final Pattern TYPED =
            Pattern.compile("(?i)(?:cr:?)?(?<top>\\d{1,2}|\\d?[.,]\\d{1,3})(?:[/\\u2044](?<bottom>[1-9]))?");

    private static final int[] EXPERIENCE = {
        10, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000, 15_000, 18_000,
        20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000
    };

    private static final Map<String, ChallengeRating> AS_PRINTED = DoubleStream.concat(
                    DoubleStream.of(0.125, 0.25, 0.5),
                    IntStream.range(0, EXPERIENCE.length).asDoubleStream())
            .mapToObj(ChallengeRating::new)
            .collect(Collectors.toMap(ChallengeRating::toString, it -> it));

    /** Reads {@code 3}, {@code CR 1/2}, {@code 0.25} or {@code ½}. */
    public static ChallengeRating parse(String text) {
        var printed = AS_PRINTED.get(text);
        return printed != null ? printed : read(text);
    }

    private static ChallengeRating read(String text) {
        var typed =
                TYPED.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC).replace(" ", ""));
        if (typed.matches()) {
            var bottom = typed.group("bottom");
            double value = Double.parseDouble(typed.group("top").replace(',', '.'))
                    / (bottom == null ? 1 : Integer.parseInt(bottom));
            if (AS_PRINTED.containsValue(new ChallengeRating(value))) {
                return new ChallengeRating(value);
            }
        }
        throw new BadInput("A challenge is 0, 1/8, 1/4, 1/2 or a whole number up to 30, not \"" + text.strip() + "\".");
    }

    public int experience() {
        return isFraction() ? (int) (value * EXPERIENCE[1]) : EXPERIENCE[(int) value];
    }

    public int proficiencyBonus() {
        return 2 + Math.max(0, (int) value - 1) / 4;
    }

    private boolean isFraction() {
        return value > 0 && value < 1;
    }

    @Override
    public String toString() {
        return isFraction() ? "1/" + Math.round(1 / value) : Integer.toString((int) value);
    }
}
