package tablewright.rules.features;

import java.util.Collections;
import java.util.List;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Ending;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Wounds;
import tablewright.rules.fight.effects.Afflicted;

/** Keeps the effects that features have put on creatures going, and ends them. */
final class LastingEffects {
    private LastingEffects() {}

    /** Deals its damage for this turn. */
    static void tick(Imposed effect, Combatant bearer, Table table) {
        if (effect.terms().ongoing().isEmpty() || !isOn(effect, bearer)) {
            return;
        }
        var source = bearer.fight().find(effect.source()).orElse(bearer);
        table.tell(kindFor(effect), Telling.EFFECT, "{} suffers from {}.", bearer, effect.label());
        var harm = Vitality.roll(
                effect.terms().ongoing(),
                effect.times(),
                effect.origin().potency(),
                source.isAlive() ? source : bearer,
                table);
        Wounds.inflict(harm, bearer, bearer.fight(), table);
    }

    /** What it does to its bearer as a turn starts or ends. */
    static void act(Imposed effect, List<Outcome> outcomes, Combatant bearer, Table table) {
        if (!outcomes.isEmpty() && isOn(effect, bearer)) {
            table.tell(kindFor(effect), Telling.EFFECT, "{} is under: {}.", bearer, effect.label());
            effect.origin().act(outcomes, bearer, table);
        }
    }

    static void saveAgain(Imposed effect, boolean damaged, Combatant bearer, Table table) {
        var against = effect.origin().save();
        var repeat = against == null ? null : effect.repeatedSave(damaged);
        if (against == null || repeat == null || !isOn(effect, bearer)) {
            return;
        }
        var fight = bearer.fight();
        var source = fight.find(effect.source()).orElse(bearer);
        table.tell(kindFor(effect), Telling.EFFECT, "{} tries to shake off: {}.", bearer, effect.label());
        var save = new SavingThrow(bearer, source, against, true);
        if (repeat.disadvantage() && source.isAlive() && Conditions.perceives(bearer, source)) {
            save.addDisadvantage("its source is in sight");
        }
        if (repeat.advantage()) {
            save.addAdvantage(effect.reason(bearer));
        }
        boolean saved = save.succeeds(fight, table);
        int passed = effect.passed() + (saved ? 1 : 0);
        int failed = effect.failed() + (saved || repeat.failure().isEmpty() ? 0 : 1);
        if (passed >= repeat.times()) {
            end(effect, bearer, table);
        } else if (failed >= repeat.times()) {
            bearer.effects().remove(effect);
            effect.origin().activation(source, table).run(repeat.failure(), List.of(bearer));
        } else if (repeat.times() > 1) {
            bearer.effects().replace(effect, effect.counting(passed, failed));
        }
    }

    static void cure(List<Condition> conditions, Combatant target, Table table) {
        for (var effect : target.effects().ofType(Effect.class)) {
            if ((effect instanceof Afflicted || effect instanceof Imposed)
                    && !Collections.disjoint(effect.imposes(), conditions)) {
                end(effect, target, table);
            }
        }
    }

    static void endAllAt(Ending.Event event, Combatant bearer, Table table) {
        var borne = bearer.effects().ofType(Imposed.class);
        for (int i = 0; i < borne.size(); i++) {
            if (borne.get(i).endsAt(event)) {
                end(borne.get(i), bearer, table);
            }
        }
    }

    /** Ends what this use of a feature ends. Returns true if the feature is a switch, and is now off. */
    static boolean switchOff(Feature feature, Combatant user, Table table) {
        if (feature.castsSpell()) {
            endAllAt(Ending.Event.TARGET_ATTACKS, user, table);
        }
        var cast = Activation.castBehind(feature, user);
        var all = user.fight().combatants();
        boolean off = false;
        for (int i = 0; i < all.size(); i++) {
            var bearer = all.get(i);
            if (cast == null
                    && bearer.effects().first(Imposed.class, it -> it.endsAt(Ending.Event.USED_AGAIN)) == null) {
                continue;
            }
            for (var effect : from(user, bearer)) {
                boolean own = effect.origin().feature().equals(feature.name());
                if ((own && effect.endsAt(Ending.Event.USED_AGAIN))
                        || (cast != null && isMoved(effect, cast, feature))) {
                    end(effect, bearer, table);
                    off |= bearer.equals(user);
                }
            }
        }
        return off;
    }

    /** Whether a feature that a spell gives puts this effect of that spell on somebody else. */
    private static boolean isMoved(Imposed effect, Cast cast, Feature feature) {
        return effect.isOf(cast)
                && Lists.any(
                        feature.outcomes(),
                        outcome -> outcome instanceof Abiding.Effect it
                                && it.ends().contains(new Ending.At(Ending.Event.USED_AGAIN))
                                && it.name().equals(effect.terms().name()));
    }

    static List<Imposed> from(Combatant source, Combatant bearer) {
        var all = bearer.effects().ofType(Imposed.class);
        return all.isEmpty() ? all : Lists.only(all, it -> it.source().equals(source.id()));
    }

    static void end(Effect effect, Combatant bearer, Table table) {
        if (isOn(effect, bearer)) {
            bearer.effects().remove(effect);
            table.tell(kindFor(effect), Telling.EFFECT, "{}: {} ends.", bearer, effect.label());
        }
    }

    /** Hooks run from a list that was made before an earlier one may have ended this effect. */
    private static boolean isOn(Effect effect, Combatant bearer) {
        return bearer.isAlive() && bearer.effects().contains(effect);
    }

    static Line.Kind kindFor(Effect effect) {
        return effect.audience() == Effect.Audience.EVERYONE ? Line.Kind.OUTCOME : Line.Kind.PRIVATE;
    }
}
