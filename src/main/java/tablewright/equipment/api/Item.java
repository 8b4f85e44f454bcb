package tablewright.equipment.api;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Shield;
import tablewright.rules.content.Weapon;
import tablewright.rules.gear.ArmorPiece;
import tablewright.rules.items.Powers;

/**
 * Any item of a campaign, built in, edited, the DM's own or a variant, with the figures of the campaign's rules.
 *
 * @param key stable, and up to {@value #LONGEST_KEY} characters; it can give away what a magic item is
 * @param baseKey the plain item that it counts as ({@code arrow} for an arrow +1), or its own key
 * @param kind finer than the category, such as {@code Artisan's tools} or {@code Potion}; may be empty
 * @param costCopper for the bundle as sold
 * @param weightPounds for the bundle as sold; for a pack, with all its contents
 * @param bundle how many single pieces are sold together
 * @param armor a whole set, or the torso of one if {@code piece} is there too; null for any other piece
 * @param slot where it is worn or held
 * @param contents what a pack unpacks into
 * @param ammunitionFor the {@link Weapon#key() keys} of the weapons that shoot it
 * @param uses of a kit that is used up, or 0
 */
public record Item(
        String key,
        String baseKey,
        String name,
        Category category,
        String kind,
        String description,
        long costCopper,
        BigDecimal weightPounds,
        int bundle,
        @Nullable Weapon weapon,
        @Nullable Armor armor,
        @Nullable Shield shield,
        @Nullable Piece piece,
        Weapon.Metal metal,
        @Nullable Slot slot,
        @Nullable Capacity capacity,
        List<Content> contents,
        List<String> ammunitionFor,
        int uses,
        @Nullable Magic magic) {
    public static final int LONGEST_KEY = 200;

    public enum Category implements Keyed {
        WEAPON,
        ARMOR,
        SHIELD,
        AMMUNITION,
        GEAR,
        CONTAINER,
        PACK,
        TOOL,
        MOUNT,
        TACK,
        VEHICLE,
        TREASURE,
        POTION,
        SCROLL,
        RING,
        ROD,
        STAFF,
        WAND,
        WONDROUS_ITEM;

        public boolean isForFights() {
            return this == WEAPON || this == ARMOR || this == SHIELD || this == AMMUNITION;
        }
    }

    public enum Slot implements Keyed {
        HELD,
        ARMOR,
        CLOTHES,
        CLOAK,
        HEAD,
        EYES,
        NECK,
        THROAT,
        SHOULDERS,
        FOREARMS,
        HANDS,
        FINGER,
        WAIST,
        THIGHS,
        SHINS,
        FEET
    }

    public enum Rarity implements Keyed {
        COMMON,
        UNCOMMON,
        RARE,
        VERY_RARE,
        LEGENDARY,
        ARTIFACT,
        VARIES
    }

    /** One piece of a set of armor. */
    public record Piece(ArmorPiece part, Armor set) {}

    /** So many single pieces of an item. */
    public record Content(String key, int quantity) {}

    /**
     * What a container holds, or a mount or vehicle carries.
     *
     * @param pounds 0 if it holds only what {@code counts} names
     * @param counts how many single pieces fill it, by {@link Item#baseKey()}; for these the weight is not the limit
     * @param weightless whether its contents add nothing to its weight
     */
    public record Capacity(BigDecimal pounds, Map<String, Integer> counts, boolean weightless) {}

    /**
     * What makes an item magical.
     *
     * @param looksLike its name while it is unidentified
     * @param fits if it is made on a base of the DM's choice: the keys, categories or armor weights that suit it
     */
    public record Magic(Rarity rarity, String looksLike, List<String> fits, Powers powers) {}

    /** Whether it is magic that is not yet on a weapon, armor, shield or ammunition: see {@link CampaignItems#basesFor}. */
    public boolean needsBase() {
        return magic != null && !magic.fits().isEmpty();
    }

    /** {@code Flame Tongue longsword}: an attack's parentheses are kept for the way in which it is made. */
    public String attackName() {
        return name.replaceFirst(" \\((.+)\\)$", " $1");
    }
}
