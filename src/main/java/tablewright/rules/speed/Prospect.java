package tablewright.rules.speed;

import tablewright.rules.fight.Blow;

/** A bot's rough reckoning of the damage that an attack will deal. */
final class Prospect {
    /** How much of its damage an attack keeps if it is also slower against a defense that the target rolls. */
    private static final double AGAINST_A_DEFENSE = 0.65;

    private final Blow blow;
    private final double plainChance;
    private final double hamperedChance;
    private final int reduction;
    private final int lowest;
    private final int highest;

    Prospect(Blow blow) {
        this.blow = blow;
        var rules = blow.fight().rules();
        var target = blow.target();
        var edge = blow.edge();
        double single = Math.max(
                0.05,
                Math.min(
                        0.95,
                        (21 + blow.strike().toHit().value() - blow.toBeat().value()) / 20.0));
        boolean contested = !rules.defense().hasArmorClass() && target.canDefend();
        this.plainChance = chance(single, rules.advantage().net(edge));
        this.hamperedChance =
                chance(single, rules.advantage().net(edge.withDisadvantage(""))) * (contested ? AGAINST_A_DEFENSE : 1);

        var own = blow.damage().get(0);
        this.reduction = target.sheet().rules().armor().reduces(own.type(), false, true)
                ? target.sheet().damageReduction().value()
                : 0;
        int spread = 0;
        var terms = own.dice().terms();
        for (int i = 0; i < terms.size(); i++) {
            var term = terms.get(i);
            spread += term.kept() * (term.sides() - 1);
        }
        this.highest = (int) Math.round(blow.strike().meanDamage() + spread / 2.0);
        this.lowest = highest - spread;
    }

    private static double chance(double single, int net) {
        return net == 0 ? single : net > 0 ? 1 - (1 - single) * (1 - single) : single * single;
    }

    Blow blow() {
        return blow;
    }

    double plain() {
        return plainChance * rolled();
    }

    double hampered() {
        return hamperedChance * rolled();
    }

    /** With disadvantage, the weapon's dice at their highest, and this much on top. */
    double maximized(double extra) {
        return hamperedChance * felt(highest + extra);
    }

    /** The mean of a low, a middling and a high roll. */
    private double rolled() {
        double middle = (lowest + highest) / 2.0;
        double step = (highest - lowest) / 3.0;
        return (felt(middle - step) + felt(middle) + felt(middle + step)) / 3;
    }

    private double felt(double damage) {
        return Math.max(0, Math.min(blow.target().health().hitPoints(), damage - reduction));
    }
}
