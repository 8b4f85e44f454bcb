package tablewright.campaigns.api;

/** Fired inside the transaction in which somebody leaves a campaign or is removed from it. */
public record MemberRemoved(long campaignId, long accountId) {}
