package tablewright.characters.history;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.stream.Stream;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.NavigationBadge;
import tablewright.play.api.StoredJson;

/** Tells people on any page that something waits for their answer. */
@ApplicationScoped
public class QuestionsBadge implements NavigationBadge {
    @Inject
    EntityManager database;

    @Inject
    Annals annals;

    record Waiting(String questions, long characterId) {}

    @Override
    public String page() {
        return "/characters";
    }

    /** For a DM, who can answer anything, it counts the scenes that wait. */
    @Override
    public int count(Membership member) {
        if (member.isDm()) return Math.toIntExact(annals.countWaiting(member.campaignId()));
        return (int) database
                .createQuery(
                        "select e.questions, c.id from history_entry e join history_part p on p.entryId = e.id"
                                + " join PlayerCharacter c on c.id = p.characterId"
                                + " where e.campaignId = ?1 and e.state = WAITING and c.playerAccountId = ?2",
                        Waiting.class)
                .setParameter(1, member.campaignId())
                .setParameter(2, member.accountId())
                .getResultList()
                .stream()
                .filter(it -> Stream.of(StoredJson.read(it.questions(), HistoryEntry.Open[].class))
                        .anyMatch(open -> open.isFor(member, List.of(it.characterId()))))
                .count();
    }
}
