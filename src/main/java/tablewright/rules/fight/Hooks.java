package tablewright.rules.fight;

import org.jspecify.annotations.Nullable;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.fight.deeds.SpellDeed;
import tablewright.rules.sheet.Strike;

/**
 * The moments at which a rule, a trait or an {@link Effect} can step in on behalf of the combatant that bears it.
 * The rules' hooks run first, then the effects', oldest first.
 */
public interface Hooks extends DeedSource {
    /**
     * For hooks that are driven by data: false spares them the calls at a method that they override, and have no use
     * for on this sheet. It is asked once for each sheet, and never of an effect.
     */
    default boolean heeds(HookPoint point) {
        return true;
    }

    /** The bearer enters the fight, and is about to roll initiative. */
    default void joins(Combatant bearer, Fight fight, Table table) {}

    /** Whether or not the bearer can act, but not once it is dead or gone. */
    default void turnStarts(Combatant bearer, Fight fight, Table table) {}

    default void turnEnds(Combatant bearer, Fight fight, Table table) {}

    /** Whether it wants to hear what others do. The answer must not change. */
    default boolean watchesOthers() {
        return false;
    }

    default void otherTurnStarts(Combatant bearer, Combatant other, Fight fight, Table table) {}

    default void otherTurnEnds(Combatant bearer, Combatant other, Fight fight, Table table) {}

    /** An attack between two others has been declared. */
    default void witnesses(Combatant bearer, Blow blow, Table table) {}

    /** Somebody else's roll would hit, unless the number to beat is raised. The target may be the bearer. */
    default void witnessesHit(Combatant bearer, Blow blow, D20 roll, Table table) {}

    /** Somebody else's hit has had its damage rolled. The target may be the bearer. */
    default void witnessesDamage(Combatant bearer, Blow blow, Harm harm, Table table) {}

    /** Somebody else is about to roll this save. */
    default void witnessesSave(Combatant bearer, SavingThrow save, Table table) {}

    /** The bearer has declared this attack. */
    default void attacking(Blow blow) {}

    /** Likewise, for a hook that has something to ask or tell. */
    default void attacking(Blow blow, Table table) {
        attacking(blow);
    }

    /** This attack has been declared against the bearer. */
    default void attacked(Blow blow) {}

    default void attacked(Blow blow, Table table) {
        attacked(blow);
    }

    /** The bearer's roll would miss, unless the number to beat is lowered or the blow is made sure. */
    default void wouldMiss(Blow blow, D20 roll, Table table) {}

    /** This roll would hit the bearer, unless the number to beat is raised. */
    default void wouldBeHit(Blow blow, D20 roll, Table table) {}

    /** The bearer's attack hits, and its damage can still be changed. */
    default void hits(Blow blow, Table table) {}

    /** The bearer is hit, and has not seen the damage. */
    default void struck(Hit hit, Table table) {}

    /** The damage of the bearer's hit is rolled, and more can still be added. */
    default void damageRolled(Blow blow, Harm harm, Table table) {}

    /** The damage of a hit on the bearer is past any parry or block, and has yet to meet its armor. */
    default void takingHit(Blow blow, Harm harm, Table table) {}

    /** The bearer's hit has dealt its damage, which may have been none. */
    default void landed(Blow blow, Harm harm, Table table) {}

    default void wasHit(Blow blow, Harm harm, Table table) {}

    /** The bearer's attack is over, whether or not it hit. */
    default void attackEnded(Blow blow, Table table) {}

    default void wasAttacked(Blow blow, Table table) {}

    /** Damage from any source is about to meet the bearer's armor and resistances. */
    default void beforeHarm(Combatant bearer, Harm harm, Fight fight, Table table) {}

    /** This damage has met armor and resistances, and is about to leave the bearer at 0 hit points. */
    default void aboutToFall(Combatant bearer, Harm harm, Table table) {}

    /** The bearer has taken {@code harm.total()}, which is above 0, and may have dropped from it. */
    default void damaged(Combatant bearer, Harm harm, Fight fight, Table table) {}

    /** The bearer is at 0 hit points from this damage. True leaves it standing with 1. */
    default boolean survives(Combatant bearer, Harm harm, Fight fight, Table table) {
        return false;
    }

    /** Damage that the bearer dealt has brought the other to 0 hit points. */
    default void dropped(Combatant bearer, Combatant other, Table table) {}

    /** The bearer has been healed, if only by 0. */
    default void healed(Combatant bearer, Table table) {}

    default void died(Combatant bearer, Fight fight, Table table) {}

    /** The bearer is about to roll this save. */
    default void saving(SavingThrow save, Table table) {}

    default void failedSave(SavingThrow save, Table table) {}

    default void passedSave(SavingThrow save, Table table) {}

    /** The bearer is about to roll this check. */
    default void checking(Check check) {}

    /** The bearer's spell has taken effect. */
    default void hasCast(Combatant bearer, Spell spell, int level, Table table) {}

    /** The bearer has moved under its own power. */
    default void moved(Combatant bearer, int feet, Fight fight, Table table) {}

    /** Feet added to the bearer's speed, or taken off it. */
    default int speedChange(Combatant bearer) {
        return 0;
    }

    /** Several of these halve it once. */
    default boolean halvesSpeed(Combatant bearer) {
        return false;
    }

    default boolean doublesSpeed() {
        return false;
    }

    default boolean avoidsOpportunityAttacks() {
        return false;
    }

    /** Hit points taken off the bearer's maximum. */
    default int drainedHitPoints() {
        return 0;
    }

    default boolean barsHealing() {
        return false;
    }

    /** Whether the bearer cannot make this strike. */
    default boolean bars(Strike strike) {
        return false;
    }

    default boolean bars(Combatant bearer, Strike strike) {
        return bars(strike);
    }

    /** The bearer's spell of this key, even if it cannot pay for it: one that takes several turns is found again here. */
    default @Nullable SpellDeed spell(String key, Combatant bearer) {
        return null;
    }

    /** Hooks that rule out some targets. They are a kind apart, because every attack asks about every enemy. */
    interface Choosy extends Hooks {
        boolean barsTarget(Combatant bearer, Strike strike, Combatant target, Fight fight);
    }
}
