package tablewright.exchange.downloads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.not;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PacksTest {
    private static final String PACK = Transfers.kept("pack-1.json");

    private final Transfers first = Transfers.newCampaign("standard");

    @Test
    void aPackComesBackWholeUnderOtherRules() {
        first.send("", PACK).body("problems", empty()).body("count", equalTo(8));
        String exported = first.export("/pack.json");
        var second = Transfers.newCampaign("all");

        second.send("?preview=true", exported)
                .body("creatures.name", contains("Bog Witch", "Mud Eel"))
                .body("spells", contains("Call the Eels"));
        second.save(exported);
        second.send("", exported).body("saved.findAll { !it.updated }", empty());

        assertThat(second.export("/pack.json")).isEqualTo(exported).contains("She keeps **eels**.", "near *water*");
        second.get("/items/own-eel-kit").body("weightPounds", equalTo(2 * 3 + 1));
        second.get("/items/dagger").body("costCopper", equalTo(700));
        second.asNewPlayer().get("/items/own-eel-wand").statusCode(404);
    }

    @Test
    void whatAnEntryNamesComesAlong() {
        first.save(PACK);

        assertThat(keys(first.export("/pack.json?creature=bog-witch-6a7b8c")))
                .containsExactly("call-the-eels-0a1b2c", "bog-witch-6a7b8c", "mud-eel-3d4e5f");
        assertThat(keys(first.export("/pack.json?item=own-eel-wand")))
                .containsExactly("call-the-eels-0a1b2c", "own-eel-wand", "mud-eel-3d4e5f");
        assertThat(keys(first.export("/pack.json?item=own-eel-kit"))).containsExactly("own-eel-kit", "own-eel-spear");
        first.asNewPlayer().get("/exports/pack.json").statusCode(403);
    }

    @Test
    void aSecondCopyNamesItsOwnCompanions() {
        first.save(PACK);

        var saved = first.send("?existing=add", PACK).extract().jsonPath();

        String eel = saved.getString("saved.find { it.name == 'Mud Eel' }.path").replace("/creatures/", "");
        assertThat(eel).isNotEqualTo("mud-eel-3d4e5f");
        first.get(saved.getString("saved[0].path") + "/entry").body(containsString(eel));
        first.get("/items/own-eel-kit-2").body("contents.key", contains("own-eel-spear-2", "torch"));
    }

    @Test
    void wholeNumbersCanHaveADecimalPoint() {
        String decimal = PACK.replaceAll("(\":\\d+)(?=[,}])", "$1.0");
        assertThat(decimal).contains("\"version\":1.0");

        first.send("", decimal).body("problems", empty()).body("count", equalTo(8));

        first.get("/spells/call-the-eels-0a1b2c").body(containsString("Mud eel"), not(containsString("eel 3d4e5f")));
    }

    @Test
    void aCopyOfAFamilyOfArmorsIsMadeOnWhatItsMembersAre() {
        first.post("/items", Map.of("copyOf", "dragon-scale-mail", "fields", Map.of("name", "Eel mail")));

        assertThat(first.export("/pack.json?item=own-eel-mail")).contains("\"fits\":\"scale-mail\"");
    }

    @Test
    void whatCannotBeReadIsNamed() {
        first.send("", PACK.replace("\"version\":1", "\"version\":2"))
                .body("detail", containsString("version 2 of its format"));
        first.send("", PACK.replace("\"6d8\"", "\"lots\"").replace("2 own-eel-spear", "own-eel-kit"))
                .body("problems.where", contains("Eel kit", "Bog Witch"))
                .body("count", equalTo(6));
    }

    @Test
    void aMangledFileIsReadOrRefused() {
        var random = new SplittableRandom(4);
        var values = List.of("null", "-1", "99999999999", "\"\"", "\"own-eel-kit\"", "[]", "{}", "[null]", "true");
        for (String file : List.of(PACK, Transfers.kept("character-1.json"))) {
            var places = Pattern.compile("(?<=\": ?)(?:\"[^\"]*\"|\\d+)")
                    .matcher(file)
                    .results()
                    .toList();
            for (int round = 0; round < Integer.getInteger("rounds", 12); round++) {
                var place = places.get(random.nextInt(places.size()));
                String mangled = file.substring(0, place.start())
                        + values.get(random.nextInt(values.size()))
                        + file.substring(place.end());
                assertThat(first.send("?preview=true", mangled).extract().statusCode())
                        .as(mangled)
                        .isIn(200, 400);
            }
        }
    }

    private static List<String> keys(String pack) {
        return Pattern.compile("(?m)^\\{\"key\":\"([^\"]+)")
                .matcher(pack)
                .results()
                .map(it -> it.group(1))
                .toList();
    }
}
