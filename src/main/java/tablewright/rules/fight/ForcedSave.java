package tablewright.rules.fight;

import java.util.HashSet;
import java.util.List;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.fight.effects.Hiding;

/** An effect with no attack roll, under way against its targets. */
public final class ForcedSave {
    private final Fight fight;
    private final Combatant source;
    private final List<Combatant> targets;
    private final SaveEffect effect;
    private final boolean fromHiding;

    ForcedSave(Fight fight, Combatant source, List<Combatant> targets, SaveEffect effect) {
        this.fight = fight;
        this.source = source;
        this.targets = targets;
        this.effect = effect;
        this.fromHiding = source.isHidden() || source.effects().any(Hiding.class::isInstance);
    }

    public Fight fight() {
        return fight;
    }

    public Combatant source() {
        return source;
    }

    public List<Combatant> targets() {
        return targets;
    }

    public SaveEffect effect() {
        return effect;
    }

    public boolean isPerceivedBy(Combatant target) {
        return target.creature().sensesUnseen() || (!fromHiding && Conditions.perceives(target, source));
    }

    void resolve(Table table) {
        fight.reveal(source, table);
        table.tell(
                Line.Kind.DEED,
                "5e.save",
                "{} uses {}: DC {} {} save.",
                source,
                effect.name(),
                effect.difficulty(),
                effect.save().label());
        var guards = fight.rules().defense().guardAgainst(this, table);
        var saved = new HashSet<Combatant>();
        table.together(targets, target -> {
            if (new SavingThrow(target, source, effect, isPerceivedBy(target)).succeeds(fight, table)) {
                saved.add(target);
            }
        });
        var damage = effect.damage();
        int rolled = damage == null
                ? 0
                : new Tally(table, source, "damage").roll(damage.dice()).reportDamage("5e.damage", damage.type());
        table.together(
                targets,
                target ->
                        affect(target, saved.contains(target), rolled, guards.getOrDefault(target, Guard.NONE), table));
    }

    private void affect(Combatant target, boolean saved, int rolled, Guard guard, Table table) {
        var damage = effect.damage();
        if (damage != null && (!saved || effect.halfOnSuccess())) {
            var harm = new Harm(effect.potency()).add(saved ? rolled / 2 : rolled, damage.type());
            if (Wounds.isStopped(harm.from(source), guard, target, fight, table)) {
                return;
            }
            Wounds.inflict(harm, target, fight, table);
        }
        var condition = effect.condition();
        if (!saved && condition != null && target.effects().add(condition, Expiry.NEVER)) {
            table.tell("5e.condition", "{} is {}.", target, condition.key());
        }
    }
}
