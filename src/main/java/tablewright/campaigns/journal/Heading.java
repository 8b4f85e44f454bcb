package tablewright.campaigns.journal;

/** As much of a note as a link to it needs. */
public record Heading(String key, String title, long day) {}
