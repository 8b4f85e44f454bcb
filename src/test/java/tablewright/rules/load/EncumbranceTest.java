package tablewright.rules.load;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.testing.Rule;

class EncumbranceTest {
    private static final RuleChoices VARIANT = STANDARD.with(Topic.ENCUMBRANCE, "5e-variant");
    private static final RuleChoices REVISED = STANDARD.with(Topic.ENCUMBRANCE, "revised");

    @ParameterizedTest
    @CsvSource({
        "60, 30, 30",
        "60.02, 30, 20",
        "120, 30, 20",
        "121, 30, 10",
        "180, 30, 10",
        "181, 5, 5",
        "360, 5, 5",
        "361, 0, 0"
    })
    void fifthEditionCountsPoundsForEachPointOfStrength(String pounds, int plain, int variant) {
        assertThat(sheet(STANDARD, carrying(pounds)).speed().value()).isEqualTo(plain);
        assertThat(sheet(VARIANT, carrying(pounds)).speed().value()).isEqualTo(variant);
    }

    @Test
    void theHeavilyEncumberedAttackWithDisadvantage() {
        var mira = carrying("121");
        var orc = monster("Orc").hitPoints(15);

        fightUnder(VARIANT, mira, orc)
                .when(mira.attacks(), mira.attackRoll(19, 2))
                .then(orc)
                .hasHitPoints(15);
    }

    @Test
    void theVariantIgnoresTheStrengthThatArmorLists() {
        var mira =
                carrying("55").wearing(new Armor("chain-mail", "Chain mail", Armor.Weight.HEAVY, 16, 6, 0, 13, true));

        assertThat(sheet(STANDARD, mira).speed().value()).isEqualTo(20);
        assertThat(sheet(VARIANT, mira).speed().value()).isEqualTo(30);
    }

    @ParameterizedTest
    @Rule({"revised.load.multiplier", "revised.load.unencumbered"})
    @CsvSource({
        "TINY, 6, 6",
        "SMALL, 18, 12",
        "MEDIUM, 60, 48",
        "LARGE, 240, 180",
        "HUGE, 900, 720",
        "GARGANTUAN, 3000, 2400"
    })
    void theLimitIsTheMultiplierTimesHalfOfStrength(Size size, int higher, int lower) {
        var mira = carrying("0").size(size);
        assertThat(Encumbrance.on(sheet(REVISED, mira)).limit()).isEqualTo(higher);

        var other = mira.picking(DegreesOfLoad.MULTIPLIER, "lower");
        assertThat(Encumbrance.on(sheet(REVISED, other)).limit()).isEqualTo(lower);
        assertThat(Encumbrance.on(sheet(REVISED.withAlternative(DegreesOfLoad.COLUMN), other))
                        .limit())
                .isEqualTo(higher);
    }

    @ParameterizedTest
    @Rule("revised.load.levels")
    @CsvSource({"60, 0, 30", "61, 1, 25", "150, 2, 20", "240, 3, 15", "300, 4, 10", "360, 5, 5", "361, 5, 0"})
    void eachDegreeCostsSpeedAndStrengthAndDexterityRolls(String pounds, int penalty, int speed) {
        var free = sheet(REVISED, carrying("0"));
        var laden = sheet(REVISED, carrying(pounds));

        assertThat(laden.speed().value()).isEqualTo(speed);
        assertThat(laden.strikes().get(0).toHit().value())
                .isEqualTo(free.strikes().get(0).toHit().value() - penalty);
        assertThat(laden.save(Ability.DEX).value())
                .isEqualTo(free.save(Ability.DEX).value() - penalty);
        assertThat(laden.skill(Skill.ATHLETICS).value()).isEqualTo(1 - penalty);
        assertThat(laden.save(Ability.CON)).isEqualTo(free.save(Ability.CON));
    }

    @Test
    void theDocumentsExampleIsDc15AndTheTableCanBeEdited() {
        assertThat(Encumbrance.on(sheet(REVISED, carrying("150"))).effects()).contains("DC 15", "1 hour");
        assertThat(sheet(REVISED.withSettings(Map.of("revised.encumbrance/x3/speed", "0")), carrying("150"))
                        .speed()
                        .value())
                .isEqualTo(30);
    }

    private static Figurine carrying(String pounds) {
        return hero("Mira").strength(12).wielding(Gear.LONGSWORD).with(draft -> {
            draft.picks = new HashMap<>(draft.picks);
            draft.picks.put(Encumbrance.POUNDS, pounds);
        });
    }

    private static Sheet sheet(RuleChoices choices, Figurine carrier) {
        return RuleBook.assemble(choices).sheet(carrier.statBlock());
    }
}
