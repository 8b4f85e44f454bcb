package tablewright.rules.features;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tablewright.rules.adventuring.Springy;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.AfterCheck;
import tablewright.rules.fight.Bits;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.D20;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Toughness;
import tablewright.rules.fight.effects.Surprised;
import tablewright.rules.fight.geometry.Area;
import tablewright.rules.sheet.Strike;

/** Hooks that apply a list of modifiers: those of a trait, or of an effect. */
interface Modifying extends AfterCheck, Toughness, Springy, Qualities.Source {
    List<Modifier> modifiers();

    /** Checked only once a modifier bears on the moment. */
    boolean appliesAt(Moment now);

    /** What the players may hear it called. */
    String reason(Combatant bearer);

    /** Whether it holds whatever the moment, for the hooks that are not told of one. */
    boolean appliesAlways();

    /** Whether the sheet's speed counts it already. */
    default boolean isOnTheSheet() {
        return false;
    }

    /** It has changed a roll. */
    default void applied(Combatant bearer, Table table) {}

    /** The bearer has chosen to use one of the modifiers, which uses up an effect. */
    default void spend(Combatant bearer) {
        if (this instanceof Effect effect) {
            bearer.effects().remove(effect);
        }
    }

    /** Its modifiers that have requirements of their own. */
    private Modifying[] conditionals() {
        var found = Conditional.NONE;
        var modifiers = modifiers();
        for (int i = 0; i < modifiers.size(); i++) {
            if (modifiers.get(i) instanceof Modifier.When when) {
                found = Arrays.copyOf(found, found.length + 1);
                found[found.length - 1] = new Conditional(this, when);
            }
        }
        return found;
    }

    @Override
    default long possibleQualities() {
        return qualitiesAmong(modifiers());
    }

    private static long qualitiesAmong(List<Modifier> modifiers) {
        long qualities = 0;
        for (int i = 0; i < modifiers.size(); i++) {
            if (modifiers.get(i) instanceof Modifier.Has has) {
                qualities |= Bits.of(has.quality());
            } else if (modifiers.get(i) instanceof Modifier.When when) {
                qualities |= qualitiesAmong(when.modifiers());
            }
        }
        return qualities;
    }

    default boolean lists(Quality quality) {
        var modifiers = modifiers();
        for (int i = 0; i < modifiers.size(); i++) {
            if (modifiers.get(i) instanceof Modifier.Has has && has.quality() == quality) {
                return true;
            }
        }
        return false;
    }

    @Override
    default boolean gives(Combatant bearer, Quality quality) {
        boolean gives = lists(quality) && appliesAt(Moment.of(bearer));
        for (var part : conditionals()) {
            gives = gives || part.gives(bearer, quality);
        }
        return gives;
    }

    @Override
    default boolean hasTrait(Combatant bearer, DamageTrait.Kind kind, DamageType type, Potency potency) {
        boolean has = Absorption.lists(this, kind, type)
                && appliesAt(Moment.of(bearer).with(new Harm(potency)));
        for (var part : conditionals()) {
            has = has || part.hasTrait(bearer, kind, type, potency);
        }
        return has;
    }

    @Override
    default @Nullable Hide against(Combatant bearer, Harm harm) {
        var modifiers = modifiers();
        for (int i = 0; i < modifiers.size(); i++) {
            var modifier = modifiers.get(i);
            if (modifier instanceof Modifier.DamageReduction it
                    && appliesAt(Moment.of(bearer).with(harm))) {
                Predicate<DamageType> types = type ->
                        type != DamageType.UNTYPED && it.except().stream().noneMatch(type::countsAs);
                return new Hide(it.amount(), reason(bearer), types, false);
            }
            var hide =
                    modifier instanceof Modifier.When when ? new Conditional(this, when).against(bearer, harm) : null;
            if (hide != null) {
                return hide;
            }
        }
        return null;
    }

    @Override
    default int jumpMultiplier(Combatant bearer) {
        return gives(bearer, Quality.TRIPLE_JUMPS) ? 3 : gives(bearer, Quality.DOUBLE_JUMPS) ? 2 : 1;
    }

    /** What hangs on a lasting effect is made anew in each fight. */
    @Override
    default void joins(Combatant bearer, Fight fight, Table table) {
        if (gives(bearer, Quality.NEVER_SURPRISED)) {
            bearer.effects().removeAll(Surprised.class);
        }
        if (this instanceof Effect || lists(Quality.HASTENED)) {
            Empowered.follow(modifiers(), bearer);
        }
    }

    @Override
    default void wouldMiss(Blow blow, D20 roll, Table table) {
        SecondChances.onMiss(this, blow, roll, table);
    }

    @Override
    default void failedSave(SavingThrow save, Table table) {
        SecondChances.onFailedSave(this, save, table);
        for (var part : conditionals()) {
            part.failedSave(save, table);
        }
    }

    @Override
    default D20 checked(Check check, D20 roll, Table table) {
        return SecondChances.onCheck(this, check, roll, table);
    }

    @Override
    default void damageRolled(Blow blow, Harm harm, Table table) {
        if (harm.isCritical()) {
            Modifiers.onCriticalHit(this, blow, harm, table);
        }
    }

    @Override
    default boolean extendsReduction(Combatant bearer, DamageType type) {
        var modifiers = modifiers();
        for (int i = 0; i < modifiers.size(); i++) {
            if (modifiers.get(i) instanceof Modifier.Reduces it && it.types().contains(type)) {
                return appliesAt(Moment.of(bearer));
            }
        }
        return false;
    }

    @Override
    default void attacking(Blow blow, Table table) {
        Modifiers.onAttack(this, blow, table);
        for (var part : conditionals()) {
            part.attacking(blow, table);
        }
    }

    @Override
    default void attacked(Blow blow, Table table) {
        Modifiers.onBeingAttacked(this, blow, table);
        for (var part : conditionals()) {
            part.attacked(blow, table);
        }
    }

    @Override
    default void hits(Blow blow, Table table) {
        Modifiers.onHit(this, blow);
        for (var part : conditionals()) {
            part.hits(blow, table);
        }
    }

    @Override
    default void saving(SavingThrow save, Table table) {
        Modifiers.onSave(this, save, table);
        for (var part : conditionals()) {
            part.saving(save, table);
        }
    }

    @Override
    default void checking(Check check) {
        Modifiers.onCheck(this, check);
        for (var part : conditionals()) {
            part.checking(check);
        }
    }

    @Override
    default void beforeHarm(Combatant bearer, Harm harm, Fight fight, Table table) {
        Absorption.soften(this, bearer, harm, table);
        for (var part : conditionals()) {
            part.beforeHarm(bearer, harm, fight, table);
        }
    }

    @Override
    default int speedChange(Combatant bearer) {
        int feet = 0;
        var modifiers = modifiers();
        for (int i = 0; i < modifiers.size(); i++) {
            feet += modifiers.get(i) instanceof Modifier.Speed speed && !isOnTheSheet() ? speed.feet() : 0;
        }
        feet += lists(Quality.DOUBLE_SPEED) ? bearer.sheet().speed().value() : 0;
        feet -= lists(Quality.NO_SPEED) ? Area.MAX_FEET : 0;
        return feet != 0 && appliesAt(Moment.of(bearer)) ? feet : 0;
    }

    @Override
    default boolean halvesSpeed(Combatant bearer) {
        return gives(bearer, Quality.HALF_SPEED);
    }

    @Override
    default boolean barsHealing() {
        return lists(Quality.NO_HEALING) && appliesAlways();
    }

    @Override
    default boolean avoidsOpportunityAttacks() {
        return lists(Quality.NO_OPPORTUNITY_ATTACKS) && appliesAlways();
    }

    @Override
    default boolean bars(Combatant bearer, Strike strike) {
        return gives(bearer, Quality.OUT_OF_REACH)
                || (gives(bearer, Quality.ONE_ATTACK)
                        && !bearer.budget().attacks().made().isEmpty()
                        && bearer.fight().active().equals(bearer));
    }
}
