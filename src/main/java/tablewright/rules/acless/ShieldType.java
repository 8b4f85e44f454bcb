package tablewright.rules.acless;

import java.util.List;
import tablewright.rules.content.Shield;
import tablewright.rules.content.Size;

/** The document's three shields. Only the buckler is Light and Free Hand, and only the tower Heavy and Clunky. */
enum ShieldType {
    BUCKLER(6, Size.TINY),
    WOODEN(4, Size.TINY),
    TOWER(2, Size.SMALL);

    private final int blockingBonus;
    private final Size size;

    ShieldType(int blockingBonus, Size size) {
        this.blockingBonus = blockingBonus;
        this.size = size;
    }

    /** What a catalog shield counts as. */
    static ShieldType of(Shield shield) {
        return switch (shield.key()) {
            case "buckler" -> BUCKLER;
            case "pavise", "tower-shield" -> TOWER;
            default -> WOODEN;
        };
    }

    boolean isAmong(List<Shield> shields) {
        for (int i = 0; i < shields.size(); i++) {
            if (of(shields.get(i)) == this) {
                return true;
            }
        }
        return false;
    }

    String properties() {
        return switch (this) {
            case BUCKLER -> "free hand, light";
            case WOODEN -> "";
            case TOWER -> "heavy, clunky";
        };
    }

    int blockingBonus() {
        return blockingBonus;
    }

    Size size() {
        return size;
    }
}
