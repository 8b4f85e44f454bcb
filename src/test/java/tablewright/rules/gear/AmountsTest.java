package tablewright.rules.gear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import tablewright.rules.dice.BadInput;

class AmountsTest {
    @Test
    void moneyIsReadAsPeopleMeanIt() {
        Map.of(
                        "1,500 gp", 150_000L,
                        "2gp 5sp", 250L,
                        "2gp5sp", 250L,
                        " 2 GP, 5 sp and 3 cp. ", 253L,
                        "1\u202f500 Gold Pieces", 150_000L,
                        "2.5 gp", 250L,
                        "1/2 gp", 50L,
                        "+1pp 1ep", 1050L,
                        "3 gp,200 sp", 2300L,
                        "free", 0L)
                .forEach((typed, copper) ->
                        assertThat(Amounts.copper("Cost", typed)).as(typed).isEqualTo(copper));
    }

    @Test
    void coinsStayTheCoinsThatWereTyped() {
        assertThat(Amounts.coins("Coins", "25 sp 1.5 pp"))
                .containsOnly(entry(Coin.SP, 25L), entry(Coin.PP, 1L), entry(Coin.GP, 5L));
    }

    @Test
    void unclearMoneyIsRefusedWithTheCause() {
        Map.of(
                        "15", "needs a coin",
                        "1,5 gp", "must be money",
                        "2 gp 5", "must be money",
                        "3 dollars", "must be money",
                        "0.5 cp", "whole copper",
                        "1.500 gp", "two ways",
                        "−2 gp", "negative",
                        "1/0 gp", "must be money",
                        "99999999999999999999999 gp", "at most",
                        " ", "required")
                .forEach((typed, cause) -> assertThatThrownBy(() -> Amounts.copper("Cost", typed))
                        .as(typed)
                        .isInstanceOf(BadInput.class)
                        .hasMessageContainingAll("Cost", cause));
    }

    @Test
    void weightsAreReadAsPeopleMeanThem() {
        Map.of(
                        "1/4 lb.",
                        "0.25",
                        "1½ lbs",
                        "1.5",
                        "1 1/2",
                        "1.5",
                        "¼",
                        "0.25",
                        ".5 LB",
                        "0.5",
                        "1,320 pounds",
                        "1320",
                        "4 oz",
                        "0.25",
                        "2 tons",
                        "4000",
                        "—",
                        "0")
                .forEach((typed, pounds) ->
                        assertThat(Amounts.pounds("Weight", typed)).as(typed).hasToString(pounds));
        for (String typed : List.of("3 kg", "1,5", "1/0", "-1", "heavy")) {
            assertThatThrownBy(() -> Amounts.pounds("Weight", typed)).as(typed).isInstanceOf(BadInput.class);
        }
    }

    @Property(seed = "4", tries = 300)
    void whatIsShownReadsBackTheSame(@ForAll @LongRange(max = Amounts.MOST_COPPER) long amount) {
        assertThat(Amounts.copper("Cost", Amounts.price(amount))).isEqualTo(amount);
        var pounds = BigDecimal.valueOf(amount, 4);
        assertThat(Amounts.pounds("Weight", Amounts.weight(pounds))).isEqualByComparingTo(pounds);
    }
}
