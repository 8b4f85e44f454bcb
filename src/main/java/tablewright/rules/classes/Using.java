package tablewright.rules.classes;

import java.util.List;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Strike;

/** What the class features have in common: paying for them, and saying so. */
final class Using {
    static final String RULE = "classes.use";

    private Using() {}

    static boolean canReact(Combatant bearer) {
        return bearer.canAct() && bearer.budget().has(Cost.REACTION);
    }

    static void react(Combatant bearer, String feature, Table table) {
        bearer.budget().spend(Cost.REACTION);
        announce(bearer, feature, table);
    }

    static void announce(Combatant bearer, String feature, Table table) {
        table.tell(Line.Kind.DEED, RULE, "{} uses {}.", bearer, feature);
    }

    static int level(Combatant bearer, String classKey) {
        return bearer.creature().talents().level(classKey);
    }

    static boolean has(Combatant bearer, String talent) {
        return bearer.creature().talents().has(talent);
    }

    static boolean isMeleeWeapon(Strike strike) {
        return !strike.isRanged() && !strike.attack().isSpell();
    }

    static boolean isOfType(Combatant creature, String... types) {
        return List.of(types).contains(creature.creature().nature().type());
    }
}
