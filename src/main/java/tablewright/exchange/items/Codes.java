package tablewright.exchange.items;

import java.util.Locale;

/** The letters that 5etools and Fight Club 5 share. 5etools may add a source: {@code M|XPHB}. */
final class Codes {
    private Codes() {}

    static String type(String code) {
        return switch (bare(code)) {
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
        return switch (bare(code)) {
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
