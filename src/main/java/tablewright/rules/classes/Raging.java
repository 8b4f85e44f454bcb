package tablewright.rules.classes;

import java.util.List;
import java.util.Set;
import tablewright.rules.content.Condition;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Exhaustion;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;

/**
 * A rage, and what ends it.
 *
 * @param source the bearer's own id, so that it hears of every step
 * @param fed whether the bearer has attacked or been hurt since its last turn
 * @param mindless whether it suspends charm and fear
 */
public record Raging(String source, int roundsLeft, boolean fed, boolean frenzy, boolean mindless)
        implements Effect, Qualities.Source {
    static final int ROUNDS = 10;

    /** A frenzy from its second turn on, which the bonus attack asks for by name. */
    record Frenzied() implements Effect {
        @Override
        public String label() {
            return "Frenzied";
        }
    }

    @Override
    public String label() {
        return "Raging";
    }

    @Override
    public boolean gives(Combatant bearer, Quality quality) {
        return quality == Quality.NO_SPELLS;
    }

    @Override
    public Set<Condition> suspends() {
        return mindless ? Set.of(Condition.CHARMED, Condition.FRIGHTENED) : Set.of();
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        return List.of(
                new SimpleDeed("calm", "End the rage", "", Cost.BONUS_ACTION, (it, in, table) -> end(it, table)));
    }

    @Override
    public void attacking(Blow blow) {
        become(blow.attacker(), roundsLeft, true);
    }

    @Override
    public void damaged(Combatant bearer, Harm harm, Fight fight, Table table) {
        become(bearer, roundsLeft, true);
    }

    @Override
    public void turnStarts(Combatant bearer, Fight fight, Table table) {
        if (roundsLeft == 1 || (isSpreadOverTheRound(bearer) && fades(bearer))) {
            end(bearer, table);
            return;
        }
        become(bearer, roundsLeft - 1, fed && !isSpreadOverTheRound(bearer));
        if (frenzy) {
            bearer.effects().add(new Frenzied(), Expiry.startOfNextTurn(bearer));
        }
    }

    @Override
    public void turnEnds(Combatant bearer, Fight fight, Table table) {
        if (isSpreadOverTheRound(bearer)) {
            return;
        }
        if (fades(bearer)) {
            end(bearer, table);
        } else {
            become(bearer, roundsLeft, false);
        }
    }

    @Override
    public boolean lapses(Combatant bearer, Combatant itself, Fight fight) {
        return bearer.has(Condition.UNCONSCIOUS) || fight.isOver();
    }

    @Override
    public void lapsed(Combatant bearer, Fight fight, Table table) {
        bearer.effects().removeAll(Frenzied.class);
        if (frenzy && bearer.isAlive()) {
            Exhaustion.gain(1, bearer, fight, table);
        }
    }

    /** Where a turn is several cycles, it is over only when the next round's begins. */
    private static boolean isSpreadOverTheRound(Combatant bearer) {
        return bearer.fight().rules().turns().endOfThisTurn(bearer).equals(Expiry.END_OF_ROUND);
    }

    private boolean fades(Combatant bearer) {
        return !fed && !Using.has(bearer, "persistent-rage");
    }

    private void become(Combatant bearer, int rounds, boolean nowFed) {
        bearer.effects().replace(this, new Raging(source, rounds, nowFed, frenzy, mindless));
    }

    private void end(Combatant bearer, Table table) {
        bearer.effects().removeAll(Raging.class);
        table.tell(Rage.RULE, "The rage of {} ends.", bearer);
        lapsed(bearer, bearer.fight(), table);
    }
}
