package tablewright.encounters.fights;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.fights.live.Progress;
import tablewright.play.api.StoredJson;

/** A fight's row. Commands queue on its lock. */
@DynamicUpdate
@Entity(name = "fight")
class FightRow extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long campaignId;
    String name;
    Instant startedAt;
    int formatVersion;

    /** The key of its {@link Result}. Until there is one, the fight holds its characters. */
    @Nullable
    String result;

    /** The id of its {@link RosterRow}. */
    String rosterKey;

    String progress;

    Progress progress() {
        return StoredJson.read(progress, Progress.class);
    }
}
