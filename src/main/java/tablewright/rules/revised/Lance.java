package tablewright.rules.revised;

import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Strike;
import tablewright.rules.standard.HeavyWeapons;
import tablewright.rules.standard.Lances;

/** "Lance": it hits harder at the end of a mount's charge, and is heavy on foot. */
record Lance() implements Hooks {
    private static final String RULE = "revised.special.lance";
    private static final int CHARGE_FEET = 20;
    private static final Dice CHARGE_DICE = Dice.of(2, 8);

    /** How far the bearer has ridden since its last attack. */
    record RunUp(int feet) implements Effect {
        @Override
        public String label() {
            return "Charging with a lance";
        }

        @Override
        public Audience audience() {
            return feet >= CHARGE_FEET ? Audience.EVERYONE : Audience.NOBODY;
        }
    }

    @Override
    public boolean bars(Combatant bearer, Strike strike) {
        return strike.uses(Lances.KEY) && Lances.lacksAHand(bearer);
    }

    @Override
    public void moved(Combatant bearer, int feet, Fight fight, Table table) {
        int before = endRunUp(bearer);
        if (Lances.isMounted(bearer)) {
            fight.apply(bearer, new RunUp(before + feet), fight.rules().turns().endOfThisTurn(fight.active()));
        }
    }

    private static int endRunUp(Combatant rider) {
        var runUp = rider.effects().first(RunUp.class);
        rider.effects().removeAll(RunUp.class);
        return runUp == null ? 0 : runUp.feet();
    }

    @Override
    public void attacking(Blow blow, Table table) {
        var lancer = blow.attacker();
        int feet = endRunUp(lancer);
        var weapon = blow.strike().attack().weapon();
        if (weapon == null || !blow.strike().uses(Lances.KEY)) {
            return;
        }
        if (!Lances.isMounted(lancer)) {
            if (HeavyWeapons.isSmall(lancer.creature())) {
                blow.addDisadvantage("Small, with a lance on foot");
            }
        } else if (feet >= CHARGE_FEET) {
            blow.setDamage(Strike.withFirst(
                    blow.damage(), it -> it.withDice(Reforging.inProportion(it.dice(), weapon, CHARGE_DICE))));
            table.tell(RULE, "{} charges {} ft. with the lance.", lancer, feet);
        }
    }
}
