package tablewright.rules.features;

import java.util.List;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Wounds;

/** What modifiers do to damage on its way in. */
final class Absorption {
    private static final String RULE = "features.absorb";

    private Absorption() {}

    static void soften(Modifying source, Combatant bearer, Harm harm, Table table) {
        var modifiers = source.modifiers();
        for (int i = 0; i < modifiers.size(); i++) {
            var modifier = modifiers.get(i);
            if (modifier instanceof Modifier.Absorbs it
                    && source.appliesAt(Moment.of(bearer).with(harm))) {
                absorb(it.type(), bearer, harm, table);
            }
        }
        if (source.gives(bearer, Quality.SHARES_DAMAGE_WITH_HELD)) {
            share(bearer, harm, table);
        }
    }

    private static void absorb(DamageType type, Combatant bearer, Harm harm, Table table) {
        int amount = harm.cut(harm.amount(type), it -> it == type);
        if (amount > 0) {
            table.tell(RULE, "{} soaks up the {} damage.", bearer, type.key());
            Vitality.heal(amount, bearer, table);
        }
    }

    static boolean lists(Modifying source, DamageTrait.Kind kind, DamageType type) {
        var modifiers = source.modifiers();
        for (int i = 0; i < modifiers.size(); i++) {
            var modifier = modifiers.get(i);
            List<DamageType> types = switch (kind) {
                case RESISTANCE -> modifier instanceof Modifier.Resists it ? it.types() : List.of();
                case IMMUNITY -> modifier instanceof Modifier.IgnoresDamage it ? it.types() : List.of();
                case VULNERABILITY -> modifier instanceof Modifier.Vulnerable it ? it.types() : List.of();
            };
            if (!types.isEmpty() && Lists.any(types, type::countsAs)) {
                return true;
            }
        }
        return false;
    }

    private static void share(Combatant bearer, Harm harm, Table outer) {
        var held = Lists.first(bearer.fight().combatants(), it -> Holds.holds(bearer, it));
        var table = held.isEmpty() ? null : Chain.link(outer, bearer, RULE);
        if (table == null) {
            return;
        }
        var passed = new Harm(harm.potency());
        for (var type : DamageType.values()) {
            int half = harm.cut(harm.amount(type) - harm.amount(type) / 2, it -> it == type);
            if (half > 0) {
                passed.add(half, type);
            }
        }
        table.tell(RULE, "Half of the damage to {} goes to {}.", bearer, held.orElseThrow());
        Wounds.inflict(passed, held.orElseThrow(), bearer.fight(), table);
    }
}
