package tablewright.rules.estimates;

import tablewright.rules.fight.Combatant;

/**
 * How a fight stands for one side, as far as that changes what things are worth.
 *
 * @param horizon from near 0 when the enemy is all but beaten, to 1 when several rounds are to come
 * @param care how much healing counts; 1 as a rule
 */
public record Outlook(double horizon, double care) {
    /** For comparing targets, once it is settled what to do. */
    public static final Outlook OPEN = new Outlook(1, 1);

    private static final double LONG_FIGHT = 2.5;
    private static final double SHORTEST = 0.15;

    public static Outlook of(Combatant actor, double care) {
        var enemies = actor.fight().targets(actor.side().opposite());
        var allies = actor.fight().targets(actor.side());
        double left = 0;
        double dealt = 1;
        for (int i = 0; i < enemies.size(); i++) {
            left += enemies.get(i).health().hitPoints();
        }
        for (int i = 0; i < allies.size(); i++) {
            dealt += allies.get(i).isStanding() ? Mark.of(allies.get(i).sheet()).threat() : 0;
        }
        return new Outlook(Math.max(SHORTEST, Math.min(1, left / dealt / LONG_FIGHT)), care);
    }
}
