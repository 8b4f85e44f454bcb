package tablewright.characters.history;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Calendar;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Party;
import tablewright.characters.PlayerCharacter;
import tablewright.characters.StoredFacts;
import tablewright.platform.api.Accounts;
import tablewright.play.api.StoredJson;
import tablewright.rules.fight.Line;

/** Writes the history. Callers hold the transaction and the campaign's channel. */
@ApplicationScoped
public class History {
    private static final String RULE = "fight.by-hand";

    @Inject
    EntityManager database;

    @Inject
    Calendar calendar;

    @Inject
    Accounts accounts;

    @Inject
    Party party;

    /** An outcome that no rule but the people at the table decided. */
    public static Line line(String text) {
        return new Line(Line.Kind.OUTCOME, RULE, text, false);
    }

    public static Line experience(int had, int has) {
        return line(String.format(Locale.US, "XP: %,d → %,d.", had, has));
    }

    /** Something that is told, and is not taken back from here. */
    public void note(long campaignId, long characterId, String title, List<Line> lines) {
        open(campaignId, null, title, List.of(characterId)).tell(lines);
    }

    /** Makes a change to locked rows, which answers with what it told. Its author can take it back. */
    public HistoryEntry record(
            Membership author, String title, List<PlayerCharacter> rows, Supplier<List<Line>> change) {
        var entry = open(
                author.campaignId(),
                author,
                title,
                rows.stream().map(it -> it.id).toList());
        if (!track(entry, rows, () -> entry.tell(change.get()))) entry.reversible = HistoryEntry.Reversible.NEVER;
        entry.secret = !entry.lines().isEmpty() && entry.lines().stream().allMatch(Line::secret);
        return entry;
    }

    /** A new entry that has told and changed nothing yet. One without an author cannot be taken back. */
    public HistoryEntry open(long campaignId, @Nullable Membership author, String title, List<Long> characterIds) {
        var today = calendar.today(campaignId);
        var entry = new HistoryEntry();
        entry.campaignId = campaignId;
        entry.accountId = author == null ? null : author.accountId();
        entry.author = author == null ? "" : accounts.nameOf(author.accountId());
        entry.about = characterIds.size() == 1
                ? StoredFacts.read(
                                party.anyRow(characterIds.get(0)).orElseThrow().facts())
                        .name()
                : "";
        entry.title = title.substring(0, Math.min(title.length(), HistoryEntry.LONGEST_TITLE));
        entry.reversible = author == null ? HistoryEntry.Reversible.NEVER : HistoryEntry.Reversible.BY_ITS_AUTHOR;
        entry.happened = today.almanac().shortDate(today.now().day()) + ", " + today.time();
        entry.tell(List.of());
        entry.await(List.of());
        database.persist(entry);
        for (long characterId : characterIds) {
            var part = new HistoryPart();
            part.entryId = entry.id;
            part.characterId = characterId;
            database.persist(part);
        }
        return entry;
    }

    /** Keeps what the change does to these locked rows of the entry's characters. False if it does nothing. */
    public boolean track(HistoryEntry entry, List<PlayerCharacter> rows, Runnable change) {
        var before = rows.stream().collect(Collectors.toMap(it -> it.id, Snapshot::of));
        change.run();
        var after = rows.stream().collect(Collectors.toMap(it -> it.id, Snapshot::of));
        for (var part : partsOf(entry)) {
            var was = before.get(part.characterId);
            var became = after.get(part.characterId);
            if (was == null || became == null || was.equals(became)) continue;
            part.was = StoredJson.write(was.unlike(became));
            part.became = StoredJson.write(became.unlike(was));
        }
        return !before.equals(after);
    }

    List<HistoryPart> partsOf(HistoryEntry entry) {
        return database.createQuery("from history_part where entryId = ?1 order by characterId", HistoryPart.class)
                .setParameter(1, entry.id)
                .getResultList();
    }
}
