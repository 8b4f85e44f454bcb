package tablewright.rules.revised.adventuring;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.adventuring.Trek.REVISED;
import static tablewright.rules.adventuring.Trek.hurt;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.adventuring.Ailment;
import tablewright.rules.adventuring.Trek;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Life;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.rules.testing.Script;
import tablewright.testing.Rule;

class FallsTest {
    private static final int DAY = 24 * 60;

    private final Figurine mira = hero("Mira");

    private Trek injuredBy(int d20) {
        return Trek.under(REVISED, mira).play("fall", "feet=30", mira.d20(12), mira.d6(2, 3, 4), mira.d20(d20));
    }

    private static List<String> injuries(Combatant bearer) {
        return bearer.effects().ofType(LingeringInjury.class).stream()
                .map(LingeringInjury::label)
                .toList();
    }

    @Test
    @Rule("revised.environment.fall-acrobatics")
    void acrobaticsAgainstTenAndTheDiceMakesTheDamageOrdinary() {
        var trek =
                Trek.under(REVISED, mira).play("fall", "feet=30", mira.check(Skill.ACROBATICS, 13), mira.d6(2, 3, 4));

        trek.then(mira).hasHitPoints(21).hasEffects("Prone");
        assertThat(trek.the(mira).maxHitPoints()).isEqualTo(30);
    }

    @Test
    @Rule("revised.environment.fall-maximum")
    void otherwiseItComesOffTheMaximumUntilALongRestHeals() {
        injuredBy(20).then(mira).hasHitPoints(21);
        mira.arrivingWith(hurt(12, 0));
        var trek = injuredBy(20);

        trek.then(mira).hasHitPoints(12);
        assertThat(trek.play("long-rest", "interrupted=1").the(mira).maxHitPoints())
                .isEqualTo(21);
        trek.play("long-rest", "").then(mira).hasHitPoints(30);
    }

    @Test
    void aMaximumOfZeroIsDeathAndResistanceStillCounts() {
        mira.hitPoints(6);
        Trek.under(REVISED, mira)
                .play("fall", "", mira.d20(1), mira.d6(6))
                .then(mira)
                .is(Life.DEAD);

        mira.trait(DamageTrait.Kind.RESISTANCE, DamageType.BLUDGEONING);
        Trek.under(REVISED, mira)
                .play("fall", "", mira.d20(1), mira.d6(6), mira.d20(20))
                .then(mira)
                .hasHitPoints(3);
    }

    @ParameterizedTest
    @CsvSource({
        "1,Cracked skull,30,GREATER_RESTORATION",
        "2,Broken left leg,30,GREATER_RESTORATION",
        "3,Broken right leg,30,GREATER_RESTORATION",
        "4,Broken left arm,30,GREATER_RESTORATION",
        "5,Broken right arm,30,GREATER_RESTORATION",
        "6,Cracked ribs,10,LESSER_RESTORATION",
        "8,Cracked ribs,10,LESSER_RESTORATION",
        "9,Twisted ankle,3,HEALING_SPELL",
        "12,Twisted ankle,3,HEALING_SPELL"
    })
    @Rule("revised.environment.fall-injury")
    void anInjuryLastsItsDaysOrUntilItsCure(int d20, String name, int days, Ailment.Cure cure) {
        var trek = injuredBy(d20).pass((long) days * DAY - 1);
        assertThat(injuries(trek.the(mira))).singleElement().asString().startsWith(name);
        assertThat(injuries(trek.pass(1).the(mira))).isEmpty();

        var patient = injuredBy(d20).the(mira);
        for (var tried : Ailment.Cure.values()) {
            Ailment.cure(tried, patient, new Script());
            assertThat(injuries(patient)).hasSize(tried.compareTo(cure) < 0 ? 1 : 0);
        }
        assertThat(patient.maxHitPoints()).isEqualTo(30);
    }

    @Test
    void eachInjuryTakesEffect() {
        injuredBy(1).play("check", "roll=insight", mira.d20(5, 6)).play("check", "roll=str", mira.d20(5));
        assertThat(injuredBy(2).the(mira).speed()).isEqualTo(15);
        assertThat(injuredBy(2).play("run", "").told()).isEqualTo("Mira cannot run.");
        assertThat(injuredBy(4).the(mira).hands().usable()).isEqualTo(1);
        assertThat(injuredBy(7).play("run", "", mira.d20(20, 4)).exhaustion(mira))
                .isEqualTo(1);
        assertThat(injuredBy(10).the(mira).speed()).isEqualTo(25);
        injuredBy(13)
                .play("check", "roll=brawn", mira.d20(5, 6))
                .play("long-rest", "")
                .play("check", "roll=brawn", mira.d20(5));
        assertThat(injuries(injuredBy(17).play("long-rest", "").pass(100 * DAY).the(mira)))
                .containsExactly("Scar");
    }

    @Test
    void inAFightTheDmSaysHowFarACreatureFalls() {
        var orc = monster("Orc");
        var scene = Scene.fightUnder(REVISED, mira, orc);

        scene.byHand(dm -> dm.perform(scene.the(orc), "fall"))
                .when(orc.isRuled("20"), orc.d20(11), orc.d6(5, 5), orc.d20(3))
                .then(orc)
                .hasHitPoints(20)
                .is(Condition.PRONE);
        assertThat(scene.the(orc).maxHitPoints()).isEqualTo(20);
        assertThat(scene.the(orc).speed()).isEqualTo(15);
    }
}
