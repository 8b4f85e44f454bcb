package tablewright.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tablewright.rules.testing.Attacks.fire;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.CHAIN_MAIL;
import static tablewright.rules.testing.Gear.CHAIN_SHIRT;
import static tablewright.rules.testing.Gear.GREATSWORD;
import static tablewright.rules.testing.Gear.LEATHER;
import static tablewright.rules.testing.Gear.LONGSWORD;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Gear.SHORTSWORD;
import static tablewright.rules.testing.Scene.REVISED;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.testing.EveryRoll;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;

/** Exact odds that were worked out apart from the engine, against every fall of the engine's dice. */
class OddsTest {
    private static final String ATTACKER_WINS = "speed.contest.attacker-wins";
    private static final String DEFENDER_WINS = "speed.contest.defender-wins";
    private static final String TIE = "speed.contest.tie";
    private static final RuleChoices REVISED_ROLLS = REVISED.with(Topic.TURNS, RuleChoices.PLAIN);
    private static final int HIT_POINTS = 1000;

    private final Figurine orc = monster("Orc").strength(16);
    private final Figurine mira = hero("Mira").hitPoints(HIT_POINTS);

    /** A verdict of the speed contest: how likely it is, and one pair of speed rolls that gives it. */
    private record Verdict(double chance, List<int[]> rolls) {}

    /** So many sources on each of the bearer's attacks and saves. */
    private record Sources(int advantages, int disadvantages) implements Effect {
        @Override
        public String label() {
            return "Sources";
        }

        @Override
        public void attacking(Blow blow) {
            IntStream.range(0, advantages).forEach(i -> blow.addAdvantage("source " + i));
            IntStream.range(0, disadvantages).forEach(i -> blow.addDisadvantage("source " + i));
        }

        @Override
        public void saving(SavingThrow save, Table table) {
            IntStream.range(0, advantages).forEach(i -> save.addAdvantage("source " + i));
        }
    }

    @Test
    @DisplayName("speed-contest.even-attacker")
    void speedContestEvenAttacker() {
        var scene = scene(SPEED, swordsman(), mira.save(Ability.DEX, 5));
        assertOdds(verdicts(scene, "dodge").get(ATTACKER_WINS).chance(), 191, 400);
    }

    @Test
    @DisplayName("speed-contest.parry-tie")
    void speedContestParryTie() {
        var scene = scene(SPEED, swordsman(), mira.dexterity(16).wielding(SHORTSWORD));
        assertOdds(verdicts(scene, "parry").get(TIE).chance(), 17, 400);
    }

    @Test
    @DisplayName("speed-contest.in-place-defender")
    void speedContestInPlaceDefender() {
        var scene = scene(SPEED, swordsman(), mira.save(Ability.DEX, 5));
        assertOdds(verdicts(scene, "dodge-in-place").get(DEFENDER_WINS).chance(), 247, 800);
    }

    @Test
    @DisplayName("speed-damage.dodge-leather")
    void speedDamageDodgeLeather() {
        var scene = scene(SPEED, swordsman(), mira.save(Ability.DEX, 5).wearing(LEATHER));
        assertOdds(damageThrough(scene, "dodge"), 41_447, 16_000);
    }

    @Test
    @DisplayName("speed-damage.parry-chain-shirt")
    void speedDamageParryChainShirt() {
        var scene = fightUnder(SPEED, mira.strength(14).wielding(LONGSWORD).wearing(CHAIN_SHIRT), swordsman())
                .when(mira.picks("wield"), mira.picks("Longsword (two hands)"), mira.endsTurn())
                .untilAsked();
        assertOdds(damageThrough(scene, "parry"), 2_115_429, 1_024_000);
    }

    @Test
    @DisplayName("speed-damage.block-chain-mail")
    void speedDamageBlockChainMail() {
        var scene = scene(
                SPEED,
                orc.wielding(GREATSWORD),
                mira.strength(16).carrying(SHIELD).wearing(CHAIN_MAIL));
        assertOdds(damageThrough(scene, "shield-block"), 181_253, 147_456);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "revised-roll.plain, 0, 0, 169, 400",
        "revised-roll.net-one, 2, 1, 2873, 4000",
        "revised-roll.net-minus-two, 0, 2, 28561, 160000"
    })
    void revisedRoll(String row, int advantages, int disadvantages, int numerator, int denominator) {
        var scene = scene(REVISED_ROLLS, orc.attack(row, 6, slashing("1")), mira.armorClassBonus(4))
                .given(orc, new Sources(advantages, disadvantages));
        assertOdds(damage(scene, new EveryRoll(Map.of())), numerator, denominator);
    }

    /** The bonus of +4 is Constitution and the proficiency bonus that every save adds. */
    @Test
    @DisplayName("revised-roll.save-stacked")
    void revisedRollSaveStacked() {
        var sting = new SaveEffect("Sting", Ability.CON, 20, fire("1"), false, null, false, Potency.MUNDANE);
        var rules = REVISED_ROLLS.withAddOn("focus").with(Topic.SAVES, "revised");
        var scene = scene(rules, orc, mira.score(Ability.CON, 14))
                .given(mira, new Sources(1, 0))
                .forcing(orc, sting, mira);
        assertOdds(1 - damage(scene, new EveryRoll(Map.of())), 37, 64);
    }

    @Test
    @DisplayName("revised-critical.mace")
    void revisedCriticalMace() {
        assertOdds(damage(scene(REVISED_ROLLS, orc.wielding(MACE), mira), afterAHit()), 36, 5);
    }

    /** The shield keeps the longsword in one hand. */
    private Figurine swordsman() {
        return orc.wielding(LONGSWORD).carrying(SHIELD);
    }

    private static Scene scene(RuleChoices choices, Figurine attacker, Figurine target) {
        return fightUnder(choices, attacker, target).untilAsked();
    }

    private static EveryRoll afterAHit() {
        return new EveryRoll(Map.of()).startingWith(List.of(new int[] {19, 19}));
    }

    private static EveryRoll defendingWith(String defense) {
        return new EveryRoll(
                Map.of("turn", "attack-0", "defense", defense, "invite", "no", "goad", "no", "overpower", "let-stand"));
    }

    private static Map<String, Verdict> verdicts(Scene scene, String defense) {
        var verdicts = new HashMap<String, Verdict>();
        defendingWith(defense).varyingOnly("speed roll").forEach(scene.fight(), outcome -> {
            String verdict = outcome.lines().stream()
                    .filter(line -> line.kind() == Line.Kind.OUTCOME)
                    .map(Line::rule)
                    .filter(Set.of(ATTACKER_WINS, DEFENDER_WINS, TIE)::contains)
                    .findFirst()
                    .orElseThrow();
            verdicts.merge(
                    verdict,
                    new Verdict(outcome.chance(), outcome.rolls().subList(0, 2)),
                    (known, another) -> new Verdict(known.chance() + another.chance(), known.rolls()));
        });
        return verdicts;
    }

    /** What follows the contest turns on its verdict alone, so it is played out once for each verdict. */
    private double damageThrough(Scene scene, String defense) {
        return verdicts(scene, defense).values().stream()
                .mapToDouble(verdict ->
                        verdict.chance() * damage(scene, defendingWith(defense).startingWith(verdict.rolls())))
                .sum();
    }

    private double damage(Scene scene, EveryRoll table) {
        var health = scene.the(mira).health();
        return table.mean(scene.fight(), outcome -> HIT_POINTS - health.hitPoints());
    }

    private static void assertOdds(double actual, int numerator, int denominator) {
        assertThat(actual).isCloseTo((double) numerator / denominator, within(1e-9));
    }
}
