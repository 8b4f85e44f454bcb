package tablewright.rules.features;

import tablewright.rules.content.DamageType;
import tablewright.rules.fight.Effect;

/** The bearer has taken damage of this type since its last turn began, and one of its traits cares. */
record RecentDamage(DamageType type) implements Effect {
    @Override
    public String label() {
        return "Took " + type.key() + " damage";
    }

    @Override
    public Audience audience() {
        return Audience.DM;
    }
}
