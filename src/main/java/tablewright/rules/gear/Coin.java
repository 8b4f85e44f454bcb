package tablewright.rules.gear;

import tablewright.rules.content.Keyed;

/** The five coins, cheapest first. */
public enum Coin implements Keyed {
    CP("copper", 1),
    SP("silver", 10),
    EP("electrum", 50),
    GP("gold", 100),
    PP("platinum", 1000);

    private final String metal;
    private final int copper;

    Coin(String metal, int copper) {
        this.metal = metal;
        this.copper = copper;
    }

    public String metal() {
        return metal;
    }

    /** What one is worth. */
    public int copper() {
        return copper;
    }
}
