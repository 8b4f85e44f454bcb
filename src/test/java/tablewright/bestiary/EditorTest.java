package tablewright.bestiary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.util.HashSet;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.equipment.api.Catalog;
import tablewright.platform.api.Notation;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.feature.Ending;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Requirement;
import tablewright.rules.content.feature.Vocabulary;
import tablewright.spells.api.SpellList;
import tablewright.testing.Group;

@QuarkusTest
class EditorTest {
    @Inject
    BuiltInCreatures builtIn;

    @Inject
    OwnCreatures own;

    @Inject
    Catalog catalog;

    @Test
    @Tag("engine-only")
    void builtInCreaturesOfEveryShapeSurviveCopyFormAndSave() {
        var group = Group.create("all");
        var fieldsSeen = new HashSet<String>();
        builtIn.entries().forEach((key, entry) -> {
            if (!fieldsSeen.addAll(fieldsOf("", CreatureFormat.tree(entry)).toList())) return;
            var copy = BrowserForm.at(group, "/creatures/new?copy=" + key)
                    .type("name", entry.name())
                    .save();

            assertThat(own.written(group.id(), copy).entry().toCreature(key, catalog, SpellList.builtIn()))
                    .isEqualTo(builtIn.find(key).orElseThrow());
        });
    }

    /** Each field with its parent. Names, which are capitalized, count as one. */
    private static Stream<String> fieldsOf(String parent, JsonNode node) {
        if (node.isArray()) {
            return node.valueStream().flatMap(it -> fieldsOf(parent, it));
        }
        return node.propertyStream().flatMap(it -> {
            var field = Character.isLowerCase(it.getKey().charAt(0)) ? it.getKey() : "name";
            return Stream.concat(Stream.of(parent + "." + field), fieldsOf(field, it.getValue()));
        });
    }

    @Test
    void aCreatureFromNothingWithFieldsAsPeopleTypeThem() {
        var group = Group.create();
        var form = BrowserForm.at(group, "/creatures/new")
                .type("name", "  Cinder Hound ")
                .type("challenge.rating", "½")
                .type("speeds.walk", "40 ft.")
                .type("hitPoints.dice", "22 (4d8 + 4)")
                .type("saves.dex", "−1");
        var attack = form.addRow("attacks", "");
        form.type(attack + ".key", "Bite")
                .type(attack + ".value.toHit", "+5")
                .type(attack + ".value.damage.0", "7 (2d6) Fire damage");
        var feature = form.addRow("features", "");
        var save = form.addRow(feature + ".outcomes", "save");
        var condition = form.addRow(save + ".failure", "condition");
        form.type(feature + ".name", "Bite")
                .type(feature + ".use", "attack")
                .type(save + ".ability", "str")
                .type(save + ".dc", "DC 13")
                .type(condition + ".condition", "prone")
                .load("/creatures/editor/sample?list=features&from=wolf&name=Pack%20Tactics");

        group.dm()
                .api()
                .get(group.api("/creatures/" + form.save()))
                .then()
                .body("name", equalTo("Cinder Hound"))
                .body("challenge", equalTo("1/2"))
                .body("xp", equalTo(100))
                .body("speed", equalTo(40))
                .body("hitPoints", equalTo(22))
                .body("saves.dex", equalTo(-1))
                .body("attacks[0].toHit", equalTo(5))
                .body("attacks[0].damage", contains(Map.of("dice", "2d6", "type", "fire")))
                .body("attacks[0].note", containsString("DC 13"))
                .body("attacks[0].note", containsString("prone"))
                .body("features.name", contains("Pack Tactics"));
    }

    @Test
    void aCopysHitPointsAndExperienceFollowItsNewFigures() {
        var group = Group.create();
        var key = BrowserForm.at(group, "/creatures/new?copy=goblin")
                .type("hitPoints.dice", "6d6")
                .type("challenge.rating", "1")
                .save();

        group.dm()
                .api()
                .get(group.api("/creatures/" + key))
                .then()
                .body("hitPoints", equalTo(21))
                .body("xp", equalTo(200));
    }

    @ParameterizedTest
    @CsvSource({
        "name, '', Name: This is required",
        "abilities.str, 99, Ability scores › Strength: This must be from 1 to 30",
        "challenge.rating, hard, Challenge: ",
        "attacks.1.key, Bite, Attacks › Name: “Bite” is there twice",
        "attacks.0.value.damage.0, 2d10, Attacks › Bite › Damage: ",
        "features.0.outcomes.0.save.dc, high, Fire Breath › What happens › Saving throw › DC: "
    })
    void aFaultNamesItsFieldAndNothingIsSaved(String field, String typed, String message) {
        var group = Group.create();

        Response refused = BrowserForm.at(group, "/creatures/new?copy=young-red-dragon")
                .type(field, typed)
                .post();

        assertThat(refused.statusCode()).isEqualTo(422);
        assertThat(refused.asString()).contains("data-fault=\"" + field + "\"", message);
        group.dm().api().get(group.api("/creatures?source=own")).then().body("size()", equalTo(0));
    }

    @Test
    void aNameThatLeadsNowhereIsRefused() {
        var form = BrowserForm.at(Group.create(), "/creatures/new?copy=young-red-dragon")
                .type("attacks.0.key", "Chomp");

        form.post()
                .then()
                .statusCode(422)
                .body(containsString("Multiattack"))
                .body(containsString("\"multiattack.0.attacks.0.key\""));
    }

    @Test
    void everyWordOfTheVocabularyHasARowWithAllItsFields() {
        var group = Group.create();
        var lists = Map.<Class<?>, String>of(
                Limit.class, "limit",
                Requirement.class, "requires",
                Affects.class, "affects",
                Outcome.class, "outcomes",
                Modifier.class, "modifiers",
                Ending.class, "outcomes.0.effect.ends");
        for (var kind : Vocabulary.KINDS) {
            var list = "?list=features.0." + lists.get(kind);
            var offered = group.dm()
                    .htmx()
                    .get(group.page("/creatures/editor/choices" + list))
                    .asString();
            Notation.words(kind).forEach((word, type) -> {
                var row = group.dm()
                        .htmx()
                        .get(group.page("/creatures/editor/row" + list + "&word=" + word))
                        .asString();

                assertThat(offered).contains("word=" + word + "\"");
                assertThat(row).contains("value=\"" + word + "\"");
                Notation.fields(type)
                        .forEach(field -> assertThat(row).contains("." + word + "." + field.name() + "\""));
            });
        }
    }

    @Test
    void thePreviewIsConvertedAndKeepsTextAsText() {
        var form = BrowserForm.at(Group.create("speed"), "/creatures/new?copy=veteran")
                .type("name", "<b>Sarge");

        assertThat(form.postTo("/creatures/editor/preview").asString()).contains("Accuracy Check", "&lt;b&gt;Sarge");
    }

    @Test
    void theSecondOfTwoEditsIsRefusedAndCanBeSavedAsNew() {
        var group = Group.create();
        var key = BrowserForm.at(group, "/creatures/new?copy=goblin").save();
        var first = BrowserForm.at(group, "/creatures/" + key + "/edit").type("name", "Snag");
        var second = BrowserForm.at(group, "/creatures/" + key + "/edit").type("name", "Grub");

        assertThat(first.save()).isEqualTo(key);
        second.post().then().statusCode(409).body(containsString("Snag was changed"));
        second.postTo("/creatures/new");

        group.dm().api().get(group.api("/creatures?source=own")).then().body("name", contains("Grub", "Snag"));
    }

    @Test
    void aPickIsOfferedUnderItsRuleAndKeptUnderOthers() {
        var block = Group.create("block");
        var picked = BrowserForm.at(block, "/creatures/new?copy=goblin")
                .type("picks.block.points", "3")
                .save();
        var entry = own.written(block.id(), picked).entry();
        var plain = Group.create();
        var key = own.keyOf(own.create(plain.id(), entry));

        BrowserForm.at(plain, "/creatures/" + key + "/edit")
                .type("name", "Snag")
                .save();

        plain.dm()
                .api()
                .get(plain.api("/creatures/" + key + "/entry"))
                .then()
                .body("entry.picks", equalTo(Map.of("block.points", "3")));
    }
}
