package tablewright.rules.spellcasting;

import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Branching;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.feature.Magical;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Rolled;
import tablewright.rules.content.spell.Scaling;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.content.spell.SpellDuration;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.content.spell.Spellcasting.Power;
import tablewright.rules.dice.Dice;
import tablewright.rules.features.Affected;
import tablewright.rules.features.Rewriting;
import tablewright.rules.fight.SpellFigures;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.LazyRow;
import tablewright.rules.sheet.Sheet;

/** One of a creature's spells, as the rules in force have it, with the way in which the creature comes by it. */
public final class Castable {
    private static final List<Integer> CANTRIPS_GROW_AT = List.of(5, 11, 17);

    private final String key;
    private final SpellInForce inForce;
    private final Sheet sheet;
    private final Grant grant;
    private final @Nullable Limit limit;
    private final int rounds;
    private final int casterLevel;
    private final int deflection;
    private final List<String> stopped;
    private final Set<Spell.Component> components = EnumSet.noneOf(Spell.Component.class);
    private final boolean automated;
    private final boolean dealsDamage;
    private final boolean forcesASave;
    private final boolean gainsFromAHigherLevel;
    private final Figure attack;

    private final LazyRow<Worked> byLevel = new LazyRow<>(Spell.HIGHEST_LEVEL + 1, this::work);

    /**
     * How the creature has the spell.
     *
     * @param source the key of the class; empty for a spell that takes no slot
     * @param innate null for one that takes a slot
     * @param prepared false for one that it can cast only as a ritual
     */
    record Grant(String source, Power power, Spellcasting.@Nullable Innate innate, boolean prepared, boolean ritual) {}

    /**
     * The spell at one level, with its caster's figures.
     *
     * @param laterShots its outcomes without what is added to one roll only
     * @param needsATarget whether it does nothing at all without one
     */
    public record Worked(
            Feature feature, List<Outcome> laterShots, boolean needsATarget, int rounds, boolean concentration) {}

    Castable(String key, Spell plain, Grant grant, Sheet sheet) {
        this.key = key;
        this.inForce = SpellInForce.of(plain, sheet.rules());
        this.grant = grant;
        this.sheet = sheet;
        this.limit = findLimit();
        this.rounds = spell().rounds();
        this.casterLevel = casterLevelOf(sheet.creature());
        components.addAll(item().isEmpty() ? spell().components() : List.of());
        this.deflection = spell().everyOutcome()
                .mapToInt(SpellReactions::armorClassOf)
                .max()
                .orElse(0);
        this.stopped = spell().everyOutcome()
                .flatMap(it -> it instanceof Abiding.Effect effect ? effect.stops().stream() : Stream.empty())
                .toList();
        this.automated = spell().automated();
        this.dealsDamage = spell().damage().findAny().isPresent();
        this.forcesASave = spell().everyOutcome().anyMatch(Rolled.Save.class::isInstance);
        this.gainsFromAHigherLevel = scales();
        this.attack = SpellFigures.attack(sheet, grant.power());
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
        return limit;
    }

    int rounds() {
        return rounds;
    }

    /** A spell from an item needs none. */
    boolean needs(Spell.Component component) {
        return components.contains(component);
    }

    /** The most that it adds to an Armor Class. */
    int deflection() {
        return deflection;
    }

    /** Whether it keeps the other spell off its target. */
    boolean stops(Spell other) {
        return Lists.any(stopped, other.name()::equalsIgnoreCase);
    }

    boolean dealsDamage() {
        return dealsDamage;
    }

    boolean forcesASave() {
        return forcesASave;
    }

    public boolean isAutomated() {
        return automated;
    }

    /** The caster's spell attack bonus with it. */
    public Figure attack() {
        return attack;
    }

    private @Nullable Limit findLimit() {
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
        return gainsFromAHigherLevel;
    }

    private boolean scales() {
        return spell().scaling() != null
                || (!spell().automated() && !spell().higherLevels().isEmpty())
                || spell().everyOutcome()
                        .anyMatch(it -> it instanceof Branching.FromLevel
                                || it instanceof Branching.Scaled
                                || (it instanceof Magical.Summon summon
                                        && Lists.any(summon.choices(), band -> band.growth() != null))
                                || it instanceof Magical.Dispel
                                || it instanceof Bodily.ChangeExhaustion);
    }

    public Worked at(int level) {
        return byLevel.get(level);
    }

    /** The level of the slot or, for a cantrip, of the caster. */
    int tier(int level) {
        return spell().isCantrip() ? casterLevel : level;
    }

    private static int casterLevelOf(StatBlock creature) {
        int level = creature.nature().level();
        var sources = creature.spellcasting().sources();
        for (var source : sources) {
            level = Math.max(level, source.level());
        }
        return sources.isEmpty() ? Math.max(level, (int) creature.nature().challenge()) : level;
    }

    private int steps(Scaling scaling, int level) {
        if (!spell().isCantrip()) {
            return (level - spell().level()) / scaling.every();
        }
        int usual =
                (int) CANTRIPS_GROW_AT.stream().filter(it -> casterLevel >= it).count();
        return jinxRules().mapToInt(it -> it.jinxSteps(usual)).min().orElse(usual);
    }

    private Worked work(int level) {
        var spell = spell();
        var innate = grant.innate();
        var affects = innate != null && innate.selfOnly() ? new Affects.Self() : spell.affects();
        var outcomes = Rewriting.each(
                Rewriting.atTier(spell.outcomes(), tier(level)),
                Bodily.ChangeExhaustion.class,
                it -> it.levels() < 0 && it.limit() > 0
                        ? new Bodily.ChangeExhaustion(it.levels(), it.limit() + level - spell.level())
                        : it);
        var scaling = spell.scaling();
        if (scaling != null) {
            int steps = steps(scaling, level);
            var dice = scaling.dice();
            if (dice != null && steps > 0) {
                outcomes = grown(outcomes, dice, steps);
            }
            affects = Reach.widened(affects, steps * scaling.targets(), steps * scaling.feet());
        }
        outcomes = Rewriting.unwrapped(outcomes, Branching.Scaled.class, it -> {
            var grown = grown(it.outcomes(), it.dice(), level - spell.level());
            return it.addsModifier() ? withModifier(grown) : grown;
        });
        if (spell.addsModifier()) {
            outcomes = withModifier(outcomes);
        }
        var mastery = new Mastery(this, level, sheet.creature());
        var always = mastery.always(outcomes);
        var feature = spell.feature(level, limitAt(level), mastery.aimed(affects), mastery.once(always));
        boolean needsATarget = !Affected.stays(feature)
                && !feature.anyOutcome(it -> it instanceof Acting.Note || it instanceof Branching.ToItself);
        return new Worked(
                feature,
                always,
                needsATarget,
                SpellDuration.rounds(spell.durationAt(level)),
                spell.concentrationAt(level));
    }

    private List<Outcome> grown(List<Outcome> outcomes, Dice dice, int steps) {
        var each = !spell().isCantrip() && Slots.rules(sheet).maximizesUpcastDice() ? Rewriting.highest(dice) : dice;
        return Rewriting.amounts(outcomes, it -> Rewriting.sum(it, each, steps));
    }

    private List<Outcome> withModifier(List<Outcome> outcomes) {
        return Rewriting.amounts(outcomes, it -> it.plus(sheet.creature().modifier(power().ability())));
    }

    /** Each level above the lowest takes one more of an item's charges. */
    private @Nullable Limit limitAt(int level) {
        return limit() instanceof Limit.Charges it
                ? new Limit.Charges(it.cost() + level - lowestLevel(), it.item(), it.held(), null, it.atMost())
                : limit();
    }
}
