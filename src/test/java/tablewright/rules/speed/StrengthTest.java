package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.speed.Arms.GREATSWORD;
import static tablewright.rules.speed.Arms.LANCE;
import static tablewright.rules.speed.Arms.LONGBOW;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.PAVISE;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.acless.AcLessDefense;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Size;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Expiry;
import tablewright.rules.movement.Ridden;
import tablewright.rules.movement.Riding;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.WeaponTraining;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class StrengthTest {
    private final Figurine tor = hero("Tor").wielding(GREATSWORD);
    private final Figurine orc = monster("Orc");

    private static Sheet sheet(RuleChoices choices, Figurine figurine) {
        return RuleBook.assemble(choices).sheet(figurine.statBlock());
    }

    private static int toHit(Figurine figurine) {
        return sheet(SPEED, figurine).strikes().get(0).toHit().value();
    }

    @Test
    @Rule({"speed.weapon.optimal-strength", "speed.proficiency.by-strength"})
    void proficiencyComesWithTheOptimalStrengthWhateverWasLearned() {
        tor.with(draft -> draft.picks = Map.of(WeaponTraining.KEY, "dagger"));
        assertThat(toHit(tor.strength(15))).isEqualTo(2 + 2);
        assertThat(toHit(tor.strength(14))).isEqualTo(2);
        assertThat(toHit(orc.wielding(GREATSWORD)))
                .as("a creature's own weapon")
                .isEqualTo(2);
    }

    @Test
    @Rule("speed.weapon.minimum-strength")
    void belowTheMinimumTheAttackRollHasDisadvantage() {
        fightUnder(SPEED, tor.strength(12), orc)
                .when(tor.attacks(), orc.picks("dodge"), tor.speedRoll(19), orc.speedRoll(2), tor.attackRoll(19, 8))
                .then(orc)
                .isUnhurt();
        fightUnder(SPEED, tor.strength(13), orc)
                .when(tor.attacks(), orc.doesNotDefend(), tor.attackRoll(9), tor.d6(1, 1))
                .then(orc)
                .hasLost(3);
    }

    @Test
    @Rule("speed.weapon.property-needs-optimal")
    void everyPropertyNeedsTheOptimalStrength() {
        var other = monster("Goblin");
        tor.wielding(LONGBOW);
        assertThat(fightUnder(SPEED, tor.strength(15), orc, other).offeredAfter())
                .contains("sweep", "heavy-strike", "precise-shot", "knockdown");
        assertThat(fightUnder(SPEED, tor.strength(13), orc, other).offeredAfter())
                .contains("precise-shot", "knockdown")
                .doesNotContain("sweep", "heavy-strike");
        assertThat(fightUnder(SPEED.with(Topic.WEAPON_PROFICIENCY, RuleChoices.PLAIN), tor.strength(12), orc, other)
                        .offeredAfter())
                .doesNotContain("sweep", "heavy-strike", "precise-shot", "knockdown");
    }

    @Test
    @Rule("speed.weapon.heavy-small")
    void aSmallWielderOfAHeavyWeaponRollsOneDie() {
        fightUnder(SPEED, tor.size(Size.SMALL).strength(16), orc)
                .when(tor.attacks(), orc.doesNotDefend(), tor.attackRoll(5), tor.d6(3, 4))
                .then(orc)
                .hasLost(10);
        fightUnder(SPEED.with(Topic.WEAPON_PROPERTIES, RuleChoices.PLAIN), tor, orc)
                .when(tor.attacks(), orc.doesNotDefend(), tor.attackRoll(19, 4))
                .then(orc)
                .isUnhurt();
    }

    @Test
    @Rule({"speed.armour.strength", "speed.proficiency.by-strength"})
    void armorThatIsTooHeavyCostsTenFeetOnTopOfAShieldsFive() {
        var scale = new Armor("scale-mail", "Scale Mail", Armor.Weight.MEDIUM, 14, 4, 11, 0, true);
        var mira = hero("Mira").wearing(scale);
        assertThat(sheet(SPEED, mira.strength(11)).speed().value()).isEqualTo(30);
        assertThat(sheet(SPEED, mira.strength(10)).speed().value()).isEqualTo(20);
        assertThat(sheet(STANDARD, mira).speed().value()).isEqualTo(30);
        assertThat(sheet(SPEED, mira.carrying(PAVISE)).speed().value()).isEqualTo(15);
        assertThat(sheet(SPEED, orc.wearing(scale)).speed().value()).isEqualTo(30);

        mira.with(draft -> draft.picks = Map.of("armor-training", "none"));
        var pieces = SPEED.withAddOn(AcLessDefense.AIMED_STRIKES);
        assertThat(sheet(pieces, mira).damageReduction().value()).isEqualTo(4);
        assertThat(sheet(pieces.with(Topic.ARMOR_PROFICIENCY, RuleChoices.PLAIN), mira)
                        .damageReduction()
                        .value())
                .isZero();
    }

    @Test
    void inPlain5eOnlyHeavyArmorSlowsAndNeverADwarf() {
        var mira = hero("Mira").wearing(new Armor("plate-armor", "Plate", Armor.Weight.HEAVY, 18, 8, 15, 15, true));
        assertThat(sheet(STANDARD, mira.strength(15)).speed().value()).isEqualTo(30);
        assertThat(sheet(STANDARD, mira.strength(14)).speed().value()).isEqualTo(20);
        mira.with(draft -> draft.picks = Map.of("slowed-by-armor", "no"));
        assertThat(sheet(STANDARD, mira).speed().value()).isEqualTo(30);
    }

    @Test
    void aLanceHasSpeedOneOnFootAndThreeFromTheSaddle() {
        var knight = hero("Knight").wielding(LANCE);
        var horse = hero("Horse").size(Size.LARGE);
        var scene = fightUnder(SPEED, knight, horse, orc);
        var rider = scene.the(knight);
        var blow = new Blow(
                scene.fight(), rider, scene.the(orc), rider.sheet().strikes().get(0));
        assertThat(Speeds.ofAttack(blow).value()).isEqualTo(1);
        assertThat(Parry.open(rider).get(0).speed().value()).isEqualTo(1);

        scene.the(horse).effects().add(new Ridden(knight.id(), true), Expiry.NEVER);
        scene.given(knight, new Riding(horse.id(), Size.LARGE, true, false));
        assertThat(Speeds.ofAttack(blow).value()).isEqualTo(3);
        assertThat(Parry.open(rider).get(0).speed().value()).isEqualTo(3);
    }
}
