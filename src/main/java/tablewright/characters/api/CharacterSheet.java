package tablewright.characters.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.Vitals;
import tablewright.rules.paper.PaperCharacter;
import tablewright.rules.sheet.Sheet;

/**
 * A character as it was just read, with its numbers under the campaign's rules.
 *
 * @param combatantId what the rules call it outside a fight: its id on the server where it was made
 * @param version that of its facts, for {@link Characters#edit}
 * @param fightId the live fight that it is in, if any
 */
public record CharacterSheet(
        long id,
        String combatantId,
        long campaignId,
        @Nullable Long playerAccountId,
        long holderId,
        PaperCharacter facts,
        long version,
        Ruleset rules,
        Sheet figures,
        Vitals vitals,
        @Nullable Long fightId) {

    public String name() {
        return facts.name();
    }

    /** The address of its sheet. */
    public String path() {
        return "/campaigns/" + campaignId + "/characters/" + id;
    }

    /** A new combatant, as the character stands outside any fight. */
    public Combatant combatant() {
        return new Combatant(combatantId, name(), Side.PARTY, figures).with(vitals);
    }

    public boolean isControlledBy(Membership viewer) {
        return viewer.isDm() || Objects.equals(playerAccountId, viewer.accountId());
    }
}
