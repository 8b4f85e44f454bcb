package tablewright.exchange.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import tablewright.platform.api.Refusal;

/** Reads JSON. A tree takes several times the memory of its text, so a large file's lists come in batches. */
public final class JsonPieces extends JsonParserDelegate {
    private static final long LARGEST_WHOLE_FILE = 5 << 20;
    private static final int MOST_TOKENS_IN_A_TREE = 1_000_000;
    private static final int TOKENS_IN_A_BATCH = 50_000;
    private static final int MOST_TOKENS = 12_000_000;
    private static final int MOST_TOKENS_IN_VAIN = 1_000_000;
    private static final int LONGEST_STRING = 5_000_000;
    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(LONGEST_STRING)
                    .maxTokenCount(MOST_TOKENS)
                    .build())
            .build());

    private int tokensInTree;

    private JsonPieces(JsonParser parser) {
        super(parser);
    }

    static void read(Upload upload, Pieces pieces) throws IOException {
        try {
            var heading = JSON.createObjectNode();
            int documents = check(upload, heading);
            try (var parser = new JsonPieces(JSON.createParser(upload.open()))) {
                Consumer<JsonNode> reader = piece -> parser.hand(piece, pieces);
                var first = parser.nextToken();
                // Foundry's compendiums have a document on each line.
                if (documents > 1) parser.batches(reader::accept);
                else if (upload.size() <= LARGEST_WHOLE_FILE) pieces.json(JSON.readTree(parser));
                else if (first == JsonToken.START_ARRAY) parser.elements(reader::accept);
                else parser.fields(piece -> reader.accept(piece.setAll(heading)));
            }
        } catch (JsonProcessingException fault) {
            throw Refusal.badInput(explain(fault));
        }
    }

    /** For JSON that was read before. */
    public static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (JsonProcessingException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** False for a plain value, which no search for entries needs to look at. */
    public static boolean mayHoldMore(JsonNode value) {
        return value.isContainerNode()
                || (value.isTextual() && value.textValue().indexOf('{') >= 0);
    }

    /** What a string holds, if that is JSON. Anything else is itself. */
    public static JsonNode within(JsonNode value) {
        if (!value.isTextual() || value.asText().length() > MOST_TOKENS_IN_A_TREE) return value;
        try {
            return JSON.readTree(value.asText());
        } catch (JsonProcessingException plainText) {
            return value;
        }
    }

    /**
     * Goes through it all without building anything, so that a fault is found at once. Counts its documents.
     *
     * @param heading takes the fields that name its format, which every piece must have
     */
    private static int check(Upload upload, ObjectNode heading) throws IOException {
        int documents = 0;
        try (var parser = JSON.createParser(upload.open())) {
            while (parser.nextToken() != null) {
                int depth = parser.getParsingContext().getNestingDepth();
                if (depth > Upload.DEEPEST) throw Upload.tooDeep();
                if (depth == 0) documents++;
                String field = depth == 1 && parser.currentToken().isScalarValue() ? parser.currentName() : null;
                if ("format".equals(field) || "version".equals(field)) heading.put(field, parser.getText());
            }
        }
        return documents;
    }

    private static String explain(JsonProcessingException fault) {
        if (fault instanceof StreamConstraintsException)
            return "The JSON has too many values, or one that is too long.";
        if (fault instanceof JsonEOFException || fault.getOriginalMessage().contains("end-of-input")) {
            return "The JSON ends too early, so the file is cut off. Export or copy it again.";
        }
        var place = fault.getLocation();
        return "The JSON is damaged at line " + place.getLineNr() + ", column " + place.getColumnNr() + ": "
                + fault.getOriginalMessage().split("[:(]", 2)[0].strip() + ".";
    }

    @Override
    public JsonToken nextToken() throws IOException {
        if (++tokensInTree > MOST_TOKENS_IN_A_TREE) throw Upload.entryTooLarge();
        return super.nextToken();
    }

    private void hand(JsonNode piece, Pieces pieces) {
        if (!pieces.json(piece) && currentTokenCount() > MOST_TOKENS_IN_VAIN) {
            throw Refusal.badInput("This JSON has no creature, character or item among its first million names and"
                    + " values. If it has some further on, cut off what comes before them.");
        }
    }

    private void fields(Consumer<ObjectNode> reader) throws IOException {
        var others = JSON.createObjectNode();
        int tokensInOthers = 0;
        while (nextToken() == JsonToken.FIELD_NAME) {
            String name = currentName();
            tokensInTree = 0;
            if (nextToken() == JsonToken.START_ARRAY) {
                elements(batch -> reader.accept(JSON.createObjectNode().set(name, batch)));
            } else {
                others.set(name, JSON.readTree(this));
                tokensInOthers += tokensInTree;
            }
            if (tokensInOthers > TOKENS_IN_A_BATCH) {
                reader.accept(others);
                others = JSON.createObjectNode();
                tokensInOthers = 0;
            }
        }
        reader.accept(others);
    }

    private void elements(Consumer<ArrayNode> reader) throws IOException {
        nextToken();
        batches(reader);
    }

    /** From the current value to the end of its list. */
    private void batches(Consumer<ArrayNode> reader) throws IOException {
        var batch = JSON.createArrayNode();
        tokensInTree = 0;
        for (var token = currentToken(); token != null && token != JsonToken.END_ARRAY; token = nextToken()) {
            batch.add(JSON.<JsonNode>readTree(this));
            if (tokensInTree > TOKENS_IN_A_BATCH) {
                reader.accept(batch);
                batch = JSON.createArrayNode();
                tokensInTree = 0;
            }
        }
        if (!batch.isEmpty()) reader.accept(batch);
    }
}
