package tablewright.rules.content;

/** A resistance, immunity or vulnerability to one type of damage. */
public record DamageTrait(Kind kind, DamageType type, Against against) {

    public enum Kind implements Keyed {
        RESISTANCE,
        IMMUNITY,
        VULNERABILITY
    }

    /** The sources of damage that the trait works against. */
    public enum Against implements Keyed {
        ANYTHING,
        NONMAGICAL,
        NONMAGICAL_UNLESS_SILVERED,
        NONMAGICAL_UNLESS_ADAMANTINE,
        MAGIC_WEAPONS,
        SPELLS;

        public boolean covers(Potency source) {
            return switch (this) {
                case ANYTHING -> true;
                case NONMAGICAL -> !source.isMagical();
                case NONMAGICAL_UNLESS_SILVERED -> !source.isMagical() && source != Potency.SILVERED;
                case NONMAGICAL_UNLESS_ADAMANTINE -> !source.isMagical() && source != Potency.ADAMANTINE;
                case MAGIC_WEAPONS -> source == Potency.MAGIC_WEAPON;
                case SPELLS -> source == Potency.SPELL;
            };
        }
    }
}
