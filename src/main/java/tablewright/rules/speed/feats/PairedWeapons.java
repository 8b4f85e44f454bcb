package tablewright.rules.speed.feats;

import java.util.List;
import java.util.Set;
import tablewright.rules.feats.DualWielder;
import tablewright.rules.feats.Knack;
import tablewright.rules.fight.Hooks;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.speed.Drill;

/** "Dual Wielder": both weapons' dice in a parry, in place of plain 5e's bonus to Armor Class. */
record PairedWeapons() implements Knack, Drill {
    @Override
    public List<Hooks> hooks(Sheet sheet) {
        return List.of(new DualWielder(false));
    }

    @Override
    public boolean pairsAnyWeapons() {
        return true;
    }

    @Override
    public Set<Perk> perks() {
        return Set.of(Perk.SUMS_PARRY_DICE);
    }
}
