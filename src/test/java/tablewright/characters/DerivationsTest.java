package tablewright.characters;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventory;
import tablewright.rules.RuleBook;
import tablewright.rules.build.Built;
import tablewright.rules.wealth.Coins;

class DerivationsTest {
    private static final Inventory EMPTY = new Inventory(
            new Holder(1, 1, Holder.Kind.CHARACTER, "Pack", false, "", Coins.NONE), List.of(), BigDecimal.ZERO);

    private static Party.Row row(long id, long campaignId) {
        String facts =
                StoredFacts.write(Built.of("ranger", 3).named("Scout " + id).facts());
        return new Party.Row(id, "c" + id, campaignId, null, facts, 0, "", 0, 0, 0, Status.ACTIVE, null, 1);
    }

    @Test
    void theRestOfAPartyFollowsItsFirstMemberToNewRules() throws InterruptedException {
        var plain = Built.library(RuleBook.preset("standard").choices());
        var housed = Built.library(RuleBook.preset("all").choices());
        var workers = Executors.newSingleThreadScheduledExecutor();
        var derivations = new Derivations(workers);
        derivations.of(row(1, 1), EMPTY, plain, true);
        derivations.of(row(2, 1), EMPTY, plain, true);
        var stranger = derivations.of(row(3, 2), EMPTY, plain, true);

        derivations.of(row(1, 1), EMPTY, housed, true);
        workers.shutdown();
        assertThat(workers.awaitTermination(1, TimeUnit.MINUTES)).isTrue();

        // Nothing is kept from here on, so only what was worked out ahead comes back twice.
        var ahead = derivations.of(row(2, 1), EMPTY, housed, false);
        assertThat(ahead.library()).isSameAs(housed);
        assertThat(derivations.of(row(2, 1), EMPTY, housed, false)).isSameAs(ahead);
        assertThat(derivations.of(row(3, 2), EMPTY, plain, false)).isSameAs(stranger);
    }
}
