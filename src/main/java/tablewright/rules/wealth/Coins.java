package tablewright.rules.wealth;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.ToLongFunction;
import tablewright.rules.dice.BadInput;
import tablewright.rules.gear.Amounts;
import tablewright.rules.gear.Coin;

/** So many whole coins of each kind. */
public record Coins(long cp, long sp, long ep, long gp, long pp) {
    public static final Coins NONE = new Coins(0, 0, 0, 0, 0);

    private static final BigDecimal POUNDS_EACH = new BigDecimal("0.02");
    private static final List<Coin> DEAREST_FIRST = List.of(Coin.PP, Coin.GP, Coin.EP, Coin.SP, Coin.CP);

    /** What a payer hands over, and what comes back. */
    public record Payment(Coins handed, Coins change) {}

    public record Split(Coins each, Coins remainder) {}

    public Coins {
        if (cp < 0 || sp < 0 || ep < 0 || gp < 0 || pp < 0) throw new BadInput("Coins cannot be negative.");
    }

    public static Coins of(long count, Coin coin) {
        return each(it -> it == coin ? count : 0);
    }

    /** That value in gold, silver and copper, with as few coins as can be. */
    public static Coins worth(long copper) {
        return new Coins(copper % 10, copper / 10 % 10, 0, copper / 100, 0);
    }

    /** Reads {@code 1,500 gp} or {@code 2gp 5sp}. The label starts the message for anything else. */
    public static Coins parse(String label, String typed) {
        var counts = Amounts.coins(label, typed);
        return each(coin -> counts.getOrDefault(coin, 0L));
    }

    public long count(Coin coin) {
        return switch (coin) {
            case CP -> cp;
            case SP -> sp;
            case EP -> ep;
            case GP -> gp;
            case PP -> pp;
        };
    }

    /** What they are worth together. */
    public long copper() {
        return DEAREST_FIRST.stream()
                .mapToLong(coin -> count(coin) * coin.copper())
                .sum();
    }

    /** Fifty coins of any kind weigh a pound. */
    public BigDecimal pounds() {
        return Amounts.exact(POUNDS_EACH.multiply(BigDecimal.valueOf(cp + sp + ep + gp + pp)));
    }

    public boolean any() {
        return !equals(NONE);
    }

    public boolean includes(Coins other) {
        return DEAREST_FIRST.stream().allMatch(coin -> count(coin) >= other.count(coin));
    }

    public Coins plus(Coins other) {
        return each(coin -> count(coin) + other.count(coin));
    }

    public Coins minus(Coins other) {
        return each(coin -> count(coin) - other.count(coin));
    }

    /** Pays with those very coins if it has them, and otherwise breaks one coin at most. Empty if it has too little. */
    public Optional<Payment> pay(Coins price) {
        if (includes(price)) return Optional.of(new Payment(price, NONE));
        long owed = price.copper();
        if (copper() < owed) return Optional.empty();
        var handed = NONE;
        var cheapestLeft = Coin.PP;
        for (var coin : DEAREST_FIRST) {
            long used = Math.min(count(coin), owed / coin.copper());
            handed = handed.plus(of(used, coin));
            owed -= used * coin.copper();
            if (used < count(coin)) cheapestLeft = coin;
        }
        if (owed == 0) return Optional.of(new Payment(handed, NONE));
        return Optional.of(new Payment(handed.plus(of(1, cheapestLeft)), worth(cheapestLeft.copper() - owed)));
    }

    /** Copper, silver and electrum become gold as far as they go. Platinum stays as it is. */
    public Coins changedUp() {
        var platinum = of(pp, Coin.PP);
        return worth(minus(platinum).copper()).plus(platinum);
    }

    /** Each kind of coin is dealt out, and those that do not go round are the remainder. */
    public Split split(int ways) {
        if (ways < 1) throw new BadInput("Choose at least one character to share the coins.");
        return new Split(each(coin -> count(coin) / ways), each(coin -> count(coin) % ways));
    }

    /** Like {@link #split}, but what does not go round is changed into smaller coins and dealt out too. */
    public Split splitWithChange(int ways) {
        var dealt = split(ways);
        long left = dealt.remainder().copper();
        return new Split(dealt.each().plus(worth(left / ways)), worth(left % ways));
    }

    /** {@code 1,500 gp 5 sp}, or {@code 0 gp}. */
    @Override
    public String toString() {
        var words = new StringJoiner(" ").setEmptyValue("0 gp");
        for (var coin : DEAREST_FIRST) {
            if (count(coin) > 0) words.add(String.format(Locale.US, "%,d %s", count(coin), coin.key()));
        }
        return words.toString();
    }

    private static Coins each(ToLongFunction<Coin> count) {
        return new Coins(
                count.applyAsLong(Coin.CP),
                count.applyAsLong(Coin.SP),
                count.applyAsLong(Coin.EP),
                count.applyAsLong(Coin.GP),
                count.applyAsLong(Coin.PP));
    }
}
