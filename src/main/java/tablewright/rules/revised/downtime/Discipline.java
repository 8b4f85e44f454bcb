package tablewright.rules.revised.downtime;

import tablewright.rules.content.Ability;
import tablewright.rules.content.Keyed;
import tablewright.rules.dice.Dice;
import tablewright.rules.gear.Coin;

/** "Training Time and Expenses". The time is so many d6 and 6 more workweeks. */
enum Discipline implements Keyed {
    LIGHT_ARMOR(1, 5, Ability.STR),
    MEDIUM_ARMOR(1, 10, Ability.STR),
    HEAVY_ARMOR(1, 15, Ability.STR),
    LANGUAGE(2, 5, Ability.INT),
    KNOWLEDGE(6, 15, Ability.INT),
    SKILL(4, 10, Ability.INT),
    TOOL(1, 10, Ability.INT),
    WEAPON(1, 5, Ability.STR);

    private final int dice;
    private final int weeklyGold;
    private final Ability ability;

    Discipline(int dice, int weeklyGold, Ability ability) {
        this.dice = dice;
        this.weeklyGold = weeklyGold;
        this.ability = ability;
    }

    Dice workweeks() {
        return Dice.of(dice, 6).plus(6);
    }

    long weeklyCopper() {
        return (long) weeklyGold * Coin.GP.copper();
    }

    /** That of the check, unless the subject has one of its own. */
    Ability ability() {
        return ability;
    }
}
