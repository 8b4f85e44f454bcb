package tablewright.rules.sheet;

import java.util.List;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;

/**
 * A rule that changes figures on a sheet. Each figure is derived from the plain stat block and passes through the
 * rules in force in turn: the topics first, then the add-ons.
 */
public interface Adjustment {
    Adjustment NONE = new Adjustment() {};

    /** Changes the stat block itself, before any figure is derived. Doing it twice must change nothing more. */
    default StatBlock refit(StatBlock creature) {
        return creature;
    }

    default Figure maxHitPoints(StatBlock creature, Figure soFar) {
        return soFar;
    }

    default Figure save(StatBlock creature, Ability ability, Figure soFar) {
        return soFar;
    }

    /** Likewise, for a rule whose answer turns on which others are in force. */
    default Figure save(StatBlock creature, Ability ability, SheetRules rules, Figure soFar) {
        return save(creature, ability, soFar);
    }

    /** Any ability check: with a skill, without one, or for initiative. */
    default Figure check(StatBlock creature, Ability ability, Figure soFar) {
        return soFar;
    }

    /** The skill is one of the list in force. */
    default Figure skill(StatBlock creature, Skill skill, Figure soFar) {
        return soFar;
    }

    default Figure toHit(StatBlock creature, Attack attack, Figure soFar) {
        return soFar;
    }

    /** The Armor Class, or whatever the defense in force adds Armor Class bonuses to. */
    default Figure toBeat(StatBlock creature, Figure soFar) {
        return soFar;
    }

    /** Likewise, for a rule whose answer turns on which others are in force. */
    default Figure toBeat(StatBlock creature, SheetRules rules, Figure soFar) {
        return toBeat(creature, soFar);
    }

    default Figure damageReduction(StatBlock creature, Figure soFar) {
        return soFar;
    }

    /** Likewise, for a rule whose answer turns on which others are in force. */
    default Figure damageReduction(StatBlock creature, SheetRules rules, Figure soFar) {
        return damageReduction(creature, soFar);
    }

    /** The DC of a save that the creature forces. */
    default Figure difficulty(StatBlock creature, boolean magical, Figure soFar) {
        return soFar;
    }

    /** The speed before penalties and conditions. */
    default Figure speed(StatBlock creature, Figure soFar) {
        return soFar;
    }

    /** Lines of its own among the sheet's defenses. */
    default List<Stat> stats(Sheet sheet) {
        return List.of();
    }

    default List<Stat> strikeStats(Sheet sheet, Strike strike) {
        return List.of();
    }

    /** What it needs to be told about each creature. */
    default List<Pick> picks() {
        return List.of();
    }
}
