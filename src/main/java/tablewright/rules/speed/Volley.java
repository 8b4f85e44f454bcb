package tablewright.rules.speed;

import java.util.Optional;
import tablewright.rules.content.Attack;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SpecialAttack;

/** A shot lobbed in an arc, which only a shield next to the attacker or the target can meet. */
record Volley() implements Hooks {

    static boolean is(Blow blow) {
        return blow.strike().attack().tags().contains(Attack.Tag.VOLLEY)
                || blow.attached(Volley.class).isPresent();
    }

    /** It is offered only where it could matter: on a map, with an enemy's shield partway along a short shot. */
    static Optional<Deed> deed(Combatant actor, Fight fight) {
        boolean matters = actor.square() != null
                && fight.targets(actor.side().opposite()).stream()
                        .anyMatch(it -> !it.hands().shields().isEmpty()
                                && fight.geometry().distance(actor, it, true) < Interception.NEAR_FEET);
        return !matters
                ? Optional.empty()
                : SpecialAttack.variant(
                        "volley",
                        "Volley",
                        "lob a shot over the shields in between",
                        actor,
                        fight,
                        strike -> strike.isRanged() && !strike.attack().isSpell(),
                        (blow, table) -> blow.attach(new Volley()));
    }

    @Override
    public void attacking(Blow blow, Table table) {
        table.tell("speed.intercept.volley", "{} lobs the shot in an arc.", blow.attacker());
    }
}
