package tablewright.campaigns.api;

import java.util.List;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.paper.Difference;

/** What a change of a campaign's rules would do to its characters. The caller has checked that the viewer is a DM. */
public interface RulesPreview {
    /**
     * One character.
     *
     * @param player empty while nobody plays it
     * @param owed the choices that are open under those rules; defaults stand in for them until they are made
     */
    record Affected(long id, String name, String player, List<Difference> changes, List<String> owed) {}

    /** Those whose numbers would change or who would owe choices, by name. */
    List<Affected> of(long campaignId, RuleChoices proposed);
}
