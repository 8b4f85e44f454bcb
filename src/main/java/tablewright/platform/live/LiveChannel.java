package tablewright.platform.live;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;

/** How many times a channel has changed. */
@Entity
class LiveChannel {
    @Id
    String name;

    long revision;
}
