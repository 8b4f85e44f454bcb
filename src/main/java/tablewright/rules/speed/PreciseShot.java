package tablewright.rules.speed;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import tablewright.rules.content.Routine;
import tablewright.rules.content.Weapon;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Edge;
import tablewright.rules.fight.EdgeReading;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Strike;

/** "Two-Handed", of a ranged weapon: the whole Attack action goes into one careful shot. */
public record PreciseShot() implements PropertyUse, Slowed, EdgeReading {
    @Override
    public String key() {
        return "precise-shot";
    }

    @Override
    public String label() {
        return "Precise Shot";
    }

    @Override
    public String hint() {
        return "all your attacks in one, with disadvantage; highest damage";
    }

    @Override
    public String reason() {
        return label();
    }

    @Override
    public boolean suits(Strike strike) {
        return strike.isRanged() && strike.is(Weapon.Property.TWO_HANDED);
    }

    @Override
    public boolean isOpen(Combatant attacker, int attacksBefore) {
        return attacksBefore == 0;
    }

    @Override
    public Hooks prepare(Blow blow, Table table) {
        blow.attacker().budget().giveUpAttacks();
        return this;
    }

    /** Less what the attacks that it gives up would deal. */
    @Override
    public double worth(Prospect prospect) {
        var blow = prospect.blow();
        var strike = blow.strike();
        double forgone =
                blow.attacker().budget().attacks().after(strike).damageLeft() / Math.max(1, strike.meanDamage());
        double extra =
                extraAttacks(blow) * strike.damage().get(0).dice().withBonus(0).mean();
        return prospect.maximized(extra) / (1 + forgone);
    }

    /** A character's extra attacks count even with a weapon that is too slow to load for them. */
    private static int extraAttacks(Blow blow) {
        String name = blow.strike().attack().name();
        int most = 0;
        for (var routine : blow.attacker().creature().routines()) {
            if (routine.kind() != Routine.Kind.MELEE
                    && routine.slots().stream().flatMap(Set::stream).anyMatch(name::equalsIgnoreCase)) {
                most = Math.max(most, routine.slots().size() - 1);
            }
        }
        return most;
    }

    @Override
    public void attacking(Blow blow, Table table) {
        blow.addDisadvantage(reason());
        blow.maximize();
        var own = blow.damage().get(0);
        var terms = Collections.nCopies(extraAttacks(blow), own.dice().terms()).stream()
                .flatMap(List::stream)
                .toList();
        if (!terms.isEmpty()) {
            blow.addDamage(own.withDice(new Dice(terms, 0)));
        }
        table.tell("speed.ranged.precise-shot", "{} takes aim for a Precise Shot.", blow.attacker());
    }

    /** For Sneak Attack, its own disadvantage is no bar, long range always is, and an unaware target is enough. */
    @Override
    public int net(Blow blow) {
        if (blow.strike().incrementsPassed(blow.distance()) > 0) {
            return -1;
        }
        var edge = blow.edge();
        int net =
                blow.fight().rules().advantage().net(new Edge(edge.advantages(), edge.disadvantages() - 1, List.of()));
        return net == 0 && !blow.isPerceived() ? 1 : net;
    }
}
