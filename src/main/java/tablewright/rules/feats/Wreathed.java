package tablewright.rules.feats;

import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;
import tablewright.rules.fight.Wounds;

/** Flames of Phlegethos: whoever hits the bearer in melee from within 5 feet is burned. */
public record Wreathed() implements Effect {
    @Override
    public String label() {
        return "Wreathed in flames";
    }

    @Override
    public void wasHit(Blow blow, Harm harm, Table table) {
        if (!blow.strike().isRanged()
                && blow.isWithinFiveFeet()
                && blow.attacker().isAlive()) {
            table.tell(FeatRules.FEATS, "The flames around {} burn {}.", blow.target(), blow.attacker());
            var burn = new Harm(Potency.MUNDANE)
                    .from(blow.target())
                    .add(
                            new Tally(table, blow.target(), "damage").roll(Dice.of(1, 4)),
                            FeatRules.FEATS,
                            new Damage(Dice.of(1, 4), DamageType.FIRE));
            Wounds.inflict(burn, blow.attacker(), blow.fight(), table);
        }
    }
}
