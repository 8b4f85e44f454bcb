package tablewright.rules.gear;

import tablewright.rules.content.Keyed;

/** The parts in which a set of armor is sold. Those for arms and legs are pairs. */
public enum ArmorPiece implements Keyed {
    TORSO(50),
    HELMET(15),
    GORGET(5),
    PAULDRONS(5),
    BRACERS(5),
    GLOVES(5),
    CUISSES(5),
    GREAVES(5),
    BOOTS(5);

    private final int share;

    ArmorPiece(int share) {
        this.share = share;
    }

    /** Its percentage of the set's price and weight. */
    public int share() {
        return share;
    }
}
