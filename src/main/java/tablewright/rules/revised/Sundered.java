package tablewright.rules.revised;

import java.util.List;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.ByHand;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.gear.Breakage;
import tablewright.rules.sheet.Strike;

/** A damaged or destroyed weapon, by the name of its attack, which still holds after a sheet is edited. */
public record Sundered(String weapon, boolean destroyed) implements Effect, Breakage {
    /** In force under any rules, so that no change of rules leaves a weapon broken for good. */
    static final class Repairs implements ByHand {
        @Override
        public List<Deed> deedsByHand(Combatant target, Fight fight) {
            return target.effects().ofType(Sundered.class).stream()
                    .map(Sundered::mending)
                    .toList();
        }
    }

    private Deed mending() {
        return new SimpleDeed(
                "repair-" + weapon,
                (destroyed ? "Replace the " : "Repair the ") + weapon,
                "",
                Cost.NOTHING,
                (owner, fight, table) -> {
                    owner.effects().remove(this);
                    table.tell(
                            "fight.by-hand", "The {} of {} is {}.", weapon, owner, destroyed ? "replaced" : "repaired");
                });
    }

    @Override
    public String label() {
        return weapon + (destroyed ? " destroyed" : " damaged");
    }

    @Override
    public void joins(Combatant bearer, Fight fight, Table table) {
        bearer.hands().weapons().stream().filter(this::bars).toList().forEach(bearer.hands()::letGo);
    }

    @Override
    public boolean bars(Strike strike) {
        return destroyed && strike.attack().name().equals(weapon);
    }

    @Override
    public void attacking(Blow blow) {
        if (blow.strike().attack().name().equals(weapon)) {
            blow.addDisadvantage("damaged weapon");
        }
    }

    @Override
    public boolean outlastsFight() {
        return true;
    }
}
