package tablewright.rules.items;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.feature.Use;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.fight.SpellFigures;

/** Gives a bearer the spells of an item. */
final class ItemCasting {
    private ItemCasting() {}

    static StatBlock apply(StatBlock bearer, MagicItem item, Function<String, Optional<Spell>> catalog) {
        if (item.powers().casts().isEmpty()) {
            return bearer;
        }
        var spells = new ArrayList<Spellcasting.Innate>();
        var features = new ArrayList<>(bearer.features());
        for (var cast : item.powers().casts()) {
            var spell = catalog.apply(cast.spell()).orElse(null);
            if (spell == null) {
                features.add(unknown(cast, item));
            } else if (!item.powers().scroll()
                    || !Scrolls.legibleTo(bearer, spell).isEmpty()) {
                spells.add(new Spellcasting.Innate(
                        spell,
                        power(cast, bearer),
                        cast.level(),
                        limit(cast, item),
                        cast.selfOnly(),
                        item.powers().scroll() ? Scrolls.check(bearer, spell) : 0));
            }
        }
        return bearer.changed(draft -> {
            draft.features = features;
            draft.spellcasting = bearer.spellcasting().and(new Spellcasting(List.of(), spells, Map.of()));
        });
    }

    static StatBlock withAttackBonus(StatBlock bearer, int bonus) {
        var casting = bearer.spellcasting();
        var sources = casting.sources().stream()
                .map(it -> new Spellcasting.Source(
                        it.key(),
                        it.level(),
                        it.progression(),
                        plus(it.power(), bonus),
                        it.spells(),
                        it.rituals(),
                        it.slots()))
                .toList();
        return bearer.changed(
                draft -> draft.spellcasting = new Spellcasting(sources, casting.innate(), casting.materials()));
    }

    private static Spellcasting.Power plus(Spellcasting.Power power, int bonus) {
        return new Spellcasting.Power(power.ability(), power.dc(), power.attack(), power.attackBonus() + bonus);
    }

    private static Spellcasting.Power power(ItemSpell cast, StatBlock bearer) {
        var own = SpellFigures.usualPower(bearer.changed(draft ->
                draft.spellcasting = new Spellcasting(bearer.spellcasting().sources(), List.of(), Map.of())));
        return new Spellcasting.Power(
                own.ability(), cast.dc(), cast.attack(), cast.attack() == null ? own.attackBonus() : 0);
    }

    private static @Nullable Limit limit(ItemSpell cast, MagicItem item) {
        if (cast.charges() == 0 && !item.powers().usedUp()) {
            return null;
        }
        int cost = Math.max(1, cast.charges());
        return new Limit.Charges(cost, item.name(), item.left(), null, Math.max(cost, cast.atMost()));
    }

    /** One that the catalog lacks still spends its charges, and is left to the DM. */
    private static Feature unknown(ItemSpell cast, MagicItem item) {
        return new Feature(
                Binding.shortened(cast.spell() + " (" + item.name() + ")"),
                Use.ACTION,
                0,
                null,
                limit(cast, item),
                List.of(),
                null,
                List.of(new Acting.Note("The campaign has no spell of this name. Resolve it by hand.")),
                List.of(),
                true,
                null);
    }
}
