package tablewright.exchange.creatures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import tablewright.platform.api.Refusal;

/** Whatever is done to a file, each creature found in it is one that the bestiary accepts whole. */
class MangledCreaturesTest {
    private static final List<String> SCRAPS = List.of(
            "",
            " ",
            "\n",
            "0",
            "-",
            "99999999999",
            "(",
            ")",
            "d",
            "0d0",
            "999d9999",
            ". ",
            ": ",
            "**",
            "> ",
            "#",
            "|",
            "{{",
            "}}",
            "{@hit ",
            "[[/save ",
            "]]",
            "[[/damage ",
            "@mod",
            "<",
            "&",
            "$1",
            "\\",
            "\ud83d",
            "\0",
            "İ",
            "½",
            " or ",
            " twice ",
            "DC 99 Wisdom saving throw",
            "Actions",
            "Multiattack. ",
            "(Recharge 9)",
            "9th level (99 slots): ",
            "Hit: ");
    private static final List<JsonNode> VALUES = Reading.json(
                    "[null, -1, 1e300, 0.3, true, [], {}, [[]], [{}], {\"name\": {}}, \"\"]")
            .valueStream()
            .toList();

    @Property(tries = 300, seed = "9")
    void text(@ForAll long seed) {
        var random = new Random(seed);
        assertReadable(CreatureFiles.inText(mangled(pick(Fixtures.TEXTS, random), random)));
    }

    @Property(tries = 300, seed = "9")
    void json(@ForAll long seed) {
        var random = new Random(seed);
        var file = Reading.json(pick(Fixtures.JSON, random));
        mangle(file, random);
        assertReadable(CreatureFiles.inJson(file));
    }

    @Property(tries = 50, seed = "9")
    void xml(@ForAll long seed) {
        var random = new Random(seed);
        var file = Reading.xml(Fixtures.FIGHT_CLUB);
        var elements = file.getElementsByTagName("*");
        for (int change = 0; change < 4; change++) {
            var element = (Element) elements.item(random.nextInt(elements.getLength()));
            element.setTextContent(mangled(element.getTextContent(), random));
        }
        assertReadable(CreatureFiles.inXml(file));
    }

    /** A pattern that backtracked would take minutes over these, or overflow the stack. */
    @Property(tries = 40, seed = "9")
    void longRuns(@ForAll long seed) {
        var random = new Random(seed);
        var text = new StringBuilder(pick(Fixtures.TEXTS, random));
        var run = pick(SCRAPS, random) + pick(SCRAPS, random);
        text.insert(random.nextInt(text.length()), run.repeat(20_000 / Math.max(1, run.length())));
        assertReadable(CreatureFiles.inText(text.toString()));
    }

    @Test
    void aCreatureWithTooMuchKeepsWhatFitsAndSaysSo() {
        var body = new StringBuilder("Actions\n");
        for (int count = 0; count < 150; count++) {
            body.append("Jab. Melee Attack Roll: +3, reach 5 ft. Hit: 1 Fire damage. It stings.\n");
        }
        var read = Reading.ofBody(body.toString());
        assertThat(read.entry().attacks()).hasSize(20);
        assertThat(read.entry().features()).hasSize(60);
        assertThat(read.problems()).anyMatch(it -> it.message().contains("only in its imported text"));
    }

    @Test
    void aFileThatCopiesItselfWithoutEndIsRefused() {
        var copies = ", {\"name\": \"Copy\", \"source\": \"A\", \"_copy\": {\"name\": \"Long\"}}".repeat(50);
        var file = Reading.json(
                "{\"monster\": [{\"name\": \"Long\", \"source\": \"" + "A".repeat(500_000) + "\"}" + copies + "]}");
        assertThatThrownBy(() -> CreatureFiles.inJson(file))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("20 MB");
    }

    private static void assertReadable(Optional<CreatureFiles.Found> found) {
        found.stream()
                .flatMap(it -> it.blocks().stream())
                .forEach(block -> assertThat(Reading.of(block).problems())
                        .noneMatch(it -> it.message().contains("So only the imported text")));
    }

    private static void mangle(JsonNode node, Random random) {
        node.forEach(child -> mangle(child, random));
        for (var field : node.properties()) {
            if (random.nextInt(8) > 0) continue;
            var value = field.getValue();
            field.setValue(
                    value.isValueNode() && random.nextBoolean()
                            ? ((ObjectNode) node).textNode(mangled(value.asText(), random))
                            : pick(VALUES, random).deepCopy());
        }
    }

    private static String mangled(String original, Random random) {
        var text = new StringBuilder(original);
        for (int changes = 1 + random.nextInt(12); changes > 0; changes--) {
            int at = random.nextInt(text.length() + 1);
            int from = random.nextInt(original.length() + 1);
            var scrap = random.nextInt(4) == 0
                    ? original.substring(from, Math.min(original.length(), from + random.nextInt(80)))
                    : pick(SCRAPS, random);
            text.replace(at, at + random.nextInt(6), scrap);
        }
        return text.toString();
    }

    private static <T> T pick(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }
}
