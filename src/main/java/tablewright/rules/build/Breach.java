package tablewright.rules.build;

/**
 * Something about a character that a rule forbids.
 *
 * @param id what {@link Build#allowed} holds once the DM has allowed it
 */
public record Breach(String id, String text, boolean allowed) {}
