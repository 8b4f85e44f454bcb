package tablewright.rules.speed;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.HookPoint;
import tablewright.rules.sheet.Memo;
import tablewright.rules.sheet.Strike;

/** The defenses that one sheet has in one stance, and which of them has the best odds against each plain attack. */
final class OpenDefenses {
    /** A sheet may outlive many fights. */
    private static final int MOST_STRIKES = 256;

    final List<Defense> all;
    final List<ShieldBlock> blocks;

    // By whether the defender is pressed, and whether it is prone. Threads that race here work out the same one.
    private final Memo<Strike, @Nullable Defense[]> best = new Memo<>(MOST_STRIKES);

    OpenDefenses(List<Defense> all, List<ShieldBlock> blocks) {
        this.all = List.copyOf(all);
        this.blocks = List.copyOf(blocks);
    }

    Defense bestAgainst(Blow blow) {
        if (!isPlain(blow)) {
            return new DefenseOdds(blow).best(all);
        }
        var known = best.find(blow.strike());
        known = known != null ? known : best.keep(blow.strike(), new Defense[4]);
        int place = (DefenseOdds.isPressed(blow) ? 2 : 0) + (blow.target().has(Condition.PRONE) ? 1 : 0);
        var defense = known[place];
        if (defense == null) {
            defense = new DefenseOdds(blow).best(all);
            known[place] = defense;
        }
        return defense;
    }

    /** Whether the odds turn on nothing else than the strike, as it is on the attacker's sheet. */
    @SuppressWarnings("ReferenceEquality") // The memo knows a strike by its identity.
    private static boolean isPlain(Blow blow) {
        var strike = blow.strike();
        var strikes = blow.attacker().sheet().strikes();
        return strike.index() >= 0
                && strike.index() < strikes.size()
                && strikes.get(strike.index()) == strike
                && Speeds.isUsual(blow)
                && !blow.target().heeds(HookPoint.DEFENSE);
    }
}
