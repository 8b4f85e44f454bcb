package tablewright.rules.revised;

import tablewright.rules.content.Ability;
import tablewright.rules.fight.Aimed;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.maneuvers.Bodies;
import tablewright.rules.sheet.Strike;

/** "Called Shots": one attack with disadvantage, whose hit also has the effect that was named. */
record CalledShot(Call call) implements Hooks, Aimed {
    private static final String RULE = "revised.called-shot.roll";
    private static final int BASE_DIFFICULTY = 8;

    @Override
    public void attacking(Blow blow, Table table) {
        table.tell(RULE, "{} calls the shot: {}.", blow.attacker(), call.label());
        blow.addDisadvantage("called shot");
    }

    @Override
    public void hits(Blow blow, Table table) {
        if (call == Call.GAP) {
            blow.passArmor();
            table.tell(RULE, "The damage reduction of {} does not count.", blow.target());
        }
    }

    @Override
    public void landed(Blow blow, Harm harm, Table table) {
        var target = blow.target();
        if (!target.isAlive() || !call.suits(blow)) {
            return;
        }
        switch (call) {
            case GAP -> {}
            case HINDER -> afflict(target, new Hindered(), Expiry.END_OF_NEXT_ROUND, table);
            case EXPOSE -> afflict(target, new Exposed(), Expiry.END_OF_NEXT_ROUND, table);
            case SLOW -> afflict(target, new Hobbled(), untilItsNextRound(target, blow.fight()), table);
            case TRIP, DRIVE_BACK -> topple(blow, table);
            case DISARM -> new Disarming(followUp(blow), held(blow, table), RULE).attempt(false, table);
            case SUNDER -> new Sundering(followUp(blow), held(blow, table), RULE).attempt(table);
            case OTHER ->
                table.tell(
                        Line.Kind.RULING,
                        RULE,
                        "The called shot of {} hits {}: apply the effect that you allowed.",
                        blow.attacker(),
                        target);
        }
    }

    private static void afflict(Combatant target, Effect effect, Expiry expiry, Table table) {
        target.effects().remove(effect);
        target.effects().add(effect, expiry);
        table.tell(RULE, "{}: {}.", target, effect.label());
    }

    /** With one turn a round, a speed that came back as the next turn began would never have been felt. */
    private static Expiry untilItsNextRound(Combatant target, Fight fight) {
        return fight.rules().turns() instanceof Cycles
                ? Cycles.firstTurnOfNextRound(target, fight)
                : Expiry.endOfNextTurn(target);
    }

    private void topple(Blow blow, Table table) {
        int difficulty = BASE_DIFFICULTY + blow.strike().toHit().value();
        if (SavingThrow.plain(blow.target(), blow.attacker(), "Called shot", Ability.STR, difficulty)
                .succeeds(blow.fight(), table)) {
            return;
        }
        if (call == Call.TRIP) {
            Bodies.knockProne(blow.target(), RULE, table);
        } else {
            Bodies.push(blow.attacker(), blow.target(), Geometry.SQUARE_FEET, RULE, blow.fight(), table);
        }
    }

    private static Blow followUp(Blow blow) {
        return new Blow(blow.fight(), blow.attacker(), blow.target(), blow.strike());
    }

    private static Strike held(Blow blow, Table table) {
        return WeaponAttack.pickHeld(blow.attacker(), blow.target(), table);
    }
}
