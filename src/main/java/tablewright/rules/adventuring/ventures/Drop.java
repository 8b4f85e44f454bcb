package tablewright.rules.adventuring.ventures;

import java.util.List;
import tablewright.rules.adventuring.Falling;
import tablewright.rules.adventuring.TerrainRules;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** A fall from a height. */
public record Drop(TerrainRules terrain) implements Venture.Solo {
    /** No fall is worse than one of 200 feet, but people type the real height. */
    static final int HIGHEST = 100_000;

    @Override
    public String key() {
        return "fall";
    }

    @Override
    public String title() {
        return "Fall";
    }

    @Override
    public Group group() {
        return Group.MOVEMENT;
    }

    @Override
    public boolean needsNoEffort() {
        return true;
    }

    @Override
    public List<Field> fields() {
        return List.of(
                Field.number(Particulars.FEET, "Height", "ft.", 1, HIGHEST).usually(10));
    }

    @Override
    public String outlook(Combatant who, Particulars given, Fight fight) {
        int dice = Falling.dice(given.number(Particulars.FEET));
        return dice == 0 ? "Too low to hurt." : terrain.fallOutlook(who, dice);
    }

    @Override
    public void undertake(Combatant who, Particulars given, Fight fight, Table table) {
        Falling.fall(who, given.number(Particulars.FEET), fight, table);
    }
}
