package tablewright.rules.acless;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.acless.Bouts.ACLESS;
import static tablewright.rules.acless.Bouts.bandit;
import static tablewright.rules.acless.Bouts.stat;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.LEATHER;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.PLATE;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Skill;
import tablewright.rules.standard.UntrainedArmor;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.rules.testing.Script;
import tablewright.testing.Rule;

class ArmorPiecesTest {
    private static final Armor HALF_PLATE = new Armor("half-plate-armor", "Half Plate", Armor.Weight.MEDIUM, 15, 5);

    private final Figurine ogre = monster("Ogre").attack("Club", 30, slashing("10"));
    private final Figurine mira = hero("Mira").hitPoints(100).wielding(MACE);

    /** What armor takes off a hit on the part, or off an ordinary one. */
    private int reductionAt(Scene scene, BodyPart part) {
        var target = scene.given(mira, Condition.INCAPACITATED).untilAsked().the(mira);
        int before = target.health().hitPoints();
        scene.when(
                part == null
                        ? Cue.all(ogre.attacks(), ogre.attackRoll(10))
                        : Cue.all(ogre.picks("aimed-strike"), ogre.picks(part.key()), ogre.attackRoll(10, 10)));
        return 10 - (before - target.health().hitPoints());
    }

    private int reductionAt(BodyPart part) {
        return reductionAt(fightUnder(ACLESS, ogre, mira), part);
    }

    private void assertCheck(Scene scene, Skill skill, int... faces) {
        var script = new Script().add(mira.d20(faces));
        assertThat(scene.fight().check(script, scene.the(mira), "", skill).natural())
                .isEqualTo(IntStream.of(faces).min().orElseThrow());
    }

    @Test
    @DisplayName("E47")
    @Rule({"acless.piece.full-set", "acless.piece.reduction", "acless.defence.aimed-strike"})
    void aSetCoversEveryPartWithItsDr() {
        mira.wearing(HALF_PLATE);
        assertThat(BodyPart.values())
                .allSatisfy(part -> assertThat(reductionAt(part)).isEqualTo(5));
    }

    @Test
    @Rule("acless.defence.aimed-strike")
    void aPieceThatIsLeftOffLeavesItsPartBare() {
        mira.wearing(PLATE).picking(Piece.HELMET.pick(), "none");
        assertThat(reductionAt(BodyPart.HEAD)).isZero();
        assertThat(reductionAt(BodyPart.FACE)).isZero();
        assertThat(reductionAt(BodyPart.NECK)).isEqualTo(8);
        assertThat(stat(ACLESS, mira, "DR by part")).isEqualTo("head 0");
    }

    @Test
    @DisplayName("E48")
    @Rule({"acless.piece.mixing", "acless.defence.ordinary-attack"})
    void plateWithLeatherGloves() {
        mira.wearing(PLATE).picking(Piece.GLOVES.pick(), "leather");
        assertThat(reductionAt(null)).isEqualTo(8);
        assertThat(reductionAt(BodyPart.TORSO)).isEqualTo(8);
        assertThat(reductionAt(BodyPart.LEFT_HAND)).isEqualTo(1);
        assertThat(reductionAt(BodyPart.RIGHT_HAND)).isEqualTo(1);
    }

    @Test
    @DisplayName("E49")
    @Rule("acless.piece.mixing")
    void leatherWithPlateBracers() {
        mira.wearing(LEATHER).picking(Piece.BRACERS.pick(), "plate");
        assertThat(reductionAt(null)).isEqualTo(1);
        assertThat(reductionAt(BodyPart.LEFT_LOWER_ARM)).isEqualTo(8);
    }

    @Test
    @DisplayName("E50")
    @Rule({"acless.piece.dodging", "acless.defence.dodge-light"})
    void onlyTheBodyArmorAffectsDodging() {
        mira.wearing(LEATHER);
        Stream.of(Piece.values()).forEach(piece -> mira.picking(piece.pick(), "plate"));
        var bandit = bandit();
        fightUnder(ACLESS, bandit, mira)
                .when(bandit.attacks(), bandit.attackRoll(10), mira.d20(16 - 2))
                .then(mira)
                .isUnhurt();
    }

    @ParameterizedTest
    @CsvSource({
        "padded, 1", "leather, 1", "studded-leather, 2", "hide, 2", "chain-shirt, 3", "scale-mail, 4",
        "breastplate, 4", "half-plate, 5", "ring-mail, 4", "chain-mail, 6", "splint, 7", "plate, 8"
    })
    @Rule("acless.piece.reduction")
    void aPieceHasTheDrOfItsSet(String set, int reduction) {
        mira.picking(Piece.GREAVES.pick(), set);
        assertThat(reductionAt(BodyPart.RIGHT_LOWER_LEG)).isEqualTo(reduction);
    }

    @Test
    void naturalArmorCoversEveryPartAndTheBetterDrCounts() {
        mira.naturalArmor(14).picking(Piece.GLOVES.pick(), "leather").picking(Piece.BOOTS.pick(), "plate");
        assertThat(reductionAt(BodyPart.FACE)).isEqualTo(4);
        assertThat(reductionAt(BodyPart.LEFT_HAND)).isEqualTo(4);
        assertThat(reductionAt(BodyPart.LEFT_FOOT)).isEqualTo(8);
    }

    @Test
    void piecesWorkWithTheSpeedVariantsArmorToo() {
        mira.wearing(PLATE).picking(Piece.GLOVES.pick(), "leather");
        assertThat(reductionAt(
                        fightUnder(SPEED.withAddOn(AcLessDefense.AIMED_STRIKES), ogre, mira), BodyPart.LEFT_HAND))
                .isEqualTo(1);
    }

    @Test
    @Rule({"acless.piece.visor", "acless.piece.visor-perception"})
    void aHeavyHelmetCoversTheFaceOnlyWhileItHindersSight() {
        mira.wearing(PLATE);
        assertThat(reductionAt(BodyPart.FACE)).isEqualTo(8);
        var scene = fightUnder(ACLESS, mira, ogre);
        assertCheck(scene, Skill.PERCEPTION, 15, 4);
        scene.when(mira.picks("raise-visor"), mira.endsTurn());
        assertCheck(scene, Skill.PERCEPTION, 15);
        assertThat(reductionAt(scene, BodyPart.FACE)).isZero();
        assertThat(reductionAt(fightUnder(ACLESS, ogre, mira).given(mira, new Visor.Raised()), BodyPart.HEAD))
                .isEqualTo(8);
    }

    @Test
    @Rule("acless.piece.gloves")
    void onlyHeavyGlovesHinderSleightOfHand() {
        assertCheck(fightUnder(ACLESS, mira.wearing(HALF_PLATE), ogre), Skill.SLEIGHT_OF_HAND, 15);
        mira.picking(Piece.GLOVES.pick(), "ring-mail");
        assertCheck(fightUnder(ACLESS, mira, ogre), Skill.SLEIGHT_OF_HAND, 15, 4);
    }

    @Test
    @Rule({"acless.piece.training", "acless.piece.untrained"})
    void aPieceWithoutTrainingProtectsNothingAndHindersItsPart() {
        mira.wearing(LEATHER).picking(Piece.BRACERS.pick(), "half-plate").picking(UntrainedArmor.TRAINING, "medium");
        assertThat(reductionAt(BodyPart.LEFT_LOWER_ARM)).isEqualTo(5);
        mira.picking(UntrainedArmor.TRAINING, "light");
        assertThat(reductionAt(BodyPart.LEFT_LOWER_ARM)).isZero();
        assertThat(reductionAt(null)).isEqualTo(1);
        var scene = fightUnder(ACLESS, mira, ogre).when(mira.attacks(), mira.attackRoll(20, 1));
        scene.then(ogre).isUnhurt();
        assertCheck(scene, Skill.ACROBATICS, 15);
    }

    @Test
    @Rule("acless.piece.training")
    void bodyArmorWithoutTrainingGivesNoDrButKeepsItsDodgingModifier() {
        mira.wearing(LEATHER).picking(UntrainedArmor.TRAINING, "none");
        Stream.of(Piece.values()).forEach(piece -> mira.picking(piece.pick(), "none"));
        assertThat(reductionAt(null)).isZero();
        assertThat(stat(ACLESS, mira, "Dodging")).isEqualTo("+2");
        assertCheck(fightUnder(ACLESS, mira, ogre), Skill.STEALTH, 15, 4);
    }
}
