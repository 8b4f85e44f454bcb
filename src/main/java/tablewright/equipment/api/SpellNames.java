package tablewright.equipment.api;

/** What the editor of an item's powers needs to know of spells. The module that knows them implements it. */
public interface SpellNames {
    /** Whether an item can cast a spell by this name in that campaign. */
    boolean isKnown(long campaignId, String name);
}
