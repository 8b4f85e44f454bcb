package tablewright.rules.features;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.feature.Ending;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Magical;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Table;

/** A spell between being aimed and taking effect, when others can still answer it. */
public final class Invocation {
    private final Activation use;
    private final Cast cast;
    private List<Combatant> targets;

    private Invocation(Activation use, Cast cast, List<Combatant> targets) {
        this.use = use;
        this.cast = cast;
        this.targets = targets;
    }

    /** What a reaction answers: an attack, another creature, or a spell of some level. */
    public record Occasion(
            @Nullable Blow blow,
            @Nullable Combatant other,
            @Nullable Integer spellLevel) {
        public static final Occasion NONE = new Occasion(null, null, null);
    }

    /** Those whom it could affect now, as far as the caster knows. It asks nothing. */
    public static List<Combatant> candidates(Feature spell, Combatant caster) {
        // Trying every aim of every area would be too slow for a list of spells.
        var fight = caster.fight();
        var near = spell.affects() instanceof Affects.Area area
                ? fight.geometry().within(fight, caster, Affected.reach(area))
                : Affected.candidates(spell, Moment.of(caster));
        return Lists.only(near, it -> !it.isHidden() || !caster.creature().character());
    }

    /** Whether those of its requirements hold that are not about a target. */
    public static boolean isFitting(Feature spell, Combatant caster) {
        return spell.requires().isEmpty() || Moment.of(caster).meets(spell.requires(), false);
    }

    /** Whether the rest hold of this target. */
    public static boolean isFitting(Feature spell, Combatant caster, Combatant target) {
        return Moment.of(caster).about(target).meets(spell.requires(), true);
    }

    public static boolean hasUseLeft(Feature spell, Combatant caster) {
        return Uses.isLeft(spell, caster);
    }

    public static void spendUse(Feature spell, Combatant caster) {
        Uses.spend(spell, caster);
    }

    /** Has the caster pick its targets, unless the occasion names one. */
    public static Invocation aim(Feature spell, Cast cast, Occasion occasion, Combatant caster, Table table) {
        var blow = occasion.blow();
        var other = occasion.other();
        var use = new Activation(spell, cast, blow == null ? Moment.of(caster) : Moment.of(caster, blow), table);
        use.answered = occasion.spellLevel();
        boolean onItself = spell.affects() instanceof Affects.Self;
        return new Invocation(use, cast, other == null ? use.aim(spell) : List.of(onItself ? caster : other));
    }

    /** One for each shot, if it has shots. */
    public List<Combatant> targets() {
        return targets;
    }

    public void spare(List<Combatant> spared) {
        targets = Lists.only(targets, it -> !spared.contains(it));
    }

    /** Whether it is aimed at an enemy of its caster. */
    public boolean isHostile() {
        for (int i = 0; i < targets.size(); i++) {
            if (targets.get(i).side() != use.user.side()) {
                return true;
            }
        }
        return false;
    }

    /**
     * Carries it out.
     *
     * @param open whether it leaves something to the DM
     * @param laterShots the outcomes of each shot but the first
     */
    public void resolve(boolean open, List<Outcome> laterShots) {
        LastingEffects.switchOff(use.feature, use.user, use.table);
        if (isHostile()) {
            LastingEffects.endAllAt(Ending.Event.TARGET_DOES_HARM, use.user, use.table);
        }
        boolean needsKeeping = cast.rounds() > 0
                && (cast.concentration()
                        || open
                        || use.feature.anyOutcome(it -> it instanceof Magical.Summon || it instanceof Magical.Zone));
        if (needsKeeping) {
            Sustained.begin(cast, open, use.user, use.table);
        }
        use.runOn(use.feature, use.feature.outcomes(), laterShots, targets);
    }

    /** Whether it has stopped the spell that it answered. */
    public boolean hasCountered() {
        return use.countered;
    }
}
