package tablewright.rules.block;

import tablewright.rules.fight.Choice;

/** How a block point is spent, which changes only the story, or that it is kept. */
enum Manner implements Choice {
    BLOCK("block", "Spend a block point", "blocks the blow"),
    TAKE_THE_HIT("keep", "Take the hit", ""),
    PARRY("as-parry", "a parry", "turns the blow aside"),
    DODGE("as-dodge", "a dodge", "slips away from the blow"),
    LUCK("as-luck", "sheer luck", "escapes by sheer luck");

    private final String key;
    private final String label;
    private final String told;

    Manner(String key, String label, String told) {
        this.key = key;
        this.label = label;
        this.told = told;
    }

    @Override
    public String key() {
        return key;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public String group() {
        return this == BLOCK || this == TAKE_THE_HIT ? "" : "Spend it, and tell it as";
    }

    String told() {
        return told;
    }
}
