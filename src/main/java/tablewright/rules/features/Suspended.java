package tablewright.rules.features;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Wounds;

/**
 * A magical effect, or a borrowed shape, that does nothing while antimagic is on its bearer, {@code source}. Its time
 * goes on running.
 */
record Suspended(String source, Effect effect) implements Cast.Part {

    /** Suspends the magic on a creature that antimagic is on, but for the antimagic itself. */
    static void all(Combatant bearer, Table table) {
        for (var effect : Lists.only(bearer.effects().ofType(Effect.class), Suspended::isMagic)) {
            bearer.effects().replace(effect, new Suspended(bearer.id(), effect));
            table.tell(kindFor(effect), Telling.EFFECT, "{}: {} is suspended.", bearer, effect.label());
            refit(effect, bearer);
            Wounds.capAtMaximum(bearer, bearer.fight(), table);
        }
        if (bearer.creature().mundane() != null && !bearer.effects().has(Disenchanted.class)) {
            bearer.effects().add(new Disenchanted(bearer.id()), Expiry.NEVER);
            table.tell(Telling.EFFECT, "The magic items of {} are ordinary here.", bearer);
        }
        if (bearer.effects().has(Summoned.class)) {
            bearer.effects().add(new WinkedOut(bearer.id()), Expiry.NEVER);
        }
    }

    private static boolean isMagic(Effect effect) {
        return effect instanceof Imposed it
                ? it.origin().potency().isMagical() && it.tie() == Imposed.Tie.NONE && !it.lists(Quality.NO_MAGIC)
                : effect instanceof Effect.BorrowedBody;
    }

    private static Line.Kind kindFor(Effect effect) {
        return effect.audience() == Audience.EVERYONE ? Line.Kind.OUTCOME : Line.Kind.PRIVATE;
    }

    private static void refit(Effect effect, Combatant bearer) {
        if (effect instanceof Effect.BorrowedBody) {
            bearer.fight().geometry().refit(bearer.fight(), bearer);
        }
    }

    @Override
    public @Nullable Cast cast() {
        return effect instanceof Cast.Part it ? it.cast() : null;
    }

    @Override
    public void lapsed(Combatant bearer, Fight fight, Table table) {
        if (effect instanceof Effect.BorrowedBody) {
            effect.lapsed(bearer, fight, table);
        }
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
            if (effect instanceof Imposed it) {
                Resized.follow(it.terms(), bearer);
                Empowered.follow(it.terms(), bearer);
            }
            refit(effect, bearer);
            table.tell(kindFor(effect), Telling.EFFECT, "{}: {} resumes.", bearer, effect.label());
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

    /** The magic items of a creature, {@code source}, give it nothing while antimagic is on it. */
    record Disenchanted(String source) implements Effect.Reshaping {
        @Override
        public String label() {
            return "Magic items suspended";
        }

        @Override
        public StatBlock reshape(StatBlock creature) {
            var mundane = creature.mundane();
            return mundane == null ? creature : mundane.restore(creature);
        }

        @Override
        public boolean lapses(Combatant bearer, Combatant itself, Fight fight) {
            return !Qualities.has(bearer, Quality.NO_MAGIC);
        }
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
