package tablewright.rules.revised;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Attacks.fire;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Potency;
import tablewright.rules.fight.Cost;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.testing.Rule;

class SlowSpellsTest {
    private static final RuleChoices RULES = STANDARD.with(Topic.TURNS, "revised");
    private static final String TAKES_EFFECT = "Mira casts a spell.";

    private final Figurine mira = hero("Mira");
    private final Figurine orc = monster("Orc").wielding(MACE).attacksPerAction(3);
    private final Cue orcMisses = Cue.all(orc.attacks(), orc.attackRoll(2), orc.declares("action"));

    @ParameterizedTest
    @CsvSource({"0", "1", "2"})
    @Rule("revised.turn.cast-fast")
    void upToTheSecondLevelASpellTakesEffectAtOnce(int level) {
        assertThat(casting(level).log()).contains(TAKES_EFFECT);
    }

    @ParameterizedTest
    @CsvSource({"3", "5"})
    @Rule("revised.turn.cast-medium")
    void theThirdToFifthTakeOneTurnMore(int level) {
        var scene = casting(level).when(orcMisses);

        assertThat(scene.log()).doesNotContain(TAKES_EFFECT);
        assertThat(scene.offeredAfter()).containsExactly("move", "bonus-action", "nothing");
        assertThat(scene.toldAfter()).contains(TAKES_EFFECT);
    }

    @ParameterizedTest
    @CsvSource({"6", "9"})
    @Rule("revised.turn.cast-slow")
    void theSixthAndHigherTakeTwo(int level) {
        var scene = casting(level).when(orcMisses, orcMisses);

        assertThat(scene.log()).doesNotContain(TAKES_EFFECT);
        assertThat(scene.toldAfter()).contains(TAKES_EFFECT);
    }

    @Test
    @Rule("revised.turn.cast-slow")
    void theRoundWaitsForTheCaster() {
        var scene = fightUnder(RULES, mira, orc)
                .when(orc.declares("nothing"), mira.declares("action"), mira.picks("cast"), mira.picks("level-6"));

        assertThat(scene.toldAfter()).contains(TAKES_EFFECT).doesNotContain("Round 2");
    }

    @ParameterizedTest
    @CsvSource({"4, 10, true", "4, 9, false", "24, 12, true", "24, 11, false"})
    @Rule("revised.turn.cast-medium")
    void damageMeanwhileForcesAConcentrationCheck(String damage, int save, boolean kept) {
        var scene = casting(3);

        scene.byHand(
                dm -> dm.damage(scene.the(mira), List.of(fire(damage)), Potency.SPELL),
                mira.rolls("Constitution save", 20, save));

        assertThat(scene.the(mira).effects().has(Casting.class)).isEqualTo(kept);
        assertThat(scene.the(mira).budget().has(Cost.ACTION)).isFalse();
    }

    @Test
    void anIncapacitatedCasterLosesTheSpell() {
        assertThat(casting(3).given(mira, Condition.STUNNED).log()).contains("Mira loses the spell.");
    }

    @Test
    void withOneTurnARoundTheLevelIsNotAsked() {
        assertThat(fightUnder(STANDARD, mira, orc).when(mira.picks("cast")).log())
                .contains(TAKES_EFFECT);
    }

    @Test
    void byTheAlternativeInitiativeIsRolledAgainAfterTheDeclarationsOfRoundTwo() {
        var scene = fightUnder(RULES.withAlternative(Cycles.INITIATIVE), mira, orc)
                .when(orc.declares("nothing"), mira.declares("nothing"))
                .when(orc.declares("action"), mira.declares("action"), mira.d20(3), orc.d20(15));

        assertThat(scene.askedAfter().who()).isEqualTo("orc");
    }

    private Scene casting(int level) {
        return fightUnder(RULES, mira, orc)
                .when(
                        orc.declares("action"),
                        mira.declares("action"),
                        mira.picks("cast"),
                        mira.picks("level-" + level));
    }
}
