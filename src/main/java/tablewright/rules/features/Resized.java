package tablewright.rules.features;

import tablewright.rules.content.Size;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** The bearer has another size for as long as an effect on it says so. {@code source} is its own id. */
record Resized(String source, Size size) implements Effect.Reshaping {
    static void follow(Abiding.Effect terms, Combatant bearer) {
        for (int i = 0; i < terms.modifiers().size(); i++) {
            if (terms.modifiers().get(i) instanceof Modifier.Resize it) {
                bearer.effects().add(new Resized(bearer.id(), it.size()), Expiry.NEVER);
                bearer.fight().geometry().refit(bearer.fight(), bearer);
            }
        }
    }

    @Override
    public String label() {
        return size.label();
    }

    @Override
    public Audience audience() {
        return Audience.NOBODY;
    }

    @Override
    public StatBlock reshape(StatBlock creature) {
        return creature.changed(draft -> draft.size = size);
    }

    @Override
    public boolean lapses(Combatant bearer, Combatant itself, Fight fight) {
        return !bearer.effects()
                .any(effect -> effect instanceof Imposed it && it.modifiers().contains(new Modifier.Resize(size)));
    }

    @Override
    public void lapsed(Combatant bearer, Fight fight, Table table) {
        fight.geometry().refit(fight, bearer);
    }
}
