package tablewright.rules.features;

import java.util.List;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Rescoring;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;

/** The bearer has a higher ability score for as long as an effect on it says so. {@code source} is its own id. */
record Empowered(String source, Ability ability, int score) implements Effect.Reshaping {

    static void follow(Abiding.Effect terms, Combatant bearer) {
        follow(terms.modifiers(), bearer);
    }

    /** Also sets up the other modifiers that need an effect of their own. */
    static void follow(List<Modifier> modifiers, Combatant bearer) {
        for (int i = 0; i < modifiers.size(); i++) {
            var modifier = modifiers.get(i);
            if (modifier instanceof Modifier.Score it) {
                bearer.effects().add(new Empowered(bearer.id(), it.ability(), it.atLeast()), Expiry.NEVER);
            } else if (modifier instanceof Modifier.Has it && it.quality() == Quality.HASTENED) {
                bearer.effects().add(new Hastened.Offer(bearer.id()), Expiry.NEVER);
            }
        }
    }

    @Override
    public String label() {
        return ability.label() + " " + score;
    }

    @Override
    public Audience audience() {
        return Audience.NOBODY;
    }

    @Override
    public StatBlock reshape(StatBlock creature) {
        return creature.abilities().score(ability) < score ? Rescoring.of(creature, ability, score) : creature;
    }

    @Override
    public boolean lapses(Combatant bearer, Combatant itself, Fight fight) {
        var cause = new Modifier.Score(ability, score);
        return !bearer.effects()
                .any(effect -> effect instanceof Imposed it && it.modifiers().contains(cause));
    }
}
