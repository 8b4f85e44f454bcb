package tablewright.rules.movement;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.deeds.Deed;

/** The bearer has mounted or dismounted, which costs half its speed and can be done once a turn. */
public record Reseated() implements Effect {

    static boolean canAfford(Combatant rider) {
        return rider.speed() > 0
                && rider.feetLeft() >= rider.speed() / 2
                && !rider.effects().has(Reseated.class);
    }

    static Deed deed(String key, String label, Combatant rider, Deed.Body body) {
        return Deed.movement(key, label, rider.speed() / 2, (actor, fight, table) -> {
            fight.apply(actor, new Reseated(), Expiry.startOfNextTurn(actor));
            body.run(actor, fight, table);
        });
    }

    @Override
    public String label() {
        return "Has mounted or dismounted";
    }

    @Override
    public Audience audience() {
        return Audience.NOBODY;
    }
}
