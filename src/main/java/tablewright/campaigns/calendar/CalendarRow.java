package tablewright.campaigns.calendar;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import org.jspecify.annotations.Nullable;

/** A campaign's clock. A campaign has no row until its clock first moves or its days are named. */
@Entity
class CalendarRow {
    @Id
    long campaignId;

    long minutes;

    /** Where the clock stood before its latest move, if that was time that the DM simply let pass. */
    @Nullable
    Long passedFrom;

    /** Its {@link Almanac}, as JSON. */
    String almanac;

    /** Counts edits of the almanac alone, so that passing time never spoils an open form. */
    long almanacVersion;
}
