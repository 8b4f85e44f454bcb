package tablewright.encounters.maps.tv;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;

/** The secret that opens a campaign's TV screen without signing in. */
@Entity
class TvLink {
    @Id
    long campaignId;

    String secret;
}
