package tablewright.rules.features;

import java.util.Optional;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Concentration;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Table;

/** On a caster, for as long as a spell lasts. */
sealed interface Sustained extends Cast.Part {
    @Override
    Cast cast();

    /** Whether the DM keeps track of what it does, so that it lasts though the fight holds nothing of it. */
    boolean open();

    static void begin(Cast cast, boolean open, Combatant caster, Table table) {
        if (cast.concentration()) {
            Concentration.end(caster, table);
        }
        caster.effects().removeIf(it -> it instanceof Sustained old && old.isOf(cast));
        Sustained begun = cast.concentration() ? new Concentrating(cast, open) : new Lingering(cast, open);
        caster.effects().add(begun, cast.expiry(caster.fight()));
        begun.joins(caster, caster.fight(), table);
    }

    @Override
    default void joins(Combatant caster, Fight fight, Table table) {
        caster.effects().add(new Vigil(caster.id(), cast()), Expiry.NEVER);
    }

    /** Players see that a creature concentrates, but not on what: they may not have seen it cast. */
    @Override
    default Audience audience() {
        return Audience.OWNER;
    }

    @Override
    default boolean outlastsFight() {
        return true;
    }

    @Override
    default Optional<Effect> after(Rest rest) {
        return cast().endsWithin(rest) ? Optional.empty() : Optional.of(this);
    }

    record Lingering(Cast cast, boolean open) implements Sustained {
        @Override
        public String label() {
            return "Has cast: " + cast.spell();
        }
    }

    record Concentrating(Cast cast, boolean open) implements Sustained, Concentration.Upheld {
        @Override
        public String label() {
            return "Concentrating: " + cast.spell();
        }

        @Override
        public void damaged(Combatant caster, Harm harm, Fight fight, Table table) {
            boolean held = caster.effects().contains(this);
            if (held && (isUnable(caster) || !Concentration.holds(caster, cast.level(), harm, null, fight, table))) {
                drop(caster, table);
            }
        }

        @Override
        public void drop(Combatant caster, Table table) {
            if (caster.isAlive()) {
                table.tell(Spells.CONCENTRATION, "{} stops concentrating.", caster);
            }
            cast.end(caster.fight(), table);
        }

        @Override
        public Optional<Effect> after(Rest rest) {
            return rest == Rest.LONG ? Optional.empty() : Sustained.super.after(rest);
        }
    }

    private static boolean isUnable(Combatant caster) {
        return caster.isRemoved() || Conditions.incapacitate(caster) || Qualities.has(caster, Quality.NO_SPELLS);
    }

    /** Hears of every step on a spell's behalf. {@code source} is the caster's own id, which no fight can pass on. */
    record Vigil(String source, Cast cast) implements Effect {
        @Override
        public String label() {
            return "Keeping up " + cast.spell();
        }

        @Override
        public Audience audience() {
            return Audience.NOBODY;
        }

        @Override
        public Cue cue() {
            return Cue.ANY_CHANGE;
        }

        @Override
        public boolean lapses(Combatant caster, Combatant itself, Fight fight) {
            return !cast.isKeptBy(caster) || (cast.concentration() && isUnable(caster)) || isSpent(caster, fight);
        }

        private boolean isSpent(Combatant caster, Fight fight) {
            return !caster.effects().any(this::keepsItGoing)
                    && Lists.none(
                            fight.combatants(),
                            it -> it.isAlive() && it.effects().any(this::keepsItGoing));
        }

        private boolean keepsItGoing(Effect effect) {
            return effect instanceof Cast.Part it && it.isOf(cast) && (!(it instanceof Sustained kept) || kept.open());
        }

        @Override
        public void lapsed(Combatant caster, Fight fight, Table table) {
            cast.end(fight, table);
        }
    }
}
