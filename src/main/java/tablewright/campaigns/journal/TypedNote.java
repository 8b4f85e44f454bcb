package tablewright.campaigns.journal;

import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Almanac;
import tablewright.campaigns.calendar.TypedDate;
import tablewright.platform.api.Fields;

/**
 * A note as it is typed.
 *
 * @param date today if left out of a new note, and as it was otherwise
 * @param version that of the note when it was opened; if given, an edit made since is never overwritten
 */
public record TypedNote(
        @Nullable String title,
        @Nullable String subject,
        @Nullable TypedDate date,
        @Nullable String text,
        boolean shared,
        @Nullable Long version) {
    private static final int LONGEST_TITLE = 120;
    private static final int LONGEST_TEXT = 50_000;

    void writeTo(NoteRow row, Almanac almanac) {
        row.title = Fields.text("The title", title, LONGEST_TITLE);
        row.subject = Fields.choice(Subject.class, "subject", subject).orElse(Subject.EVENT);
        row.markdown = Fields.paragraphs("The note", text, LONGEST_TEXT);
        row.shared = shared;
        if (date != null) row.gameDay = almanac.dayOf(date.in(almanac));
    }
}
