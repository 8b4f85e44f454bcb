package tablewright.equipment;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import jakarta.persistence.FlushModeType;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hibernate.Session;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Catalog;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.SpellNames;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Shield;
import tablewright.rules.content.Weapon;

/** Each campaign's catalog, kept in memory for as long as its stored stamp and its rules stay the same. */
@ApplicationScoped
class Shelves implements Catalog {
    private static final int MOST_ITEMS_IN_MEMORY = 40_000;

    /** Campaigns that have edited nothing have no stamp, and share a shelf if they share their rules. */
    private record Edition(String stamp, RuleChoices rules) {}

    private record Stored(String key, String figures, String listing, long version) {}

    private final Cache<Edition, Shelf> shelves = Caffeine.newBuilder()
            .expireAfterAccess(Duration.ofHours(6))
            .maximumWeight(MOST_ITEMS_IN_MEMORY)
            .<Edition, Shelf>weigher((edition, shelf) -> shelf.entries().size())
            .build();

    private final EntityManager database;
    private final ObjectMapper json;
    private final Campaigns campaigns;
    private final BuiltInItems builtIn;
    private final SpellScrolls scrolls;
    private final List<Weapon> weapons;
    private final List<Armor> armors;
    private final List<Shield> shields;

    Shelves(EntityManager database, ObjectMapper json, Campaigns campaigns, BuiltInItems builtIn, SpellNames spells) {
        this.scrolls = new SpellScrolls(spells::builtIn);
        this.database = database;
        this.json = json;
        this.campaigns = campaigns;
        this.builtIn = builtIn;
        var plain = builtIn.under(new RuleChoices(Map.of())).entrySet().stream()
                .filter(row -> !row.getValue().figures().has(Field.RARITY))
                .map(row -> ItemMaker.make(row.getKey(), row.getValue().figures()))
                .sorted(Comparator.comparing(Item::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
        weapons =
                plain.stream().flatMap(item -> Stream.ofNullable(item.weapon())).toList();
        armors = plain.stream().flatMap(item -> Stream.ofNullable(item.armor())).toList();
        shields =
                plain.stream().flatMap(item -> Stream.ofNullable(item.shield())).toList();
    }

    @Override
    public Shelf of(long campaignId) {
        return of(campaignId, campaigns.rulesOf(campaignId));
    }

    @Override
    public Shelf of(Membership member) {
        return of(member.campaignId(), member.rules());
    }

    private Shelf of(long campaignId, RuleChoices rules) {
        String stamp = stampOf(campaignId);
        return shelves.get(
                new Edition(stamp, rules),
                edition -> new Shelf(
                        builtIn.under(rules), stamp.isEmpty() ? Map.of() : edits(campaignId), rules, scrolls));
    }

    private String stampOf(long campaignId) {
        List<?> stamps = database.createNativeQuery("SELECT stamp FROM catalog_stamp WHERE campaign_id = ?1")
                .setParameter(1, campaignId)
                // No entity holds a stamp, so the session need not be searched for changes first.
                .setFlushMode(FlushModeType.COMMIT)
                .getResultList();
        return stamps.isEmpty() ? "" : (String) stamps.get(0);
    }

    /** Holds other editors off until the transaction ends. */
    Shelf lock(Membership dm) {
        stamp(dm.campaignId(), "stamp");
        return of(dm);
    }

    /**
     * Makes other servers read the campaign's items again. This one amends the shelf that it locked with the rows that
     * the transaction holds, so those that it wrote must not have been detached.
     */
    void restamp(Membership dm, Shelf locked) {
        database.flush();
        var session = database.unwrap(Session.class);
        // Hibernate cannot list the entities of a session that has never held one.
        if (session.getStatistics().getEntityCount() == 0) return;
        var written = session.getManagedEntities(CampaignItem.class).stream()
                .filter(row -> row.campaignId == dm.campaignId())
                .collect(Collectors.toMap(row -> row.itemKey, row -> edit(row.figures, row.listing, row.version)));
        var amended = locked.with(written);
        shelves.invalidate(new Edition(stampOf(dm.campaignId()), dm.rules()));
        stamp(dm.campaignId(), "VALUES(stamp)");
        shelves.put(new Edition(stampOf(dm.campaignId()), dm.rules()), amended);
    }

    /** A stamp is random, so that one which was rolled back never comes round again. */
    private void stamp(long campaignId, String ifThereIsOne) {
        database.createNativeQuery(
                        "INSERT INTO catalog_stamp (campaign_id, stamp) VALUES (?1, ?2) ON DUPLICATE KEY UPDATE stamp = "
                                + ifThereIsOne)
                .setParameter(1, campaignId)
                .setParameter(2, UUID.randomUUID().toString())
                .executeUpdate();
    }

    private Map<String, CampaignItem.Edit> edits(long campaignId) {
        return database
                .createQuery(
                        "select itemKey, figures, listing, version from CampaignItem where campaignId = :campaign",
                        Stored.class)
                .setParameter("campaign", campaignId)
                .getResultList()
                .stream()
                .collect(Collectors.toMap(Stored::key, row -> edit(row.figures(), row.listing(), row.version())));
    }

    private CampaignItem.Edit edit(String figures, String listing, long version) {
        return new CampaignItem.Edit(figures(figures), Keyed.parse(Listing.class, "listing", listing), version);
    }

    private Figures figures(String stored) {
        try {
            var values = new EnumMap<Field, String>(Field.class);
            json.readValue(stored, new TypeReference<Map<String, String>>() {})
                    .forEach((key, text) -> values.put(Field.withKey(key), text));
            return new Figures(values);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public List<Weapon> weapons() {
        return weapons;
    }

    @Override
    public List<Armor> armors() {
        return armors;
    }

    @Override
    public List<Shield> shields() {
        return shields;
    }
}
