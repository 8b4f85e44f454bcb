package tablewright.campaigns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.not;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import jakarta.inject.Inject;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Ruling;
import tablewright.testing.Group;
import tablewright.testing.Person;

@QuarkusTest
class RulebookTest {
    private static final String PLATE = "block.armor/plate-armor/points";

    private final Group group = Group.create("block");

    @Inject
    RuleTexts texts;

    @Test
    void itHasOnlyTheRulesInForce() {
        var player = group.join();
        player.page()
                .get(group.page("/rulebook"))
                .then()
                .body(
                        containsString("Spending a block point"),
                        containsString("Death saves"),
                        containsString("Not in the source"))
                .body(not(containsString("The speed contest")), not(containsString("hx-post")));
        player.api()
                .get(group.api("/rules/book"))
                .then()
                .body("title", hasItem("Temporary block"))
                .body("title", not(hasItem("Matched speed")));
    }

    @Test
    void aSearchKeepsTheEntriesThatHaveEveryWord() {
        group.dm()
                .page()
                .queryParam("q", "  TEMPORARY  hour ")
                .get(group.page("/rulebook"))
                .then()
                .body(containsString("Temporary block"), not(containsString("Death saves")));
        group.dm()
                .page()
                .queryParam("q", "\"><b>zzz")
                .get(group.page("/rulebook"))
                .then()
                .body(containsString("No rule in force has those words"), not(containsString("<b>zzz")));
    }

    @Test
    void aLogLineLinksToItsRuleEvenAfterTheRulesHaveChanged() {
        group.dm()
                .page()
                .get(group.page("/rulebook?rule=block.action.check"))
                .then()
                .body(containsString("id=\"rule\">Spending a block point"));
        group.dm()
                .page()
                .get(group.page("/rulebook?rule=speed.contest.tie"))
                .then()
                .body(containsString("id=\"rule\">The speed contest"), containsString("No longer in force"));
    }

    @Test
    void theDmSetsRulingsAndTablesAndAPresetKeepsThem() {
        save(Map.of("block.rest", "alternative", PLATE, " +6 ")).statusCode(200).body(containsString("Saved"));
        change(Map.of("preset", "all"))
                .body("settings.'block.rest'", equalTo("alternative"))
                .body("settings.'" + PLATE + "'", equalTo("6"));

        save(Map.of("block.rest", "alternative", PLATE, "6", "reset", "yes")).statusCode(200);
        rules().body("settings.'block.rest'", equalTo("usual")).body("settings.'" + PLATE + "'", equalTo("4"));
    }

    @Test
    void aBadCellIsNamedAndNothingIsSaved() {
        save(Map.of("block.rest", "alternative", PLATE, "many")).statusCode(400).body(containsString("Plate, Points"));
        change(Map.of("settings", Map.of("block.nothing", "1")))
                .statusCode(400)
                .body("detail", containsString("block.nothing"));
        rules().body("settings.'block.rest'", equalTo("usual"));
    }

    @Test
    void anAddOnWithAnUnmetRequirementIsRefused() {
        change(Map.of("addOns", Map.of("monster-speed", true)))
                .statusCode(400)
                .body("detail", containsString("Walking speed"));
        change(Map.of("addOns", Map.of("monster-speed", true), "options", Map.of("walking-speed", "DEX")))
                .body("addOns.'monster-speed'", equalTo(true))
                .body("addOns.'block-pool'", equalTo(true));
    }

    @Test
    void playersChangeNothingAndStrangersReadNothing() {
        var player = group.join();
        player.htmx()
                .formParam(PLATE, "9")
                .post(group.page("/rulebook/block-block-points"))
                .then()
                .statusCode(403);
        player.api()
                .body(Map.of("preset", "all"))
                .patch(group.api("/rules"))
                .then()
                .statusCode(403);
        var stranger = Person.create();
        stranger.page().get(group.page("/rulebook")).then().statusCode(404);
        stranger.api().get(group.api("/rules")).then().statusCode(404);
        stranger.api().get(group.api("/rules/book")).then().statusCode(404);
    }

    @Test
    void everyOptionAddOnRulingAndTableIsExplained() {
        var all = texts.all();
        assertThat(all).extracting(RuleTexts.Entry::key).doesNotHaveDuplicates();
        for (var entry : all) {
            assertThat(entry.source().chapter()).isIn(RuleTexts.CHAPTERS);
            assertThat(entry.rulings().stream().map(Ruling::key))
                    .isEqualTo(entry.source().rulings());
            assertThat(entry.tables().stream().map(RuleTable::key))
                    .isEqualTo(entry.source().tables());
        }
        assertThat(all.stream().flatMap(it -> it.rulings().stream())).containsAll(RuleBook.rulings());
        assertThat(all.stream().flatMap(it -> it.tables().stream())).containsAll(texts.tables());

        var plain = RuleBook.preset("standard").choices();
        var houseRules = Stream.concat(
                RuleBook.topics().stream()
                        .flatMap(topic -> RuleBook.options(topic).stream().skip(1))
                        .map(it -> plain.with(it.topic(), it.key())),
                RuleBook.addOns().stream().map(it -> plain.withAddOn(it.key())));
        assertThat(houseRules.filter(choices -> texts.inForce(choices).stream()
                        .allMatch(it -> it.source().isInForce(plain))))
                .isEmpty();
    }

    private ValidatableResponse save(Map<String, String> form) {
        return group.dm()
                .htmx()
                .formParams(form)
                .post(group.page("/rulebook/block-block-points"))
                .then();
    }

    private ValidatableResponse change(Map<String, ?> change) {
        return group.dm().api().body(change).patch(group.api("/rules")).then();
    }

    private ValidatableResponse rules() {
        return group.dm().api().get(group.api("/rules")).then();
    }
}
