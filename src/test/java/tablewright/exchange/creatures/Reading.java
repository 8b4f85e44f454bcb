package tablewright.exchange.creatures;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import tablewright.bestiary.CreatureEntry;
import tablewright.bestiary.CreatureFormat;
import tablewright.bestiary.PlainBestiary;
import tablewright.exchange.text.Problem;
import tablewright.platform.api.Notation;
import tablewright.spells.api.SpellList;

/** One imported creature, for tests to compare with the bestiary's own notation. */
record Reading(CreatureEntry entry, List<Problem> problems) {
    static final CreatureReader READER = new CreatureReader(new PlainBestiary.TestGear(), SpellList.builtIn());

    static Reading of(Block block) {
        var read = READER.read(block);
        return new Reading(CreatureFormat.read(read.draft().tree()), read.problems());
    }

    static Reading ofText(String text) {
        return only(CreatureFiles.inText(text));
    }

    /** A plain creature with these lines after its head. */
    static Reading ofBody(String body) {
        return ofText("""
                Bog Lurker
                Large monstrosity, unaligned
                Armor Class 13
                Hit Points 30 (4d10 + 8)
                Speed 30 ft.
                STR 16 DEX 12 CON 14 INT 6 WIS 10 CHA 14
                Challenge 2
                """ + body);
    }

    static Reading only(Optional<CreatureFiles.Found> found) {
        assertThat(found.orElseThrow().blocks()).hasSize(1);
        return of(found.orElseThrow().blocks().get(0));
    }

    static JsonNode json(String text) {
        try {
            return new ObjectMapper().readTree(text);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(e);
        }
    }

    static Element xml(String text) {
        try {
            return DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(new InputSource(new StringReader(text)))
                    .getDocumentElement();
        } catch (ParserConfigurationException | SAXException | IOException e) {
            throw new IllegalArgumentException(e);
        }
    }

    /** Each of these fields is exactly so. */
    Reading has(String yaml) {
        var expected = (ObjectNode) Notation.parse(yaml);
        var whole = CreatureFormat.tree(
                CreatureFormat.read(CreatureFormat.tree(entry).<ObjectNode>setAll(expected)));
        expected.fieldNames()
                .forEachRemaining(field -> assertThat(
                                CreatureFormat.tree(entry).path(field).toString())
                        .as(field)
                        .isEqualTo(whole.path(field).toString()));
        return this;
    }

    Reading hasProblemsAt(String... places) {
        assertThat(problems)
                .extracting(it -> it.where().substring(it.where().indexOf('›') + 2))
                .as(problems.toString())
                .containsExactly(places);
        return this;
    }
}
