package tablewright.campaigns.api;

import io.quarkus.qute.RawString;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tablewright.platform.api.Markdown;

/** Markdown that a campaign shows with a spell or an item. The template tag {@code attachedText} draws it. */
@Named
@ApplicationScoped
public class AttachedTexts {
    public static final String SPELL = "spell";
    public static final String ITEM = "item";

    @Inject
    EntityManager database;

    /** Takes the place of any text that it had. */
    @Transactional
    public void attach(long campaignId, String subject, String key, String markdown) {
        database.createNativeQuery("""
                        INSERT INTO attached_text (campaign_id, subject, subject_key, markdown)
                        VALUES (?1, ?2, ?3, ?4) ON DUPLICATE KEY UPDATE markdown = VALUES(markdown)""")
                .setParameter(1, campaignId)
                .setParameter(2, subject)
                .setParameter(3, key)
                .setParameter(4, markdown)
                .executeUpdate();
    }

    /** One text or none. The caller has checked that the member may see its subject. */
    public List<RawString> html(Membership member, String subject, String key) {
        return of(member.campaignId(), subject, List.of(key)).values().stream()
                .map(Markdown::html)
                .toList();
    }

    /** By key, for those of these that have one. */
    public Map<String, String> of(long campaignId, String subject, List<String> keys) {
        List<?> rows = database.createNativeQuery("""
                        SELECT subject_key, markdown FROM attached_text
                        WHERE campaign_id = ?1 AND subject = ?2 AND subject_key IN (?3)""")
                .setParameter(1, campaignId)
                .setParameter(2, subject)
                .setParameter(3, keys)
                .getResultList();
        return rows.stream().map(Object[].class::cast).collect(Collectors.toMap(row -> (String) row[0], row ->
                (String) row[1]));
    }
}
