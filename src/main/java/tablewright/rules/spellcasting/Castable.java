package tablewright.rules.spellcasting;

import tablewright.rules.content.feature.Affects;
import java.util.Comparator;
import java.util.concurrent.ConcurrentHashMap;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import java.util.Objects;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.spell.Scaling;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.content.spell.Spellcasting;
import java.util.stream.Stream;

import tablewright.rules.content.spell.Spellcasting.Power;

/** One of a creature's spells, as the rules in force have it, with the way in which the creature comes by it. */
public final class Castable {
    private static final List<Integer> CANTRIPS_GROW_AT = List.of(5, 11, 17);

    private final String key;
    private final SpellInForce inForce;
    private final Sheet sheet;
    private final Grant grant;
    private final Map<Integer, Worked> byLevel = new ConcurrentHashMap<>();

    /**
     * How the creature has the spell.
     *
     * @param source the key of the class; empty for a spell that takes no slot
     * @param innate null for one that takes a slot
     * @param prepared false for one that it can cast only as a ritual
     */
    record Grant(
            String source, Power power, Spellcasting.@Nullable Innate innate, boolean prepared, boolean ritual) {}

    /**
     * The spell at one level, with its caster's figures.
     *
     * @param laterShots its outcomes without what is added to one roll only
     */
    public record Worked(Feature feature, List<Outcome> laterShots) {}

    Castable(String key, Spell plain, Grant grant, Sheet sheet) {
        this.key = key;
        this.inForce = SpellInForce.of(plain, sheet.rules());
        this.grant = grant;
        this.sheet = sheet;
    }

    /** That of its deed. */
    public String key() {
        return key;
    }

    public Spell spell() {
        return inForce.spell();
    }

    public SpellInForce inForce() {
        return inForce;
    }

    public Power power() {
        return grant.power();
    }

    Grant grant() {
        return grant;
    }

    public boolean isRitual() {
        return grant.ritual();
    }

    public boolean takesASlot() {
        return grant.innate() == null && grant.prepared() && !spell().isCantrip();
    }

    /** The item whose charges it spends; empty if there is none. */
    public String item() {
        return limit() instanceof Limit.Charges charges ? charges.item() : "";
    }

    /** With its item, if it has one. */
    public String name() {
        return spell().name() + (item().isEmpty() ? "" : " (" + item() + ")");
    }

    public int lowestLevel() {
        var innate = grant.innate();
        return Math.max(spell().level(), innate == null ? 0 : innate.level());
    }

    /** Null if only slots limit it, or nothing does. */
    public @Nullable Limit limit() {
        var innate = grant.innate();
        if (innate != null && innate.limit() != null) {
            return innate.limit();
        }
        return jinxRules()
                .map(it -> it.jinxLimit(sheet.creature()))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private Stream<SpellReviser> jinxRules() {
        return inForce.jinx() ? sheet.rules().all(SpellReviser.class).stream() : Stream.empty();
    }

    /** Whether a higher slot changes anything in a fight. */
    boolean gainsFromAHigherLevel() {
        return spell().scaling() != null
                || (!spell().automated() && !spell().higherLevels().isEmpty())
                || spell().everyOutcome()
                        .anyMatch(it -> it instanceof Outcome.FromLevel
                                || it instanceof Outcome.Dispel
                                || it instanceof Outcome.ChangeExhaustion);
    }

    public Worked at(int level) {
        return byLevel.computeIfAbsent(level, this::work);
    }

    /** The level of the slot or, for a cantrip, of the caster. */
    int tier(int level) {
        return spell().isCantrip() ? casterLevel() : level;
    }

    private int casterLevel() {
        var creature = sheet.creature();
        return creature.spellcasting().sources().stream()
                .map(Spellcasting.Source::level)
                .max(Comparator.naturalOrder())
                .map(it -> Math.max(it, creature.nature().level()))
                .orElse(Math.max(creature.nature().level(), (int) creature.nature().challenge()));
    }

    private int steps(Scaling scaling, int level) {
        if (!spell().isCantrip()) {
            return (level - spell().level()) / scaling.every();
        }
        int usual = (int) CANTRIPS_GROW_AT.stream().filter(it -> casterLevel() >= it).count();
        return jinxRules().mapToInt(it -> it.jinxSteps(usual)).min().orElse(usual);
    }

    private Worked work(int level) {
        var spell = spell();
        var innate = grant.innate();
        var affects = innate != null && innate.selfOnly() ? new Affects.Self() : spell.affects();
        var outcomes = Rewriting.each(
                Rewriting.atTier(spell.outcomes(), tier(level)),
                Outcome.ChangeExhaustion.class,
                it -> it.levels() < 0 && it.limit() > 0
                        ? new Outcome.ChangeExhaustion(it.levels(), it.limit() + level - spell.level())
                        : it);
        var scaling = spell.scaling();
        if (scaling != null) {
            int steps = steps(scaling, level);
            var dice = scaling.dice();
            if (dice != null && steps > 0) {
                var each = !spell.isCantrip() && Slots.rules(sheet).maximizesUpcastDice() ? Rewriting.highest(dice) : dice;
                outcomes = Rewriting.amounts(outcomes, it -> Rewriting.sum(it, each, steps));
            }
            affects = Reach.widened(affects, steps * scaling.targets(), steps * scaling.feet());
        }
        if (spell.addsModifier()) {
            outcomes = Rewriting.amounts(
                    outcomes, it -> it.plus(sheet.creature().modifier(power().ability())));
        }
        var mastery = new Mastery(this, level, sheet.creature());
        var always = mastery.always(outcomes);
        return new Worked(spell.feature(level, limitAt(level), mastery.aimed(affects), mastery.once(always)), always);
    }

    /** Each level above the lowest takes one more of an item's charges. */
    private @Nullable Limit limitAt(int level) {
        return limit() instanceof Limit.Charges it
                ? new Limit.Charges(it.cost() + level - lowestLevel(), it.item(), it.held(), null, it.atMost())
                : limit();
    }
}
