package tablewright.platform.api.rows;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** The kinds of value that a row holds, each with one form in Java and one in JSON, whichever database it is from. */
public enum ColumnType {
    /** A {@code Long}. */
    NUMBER("a whole number"),
    /** A {@code BigDecimal}. */
    DECIMAL("a number"),
    /** A {@code Boolean}. */
    FLAG("true or false"),
    /** A {@code String}. */
    TEXT("text"),
    /** A {@code LocalDateTime} in UTC. */
    TIME("a time such as 2030-01-31T18:00:00Z"),
    /** A {@code byte[]}. */
    BYTES("Base64 text");

    private static final int LAST_YEAR = 9999;

    final String inWords;

    ColumnType(String inWords) {
        this.inWords = inWords;
    }

    static ColumnType of(int jdbcType) {
        return switch (jdbcType) {
            case Types.BIGINT, Types.INTEGER, Types.SMALLINT, Types.TINYINT -> NUMBER;
            case Types.DECIMAL, Types.NUMERIC, Types.DOUBLE -> DECIMAL;
            case Types.BOOLEAN, Types.BIT -> FLAG;
            case Types.VARCHAR, Types.LONGVARCHAR, Types.CHAR, Types.CLOB -> TEXT;
            case Types.TIMESTAMP -> TIME;
            case Types.BLOB, Types.VARBINARY, Types.LONGVARBINARY -> BYTES;
            default -> throw new IllegalStateException("An archive cannot hold the JDBC type " + jdbcType);
        };
    }

    @Nullable
    Object read(ResultSet row, int place) throws SQLException {
        Object value = switch (this) {
            case NUMBER -> row.getLong(place);
            case DECIMAL -> row.getBigDecimal(place);
            case FLAG -> row.getBoolean(place);
            case TEXT -> row.getString(place);
            case TIME -> row.getObject(place, LocalDateTime.class);
            case BYTES -> row.getBytes(place);
        };
        return row.wasNull() ? null : value;
    }

    void write(JsonGenerator json, Object value) throws IOException {
        switch (this) {
            case NUMBER -> json.writeNumber((Long) value);
            case DECIMAL -> json.writeNumber((BigDecimal) value);
            case FLAG -> json.writeBoolean((Boolean) value);
            case TEXT -> json.writeString((String) value);
            case TIME ->
                json.writeString(
                        ((LocalDateTime) value).toInstant(ZoneOffset.UTC).toString());
            case BYTES -> json.writeBinary((byte[]) value);
        }
    }

    /** Null if the parser's token is no value of this kind. */
    @Nullable
    Object parse(JsonParser json) throws IOException {
        var token = json.currentToken();
        boolean isText = token == JsonToken.VALUE_STRING;
        try {
            return switch (this) {
                case NUMBER -> token == JsonToken.VALUE_NUMBER_INT ? Long.valueOf(json.getText()) : null;
                case DECIMAL -> token.isNumeric() ? json.getDecimalValue() : null;
                case FLAG -> token.isBoolean() ? Boolean.valueOf(json.getBooleanValue()) : null;
                case TEXT -> isText ? json.getText() : null;
                case TIME -> isText ? time(json.getText()) : null;
                case BYTES -> isText ? Base64.getDecoder().decode(json.getText()) : null;
            };
        } catch (DateTimeException | IllegalArgumentException unfit) {
            return null;
        }
    }

    private static @Nullable LocalDateTime time(String text) {
        var time = LocalDateTime.ofInstant(Instant.parse(text), ZoneOffset.UTC);
        return time.getYear() < 1 || time.getYear() > LAST_YEAR ? null : time;
    }
}
