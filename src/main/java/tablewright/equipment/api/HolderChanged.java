package tablewright.equipment.api;

/**
 * Fired inside the transaction, under the lock of the campaign's channel, after a holder's coins or items have changed.
 * An observer may lock a character but no fight, and may refuse the change.
 */
public record HolderChanged(long campaignId, long holderId, Holder.Kind kind) {}
