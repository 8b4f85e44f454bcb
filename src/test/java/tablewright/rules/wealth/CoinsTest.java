package tablewright.rules.wealth;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class CoinsTest {
    private static Coins coins(String typed) {
        return Coins.parse("The amount", typed);
    }

    private static Coins afterPaying(Coins purse, Coins price) {
        var payment = purse.pay(price).orElseThrow();
        return purse.minus(payment.handed()).plus(payment.change());
    }

    @Test
    void changingUpLosesNoCopper() {
        assertThat(coins("870 cp").changedUp()).isEqualTo(new Coins(0, 7, 0, 8, 0));
        assertThat(coins("2 pp 3 ep 13 cp").changedUp()).isEqualTo(new Coins(3, 6, 0, 1, 2));
    }

    @Test
    void aPurseWithoutTheRightCoinsGetsChange() {
        var left = afterPaying(coins("12 gp 1 sp"), coins("4 sp"));
        assertThat(left).isEqualTo(coins("11 gp 7 sp"));
        assertThat(left.copper()).isEqualTo(1170);
        assertThat(afterPaying(coins("1 pp"), coins("1 cp"))).isEqualTo(coins("9 gp 9 sp 9 cp"));
        assertThat(afterPaying(coins("5 pp 60 gp"), coins("50 gp"))).isEqualTo(coins("5 pp 10 gp"));
        assertThat(coins("3 sp 9 cp").pay(coins("4 sp"))).isEmpty();
    }

    @Test
    void coinsAreReadAndWrittenAsPeopleDo() {
        assertThat(coins("1,500 gp")).hasToString("1,500 gp").isEqualTo(new Coins(0, 0, 0, 1500, 0));
        assertThat(coins("2gp 5sp").copper()).isEqualTo(250);
        assertThat(coins("30 gp 20 cp").pounds()).isEqualByComparingTo("1");
    }

    @Test
    void aSplitIsEvenAndLeavesTheRest() {
        assertThat(coins("100 gp").split(3)).isEqualTo(new Coins.Split(coins("33 gp"), coins("1 gp")));
        assertThat(coins("100 gp").splitWithChange(3))
                .isEqualTo(new Coins.Split(coins("33 gp 3 sp 3 cp"), coins("1 cp")));
    }

    @Test
    void payingChangingAndSplittingKeepTheValue() {
        var random = new SplittableRandom(7);
        Supplier<Coins> any = () -> new Coins(
                random.nextInt(15), random.nextInt(12), random.nextInt(3), random.nextInt(12), random.nextInt(3));
        for (int i = 0; i < 5000; i++) {
            var purse = any.get();
            var price = any.get();
            assertThat(purse.pay(price).isPresent()).isEqualTo(purse.copper() >= price.copper());
            if (purse.copper() >= price.copper()) {
                assertThat(afterPaying(purse, price).copper()).isEqualTo(purse.copper() - price.copper());
            }
            assertThat(purse.changedUp().copper()).isEqualTo(purse.copper());
            int ways = 1 + random.nextInt(7);
            var split = purse.splitWithChange(ways);
            assertThat(split.each().copper() * ways + split.remainder().copper())
                    .isEqualTo(purse.copper());
            assertThat(split.remainder().copper()).isLessThan(ways);
        }
    }

    @Test
    void aBundleIsPricedOnceOnTheTotal() {
        var slingBullets = new BundlePrice(4, 20);
        assertThat(slingBullets.toBuy(20, 100)).isEqualTo(4);
        assertThat(slingBullets.toBuy(1000, 110)).isEqualTo(220);
        assertThat(slingBullets.toBuy(1, 100)).isEqualTo(1);
        assertThat(slingBullets.toSell(1, 100)).isZero();
        assertThat(slingBullets.toSell(100, 50)).isEqualTo(10);
    }

    @Test
    void countedThingsShareAContainersRoom() {
        var quiver = new Room(BigDecimal.ZERO, Map.of("short", 24, "long", 16));
        var half = new Room.Cargo("short", 12, BigDecimal.TEN);
        assertThat(quiver.holds(List.of(half, new Room.Cargo("long", 8, BigDecimal.TEN))))
                .isTrue();
        assertThat(quiver.holds(List.of(half, new Room.Cargo("long", 9, BigDecimal.TEN))))
                .isFalse();
        assertThat(quiver.holds(Collections.nCopies(24, new Room.Cargo("short", 1, BigDecimal.ONE))))
                .isTrue();
        assertThat(quiver.holds(List.of(new Room.Cargo("feather", 1, BigDecimal.ZERO))))
                .isFalse();
    }
}
