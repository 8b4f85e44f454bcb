package tablewright.rules.features;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Ending;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.effects.Held;
import tablewright.rules.fight.geometry.Carried;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Strike;

/** Grappling, clinging and swallowing. */
final class Holds {
    static final String RULE = "features.hold";

    private Holds() {}

    /** By a grapple, or by clinging to it. */
    static boolean holds(Combatant holder, Combatant held) {
        return held.effects().any(it -> isHold(it) && it.source().equals(holder.id()));
    }

    private static boolean isHold(Effect effect) {
        return effect instanceof Held || (effect instanceof Imposed it && it.tie() == Imposed.Tie.CLINGING);
    }

    static Stream<Held> grips(Combatant holder, Combatant held) {
        return held.effects().ofType(Held.class).stream()
                .filter(it -> it.source().equals(holder.id()));
    }

    private static boolean holdsWith(Feature feature, Combatant holder, Combatant held) {
        return held.effects()
                        .any(effect -> effect instanceof Held it
                                && it.source().equals(holder.id())
                                && it.with().equals(feature.name()))
                || Lists.any(
                        LastingEffects.from(holder, held),
                        it -> isHold(it) && it.origin().feature().equals(feature.name()));
    }

    private static boolean isAtLimit(Abiding.Grapple grapple, Feature feature, Combatant holder) {
        return grapple.limit() > 0
                && holder.fight().combatants().stream()
                                .filter(it -> holdsWith(feature, holder, it))
                                .count()
                        >= grapple.limit();
    }

    /** Whether this attack is taken up with holding others, or could only grab whom it already holds. */
    static boolean rulesOut(Feature attack, Strike strike, Combatant holder, Combatant target) {
        if (!holder.fight().anyEffectHangsOnAnother()) {
            return false;
        }
        return holdsWith(attack, holder, target)
                ? strike.damage().isEmpty() && Lists.all(attack.outcomes(), Abiding.Grapple.class::isInstance)
                : attack.anyOutcome(it -> it instanceof Abiding.Grapple grapple
                        && grapple.occupies()
                        && isAtLimit(grapple, attack, holder));
    }

    /** Whether the feature swallows, and there is no room for more. */
    static boolean isFull(Feature feature, Combatant user) {
        return user.fight().anyEffectHangsOnAnother()
                && feature.anyOutcome(it -> it instanceof Abiding.Swallow swallow && isFull(swallow, user));
    }

    private static boolean isFull(Abiding.Swallow swallow, Combatant user) {
        return swallow.limit() > 0
                && user.fight().combatants().stream()
                                .filter(it -> Swallowed.by(user, it) != null)
                                .count()
                        >= swallow.limit();
    }

    static void grapple(Abiding.Grapple grapple, Combatant target, Activation use) {
        var holder = use.user;
        if (target.equals(holder)
                || !holder.canAct()
                || holdsWith(use.feature, holder, target)
                || isAtLimit(grapple, use.feature, holder)) {
            return;
        }
        if (grapple.attaches()) {
            cling(grapple, target, use);
            return;
        }
        if (Modifiers.isImmune(target, Condition.GRAPPLED)) {
            use.table.tell(RULE, "{} cannot be held.", target);
            return;
        }
        boolean restrains = grapple.conditions().contains(Condition.RESTRAINED)
                && !Modifiers.isImmune(target, Condition.RESTRAINED);
        var strike = use.about(target).strike();
        int reach = Math.max(
                strike == null ? 0 : strike.attack().reach(),
                use.fight.geometry().distance(holder, target, false));
        target.effects()
                .add(
                        new Held(
                                holder.id(),
                                use.feature.name(),
                                Math.max(Geometry.SQUARE_FEET, reach),
                                grapple.escape(),
                                restrains),
                        Expiry.NEVER);
        use.table.tell(
                RULE,
                "{} grapples{} {}: escape DC {}.",
                holder,
                restrains ? " and restrains" : "",
                target,
                grapple.escape());
        var others = Lists.only(grapple.conditions(), it -> it != Condition.RESTRAINED && it != Condition.GRAPPLED);
        if (!others.isEmpty()
                || !grapple.modifiers().isEmpty()
                || !grapple.ongoing().isEmpty()) {
            var terms = new Abiding.Effect(
                    "", others, grapple.modifiers(), grapple.ongoing(), grapple.onItsTurn(), List.of(), false);
            Imposing.impose(terms, Imposed.Tie.GRAPPLE, target, use);
        }
    }

    private static void cling(Abiding.Grapple grapple, Combatant target, Activation use) {
        var pulledOff = new Ending.ByAction(grapple.escape() == 0 ? null : Ability.STR, null, grapple.escape());
        String name = grapple.conditions().stream()
                .map(it -> ", " + it.key())
                .collect(Collectors.joining("", "Clung to", ""));
        var terms = new Abiding.Effect(
                name,
                grapple.conditions(),
                grapple.modifiers(),
                grapple.ongoing(),
                grapple.onItsTurn(),
                List.of(pulledOff),
                false);
        Imposing.impose(terms, Imposed.Tie.CLINGING, target, use);
    }

    static void swallow(Abiding.Swallow swallow, Combatant target, Activation use) {
        var user = use.user;
        boolean nested = target.equals(user)
                || target.effects().has(Swallowed.class)
                || user.effects().has(Swallowed.class);
        if (nested || !user.isStanding() || isFull(swallow, user)) {
            return;
        }
        release(user, target);
        target.effects().removeIf(it -> it instanceof Carried || it instanceof Held);
        target.effects().add(new Swallowed(user.id(), user.creature().size(), swallow), Expiry.NEVER);
        use.fight.geometry().board(use.fight, target, user);
        use.table.tell(RULE, "{} {} {}.", user, swallow.escape() > 0 ? "engulfs" : "swallows", target);
    }

    static void release(Combatant holder, Combatant held) {
        held.effects()
                .removeIf(it -> it.source().equals(holder.id())
                        && (it instanceof Held
                                || (it instanceof Imposed imposed && imposed.tie() != Imposed.Tie.NONE)));
    }
}
