package tablewright.rules.wealth;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import tablewright.rules.gear.Amounts;

/**
 * What a container holds.
 *
 * @param pounds 0 if it holds only the things that are counted
 * @param counts how many pieces of a kind fill it, whatever they weigh
 */
public record Room(BigDecimal pounds, Map<String, Integer> counts) {
    /** Shares such as thirds never add up exactly, and any real excess is far larger than this many decimals. */
    private static final int DECIMALS = 20;

    /** So many pieces of one kind, with their weight together. */
    public record Cargo(String kind, int pieces, BigDecimal pounds) {}

    public boolean takes(String kind) {
        return pounds.signum() > 0 || counts.containsKey(kind);
    }

    public boolean holds(List<Cargo> cargo) {
        return cargo.stream().allMatch(it -> takes(it.kind())) && filled(cargo).compareTo(BigDecimal.ONE) <= 0;
    }

    /** How many pieces of {@code more} would still go in, up to all of them. */
    public int spareFor(Cargo more, List<Cargo> cargo) {
        var free = BigDecimal.ONE.subtract(filled(cargo)).max(BigDecimal.ZERO);
        if (share(more).compareTo(free) <= 0) return more.pieces();
        return free.multiply(BigDecimal.valueOf(more.pieces()))
                .divide(share(more), DECIMALS / 2, RoundingMode.HALF_UP)
                .intValue();
    }

    public int percentFull(List<Cargo> cargo) {
        return filled(cargo).min(BigDecimal.ONE).movePointRight(2).intValue();
    }

    /** {@code 120 of 500 lb.}, {@code 12 of 20}, or for a mix of things that are counted {@code 75% full}. */
    public String describe(List<Cargo> cargo) {
        var kinds = cargo.stream().map(Cargo::kind).distinct().toList();
        if (pounds.signum() > 0 && kinds.stream().noneMatch(counts::containsKey)) {
            var used = cargo.stream().map(Cargo::pounds).reduce(BigDecimal.ZERO, BigDecimal::add);
            return Amounts.exact(used).toPlainString() + " of " + Amounts.weight(pounds);
        }
        if (kinds.size() == 1 && counts.containsKey(kinds.get(0))) {
            return cargo.stream().mapToLong(Cargo::pieces).sum() + " of " + counts.get(kinds.get(0));
        }
        return kinds.isEmpty() ? "empty" : percentFull(cargo) + "% full";
    }

    private BigDecimal filled(List<Cargo> cargo) {
        return cargo.stream()
                .map(this::share)
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .setScale(DECIMALS, RoundingMode.HALF_UP);
    }

    private BigDecimal share(Cargo cargo) {
        var count = counts.get(cargo.kind());
        if (count != null)
            return BigDecimal.valueOf(cargo.pieces()).divide(BigDecimal.valueOf(count), MathContext.DECIMAL128);
        return pounds.signum() > 0 ? cargo.pounds().divide(pounds, MathContext.DECIMAL128) : BigDecimal.ZERO;
    }
}
