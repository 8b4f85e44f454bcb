package tablewright.rules.revised;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.bots.Approach;
import tablewright.rules.bots.Bot;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.deeds.Actions;
import tablewright.rules.fight.deeds.AttackDeed;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Moves;
import tablewright.rules.fight.deeds.Targets;

/** "Declare Intentions": what kind of turn a combatant will take in the next cycle. */
record Declaration(Fight fight, Combatant actor, int forCycle, Intent last) implements Question<Intent> {
    static final String KIND = "declaration";

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public String prompt() {
        return "Declare for cycle " + forCycle + ".";
    }

    @Override
    public List<Intent> options() {
        var intents = new ArrayList<Intent>();
        if (hasAction()) {
            intents.add(Intent.ACTION);
        }
        if (Moves.canMove(actor, fight) || Moves.canStandUp(actor, actor.speed())) {
            intents.add(Intent.MOVE);
        }
        if (actor.budget().has(Cost.BONUS_ACTION)) {
            intents.add(Intent.BONUS_ACTION);
        }
        if (forCycle == 1) {
            intents.add(Intent.DELAY);
        }
        intents.add(Intent.NOTHING);
        return intents;
    }

    /** A declared action cannot become a move, so its player is told what it would find. */
    @Override
    public String advice(Intent option) {
        return switch (option) {
            case ACTION -> isOutOfReach(actor, fight) ? "no enemy in reach of a weapon yet" : "";
            case MOVE -> actor.feetLeft() + " ft. left";
            case BONUS_ACTION, DELAY, NOTHING -> "";
        };
    }

    static boolean isOutOfReach(Combatant actor, Fight fight) {
        return actor.budget().hasAttack()
                && !Targets.enemies(actor, fight).isEmpty()
                && Actions.attacks(actor, fight).isEmpty();
    }

    @Override
    public Intent favored() {
        if (last == Intent.ACTION && actor.budget().has(Cost.ACTION)) {
            return Intent.NOTHING;
        }
        // A DM who plays the creature may stop short on purpose, and must then get its action.
        boolean stoppedShort = last == Intent.MOVE && actor.budget().feetSpent() < actor.speed();
        boolean isDown = actor.has(Condition.PRONE) && Moves.canStandUp(actor, actor.speed());
        if (!stoppedShort && (isDown || Approach.isWanted(actor, fight))) {
            return Intent.MOVE;
        }
        if (hasAction() && !hasOnlyBarredAttacks()) {
            return Intent.ACTION;
        }
        return last != Intent.BONUS_ACTION && hasUseForBonusAction() ? Intent.BONUS_ACTION : Intent.NOTHING;
    }

    private boolean hasUseForBonusAction() {
        return actor.budget().has(Cost.BONUS_ACTION)
                && Bot.answer(new DeclaredTurn(fight, actor, Intent.BONUS_ACTION)) != Deed.END_TURN;
    }

    private boolean hasAction() {
        return actor.budget().hasActionLeft();
    }

    /** As when a longbow has had its one shot of the round, though the Multiattack lists two. */
    private boolean hasOnlyBarredAttacks() {
        return !actor.budget().has(Cost.ACTION)
                && actor.budget().attacks().nextMembers().isEmpty()
                && Lists.none(actor.budget().attacks().next(), it -> AttackDeed.isPossible(actor, it, fight));
    }
}
