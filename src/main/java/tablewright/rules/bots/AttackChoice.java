package tablewright.rules.bots;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.estimates.Mark;
import tablewright.rules.estimates.Quarry;
import tablewright.rules.features.Charging;
import tablewright.rules.features.Kit;
import tablewright.rules.features.Worth;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.HookPoint;
import tablewright.rules.fight.deeds.Actions;
import tablewright.rules.fight.deeds.AttackAdvice;
import tablewright.rules.fight.deeds.AttackDeed;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Purpose;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.fight.deeds.TurnQuestion;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** Which attack a bot makes next. */
final class AttackChoice {
    /** It keeps to its usual attack unless another is worth this many times as much. */
    private static final double PLAINLY_BETTER = 1.15;

    /** A weapon that reaches nobody yet may not get there in time. */
    private static final double OUT_OF_REACH = 0.5;

    private static final double USUAL_CHANCE = 0.6;
    private static final int FEW = 2;

    /** What it does when it has no plain attack to make, the most urgent first. */
    private static final List<Purpose> LAST_RESORTS = List.of(Purpose.ESCAPE, Purpose.SHOOT, Purpose.LOAD);

    private AttackChoice() {}

    /** Null if it has none. */
    static @Nullable Deed best(TurnQuestion turn, Playbook book, Style style) {
        var actor = turn.actor();
        if (!turn.allowsAttack()) {
            return book.hasOffHand && turn.allows(Cost.BONUS_ACTION) ? offHand(turn) : null;
        }
        var fight = turn.fight();
        var special = book.kit.runUp() > 0 || book.kit.hasHarmlessAttack() ? forItsRiders(turn, book.kit) : null;
        if (special != null) {
            return special;
        }
        var strike = actor.budget().attacks().strongest();
        var targets = actor.canMake(strike) ? Targets.of(actor, strike, fight) : List.<Combatant>of();
        if (targets.isEmpty()) {
            return withWhatIsLeft(turn);
        }
        if (book.varied && anyIsPeculiar(targets, fight.sheetsOf(actor.side().opposite()))) {
            strike = suitedTo(style.target(strike, targets), strike, actor);
        }
        var better = book.gambits.isEmpty() && !actor.heeds(HookPoint.ATTACK_ADVICE)
                ? null
                : gambit(strike, style.target(strike, targets), actor, book);
        return better != null ? better : book.attackWith(strike);
    }

    private static @Nullable Deed gambit(Strike strike, Combatant target, Combatant actor, Playbook book) {
        var hooks = actor.hooksAt(HookPoint.ATTACK_ADVICE);
        Deed better = null;
        for (int i = 0; better == null && i < hooks.length; i++) {
            better = ((AttackAdvice) hooks[i]).betterThan(strike, actor, target, actor.fight());
        }
        for (int i = 0; better == null && i < book.gambits.size(); i++) {
            better = book.gambits.get(i).betterThan(strike, actor, target, actor.fight());
        }
        return better;
    }

    /** What the attacks that are left of its action would achieve. */
    static double worthOfTheRest(TurnQuestion turn) {
        var actor = turn.actor();
        var attacks = actor.budget().attacks();
        var enemies = Targets.enemies(actor, turn.fight());
        if (attacks.damageLeft() <= 0 || enemies.isEmpty()) {
            return 0;
        }
        var strike = attacks.strongest();
        var target = Quarry.ripest(strike, enemies);
        var mark = Mark.of(target.sheet());
        double blows = attacks.damageLeft() / Math.max(1, strike.meanDamage());
        double worth = mark.worthOf(strike, target) + (blows - 1) * mark.expected(strike);
        return AttackDeed.isPossible(actor, strike, turn.fight()) ? worth : OUT_OF_REACH * worth;
    }

    /** A band has few sheets among it, and those are quicker to go through than its members. */
    private static boolean anyIsPeculiar(List<Combatant> targets, Sheet[] sheets) {
        boolean possible = sheets.length > targets.size() + FEW;
        for (int i = 0; !possible && i < sheets.length; i++) {
            possible = Mark.of(sheets[i]).isPeculiar();
        }
        return possible && Lists.any(targets, it -> Mark.of(it.sheet()).isPeculiar());
    }

    /** The mace for a skeleton, and the flaming sword for a troll. */
    private static Strike suitedTo(Combatant target, Strike usual, Combatant actor) {
        var attacks = actor.budget().attacks();
        var mark = Mark.of(target.sheet());
        var best = usual;
        double most = PLAINLY_BETTER * mark.worthOf(usual, target);
        for (var strike : attacks.next()) {
            double lost = Math.max(
                    0,
                    attacks.after(usual).damageLeft()
                            + usual.meanDamage()
                            - attacks.after(strike).damageLeft()
                            - Math.max(usual.meanDamage(), strike.meanDamage()));
            double worth = mark.worthOf(strike, target) - USUAL_CHANCE * lost;
            if (worth > most
                    && actor.canMake(strike)
                    && Targets.of(actor, strike, actor.fight()).contains(target)) {
                best = strike;
                most = worth;
            }
        }
        return best;
    }

    /** A web, a tendril or the claw of a pounce would never be picked for its damage. */
    private static @Nullable Deed forItsRiders(TurnQuestion turn, Kit kit) {
        var actor = turn.actor();
        // With no map, a creature is taken to have room for a run-up only as the fight opens.
        if (kit.runUp() > 0
                && !actor.isOnAMap()
                && turn.fight().clock().round() == 1
                && actor.budget().feetSpent() == 0) {
            for (var deed : turn.options()) {
                if (deed.key().equals(Charging.KEY)) {
                    return deed;
                }
            }
        }
        var attacks = actor.budget().attacks();
        boolean ranUp = kit.runUp() > 0
                && actor.budget().feetSpent() > 0
                && attacks.made().isEmpty();
        for (var strike : attacks.next()) {
            double forgone =
                    USUAL_CHANCE * (attacks.damageLeft() - attacks.after(strike).damageLeft());
            boolean better = (ranUp && Charging.paysOff(strike, actor))
                    || (strike.damage().isEmpty() && Worth.ofRiders(strike, actor) > Math.max(0, forgone / 2));
            if (better && AttackDeed.isPossible(actor, strike, turn.fight())) {
                return new AttackDeed(actor.sheet(), strike, Cost.ACTION);
            }
        }
        return null;
    }

    private static @Nullable Deed offHand(TurnQuestion turn) {
        var attacks = Actions.offHandAttacks(turn.actor(), turn.fight());
        return attacks.isEmpty() ? null : attacks.get(0);
    }

    /** Its strongest attack is barred, or reaches nobody. */
    private static @Nullable Deed withWhatIsLeft(TurnQuestion turn) {
        var actor = turn.actor();
        var attacks = actor.budget().attacks();
        boolean hindered = !actor.canMake(attacks.strongest()) || Conditions.isHeld(actor);
        var options = hindered ? turn.options() : List.<Deed>of();
        var rearming = Purpose.REARM.among(options);
        if (rearming != null) {
            return rearming;
        }
        Strike best = null;
        var strikes = attacks.next();
        for (int i = 0; i < strikes.size(); i++) {
            var strike = strikes.get(i);
            if ((best == null || strike.meanDamage() > best.meanDamage())
                    && AttackDeed.isPossible(actor, strike, turn.fight())) {
                best = strike;
            }
        }
        if (best != null) {
            return new AttackDeed(actor.sheet(), best, Cost.ACTION);
        }
        for (var purpose : LAST_RESORTS) {
            var deed = purpose.among(options);
            if (deed != null) {
                return deed;
            }
        }
        return turn.allows(Cost.BONUS_ACTION) ? offHand(turn) : null;
    }
}
