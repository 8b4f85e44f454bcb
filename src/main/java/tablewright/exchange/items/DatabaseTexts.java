package tablewright.exchange.items;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;

/** The full text of a spell or an item in the files of 5e-database. */
public final class DatabaseTexts {
    private DatabaseTexts() {}

    public static boolean isSpell(JsonNode entry) {
        return entry.has("index") && entry.has("school") && entry.has("casting_time");
    }

    /** As Markdown. The files give each paragraph, and each row of a table, as one string. */
    public static String of(JsonNode entry) {
        var text = new StringBuilder();
        for (String field : List.of("desc", "description", "special", "higher_level")) {
            var value = entry.path(field);
            var paragraphs = (value.isArray() ? value.valueStream() : Stream.of(value))
                    .map(JsonWares::text)
                    .filter(it -> !it.isBlank())
                    .toList();
            boolean inTable = false;
            for (int i = 0; i < paragraphs.size(); i++) {
                boolean row = paragraphs.get(i).startsWith("|");
                text.append(row && inTable ? "\n" : "\n\n");
                if (i == 0 && field.equals("higher_level")) text.append("**At higher levels.** ");
                text.append(paragraphs.get(i));
                inTable = row;
            }
        }
        return Words.paragraphs(text.toString(), Words.LONGEST_TEXT);
    }
}
