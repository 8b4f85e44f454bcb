package tablewright.characters.api;

import org.jspecify.annotations.Nullable;

/**
 * Fired inside the transaction, before the character's row is locked or written. The campaign's channel is already
 * held, so an observer must not lock a fight's row.
 *
 * @param fightId the live fight that the character is in, if any
 */
public record PlayerChanged(
        long campaignId, long characterId, @Nullable Long fightId) {}
