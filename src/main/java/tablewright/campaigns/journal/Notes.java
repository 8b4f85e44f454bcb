package tablewright.campaigns.journal;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.TypedQuery;
import jakarta.transaction.Transactional;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Calendar;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.Fields;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Secrets;

/** A campaign's journal. Every query is limited to what its reader may see. */
@ApplicationScoped
public class Notes {
    private static final int PAGE = 20;
    private static final int LAST_PAGE = 100_000;
    private static final int LONGEST_SEARCH = 100;
    private static final String READABLE = "from journal_note where campaignId = :campaign and (shared or :dm = true)";
    private static final String HEADINGS = "select noteKey, title, gameDay " + READABLE;

    @Inject
    EntityManager database;

    @Inject
    Calendar calendar;

    @Inject
    LiveUpdates live;

    /** The latest date first. */
    public record Found(List<Note> notes, int page, boolean more) {}

    Found search(Membership reader, @Nullable String words, @Nullable String subject, @Nullable String typedPage) {
        int page =
                Fields.optionalWholeNumber("The page", typedPage, 1, LAST_PAGE).orElse(1);
        var wanted = Fields.choice(Subject.class, "subject", subject);
        var rows = query(reader, NoteRow.class, READABLE + """
                         and (subject = :subject or :anySubject = true)
                        and (locate(lower(:words), lower(title)) > 0 or locate(lower(:words), lower(markdown)) > 0)
                        order by gameDay desc, id desc""")
                .setParameter("subject", wanted.orElse(null))
                .setParameter("anySubject", wanted.isEmpty())
                .setParameter("words", Fields.optionalText("The search", words, LONGEST_SEARCH))
                .setFirstResult((page - 1) * PAGE)
                .setMaxResults(PAGE + 1)
                .getResultList();
        var almanac = calendar.today(reader.campaignId()).almanac();
        return new Found(
                rows.stream()
                        .limit(PAGE)
                        .map(it -> Note.of(it, almanac, reader))
                        .toList(),
                page,
                rows.size() > PAGE);
    }

    /** From the first day up to, but without, the last. */
    public List<Heading> between(Membership reader, long first, long last) {
        return query(reader, Heading.class, HEADINGS + " and gameDay >= :first and gameDay < :last order by id")
                .setParameter("first", first)
                .setParameter("last", last)
                .getResultList();
    }

    public List<Heading> latestHandouts(Membership reader, int count) {
        return query(reader, Heading.class, HEADINGS + " and shared order by gameDay desc, id desc")
                .setMaxResults(count)
                .getResultList();
    }

    Note read(Membership reader, String key) {
        return Note.of(find(reader, key), calendar.today(reader.campaignId()).almanac(), reader);
    }

    /** Answers with its id, for {@link #keyOf}. */
    @Transactional
    long write(Membership dm, TypedNote typed) {
        lock(dm);
        var today = calendar.today(dm.campaignId());
        var row = new NoteRow();
        row.campaignId = dm.campaignId();
        row.noteKey = Secrets.random();
        row.gameDay = today.now().day();
        typed.writeTo(row, today.almanac());
        database.persist(row);
        tellPlayersIf(row.shared, dm);
        return row.id;
    }

    String keyOf(long id) {
        var row = database.find(NoteRow.class, id);
        if (row == null) throw unknown();
        return row.noteKey;
    }

    @Transactional
    void edit(Membership dm, String key, TypedNote typed) {
        lock(dm);
        var row = find(dm, key);
        if (typed.version() != null && typed.version() != row.version) {
            throw Refusal.conflict(
                    "This note was changed somewhere else after you opened it. Copy your text, then reload the page.");
        }
        tellPlayersIf(row.shared || typed.shared(), dm);
        typed.writeTo(row, calendar.today(dm.campaignId()).almanac());
        row.version++;
    }

    @Transactional
    void share(Membership dm, String key, boolean shared) {
        lock(dm);
        var row = find(dm, key);
        tellPlayersIf(row.shared || shared, dm);
        row.shared = shared;
        row.version++;
    }

    @Transactional
    void delete(Membership dm, String key) {
        lock(dm);
        var row = find(dm, key);
        tellPlayersIf(row.shared, dm);
        database.remove(row);
    }

    private void lock(Membership dm) {
        live.lock(Campaigns.channel(dm.campaignId()));
    }

    private void tellPlayersIf(boolean theySeeIt, Membership dm) {
        if (theySeeIt) live.bump(Campaigns.channel(dm.campaignId()));
    }

    private NoteRow find(Membership reader, String key) {
        var row = query(reader, NoteRow.class, READABLE + " and noteKey = :key")
                .setParameter("key", key)
                .getSingleResultOrNull();
        if (row == null) throw unknown();
        return row;
    }

    private <T> TypedQuery<T> query(Membership reader, Class<T> type, String text) {
        return database.createQuery(text, type)
                .setParameter("campaign", reader.campaignId())
                .setParameter("dm", reader.isDm());
    }

    private static Refusal unknown() {
        return Refusal.notFound("The journal has no such note.");
    }
}
