package tablewright.exchange.files;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.MissingResourceException;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import tablewright.platform.api.Refusal;

/** Reads XML, and hands the root over with a batch of its children at a time. No entity is ever resolved. */
final class XmlPieces {
    private static final int NODES_IN_A_BATCH = 20_000;
    private static final int MOST_NODES_IN_A_TREE = 400_000;

    private final XMLStreamReader xml;
    private final Document document;
    private int nodes;

    private XmlPieces(XMLStreamReader xml) {
        this.xml = xml;
        try {
            document = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument();
        } catch (ParserConfigurationException impossible) {
            throw new IllegalStateException(impossible);
        }
        document.setStrictErrorChecking(false);
    }

    static XMLInputFactory withoutEntities() {
        var factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        return factory;
    }

    static void read(Upload upload, Pieces pieces) throws IOException {
        try (var ahead = upload.open();
                var text = upload.open()) {
            check(start(ahead));
            new XmlPieces(start(text)).handTo(pieces);
        } catch (XMLStreamException fault) {
            throw Refusal.badInput(explain(fault));
        } catch (MissingResourceException unworded) {
            // The JDK's parser has no message for some faults in a DOCTYPE.
            throw Refusal.badInput("The XML's DOCTYPE is damaged. Remove it.");
        }
    }

    /** A paste often starts with a blank line, which XML forbids before its declaration. */
    private static XMLStreamReader start(BufferedReader text) throws IOException, XMLStreamException {
        do {
            text.mark(1);
        } while (Character.isWhitespace(text.read()));
        text.reset();
        return withoutEntities().createXMLStreamReader(text);
    }

    /** Goes through it all without building anything, so that a fault is found at once. */
    private static void check(XMLStreamReader xml) throws XMLStreamException {
        for (int depth = 0; xml.hasNext(); ) {
            int event = xml.next();
            if (event == XMLStreamConstants.END_ELEMENT) depth--;
            if (event == XMLStreamConstants.START_ELEMENT && ++depth > Upload.DEEPEST) throw Upload.tooDeep();
        }
    }

    private static String explain(XMLStreamException fault) {
        String cause = String.valueOf(fault.getMessage()).replaceFirst("(?s).*Message: ", "");
        if (cause.contains("must start and end") || cause.contains("Premature end")) {
            return "The XML ends too early, so the file is cut off. Export or copy it again.";
        }
        if (cause.contains("referenced, but not declared")) cause += " Entities are never resolved.";
        var place = fault.getLocation();
        return "The XML is damaged" + (place == null ? "" : " at line " + place.getLineNumber()) + ": " + cause;
    }

    private void handTo(Pieces pieces) throws XMLStreamException {
        while (xml.next() != XMLStreamConstants.START_ELEMENT) {
            if (!xml.hasNext()) throw Refusal.badInput("The XML has no elements.");
        }
        var root = opened();
        while (readInto(root)) {
            if (nodes > NODES_IN_A_BATCH) {
                pieces.xml(root);
                root = (Element) root.cloneNode(false);
                nodes = 0;
            }
        }
        pieces.xml(root);
    }

    /** Adds the next child. False at the parent's end. */
    private boolean readInto(Element parent) throws XMLStreamException {
        if (++nodes > MOST_NODES_IN_A_TREE) throw Upload.entryTooLarge();
        int event = xml.next();
        if (event == XMLStreamConstants.START_ELEMENT) {
            var child = opened();
            parent.appendChild(child);
            boolean open = true;
            while (open) open = readInto(child);
        } else if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
            parent.appendChild(document.createTextNode(xml.getText()));
        }
        return event != XMLStreamConstants.END_ELEMENT;
    }

    private Element opened() {
        var element = document.createElement(xml.getLocalName());
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            element.setAttribute(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
        }
        nodes += xml.getAttributeCount();
        return element;
    }
}
