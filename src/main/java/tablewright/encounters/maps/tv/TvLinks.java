package tablewright.encounters.maps.tv;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.Locale;
import java.util.Optional;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.Secrets;

/** A campaign has no TV link until its DM makes one. */
@ApplicationScoped
@Transactional
class TvLinks {
    /** 64 bits, because it may have to be typed with a remote control. */
    private static final int SECRET_LENGTH = 16;

    @Inject
    EntityManager database;

    Optional<String> pathOf(Membership dm) {
        return Optional.ofNullable(database.find(TvLink.class, dm.campaignId())).map(link -> "/tv/" + link.secret);
    }

    Optional<Long> campaignOf(String secret) {
        return database
                .createQuery("select campaignId from TvLink where secret = ?1", Long.class)
                .setParameter(1, secret.toLowerCase(Locale.ROOT))
                .getResultList()
                .stream()
                .findFirst();
    }

    /** The link before it stops working. */
    void renew(Membership dm) {
        database.createNativeQuery("""
                        INSERT INTO tv_link (campaign_id, secret) VALUES (:campaign, :secret)
                        ON DUPLICATE KEY UPDATE secret = :secret""")
                .setParameter("campaign", dm.campaignId())
                .setParameter("secret", Secrets.random().substring(0, SECRET_LENGTH))
                .executeUpdate();
    }

    void turnOff(Membership dm) {
        database.createQuery("delete from TvLink where campaignId = ?1")
                .setParameter(1, dm.campaignId())
                .executeUpdate();
    }
}
