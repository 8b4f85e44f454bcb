package tablewright.rules.estimates;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Size;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Reduction;

/**
 * An attack as its target can judge it. A creature's bonus and dice are the DM's secret, so a typical attack for its
 * size stands in for them, unless a character attacks a creature.
 */
public final class Incoming {
    private static final double CRITICAL = 0.05;

    /** An even spread this many standard deviations to each side has about the shape of a damage roll. */
    private static final double SPREAD = 1.65;

    private static final int LEVELS_A_POINT = 4;

    /** From Tiny to Gargantuan. */
    private static final List<Typical> TYPICAL = List.of(
            new Typical(4, Dice.parse("1d4+1")),
            new Typical(4, Dice.parse("1d6+2")),
            new Typical(5, Dice.parse("1d8+3")),
            new Typical(6, Dice.parse("2d8+4")),
            new Typical(9, Dice.parse("3d8+6")),
            new Typical(14, Dice.parse("4d8+8")));

    private final Mark mark;
    private final boolean ranged;
    private final boolean typical;
    private final int toHit;
    private final int reduction;
    private double dice;
    private double variance;
    private double bonus;

    private record Typical(int toHit, Dice damage) {}

    public Incoming(Blow blow) {
        var sheet = blow.target().sheet();
        var strike = blow.strike();
        this.mark = Mark.of(sheet);
        this.ranged = strike.isRanged();
        this.typical =
                !blow.attacker().creature().character() || sheet.creature().character();
        var type = strike.attack().isSpell() ? DamageType.FORCE : DamageType.SLASHING;
        if (typical) {
            var usual =
                    TYPICAL.get(blow.attacker().creature().size().stepsAboveMedium() - Size.TINY.stepsAboveMedium());
            this.bonus = Math.floorDiv(sheet.creature().nature().level(), LEVELS_A_POINT);
            this.toHit = usual.toHit() + (int) bonus;
            var weapon = strike.attack().weapon();
            if (weapon == null) {
                add(usual.damage());
            } else {
                // Anybody can see the weapon, and a larger creature's has a die more for each size.
                add(weapon.damage().dice());
                int times = 1 + Math.max(0, blow.attacker().creature().size().stepsAboveMedium());
                dice *= times;
                variance *= times;
                bonus += usual.damage().bonus();
            }
        } else {
            this.toHit = strike.toHit().value();
            type = strike.damage().isEmpty() ? type : strike.damage().get(0).type();
            for (int i = 0; i < strike.damage().size(); i++) {
                add(strike.damage().get(i).dice());
            }
        }
        this.reduction = sheet.rules().armor().reduces(type, false, true)
                ? sheet.damageReduction().value()
                : 0;
    }

    private void add(Dice part) {
        dice += part.mean() - part.bonus();
        bonus += part.bonus();
        variance += variance(part);
    }

    private static double variance(Dice part) {
        double variance = 0;
        for (int i = 0; i < part.terms().size(); i++) {
            var term = part.terms().get(i);
            variance += term.kept() * (term.sides() * term.sides() - 1) / 12.0;
        }
        return variance;
    }

    public boolean isRanged() {
        return ranged;
    }

    /** The damage to expect of it, misses included. {@code net} is its advantage, and {@code cut} what a guard takes off. */
    public double rolled(int net, @Nullable Reduction cut) {
        double critical = net == 0 ? CRITICAL : net > 0 ? 2 * CRITICAL : 0;
        return Math.max(0, mark.chanceToRoll(toHit, net) - critical) * landed(1, cut) + critical * landed(2, cut);
    }

    /** The damage to expect once it has hit. */
    public double landed(@Nullable Reduction cut) {
        return landed(1, cut);
    }

    private double landed(int times, @Nullable Reduction cut) {
        double mean = times * dice + bonus - reduction - (cut == null ? 0 : cut.mean());
        double spread = times * variance
                + (cut == null || cut.dice().isEmpty() ? 0 : variance(cut.dice().get(0)));
        if (mean > 0 && mean * mean >= SPREAD * SPREAD * spread) {
            return mean;
        }
        double width = SPREAD * Math.sqrt(spread);
        return mean <= -width ? 0 : (mean + width) * (mean + width) / (4 * width);
    }

    /** For a hint beside a defense. */
    public static String describe(double damage, boolean best) {
        return String.format(Locale.ROOT, "Expect %.1f damage%s", damage, best ? ": best odds" : "");
    }

    /** To follow the prompt; empty where the attack's own figures are used. */
    public String caveat() {
        return typical ? " The hints are for a typical attacker of its size and weapon." : "";
    }
}
