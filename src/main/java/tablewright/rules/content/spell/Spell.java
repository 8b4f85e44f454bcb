package tablewright.rules.content.spell;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Requirement;
import tablewright.rules.content.feature.Rolled;
import tablewright.rules.content.feature.Trigger;
import tablewright.rules.dice.BadInput;

/**
 * A spell, as data. Its figures are plain 5e, and its revisions say what a house rule makes of it.
 *
 * @param level 0 for a cantrip
 * @param classes the keys of the classes that have it on their lists
 * @param cue what a reaction answers; with none, the caster says when its moment has come
 * @param range as shown: {@code 150 feet}, {@code Touch}. The reach that counts is that of {@code affects}.
 * @param duration {@code Instantaneous}, {@code 1 minute}, {@code 8 hours}, {@code Until dispelled}...
 * @param higherLevels what a higher slot, or caster level, adds, in words
 * @param requires all must hold; those about the target choose among the creatures that it affects
 * @param affects null for the caster, or for the other creature of its cue
 * @param outcomes with none, the DM is asked what happens. An effect that names no time lasts as long as the spell.
 * @param addsModifier whether the casting ability's modifier joins each of its amounts
 */
public record Spell(
        String key,
        String name,
        int level,
        School school,
        List<String> classes,
        CastingTime time,
        @Nullable Cue cue,
        String range,
        List<Component> components,
        @Nullable Material material,
        String duration,
        boolean concentration,
        boolean ritual,
        String description,
        String higherLevels,
        List<Requirement> requires,
        @Nullable Affects affects,
        List<Outcome> outcomes,
        boolean addsModifier,
        @Nullable Scaling scaling,
        List<Revision> revisions) {
    public static final int HIGHEST_LEVEL = 9;
    private static final int LONGEST_NAME = 80;

    public enum School implements Keyed {
        ABJURATION,
        CONJURATION,
        DIVINATION,
        ENCHANTMENT,
        EVOCATION,
        ILLUSION,
        NECROMANCY,
        TRANSMUTATION
    }

    public enum Component implements Keyed {
        VERBAL,
        SOMATIC,
        MATERIAL
    }

    /** The moment at which the caster is asked about a reaction. */
    public enum Cue implements Keyed {
        WOULD_BE_HIT,
        HURT_BY_ANOTHER,
        SEES_A_SPELL
    }

    /** {@code cost} is in gold pieces, and 0 where a focus or a pouch will do. */
    public record Material(String text, int cost, boolean consumed) {}

    public Spell {
        if (name.isBlank() || name.length() > LONGEST_NAME) {
            throw new BadInput("Give the spell a name of at most " + LONGEST_NAME + " characters.");
        }
        if (level < 0 || level > HIGHEST_LEVEL) {
            throw new BadInput("A spell's level must be from 0 to " + HIGHEST_LEVEL + ", not " + level + ".");
        }
        if (cue != null && time != CastingTime.REACTION) {
            throw new BadInput(name + " has a cue, so it must be cast as a reaction.");
        }
        duration = duration.isBlank() ? SpellDuration.INSTANTANEOUS : duration;
        if (SpellDuration.rounds(duration) == 0 && concentration) {
            throw new BadInput(name + " needs concentration, so it must have a duration.");
        }
        classes = List.copyOf(classes);
        components = List.copyOf(components);
        requires = List.copyOf(requires);
        outcomes = List.copyOf(outcomes);
        revisions = List.copyOf(revisions);
        feature(name, level, time, cue, null, requires, affects, outcomes);
    }

    public boolean isCantrip() {
        return level == 0;
    }

    /** 0 if it is instantaneous, and {@link SpellDuration#ENDLESS} if no time ends it. */
    public int rounds() {
        return SpellDuration.rounds(duration);
    }

    /** With a slot of this level. */
    public String durationAt(int slot) {
        return longer(slot).map(Scaling.Longer::duration).orElse(duration);
    }

    public boolean concentrationAt(int slot) {
        return concentration && !longer(slot).map(Scaling.Longer::byItself).orElse(false);
    }

    private Optional<Scaling.Longer> longer(int slot) {
        return scaling == null || scaling.lasts().isEmpty()
                ? Optional.empty()
                : scaling.lasts().stream().filter(it -> it.level() <= slot).reduce((lower, higher) -> higher);
    }

    /** Whether casting it needs no ruling from the DM. */
    public boolean automated() {
        return !outcomes.isEmpty() && everyOutcome().noneMatch(Acting.Note.class::isInstance);
    }

    /** All of its outcomes, with those of the features that it gives. */
    public Stream<Outcome> everyOutcome() {
        var all = new ArrayList<Outcome>();
        gather(outcomes, all);
        return all.stream();
    }

    private static void gather(List<Outcome> outcomes, List<Outcome> all) {
        for (var outcome : outcomes) {
            all.add(outcome);
            if (outcome instanceof Abiding.Effect effect) effect.features().forEach(it -> gather(it.outcomes(), all));
            gather(outcome.nested(), all);
        }
    }

    /** The damage that it lists, in the order of its outcomes. */
    public Stream<Damage> damage() {
        return everyOutcome().flatMap(outcome -> {
            if (outcome instanceof Bodily.DealDamage it) {
                return it.damage().stream();
            } else if (outcome instanceof Rolled.Save it) {
                return it.damage().stream();
            } else if (outcome instanceof Rolled.SpellAttack it) {
                return it.damage().stream();
            }
            return outcome instanceof Abiding.Effect it ? it.ongoing().stream() : Stream.empty();
        });
    }

    /** What it does at its own level, before any caster's figures. */
    public Feature feature() {
        return feature(level, null, affects, outcomes);
    }

    /** What it does when it is cast at this level, with the figures that it then has. */
    public Feature feature(int castAt, @Nullable Limit limit, @Nullable Affects whom, List<Outcome> what) {
        return feature(name, castAt, time, cue, limit, requires, whom, what);
    }

    private static Feature feature(
            String name,
            int level,
            CastingTime time,
            @Nullable Cue cue,
            @Nullable Limit limit,
            List<Requirement> requires,
            @Nullable Affects affects,
            List<Outcome> outcomes) {
        return new Feature(
                name,
                time.use(),
                0,
                cue == null ? null : cue == Cue.WOULD_BE_HIT ? Trigger.WOULD_BE_HIT : Trigger.WAS_HIT,
                limit,
                requires,
                affects,
                outcomes.isEmpty() ? List.of(new Acting.Note("Apply what the spell does.")) : outcomes,
                List.of(),
                true,
                level);
    }
}
