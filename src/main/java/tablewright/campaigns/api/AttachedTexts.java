package tablewright.campaigns.api;

import io.quarkus.qute.RawString;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.List;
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
        List<?> texts = database.createNativeQuery(
                        "SELECT markdown FROM attached_text WHERE campaign_id = ?1 AND subject = ?2 AND subject_key = ?3",
                        String.class)
                .setParameter(1, member.campaignId())
                .setParameter(2, subject)
                .setParameter(3, key)
                .getResultList();
        return texts.stream().map(text -> Markdown.html((String) text)).toList();
    }
}
