package tablewright.rules.content;

public enum DamageType implements Keyed {
    BLUDGEONING,
    PIERCING,
    SLASHING,
    /** The damage of axes, where weapons tell it from slashing. */
    CLEAVING,
    ACID,
    COLD,
    FIRE,
    FORCE,
    LIGHTNING,
    NECROTIC,
    POISON,
    PSYCHIC,
    RADIANT,
    THUNDER,
    /** Damage that the DM hands out without naming a type: no armor or resistance touches it. */
    UNTYPED;

    public boolean isPhysical() {
        return this == BLUDGEONING || this == PIERCING || this == SLASHING || this == CLEAVING;
    }

    /** Whether a resistance, immunity or vulnerability to that type holds against this one. */
    public boolean countsAs(DamageType other) {
        return this == other || (this == CLEAVING && other == SLASHING);
    }
}
