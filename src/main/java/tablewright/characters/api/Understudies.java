package tablewright.characters.api;

import java.util.Map;
import tablewright.rules.choices.RuleChoices;

/** Copies of a campaign's characters for fights of which nothing is kept. Callers check the viewer's role. */
public interface Understudies {
    /** A character as a fight would take it in. */
    record Understudy(Characters.Joining joining, int level) {}

    /** The active ones by id, built anew under these rules. {@code fresh} ones are unhurt and have spent nothing. */
    Map<Long, Understudy> of(long campaignId, RuleChoices rules, boolean fresh);
}
