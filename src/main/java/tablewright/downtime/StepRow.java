package tablewright.downtime;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;
import tablewright.play.api.StoredJson;

/** A step that can be undone. Undoing it removes its row. */
@Entity
@Table(name = "downtime_step")
class StepRow {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long campaignId;

    /** Null for a step of the whole party. */
    @Nullable
    Long characterId;

    private String changeMade;

    /** As a component, a step is written with its kind. */
    record Stored(Step step) {}

    static StepRow of(long campaignId, @Nullable Long characterId, Step step) {
        var row = new StepRow();
        row.campaignId = campaignId;
        row.characterId = characterId;
        row.changeMade = StoredJson.write(new Stored(step));
        return row;
    }

    Step step() {
        return StoredJson.read(changeMade, Stored.class).step();
    }
}
