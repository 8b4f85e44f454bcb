package tablewright.spells.api;

/** The catalog of spells. The caller has checked that the viewer belongs to the campaign. */
public interface Spells {
    /** One small query. Keep the answer for the length of a request. */
    SpellList of(long campaignId);
}
