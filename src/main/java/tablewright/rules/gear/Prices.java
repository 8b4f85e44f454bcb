package tablewright.rules.gear;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import tablewright.rules.content.Weapon;
import tablewright.rules.dice.BadInput;

/** What variants cost, in copper pieces, and weigh under the rules in force. */
public record Prices(List<GearRules> rules) {
    public static final int STRONGEST_PULL = 5;
    public static final int CHEAPEST_PIECE_PERCENT = 5;
    public static final int DEAREST_PIECE_PERCENT = 25;

    private static final long SILVER_FEE = 100L * Coin.GP.copper();
    private static final long ADAMANTINE_FEE = 500L * Coin.GP.copper();
    private static final int AMMUNITION_FOR_ONE_FEE = 10;

    public boolean offers(GearRules.Craft craft) {
        return rules.stream().anyMatch(rule -> rule.crafts().contains(craft));
    }

    public long ofWeapon(Weapon.Metal metal, long plain) {
        return ofAmmunition(metal, plain, AMMUNITION_FOR_ONE_FEE);
    }

    /** The fee for one weapon covers ten pieces of ammunition. */
    public long ofAmmunition(Weapon.Metal metal, long plain, int pieces) {
        return switch (metal) {
            case PLAIN -> plain;
            case ADAMANTINE -> plain + ADAMANTINE_FEE * pieces / AMMUNITION_FOR_ONE_FEE;
            case SILVERED ->
                rules.stream()
                        .flatMapToInt(rule -> rule.silveredPriceFactor().stream())
                        .mapToLong(factor -> plain * factor)
                        .findFirst()
                        .orElse(plain + SILVER_FEE * pieces / AMMUNITION_FOR_ONE_FEE);
        };
    }

    /** A longbow's 50 gp for each point of pull. */
    public static long withPull(long plain, int pull) {
        return plain * pull;
    }

    /** The magic and the thing that carries it are both paid for, but beside magic a piece counts in whole gold. */
    public static long enchanted(long plainBundle, int bundle, long magic) {
        long piece = (plainBundle + bundle - 1) / bundle;
        return magic < Coin.GP.copper() ? piece + magic : piece - piece % Coin.GP.copper() + magic;
    }

    /** Rounded up to a whole copper piece. */
    public static long ofPiece(long set, ArmorPiece piece) {
        return percent(set, piece.share());
    }

    /** At the DM's price, which is half the set's for the torso and from 5% to 25% of it for any other piece. */
    public static long ofPiece(long set, ArmorPiece piece, int percent) {
        if (piece == ArmorPiece.TORSO && percent != piece.share()) {
            throw new BadInput("Armor for the torso and hips alone costs half as much as the set.");
        }
        if (piece != ArmorPiece.TORSO && (percent < CHEAPEST_PIECE_PERCENT || percent > DEAREST_PIECE_PERCENT)) {
            throw new BadInput("A single piece costs from 5% to 25% of the set, not " + percent + "%.");
        }
        return percent(set, percent);
    }

    public static BigDecimal poundsOfPiece(BigDecimal set, ArmorPiece piece) {
        return percent(set, piece.share());
    }

    /** For weapons and shields; other magic items weigh what plain ones do. */
    public BigDecimal poundsIfMagic(BigDecimal plain) {
        return percent(
                plain,
                rules.stream().mapToInt(GearRules::magicWeightPercent).min().orElse(100));
    }

    /** What so many single pieces weigh, of an item that is sold in bundles. */
    public static BigDecimal poundsOf(int pieces, BigDecimal bundlePounds, int bundle) {
        return Amounts.exact(bundlePounds
                .multiply(BigDecimal.valueOf(pieces))
                .divide(BigDecimal.valueOf(bundle), MathContext.DECIMAL64));
    }

    private static long percent(long copper, int percent) {
        return (copper * percent + 99) / 100;
    }

    private static BigDecimal percent(BigDecimal pounds, int percent) {
        return Amounts.exact(pounds.multiply(BigDecimal.valueOf(percent, 2)));
    }
}
