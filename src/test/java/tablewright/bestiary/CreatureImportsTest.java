package tablewright.bestiary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.bestiary.api.CreatureDraft;
import tablewright.bestiary.api.CreatureImports;
import tablewright.bestiary.api.CreatureImports.Arrival;
import tablewright.equipment.api.Catalog;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Refusal;
import tablewright.spells.api.SpellList;
import tablewright.testing.Group;

@QuarkusTest
class CreatureImportsTest {
    private final Group group = Group.create();

    @Inject
    CreatureImports imports;

    @Inject
    Catalog catalog;

    @Test
    void anImportFindsItsCreatureByNameAndUpdatesItWithItsText() {
        var key = "mud-cat-1a2b3c";
        imports.save(group.id(), List.of(new Arrival(draft(12, "First <b>words"), key, false)));
        assertThat(page(key)).contains("Imported text", "First &lt;b&gt;words");

        assertThat(imports.ownNames(group.id())).isEqualTo(Map.of(key, "Mud Cat"));
        imports.save(group.id(), List.of(new Arrival(draft(17, "Second words"), key, true)));
        assertThat(group.dm()
                        .api()
                        .get(group.api("/creatures?source=own"))
                        .jsonPath()
                        .getList("armorClass"))
                .containsExactly(17);
        assertThat(page(key)).contains("Second words").doesNotContain("First &lt;");
    }

    @Test
    void nothingIsSavedIfOneCannotBe() {
        var arrivals =
                List.of(new Arrival(draft(12, ""), "new", false), new Arrival(draft(12, ""), "deleted-since", true));

        assertThatThrownBy(() -> imports.save(group.id(), arrivals)).isInstanceOf(Refusal.class);
        assertThat(imports.ownNames(group.id())).isEmpty();
    }

    @Test
    void textAttachesToABuiltInCreatureOrItsFormInOneCampaign() {
        var wolf = imports.builtInKey("werewolf, wolf form").orElseThrow();
        imports.attachTexts(group.id(), Map.of(wolf, "On four legs"));

        assertThat(page("werewolf?form=Wolf")).contains("On four legs");
        assertThat(page("werewolf")).doesNotContain("Imported text");
        var other = Group.create();
        assertThat(other.dm().page().get(other.page("/creatures/" + wolf)).asString())
                .contains("Werewolf")
                .doesNotContain("On four legs");
    }

    private CreatureDraft draft(int armorClass, String text) {
        var entry = Notation.parse("{name: Mud Cat, size: small, type: beast, challenge: 1, armorClass: " + armorClass
                + ", hitPoints: 2d6, speeds: {walk: 30}, abilities: {str: 8, dex: 8, con: 8, int: 8, wis: 8, cha: 8}}");
        return CreatureDraft.read(entry, text, catalog, SpellList.builtIn());
    }

    private String page(String path) {
        return group.dm().page().get(group.page("/creatures/" + path)).asString();
    }
}
