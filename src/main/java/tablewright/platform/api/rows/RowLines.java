package tablewright.platform.api.rows;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.function.Consumer;

/** A table's rows as JSON Lines: one object a row, without its NULLs. */
final class RowLines {
    /** The largest map image fits as Base64, and a row fits in what MariaDB takes at once. */
    private static final int MOST_MEGABYTES = 12;

    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(MOST_MEGABYTES << 20)
                    .build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private RowLines() {}

    static void write(OutputStream out, Connection database, SqlTable table, String clause, Consumer<Row> change)
            throws IOException, SQLException {
        try (var json = JSON.createGenerator(out).setRootValueSeparator(null)) {
            table.read(database, clause, row -> {
                change.accept(row);
                json.writeStartObject();
                for (var column : table.columns().entrySet()) {
                    var value = row.get(column.getKey());
                    if (value == null) continue;
                    json.writeFieldName(column.getKey());
                    column.getValue().write(json, value);
                }
                json.writeEndObject();
                json.writeRaw('\n');
            });
        }
    }

    /** Throws {@link BadRow}, with its place, for a row that does not fit the table or that the sink turns down. */
    static void read(InputStream in, SqlTable table, Row.Sink sink) throws IOException, SQLException {
        long number = 1;
        try (var json = JSON.createParser(in)) {
            for (; json.nextToken() != null; number++) sink.accept(row(json, table));
        } catch (StreamConstraintsException tooLarge) {
            throw tooLarge().at(table, number);
        } catch (JacksonException | CharConversionException unreadable) {
            throw new BadRow("is not JSON").at(table, number);
        } catch (BadRow bad) {
            throw bad.at(table, number);
        }
    }

    private static Row row(JsonParser json, SqlTable table) throws IOException {
        if (!json.isExpectedStartObjectToken()) throw new BadRow("is not a JSON object");
        var row = new Row();
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            var type = table.columns().get(name);
            if (type == null) throw new BadRow("has the unknown column “" + BadRow.shortened(name) + "”");
            if (json.nextToken() == JsonToken.VALUE_NULL) continue;
            var value = type.parse(json);
            if (value == null) throw new BadRow("needs " + type.inWords + " for " + name);
            row.set(name, value);
            if (row.size() > MOST_MEGABYTES << 20) throw tooLarge();
        }
        for (String name : table.required()) {
            if (row.get(name) == null) throw new BadRow("has no " + name);
        }
        return row;
    }

    private static BadRow tooLarge() {
        return new BadRow("is over the limit of " + MOST_MEGABYTES + " MB for a row");
    }
}
