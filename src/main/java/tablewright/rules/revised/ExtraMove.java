package tablewright.rules.revised;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;

/** "Extra Move": one turn's move covers the speed at most, and the rest of a doubled speed waits for another. */
public record ExtraMove(int feet) implements Effect.Bookkeeping {
    @Override
    public String label() {
        return feet + " ft. kept for a later turn";
    }

    static void setAside(Combatant mover, Fight fight) {
        int beyondSpeed = mover.feetLeft() - mover.speed();
        if (beyondSpeed > 0) {
            fight.apply(mover, new ExtraMove(beyondSpeed), Expiry.END_OF_ROUND);
        }
    }

    static int feetThisTurn(Combatant mover) {
        var kept = mover.effects().first(ExtraMove.class);
        return Math.max(0, mover.feetLeft() - (kept == null ? 0 : kept.feet()));
    }
}
