package tablewright.rules.features;

import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.feature.Magical;
import tablewright.rules.content.feature.Motion;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Rolled;
import tablewright.rules.fight.Combatant;

/** Which features a bot thinks of at all, before it weighs their {@link Worth}. */
public final class Temptation {
    private Temptation() {}

    /** Whether a bot can ever see any good in it. It does not hide, change form or act on a note. */
    public static boolean isConceivable(Feature feature, boolean onAMap) {
        return !(feature.outcomes().get(0) instanceof Acting.TakeAction)
                && feature.anyOutcome(it -> counts(it, onAMap));
    }

    private static boolean counts(Outcome outcome, boolean onAMap) {
        return outcome instanceof Bodily.DealDamage
                || (outcome instanceof Rolled.Save save && !save.damage().isEmpty())
                || outcome instanceof Rolled.SpellAttack
                || outcome instanceof Rolled.MakeAttack
                || outcome instanceof Acting.UseFeature
                || outcome instanceof Acting.CastSpell
                || outcome instanceof Abiding.GiveCondition
                || outcome instanceof Abiding.Effect
                || outcome instanceof Abiding.Grapple
                || outcome instanceof Abiding.Swallow
                || outcome instanceof Bodily.Heal
                || outcome instanceof Bodily.Grant
                || outcome instanceof Bodily.Revive
                || outcome instanceof Magical.Summon
                || (outcome instanceof Bodily.Decide it && it.fate() != Bodily.Fate.IS_STABLE)
                || (onAMap && (outcome instanceof Motion.Move || outcome instanceof Motion.Pull));
    }

    /** Whether it is the kind of thing that a creature opens with, and has not been tried. */
    public static boolean isUntried(Feature feature, Combatant user) {
        if (feature.limit() instanceof Limit.PerDay || feature.limit() instanceof Limit.PerRest) {
            return Spent.of(user, feature.name()) == 0;
        }
        return user.fight().clock().round() == 1
                && (feature.limit() instanceof Limit.Recharge
                        || (feature.outcomes().get(0) instanceof Rolled.Save save
                                && (save.immuneAfter() || save.immuneOnSuccess())));
    }
}
