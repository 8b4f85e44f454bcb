package tablewright.downtime;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import tablewright.play.api.StoredJson;
import tablewright.rules.downtime.OwnActivity;

/** One of the DM's own activities. */
@Entity
@Table(name = "downtime_activity")
class ActivityRow {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long campaignId;
    String definition;

    OwnActivity activity() {
        return StoredJson.read(definition, OwnActivity.class);
    }
}
