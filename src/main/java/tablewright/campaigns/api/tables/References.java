package tablewright.campaigns.api.tables;

/** Turns the ids in a campaign file into those of the rows made from it. No answer is ever another campaign's row. */
public interface References {
    /** Refuses an id that is not in the file. */
    long link(String table, long id);

    /** For a row that may have been deleted since. That gets a negative id, which no row has, and 0 stays 0. */
    long mention(String table, long id);

    /** For a table with random keys. Refuses one that is not in the file. */
    String key(String table, String key);
}
