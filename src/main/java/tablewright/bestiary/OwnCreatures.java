package tablewright.bestiary;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tablewright.bestiary.api.Creature;
import tablewright.bestiary.api.CreatureUses;
import tablewright.equipment.api.Catalog;
import tablewright.platform.api.Among;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.SearchWords;
import tablewright.spells.api.SpellList;
import tablewright.spells.api.Spells;

/** Stores the campaigns' own creatures. Callers check the viewer's role, and take entries from {@link Drafts}. */
@ApplicationScoped
public class OwnCreatures {
    static final int MOST_CREATURES = 5000;
    private static final int MOST_USES_NAMED = 10;
    private static final int MOST_KEPT = 200;

    @Inject
    EntityManager database;

    @Inject
    Catalog catalog;

    @Inject
    Spells spells;

    @Inject
    BuiltInCreatures builtIn;

    @Inject
    Instance<CreatureUses> uses;

    @Inject
    CreatureTexts texts;

    /** An encounter's pages need the same few creatures at every step, and reading one takes a millisecond. */
    private final Cache<Source, Creature> made = Caffeine.newBuilder()
            .maximumSize(MOST_KEPT)
            .expireAfterAccess(Duration.ofHours(1))
            .build();

    /** All that a creature is made from. */
    private record Source(String key, String entry, SpellList spells) {}

    /** {@code entry} is as {@link CreatureFormat#stored} gives it. */
    public record Added(String key, String name, String entry) {}

    record Named(String name, String key) {}

    /** An entry, with the version that a change to it must name. A built-in one has none. */
    record Written(String key, @Nullable Long version, CreatureEntry entry) {}

    public Optional<Creature> find(long campaignId, String key, LockModeType lock) {
        return row(campaignId, key, lock).map(row -> creature(row, spells.of(campaignId)));
    }

    /** By key, in one query. */
    public Map<String, Creature> findAll(long campaignId, Collection<String> keys) {
        if (keys.isEmpty()) return Map.of();
        var known = spells.of(campaignId);
        return rows(campaignId, keys).stream()
                .collect(Collectors.toMap(row -> row.creatureKey, row -> creature(row, known)));
    }

    private Creature creature(OwnCreature row, SpellList known) {
        return made.get(
                new Source(row.creatureKey, row.entry, known), it -> row.read().toCreature(it.key(), catalog, known));
    }

    private List<OwnCreature> rows(long campaignId, Collection<String> keys) {
        return Among.query(
                        database,
                        "from OwnCreature where campaignId = :campaign and creatureKey in :among",
                        OwnCreature.class,
                        keys)
                .setParameter("campaign", campaignId)
                .getResultList();
    }

    public static String cleanKey(String typed) {
        return typed.strip().toLowerCase(Locale.ROOT);
    }

    /** Any creature that the campaign can use. */
    Written written(long campaignId, String typedKey) {
        var key = cleanKey(typedKey);
        return builtIn.entry(key)
                .map(entry -> new Written(key, null, entry))
                .orElseGet(() -> editable(campaignId, key));
    }

    Written editable(long campaignId, String key) {
        var row = changeable(campaignId, key, LockModeType.NONE);
        return new Written(row.creatureKey, row.version, row.read());
    }

    /** Gives the row's id, which {@link #keyOf} turns into the key. */
    @Transactional
    long create(long campaignId, CreatureEntry entry) {
        checkRoom(campaignId, 1);
        return insert(campaignId, SearchWords.newKey(entry.name()), entry).id;
    }

    public void checkRoom(long campaignId, long more) {
        long count = database.createQuery("select count(*) from OwnCreature where campaignId = :campaign", Long.class)
                .setParameter("campaign", campaignId)
                .getSingleResult();
        if (more > 0 && count + more > MOST_CREATURES) {
            throw Refusal.conflict(String.format(
                    Locale.US,
                    "A campaign can have %,d creatures of its own. Delete %s first.",
                    MOST_CREATURES,
                    more == 1 ? "one" : "or leave out " + (count + more - MOST_CREATURES)));
        }
    }

    /** By key, oldest first. */
    public Map<String, String> names(long campaignId) {
        var names = new LinkedHashMap<String, String>();
        database.createQuery(
                        "select name, creatureKey from OwnCreature where campaignId = :campaign order by id",
                        Named.class)
                .setParameter("campaign", campaignId)
                .getResultList()
                .forEach(it -> names.put(it.key(), it.name()));
        return names;
    }

    public Map<String, ObjectNode> entries(long campaignId, List<String> keys) {
        var entries = new HashMap<String, ObjectNode>();
        for (var row : rows(campaignId, keys)) {
            entries.put(row.creatureKey, (ObjectNode) row.tree());
            database.detach(row);
        }
        return entries;
    }

    /** Stores imported entries in the caller's transaction. */
    public void add(long campaignId, List<Added> added) {
        Batches.run(
                database,
                "INSERT INTO own_creature (campaign_id, creature_key, version, format_version, name, entry)"
                        + " VALUES (?, ?, 0, ?, ?, ?)",
                added,
                it -> List.of(campaignId, it.key(), OwnCreature.FORMAT, it.name(), it.entry()));
    }

    /** Stores one over the one that is there. */
    public void update(long campaignId, String key, CreatureEntry entry) {
        var row = changeable(campaignId, key, LockModeType.PESSIMISTIC_WRITE);
        var picks = row.tree().path("picks");
        row.write(
                picks.isEmpty() || !entry.picks().isEmpty()
                        ? entry
                        : CreatureFormat.read(CreatureFormat.tree(entry).<JsonNode>set("picks", picks)));
        // Each query checks every row in memory for changes, so thousands of them would take quadratic time.
        database.flush();
        database.detach(row);
    }

    private OwnCreature insert(long campaignId, String key, CreatureEntry entry) {
        var row = new OwnCreature();
        row.campaignId = campaignId;
        row.creatureKey = key;
        row.write(entry);
        database.persist(row);
        return row;
    }

    String keyOf(long id) {
        var row = database.find(OwnCreature.class, id);
        if (row == null) throw Refusal.notFound("That creature has been deleted since.");
        return row.creatureKey;
    }

    /** Gives the key as it is stored. */
    @Transactional
    String replace(long campaignId, String key, long versionRead, CreatureEntry entry) {
        var row = changeable(campaignId, key, LockModeType.PESSIMISTIC_WRITE);
        // A save that is sent twice finds its own work.
        if (row.version != versionRead && !row.entry.equals(CreatureFormat.json(entry))) {
            throw Refusal.conflict(row.read().name() + " was changed by someone else since you opened it, so nothing"
                    + " was saved. Open it again to see their changes, or save yours as a new creature.");
        }
        row.write(entry);
        return row.creatureKey;
    }

    @Transactional
    void delete(long campaignId, String key) {
        var row = changeable(campaignId, key, LockModeType.PESSIMISTIC_WRITE);
        var users = uses.stream()
                .flatMap(it -> it.of(campaignId, row.creatureKey).stream())
                .toList();
        if (!users.isEmpty()) {
            int unnamed = users.size() - MOST_USES_NAMED;
            throw Refusal.conflict(row.read().name() + " cannot be deleted while it is in "
                    + users.stream().limit(MOST_USES_NAMED).collect(Collectors.joining(", "))
                    + (unnamed > 0 ? " and " + unnamed + " more." : "."));
        }
        texts.attach(campaignId, Map.of(row.creatureKey, ""));
        database.remove(row);
    }

    private OwnCreature changeable(long campaignId, String typedKey, LockModeType lock) {
        var key = cleanKey(typedKey);
        if (builtIn.find(key).isPresent()) {
            throw Refusal.conflict("A built-in creature cannot be changed or deleted. Make a copy of it.");
        }
        return row(campaignId, key, lock).orElseThrow(() -> noSuch(key));
    }

    static Refusal noSuch(String key) {
        return Refusal.notFound("There is no creature “" + key + "”.");
    }

    private Optional<OwnCreature> row(long campaignId, String key, LockModeType lock) {
        return database
                .createQuery("from OwnCreature where campaignId = :campaign and creatureKey = :key", OwnCreature.class)
                .setParameter("campaign", campaignId)
                .setParameter("key", key)
                .setLockMode(lock)
                .getResultList()
                .stream()
                .findFirst();
    }
}
