package tablewright.exchange.files;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.w3c.dom.Element;

/** An XML element, as Fight Club 5 uses them: all its facts are the text of children. */
public record Tag(Element element) {
    public String name() {
        return element.getTagName();
    }

    public List<Tag> children() {
        var children = new ArrayList<Tag>();
        for (var node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child) children.add(new Tag(child));
        }
        return children;
    }

    public List<Tag> all(String name) {
        return children().stream().filter(it -> it.name().equals(name)).toList();
    }

    public String text() {
        return element.getTextContent().strip();
    }

    /** That of the first child of this name, or empty. */
    public String text(String name) {
        return all(name).stream().findFirst().map(Tag::text).orElse("");
    }

    public String paragraphs() {
        return all("text").stream().map(Tag::text).filter(it -> !it.isEmpty()).collect(Collectors.joining("\n\n"));
    }
}
