package tablewright.exchange.imports;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tablewright.exchange.imports.Fixtures.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import tablewright.exchange.creatures.Block;
import tablewright.exchange.items.Detail;
import tablewright.platform.api.Refusal;

class FilesTest {
    private static List<String> prices(byte[] file) {
        return read(file).tables.get(0).wares(new ArrayList<>()).stream()
                .map(it -> it.name() + "|" + it.get(Detail.COST) + "|" + it.get(Detail.WEIGHT))
                .toList();
    }

    @Test
    void aTableReadsTheSameHoweverItWasSaved() {
        var clean = List.of("Crème pot|1500 gp|1.5 lb.", "Nails (40)|2 sp|1/4");
        String continental =
                "Our shop;;\r\n\r\nName;Cost;Weight\r\nCrème pot;1.500 gp;1,5 lb.\r\n;;\r\nNails (40);2 sp;1/4\r\n";
        assertThat(prices(Fixtures.PRICES.getBytes(UTF_8))).isEqualTo(clean);
        assertThat(prices(continental.getBytes(ISO_8859_1))).isEqualTo(clean);
        assertThat(prices(("\uFEFF" + continental.replace(';', '\t')).getBytes(UTF_16LE)))
                .isEqualTo(clean);
    }

    @Test
    void aWorkbookGivesItsNumbersWithTheCoinOfTheirHeading() {
        String text = "<c r=\"%s\" t=\"inlineStr\"><is><t>%s</t></is></c>";
        String rows = "<row r=\"1\">" + text.formatted("A1", "Item") + text.formatted("C1", "Price (sp)")
                + "</row><row r=\"2\">" + text.formatted("A2", "Wick")
                + "<c r=\"C2\"><v>0.30000000000000004</v></c></row>";
        assertThat(prices(Fixtures.workbook(rows))).containsExactly("Wick|0.3 sp|");
    }

    @Test
    void tablesBelowOneAnotherEachHaveTheirOwnColumns() {
        var tables = read("Weapon,Cost,Weight\nCudgel,1 sp,2\n\nArmor,Weight,Cost\nBark mail,20,15 gp\n").tables;

        assertThat(tables.stream().flatMap(it -> it.wares(new ArrayList<>()).stream()))
                .extracting(it -> it.get(Detail.COST))
                .containsExactly("1 sp", "15 gp");
    }

    @Test
    void aLongTextLosesNoStatBlockBetweenItsPieces() {
        String prose = "The ferry left at dawn.\n".repeat(10_410);
        String blocks = Fixtures.statBlock("Mud Eel", 22) + Fixtures.statBlock("Bog Eel", 22);

        assertThat(read(prose + blocks + "# Notes\n" + prose + prose + "# Eels\n" + blocks).blocks)
                .extracting(Block::name)
                .containsExactly("Mud Eel", "Bog Eel", "Mud Eel", "Bog Eel");
    }

    @Test
    void anAccentIsReadHoweverLateItComes() {
        String file = "The ferry left at dawn.\n".repeat(10_000) + Fixtures.statBlock("Crème Eel", 22);

        for (var charset : List.of(UTF_8, ISO_8859_1)) {
            assertThat(read(file.getBytes(charset)).blocks)
                    .extracting(Block::name)
                    .containsExactly("Crème Eel");
        }
    }

    @Test
    void aLargeJsonFileIsGivenUpOnlyIfItStartsWithNothingKnown() {
        String tracks = "{\"track\": 12345678901},".repeat(270_000);

        assertThatThrownBy(() -> read("[" + tracks + Fixtures.BEYOND + "]")).hasMessageContaining("first million");
        assertThat(read("[" + Fixtures.BEYOND + "," + tracks + "1]").travelers).hasSize(1);
    }

    @Test
    void aRefusalNamesItsCause() {
        var causes = Map.of(
                Fixtures.BEYOND.substring(0, 300),
                "cut off",
                Fixtures.COMPENDIUM.substring(0, 120),
                "cut off",
                "Name,Cost\nRope,1 gp\n\"Chalk, whi",
                "cut off",
                "[".repeat(200) + "{}" + "]".repeat(200),
                "nested too deeply",
                "<compendium>" + "<a>".repeat(200),
                "nested too deeply",
                "<!DOCTYPE compendium [<!ENTITY a \"b\">]><compendium>&a;</compendium>",
                "never resolved",
                "%PDF-1.7",
                "PDF",
                "{\"tracks\": []}",
                "no creature",
                "Dear all,\nwe play on Friday.",
                "No stat block",
                " \n",
                "empty");
        causes.forEach((file, cause) ->
                assertThatThrownBy(() -> read(file)).isInstanceOf(Refusal.class).hasMessageContaining(cause));
    }

    @Test
    void aWorkbookThatWouldFillTheMemoryIsRefused() {
        assertThatThrownBy(() -> read(Fixtures.workbook("<row r=\"1\"><c r=\"ZZZZZZ1\"><v>1</v></c></row>")))
                .hasMessageContaining("unpacks to more");
    }

    @Test
    void aMangledFileIsReadOrRefused() {
        var random = new SplittableRandom(9);
        var marks = "\"{}[]<>,;\n-9e0 /".getBytes(UTF_8);
        int read = 0;
        for (String file : List.of(Fixtures.BEYOND, Fixtures.FOUNDRY, Fixtures.COMPENDIUM, Fixtures.PRICES)) {
            for (int round = 0; round < 100; round++) {
                var bytes = file.getBytes(UTF_8);
                for (int i = random.nextInt(3); i >= 0; i--)
                    bytes[random.nextInt(bytes.length)] = marks[random.nextInt(marks.length)];
                try {
                    read(bytes).tables.forEach(it -> it.wares(new ArrayList<>()));
                    read++;
                } catch (Refusal refused) {
                    assertThat(refused.status()).isEqualTo(400);
                }
            }
        }
        assertThat(read).isGreaterThan(50);
    }
}
