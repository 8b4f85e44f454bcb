package tablewright.characters;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import tablewright.testing.Group;

@QuarkusTest
class PrintedSheetsTest {
    @Test
    void theDmPrintsEverySheetAndAPlayerOnlyTheirOwn() {
        var group = Group.create();
        var player = group.join();
        Sheets.add(group, player, "Mira");
        Sheets.add(group, group.join(), "Odo Underbough");
        String sheets = group.page("/characters/print");

        assertThat(group.dm().page().get(sheets).asString()).contains("Mira", "Odo Underbough");
        assertThat(player.page().get(sheets).asString()).contains("Mira").doesNotContain("Odo Underbough");
    }
}
