package tablewright.rules.block;

import java.util.List;
import tablewright.rules.content.Keyed;

/** The groups in which weapons are learned. The document names three, and its list is missing. */
enum WeaponGroup implements Keyed {
    DAGGERS_AND_KNIVES("dagger", "sickle"),
    LIGHT_BLADES("shortsword", "scimitar", "rapier"),
    HEAVY_BLADES("longsword", "greatsword"),
    AXES("handaxe", "battleaxe", "greataxe"),
    CLUBS_AND_STAVES("club", "greatclub", "mace", "quarterstaff"),
    HAMMERS_AND_PICKS("light-hammer", "warhammer", "maul", "war-pick", "morningstar"),
    SPEARS("spear", "javelin"),
    POLEARMS("glaive", "halberd", "pike", "lance", "trident", "polearm"),
    FLEXIBLE_WEAPONS("flail", "whip", "net"),
    BOWS("shortbow", "longbow"),
    CROSSBOWS("crossbow-hand", "crossbow-light", "crossbow-heavy"),
    SMALL_MISSILES("dart", "sling", "blowgun", "spear-thrower");

    private final String weapons;

    WeaponGroup(String... weapons) {
        this.weapons = String.join(" ", weapons);
    }

    /** By the catalog's keys, until a campaign moves one. */
    List<String> usualWeapons() {
        return List.of(weapons.split(" "));
    }
}
