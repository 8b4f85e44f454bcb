package tablewright.rules.build;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The languages, tools and weapons that can be learned, by key. */
public final class Lore {
    public static final List<String> LANGUAGES = keys("common dwarvish elvish giant gnomish goblin halfling orc"
            + " abyssal celestial deep-speech draconic infernal primordial sylvan undercommon");

    private static final List<String> ARTISAN = keys("smiths-tools alchemists-supplies brewers-supplies"
            + " calligraphers-supplies carpenters-tools cartographers-tools cobblers-tools cooks-utensils"
            + " glassblowers-tools jewelers-tools leatherworkers-tools masons-tools painters-supplies potters-tools"
            + " tinkers-tools weavers-tools woodcarvers-tools");
    private static final List<String> INSTRUMENTS =
            keys("lute flute drum bagpipes dulcimer horn lyre pan-flute shawm viol");
    private static final List<String> GAMES = keys("dice-set playing-card-set");

    public static final List<String> TOOLS = all(
            keys("thieves-tools herbalism-kit healers-kit disguise-kit forgery-kit navigators-tools poisoners-kit"),
            ARTISAN,
            INSTRUMENTS,
            GAMES,
            keys("land-vehicles water-vehicles"));

    private static final List<String> SIMPLE_MELEE =
            keys("dagger quarterstaff spear mace handaxe javelin club greatclub light-hammer sickle");
    private static final List<String> MARTIAL_MELEE = keys("longsword greatsword rapier shortsword battleaxe greataxe"
            + " warhammer scimitar glaive halberd maul morningstar flail lance pike trident war-pick whip");
    private static final List<String> SIMPLE = all(SIMPLE_MELEE, keys("crossbow-light shortbow dart sling"));
    private static final List<String> MARTIAL =
            all(MARTIAL_MELEE, keys("longbow crossbow-hand crossbow-heavy blowgun net"));

    public static final List<String> WEAPONS = all(SIMPLE, MARTIAL);

    private static final Map<String, List<String>> FAMILIES = Map.ofEntries(
            Map.entry("artisan", ARTISAN),
            Map.entry("instrument", INSTRUMENTS),
            Map.entry("gaming", GAMES),
            Map.entry("vehicle", keys("land-vehicles water-vehicles")),
            Map.entry("simple", SIMPLE),
            Map.entry("martial", MARTIAL),
            Map.entry("simple-melee", SIMPLE_MELEE),
            Map.entry("martial-melee", MARTIAL_MELEE),
            Map.entry("holy-symbol", keys("amulet emblem reliquary")),
            Map.entry("arcane-focus", keys("crystal orb rod staff wand")),
            Map.entry("druidic-focus", keys("sprig-of-mistletoe totem wooden-staff yew-wand")));

    private Lore() {}

    /** With each family, such as {@code martial} or {@code instrument}, replaced by its members. */
    public static List<String> expand(List<String> keys) {
        return keys.stream()
                .flatMap(key -> FAMILIES.getOrDefault(key, List.of(key)).stream())
                .distinct()
                .toList();
    }

    static boolean isOfFamily(String key, String family) {
        return FAMILIES.getOrDefault(family, List.of()).contains(key);
    }

    private static List<String> keys(String spaced) {
        return List.of(spaced.split(" "));
    }

    @SafeVarargs
    private static List<String> all(List<String>... lists) {
        var all = new ArrayList<String>();
        for (var list : lists) all.addAll(list);
        return List.copyOf(all);
    }
}
