package tablewright.rules.wealth;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import tablewright.rules.gear.Amounts;

class TermsTest {
    @Test
    void aDealIsRoundedOnceOnItsTotal() {
        var bullets = new Terms(10, 50).asking(new BundlePrice(4, 20), null);

        assertThat(bullets.toBuy(20)).isEqualTo(5);
        assertThat(bullets.toBuy(100)).isEqualTo(22);
        assertThat(bullets.mostForThePriceOf(1, 100)).isEqualTo(4);
        assertThat(bullets.mostForThePriceOf(1, 3)).isEqualTo(3);
    }

    @Test
    void theDearestThingStillHasAPriceAfterAMarkup() {
        var castle = new Terms(1000, 50).asking(new BundlePrice(Amounts.MOST_COPPER, 1), null);

        assertThat(castle.toBuy(1)).isEqualTo(Amounts.MOST_COPPER);
    }

    @Test
    void noWayOfSellingBackFetchesMoreThanThePiecesCost() {
        var random = new SplittableRandom(4);
        for (int i = 0; i < 5000; i++) {
            var terms = new Terms(random.nextInt(-90, 100), random.nextInt(101));
            var list = new BundlePrice(random.nextInt(1, 500), random.nextInt(1, 51));
            var asking = terms.asking(list, random.nextBoolean() ? null : Long.valueOf(random.nextInt(500)));
            boolean treasure = random.nextBoolean();
            int pieces = random.nextInt(1, 100);
            int first = random.nextInt(pieces + 1);

            assertThat(terms.bid(list, treasure, asking, first) + terms.bid(list, treasure, asking, pieces - first))
                    .isLessThanOrEqualTo(asking.toBuy(pieces));
        }
    }
}
