package tablewright.rules.items;

import java.util.List;

/**
 * A magic item that works for its bearer: attuned if it must be, and worn if it is made to be worn.
 *
 * @param id what {@link MagicItems#spent} calls it
 * @param inUse false for what is made to be held and is not in hand: it can be drawn and used, and does no more
 * @param left its charges, or how many there are of an item that is used up
 * @param attack for a weapon, the name of its attack in the stat block
 * @param shotFrom for ammunition, the keys of the weapons that shoot it
 */
public record MagicItem(
        String id,
        String name,
        Kind kind,
        Powers powers,
        boolean inUse,
        int left,
        String attack,
        List<String> shotFrom) {

    /** What its bonus counts for. */
    public enum Kind {
        WEAPON,
        AMMUNITION,
        ARMOR,
        SHIELD,
        OTHER
    }

    /** Ammunition is always used up. */
    public boolean isUsedUp() {
        return kind == Kind.AMMUNITION || powers.usedUp();
    }

    MagicItem as(String otherName, boolean used) {
        return new MagicItem(id, otherName, kind, powers, used, left, attack, shotFrom);
    }
}
