package tablewright.equipment;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import tablewright.bestiary.BrowserForm;
import tablewright.testing.Group;

@QuarkusTest
class PowersEditorTest {
    private final Group group = Group.create();

    @Test
    void savingTheFormUntouchedKeepsEveryPower() {
        for (var key : List.of("flame-tongue", "staff-of-power", "wand-of-fireballs", "belt-of-dwarvenkind")) {
            var before = powersOf(key);
            BrowserForm.at(group, "/items/" + key + "/powers").save();
            BrowserForm.at(group, "/items/" + key + "/edit")
                    .type("cost", "7 gp")
                    .save();
            assertThat(powersOf(key)).isNotEmpty().isEqualTo(before);
        }
    }

    @Test
    void aChangeReachesTheItemAndAFaultChangesNothing() {
        var form = BrowserForm.at(group, "/items/ring-of-protection/powers").type("regains", "1d4");
        assertThat(form.post().asString()).contains("say how many it holds");
        assertThat(powersOf("ring-of-protection")).noneMatch(it -> it.contains("1d4"));

        form.type("charges", "5").save();
        assertThat(powersOf("ring-of-protection")).anyMatch(it -> it.contains("5 charges") && it.contains("1d4"));
    }

    @Test
    void aMisspelledSpellIsPointedOut() {
        String page = "/items/wand-of-fireballs/powers";
        assertThat(group.dm().page().get(group.page(page)).asString()).doesNotContain("has no spell");

        BrowserForm.at(group, page).type("casts.0.spell", "Firebal").save();

        assertThat(group.dm().page().get(group.page(page)).asString()).contains("has no spell “Firebal”");
    }

    private List<String> powersOf(String key) {
        return group.dm().api().get(group.api("/items/" + key)).path("powers");
    }
}
