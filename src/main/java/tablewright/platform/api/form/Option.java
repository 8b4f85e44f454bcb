package tablewright.platform.api.form;

/** One of the values of a choice. */
public record Option(String key, String label) {}
