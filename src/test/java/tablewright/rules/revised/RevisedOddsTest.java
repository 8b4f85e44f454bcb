package tablewright.rules.revised;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tablewright.rules.testing.Attacks.fire;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.CHAIN_MAIL;
import static tablewright.rules.testing.Gear.GREATSWORD;
import static tablewright.rules.testing.Gear.LONGSWORD;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Potency;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.FightState;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Vitals;
import tablewright.rules.testing.EveryRoll;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.testing.Rule;

/** Exact odds that were worked out apart from the engine, against every fall of the engine's dice. */
class RevisedOddsTest {
    private static final RuleChoices DYING = STANDARD.withAddOn(FocusRules.KEY)
            .with(Topic.SAVES, "revised")
            .with(Topic.ADVANTAGE, "revised")
            .with(Topic.DYING, "revised");
    private static final RuleChoices DAMAGE = STANDARD.with(Topic.CRITICALS, "revised")
            .with(Topic.ARMOR, "revised")
            .with(Topic.WEAPON_PROPERTIES, "revised");

    private final Figurine mira = hero("Mira").hitPoints(1000);
    private final Figurine orc = monster("Orc").strength(16);

    @Test
    @DisplayName("dying.fresh")
    void dyingFresh() {
        assertOdds(untilSettled(dropping(4, 0), it -> it.health().life() == Life.DEAD ? 1 : 0), 59_049, 1_048_576);
    }

    @Test
    @DisplayName("dying.levels")
    void dyingLevels() {
        assertOdds(untilSettled(dropping(4, 2), it -> it.health().exhaustion() - 2), 7029, 4096);
    }

    @Test
    @DisplayName("dying.awake")
    void dyingAwake() {
        var scene = dropping(6, 0);
        var patient = scene.the(mira);

        assertOdds(
                new EveryRoll(Map.of())
                        .mean(
                                scene.fight(),
                                outcome -> patient.canAct() && patient.health().life() == Life.STABLE ? 1 : 0),
                53_361,
                160_000);
    }

    @Test
    @DisplayName("revised-critical.longsword-chain-mail")
    @Rule("revised.weapon.martial-advantage")
    void longswordAgainstChainMail() {
        var scene = fightUnder(DAMAGE, orc.wielding(LONGSWORD), mira.wearing(CHAIN_MAIL))
                .untilAsked();

        assertOdds(
                hitting()
                        .mean(
                                scene.fight(),
                                outcome -> 1000 - scene.the(mira).health().hitPoints()),
                1929,
                224);
    }

    @Test
    @DisplayName("revised-critical.greatsword-chance")
    @Rule("revised.weapon.martial-advantage")
    void greatswordChance() {
        var scene = fightUnder(DAMAGE, orc.wielding(GREATSWORD), mira).untilAsked();
        int attackAndTwoSets = 3;

        assertOdds(
                hitting().mean(scene.fight(), outcome -> outcome.rolls().size() > attackAndTwoSets ? 1 : 0), 631, 1296);
    }

    private static EveryRoll hitting() {
        return new EveryRoll(Map.of("turn", "attack-0")).startingWith(List.<int[]>of(new int[] {19}));
    }

    /** The next step drops Mira. Her whole bonus counts the proficiency bonus of 2 that every save adds. */
    private Scene dropping(int saveBonus, int exhaustion) {
        mira.score(Ability.CON, 10 + 2 * (saveBonus - 2))
                .arrivingWith(new Vitals(1, 0, Life.UP, 0, 0, exhaustion, List.of()));
        var scene = fightUnder(DYING, hero("Bran"), mira, orc);
        return scene.byHand(dm -> dm.damageNext(scene.the(mira), List.of(fire("1")), Potency.MUNDANE));
    }

    /** Steps through the rounds in which everybody else stands by, and merges the ways that lead to one state. */
    private double untilSettled(Scene scene, ToIntFunction<Combatant> measure) {
        var fight = scene.fight();
        var patient = scene.the(mira);
        double[] mean = {0};
        Map<FightState, Double> open = Map.of(fight.save(), 1.0);
        while (!open.isEmpty()) {
            var next = new HashMap<FightState, Double>();
            open.forEach((state, chance) -> {
                fight.restore(state);
                new EveryRoll(Map.of("turn", "end-turn")).forEach(fight, outcome -> {
                    if (patient.health().life() == Life.DYING) {
                        next.merge(fight.save(), chance * outcome.chance(), Double::sum);
                    } else {
                        mean[0] += chance * outcome.chance() * measure.applyAsInt(patient);
                    }
                });
            });
            open = next;
        }
        return mean[0];
    }

    private static void assertOdds(double actual, int numerator, int denominator) {
        assertThat(actual).isCloseTo((double) numerator / denominator, within(1e-7));
    }
}
