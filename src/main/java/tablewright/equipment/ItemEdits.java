package tablewright.equipment;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.FlushModeType;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.Refusal;
import tablewright.rules.dice.BadInput;
import tablewright.rules.gear.Variant;

/** Every write to a campaign's catalog. Rows are never deleted, so no key that somebody holds stops working. */
@ApplicationScoped
@Transactional
class ItemEdits {
    static final int MOST_ROWS = 20_000;
    static final int MOST_AT_ONCE = 1000;

    private static final int LONGEST_STEM = 50;

    @Inject
    EntityManager database;

    @Inject
    Shelves shelves;

    /** All of them or none. Answers their rows' ids. */
    List<Long> create(Membership dm, List<NewItem> items) {
        if (items.isEmpty() || items.size() > MOST_AT_ONCE) {
            throw Refusal.badInput("Send from 1 to " + MOST_AT_ONCE + " items at once.");
        }
        return write(dm, shelf -> {
            var taken = new HashSet<String>();
            var ids = new ArrayList<Long>();
            for (var item : items) {
                try {
                    ids.add(create(dm, item, shelf, taken));
                } catch (Refusal | BadInput e) {
                    throw items.size() == 1 ? e : Refusal.badInput("Item " + (ids.size() + 1) + ": " + e.getMessage());
                }
            }
            return ids;
        });
    }

    /** {@code taken} are the keys that were made since the shelf was read. */
    private long create(Membership dm, NewItem item, Shelf shelf, Set<String> taken) {
        var figures = item.start(shelf).with(item.fields() == null ? Map.of() : item.fields(), shelf);
        boolean secret = figures.has(Field.RARITY)
                || (item.copyOf() != null
                        && shelf.entry(item.copyOf())
                                .filter(it -> it.standing() == Entry.Standing.HIDDEN)
                                .isPresent());
        var stored = shelf.recipes().edits();
        String key = freeKey(figures.text(Field.NAME), it -> stored.containsKey(it) || taken.contains(it));
        var row = newRow(dm, key, stored.size() + taken.size());
        taken.add(key);
        return store(
                row,
                figures.differenceFrom(Figures.NONE),
                Objects.requireNonNullElse(item.hidden(), secret) ? Listing.HIDDEN : Listing.OFFERED);
    }

    /** Changes only the fields given. Refuses if the item has changed since {@code version}. */
    long change(Membership dm, String key, long version, Map<String, ? extends @Nullable String> fields) {
        return write(dm, shelf -> {
            var entry = shelf.entryFor(dm, key);
            if (entry.version() != version) {
                throw Refusal.conflict(
                        entry.item().name() + " was changed by someone else meanwhile. Open it again to see how.");
            }
            return change(dm, entry, fields, shelf);
        });
    }

    /** Adds some items and changes fields of others, with one reading of the catalog. Answers the new rows' ids. */
    List<Long> receive(Membership dm, List<NewItem> items, Map<String, Map<String, String>> changes) {
        return write(dm, shelf -> {
            database.setFlushMode(FlushModeType.COMMIT);
            changes.forEach((key, fields) -> change(dm, shelf.entryFor(dm, key), fields, shelf));
            database.setFlushMode(FlushModeType.AUTO);
            var taken = new HashSet<String>();
            return items.stream().map(item -> create(dm, item, shelf, taken)).toList();
        });
    }

    /** Stores edits that are checked already, each in place of any that its key has. */
    void put(Membership dm, Map<String, CampaignItem.Edit> edits) {
        write(dm, shelf -> {
            database.setFlushMode(FlushModeType.COMMIT);
            int rows = shelf.recipes().edits().size();
            for (var edit : edits.entrySet()) {
                var stored = shelf.entry(edit.getKey()).filter(it -> it.version() > 0);
                var row = stored.isPresent() ? row(dm, stored.get(), shelf) : newRow(dm, edit.getKey(), rows++);
                store(row, edit.getValue().figures(), edit.getValue().listing());
            }
            database.setFlushMode(FlushModeType.AUTO);
            return rows;
        });
    }

    private long change(Membership dm, Entry entry, Map<String, ? extends @Nullable String> fields, Shelf shelf) {
        var draft = draft(shelf, entry);
        var figures = draft.with(fields, shelf);
        var listing = shelf.recipes().edit(entry.item().key()).listing();
        boolean turnedMagic = figures.has(Field.RARITY) && entry.item().magic() == null;
        if (turnedMagic || entry.standing() == Entry.Standing.UNLISTED) listing = Listing.HIDDEN;
        return store(
                row(dm, entry, shelf),
                figures.differenceFrom(shelf.recipes().usual(entry.item().key()).orElseThrow()),
                listing);
    }

    static ItemDraft draft(Shelf shelf, Entry entry) {
        return new ItemDraft(
                shelf.recipes().figures(entry.item().key()).orElseThrow(), entry.origin() == Entry.Origin.OWN);
    }

    /** Drops the campaign's changes to the figures of a built-in item or a variant. */
    long restore(Membership dm, String key) {
        return write(dm, shelf -> {
            var entry = shelf.entryFor(dm, key);
            if (entry.origin() == Entry.Origin.OWN) {
                throw Refusal.badInput(entry.item().name() + " is your own item, so it has no built-in figures.");
            }
            return store(
                    row(dm, entry, shelf),
                    Figures.NONE,
                    shelf.recipes().edit(entry.item().key()).listing());
        });
    }

    long list(Membership dm, String key, Listing listing) {
        return write(dm, shelf -> {
            var entry = shelf.entryFor(dm, key);
            var builtIn = shelf.recipes().builtIn().get(entry.item().key());
            if (builtIn != null && listing == Listing.REMOVED) {
                throw Refusal.badInput(entry.item().name() + " is built in. It can be hidden, but not removed.");
            }
            // Left to the rules wherever they agree, so that it still comes and goes with them.
            boolean asTheRules = builtIn != null && builtIn.isOffered(dm.rules()) == (listing == Listing.OFFERED);
            return store(
                    row(dm, entry, shelf),
                    shelf.recipes().edit(entry.item().key()).figures(),
                    asTheRules ? Listing.BY_THE_RULES : listing);
        });
    }

    /** Lists a variant. One that is there already keeps its edits, but for a price that was asked for. */
    long addVariant(Membership dm, String key, VariantOrder order) {
        return write(dm, shelf -> {
            var entry = order.make(shelf, shelf.get(key));
            var item = entry.item();
            var edit = shelf.recipes().edit(item.key());
            var figures = order.price(shelf, item)
                    .map(copper -> edit.figures().with(Field.COST, copper))
                    .orElse(edit.figures());
            boolean secret = item.magic() != null
                    || !shelf.isOffered(Variant.parse(item.key()).base());
            var first = secret ? Listing.HIDDEN : Listing.OFFERED;
            return store(
                    row(dm, entry, shelf),
                    figures,
                    entry.standing() == Entry.Standing.UNLISTED ? first : edit.listing());
        });
    }

    String keyOf(Membership dm, long rowId) {
        var row = database.find(CampaignItem.class, rowId);
        if (row == null || row.campaignId != dm.campaignId())
            throw Refusal.conflict("That idempotency key was used for something else.");
        return row.itemKey;
    }

    private <T> T write(Membership dm, Function<Shelf, T> work) {
        var shelf = shelves.lock(dm);
        T result = work.apply(shelf);
        shelves.restamp(dm, shelf);
        return result;
    }

    private CampaignItem row(Membership dm, Entry entry, Shelf shelf) {
        if (entry.version() == 0)
            return newRow(dm, entry.item().key(), shelf.recipes().edits().size());
        return database.createQuery(
                        "from CampaignItem where campaignId = :campaign and itemKey = :key", CampaignItem.class)
                .setParameter("campaign", dm.campaignId())
                .setParameter("key", entry.item().key())
                .getSingleResult();
    }

    private static CampaignItem newRow(Membership dm, String key, int rows) {
        if (rows >= MOST_ROWS) {
            throw Refusal.badInput(String.format(
                    Locale.US, "A campaign can have at most %,d items of its own, variants and edits.", MOST_ROWS));
        }
        var row = new CampaignItem();
        row.campaignId = dm.campaignId();
        row.itemKey = key;
        return row;
    }

    private long store(CampaignItem row, Figures figures, Listing listing) {
        row.figures = CampaignItem.json(figures);
        row.listing = listing.key();
        row.version++;
        database.persist(row);
        return row.id;
    }

    static String freeKey(String name, Predicate<String> taken) {
        String words = Input.asKey(Search.fold(name).replace('.', ' '));
        String stem =
                Recipes.OWN + (words.isEmpty() ? "item" : words.substring(0, Math.min(words.length(), LONGEST_STEM)));
        String key = stem;
        for (int number = 2; taken.test(key); number++) {
            key = stem + "-" + number;
        }
        return key;
    }
}
