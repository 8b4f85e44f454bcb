package tablewright.rules.revised;

import java.util.Set;
import tablewright.rules.content.Ability;
import tablewright.rules.dice.Dice;
import tablewright.rules.feats.PolearmMaster;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Moves;
import tablewright.rules.fight.effects.Readied;
import tablewright.rules.sheet.Strike;

/**
 * The bearer's pike is set, until the bearer moves or lets go of it.
 *
 * @param source the bearer's own id, so that it is told of every step
 * @param strike the pike's place on the sheet
 * @param readied whether that attack was being held at the end of the last step
 */
record SetPike(String source, int strike, boolean readied) implements Effect {
    static final String RULE = "revised.special.pike";

    private static final Dice DICE = Dice.of(2, 10);

    /** The bearer has run onto a pike. */
    record Stopped() implements Effect {
        @Override
        public String label() {
            return "Stopped by a pike";
        }

        @Override
        public Set<Cost> barredCosts() {
            return Set.of(Cost.MOVEMENT);
        }
    }

    private record Impaling() implements Hooks {
        @Override
        public void landed(Blow blow, Harm harm, Table table) {
            var target = blow.target();
            int difficulty = Snares.difficulty(blow.strike()).value();
            if (target.isStanding()
                    && !SavingThrow.plain(target, blow.attacker(), "the set pike", Ability.STR, difficulty)
                            .succeeds(blow.fight(), table)) {
                target.effects().add(new Stopped(), Expiry.END_OF_ROUND);
                table.tell(RULE, "{} has speed 0 until the round ends.", target);
            }
        }
    }

    @Override
    public String label() {
        return "Pike set";
    }

    @Override
    public boolean lapses(Combatant bearer, Combatant itself, Fight fight) {
        return Conditions.incapacitate(bearer)
                || bearer.hands().weapons().stream().noneMatch(it -> it.uses(Pike.KEY));
    }

    @Override
    public void moved(Combatant bearer, int feet, Fight fight, Table table) {
        bearer.effects().remove(this);
        lapsed(bearer, fight, table);
    }

    /** A Polearm Master's attack is held only for as long as the pike is set. */
    @Override
    public void lapsed(Combatant bearer, Fight fight, Table table) {
        if (bearer.creature().talents().has(PolearmMaster.KEY)) {
            bearer.effects().remove(new Readied(strike));
        }
    }

    @Override
    public void afterStep(Combatant bearer, Combatant itself, Fight fight, Table table) {
        if (bearer.creature().talents().has(PolearmMaster.KEY)
                && !bearer.effects().has(Readied.class)) {
            fight.apply(bearer, new Readied(strike), Expiry.startOfNextTurn(bearer));
        }
        if (readied != isHolding(bearer)) {
            bearer.effects().replace(this, new SetPike(source, strike, !readied));
        }
    }

    private boolean isHolding(Combatant bearer) {
        return bearer.effects().any(new Readied(strike)::equals);
    }

    /** An attack that was held a moment ago, and no longer is, is the one now being released. */
    @Override
    public void attacking(Blow blow, Table table) {
        var pike = blow.strike().attack().weapon();
        boolean released = readied && blow.strike().index() == strike && !isHolding(blow.attacker());
        if (pike != null && released && isCharging(blow.target(), blow.fight(), table)) {
            blow.setDamage(
                    Strike.withFirst(blow.damage(), it -> it.withDice(Reforging.inProportion(it.dice(), pike, DICE))));
            blow.attach(new Impaling());
            table.tell(RULE, "{} charges onto the set pike.", blow.target());
        }
    }

    /** With no map, a move is often not entered at all. */
    private static boolean isCharging(Combatant target, Fight fight, Table table) {
        var runner = Moves.steed(target, fight);
        if (!runner.equals(Moves.steed(fight.active(), fight))) {
            return false;
        }
        int feet = runner.budget().feetSpent();
        return (feet == 0 && target.square() == null)
                ? table.dmRules(target, "charging", "Did " + target + " use half its speed or more to get here?", false)
                : (feet > 0 && 2 * feet >= runner.speed());
    }
}
