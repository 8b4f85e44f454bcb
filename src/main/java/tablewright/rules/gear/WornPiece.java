package tablewright.rules.gear;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Keyed;

/** How a stat block's picks say which piece of armor is on a part of the body, whatever its figures. */
public final class WornPiece {
    public static final String OF_THE_SET = "set";
    public static final String NONE = "none";

    private static final String SEPARATOR = "/";
    private static final int FIELDS = 4;

    private WornPiece() {}

    /** The key of the pick for the piece with this key. */
    public static String pickKey(String piece) {
        return "piece-" + piece;
    }

    /** The picks for these single pieces. The other parts are bare, unless the body armor is a whole set. */
    public static Map<String, String> picksFor(Map<ArmorPiece, Armor> pieces, boolean wholeSet) {
        var picks = new HashMap<String, String>();
        for (var piece : ArmorPiece.values()) {
            var worn = pieces.get(piece);
            if (piece != ArmorPiece.TORSO && (worn != null || !wholeSet)) {
                picks.put(pickKey(piece.key()), worn == null ? NONE : write(worn));
            }
        }
        return picks;
    }

    private static String write(Armor armor) {
        return String.join(
                SEPARATOR,
                armor.weight().key(),
                Integer.toString(armor.damageReduction()),
                Integer.toString(armor.strength()),
                armor.name());
    }

    /** Empty unless {@link #picksFor} wrote this value for a piece. */
    public static Optional<Armor> read(String picked) {
        String[] fields = picked.split(SEPARATOR, FIELDS);
        if (fields.length < FIELDS) {
            return Optional.empty();
        }
        var weight = Keyed.parse(Armor.Weight.class, "weight", fields[0]);
        int reduction = Integer.parseInt(fields[1]);
        return Optional.of(
                new Armor(picked, fields[3], weight, 10 + reduction, reduction, Integer.parseInt(fields[2]), 0, false));
    }
}
