package tablewright.characters;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventory;
import tablewright.rules.RuleBook;
import tablewright.rules.build.Built;
import tablewright.rules.build.Library;
import tablewright.rules.wealth.Coins;

class DerivationsTest {
    private static final Inventory EMPTY = new Inventory(
            new Holder(1, 1, Holder.Kind.CHARACTER, "Pack", false, "", Coins.NONE), List.of(), BigDecimal.ZERO);

    private static final Library PLAIN =
            Built.library(RuleBook.preset("standard").choices());

    private final ScheduledExecutorService workers = Executors.newSingleThreadScheduledExecutor();
    private final Derivations derivations = new Derivations(workers);

    private static Party.Row row(long id, long campaignId) {
        String facts =
                StoredFacts.write(Built.of("ranger", 3).named("Scout " + id).facts());
        return new Party.Row(id, "c" + id, campaignId, null, facts, 0, "", 0, 0, 0, Status.ACTIVE, null, 1);
    }

    @AfterEach
    void stopWorkers() {
        workers.shutdown();
    }

    @Test
    void theRestOfAPartyFollowsItsFirstMemberToNewContent() throws InterruptedException {
        var newer = PLAIN.with(List.of());
        derivations.of(row(1, 1), EMPTY, PLAIN);
        derivations.of(row(2, 1), EMPTY, PLAIN);
        var stranger = derivations.of(row(3, 2), EMPTY, PLAIN);

        derivations.aheadOfItsParty(row(1, 1), EMPTY, newer);
        workers.shutdown();
        assertThat(workers.awaitTermination(1, TimeUnit.MINUTES)).isTrue();

        // Left until now, it would start the workers again, which refuse.
        assertThat(derivations.aheadOfItsParty(row(2, 1), EMPTY, newer).library())
                .isSameAs(newer);
        assertThat(derivations.of(row(3, 2), EMPTY, PLAIN)).isSameAs(stranger);
    }

    @Test
    void aPreviewOfOtherRulesIsKeptBesideTheRulesInForce() {
        var housed = Built.library(RuleBook.preset("all").choices());
        var inForce = derivations.of(row(1, 1), EMPTY, PLAIN);
        var previewed = derivations.of(row(1, 1), EMPTY, housed);

        assertThat(previewed.library()).isSameAs(housed);
        assertThat(derivations.of(row(1, 1), EMPTY, PLAIN)).isSameAs(inForce);
        assertThat(derivations.of(row(1, 1), EMPTY, housed)).isSameAs(previewed);
    }
}
