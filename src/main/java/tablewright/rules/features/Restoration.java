package tablewright.rules.features;

import tablewright.rules.adventuring.Ailment;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Exhaustion;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Wounds;

/** The outcomes that give back life, strength and vigor. */
final class Restoration {
    private Restoration() {}

    static void revive(Bodily.Revive terms, Combatant target, Activation use) {
        if (target.health().life() != Life.DEAD) {
            return;
        }
        target.effects().removeAll(Drained.class);
        target.effects().removeAll(Weakened.class);
        use.table.tell(Spells.OUTCOME, "{} returns to life.", target);
        if (terms.exhaustion() == 0 || !target.creature().character()) {
            // Whoever is raised has one level less, or the exhaustion would kill them again.
            if (target.health().exhaustion() > 0) {
                Exhaustion.set(target.health().exhaustion() - 1, target, use.fight, use.table);
            }
            Wounds.raiseTo(terms.allHitPoints() ? target.maxHitPoints() : 1, target, use.fight, use.table);
        } else {
            use.fight.setLife(target, Life.STABLE);
            use.fight.rules().dying().cameRound(target, Life.DEAD, use.fight, use.table);
            Exhaustion.set(terms.exhaustion(), target, use.fight, use.table);
        }
    }

    static void changeExhaustion(Bodily.ChangeExhaustion terms, Combatant target, Activation use) {
        int level = target.health().exhaustion();
        int limit = terms.limit() == 0 ? Exhaustion.HIGHEST : terms.limit();
        if (terms.levels() > 0 && level < limit) {
            Exhaustion.gain(Math.min(terms.levels(), limit - level), target, use.fight, use.table);
        } else if (terms.levels() < 0 && level > limit) {
            use.table.tell(Spells.OUTCOME, "{} is too exhausted for it to help.", target);
        } else if (terms.levels() < 0 && level > 0) {
            Exhaustion.set(Math.max(0, level + terms.levels()), target, use.fight, use.table);
        }
    }

    static void restore(Combatant target, Activation use) {
        for (var effect : target.effects().ofType(Effect.class)) {
            if (effect instanceof Drained || effect instanceof Weakened) {
                LastingEffects.end(effect, target, use.table);
            }
        }
        Ailment.cure(Ailment.Cure.GREATER_RESTORATION, target, use.table);
    }
}
