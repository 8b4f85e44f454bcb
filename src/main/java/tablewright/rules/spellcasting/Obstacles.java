package tablewright.rules.spellcasting;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.features.Affected;
import tablewright.rules.features.Invocation;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Qualities;

/** What keeps a caster from a spell. Each answer is a clause, and empty if nothing does. */
final class Obstacles {
    private Obstacles() {}

    static boolean isOutsideAFight(Combatant caster) {
        return caster.fight().clock().round() == 0;
    }

    /** With the first metamagic that would get around it, if it takes any. */
    static String toCasting(Castable castable, Combatant caster) {
        return toCasting(castable, costOf(castable), needed(castable, costOf(castable), List.of(), caster), caster);
    }

    static Cost costOf(Castable castable) {
        return switch (castable.spell().time()) {
            case BONUS_ACTION -> Cost.BONUS_ACTION;
            case REACTION -> Cost.REACTION;
            default -> Cost.ACTION;
        };
    }

    /** What it has chosen, and a subtle or distant spell if only that makes the casting possible. */
    static List<Metamagic> needed(Castable castable, Cost cost, List<Metamagic> chosen, Combatant caster) {
        if (!chosen.isEmpty() || Metamagic.knownTo(caster).isEmpty()) {
            return chosen;
        }
        for (var remedy : List.of(Metamagic.SUBTLE, Metamagic.DISTANT)) {
            if (remedy.canJoin(castable, chosen, caster)
                    && !toCasting(castable, cost, chosen, caster).isEmpty()
                    && toCasting(castable, cost, List.of(remedy), caster).isEmpty()) {
                return List.of(remedy);
            }
        }
        return chosen;
    }

    static String toCasting(Castable castable, Cost cost, List<Metamagic> chosen, Combatant caster) {
        String obstacle = toStarting(castable, cost, chosen, caster);
        if (!obstacle.isEmpty()) {
            return obstacle;
        }
        var feature = Shaping.of(chosen, caster).feature(castable, castable.lowestLevel());
        return !needsATarget(castable, castable.lowestLevel(), caster)
                        || !Invocation.candidates(feature, caster).isEmpty()
                ? ""
                : noTarget(feature);
    }

    /** All but its targets. */
    static String toStarting(Castable castable, Cost cost, List<Metamagic> chosen, Combatant caster) {
        return toStarting(castable, cost, chosen, Payments.cheapest(castable, caster), caster);
    }

    /** For one who has looked for the cheapest payment already. */
    static String toStarting(
            Castable castable, Cost cost, List<Metamagic> chosen, @Nullable Payment payment, Combatant caster) {
        if (!caster.canAct() || Qualities.has(caster, Quality.NO_SPELLS) || Qualities.has(caster, Quality.NO_MAGIC)) {
            return "it can cast no spells now";
        }
        if (payment == null) {
            return unpaid(castable);
        }
        String lacking = lacking(castable, chosen, caster);
        if (!lacking.isEmpty()) {
            return lacking;
        }
        return Invocation.isFitting(castable.at(castable.lowestLevel()).feature(), caster)
                ? SpellsThisTurn.obstacle(castable.spell(), cost, caster)
                : "what it needs does not hold now";
    }

    /** Outside a fight, a spell may be meant for somebody who has no stat block. */
    static boolean needsATarget(Castable castable, int level, Combatant caster) {
        return !isOutsideAFight(caster) && castable.at(level).needsATarget();
    }

    static String noTarget(Feature feature) {
        int feet = Affected.reach(feature.affects());
        return "no " + (feature.requires().isEmpty() ? "" : "fitting ") + "target"
                + (feet == 0 ? "" : " within " + feet + " feet");
    }

    private static String unpaid(Castable castable) {
        var limit = castable.limit();
        if (!castable.grant().prepared()) {
            return "it is not prepared, and there is no time for a ritual";
        } else if (castable.takesASlot()) {
            return "no slot of level " + castable.lowestLevel() + " or higher is left";
        } else if (limit instanceof Limit.Recharge) {
            return "it is recharging";
        }
        return limit instanceof Limit.Charges ? "too few charges are left" : "no use of it is left";
    }

    private static String lacking(Castable castable, List<Metamagic> chosen, Combatant caster) {
        var spell = castable.spell();
        if (Qualities.has(caster, Quality.NO_SPEECH)
                && castable.needs(Spell.Component.VERBAL)
                && !chosen.contains(Metamagic.SUBTLE)) {
            return "its words cannot be spoken";
        }
        String unmade = Gestures.obstacle(castable, chosen, caster);
        if (!unmade.isEmpty()) {
            return unmade;
        }
        var material = spell.material();
        boolean missing = castable.grant().innate() == null && Materials.isMissing(spell, caster);
        return !missing
                ? ""
                : "its material is missing"
                        + (material == null ? "" : " (" + material.text() + "); buy it on the sheet's Spells tab");
    }
}
