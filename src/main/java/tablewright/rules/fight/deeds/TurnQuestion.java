package tablewright.rules.fight.deeds;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Question;

/** What a combatant does next. Listing every deed is slow, so bots first ask whether the one they want is open. */
public interface TurnQuestion extends Question<Deed> {

    Fight fight();

    Combatant actor();

    /** Whether the next attack of the Attack action is among the options, given a weapon and a target. */
    boolean allowsAttack();

    /** Whether this kind of turn offers deeds of this cost, to one who can pay for them. */
    default boolean allows(Cost cost) {
        return true;
    }

    /** Whether a move on this turn may spend all the movement that the actor has left. */
    default boolean allowsAllMovement() {
        return true;
    }

    /** Null unless it is among the options. */
    default @Nullable Deed dash() {
        return null;
    }

    /** Those of the options that spend movement on going somewhere, or on getting up. */
    List<Deed> moves();

    /** Null unless it is among the options. */
    default @Nullable Deed standUp() {
        return Purpose.STAND_UP.among(moves());
    }

    /** Says why no attack is on offer, where that is not the actor's own doing. */
    default String remark() {
        return allowsAttack() && fight().targets(actor().side().opposite()).isEmpty() ? " No enemy is in sight." : "";
    }

    @Override
    default String kind() {
        return "turn";
    }
}
