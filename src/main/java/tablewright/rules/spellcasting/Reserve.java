package tablewright.rules.spellcasting;

import tablewright.rules.fight.Rest;

/**
 * Slots that are counted together.
 *
 * @param key what is spent is stored under it
 * @param level of each slot or, for a pool, the highest that it pays for
 */
public record Reserve(String key, String label, int size, int level, Rest renewedBy) {}
