package tablewright.campaigns.api;

/** Fired inside the transaction, before new rules are stored. An observer may throw a refusal to stop it. */
public record RulesChanging(long campaignId) {}
