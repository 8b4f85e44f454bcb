package tablewright.downtime;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.downtime.Arrangement;
import tablewright.rules.downtime.OwnActivity;
import tablewright.rules.downtime.Subject;

/**
 * What a request asks for.
 *
 * @param own the DM's activity as it was defined when it was asked for; null for one of the rules
 * @param team for an operation
 * @param reply the DM's last word on it
 * @param changes how the DM last changed the terms, in words
 */
record Petition(
        String characterName,
        String activity,
        String activityName,
        @Nullable OwnActivity own,
        Subject subject,
        Arrangement terms,
        @Nullable Team team,
        String note,
        String reply,
        List<String> changes) {
    /** The key under which an operation is asked for. */
    static final String SURGERY = "surgery";

    /** {@code Training: Stealth}. */
    String title() {
        return own != null ? subject.name() : activityName + ": " + subject.name();
    }

    boolean isFreeText() {
        return activity.equals(OwnActivity.ANYTHING.key());
    }

    boolean isAbout(Petition other) {
        return activity.equals(other.activity) && subject.key().equals(other.subject.key());
    }

    Petition replied(String text) {
        return new Petition(characterName, activity, activityName, own, subject, terms, team, note, text, changes);
    }

    Petition under(Arrangement otherTerms, @Nullable Team otherTeam, List<String> changed) {
        return new Petition(
                characterName, activity, activityName, own, subject, otherTerms, otherTeam, note, reply, changed);
    }
}
