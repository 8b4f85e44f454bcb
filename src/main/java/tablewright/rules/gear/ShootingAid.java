package tablewright.rules.gear;

import tablewright.rules.content.Keyed;
import tablewright.rules.content.StatBlock;
import tablewright.rules.supplies.Packed;

/** Gear that helps to load or steady a crossbow. Its key is the catalog's. */
public enum ShootingAid implements Keyed {
    CRANEQUIN,
    TRIPOD,
    BIPOD;

    public boolean isCarriedBy(StatBlock creature) {
        return Packed.has(creature, key());
    }
}
