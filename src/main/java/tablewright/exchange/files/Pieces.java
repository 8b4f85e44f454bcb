package tablewright.exchange.files;

import com.fasterxml.jackson.databind.JsonNode;
import org.w3c.dom.Element;

/** Is handed a file. A large one comes in several pieces, each shaped like a small file of its format. */
public interface Pieces {
    /** Says whether this piece or an earlier one has anything that it knows. */
    boolean json(JsonNode root);

    void xml(Element root);

    /** Says whether it found anything. */
    boolean text(String text);

    void grid(Grid grid);

    /** Whether these first rows of a text are a table, and not prose that has separators in it. */
    boolean suits(Grid grid);
}
