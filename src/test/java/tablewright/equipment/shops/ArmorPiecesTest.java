package tablewright.equipment.shops;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import tablewright.testing.Group;

@QuarkusTest
class ArmorPiecesTest {
    private static String found(Group group, String words) {
        return group.dm()
                .htmx()
                .queryParam("q", words)
                .get(group.page("/item-picker"))
                .asString();
    }

    @Test
    void aPieceIsFoundByItsOwnNameBesideMagicItemsWhereTheRulesHavePieces() {
        assertThat(found(Group.create("acless"), "boots")).contains("Boots of Speed", "chain-mail.boots");
        assertThat(found(Group.create("standard"), "boots"))
                .contains("Boots of Speed")
                .doesNotContain("chain-mail.boots");
    }
}
