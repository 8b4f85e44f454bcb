package tablewright.equipment.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tablewright.testing.Group;

@QuarkusTest
class LedgerTest {
    private final Group group = Group.create();
    private final Bag bo = Bag.shared(group, "Bo");
    private final Bag cy = Bag.shared(group, "Cy");

    @Test
    void aLineIsReversedOnceAndGivesBackTheVeryCoins() {
        bo.does("receive", "coins", "1 pp");
        bo.does("pay", "coins", "4 sp", "to", cy.id(), "reason", "a bet");
        assertThat(bo.ledger().getString("lines[0].reason")).isEqualTo("Paid (a bet)");
        assertThat(bo.ledger().getMap("lines[0].movements[0]"))
                .isEqualTo(Map.of("from", "Bo", "to", "Cy", "what", List.of("4 sp")));
        long payment = bo.lastLine();
        bo.reverse(payment).statusCode(200);
        assertThat(List.of(bo.coins(), cy.coins())).containsExactly("1 pp", "0 gp");
        bo.reverse(payment).statusCode(409).body("detail", containsString("reversed already"));
        bo.reverse(bo.lastLine()).statusCode(409).body("detail", containsString("itself a reversal"));
    }

    @Test
    void pagesMergeWhatAllOfAPlayersHoldersGaveAndReceivedNewestFirst() {
        var villain = Bag.open(group, Map.of("kind", "npc", "name", "Villain"));
        villain.does("receive", "coins", "1 gp");
        bo.does("receive", "coins", "9 gp", "reason", "0");
        for (int line = 1; line <= 51; line++) {
            if (line % 2 == 0) cy.does("receive", "coins", "1 cp", "reason", line);
            else bo.does("pay", "coins", "1 cp", "to", cy.id(), "reason", line);
        }
        var player = group.join();

        var first = bo.as(player).ledger();
        var second = player.api().get(group.api("/inventories/ledger?page=2")).jsonPath();

        assertThat(first.<String>getList("lines.reason").stream().map(it -> it.replaceAll("\\D", "")))
                .containsExactlyElementsOf(IntStream.range(0, 50)
                        .mapToObj(it -> Integer.toString(51 - it))
                        .toList());
        assertThat(first.getBoolean("more")).isTrue();
        assertThat(second.<String>getList("lines.reason")).hasSize(2).first().isEqualTo("Paid (1)");
        assertThat(second.getBoolean("more")).isFalse();
    }

    @Test
    void aRefusalNamesTheLaterLineThatDependsOnIt() {
        long potions = bo.add("potion-of-healing-common", 2);
        long gift = bo.lastLine();
        bo.does("use", "stack", potions);
        long drink = bo.lastLine();
        bo.does("drop", "stack", bo.add("torch", 1));
        bo.reverse(gift)
                .statusCode(409)
                .body("detail", containsString("Line " + drink + " (Used: Potion of Healing) depends on it."));
        assertThat(bo.lines()).containsExactly("Potion of Healing");
        bo.reverse(drink).statusCode(200);
        bo.reverse(gift).statusCode(200);
        assertThat(bo.lines()).isEmpty();

        bo.does("receive", "coins", "10 gp");
        long purse = bo.lastLine();
        bo.does("pay", "coins", "1 cp");
        bo.reverse(purse).statusCode(409).body("detail", containsString("(Paid: 1 cp) depends on it."));
    }

    @Test
    void aContainerComesBackWithWhatItHeldAndNoMore() {
        long backpack = bo.add("backpack", 1);
        bo.does("add", "item", "candle", "quantity", 3, "inside", bo.does("add", "item", "pouch", "inside", backpack));
        var packed = bo.lines();
        bo.does("give", "stack", backpack, "to", cy.id());
        long gift = bo.lastLine();
        cy.does("add", "item", "torch", "inside", backpack);
        bo.reverse(gift).statusCode(200);
        assertThat(bo.lines()).isEqualTo(packed);
        assertThat(cy.lines()).containsExactly("Torch");

        bo.does("drop", "stack", backpack);
        bo.reverse(bo.lastLine()).statusCode(200);
        assertThat(bo.lines()).isEqualTo(packed);
    }
}
