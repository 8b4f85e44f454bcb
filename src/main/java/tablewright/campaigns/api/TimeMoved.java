package tablewright.campaigns.api;

/**
 * Fired inside the transaction, once the campaign's clock has moved. An observer may throw a refusal to stop it.
 *
 * @param to before {@code from} when a move is taken back
 */
public record TimeMoved(long campaignId, GameTime from, GameTime to, Calendar.Spent spent) {
    public long minutes() {
        return to.minutes() - from.minutes();
    }
}
