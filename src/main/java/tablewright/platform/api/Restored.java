package tablewright.platform.api;

/**
 * Fired on every instance once a backup has been restored, outside any transaction. Ids and versions can then come
 * round again with other content, so whatever is kept in memory under them must be dropped.
 */
public record Restored() {}
