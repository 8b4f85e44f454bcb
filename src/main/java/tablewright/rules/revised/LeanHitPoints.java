package tablewright.rules.revised;

import tablewright.rules.adventuring.HitDice;
import tablewright.rules.build.Learned;
import tablewright.rules.content.Ability;
import tablewright.rules.content.StatBlock;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.Figure;

/** The appendix's "Hit Points": the hit dice without Constitution, and the highest ability modifier once. */
final class LeanHitPoints implements Adjustment, HitDice.WithoutConstitution {
    /** A paper character's maximum was worked out at the table, and one with no hit dice cannot be taken apart. */
    @Override
    public Figure maxHitPoints(StatBlock creature, Figure soFar) {
        int hitDice = creature.nature().hitDice();
        if ((creature.character() && !Learned.isBuilt(creature)) || hitDice == 0) {
            return soFar;
        }
        var highest = creature.abilities().best(Ability.STR, Ability.values());
        var converted = soFar.plus(
                        creature.character()
                                ? -Learned.hitPointsFromConstitution(creature)
                                : -hitDice * creature.modifier(Ability.CON),
                        "for CON on " + hitDice + (hitDice == 1 ? " hit die" : " hit dice"))
                .plus(creature.modifier(highest), highest.name() + " as the highest modifier");
        return converted.plus(Math.max(0, 1 - converted.value()), "to have at least 1");
    }
}
