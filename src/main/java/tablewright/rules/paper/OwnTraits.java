package tablewright.rules.paper;

import java.util.Objects;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Roll;
import tablewright.rules.fight.Combatant;
import tablewright.rules.sheet.Figure;

/** What a character's traits add to its numbers without leaving their names in the sheet's figures. */
final class OwnTraits {
    private static final int BARE = 10;

    private OwnTraits() {}

    /** A fight adds an aura to each roll, for its owner as for the allies. It lasts while the owner is up. */
    static Figure auraOnSaves(Combatant owner) {
        var total = Figure.ZERO;
        for (var feature : owner.creature().features()) {
            if (!owner.isStanding()
                    || !(feature.affects() instanceof Affects.Around around)
                    || around.whom() != Affects.Whom.ITSELF_OR_ALLIES) continue;
            for (var modifier : feature.modifiers()) {
                if (modifier instanceof Modifier.Bonus it
                        && it.rolls().contains(Roll.SAVES)
                        && it.amount().terms().isEmpty()) {
                    total = total.plus(it.amount().bonus(), feature.name());
                }
            }
        }
        return total;
    }

    /** With the trait that gives it a better base without armor, if it has one. */
    static Derived armorClass(Derived byGear, Worn worn, StatBlock creature) {
        if (byGear.typed() != null
                || worn.armor() != null
                || !creature.protection().natural()) return byGear;
        var figure = byGear.workedOut();
        int base = Objects.requireNonNullElse(worn.baseArmorClass(), BARE);
        for (var feature : creature.features()) {
            for (var modifier : feature.modifiers()) {
                if (modifier instanceof Modifier.BaseArmorClass it && it.base() > base) {
                    figure = figure.plus(it.base() - base, feature.name());
                    base = it.base();
                }
            }
        }
        return new Derived(figure, null);
    }
}
