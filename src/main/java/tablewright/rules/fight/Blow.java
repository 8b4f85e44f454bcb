package tablewright.rules.fight;

import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Strike;

/** One attack under way. The defense rules decide which of its steps happen, and in what order. */
public final class Blow {
    private final Fight fight;
    private final Combatant attacker;
    private final Combatant target;
    private final Strike strike;
    private Edge edge = Edge.NONE;
    private Figure toBeat;
    private boolean unseen;
    private @Nullable Boolean ruledAware;

    public Blow(Fight fight, Combatant attacker, Combatant target, Strike strike) {
        this.fight = fight;
        this.attacker = attacker;
        this.target = target;
        this.strike = strike;
        this.toBeat = target.sheet().toBeat();
    }

    public Fight fight() {
        return fight;
    }

    public Combatant attacker() {
        return attacker;
    }

    public Combatant target() {
        return target;
    }

    public Strike strike() {
        return strike;
    }

    /** An attack by the target on the attacker. */
    public Blow answeredWith(Strike weapon) {
        return new Blow(fight, /* attacker= */ target, /* target= */ attacker, weapon);
    }

    public int distance() {
        return fight.geometry().distance(attacker, target, strike.isRanged());
    }

    public boolean isWithinFiveFeet() {
        return distance() <= Geometry.SQUARE_FEET;
    }

    /** Whether the target knows that the attack is coming. */
    public boolean isPerceived() {
        return ruledAware != null ? ruledAware : !unseen && Conditions.perceives(target, attacker);
    }

    public void ruleAware(boolean aware) {
        ruledAware = aware;
    }

    /** The attacker strikes from hiding. */
    public void comeUnseen() {
        if (!unseen && !target.creature().sensesUnseen() && Conditions.perceives(target, attacker)) {
            unseen = true;
            addAdvantage("unseen attacker");
        }
    }

    public void addAdvantage(String source) {
        edge = edge.withAdvantage(source);
    }

    public void addDisadvantage(String source) {
        edge = edge.withDisadvantage(source);
    }

    public void raiseToBeat(int amount, String source) {
        toBeat = toBeat.plus(amount, source);
    }

    /** The whole attack. */
    public void resolve(Table table) {
        declare(table);
        fight.rules().defense().resolve(this, table);
    }

    public void declare(Table table) {
        if (attacker.isHidden()) {
            fight.reveal(attacker, table);
            comeUnseen();
        }
        attacker.hands().draw(strike);
        if (table.listening()) {
            table.tell(Line.Kind.DEED, "5e.attack", "{} attacks {}: {}.", attacker, target, strike.name());
        }
        if (strike.isRanged() && strike.incrementsPassed(distance()) > 0) {
            addDisadvantage("long range");
        }
        if (strike.isRanged() && isCrowded()) {
            addDisadvantage("enemy within 5 ft.");
        }
        attacker.effects().forEach(effect -> effect.attacking(this));
        target.effects().forEach(effect -> effect.attacked(this));
    }

    private boolean isCrowded() {
        for (var enemy : fight.targets(attacker.side().opposite())) {
            if (fight.geometry().distance(attacker, enemy, true) <= Geometry.SQUARE_FEET
                    && enemy.canAct()
                    && Conditions.perceives(enemy, attacker)) {
                return true;
            }
        }
        return false;
    }

    /** Conditions are read now and not when the attack was declared, because a defense may have changed them. */
    public D20 rollAttack(Table table) {
        var sources = Conditions.onAttack(this, edge);
        var rules = fight.rules();
        return rules.attackDie()
                .roll(
                        table,
                        attacker,
                        strike.toHit(),
                        sources,
                        rules.advantage().net(sources));
    }

    /** Rolls to hit, and deals the damage if it does. */
    public void strikeThrough(Guard guard, Table table) {
        var roll = rollAttack(table);
        boolean hits = fight.rules().attackDie().hits(roll, toBeat.value());
        if (table.listening()) {
            reportRoll(roll, hits, table);
        }
        if (hits) {
            land(roll, guard, table);
        }
    }

    private void reportRoll(D20 roll, boolean hits, Table table) {
        String verdict = hits ? "hits" : "misses";
        if (hits != roll.total() >= toBeat.value()) {
            table.tell("5e.attack", "{} {} on a natural {}.", attacker, verdict, roll.natural());
            return;
        }
        String why = toBeat.equals(target.sheet().toBeat()) ? "" : " (" + toBeat.explanation() + ")";
        String name = fight.rules().defense().toBeatName();
        table.tell(
                "5e.attack", "{} {}: {} against {} {}{}.", attacker, verdict, roll.total(), name, toBeat.value(), why);
    }

    /** Deals the damage of a hit that this roll made. */
    public void land(D20 roll, Guard guard, Table table) {
        var harm = fight.rules().criticals().rollDamage(this, roll.natural(), Conditions.makeCritical(this), table);
        if (guard.stops(harm, table)) {
            return;
        }
        if (!strike.damage().isEmpty()) {
            Wounds.inflict(harm, target, fight, table);
        }
        if (table.listening() && !strike.attack().note().isEmpty()) {
            table.tell(
                    Line.Kind.RULING,
                    "fight.ruling",
                    "{} on {}: {}",
                    strike.name(),
                    target,
                    strike.attack().note());
        }
    }
}
