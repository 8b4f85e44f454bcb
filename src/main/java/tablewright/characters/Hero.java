package tablewright.characters;

import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.PartyMember;
import tablewright.platform.api.Refusal;
import tablewright.rules.fight.Vitals;
import tablewright.rules.paper.PaperCharacter;
import tablewright.rules.paper.PaperSheet;

/** A character as it was just read, with everything that this module knows of it. */
record Hero(
        long id,
        long campaignId,
        @Nullable Long playerAccountId,
        PaperSheet sheet,
        long version,
        Vitals vitals,
        @Nullable Long fightId) {

    public PaperCharacter facts() {
        return sheet.facts();
    }

    public String name() {
        return facts().name();
    }

    public String path() {
        return listPath(campaignId) + "/" + id;
    }

    static String listPath(long campaignId) {
        return "/campaigns/" + campaignId + "/characters";
    }

    boolean isPlayedBy(long accountId) {
        return playerAccountId != null && playerAccountId == accountId;
    }

    boolean isControlledBy(Membership viewer) {
        return viewer.isDm() || isPlayedBy(viewer.accountId());
    }

    Hero requireControlBy(Membership viewer) {
        if (!isControlledBy(viewer)) throw Refusal.forbidden(name() + "'s sheet is for its player and the DM.");
        return this;
    }

    PartyMember toPartyMember() {
        return new PartyMember(id, campaignId, playerAccountId, sheet.statBlock(), vitals, fightId);
    }
}
