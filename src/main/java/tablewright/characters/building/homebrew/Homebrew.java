package tablewright.characters.building.homebrew;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.SearchWords;
import tablewright.rules.build.content.Listing;
import tablewright.rules.dice.BadInput;
import tablewright.rules.sheet.Lazy;

/** Stores a campaign's homebrew. */
@ApplicationScoped
public class Homebrew {
    static final int MOST = 500;
    private static final int LONGEST_ENTRY = 100_000;
    private static final Comparator<Stored> ORDER = Comparator.comparing(
                    (Stored it) -> it.brew().kind())
            .thenComparing(it -> it.brew().name());

    /** So that a change to one entry does not read all the others again. It holds half a million characters of them. */
    private static final LoadingCache<Written, Read> READ = Caffeine.newBuilder()
            .maximumWeight(500_000)
            .<Written, Read>weigher((written, read) -> written.entry().length())
            .build(Read::of);

    @Inject
    EntityManager database;

    /** Changes whenever the entry does. */
    public record Stamp(String key, long version) {}

    /** An entry as it was read. */
    public record Stored(String key, long version, Brew brew) {}

    record Written(String key, long version, String entry) {}

    private record Read(Stored stored, Lazy<List<Listing>> listings) {
        static Read of(Written written) {
            var brew = Notation.read(Notation.parse(written.entry()), Brew.class);
            return new Read(
                    new Stored(written.key(), written.version(), brew), new Lazy<>(() -> brew.listings(written.key())));
        }
    }

    /** One small query. */
    public List<Stamp> stamps(long campaignId) {
        return database.createQuery(
                        "select talentKey, version from OwnTalent where campaignId = ?1 order by id", Stamp.class)
                .setParameter(1, campaignId)
                .getResultList();
    }

    public List<Listing> listings(long campaignId) {
        return entries(campaignId).stream()
                .map(READ::get)
                .sorted(Comparator.comparing(Read::stored, ORDER))
                .flatMap(it -> it.listings().get().stream())
                .toList();
    }

    /** By kind and name. */
    List<Stored> all(long campaignId) {
        return entries(campaignId).stream()
                .map(it -> READ.get(it).stored())
                .sorted(ORDER)
                .toList();
    }

    private List<Written> entries(long campaignId) {
        return database.createQuery(
                        "select talentKey, version, entry from OwnTalent where campaignId = ?1", Written.class)
                .setParameter(1, campaignId)
                .getResultList();
    }

    Stored get(long campaignId, String key) {
        return all(campaignId).stream()
                .filter(it -> it.key().equals(key))
                .findFirst()
                .orElseThrow(Homebrew::missing);
    }

    /** Like the other changes, for a caller that holds the campaign's channel. */
    long add(long campaignId, Brew brew) {
        if (stamps(campaignId).size() >= MOST)
            throw Refusal.conflict("A campaign can have at most " + MOST + " of these.");
        var row = new OwnTalent();
        row.campaignId = campaignId;
        row.talentKey = SearchWords.newKey(brew.name());
        row.entry = write(brew);
        database.persist(row);
        return row.id;
    }

    void replace(long campaignId, String key, long version, Brew brew) {
        var row = row(campaignId, key);
        if (row.entry.equals(write(brew))) return;
        if (row.version != version) {
            throw Refusal.conflict(
                    "Someone else saved this after you began editing. Save yours as new, or open it again.");
        }
        row.entry = write(brew);
        row.version++;
    }

    void remove(long campaignId, String key) {
        database.remove(row(campaignId, key));
    }

    String keyOf(long id) {
        return database.createQuery("select talentKey from OwnTalent where id = ?1", String.class)
                .setParameter(1, id)
                .getSingleResult();
    }

    private OwnTalent row(long campaignId, String key) {
        return Optional.ofNullable(
                        database.createQuery("from OwnTalent where campaignId = ?1 and talentKey = ?2", OwnTalent.class)
                                .setParameter(1, campaignId)
                                .setParameter(2, key)
                                .setLockMode(LockModeType.PESSIMISTIC_WRITE)
                                .getSingleResultOrNull())
                .orElseThrow(Homebrew::missing);
    }

    private static String write(Brew brew) {
        String json = Notation.tree(brew).toString();
        if (json.length() > LONGEST_ENTRY) throw new BadInput("That is too much for one entry. Split it up.");
        return json;
    }

    private static Refusal missing() {
        return Refusal.notFound("This campaign has no such homebrew.");
    }
}
