package tablewright.rules.features;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Wounds;

/** A spell's effect that does nothing while antimagic is on its bearer, {@code source}. Its time goes on running. */
record Suspended(String source, Imposed effect) implements Cast.Part {

    /** Suspends the spells on a creature that antimagic is on, but for the antimagic itself. */
    static void all(Combatant bearer, Table table) {
        for (var effect : bearer.effects().ofType(Imposed.class)) {
            if (effect.cast() != null && effect.tie() == Imposed.Tie.NONE && !effect.lists(Quality.NO_MAGIC)) {
                bearer.effects().replace(effect, new Suspended(bearer.id(), effect));
                table.tell(Telling.EFFECT, "{}: {} is suspended.", bearer, effect.label());
                Wounds.capAtMaximum(bearer, bearer.fight(), table);
            }
        }
        if (bearer.effects().has(Summoned.class)) {
            bearer.effects().add(new WinkedOut(bearer.id()), Expiry.NEVER);
        }
    }

    @Override
    public @Nullable Cast cast() {
        return effect.cast();
    }

    @Override
    public String label() {
        return effect.label() + " (suspended)";
    }

    @Override
    public Audience audience() {
        return effect.audience();
    }

    @Override
    public void afterStep(Combatant bearer, Combatant itself, Fight fight, Table table) {
        if (!Qualities.has(bearer, Quality.NO_MAGIC) && bearer.effects().contains(this)) {
            bearer.effects().replace(this, effect);
            Resized.follow(effect.terms(), bearer);
            Empowered.follow(effect.terms(), bearer);
            table.tell(Telling.EFFECT, "{}: {} resumes.", bearer, effect.label());
        }
    }

    @Override
    public void joins(Combatant bearer, Fight fight, Table table) {
        bearer.effects().replace(this, effect);
        effect.joins(bearer, fight, table);
    }

    @Override
    public boolean outlastsFight() {
        return effect.outlastsFight();
    }

    @Override
    public Optional<Effect> after(Rest rest) {
        return effect.after(rest);
    }

    /** A summoned creature, {@code source}, is as good as gone while antimagic is on it. */
    record WinkedOut(String source) implements Effect {
        @Override
        public String label() {
            return "Winked out";
        }

        @Override
        public boolean stalls() {
            return true;
        }

        @Override
        public boolean sheltersFrom(Combatant attacker) {
            return true;
        }

        @Override
        public boolean lapses(Combatant bearer, Combatant itself, Fight fight) {
            return !Qualities.has(bearer, Quality.NO_MAGIC);
        }
    }
}
