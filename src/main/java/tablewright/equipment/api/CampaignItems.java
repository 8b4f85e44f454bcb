package tablewright.equipment.api;

import java.util.List;
import java.util.Optional;
import tablewright.platform.api.Refusal;
import tablewright.rules.gear.Column;
import tablewright.rules.gear.EditedGear;
import tablewright.rules.gear.Variant;

/** One campaign's catalog at one moment. It is in memory: no call here runs a query. */
public interface CampaignItems {
    /** Finds hidden items, those of other rules and any {@link Variant} too, so that what is held never vanishes. */
    Optional<Item> find(String key);

    /** Refuses an unknown key with 404. */
    default Item get(String key) {
        return find(key).orElseThrow(() -> Refusal.notFound("There is no item “" + key + "”."));
    }

    /** Whether players can see it in the catalog. */
    boolean isOffered(String key);

    /** Whether players may learn of it: it is offered, or is a variant that nobody hid, made of parts that are. */
    boolean isNoSecret(String key);

    /** All that players can see, by name. */
    List<Item> offered();

    /** Those with every one of the words, best match first. {@code asDm} adds the hidden ones, and variants. */
    List<Item> search(String words, boolean asDm, int limit);

    /** For menus: the offered weapons, armor, shields and ammunition without magic, with a limit on its own, by name. */
    List<Item> plainGear();

    /** Those of {@link #plainGear} that this magic item can be made on. */
    List<Item> basesFor(Item magic);

    /** The single pieces of this armor. There are none unless the campaign's rules sell armor by the piece. */
    List<Item> piecesOf(Item armor);

    /** The magic item made on that base. */
    default Item onBase(Item magic, Item base) {
        return get(Variant.parse(base.key()).withMagic(magic.key()).key());
    }

    /** For a Spell Scroll that names no spell, the keys of the scrolls of its level. Empty for any other item. */
    List<String> scrollsFrom(Item blank);

    /** The figures that matter under the campaign's rules, without cost and weight. Some have no text. */
    List<Column> columns(Item item);

    /** For stat blocks that were made with the built-in weapons, armor and shields. */
    EditedGear editedGear();
}
