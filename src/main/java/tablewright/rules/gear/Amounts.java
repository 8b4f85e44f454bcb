package tablewright.rules.gear;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.Normalizer;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tablewright.rules.dice.BadInput;

/** Money and weights as people write them. A label starts the message of the {@link BadInput} for anything else. */
public final class Amounts {
    public static final long MOST_COPPER = 100_000_000_000L;
    public static final int MOST_POUNDS = 10_000_000;

    private static final int LONGEST = 80;
    private static final int POUND_DECIMALS = 4;
    private static final int GROUP = 3;
    private static final BigDecimal OUNCES_IN_A_POUND = BigDecimal.valueOf(16);
    private static final BigDecimal POUNDS_IN_A_TON = BigDecimal.valueOf(2000);
    private static final String NUMBER = "(?:(?:(?<whole>\\d+)[ -])?(?<over>\\d+) ?/ ?(?<under>0*[1-9]\\d*)"
            + "|(?<plain>(?:[1-9]\\d{0,2}(?:[, ]\\d{3})+(?!\\d)|\\d+)(?:\\.\\d+)?|\\.\\d+))";
    private static final Pattern COINS =
            Pattern.compile("\\G" + NUMBER + " ?(?<unit>[a-z]+)(?: (?:pieces?|coins?))?\\.?(?: ?[,+&] ?| )?(?:and )?");
    private static final Pattern WEIGHT =
            Pattern.compile(NUMBER + " ?(?:lbs?|pounds?|#|(?<ounces>oz|ounces?)|(?<tons>tons?))?\\.?");
    private static final Pattern THOUSANDS_OR_FRACTION = Pattern.compile("[1-9]\\d{0,2}\\.\\d{3}(?!\\d)");
    private static final Pattern NOTHING = Pattern.compile("0+|free|none|[-\\u2010-\\u2014]");

    private Amounts() {}

    /** Reads {@code 1,500 gp}, {@code 2gp 5sp} or {@code 3 gold}. {@code 2.5 gp} is 2 gp and 5 sp. */
    public static Map<Coin, Long> coins(String label, String typed) {
        String text = tidy(label, typed);
        var coins = new EnumMap<Coin, Long>(Coin.class);
        if (NOTHING.matcher(text).matches()) return coins;
        if (text.matches(NUMBER)) {
            throw new BadInput(label + " needs a coin: write “" + text + " gp” if you mean gold pieces.");
        }
        var part = COINS.matcher(text);
        var total = BigDecimal.ZERO;
        int read = 0;
        while (part.find()) {
            var coin = coin(part.group("unit")).orElseThrow(() -> notMoney(label, typed));
            if (THOUSANDS_OR_FRACTION.matcher(part.group()).lookingAt()) {
                throw new BadInput(
                        label
                                + " could be read in two ways. Write thousands with a comma, as in 1,500 gp, and a fraction as in 1.5 gp.");
            }
            var copper = number(part).multiply(BigDecimal.valueOf(coin.copper()));
            total = total.add(copper);
            if (total.compareTo(BigDecimal.valueOf(MOST_COPPER)) > 0) {
                throw new BadInput(label + " can be at most " + price(MOST_COPPER) + ".");
            }
            if (copper.stripTrailingZeros().scale() > 0) {
                throw new BadInput(label + " must come to whole copper pieces, and “" + typed.strip() + "” does not.");
            }
            count(copper.longValueExact(), coin, coins);
            read = part.end();
        }
        if (read < text.length()) throw notMoney(label, typed);
        return coins;
    }

    /** What {@link #coins} reads, in copper pieces. */
    public static long copper(String label, String typed) {
        return coins(label, typed).entrySet().stream()
                .mapToLong(it -> it.getKey().copper() * it.getValue())
                .sum();
    }

    /** Reads {@code 3}, {@code 1/4 lb.}, {@code 1½ lbs}, {@code 4 oz} or {@code 2 tons}, to four decimals. */
    public static BigDecimal pounds(String label, String typed) {
        String text = tidy(label, typed);
        if (NOTHING.matcher(text).matches()) return BigDecimal.ZERO;
        var weight = WEIGHT.matcher(text);
        if (!weight.matches()) {
            throw new BadInput(label + " must be a weight such as 3 lb., 1/4 lb. or 0.5, not “" + typed.strip() + "”.");
        }
        var pounds = number(weight);
        if (weight.group("ounces") != null) pounds = pounds.divide(OUNCES_IN_A_POUND);
        if (weight.group("tons") != null) pounds = pounds.multiply(POUNDS_IN_A_TON);
        if (pounds.compareTo(BigDecimal.valueOf(MOST_POUNDS)) > 0) {
            throw new BadInput(label + " can be at most " + weight(BigDecimal.valueOf(MOST_POUNDS)));
        }
        return exact(pounds);
    }

    /** To four decimals, without trailing zeros or an exponent: 0.25, 10. */
    public static BigDecimal exact(BigDecimal pounds) {
        var stripped = pounds.setScale(POUND_DECIMALS, RoundingMode.HALF_UP).stripTrailingZeros();
        return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
    }

    /** In gold, silver and copper: {@code 1,500 gp}, {@code 2 gp 5 sp}. */
    public static String price(long copper) {
        var coins = new EnumMap<Coin, Long>(Coin.class);
        count(copper, Coin.GP, coins);
        var words = new StringJoiner(" ").setEmptyValue("0 gp");
        for (var coin : List.of(Coin.GP, Coin.SP, Coin.CP)) {
            if (coins.containsKey(coin)) words.add(grouped(coins.get(coin)) + " " + coin.key());
        }
        return words.toString();
    }

    /** {@code 0.25 lb.}, {@code 1,320 lb.} */
    public static String weight(BigDecimal pounds) {
        var exact = exact(pounds);
        if (exact.precision() - exact.scale() <= GROUP) return exact.toPlainString() + " lb.";
        return String.format(Locale.US, "%,." + exact.scale() + "f lb.", exact);
    }

    /** A list words thousands of amounts, and few need the formatter, which is slow. */
    private static String grouped(long count) {
        String plain = Long.toString(count);
        return plain.length() <= GROUP ? plain : String.format(Locale.US, "%,d", count);
    }

    /** As many of the largest coin as fit, and the rest in gold, silver and copper. */
    private static void count(long copper, Coin largest, Map<Coin, Long> coins) {
        long left = copper;
        for (var coin : List.of(largest, Coin.GP, Coin.SP, Coin.CP)) {
            if (left >= coin.copper()) coins.merge(coin, left / coin.copper(), Long::sum);
            left %= coin.copper();
        }
    }

    private static Optional<Coin> coin(String word) {
        return Stream.of(Coin.values())
                .filter(it -> word.equals(it.key())
                        || word.equals(it.metal())
                        || word.equals(it.metal() + "s")
                        || word.equals(it.key().substring(0, 1)))
                .findFirst();
    }

    private static BigDecimal number(Matcher match) {
        if (match.group("plain") != null)
            return new BigDecimal(match.group("plain").replaceAll("[, ]", ""));
        return new BigDecimal(match.group("over"))
                .divide(new BigDecimal(match.group("under")), 12, RoundingMode.HALF_UP)
                .add(new BigDecimal(Objects.requireNonNullElse(match.group("whole"), "0")));
    }

    private static String tidy(String label, String typed) {
        if (typed.length() > LONGEST)
            throw new BadInput(label + " is too long: the limit is " + LONGEST + " characters.");
        // The space keeps 1½ from becoming 11/2.
        String text = Normalizer.normalize(typed.replaceAll("(?=[¼-¾⅐-⅞])", " "), Normalizer.Form.NFKC)
                .replace('⁄', '/')
                .replaceAll("\\s+", " ")
                .strip()
                .toLowerCase(Locale.ROOT);
        if (text.isEmpty()) throw new BadInput(label + " is required.");
        if (text.matches("[-\\u2010-\\u2014\\u2212] ?[\\d.].*")) throw new BadInput(label + " cannot be negative.");
        return text.replaceFirst("^\\+ ?", "");
    }

    private static BadInput notMoney(String label, String typed) {
        return new BadInput(label + " must be money such as 15 gp or 2 gp 5 sp, not “" + typed.strip() + "”.");
    }
}
