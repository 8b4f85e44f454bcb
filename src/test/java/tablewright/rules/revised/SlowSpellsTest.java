package tablewright.rules.revised;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Attacks.fire;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.bots.BotTable;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Potency;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Rolled;
import tablewright.rules.content.feature.Use;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Cost;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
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

    @ParameterizedTest
    @CsvSource({"12, false", "13, true"})
    void damageToTemporaryHitPointsAloneSetsTheDcToo(int save, boolean kept) {
        var scene = casting(3);
        scene.byHand(dm -> dm.grantTemporary(scene.the(mira), Dice.flat(30)));

        scene.byHand(
                dm -> dm.damage(scene.the(mira), List.of(fire("27")), Potency.SPELL),
                mira.rolls("Constitution save", 20, save));

        scene.then(mira).isUnhurt().hasTemporary(3);
        assertThat(scene.the(mira).effects().has(Casting.class)).isEqualTo(kept);
    }

    @Test
    @Rule({"revised.turn.cast-medium", "revised.creature.focus-magic"})
    void aCreaturesSpellWaitsTooAndItsDcHasTheMagicFocus() {
        var mage = caster(Use.ACTION).picking(Focus.PICK, "magic");
        var scene = fightUnder(RULES.withAddOn(FocusRules.KEY), mage, mira)
                .when(mira.declares("nothing"), mage.declares("action"), mage.picks("Blast"));

        scene.then(mage).hasEffects("Declared an action", "Casting: 1 turn to go");
        scene.when(mira.rolls("Dexterity save", 20, 13)).then(mira).hasLost(7);
        assertThat(scene.fight().clock().cycle()).isEqualTo(2);
    }

    @Test
    @Rule("revised.turn.cast-fast")
    void aBonusActionSpellOfAnyLevelTakesEffectAtOnce() {
        var mage = caster(Use.BONUS_ACTION);
        var scene = fightUnder(RULES, mage, mira)
                .when(mira.declares("nothing"), mage.declares("bonus-action"), mage.picks("Blast"), mira.d20(12));

        scene.then(mira).hasLost(7);
        assertThat(scene.fight().clock().cycle()).isEqualTo(1);
    }

    @Test
    void aBotDeclaresABonusActionOnlyWhenItHasAUseForOne() {
        var armed = hero("Bran").wielding(Gear.DAGGER, Gear.SHORTSWORD);
        var scene = fightUnder(RULES, armed, orc.hitPoints(1000));
        var bots = BotTable.seeded(1);
        var declared = new ArrayList<String>();
        while (scene.fight().clock().round() == 1) {
            scene.fight().step(bots);
            if (scene.fight().active().effects().ofType(Declared.class).contains(new Declared(Intent.BONUS_ACTION))) {
                declared.add(scene.fight().active().name());
            }
        }

        assertThat(declared).containsOnly("Bran");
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

    /** Its level 4 spell deals 7 on a failed DC 13 Dexterity save. */
    private static Figurine caster(Use use) {
        var save = new Rolled.Save(
                Ability.DEX, 13, List.of(fire("7")), false, List.of(), List.of(), List.of(), false, false, null, false);
        var blast = new Feature(
                "Blast",
                use,
                0,
                null,
                null,
                List.of(),
                new Affects.Picked(60, 1, null),
                List.of(save),
                List.of(),
                true,
                4);
        return monster("Mage").with(it -> it.features = List.of(blast));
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
