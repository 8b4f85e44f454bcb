package tablewright.campaigns.api;

import tablewright.rules.choices.RuleChoices;

/** Proof that an account belongs to a campaign, with what its pages need to know of it. */
public record Membership(long campaignId, String campaignName, long accountId, Role role, RuleChoices rules) {
    public boolean isDm() {
        return role == Role.DM;
    }
}
