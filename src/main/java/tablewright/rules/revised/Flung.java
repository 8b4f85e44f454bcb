package tablewright.rules.revised;

import java.util.List;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Interactions;
import tablewright.rules.fight.deeds.Purpose;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Strike;

/** With no map, one of the bearer's weapons lies this far away, and fetching it takes movement. */
public record Flung(int attackIndex, String weapon, int feet) implements Effect {
    @Override
    public String label() {
        return weapon + " " + feet + " ft. away";
    }

    @Override
    public boolean bars(Strike strike) {
        return strike.attackIndex() == attackIndex;
    }

    @Override
    public List<Deed> deeds(Combatant bearer, Fight fight) {
        int toWalk = feet - Geometry.SQUARE_FEET;
        int walked = Math.min(toWalk, bearer.feetLeft());
        if (walked < toWalk) {
            return walked == 0
                    ? List.of()
                    : List.of(Purpose.REARM.of(Deed.movement(
                            Interactions.PICK_UP + attackIndex, "Go toward the " + weapon, walked, (it, in, table) -> {
                                it.effects().replace(this, new Flung(attackIndex, weapon, feet - walked));
                                table.tell(
                                        Line.Kind.DEED,
                                        "5e.move",
                                        "{} moves {} ft. toward the {}.",
                                        it,
                                        walked,
                                        weapon);
                            })));
        }
        String hint = walked == 0 ? "" : walked + " ft.";
        return List.of(Purpose.REARM.of(new SimpleDeed(
                Interactions.PICK_UP + attackIndex, "Fetch the " + weapon, hint, Cost.INTERACTION, (it, in, table) -> {
                    it.budget().spendFeet(walked);
                    Interactions.pickUp(this, weapon, it, table);
                })));
    }
}
