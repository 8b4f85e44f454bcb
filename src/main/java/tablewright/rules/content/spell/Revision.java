package tablewright.rules.content.spell;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Requirement;

/**
 * What a house rule changes in a spell. A part that is left out stays as it is.
 *
 * @param when the name under which a rule in force calls for it, such as {@code spell-revisions}
 * @param note what has changed, for the spell's page
 * @param jinx whether it counts as a damaging cantrip, though it deals no damage itself
 */
public record Revision(
        String when,
        String note,
        @Nullable Integer level,
        @Nullable String range,
        @Nullable String duration,
        @Nullable String description,
        @Nullable String higherLevels,
        @Nullable List<Requirement> requires,
        @Nullable Affects affects,
        @Nullable List<Outcome> outcomes,
        @Nullable Scaling scaling,
        boolean jinx) {
    public Spell appliedTo(Spell spell) {
        return new Spell(
                spell.key(),
                spell.name(),
                Objects.requireNonNullElse(level, spell.level()),
                spell.school(),
                spell.classes(),
                spell.time(),
                spell.cue(),
                Objects.requireNonNullElse(range, spell.range()),
                spell.components(),
                spell.material(),
                Objects.requireNonNullElse(duration, spell.duration()),
                spell.concentration(),
                spell.ritual(),
                Objects.requireNonNullElse(description, spell.description()),
                Objects.requireNonNullElse(higherLevels, spell.higherLevels()),
                Objects.requireNonNullElse(requires, spell.requires()),
                affects == null ? spell.affects() : affects,
                Objects.requireNonNullElse(outcomes, spell.outcomes()),
                spell.addsModifier(),
                scaling == null ? spell.scaling() : scaling,
                spell.revisions());
    }
}
