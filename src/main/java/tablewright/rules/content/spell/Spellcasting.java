package tablewright.rules.content.spell;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Limit;

/**
 * What a creature can cast. It holds the spells themselves, so a fight needs no catalog.
 *
 * @param materials by a spell's key, how many castings it has the material for; a spell not named has no such limit
 */
public record Spellcasting(List<Source> sources, List<Innate> innate, Map<String, Integer> materials) {
    public static final Spellcasting NONE = new Spellcasting(List.of(), List.of(), Map.of());

    /** How a class's levels turn into slots. */
    public enum Progression implements Keyed {
        FULL,
        HALF,
        THIRD,
        PACT,
        /** Its spells are paid for with the slots of the other sources. */
        NONE
    }

    /**
     * The ability behind some spells.
     *
     * @param dc as a stat block or an item lists it; 0 to work it out
     * @param attack the whole bonus, likewise; null to work it out
     * @param attackBonus from a wand or the like, on top of that
     */
    public record Power(Ability ability, int dc, @Nullable Integer attack, int attackBonus) {
        public static Power of(Ability ability) {
            return new Power(ability, 0, null, 0);
        }
    }

    /**
     * Spells that are cast with slots.
     *
     * @param key of the class
     * @param level in that class, or a creature's level as a spellcaster
     * @param spells its cantrips, and those that it knows or has prepared
     * @param rituals those that it can cast as rituals, prepared or not; empty if it casts none
     * @param slots by level from the 1st, where a stat block lists them; empty to go by the progression
     */
    public record Source(
            String key,
            int level,
            Progression progression,
            Power power,
            List<Spell> spells,
            List<Spell> rituals,
            List<Integer> slots) {
        public Source {
            spells = List.copyOf(spells);
            rituals = List.copyOf(rituals);
            slots = List.copyOf(slots);
        }

        public Source(String key, int level, Progression progression, Ability ability, List<Spell> spells) {
            this(key, level, progression, Power.of(ability), spells, List.of(), List.of());
        }
    }

    /**
     * A spell that takes no slot and no material: from a race, a feat, an invocation, a wand or a scroll.
     *
     * @param level at which it is cast; 0 for its own
     * @param limit null if it is cast at will. {@code charges} with {@code atMost} above the cost buy higher levels.
     * @param checkDc of the ability check without which the use is spent for nothing; 0 if there is none
     */
    public record Innate(
            Spell spell, Power power, int level, @Nullable Limit limit, boolean selfOnly, int checkDc) {
        public Innate(Spell spell, Power power, int level, @Nullable Limit limit, boolean selfOnly) {
            this(spell, power, level, limit, selfOnly, 0);
        }
    }

    public Spellcasting {
        sources = List.copyOf(sources);
        innate = List.copyOf(innate);
        materials = Collections.unmodifiableSortedMap(new TreeMap<>(materials));
    }

    public boolean castsAnything() {
        return !sources.isEmpty() || !innate.isEmpty();
    }

    public boolean hasOneCuedBy(Spell.Cue cue) {
        return Lists.any(innate, it -> it.spell().cue() == cue)
                || Lists.any(
                        sources,
                        source -> Lists.any(Lists.concat(source.spells(), source.rituals()), it -> it.cue() == cue));
    }

    /** All that either of the two can cast. */
    public Spellcasting and(Spellcasting other) {
        var allMaterials = new HashMap<>(materials);
        allMaterials.putAll(other.materials);
        return new Spellcasting(
                Stream.concat(sources.stream(), other.sources.stream()).toList(),
                Stream.concat(innate.stream(), other.innate.stream()).toList(),
                allMaterials);
    }
}
