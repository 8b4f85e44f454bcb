package tablewright.characters.building.homebrew;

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

/** Stores a campaign's homebrew. */
@ApplicationScoped
public class Homebrew {
    static final int MOST = 500;
    private static final int LONGEST_ENTRY = 100_000;

    @Inject
    EntityManager database;

    /** Changes whenever the entry does. */
    public record Stamp(String key, long version) {}

    /** An entry as it was read. */
    public record Stored(String key, long version, Brew brew) {}

    /** One small query. */
    public List<Stamp> stamps(long campaignId) {
        return database.createQuery(
                        "select talentKey, version from OwnTalent where campaignId = ?1 order by id", Stamp.class)
                .setParameter(1, campaignId)
                .getResultList();
    }

    public List<Listing> listings(long campaignId) {
        return all(campaignId).stream()
                .flatMap(it -> it.brew().listings(it.key()).stream())
                .toList();
    }

    /** By kind and name. */
    List<Stored> all(long campaignId) {
        return database
                .createQuery("select talentKey, version, entry from OwnTalent where campaignId = ?1", Object[].class)
                .setParameter(1, campaignId)
                .getResultList()
                .stream()
                .map(row -> new Stored(
                        (String) row[0], (Long) row[1], Notation.read(Notation.parse((String) row[2]), Brew.class)))
                .sorted(Comparator.comparing((Stored it) -> it.brew().kind())
                        .thenComparing(it -> it.brew().name()))
                .toList();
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
