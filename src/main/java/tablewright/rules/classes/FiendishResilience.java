package tablewright.rules.classes;

import java.util.stream.Stream;
import tablewright.rules.adventuring.Resting;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Table;

/** A warlock resists the type of damage that it chose at its last rest. */
final class FiendishResilience implements Resting.Hook {
    private static final String NAME = "Fiendish Resilience";

    record Against(DamageType type) implements Effect, Qualities.Source {
        @Override
        public String label() {
            return "Resists " + type.key();
        }

        @Override
        public boolean gives(Combatant bearer, Quality quality) {
            return false;
        }

        @Override
        public boolean hasTrait(Combatant bearer, DamageTrait.Kind kind, DamageType dealt, Potency potency) {
            return kind == DamageTrait.Kind.RESISTANCE
                    && dealt.countsAs(type)
                    && potency != Potency.MAGIC_WEAPON
                    && potency != Potency.SILVERED;
        }

        @Override
        public boolean outlastsFight() {
            return true;
        }
    }

    @Override
    public void rested(Combatant bearer, Rest rest, Fight fight, Table table) {
        choose(bearer, table);
    }

    /** For a warlock who has not rested since gaining the feature. */
    @Override
    public void joins(Combatant bearer, Fight fight, Table table) {
        if (!bearer.effects().has(Against.class)) {
            choose(bearer, table);
        }
    }

    private static void choose(Combatant warlock, Table table) {
        var held = warlock.effects().first(Against.class);
        var first = held == null ? DamageType.FIRE : held.type();
        var types = Stream.concat(Stream.of(first), Stream.of(DamageType.values()))
                .distinct()
                .filter(it -> it != DamageType.UNTYPED && it != DamageType.CLEAVING)
                .map(it -> new Labeled<>(it.key(), it.label(), it))
                .toList();
        var type = table.pick(warlock, "resilience", NAME + ": resist what?", types)
                .value();
        warlock.effects().removeAll(Against.class);
        warlock.effects().add(new Against(type), Expiry.NEVER);
        table.tell(Using.RULE, "{} now resists {} damage.", warlock, type.key());
    }
}
