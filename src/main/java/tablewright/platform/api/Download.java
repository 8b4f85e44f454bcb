package tablewright.platform.api;

import jakarta.ws.rs.core.Response;

/** An answer that a browser saves as a file. */
public final class Download {
    public static final String JSON = "application/json";
    public static final String CSV = "text/csv;charset=UTF-8";
    public static final String MARKDOWN = "text/markdown;charset=UTF-8";
    private static final int LONGEST_NAME = 80;

    private Download() {}

    /** The file is named after the title, in plain letters so that no header has users' text in it. */
    public static Response of(String title, String extension, String type, Object content) {
        String words = String.join("-", SearchWords.of(title))
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        String name = words.isEmpty() ? "tablewright" : words.substring(0, Math.min(words.length(), LONGEST_NAME));
        return Response.ok(content, type)
                .header("Content-Disposition", "attachment; filename=\"" + name + "." + extension + "\"")
                .build();
    }
}
