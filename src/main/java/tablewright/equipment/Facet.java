package tablewright.equipment;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Item;

/** What lists choose entries by. There are few different ones, so a catalog is sifted without looking at its items. */
record Facet(
        Item.Category category,
        Item.@Nullable Rarity rarity,
        boolean needsBase,
        Entry.Origin origin,
        Entry.Standing standing) {
    private static final Map<Facet, Facet> ALL = new ConcurrentHashMap<>();

    /** Equal ones are the same object. */
    static Facet of(Entry entry) {
        var item = entry.item();
        var rarity = item.magic() == null ? null : item.magic().rarity();
        return ALL.computeIfAbsent(
                new Facet(item.category(), rarity, item.needsBase(), entry.origin(), entry.standing()), it -> it);
    }

    boolean isMagic() {
        return rarity != null;
    }

    boolean isOffered() {
        return standing == Entry.Standing.OFFERED;
    }

    /** Whether it is in the list that this member searches, unless the DM asks for more. */
    boolean isListedFor(boolean dm) {
        return isOffered() || (dm && standing == Entry.Standing.HIDDEN);
    }

    /** An offered weapon, armor, shield or ammunition with no magic. */
    boolean isPlainGear() {
        return isOffered() && !isMagic() && category.isForFights();
    }
}
