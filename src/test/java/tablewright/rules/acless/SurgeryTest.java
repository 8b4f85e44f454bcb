package tablewright.rules.acless;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Figurine.hero;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tablewright.rules.build.Built;
import tablewright.rules.build.Proficiency;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.downtime.Lesson;
import tablewright.rules.downtime.Operations;
import tablewright.rules.downtime.Pupil;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Rest;
import tablewright.rules.sheet.Figure;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.rules.testing.Script;
import tablewright.testing.Rule;

class SurgeryTest {
    private static final Injury DISABLED = new Injury(BodyPart.LEFT_FOOT, true);
    private static final Injury WOUNDED = new Injury(BodyPart.LEFT_FOOT, false);
    private static final Operations.Hand PLUS_FIVE = new Operations.Hand(Figure.of(5, "bonus"), false);

    private final Surgery surgery = new Surgery();
    private final Figurine doc = hero("Doc");
    private final Figurine nurse = hero("Nurse");
    private final Figurine mira = hero("Mira").hitPoints(30).trait(DamageTrait.Kind.RESISTANCE, DamageType.PIERCING);
    private final Cue holdsStill = mira.isRuled("still");
    private Scene scene = sceneUnder(Pupil.plainWith("surgery"));

    private Scene sceneUnder(RuleChoices rules) {
        return Scene.fightUnder(rules, doc, mira, nurse).given(mira, DISABLED);
    }

    private Operations.Operation by(Figurine surgeon, boolean anesthesia, Figurine... assistants) {
        var helping = Stream.of(assistants).map(scene::the).toList();
        return new Operations.Operation(
                scene.the(surgeon), PLUS_FIVE, scene.the(mira), "left-foot", helping, anesthesia);
    }

    private Operations.Outcome play(Operations.Operation operation, Cue... cues) {
        var script = new Script().add(cues);
        var outcome = surgery.perform(operation, script);
        script.assertFinished();
        return outcome;
    }

    private List<Injury> injuries() {
        return scene.the(mira).effects().ofType(Injury.class);
    }

    private Operations.Hand handWith(String... learned) {
        var lessons = Stream.of(learned).map(Proficiency::ofId).map(Lesson::of).toArray(Lesson[]::new);
        return surgery.handOf(Pupil.having(Built.of("fighter", 5).scores(10, 18, 10, 14, 18, 10), lessons)
                .learner());
    }

    @Test
    @Rule("acless.surgery.purpose")
    void onlyADisabledPartCanBeOperatedOn() {
        scene.given(mira, new Injury(BodyPart.HEAD, false));
        assertThat(surgery.ailments(scene.the(mira))).containsExactly(new Operations.Ailment("left-foot", "Left foot"));
        assertThat(scene.fight().rules().byHand()).containsEntry("disabled-left-foot", DISABLED);
        scene.the(mira).effects().remove(DISABLED);
        assertThat(surgery.objection(by(doc, true))).contains("Mira has no disabled left foot.");
    }

    @Test
    @Rule("acless.surgery.tools")
    void theCheckIsIntelligenceWithProficiencyOnce() {
        assertThat(handWith().bonus().value()).isEqualTo(2);
        assertThat(Stream.of("tool:surgery-tools", "skill:medicine", "skill:sleight-of-hand")
                        .map(this::handWith))
                .allMatch(it -> it.bonus().value() == 2 + 3 && !it.advantage());
        assertThat(handWith("skill:medicine", "skill:sleight-of-hand").bonus().value())
                .isEqualTo(2 + 3);
    }

    @Test
    @Rule("acless.surgery.advantage")
    void theToolsAndASkillTogetherGiveAdvantage() {
        var hand = handWith("tool:surgery-tools", "skill:medicine");
        var operation = new Operations.Operation(scene.the(doc), hand, scene.the(mira), "left-foot", List.of(), false);
        assertThat(play(operation, holdsStill, doc.d20(1, 20)).success()).isTrue();
    }

    @Test
    @Rule({"acless.surgery.checks", "acless.surgery.procedure", "acless.surgery.result"})
    void threeSuccessesInAnHourLeaveAWoundThatALongRestHeals() {
        var outcome = play(
                by(doc, false),
                holdsStill,
                doc.d20(15),
                Cue.all(doc.picks("check"), doc.d20(14), mira.d20(15)),
                Cue.all(doc.picks("finish"), doc.d20(19), doc.d20(15)));
        assertThat(outcome.success()).isTrue();
        assertThat(outcome.checks()).isEqualTo(4);
        assertThat(surgery.minutes()).isEqualTo(60);
        assertThat(injuries()).containsExactly(WOUNDED);
        scene.byHand(dm -> dm.rest(scene.the(mira), Rest.LONG));
        assertThat(injuries()).isEmpty();
    }

    @Test
    @Rule("acless.surgery.natural-twenty")
    void aNaturalTwentyEndsItAtOnce() {
        assertThat(play(by(doc, false), holdsStill, doc.d20(20)).checks()).isEqualTo(1);
        assertThat(injuries()).containsExactly(WOUNDED);
    }

    @Test
    @Rule("acless.surgery.failed-check")
    void aFailedCheckAndSaveDealDamageThatResistanceDoesNotHalve() {
        play(
                by(doc, false),
                holdsStill,
                doc.d20(14),
                mira.d20(14),
                doc.d4(3),
                holdsStill,
                doc.picks("check"),
                doc.d20(20));
        scene.then(mira).hasLost(4);
    }

    @Test
    @Rule("acless.surgery.natural-one")
    void aNaturalOneFailsWhateverTheBonusAndASaveOnlyHalvesIt() {
        var master = new Operations.Hand(Figure.of(25, "bonus"), false);
        play(
                new Operations.Operation(scene.the(doc), master, scene.the(mira), "left-foot", List.of(), false),
                Cue.all(holdsStill, doc.d20(1), mira.d20(19), doc.d4(1, 2, 3, 3)),
                Cue.all(holdsStill, doc.picks("finish"), doc.d20(1), mira.d20(20), doc.d4(1, 2, 3, 3)),
                Cue.all(holdsStill, doc.d20(20)));
        scene.then(mira).hasLost(13 + 6);
    }

    @Test
    @Rule({"acless.surgery.anaesthesia", "acless.surgery.anaesthesia-bonus", "acless.surgery.anaesthesia-save"})
    void anesthesiaAddsADieAndHelpsTheLesserSaveOnly() {
        var outcome = play(
                by(doc, true),
                Cue.all(doc.d20(11), doc.d4(4), doc.picks("finish")),
                Cue.all(doc.d20(11), doc.d4(3), mira.d20(2, 15)),
                Cue.all(doc.d20(1), mira.d20(2), doc.d4(1, 1, 1, 1)),
                Cue.all(doc.d20(14), doc.d4(1), doc.d20(13), doc.d4(2), mira.d4(1)));
        assertThat(outcome.success()).isTrue();
        assertThat(outcome.damage()).isEqualTo(8);
        assertThat(scene.the(mira).has(Condition.UNCONSCIOUS)).isTrue();
    }

    @Test
    @Rule("acless.surgery.anaesthesia-wake")
    void thePatientWakesOneToFourHoursAfterTheOperation() {
        play(by(doc, true), doc.d20(20), mira.d4(3));
        var afterward = scene.the(mira).vitals().afterMinutes(surgery.minutes());
        assertThat(afterward.afterMinutes(179).lasting()).contains(new Anesthetized());
        assertThat(afterward.afterMinutes(180).lasting()).doesNotContain(new Anesthetized());
    }

    @Test
    @Rule("acless.surgery.anaesthesia-self")
    void underAnesthesiaThePatientNeitherOperatesNorAssists() {
        assertThat(surgery.objection(by(mira, true))).isPresent();
        assertThat(surgery.objection(by(doc, true, mira))).isPresent();
        assertThat(surgery.objection(by(mira, false))).isEmpty();
        assertThat(surgery.objection(by(doc, false, mira))).isEmpty();
    }

    @Test
    @Rule("acless.surgery.assist")
    void aProficientAssistantGivesAdvantage() {
        var fighter = Built.of("fighter", 1);
        assertThat(surgery.unfitToAssist(Pupil.of(fighter).learner())).isPresent();
        assertThat(surgery.unfitToAssist(Pupil.having(fighter, Lesson.of(Proficiency.ofId("skill:medicine")))
                        .learner()))
                .isEmpty();
        assertThat(play(by(doc, false, nurse), holdsStill, doc.d20(20, 1)).success())
                .isTrue();
    }

    @Test
    @Rule({"acless.surgery.utilize", "acless.surgery.interrupted"})
    void stoppingAfterTwoSuccessesTreatsNothing() {
        var outcome = play(by(doc, false), holdsStill, doc.d20(15), doc.picks("check"), doc.d20(15), doc.picks("stop"));
        assertThat(outcome.success()).isFalse();
        assertThat(injuries()).containsExactly(DISABLED);
    }

    @Test
    @Rule("acless.surgery.interrupted")
    void atZeroHitPointsThePatientIsDyingAndUntreated() {
        scene.byHand(dm -> dm.setHitPoints(scene.the(mira), 5));
        assertThat(play(by(doc, false), holdsStill, doc.d20(2), mira.d20(2), doc.d4(4))
                        .success())
                .isFalse();
        assertThat(scene.the(mira).health().life()).isEqualTo(Life.DYING);
        assertThat(injuries()).containsExactly(DISABLED);
    }

    @Test
    @Rule("acless.surgery.concentration")
    void operatingOnYourselfTakesConcentration() {
        var hurts = Cue.all(holdsStill, mira.d20(2), mira.d20(2), mira.d4(1));
        assertThat(play(by(mira, false), hurts, mira.d20(9)).summary()).contains("lost concentration");
        assertThat(play(by(mira, false), hurts, mira.d20(10), holdsStill, mira.picks("check"), mira.d20(20))
                        .success())
                .isTrue();
    }

    @Test
    @Rule("acless.surgery.still")
    void theDmCanFindThePartNotStillEnough() {
        var outcome = play(by(doc, false), holdsStill, doc.d20(2), mira.d20(2), doc.d4(1), mira.isRuled("restless"));
        assertThat(outcome.summary()).contains("not still enough");
        assertThat(injuries()).containsExactly(DISABLED);
    }

    @Test
    @Rule("acless.surgery.same-space")
    void aPatientWhoLeavesTheSpaceInterruptsIt() {
        assertThat(play(by(doc, false), mira.isRuled("moved")).summary()).contains("left the space");
        assertThat(injuries()).containsExactly(DISABLED);
    }

    @Test
    void aHurtHandHindersTheSurgeon() {
        scene.given(doc, new Injury(BodyPart.RIGHT_HAND, false));
        var outcome = play(by(doc, false), holdsStill, doc.d20(20, 15), doc.picks("stop"));
        assertThat(outcome.success()).isFalse();
    }
}
