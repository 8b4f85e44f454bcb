package tablewright.exchange.items;

import java.util.List;
import java.util.Locale;

/** The letters that 5etools and Fight Club 5 share. 5etools may add a source: {@code M|XPHB}. */
final class Codes {
    /** A campaign of Game Master 5 has a letter's place in these, from 1, and the properties as bits. */
    private static final List<String> TYPES = List.of("LA MA HA S M R A RD ST WD RG P SC W".split(" "));

    private static final List<String> DAMAGE_TYPES = List.of("B P S".split(" "));
    private static final List<String> PROPERTIES = List.of("A F H L LD R S T 2H V M".split(" "));

    private Codes() {}

    static List<String> properties(String listOrBits) {
        if (!listOrBits.matches("\\d{1,5}")) return List.of(listOrBits.split(",", -1));
        int bits = Integer.parseInt(listOrBits);
        return PROPERTIES.stream()
                .filter(it -> (bits & (1 << PROPERTIES.indexOf(it))) != 0)
                .toList();
    }

    private static String numbered(String code, List<String> letters) {
        int place = code.matches("\\d\\d?") ? Integer.parseInt(code) : 0;
        return place > 0 && place <= letters.size() ? letters.get(place - 1) : code;
    }

    static String type(String code) {
        return switch (bare(numbered(code, TYPES))) {
            case "M" -> "Melee weapon";
            case "R" -> "Ranged weapon";
            case "A", "AF" -> "Ammunition";
            case "LA" -> "Light armor";
            case "MA" -> "Medium armor";
            case "HA" -> "Heavy armor";
            case "S" -> "Shield";
            case "P" -> "Potion";
            case "SC" -> "Scroll";
            case "RG" -> "Ring";
            case "RD" -> "Rod";
            case "ST" -> "Staff";
            case "WD" -> "Wand";
            case "W" -> "Wondrous item";
            case "T", "AT", "GS", "INS" -> "Tool";
            case "MNT" -> "Mount";
            case "TAH" -> "Tack";
            case "VEH", "SHP", "AIR" -> "Vehicle";
            case "$", "$A", "$C", "$G", "TG" -> "Treasure";
            default -> "";
        };
    }

    static String damageType(String code) {
        return switch (bare(numbered(code, DAMAGE_TYPES))) {
            case "B", "P", "S" -> bare(numbered(code, DAMAGE_TYPES));
            case "A" -> "acid";
            case "C" -> "cold";
            case "F" -> "fire";
            case "O", "FC" -> "force";
            case "L" -> "lightning";
            case "N" -> "necrotic";
            case "I", "PS" -> "poison";
            case "Y", "PY" -> "psychic";
            case "R" -> "radiant";
            case "T" -> "thunder";
            default -> code;
        };
    }

    static String property(String code, String twoHandedDice) {
        return switch (bare(code)) {
            case "A", "AF" -> "ammunition";
            case "F" -> "finesse";
            case "H" -> "heavy";
            case "L" -> "light";
            case "LD" -> "loading";
            case "M" -> "martial";
            case "R" -> "reach";
            case "S" -> "special";
            case "T" -> "thrown";
            case "2H" -> "two-handed";
            case "V" -> "versatile (" + twoHandedDice + ")";
            default -> code;
        };
    }

    private static String bare(String code) {
        return code.split("\\|", 2)[0].strip().toUpperCase(Locale.ROOT);
    }
}
