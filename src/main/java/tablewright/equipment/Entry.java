package tablewright.equipment;

import tablewright.equipment.api.Item;
import tablewright.rules.content.Keyed;

/**
 * An item as a campaign's catalog lists it.
 *
 * @param version of the campaign's row for it, or 0 if there is none
 * @param sortName its name as it is searched and sorted
 * @param words all that a search looks through
 */
public record Entry(Item item, Origin origin, Standing standing, long version, String sortName, String words) {
    enum Origin implements Keyed {
        BUILT_IN,
        EDITED,
        VARIANT,
        OWN
    }

    enum Standing implements Keyed {
        OFFERED,
        HIDDEN,
        /** It belongs to rules that the campaign does not play. */
        OTHER_RULES,
        /** Removed, or a variant that was never added. */
        UNLISTED
    }

    static Entry of(Item item, Origin origin, Standing standing, long version) {
        var magic = item.magic();
        String words = String.join(
                " ",
                item.name(),
                item.category().label(),
                item.kind(),
                String.join(" ", item.ammunitionFor()),
                magic == null ? "" : "magic " + magic.rarity().label(),
                item.weapon() == null
                        ? ""
                        : (item.weapon().martial() ? "martial " : "simple ")
                                + (item.weapon().ranged() ? "ranged" : "melee"),
                item.armor() == null ? "" : item.armor().weight().key());
        return new Entry(item, origin, standing, version, Search.fold(item.name()), Search.fold(words));
    }

    boolean isOffered() {
        return standing == Standing.OFFERED;
    }
}
