package tablewright.rules.standard;

import tablewright.rules.fight.Combatant;
import tablewright.rules.maneuvers.Bodies;
import tablewright.rules.movement.Riding;

/** What the rules of the lance agree on: it takes one hand in the saddle, and two on foot. */
public final class Lances {
    public static final String KEY = "lance";

    private Lances() {}

    public static boolean isMounted(Combatant lancer) {
        return lancer.effects().has(Riding.class);
    }

    /** A creature's stat block says what it can do, shield or not. */
    public static boolean lacksAHand(Combatant lancer) {
        return lancer.creature().character() && !isMounted(lancer) && !Bodies.canUseBothHands(lancer);
    }
}
