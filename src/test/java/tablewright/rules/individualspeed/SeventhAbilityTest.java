package tablewright.rules.individualspeed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.adventuring.Trek.picking;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Scene.STANDARD;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.adventuring.ExtraAbility;
import tablewright.rules.adventuring.Trek;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Ability;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class SeventhAbilityTest {
    private static final RuleChoices SEVEN = STANDARD.with(Topic.WALKING_SPEED, "ability");
    private static final RuleChoices EIGHT = SEVEN.withSettings(Map.of(
            "individual-speed.abilities/seventh/name", "Mobility", "individual-speed.abilities/eighth/name", "Honor"));

    private final Figurine mira = picking("seventh-ability", 16, hero("Mira").dexterity(8));
    private final Figurine bran = hero("Bran").dexterity(14);

    private static Sheet sheet(RuleChoices choices, Figurine who) {
        return RuleBook.assemble(choices).sheet(who.statBlock());
    }

    private static List<String> lines(Sheet sheet) {
        return sheet.defenseStats().stream()
                .map(it -> it.label() + " " + it.value())
                .toList();
    }

    @Test
    @Rule("individual-speed.ability.score")
    void itIsAgilityUntilRenamedAndDexterityUntilGivenAScore() {
        assertThat(lines(sheet(SEVEN, mira))).contains("Agility 16 (+3)");
        assertThat(lines(sheet(SEVEN, bran))).contains("Agility 14 (+2)");
        assertThat(lines(sheet(EIGHT, monster("Wolf").dexterity(15)))).contains("Mobility 15 (+2)");
    }

    @Test
    @Rule("individual-speed.ability.adjustment")
    void itSetsWalkingSpeedInPlaceOfDexterity() {
        assertThat(sheet(SEVEN, mira).speed().explanation()).isEqualTo("30 as listed + 15 for Agility");
        assertThat(sheet(SEVEN, picking("seventh-ability", 1, bran.speed(25)))
                        .speed()
                        .value())
                .isEqualTo(5);
        assertThat(sheet(SEVEN, monster("Wolf").dexterity(15).speed(40)).speed().value())
                .isEqualTo(40);
    }

    @Test
    @Rule("individual-speed.ability.initiative")
    void itCanReplaceDexterityForInitiative() {
        assertThat(sheet(SEVEN, mira).initiative().value()).isEqualTo(-1);
        assertThat(sheet(SEVEN.with(Topic.INITIATIVE, "individual-speed"), mira)
                        .initiative()
                        .explanation())
                .isEqualTo("3 Agility");
        assertThat(RuleBook.clashes(STANDARD.with(Topic.INITIATIVE, "individual-speed")))
                .hasSize(1);
    }

    @Test
    @Rule("individual-speed.ability.rolls")
    void theDmCallsForItInChecksContestsAndSaves() {
        var trek = Trek.under(SEVEN, mira.save(Ability.DEX, 4), bran);

        assertThat(trek.play("check", "roll=seventh-ability", mira.d20(10), bran.d20(10))
                        .told())
                .endsWith("Mira wins, with 13.");
        assertThat(trek.play("check", "roll=seventh-ability dc=13", mira.d20(10), bran.d20(10))
                        .told())
                .contains("Mira succeeds: 13", "Bran fails: 12");
        assertThat(trek.play("check", "roll=seventh-ability-save dc=13", mira.d20(10), bran.d20(10))
                        .told())
                .contains("Mira saves: 13", "Bran fails: 12");
    }

    @Test
    @Rule("individual-speed.ability.eighth")
    void theDmCanAddAnEighth() {
        picking("eighth-ability", 18, mira);

        assertThat(ExtraAbility.inForce(sheet(SEVEN, mira).rules())).hasSize(1);
        assertThat(lines(sheet(EIGHT, mira))).contains("Mobility 16 (+3)", "Honor 18 (+4)");
        assertThat(Trek.under(EIGHT, mira)
                        .play("check", "roll=eighth-ability dc=14", mira.d20(10))
                        .told())
                .contains("Honor check: 10 + 4 Honor = 14");
    }
}
