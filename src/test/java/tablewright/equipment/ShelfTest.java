package tablewright.equipment;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;

/** A shelf is amended and searched through an index, which must give what the plain ways would. */
@QuarkusTest
class ShelfTest {
    private static final RuleChoices RULES = RuleBook.preset("all").choices();
    private static final List<String> KEYS = List.of(
            "longsword",
            "longsword.silvered",
            "longsword.weapon-1",
            "weapon-1",
            "sun-blade",
            "torch",
            "explorers-pack",
            "own-axe",
            "own-kit");
    private static final List<String> NAMES = List.of("Aardvark", "Long Sword", "Épée", "Zither");

    @Inject
    BuiltInItems builtIn;

    @Test
    void anAmendedShelfEqualsOneThatIsMadeAfresh() {
        var random = new Random(7);
        var rows = builtIn.under(RULES);
        var edits = new HashMap<String, CampaignItem.Edit>();
        var shelf = new Shelf(rows, Map.of(), RULES);
        for (int version = 1; version <= 12; version++) {
            var changes = new HashMap<String, CampaignItem.Edit>();
            for (int i = 0; i < 3; i++) {
                var key = KEYS.get(random.nextInt(KEYS.size()));
                var figures = Figures.NONE
                        .with(Field.NAME, NAMES.get(random.nextInt(NAMES.size())))
                        .with(Field.WEIGHT, 1 + random.nextInt(9))
                        .with(Field.CONTENTS, key.equals("own-kit") ? "2 torch" : "");
                var listing = random.nextBoolean() ? Listing.OFFERED : Listing.HIDDEN;
                changes.put(key, new CampaignItem.Edit(figures, listing, version));
            }
            edits.putAll(changes);
            shelf = shelf.with(changes);
            var fresh = new Shelf(rows, edits, RULES);

            assertThat(shelf.entries()).isEqualTo(fresh.entries());
            assertThat(shelf.offered()).isEqualTo(fresh.offered());
            assertThat(shelf.search("sword long", true, 99)).isEqualTo(fresh.search("sword long", true, 99));
        }
    }

    @Test
    void aSearchFindsWhatALookAtEveryEntryFinds() {
        var shelf = new Shelf(builtIn.under(RULES), Map.of(), RULES);
        for (var typed : List.of("", "a", "sword", "of ring", "+1", "MAGIC rare", "smith's", "torches", "zzz")) {
            var search = Search.of(typed);
            var expected = shelf.entries().stream()
                    .filter(it -> it.isOffered() && search.matches(it))
                    .sorted(Comparator.comparingInt(search::rank)
                            .thenComparing(it -> it.item().magic() != null))
                    .toList();

            assertThat(shelf.matching(search, Facet::isOffered)).as(typed).isEqualTo(expected);
        }
    }
}
