package tablewright.equipment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.Role;
import tablewright.equipment.api.Item;
import tablewright.rules.RuleBook;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Range;
import tablewright.rules.content.Weapon;
import tablewright.rules.gear.Amounts;
import tablewright.testing.Rule;

@QuarkusTest
@ActivateRequestContext
class BuiltInItemsTest {
    @Inject
    BuiltInItems builtIn;

    @Inject
    Shelves shelves;

    @Test
    void plainRulesOfferTheSrdEquipmentAndNothingElse() {
        assertThat(under("standard").offered())
                .filteredOn(item -> item.magic() == null)
                .hasSize(237);
    }

    @Test
    void everyRowIsAsTheEditorWouldStoreItAndNamesOnlyItemsThatExist() {
        for (String preset : List.of("standard", "all")) {
            var shelf = under(preset);
            assertThat(shelf.entries()).hasSameSizeAs(shelf.recipes().builtIn().keySet());
            for (var entry : shelf.entries()) {
                var figures = ItemEdits.draft(shelf, entry).figures();
                for (var field : Field.values()) {
                    var stored = figures.list(field);
                    if (field != Field.POWERS)
                        assertThat(Figures.NONE
                                        .with(field, field.read(field.show(figures.text(field))))
                                        .list(field))
                                .as(entry.item().key())
                                .containsExactlyInAnyOrderElementsOf(stored);
                }
                if (entry.isOffered())
                    new DraftCheck(
                                    Figures.NONE
                                            .with(Field.BASE, figures.text(Field.BASE))
                                            .with(Field.FITS, figures.has(Field.FITS) ? "any" : ""),
                                    figures,
                                    shelf)
                            .run(false);
            }
        }
    }

    @Test
    void anItemIsOfferedOnlyUnderTheRulesThatHaveIt() {
        var added = List.of("tripod", "pavise", "buckler", "polearm", "arrow", "arrow-longbow", "surgery-tools");
        assertThat(added).filteredOn(under("standard")::isOffered).containsExactly("arrow");
        assertThat(added).filteredOn(under("speed")::isOffered).containsExactly("tripod", "pavise", "buckler", "arrow");
        assertThat(added).filteredOn(under("revised")::isOffered).containsExactly("polearm", "arrow-longbow");
        assertThat(added).filteredOn(under("acless")::isOffered).containsExactly("buckler", "arrow", "surgery-tools");
        assertThat(under("standard").find("tripod")).isPresent();
    }

    @Test
    void packsBundlesAndMountsHaveTheirFigures() {
        var plain = under("standard");
        assertSold(plain, "explorers-pack", 1, "10 gp", "59");
        assertThat(plain.get("explorers-pack").contents())
                .contains(new Item.Content("torch", 10))
                .hasSize(8);
        assertSold(plain, "caltrops", 20, "1 gp", "2");
        assertSold(plain, "spike-iron", 10, "1 gp", "5");
        assertSold(plain, "sling-bullet", 20, "4 cp", "1.5");
        assertSold(plain, "barding-ring-mail", 1, "120 gp", "80");
        assertThat(plain.get("elephant").capacity().pounds()).isEqualByComparingTo("1320");
        assertThat(plain.get("quiver").capacity().counts()).containsOnly(entry("arrow", 20));
    }

    @Test
    void aShieldHasTheCostAndWeightOfTheRulesInForce() {
        assertSold(under("speed"), "tower-shield", 1, "40 gp", "20");
        assertSold(under("acless"), "tower-shield", 1, "20 gp", "12");
    }

    @Test
    @Rule({
        "revised.ammunition.arrows",
        "revised.ammunition.blowgun",
        "revised.ammunition.bolts",
        "revised.ammunition.sling"
    })
    void revisedAmmunitionIsSoldByItsTable() {
        var revised = under("revised");
        assertSold(revised, "arrow-longbow", 6, "1 gp", "1");
        assertSold(revised, "arrow-shortbow", 10, "1 gp", "1");
        assertSold(revised, "blowgun-needle", 50, "1 gp", "1");
        assertSold(revised, "blowgun-pellet", 30, "1 gp", "1");
        assertSold(revised, "bolt-hand", 12, "2 gp", "1");
        assertSold(revised, "bolt-light", 8, "1 gp", "1");
        assertSold(revised, "bolt-heavy", 4, "1 gp", "1");
        assertSold(revised, "sling-bullet", 8, "1 sp", "1.5");
        assertSold(revised, "sling-stone", 6, "1 cp", "1.5");
    }

    @Test
    @Rule("revised.ammunition.spear-thrower")
    void aSpearThrowerShootsWarDarts() {
        var revised = under("revised");
        assertThat(revised.offered())
                .filteredOn(item -> item.ammunitionFor().contains("spear-thrower"))
                .extracting(Item::key)
                .containsExactly("war-dart");
        assertSold(revised, "war-dart", 1, "5 sp", "1");
        assertThat(revised.get("spear-thrower").weapon().range()).isEqualTo(new Range(60, 180));
    }

    @Test
    @Rule({"revised.gear.quiver", "revised.gear.bolt-case", "revised.gear.pouch"})
    void revisedContainersTakeTheirCounts() {
        var revised = under("revised");
        assertThat(revised.get("quiver").capacity().counts())
                .contains(entry("arrow-shortbow", 24), entry("arrow-longbow", 16));
        assertThat(revised.get("case-crossbow-bolt").capacity().counts())
                .contains(entry("bolt-hand", 24), entry("bolt-light", 16), entry("bolt-heavy", 8));
        assertThat(revised.get("pouch").capacity().counts())
                .containsOnly(entry("sling-bullet", 32), entry("sling-stone", 24));
        assertThat(revised.get("pouch").capacity().pounds()).isEqualByComparingTo("6");
    }

    @Test
    @Rule("revised.gear.clothes")
    void fourSetsOfClothesAreDescribedAndDoNothing() {
        assertThat(under("revised").search("clothes", false, 10))
                .filteredOn(item -> item.key().startsWith("clothes"))
                .allMatch(item -> !item.description().isEmpty() && item.armor() == null && item.magic() == null)
                .extracting(Item::key)
                .containsExactly("clothes-common", "clothes-costume", "clothes-fine", "clothes-travelers");
    }

    @Test
    @Rule("revised.gear.trappers-kit")
    void aTrappersKitCoversOneSizeOfPrey() {
        assertSold(under("revised"), "trappers-kit", 1, "5 gp", "5");
    }

    @Test
    @Rule("revised.weapon.silvered")
    void silverCostsFiveTimesThePriceOrAFlatHundred() {
        assertSold(under("revised"), "longsword.silvered", 1, "75 gp", "3");
        assertSold(under("standard"), "longsword.silvered", 1, "115 gp", "3");
        assertSold(under("standard"), "arrow.silvered", 20, "201 gp", "1");
    }

    @Test
    @Rule({"revised.weapon.magic-weight", "revised.armour.magic-shield-weight"})
    void magicWeaponsAndShieldsWeighHalfAndArmorDoesNot() {
        var keys = List.of("longsword.weapon-1", "shield.shield-2", "plate-armor.armor-1");
        var revised = under("revised");
        var plain = under("standard");
        assertThat(keys).map(key -> revised.get(key).weightPounds().toString()).containsExactly("1.5", "3", "65");
        assertThat(keys).map(key -> plain.get(key).weightPounds().toString()).containsExactly("3", "6", "65");
    }

    @Test
    @Rule("revised.special.longbow-cost")
    void aLongbowCostsFiftyGoldForEachPointOfPull() {
        var revised = under("revised");
        assertSold(revised, "longbow.pull-1", 1, "50 gp", "2");
        assertSold(revised, "longbow.pull-5", 1, "250 gp", "2");
        assertThat(revised.get("longbow.pull-5").weapon().make().pull()).isEqualTo(5);
        assertThat(revised.find("longbow.pull-6")).isEmpty();
    }

    @Test
    @Rule("revised.special.polearm")
    void aPolearmHasTheTwoDamageTypesThatItsBuyerPicks() {
        var revised = under("revised");
        var order = new VariantOrder(null, null, null, null, null, List.of("Slashing", "bludgeoning"), null, null);
        var polearm = order.make(revised, revised.get("polearm")).item();
        assertThat(polearm.weapon().make().damageTypes()).containsExactly(DamageType.BLUDGEONING, DamageType.SLASHING);
        assertSold(revised, polearm.key(), 1, "20 gp", "6");
        assertThatThrownBy(() -> order.make(revised, revised.get("glaive"))).hasMessageContaining("Only a polearm");
    }

    @Test
    @Rule("acless.piece.torso-price")
    void armorForTheTorsoAloneCostsHalfTheSet() {
        assertSold(under("acless"), "plate-armor.torso", 1, "750 gp", "32.5");
    }

    @Test
    @Rule("acless.piece.price")
    void theDmPricesAPieceFromFiveToTwentyFivePercentOfTheSet() {
        var acless = under("acless");
        var helmet = acless.get("plate-armor.helmet");
        assertSold(acless, helmet.key(), 1, "225 gp", "9.75");
        assertThat(helmet.armor()).isNull();
        assertThat(helmet.piece().set().damageReduction()).isEqualTo(8);
        assertThat(priced("5").price(acless, helmet)).contains(7_500L);
        assertThat(priced("25 %").price(acless, helmet)).contains(37_500L);
        for (String percent : List.of("4", "26")) {
            assertThatThrownBy(() -> priced(percent).price(acless, helmet)).hasMessageContaining("from 5% to 25%");
        }
    }

    @Test
    void aMagicWeaponCountsAsItsBaseAndHasItsPlainNameInFights() {
        var sword = under("standard").get("longsword.silvered.weapon-2");
        assertThat(sword.name()).isEqualTo("Longsword, silvered +2");
        assertThat(sword.magic().looksLike()).isEqualTo(sword.weapon().name()).isEqualTo("Longsword, silvered");
        assertThat(sword.weapon().key()).isEqualTo("longsword");
        assertThat(sword.weapon().make().metal()).isEqualTo(Weapon.Metal.SILVERED);
    }

    @Test
    void aKeyThatMakesNoSenseIsNoItem() {
        var plain = under("standard");
        assertThat(List.of(
                        "torch.silvered",
                        "longsword.armor-1",
                        "longsword.dagger",
                        "longsword.",
                        ".",
                        "weapon-1.silvered",
                        "longsword.weapon-1.weapon-2"))
                .allMatch(key -> plain.find(key).isEmpty());
    }

    @Test
    void anUpgradeCorrectsWhatTheDmLeftAloneAndKeepsTheRest() {
        var rules = RuleBook.preset("standard").choices();
        var upgraded = builtIn.under(rules);
        upgraded.compute(
                "club",
                (key, row) ->
                        new BuiltInItems.Row(row.figures().with(Field.COST, 99).with(Field.WEIGHT, 7), "", ""));
        var edit = new CampaignItem.Edit(Figures.NONE.with(Field.COST, 300), Listing.HIDDEN, 1);
        var club =
                new Shelf(upgraded, Map.of("club", edit), rules).entry("club").orElseThrow();
        assertThat(club.item().costCopper()).isEqualTo(300);
        assertThat(club.item().weightPounds()).isEqualByComparingTo("7");
        assertThat(club.isOffered()).isFalse();
    }

    private static VariantOrder priced(String percent) {
        return new VariantOrder(null, null, null, null, null, null, "helmet", percent);
    }

    private Shelf under(String preset) {
        var rules = RuleBook.preset(preset).choices();
        return shelves.of(new Membership(0, "No campaign", 0, Role.DM, rules));
    }

    private static void assertSold(Shelf shelf, String key, int bundle, String price, String pounds) {
        var item = shelf.get(key);
        assertThat(shelf.isOffered(item.baseKey())).as(key).isTrue();
        assertThat(item.bundle() + " for " + Amounts.price(item.costCopper()) + ", " + item.weightPounds())
                .as(key)
                .isEqualTo(bundle + " for " + price + ", " + pounds);
    }
}
