package tablewright.rules.features;

import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Weapon;
import tablewright.rules.content.feature.Fact;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Concentration;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.EdgeReading;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.effects.Surprised;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Strike;

/** Says whether a {@link Fact} is true at a moment. */
final class Facts {
    private Facts() {}

    static boolean holds(Fact fact, Moment now) {
        var self = now.self();
        var target = now.target();
        if (fact.aboutTarget()) {
            return target != null && holdsOf(target, fact, self);
        }
        var strike = now.strike();
        var harm = now.harm();
        return switch (fact) {
            case MELEE -> strike != null && !strike.isRanged();
            case WEAPON_ATTACK -> strike != null && !strike.attack().isSpell();
            case STRENGTH_ATTACK -> strike != null && strike.attack().ability() == Ability.STR;
            case FINESSE -> strike != null && isFinesse(strike, self);
            case RANGED_WEAPON ->
                strike != null
                        && strike.attack().weapon() != null
                        && strike.attack().weapon().ranged();
            case UNARMED -> strike != null && strike.attack().isUnarmed();
            case OPPORTUNITY_ATTACK -> isOpportunity(now.blow());
            case FIRST_ATTACK -> !TurnNotes.of(self).hasAttacked();
            case TOOK_ATTACK_ACTION ->
                Lists.any(self.budget().attacks().made(), it -> !it.attack().isSpell());
            case HAD_EXTRA_ACTION -> TurnNotes.of(self).count(ExtraAction.MARK) > 0;
            case MOVED_FAR -> self.budget().feetSpent() * 2 > self.speed();
            case ARMORED, HEAVY_ARMOR, SHIELD -> SheetTraits.wears(fact, self.creature());
            case ADVANTAGE -> netEdge(now.blow()) > 0;
            case DISADVANTAGE -> netEdge(now.blow()) < 0;
            case CRITICAL -> harm != null && harm.isCritical();
            case NATURAL_20 -> showsTwenty(now.blow());
            case MAGICAL -> potency(now).isMagical();
            case SPELL -> potency(now) == Potency.SPELL;
            case DEXTERITY_SAVE -> isDexterity(now.save());
            case FIRST_ROUND -> now.fight().clock().round() <= 1;
            case OWN_TURN -> now.fight().active().equals(self);
            case ABLE -> !Conditions.incapacitate(self);
            case ARMED -> Lists.any(self.hands().weapons(), it -> !it.isRanged());
            case HOLDING -> Lists.any(now.fight().combatants(), it -> Holds.holds(self, it));
            case HALF_HIT_POINTS -> self.health().hitPoints() * 2 <= self.maxHitPoints();
            default -> throw new IllegalArgumentException(fact + " is about a target.");
        };
    }

    private static boolean holdsOf(Combatant target, Fact fact, Combatant self) {
        return switch (fact) {
            case SEES_TARGET -> sees(self, target);
            case TARGET_CONCENTRATES -> target.effects().has(Concentration.Upheld.class);
            case TARGET_SEES_IT -> sees(target, self) && !target.has(Condition.BLINDED);
            case TARGET_HEARS_IT -> !target.has(Condition.DEAFENED);
            case ALLY_BESIDE_TARGET -> hasAllyBeside(self, target);
            case TARGET_HOSTILE -> target.side() != self.side();
            case TARGET_HURT -> target.health().hitPoints() < target.maxHitPoints();
            case TARGET_AT_ZERO -> Requirements.hitPoints(target) == 0;
            case TARGET_SURPRISED -> target.effects().has(Surprised.class);
            case TARGET_SLEEPLESS -> Qualities.has(target, Quality.SLEEPLESS);
            case TARGET_YET_TO_ACT -> isYetToAct(target, self.fight());
            case TARGET_ATTACKED -> TurnNotes.of(self).count(TurnNotes.attacked(target)) > 0;
            case TARGET_HELD -> Holds.holds(self, target);
            case TARGET_HOLDS_IT -> Holds.holds(/* holder= */ target, /* held= */ self);
            case TARGET_AFFLICTS_IT ->
                !LastingEffects.from(/* source= */ target, /* bearer= */ self).isEmpty();
            case TARGET_CHARMED -> Conditions.isCharmedBy(target, self);
            case TARGET_SENSES_UNSEEN -> target.creature().sensesUnseen();
            case TARGET_SHAPECHANGER ->
                Lists.any(target.creature().features(), it -> it.name().startsWith("Shapechanger"));
            case TARGET_ARMORED ->
                target.creature().protection().armor() != null
                        && target.creature().protection().armorMagic() == 0;
            default -> throw new IllegalArgumentException(fact + " is not about a target.");
        };
    }

    /** A rule may take the property off the strike, and the stat block still has it. */
    private static boolean isFinesse(Strike strike, Combatant self) {
        var attacks = self.creature().attacks();
        var listed = strike.attackIndex() < attacks.size()
                ? attacks.get(strike.attackIndex()).weapon()
                : null;
        return strike.is(Weapon.Property.FINESSE) || (listed != null && listed.is(Weapon.Property.FINESSE));
    }

    /** A melee attack that is made as a reaction, at the one whose turn it is. */
    private static boolean isOpportunity(@Nullable Blow blow) {
        return blow != null
                && !blow.strike().isRanged()
                && blow.fight().active().equals(blow.target())
                && !blow.attacker().budget().has(Cost.REACTION)
                && blow.attached(ExtraAttacks.MadeBy.class).isEmpty();
    }

    private static boolean sees(Combatant watcher, Combatant other) {
        return (watcher.equals(other) || Conditions.perceives(watcher, other))
                && !watcher.has(Condition.UNCONSCIOUS)
                && !watcher.has(Condition.PETRIFIED)
                && !watcher.effects().any(effect -> effect instanceof Imposed it && it.looksAwayFrom(other));
    }

    private static boolean hasAllyBeside(Combatant self, Combatant target) {
        var fight = self.fight();
        var allies = fight.targets(self.side());
        for (int i = 0; i < allies.size(); i++) {
            var ally = allies.get(i);
            if (!ally.equals(self)
                    && !Conditions.incapacitate(ally)
                    && fight.geometry().isWithin(target, ally, Geometry.SQUARE_FEET)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isYetToAct(Combatant target, Fight fight) {
        var clock = fight.clock();
        return clock.round() == 1 && clock.cycle() <= 1 && fight.order().all().indexOf(target) > clock.place();
    }

    private static boolean isDexterity(@Nullable SavingThrow save) {
        return save != null && save.against().save() == Ability.DEX;
    }

    private static boolean showsTwenty(@Nullable Blow blow) {
        return blow != null && blow.natural() == 20;
    }

    private static int netEdge(@Nullable Blow blow) {
        if (blow == null) {
            return 0;
        }
        var reading = blow.attached(EdgeReading.class);
        return reading.isPresent()
                ? reading.get().net(blow)
                : blow.fight().rules().advantage().net(blow.edge());
    }

    private static Potency potency(Moment now) {
        var save = now.save();
        var harm = now.harm();
        var strike = now.strike();
        if (save != null) {
            return save.against().potency();
        }
        return strike != null ? strike.attack().potency() : harm != null ? harm.potency() : Potency.MUNDANE;
    }
}
