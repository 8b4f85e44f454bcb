package tablewright.rules.features;

import tablewright.rules.content.feature.Feature;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;

/** The bearer can no longer be affected by this feature of this creature. */
record Immune(String to, String feature) implements Effect {
    static boolean is(Combatant bearer, Combatant user, Feature feature) {
        return bearer.effects().has(Immune.class) && bearer.effects().contains(new Immune(user.id(), feature.name()));
    }

    @Override
    public String label() {
        return "Immune to " + feature;
    }

    @Override
    public Audience audience() {
        return Audience.DM;
    }
}
