package tablewright.rules.fight;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Lists;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.effects.Hiding;
import tablewright.rules.fight.geometry.Area;
import tablewright.rules.fight.geometry.Space;

/** An effect with no attack roll, under way against its targets. */
public final class ForcedSave {
    private static final String RULE = "5e.save";

    private final Fight fight;
    private final Combatant source;
    private final List<Combatant> targets;
    private final SaveEffect effect;
    private final @Nullable Area area;
    private final @Nullable Predicate<Space> touches;
    private final boolean fromHiding;
    private List<Combatant> spared = List.of();
    private int rolledDamage;

    /** {@code margin} is the save's total less the DC, and {@code taken} the damage that got through. */
    public record Result(Combatant target, int margin, Harm taken) {
        public boolean saved() {
            return margin >= 0;
        }
    }

    ForcedSave(Fight fight, Combatant source, List<Combatant> targets, SaveEffect effect) {
        this(fight, source, targets, effect, null, null);
    }

    public ForcedSave(
            Fight fight,
            Combatant source,
            List<Combatant> targets,
            SaveEffect effect,
            @Nullable Area area,
            @Nullable Predicate<Space> touches) {
        this.fight = fight;
        this.source = source;
        this.targets = targets;
        this.effect = effect;
        this.area = area;
        this.touches = touches;
        this.fromHiding = source.isHidden() || source.effects().has(Hiding.class);
    }

    public Fight fight() {
        return fight;
    }

    public Combatant source() {
        return source;
    }

    /** Those in a line come nearest first. */
    public List<Combatant> targets() {
        return targets;
    }

    public SaveEffect effect() {
        return effect;
    }

    /** Null if it picks its targets, or was forced by hand. */
    public @Nullable Area area() {
        return area;
    }

    /** Whether a space is in the area. Null unless it was laid on a map. */
    public @Nullable Predicate<Space> touches() {
        return touches;
    }

    public boolean isLine() {
        return area != null && area.shape() == Area.Shape.LINE;
    }

    /** For a defense: this target makes no save, and nothing happens to it. */
    public void spare(Combatant target) {
        spared = Lists.plus(spared, target);
    }

    /** For a guard: the whole roll, before any save. */
    public int rolledDamage() {
        return rolledDamage;
    }

    public boolean isPerceivedBy(Combatant target) {
        return target.creature().sensesUnseen() || (!fromHiding && Conditions.perceives(target, source));
    }

    /** A save that the DM forces by hand. Its conditions stay until the DM lifts them. */
    void resolve(Table table) {
        fight.reveal(source, table);
        table.tell(
                Line.Kind.DEED,
                RULE,
                "{} uses {}: DC {} {} save.",
                source,
                effect.name(),
                effect.difficulty(),
                effect.save().label());
        for (var result : roll(table)) {
            for (var condition : effect.conditions()) {
                if (!result.saved() && result.target().effects().add(condition, Expiry.NEVER)) {
                    table.tell("5e.condition", "{} is {}.", result.target(), condition.key());
                }
            }
        }
    }

    /** Defenses, saves and damage. Whoever was spared, or stopped it with a guard, has no result. */
    public List<Result> roll(Table table) {
        fight.reveal(source, table);
        var guards = fight.rules().defense().guardAgainst(this, table);
        var saves = new ArrayList<SavingThrow>(targets.size());
        for (int i = 0; i < targets.size(); i++) {
            var target = targets.get(i);
            if (spared.isEmpty() || !spared.contains(target)) {
                saves.add(saveOf(target));
            }
        }
        table.together(saves, save -> save.succeeds(fight, table));
        var rolled = rollDamage(saves, table);
        var results = new ArrayList<Result>(saves.size());
        // Damage can set off traits that involve others, so it is dealt in order unless there are guards to roll.
        if (guards.isEmpty()) {
            for (int i = 0; i < saves.size(); i++) {
                affect(saves.get(i), rolled, Guard.NONE, results, table);
            }
        } else {
            table.together(
                    saves, it -> affect(it, rolled, guards.getOrDefault(it.saver(), Guard.NONE), results, table));
        }
        return results;
    }

    private SavingThrow saveOf(Combatant target) {
        var other = effect.orSave();
        var sheet = target.sheet();
        boolean better = other != null
                && sheet.save(other).value() > sheet.save(effect.save()).value();
        var against = other != null && better ? effect.savedWith(other) : effect;
        var save = new SavingThrow(target, source, against, isPerceivedBy(target));
        if (against.save() == Ability.DEX && effect.area() && spreadsFromSource() && !target.equals(source)) {
            var cover = fight.geometry().cover(fight, source, target);
            save.addBonus(cover.bonus(), cover.phrase());
        }
        return save;
    }

    private boolean spreadsFromSource() {
        return area == null || area.range() == 0 || source.square() == null;
    }

    private Harm rollDamage(List<SavingThrow> saves, Table table) {
        var rolled = new Harm(effect.potency());
        var parts = effect.parts();
        if (!parts.isEmpty() && (effect.halfOnSuccess() ? !saves.isEmpty() : Lists.any(saves, it -> it.margin() < 0))) {
            for (int i = 0; i < parts.size(); i++) {
                var part = parts.get(i);
                var dice = DamageDice.ofEffect(source, part, effect.potency(), table);
                rolled.add(new Tally(dice, source, "damage").roll(part.dice()), "5e.damage", part);
            }
        }
        rolledDamage = rolled.total();
        return rolled;
    }

    private void affect(SavingThrow save, Harm rolled, Guard guard, List<Result> results, Table table) {
        var target = save.saver();
        var harm = new Harm(effect.potency()).from(source).countDice(rolled.dice());
        int halves = halvesTaken(save);
        if (halves > 0 && rolled.firstPart() != null && target.isAlive()) {
            for (var part = rolled.firstPart(); part != null; part = part.next) {
                harm.add(part.amount * halves / 2, part.type);
            }
            if (Wounds.isStopped(harm, guard, target, fight, table)) {
                return;
            }
            Wounds.inflict(harm, target, fight, table);
        }
        results.add(new Result(target, save.margin(), harm));
    }

    private int halvesTaken(SavingThrow save) {
        boolean saved = save.margin() >= 0;
        if (!effect.halfOnSuccess() || save.sparesDamage()) {
            return saved ? 0 : 2;
        }
        boolean evades = save.against().save() == Ability.DEX && Qualities.has(save.saver(), Quality.EVASION);
        return (saved ? 1 : 2) - (evades ? 1 : 0);
    }
}
