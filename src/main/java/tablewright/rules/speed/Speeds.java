package tablewright.rules.speed;

import tablewright.rules.content.Ability;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Blow;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** "Melee Speeds" and "Ranged Speeds": what an attack adds to its speed roll. */
final class Speeds {
    static final int BARE_HANDS = 4;

    private Speeds() {}

    static Figure ofAttack(Sheet attacker, Strike strike) {
        if (strike.attack().isSpell()) {
            return Figure.of(strike.toHit().value(), "spell attack");
        }
        return Figure.of(rating(attacker, strike), "weapon speed")
                .plus(strike.attack().ability(), attacker.creature());
    }

    /** A weapon loses 1 for each range increment that it passes. */
    static Figure ofAttack(Blow blow) {
        var strike = blow.strike();
        int increments = strike.attack().isSpell() ? 0 : strike.incrementsPassed(blow.distance());
        return Repertoire.of(blow.attacker()).attackSpeed(strike).plus(-increments, "range");
    }

    static int rating(Sheet wielder, Strike strike) {
        var weapon = strike.attack().weapon();
        if (weapon != null) {
            return switch (strike.mode()) {
                case MELEE, OFF_HAND -> weapon.speeds().usual();
                case TWO_HANDED -> weapon.speeds().versatile();
                case RANGED -> weapon.speeds().ranged();
            };
        }
        if (strike.attack().isUnarmed()) {
            return BARE_HANDS;
        }
        return Readings.of(wielder).naturalSpeed(wielder.creature().size(), strike.isRanged());
    }

    /** Finesse may use Dexterity, and so does when that is better. */
    static Ability ability(StatBlock wielder, boolean finesse) {
        return finesse ? wielder.abilities().best(Ability.STR, Ability.DEX) : Ability.STR;
    }
}
