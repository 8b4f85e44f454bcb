package tablewright.rules.speed;

import java.util.List;
import tablewright.rules.content.Condition;
import tablewright.rules.estimates.Incoming;
import tablewright.rules.fight.Blow;

/** What each defense against one attack is expected to let through, if a tie is left to stand. */
final class DefenseOdds {
    private static final int FACES = 20;
    private static final int MOST_NET = 2;

    /** What ending up prone is reckoned to cost, as a share of an undefended attack. */
    private static final double PRONE = 0.4;

    /** By the defender's advantage, its lead, and whether the attacker's 20 wins outright. */
    private static final double[][][] CHANCES = chances();

    private final Blow blow;
    private final Incoming attack;
    private final double undefended;
    private final int speed;
    private final int pressed;
    private final int critical;

    DefenseOdds(Blow blow) {
        this.blow = blow;
        this.attack = new Incoming(blow);
        this.undefended = attack.rolled(0, null);
        this.speed = Speeds.ofAttack(blow).value();
        this.pressed = isPressed(blow) ? 1 : 0;
        this.critical = Readings.of(blow.target().sheet()).criticalSpeed() ? 1 : 0;
    }

    static boolean isPressed(Blow blow) {
        return blow.attached(Pressed.class).isPresent();
    }

    private static double[][][] chances() {
        var chances = new double[2 * MOST_NET + 1][2 * FACES + 1][2];
        for (int net = -MOST_NET; net <= MOST_NET; net++) {
            for (int lead = -FACES; lead <= FACES; lead++) {
                for (int face = 1; face <= FACES; face++) {
                    double once = Math.max(0, Math.min(FACES, FACES + 1 + lead - face)) / (double) FACES;
                    double holds = net < 0 ? Math.pow(once, 1 - net) : 1 - Math.pow(1 - once, 1 + net);
                    chances[net + MOST_NET][lead + FACES][0] += holds / FACES;
                    chances[net + MOST_NET][lead + FACES][1] += face == FACES ? 0 : holds / FACES;
                }
            }
        }
        return chances;
    }

    Incoming attack() {
        return attack;
    }

    double damage(Defense defense) {
        return damage(defense, chance(defense));
    }

    private double damage(Defense defense, double chance) {
        return chance * defense.letsThrough(attack) + (1 - chance) * defense.letsThroughOnFailure(attack, undefended);
    }

    /** The one that lets the least through, counting the risk of ending up prone. */
    Defense best(List<Defense> options) {
        double fall = blow.target().has(Condition.PRONE) ? 0 : PRONE * undefended;
        var best = options.get(0);
        double least = Double.MAX_VALUE;
        for (int i = 0; i < options.size(); i++) {
            var defense = options.get(i);
            double chance = chance(defense);
            double cost = damage(defense, chance) + fall * defense.chanceOfFalling(chance);
            if (cost < least) {
                best = defense;
                least = cost;
            }
        }
        return best;
    }

    private double chance(Defense defense) {
        if (!defense.isContested()) {
            return 1;
        }
        var defender = blow.target();
        var edge = defender.effects().isEmpty() ? defense.edge() : defense.edge(defender);
        int net = blow.fight().rules().advantage().net(pressed == 0 ? edge : edge.withDisadvantage(""));
        int lead = Math.max(-FACES, Math.min(FACES, defense.speed().value() - speed));
        return defense == NoDefense.NONE
                ? 0
                : CHANCES[MOST_NET + Math.max(-MOST_NET, Math.min(MOST_NET, net))][lead + FACES][critical];
    }
}
