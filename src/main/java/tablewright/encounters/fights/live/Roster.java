package tablewright.encounters.fights.live;

import java.util.List;
import java.util.function.UnaryOperator;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.FightState;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.geometry.Geometry;

/**
 * What a fight froze when it started. Later changes to the campaign's rules, characters or creatures leave it alone.
 *
 * @param notes the DM's own
 */
public record Roster(RuleChoices rules, String notes, List<Kind> kinds, List<Entrant> entrants) {

    /**
     * A stat block that any number of entrants share.
     *
     * @param creatureKey empty for a character
     * @param reminders its traits and actions that the engine does not compute
     */
    public record Kind(StatBlock statBlock, String creatureKey, List<String> reminders) {}

    /**
     * One combatant, as it joined.
     *
     * @param id random, so that it tells a player nothing about who else is in the fight
     * @param name what the table calls it, which may not be the stat block's name
     * @param kind its place among the kinds
     */
    public record Entrant(String id, String name, Side side, int kind) {}

    /** Sets up the fight, with a chance to say how each combatant arrives. */
    public Fight muster(UnaryOperator<Combatant> arrival) {
        var ruleset = RuleBook.assemble(rules);
        var sheets = kinds.stream().map(kind -> ruleset.sheet(kind.statBlock())).toList();
        var combatants = entrants.stream()
                .map(it -> arrival.apply(new Combatant(it.id(), it.name(), it.side(), sheets.get(it.kind()))))
                .toList();
        return new Fight(ruleset, Geometry.NO_MAP, combatants);
    }

    public Fight restore(FightState state) {
        var fight = muster(UnaryOperator.identity());
        fight.restore(state);
        return fight;
    }

    public Kind kindOf(Combatant combatant) {
        return kinds.get(entrants.stream()
                .filter(it -> it.id().equals(combatant.id()))
                .findFirst()
                .orElseThrow()
                .kind());
    }
}
