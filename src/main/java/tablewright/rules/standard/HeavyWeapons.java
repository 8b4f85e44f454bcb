package tablewright.rules.standard;

import java.util.List;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Endowment;
import tablewright.rules.fight.Hooks;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;
import tablewright.rules.sheet.Strike;

/** Heavy weapons are too much for Small creatures. */
public final class HeavyWeapons implements Endowment, Adjustment {
    private static final String WHY = "Small, with a heavy weapon";

    private record Overburdened() implements Hooks {
        @Override
        public void attacking(Blow blow) {
            if (blow.strike().is(Weapon.Property.HEAVY)) {
                blow.addDisadvantage(WHY);
            }
        }
    }

    public static boolean isSmall(StatBlock creature) {
        return creature.size().stepsAboveMedium() < 0;
    }

    private static boolean hampers(Sheet sheet, Strike strike) {
        return isSmall(sheet.creature()) && strike.is(Weapon.Property.HEAVY);
    }

    @Override
    public List<Hooks> hooksOf(Sheet sheet) {
        return sheet.strikes().stream().anyMatch(it -> hampers(sheet, it)) ? List.of(new Overburdened()) : List.of();
    }

    @Override
    public List<Stat> strikeStats(Sheet sheet, Strike strike) {
        return hampers(sheet, strike) ? List.of(new Stat("Attack with", "disadvantage", WHY)) : List.of();
    }
}
