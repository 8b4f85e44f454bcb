package tablewright.rules.revised;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.deeds.Actions;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Extras;
import tablewright.rules.fight.deeds.Interactions;
import tablewright.rules.fight.deeds.Moves;
import tablewright.rules.fight.deeds.Ploy;
import tablewright.rules.fight.deeds.SpellDeed;
import tablewright.rules.fight.deeds.TurnQuestion;

/** "Your Turn": one action, a move or a bonus action, as declared. The free interaction goes with the first two. */
record DeclaredTurn(Fight fight, Combatant actor, Intent intent) implements TurnQuestion {

    @Override
    public String prompt() {
        boolean outOfReach = allowsAttack() && Declaration.isOutOfReach(actor, fight);
        return "Declared: " + intent.spoken() + "." + (outOfReach ? " No enemy is in reach of a weapon." : remark());
    }

    @Override
    public String advice(Deed option) {
        return option instanceof SpellDeed spell && option.cost() == Cost.ACTION ? Casting.warning(spell.level()) : "";
    }

    @Override
    public boolean allowsAttack() {
        return intent == Intent.ACTION && actor.budget().hasAttack();
    }

    @Override
    public boolean allows(Cost cost) {
        return switch (cost) {
            case ACTION -> intent == Intent.ACTION;
            case MOVEMENT -> intent == Intent.MOVE;
            case BONUS_ACTION -> intent == Intent.BONUS_ACTION;
            case INTERACTION, NOTHING -> intent == Intent.ACTION || intent == Intent.MOVE;
            case REACTION -> false;
        };
    }

    @Override
    public boolean allowsAllMovement() {
        return intent == Intent.MOVE && ExtraMove.feetThisTurn(actor) == actor.feetLeft();
    }

    @Override
    public @Nullable Deed standUp() {
        return intent == Intent.MOVE ? Moves.standUp(actor, actor.speed(), ExtraMove.feetThisTurn(actor)) : null;
    }

    @Override
    public List<Deed> moves() {
        return intent == Intent.MOVE
                ? Moves.open(actor, fight, actor.speed(), ExtraMove.feetThisTurn(actor))
                : List.of();
    }

    @Override
    public List<Deed> options() {
        var deeds = new ArrayList<Deed>();
        switch (intent) {
            case ACTION -> {
                deeds.addAll(Actions.attacks(actor, fight));
                deeds.addAll(Actions.others(actor, fight));
                deeds.addAll(Extras.open(actor, fight, Cost.ACTION, Cost.INTERACTION, Cost.NOTHING));
                deeds.addAll(Interactions.free(actor, fight));
            }
            case MOVE -> {
                deeds.addAll(moves());
                deeds.addAll(movements());
                deeds.addAll(Extras.open(actor, fight, Cost.MOVEMENT, Cost.INTERACTION, Cost.NOTHING));
                deeds.addAll(Interactions.free(actor, fight));
            }
            case BONUS_ACTION -> {
                deeds.addAll(Extras.open(actor, fight, Cost.BONUS_ACTION));
                deeds.addAll(Actions.bonusActions(actor, fight));
            }
            case DELAY, NOTHING -> {}
        }
        deeds.add(Deed.END_TURN);
        return deeds;
    }

    /** Each costs half the speed. A doubled speed is an extra move, so it does not raise the price. */
    private List<Deed> movements() {
        int half = actor.speed() / 2;
        var deeds = new ArrayList<Deed>();
        if (half == 0 || ExtraMove.feetThisTurn(actor) < half) {
            return deeds;
        }
        for (var ploy : Ploy.values()) {
            if (ploy.isPossible(actor, fight)) {
                deeds.add(Deed.movement(ploy.key(), ploy.label(), half, ploy));
            }
        }
        if (!Ploy.enemiesBeside(actor, fight).isEmpty()) {
            deeds.add(Deed.movement("guard", "Guard", half, Guarding::take));
        }
        return deeds;
    }
}
