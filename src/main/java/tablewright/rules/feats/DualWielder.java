package tablewright.rules.feats;

import java.util.List;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Drawing;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;
import tablewright.rules.sheet.Strike;

/** Dual Wielder: any two one-handed melee weapons, drawn together. Where it {@code guards}, they also add 1 to AC. */
public record DualWielder(boolean guards) implements Knack, Drawing.Deft {
    private static boolean suits(Strike strike) {
        return !strike.isRanged() && strike.hands() == 1;
    }

    public static boolean holdsTwo(Combatant wielder) {
        var held = wielder.hands().weapons();
        return held.size() == 2 && held.stream().allMatch(DualWielder::suits);
    }

    @Override
    public boolean pairsAnyWeapons() {
        return true;
    }

    /** It comes with two weapons in hand, as anyone does with two light ones. */
    @Override
    public void joins(Combatant bearer, Fight fight, Table table) {
        var held = bearer.hands().weapons();
        if (held.size() == 1
                && suits(held.get(0))
                && bearer.creature().protection().shields().isEmpty()) {
            bearer.sheet().strikes().stream()
                    .filter(it -> suits(it) && it.attackIndex() != held.get(0).attackIndex())
                    .findFirst()
                    .ifPresent(second -> bearer.hands().hold(List.of(held.get(0), second)));
        }
    }

    /** The second of two goes with the interaction that drew the first. */
    @Override
    public boolean drawsFreely(Combatant bearer, Strike strike) {
        var held = bearer.hands().weapons();
        return !bearer.budget().has(Cost.INTERACTION) && suits(strike) && held.size() == 1 && suits(held.get(0));
    }

    @Override
    public void attacked(Blow blow) {
        if (guards && holdsTwo(blow.target())) {
            blow.raiseToBeat(1, "Dual Wielder");
        }
    }

    @Override
    public List<Stat> stats(Sheet sheet) {
        return guards
                ? List.of(new Stat(
                        "With two weapons",
                        "+1",
                        "Dual Wielder, added to " + sheet.mainDefense().label()))
                : List.of();
    }
}
