package tablewright.equipment.inventory;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Goods;
import tablewright.rules.wealth.Coins;

/** Coins, or pieces of one stack, that went from a giver to a receiver. A missing holder is the world outside. */
@Entity
class Posting {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long lineId;

    @Nullable
    Long giver;

    @Nullable
    Long receiver;

    /** What the receiver got. The giver parted with {@code handed}, and got {@code changeGiven} back. */
    Coins coins = Coins.NONE;

    Coins handed = Coins.NONE;
    Coins changeGiven = Coins.NONE;

    @Nullable
    Goods goods;

    int quantity;

    /** As players knew it then. */
    String seenName = "";

    String trueName = "";

    @Nullable
    Long fromStack;

    @Nullable
    Long fromInside;

    @Nullable
    Long toStack;

    String what(boolean forDm) {
        return goods == null ? name(forDm) : Looks.counted(quantity, name(forDm));
    }

    String name(boolean forDm) {
        return goods == null ? coins.toString() : name(seenName, trueName, forDm);
    }

    static String name(String seenName, String trueName, boolean forDm) {
        return forDm && !trueName.equals(seenName) ? seenName + " (really " + trueName + ")" : seenName;
    }
}
