package tablewright.rules.items;

import tablewright.rules.gear.Coin;
import tablewright.rules.wealth.Coins;

/** What it takes to copy a spell into a spellbook. */
public final class Copying {
    private static final int GOLD_A_LEVEL = 50;
    private static final int HOURS_A_LEVEL = 2;

    private Copying() {}

    public static Coins price(int spellLevel) {
        return Coins.of((long) GOLD_A_LEVEL * spellLevel, Coin.GP);
    }

    public static int hours(int spellLevel) {
        return HOURS_A_LEVEL * spellLevel;
    }
}
