package tablewright.rules.content;

public enum DamageType implements Keyed {
    BLUDGEONING,
    PIERCING,
    SLASHING,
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
        return this == BLUDGEONING || this == PIERCING || this == SLASHING;
    }
}
