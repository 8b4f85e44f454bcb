package tablewright.rules.adventuring.ventures;

import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/**
 * Where a venture is played.
 *
 * @param fight it has no map and no turns, and holds those who take part
 * @param time lets so many minutes pass, which ends the effects that run out in them
 */
public record Outing(Fight fight, Table table, LongConsumer time) {
    /** Throws {@link BadInput}, before any roll, for particulars that clash. */
    public void undertake(Venture venture, Particulars given) {
        venture.summary(given, fight);
        venture.play(given, this);
    }

    /** Those who can act. Throws {@link BadInput} if nobody can. */
    public List<Combatant> able() {
        var able = fight.combatants().stream().filter(Combatant::canAct).toList();
        if (able.isEmpty()) {
            throw new BadInput(names(fight.combatants()) + " cannot act.");
        }
        return able;
    }

    static String names(List<Combatant> some) {
        return some.stream().map(Combatant::name).collect(Collectors.joining(", "));
    }
}
