package tablewright.campaigns.journal;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.quarkus.qute.RawString;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Almanac;
import tablewright.campaigns.api.Calendar;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.calendar.TypedDate;
import tablewright.platform.api.Markdown;

/** A note as its reader gets it. Only a DM gets its version, which counts edits made while it was a secret. */
public record Note(
        String key,
        String title,
        String subject,
        TypedDate date,
        String dated,
        String text,
        boolean shared,
        @Nullable Long version) {
    static Note of(NoteRow row, Almanac almanac, Membership reader) {
        return new Note(
                row.noteKey,
                row.title,
                row.subject.key(),
                TypedDate.of(row.gameDay, almanac),
                almanac.shortDate(row.gameDay),
                row.markdown,
                row.shared,
                reader.isDm() ? row.version : null);
    }

    static Note blank(Calendar.Today today) {
        return new Note(
                "", "", Subject.EVENT.key(), TypedDate.of(today.now().day(), today.almanac()), "", "", false, 0L);
    }

    @JsonIgnore
    public RawString html() {
        return Markdown.html(text);
    }
}
