package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tablewright.rules.speed.Arms.GREATSWORD;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Gear.LONGSWORD;
import static tablewright.rules.testing.Gear.PLATE;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.Map;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import tablewright.rules.acless.AcLessDefense;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Condition;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.EveryRoll;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class HeavyStrikeTest {
    private final Figurine tor = hero("Tor").strength(16).wielding(GREATSWORD);
    private final Figurine knight = monster("Knight").hitPoints(100).wearing(PLATE);

    private Cue undefended() {
        return Cue.all(tor.picks("heavy-strike"), knight.doesNotDefend());
    }

    @Test
    @Rule("speed.weapon.heavy-strike")
    void itHasDisadvantageOnSpeedAndToHitAndDealsTheHighestDice() {
        fightUnder(SPEED, tor, knight)
                .when(
                        tor.picks("heavy-strike"),
                        knight.picks("dodge"),
                        tor.speedRoll(20, 9),
                        knight.speedRoll(11),
                        tor.attackRoll(20, 5),
                        knight.d20(20))
                .then(knight)
                .hasLost(12 + 3 - 8);
    }

    @Test
    @Rule("speed.weapon.heavy-strike-prone")
    void theTargetSavesAgainstTheDamageThatItTookOrFalls() {
        var hit = Cue.all(undefended(), tor.attackRoll(10, 10));
        fightUnder(SPEED, tor, knight).when(hit, knight.d20(7)).then(knight).isNot(Condition.PRONE);
        fightUnder(SPEED, tor, knight).when(hit, knight.d20(6)).then(knight).is(Condition.PRONE);
        fightUnder(SPEED, tor, knight.armorMagic(7))
                .when(hit)
                .then(knight)
                .isUnhurt()
                .isNot(Condition.PRONE);
    }

    @Test
    void itNeedsAHeavyMeleeWeaponAndTheOptimalStrength() {
        assertThat(fightUnder(SPEED, tor.strength(15), knight).offeredAfter()).contains("heavy-strike");
        assertThat(fightUnder(SPEED.with(Topic.WEAPON_PROPERTIES, RuleChoices.PLAIN), tor, knight)
                        .offeredAfter())
                .doesNotContain("heavy-strike");
        assertThat(fightUnder(SPEED, tor.strength(14), knight).offeredAfter()).doesNotContain("heavy-strike");
        assertThat(fightUnder(SPEED, hero("Mira").strength(18).wielding(LONGBOW, LONGSWORD), knight)
                        .offeredAfter())
                .doesNotContain("heavy-strike");
    }

    @Test
    void underAnotherDefenseOnlyTheAttackRollSuffers() {
        fightUnder(STANDARD.with(Topic.WEAPON_PROPERTIES, "speed"), tor, knight)
                .when(tor.picks("heavy-strike"), tor.attackRoll(20, 13), knight.d20(15))
                .then(knight)
                .hasLost(15);
    }

    @Test
    void anAimedStrikeCanBeHeavyTooWithItsOwnSourceOfDisadvantage() {
        fightUnder(
                        SPEED.withAddOn(AcLessDefense.AIMED_STRIKES).with(Topic.ADVANTAGE, "revised"),
                        tor,
                        knight.hitPoints(28))
                .when(
                        tor.picks("aimed-strike"),
                        tor.picks("neck"),
                        tor.picks("Heavy strike"),
                        knight.doesNotDefend(),
                        tor.attackRoll(20, 20, 5),
                        knight.d20(20))
                .then(knight)
                .hasLost(7)
                .hasEffects("Neck wounded");
    }

    /** A greatsword has the figures of a maul. */
    @Test
    @DisplayName("speed-damage.heavy-strike-plate")
    void meanDamageAgainstPlate() {
        var scene = fightUnder(SPEED, tor, knight).untilAsked();
        var health = scene.the(knight).health();
        var table = new EveryRoll(Map.of("turn", "heavy-strike", "defense", "none"));
        assertThat(table.mean(scene.fight(), outcome -> 100 - health.hitPoints()))
                .isCloseTo(1799.0 / 400, within(1e-9));
    }
}
