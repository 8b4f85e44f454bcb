package tablewright.downtime;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.Comparator;
import java.util.List;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.Refusal;
import tablewright.play.api.StoredJson;
import tablewright.rules.downtime.OwnActivity;

/** The activities that a campaign's DM has defined. A request keeps the definition that it was made under. */
@ApplicationScoped
public class OwnActivities {
    static final int MOST = 100;
    private static final String KEY = "own-";

    @Inject
    EntityManager database;

    @Inject
    Records records;

    /** By name. */
    public List<OwnActivity> of(long campaignId) {
        return rows(campaignId).stream()
                .map(ActivityRow::activity)
                .sorted(Comparator.comparing(OwnActivity::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    public OwnActivity get(long campaignId, String key) {
        return row(campaignId, key).activity();
    }

    /** Returns the number in its key. */
    @Transactional
    public long define(Membership dm, TypedActivity typed) {
        records.lock(dm.campaignId());
        if (rows(dm.campaignId()).size() >= MOST) {
            throw Refusal.badInput("A campaign can have at most " + MOST + " activities of its own.");
        }
        // An imported activity keeps its key, whose number was counted on another server.
        var taken = of(dm.campaignId()).stream().map(OwnActivity::key).toList();
        var row = new ActivityRow();
        row.campaignId = dm.campaignId();
        row.definition = StoredJson.write(typed.read(""));
        database.persist(row);
        long number = row.id;
        while (taken.contains(keyOf(number))) number++;
        store(row, typed.read(keyOf(number)));
        return number;
    }

    public static String keyOf(long id) {
        return KEY + id;
    }

    @Transactional
    public void change(Membership dm, String key, TypedActivity typed) {
        records.lock(dm.campaignId());
        store(row(dm.campaignId(), key), typed.read(key));
    }

    @Transactional
    public void delete(Membership dm, String key) {
        records.lock(dm.campaignId());
        database.remove(row(dm.campaignId(), key));
    }

    private void store(ActivityRow row, OwnActivity activity) {
        if (rows(row.campaignId).stream()
                .anyMatch(it -> it.id != row.id && it.activity().name().equalsIgnoreCase(activity.name()))) {
            throw Refusal.conflict("There is already an activity called “" + activity.name() + "”.");
        }
        row.definition = StoredJson.write(activity);
    }

    private ActivityRow row(long campaignId, String key) {
        return rows(campaignId).stream()
                .filter(it -> it.activity().key().equals(key))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("There is no such activity."));
    }

    private List<ActivityRow> rows(long campaignId) {
        return database.createQuery("from ActivityRow where campaignId = :campaign", ActivityRow.class)
                .setParameter("campaign", campaignId)
                .getResultList();
    }
}
