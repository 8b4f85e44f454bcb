package tablewright.downtime;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import tablewright.play.api.StoredJson;
import tablewright.rules.downtime.FreeDays;

/** A character's unspent days and reserved gold. It changes only under the lock of the campaign's channel. */
@Entity
@Table(name = "downtime_agenda")
class AgendaRow {
    @Id
    long characterId;

    long campaignId;
    long holderId;
    long reservedCopper;
    private String freeDays;

    FreeDays days() {
        return StoredJson.read(freeDays, FreeDays.class);
    }

    void set(FreeDays days) {
        freeDays = StoredJson.write(days);
    }
}
