package tablewright.rules.fight;

import tablewright.rules.content.Lists;
import tablewright.rules.sheet.Strike;

/** Drawing a weapon, which goes with the attack and takes a character's free use of an object. */
public final class Drawing {
    /** A rule in force under which some weapons are drawn for nothing. */
    public interface Quick {
        boolean drawsFreely(Strike strike);
    }

    /** Hooks under which their bearer draws some weapons for nothing. */
    public interface Deft extends Hooks {
        boolean drawsFreely(Combatant bearer, Strike strike);
    }

    private Drawing() {}

    /** Whether this strike's weapon is not in hand, and takes an object interaction to get there. */
    public static boolean takesInteraction(Combatant actor, Strike strike) {
        return actor.creature().character()
                && strike.attack().weapon() != null
                && !actor.hands().holdWeaponOf(strike)
                && Lists.none(actor.sheet().rules().all(Quick.class), it -> it.drawsFreely(strike))
                && !isDeftWith(strike, actor);
    }

    private static boolean isDeftWith(Strike strike, Combatant actor) {
        for (var hook : actor.hooksAt(HookPoint.DEFT)) {
            if (hook instanceof Deft deft && deft.drawsFreely(actor, strike)) {
                return true;
            }
        }
        return false;
    }

    public static void takeUp(Combatant actor, Strike strike) {
        if (takesInteraction(actor, strike)) {
            actor.budget().spend(Cost.INTERACTION);
        }
        actor.hands().draw(strike);
    }
}
