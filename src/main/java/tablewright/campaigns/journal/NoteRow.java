package tablewright.campaigns.journal;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;

/** A note of the journal. */
@Entity(name = "journal_note")
class NoteRow {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long campaignId;

    /** Random, because the gaps between ids would tell players how much the DM keeps from them. */
    String noteKey;

    String title;

    @Enumerated(EnumType.STRING)
    @JdbcTypeCode(SqlTypes.VARCHAR)
    Subject subject;

    /** Counted from the campaign's first day, so that renaming the calendar moves no note. */
    long gameDay;

    String markdown;

    boolean shared;

    long version;
}
