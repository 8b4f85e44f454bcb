package tablewright.equipment.inventory;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import jakarta.ws.rs.core.MultivaluedHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Move;
import tablewright.platform.api.Refusal;
import tablewright.rules.wealth.Coins;
import tablewright.testing.Group;

/** Random commands and reversals, many of them refused, among holders that nothing enters or leaves. */
@QuarkusTest
class ConservationTest {
    private static final int STEPS = 100;
    private static final List<Handling.Type> TYPES = List.of(
            Handling.Type.STOW,
            Handling.Type.STOW,
            Handling.Type.STOW,
            Handling.Type.GIVE,
            Handling.Type.GIVE,
            Handling.Type.SPLIT,
            Handling.Type.MERGE,
            Handling.Type.EQUIP,
            Handling.Type.PAY,
            Handling.Type.SHARE,
            Handling.Type.CHANGE_UP);

    @Inject
    Inventories inventories;

    @Inject
    Desks desks;

    @Inject
    Holders holders;

    @Inject
    Campaigns campaigns;

    private Membership dm;
    private List<Long> ids;
    private SplittableRandom random;
    private final List<Long> lines = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void noCoinOrItemIsMadeOrLostAndNoContainerEndsInItself(long seed) {
        random = new SplittableRandom(seed);
        var group = Group.create();
        dm = campaigns.dmOf(group.dm(), group.id());
        ids = List.of(
                inventories.stash(group.id()),
                inventories.open(group.id(), Holder.Kind.NPC, "Bo"),
                inventories.open(group.id(), Holder.Kind.NPC, "Cy"));
        ids.forEach(this::stock);
        var state = inventories.read(group.id(), ids);
        var totals = totals(state);
        int refused = 0;
        for (int step = 0; step < STEPS; step++) {
            try {
                act(state.get(any(ids)));
                state = inventories.read(group.id(), ids);
            } catch (Refusal refusal) {
                refused++;
                assertThat(inventories.read(group.id(), ids))
                        .as(refusal.getMessage())
                        .isEqualTo(state);
            }
            assertThat(totals(state)).as("step %d", step).isEqualTo(totals);
        }
        assertThat(refused).isBetween(STEPS / 10, STEPS * 2 / 3);
    }

    private void stock(long id) {
        inventories.trade(
                dm,
                "Found",
                List.of(
                        new Move.OfCoins(null, id, new Coins(7, 3, 1, 9, 2)),
                        Move.created(Goods.of("sack"), 3, id),
                        Move.created(Goods.of("quiver"), 1, id),
                        Move.created(Goods.of("arrow"), 30, id),
                        Move.created(Goods.of("dagger"), 4, id),
                        Move.created(Goods.of("dagger.weapon-1").unidentified(), 2, id)));
    }

    private void act(Inventory inventory) {
        long id = inventory.holder().id();
        if (inventory.stacks().isEmpty()) return;
        var stack = any(inventory.stacks());
        int quantity = 1 + random.nextInt(stack.quantity() + (random.nextInt(8) == 0 ? 2 : 0));
        var price = Coins.worth(1 + random.nextInt(1500));
        int kind = random.nextInt(10);
        if (kind == 0 && !lines.isEmpty()) {
            long line = lines.remove(random.nextInt(lines.size()));
            desks.at(dm.campaignId(), desk -> Reversal.of(desk, dm.accountId(), "Reversed by the DM", line));
        } else if (kind < 3) {
            long buyer = any(ids);
            lines.add(inventories
                    .trade(
                            dm,
                            "Bought",
                            List.of(Move.of(id, stack.id(), quantity, buyer), new Move.OfCoins(buyer, id, price)))
                    .lineId());
        } else {
            var containers = inventory.stacks().stream()
                    .filter(it -> it.item().capacity() != null)
                    .toList();
            var form = new MultivaluedHashMap<String, String>();
            Map.of(
                            "stack",
                            stack.id(),
                            "quantity",
                            quantity,
                            "to",
                            any(ids),
                            "coins",
                            price,
                            "inside",
                            containers.isEmpty() ? "" : any(containers).id())
                    .forEach((field, value) -> form.add(field, value.toString()));
            ids.forEach(holder -> form.add("holders", holder.toString()));
            desks.at(
                    dm.campaignId(), desk -> new Handling(desk, holders.reach(dm), id, Order.of(form)).run(any(TYPES)));
        }
    }

    /** An inventory lists only what is reached from outside, so a container inside itself would be missed here. */
    private static Map<Object, Long> totals(Map<Long, Inventory> state) {
        var totals = new HashMap<Object, Long>();
        for (var inventory : state.values()) {
            totals.merge("copper", inventory.coins().copper(), Long::sum);
            for (var stack : inventory.stacks()) {
                assertThat(stack.quantity()).isPositive();
                totals.merge(stack.truth().goods(), (long) stack.quantity(), Long::sum);
            }
        }
        return totals;
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
