package tablewright.rules.features;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Ending;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.fight.geometry.Geometry;

/** The deeds that end an effect: tearing free of a web, waking a friend, pulling off a stirge. */
public final class Escapes {
    private Escapes() {}

    static List<Deed> open(Combatant actor, Fight fight) {
        var deeds = new ArrayList<>(own(actor));
        for (var other : fight.combatants()) {
            if (other.equals(actor) || !other.isAlive() || other.effects().isEmpty()) {
                continue;
            }
            if (other.side() == actor.side() && !other.isHidden() && isBeside(actor, other, fight)) {
                deeds.addAll(ending(other, "Help " + other + ": "));
            }
            if (Lists.any(LastingEffects.from(actor, other), it -> it.tie() == Imposed.Tie.CLINGING)) {
                deeds.add(new SimpleDeed(
                        "detach-" + other.id(), "Let go of " + other, "", Cost.NOTHING, (it, in, table) -> {
                            Holds.release(it, other);
                            table.tell(Line.Kind.DEED, Holds.RULE, "{} lets go of {}.", it, other);
                        }));
            }
        }
        return deeds;
    }

    private static boolean isBeside(Combatant actor, Combatant other, Fight fight) {
        return fight.geometry().distance(actor, other, false) <= Geometry.SQUARE_FEET
                && !actor.effects().has(Swallowed.class)
                && !other.effects().has(Swallowed.class);
    }

    /** What it can do about the effects on itself. Each takes an action. */
    public static List<Deed> own(Combatant actor) {
        var deeds = ending(actor, "Get rid of: ");
        var inside = actor.effects().first(Swallowed.class);
        if (inside != null && inside.terms().escape() > 0) {
            var check = new Ending.ByAction(Ability.STR, null, inside.terms().escape());
            deeds.add(Deed.action("get-out", "Get out", hint(check), (it, fight, table) -> {
                if (tries(check, inside, it, it, table)) {
                    inside.lapsed(it, fight, table);
                }
            }));
        }
        return deeds;
    }

    private static List<Deed> ending(Combatant bearer, String prefix) {
        var deeds = new ArrayList<Deed>();
        for (var effect : bearer.effects().ofType(Imposed.class)) {
            effect.ending(Ending.ByAction.class)
                    .findFirst()
                    .ifPresent(action -> deeds.add(Deed.action(
                            "end-" + bearer.id() + "-" + deeds.size(),
                            prefix + effect.reason(bearer),
                            hint(action),
                            (actor, fight, table) -> tries(action, effect, bearer, actor, table))));
        }
        return deeds;
    }

    private static String hint(Ending.ByAction action) {
        Keyed with = action.skill() != null ? action.skill() : action.ability();
        return with == null ? "" : "DC " + action.dc() + " " + with.label() + " check";
    }

    private static boolean tries(
            Ending.ByAction action, Effect effect, Combatant bearer, Combatant actor, Table table) {
        if (actor.equals(bearer)) {
            table.tell(Line.Kind.DEED, Telling.EFFECT, "{} tries to get free.", actor);
        } else {
            table.tell(Line.Kind.DEED, Telling.EFFECT, "{} comes to the aid of {}.", actor, bearer);
        }
        var skill = action.skill();
        var ability = action.ability();
        int total = skill != null
                ? actor.fight().check(table, actor, Telling.EFFECT, skill).total()
                : ability != null ? Saves.check(actor, ability, table).total() : 0;
        if (total < action.dc()) {
            table.tell(Telling.EFFECT, "{} fails: {} against DC {}.", actor, total, action.dc());
            return false;
        }
        LastingEffects.end(effect, bearer, table);
        return true;
    }
}
