package tablewright.rules.spellcasting;

import java.util.List;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.content.spell.CastingTime;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.features.Spells;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.Table;

/** A somatic component takes a free hand. For a spell with a material, the hand that holds the focus will do. */
final class Gestures {
    private Gestures() {}

    /** As a clause; empty if it has a hand, or can put a weapon away. There is no time for that in a reaction. */
    static String obstacle(Castable castable, List<Metamagic> chosen, Combatant caster) {
        if (!areNeeded(castable, chosen)) {
            return "";
        }
        var hands = caster.hands();
        boolean stuck = areHindered(castable, caster)
                && (hands.weapons().isEmpty() || castable.spell().time() == CastingTime.REACTION);
        return stuck || hands.usable() == 0 ? "no hand can make its gestures" : "";
    }

    static void freeAHand(Castable castable, List<Metamagic> chosen, Combatant caster, Table table) {
        if (areNeeded(castable, chosen) && areHindered(castable, caster)) {
            var weapons = caster.hands().weapons();
            var stowed = weapons.get(weapons.size() - 1);
            caster.hands().letGo(stowed);
            table.tell(
                    Spells.CAST,
                    "{} puts away {} to free a hand.",
                    caster,
                    stowed.attack().name());
        }
    }

    private static boolean areNeeded(Castable castable, List<Metamagic> chosen) {
        return castable.needs(Spell.Component.SOMATIC) && !chosen.contains(Metamagic.SUBTLE);
    }

    /** A two-handed weapon can be held in one for a moment. */
    private static boolean areHindered(Castable castable, Combatant caster) {
        var hands = caster.hands();
        return caster.creature().character()
                && !castable.needs(Spell.Component.MATERIAL)
                && !hands.hasFreeHand()
                && Lists.none(hands.weapons(), it -> it.hands() > 1)
                && !Obstacles.isOutsideAFight(caster)
                && !Qualities.has(caster, Quality.GESTURES_WITH_FULL_HANDS);
    }
}
