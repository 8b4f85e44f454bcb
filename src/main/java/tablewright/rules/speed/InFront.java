package tablewright.rules.speed;

import java.util.List;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;

/** With no map: the bearer stands between this ally and the enemy, so that it can intercept. */
public record InFront(String ally, String name) implements Effect {
    private static final String RULE = "speed.intercept.position";

    private static final Deed STEP_ASIDE =
            new FreeDeed("step-aside", "Step aside", "stop shielding your ally", InFront::stepAside);
    private static final Deed STAND = new FreeDeed(
            "stand-in-front", "Shield an ally", "stand in front, to intercept shots and reach attacks", InFront::stand);

    @Override
    public String label() {
        return "In front of " + name;
    }

    static List<Deed> offered(Combatant actor, Fight fight) {
        if (actor.effects().has(InFront.class)) {
            return List.of(STEP_ASIDE);
        }
        boolean possible = actor.square() == null
                && !actor.hands().shields().isEmpty()
                && !allies(actor, fight).isEmpty();
        return possible ? List.of(STAND) : List.of();
    }

    /** Two cannot each be in front of the other. */
    private static List<Combatant> allies(Combatant actor, Fight fight) {
        var shielding = of(actor, fight);
        return fight.targets(actor.side()).stream()
                .filter(it -> !it.equals(actor) && !shielding.contains(it))
                .toList();
    }

    private static void stand(Combatant actor, Fight fight, Table table) {
        var ally = table.pick(actor, "shielded", "Stand in front of whom?", allies(actor, fight));
        fight.apply(actor, new InFront(ally.id(), ally.name()), Expiry.NEVER);
        table.tell(Line.Kind.DEED, RULE, "{} stands in front of {}.", actor, ally);
    }

    private static void stepAside(Combatant actor, Fight fight, Table table) {
        actor.effects().removeAll(InFront.class);
        table.tell(Line.Kind.DEED, RULE, "{} steps aside.", actor);
    }

    /** Those who stand in front of this combatant. */
    static List<Combatant> of(Combatant ally, Fight fight) {
        var side = fight.targets(ally.side());
        for (int i = 0; i < side.size(); i++) {
            if (shields(side.get(i), ally)) {
                return side.stream().filter(it -> shields(it, ally)).toList();
            }
        }
        return List.of();
    }

    static boolean shields(Combatant bearer, Combatant ally) {
        var inFront = bearer.effects().first(InFront.class);
        return inFront != null && inFront.ally().equals(ally.id());
    }

    @Override
    public String source() {
        return ally;
    }

    /** It ends without a word, because its label may name an ally that the DM has just hidden. */
    @Override
    public void afterStep(Combatant bearer, Combatant source, Fight fight, Table table) {
        if (!source.isAlive() || source.isHidden() || !bearer.isStanding()) {
            bearer.effects().remove(this);
        }
    }
}
