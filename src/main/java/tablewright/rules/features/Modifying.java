package tablewright.rules.features;

import java.util.List;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.Area;
import tablewright.rules.sheet.Strike;

/** Hooks that apply a list of modifiers: those of a trait, or of an effect. */
interface Modifying extends Hooks, Qualities.Source {
    List<Modifier> modifiers();

    /** Checked only once a modifier bears on the moment. */
    boolean appliesAt(Moment now);

    /** What the players may hear it called. */
    String reason(Combatant bearer);

    /** Whether it holds whatever the moment, for the hooks that are not told of one. */
    boolean appliesAlways();

    /** It has changed a roll. */
    default void applied(Combatant bearer, Table table) {}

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
        return lists(quality) && appliesAt(Moment.of(bearer));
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
    }

    @Override
    default void attacked(Blow blow, Table table) {
        Modifiers.onBeingAttacked(this, blow, table);
    }

    @Override
    default void hits(Blow blow, Table table) {
        Modifiers.onHit(this, blow);
    }

    @Override
    default void saving(SavingThrow save, Table table) {
        Modifiers.onSave(this, save, table);
    }

    @Override
    default void checking(Check check) {
        Modifiers.onCheck(this, check);
    }

    @Override
    default void beforeHarm(Combatant bearer, Harm harm, Fight fight, Table table) {
        Absorption.soften(this, bearer, harm, table);
    }

    @Override
    default int speedChange(Combatant bearer) {
        int feet = 0;
        var modifiers = modifiers();
        for (int i = 0; i < modifiers.size(); i++) {
            feet += modifiers.get(i) instanceof Modifier.Speed speed ? speed.feet() : 0;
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
