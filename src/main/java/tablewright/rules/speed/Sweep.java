package tablewright.rules.speed;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.choices.Ruling;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Sequel;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Strike;

/** "Two-Handed", of a melee weapon: the blow carries on, slower and wilder, to a second foe beside the first. */
record Sweep(boolean onceATurn) implements PropertyUse {
    static final Ruling HOW_OFTEN =
            new Ruling("speed.sweeps", "How often a weapon sweeps", "With every attack.", "Once a turn.");

    private static final String RULE = "speed.weapon.sweep";

    @Override
    public String key() {
        return "sweep";
    }

    @Override
    public String label() {
        return "Sweep";
    }

    @Override
    public String hint() {
        return "also strike a second foe beside the first, with disadvantage";
    }

    @Override
    public boolean suits(Strike strike) {
        return !strike.isRanged()
                && strike.is(Weapon.Property.TWO_HANDED)
                && !strike.is(Weapon.Property.VERSATILE)
                && !strike.uses("lance");
    }

    @Override
    public boolean isOpen(Combatant attacker, int attacksBefore) {
        return !onceATurn || !attacker.effects().has(Swept.class);
    }

    @Override
    public boolean suitsTarget(Combatant attacker, Strike strike, Combatant target) {
        var geometry = attacker.fight().geometry();
        for (var other : Targets.of(attacker, strike, attacker.fight())) {
            if (geometry.isWithin(target, other, Geometry.SQUARE_FEET)) {
                return true;
            }
        }
        return false;
    }

    /** Those who still stand come first. */
    private static List<Combatant> beside(Combatant attacker, Strike strike, Combatant first) {
        var fight = attacker.fight();
        var beside = new ArrayList<Combatant>();
        int standing = 0;
        for (var other : Targets.of(attacker, strike, fight)) {
            if (fight.geometry().isWithin(first, other, Geometry.SQUARE_FEET)) {
                beside.add(other.isStanding() ? standing++ : beside.size(), other);
            }
        }
        return beside;
    }

    @Override
    public Hooks prepare(Blow blow, Table table) {
        var attacker = blow.attacker();
        if (onceATurn) {
            blow.fight().apply(attacker, new Swept(), Expiry.endOfThisTurn(attacker));
        }
        var candidates = beside(attacker, blow.strike(), blow.target());
        return new Onward(table.pick(attacker, "sweep-target", "Sweep on to whom?", candidates));
    }

    @Override
    public double worth(Prospect prospect) {
        var blow = prospect.blow();
        var others = beside(blow.attacker(), blow.strike(), blow.target());
        return others.isEmpty() || !others.get(0).isStanding()
                ? 0
                : prospect.plain() + new Prospect(second(blow, others.get(0))).hampered();
    }

    private static Blow second(Blow first, Combatant other) {
        return new Blow(first.fight(), first.attacker(), other, first.strike());
    }

    private record Onward(Combatant other) implements Sequel {
        @Override
        public void follow(Blow first, Table table) {
            var attacker = first.attacker();
            if (attacker.canAct()
                    && attacker.canMake(first.strike())
                    && Targets.of(attacker, first.strike(), first.fight()).contains(other)) {
                table.tell(RULE, "{} sweeps on.", attacker);
                var blow = second(first, other);
                blow.attach(new Backswing());
                blow.resolve(table);
            }
        }
    }

    private record Backswing() implements Slowed {
        @Override
        public String reason() {
            return "sweep";
        }

        @Override
        public void attacking(Blow blow) {
            blow.addDisadvantage(reason());
        }
    }

    /** It has had this turn's sweep. */
    public record Swept() implements Effect.Bookkeeping {
        @Override
        public String label() {
            return "Has swept";
        }

        @Override
        public Audience audience() {
            return Audience.NOBODY;
        }
    }
}
