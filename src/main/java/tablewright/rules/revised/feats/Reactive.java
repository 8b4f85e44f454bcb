package tablewright.rules.revised.feats;

import tablewright.rules.feats.Knack;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Strike;

/** "Reactive": a second reaction, which is handed over once the trigger of the first has passed. */
record Reactive() implements Knack, Hooks {
    /**
     * The second reaction.
     *
     * @param source the bearer's own id, so that it hears of every step
     * @param usedIn the round in which it was handed over, or 0 while it waits
     */
    record Spare(String source, int usedIn) implements Effect {
        @Override
        public String label() {
            return "Second reaction";
        }

        @Override
        public Audience audience() {
            return usedIn == 0 ? Audience.OWNER : Audience.NOBODY;
        }

        /** Where a round's turns are one, the reactions come back with the round and not with a turn. */
        @Override
        public void afterStep(Combatant bearer, Combatant itself, Fight fight, Table table) {
            int round = fight.clock().round();
            if (usedIn > 0 && usedIn < round && goesByRounds(bearer)) {
                bearer.effects().replace(this, new Spare(source, 0));
            } else if (usedIn == 0 && hasReacted(bearer)) {
                bearer.budget().regain(Cost.REACTION);
                bearer.effects().replace(this, new Spare(source, round));
                Answered.note(bearer, fight);
                table.tell(Tweaks.RULE, "{} is Reactive, and has a second reaction.", bearer);
            }
        }

        private static boolean hasReacted(Combatant bearer) {
            return bearer.canAct()
                    && !bearer.budget().has(Cost.REACTION)
                    && !bearer.effects().any(it -> it.barredCosts().contains(Cost.REACTION));
        }
    }

    /** With no map, an opportunity attack stays on offer after a move. One who has done no more since is no new target. */
    record Answered(String mover, int feetSpent, int attacksMade) implements Effect, Hooks.Choosy {
        private static Answered of(Combatant mover) {
            return new Answered(
                    mover.id(),
                    mover.budget().feetSpent(),
                    mover.budget().attacks().steps().size());
        }

        static void note(Combatant bearer, Fight fight) {
            if (bearer.square() == null
                    && fight.clock().activeHasMoved()
                    && !fight.active().equals(bearer)) {
                fight.apply(bearer, of(fight.active()), Expiry.endOfThisTurn(fight.active()));
            }
        }

        @Override
        public String label() {
            return "Has reacted to this move";
        }

        @Override
        public Audience audience() {
            return Audience.NOBODY;
        }

        @Override
        public boolean barsTarget(Combatant bearer, Strike strike, Combatant target, Fight fight) {
            return fight.active().equals(target) && of(target).equals(this);
        }
    }

    private static boolean goesByRounds(Combatant bearer) {
        return bearer.fight().rules().turns().endOfThisTurn(bearer).equals(Expiry.END_OF_ROUND);
    }

    @Override
    public void joins(Combatant bearer, Fight fight, Table table) {
        renew(bearer);
    }

    @Override
    public void turnStarts(Combatant bearer, Fight fight, Table table) {
        if (!goesByRounds(bearer)) {
            renew(bearer);
        }
    }

    private static void renew(Combatant bearer) {
        bearer.effects().removeAll(Spare.class);
        bearer.effects().add(new Spare(bearer.id(), 0), Expiry.NEVER);
    }
}
