package tablewright.rules.block;

import tablewright.rules.fight.Worded;

/** How a block point is spent, which changes only the story, or that it is kept. */
enum Manner implements Worded {
    BLOCK("block", "Spend a block point", "blocks the blow"),
    TAKE_THE_HIT("keep", "Take the hit", ""),
    PARRY("as-parry", "a parry", "turns the blow aside"),
    DODGE("as-dodge", "a dodge", "slips away from the blow"),
    LUCK("as-luck", "sheer luck", "escapes by sheer luck");

    @SuppressWarnings("ImmutableEnumChecker") // A record of strings.
    private final Words words;

    private final String told;

    Manner(String key, String label, String told) {
        this.words = new Words(key, label, "");
        this.told = told;
    }

    @Override
    public Words words() {
        return words;
    }

    @Override
    public String group() {
        return this == BLOCK || this == TAKE_THE_HIT ? "" : "Spend it, and tell it as";
    }

    String told() {
        return told;
    }
}
