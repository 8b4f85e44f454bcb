package tablewright.rules.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.block.BlockRules;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Defending;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Scene;

/** The odds of one attack on the real engine, and the hints that estimate them. */
@Tag("engine-only")
class DefenseHintsTest {
    private static final RuleChoices ACLESS = RuleBook.preset("acless").choices();

    private final Figurine swordsman =
            monster("Orc").strength(16).wielding(Gear.LONGSWORD).carrying(Gear.SHIELD);
    private final Figurine mira = hero("Mira").hitPoints(50);

    private static Map<String, Double> odds(RuleChoices rules, Figurine attacker, String attack, Figurine defender) {
        return AttackOdds.of(RuleBook.assemble(rules), attacker.statBlock(), attack, defender.statBlock()).stream()
                .collect(Collectors.toMap(AttackOdds.Line::defense, AttackOdds.Line::meanDamage));
    }

    /** The prompt, the best odds, and each hint by the standing key of its defense. Every d20 shows 12. */
    private static Map<String, String> shown(RuleChoices rules, Figurine attacker, Figurine defender) {
        return shown(fightUnder(rules, attacker, defender).untilAsked());
    }

    private static Map<String, String> shown(Scene scene) {
        var shown = new LinkedHashMap<String, String>();
        scene.fight().step(new Table() {
            @Override
            public int[] roll(Combatant roller, String purpose, int count, int sides) {
                return IntStream.generate(() -> Math.min(12, sides))
                        .limit(count)
                        .toArray();
            }

            @Override
            public <T extends Choice> T choose(Combatant chooser, Question<T> question) {
                if (question instanceof Defending || question.kind().equals("defense")) {
                    shown.put("prompt", question.prompt());
                    shown.put("best", question.favored().standingKey());
                    question.options().forEach(it -> shown.put(it.standingKey(), question.advice(it)));
                }
                return Bot.answer(question);
            }
        });
        return shown;
    }

    @Test
    void anAttackForecastMeetsTheExactOdds() {
        var dodger =
                odds(SPEED, swordsman, "longsword", mira.save(Ability.DEX, 5).wearing(Gear.LEATHER));
        var blocker = odds(
                SPEED,
                monster("Orc").strength(16).wielding(Gear.GREATSWORD),
                "Greatsword",
                mira.strength(16).carrying(Gear.SHIELD).wearing(Gear.CHAIN_MAIL));

        assertThat(dodger.get("dodge")).isCloseTo(41_447.0 / 16_000, withinPercentage(1));
        assertThat(blocker.get("shield-block")).isCloseTo(181_253.0 / 147_456, withinPercentage(1));
    }

    /** A longsword at +5 for 1d8+3 is just what a hint takes a Medium attacker to have. */
    @Test
    void hintsAreWithinAQuarterOfAHitPointOfTheRealRules() {
        var defender = mira.strength(16)
                .dexterity(14)
                .wielding(Gear.LONGSWORD)
                .carrying(Gear.SHIELD)
                .wearing(Gear.CHAIN_SHIRT);
        var hints = shown(SPEED, swordsman, defender);
        var real = odds(SPEED, swordsman, "Longsword", defender);

        assertThat(real).containsOnlyKeys("none", "parry", "shield-block", "dodge", "dive", "dodge-in-place");
        real.forEach((defense, damage) -> assertThat(
                        Double.parseDouble(hints.get(defense).split(" ", -1)[1]))
                .as(defense)
                .isCloseTo(damage, within(0.25)));
        assertThat(hints.get("best"))
                .isEqualTo(Collections.min(real.entrySet(), Map.Entry.comparingByValue())
                        .getKey());
        assertThat(hints.get(hints.get("best"))).endsWith("best odds");
    }

    /** +4 to hit is DC 12, which her +2 meets 11 times in 20. A typical Medium hit is 1d8+3. */
    @Test
    void aBlockPointShowsWhatItIsLikelyToSave() {
        var rules = Scene.STANDARD.withAddOn(BlockRules.POOL);
        var weak = monster("Brute").attack("Claw", 4, slashing("1d4"));
        var strong = monster("Brute").attack("Claw", 4, slashing("6d12+9"));

        var hints = shown(rules, weak, mira.dexterity(14));

        assertThat(hints)
                .containsEntry("keep", "Expect 7.5 damage")
                .containsEntry("block", "Expect 3.4 damage: best odds")
                .isEqualTo(shown(rules, strong, mira));
    }

    /** DC 13 stands for 20 damage, and her +0 fails 12 times in 20. */
    @Test
    void anAreaIsJudgedByItsDifficultyAndNotByItsDice() {
        var defender = mira.strength(16).carrying(Gear.SHIELD);
        Function<String, Map<String, String>> hints = dice -> {
            var dragon = monster("Dragon");
            var breath =
                    new SaveEffect("Breath", Ability.DEX, 13, Attacks.fire(dice), true, null, true, Potency.MUNDANE);
            return shown(fightUnder(SPEED, dragon, defender).untilAsked().forcing(dragon, breath, defender));
        };

        assertThat(hints.apply("2d6"))
                .containsEntry("none", "Expect 16.0 damage")
                .containsEntry("best", "shield-block")
                .isEqualTo(hints.apply("20d6"));
    }

    /** Where the attack is rolled before the defense is chosen, its total is no secret. */
    @Test
    void attackersThatDifferOnlyInSecretsGiveTheSameHints() {
        var weak = monster("Brute").hitPoints(5).attack("Claw", 4, slashing("1d4"));
        var strong = monster("Brute")
                .hitPoints(300)
                .attack("Claw", 4, slashing("6d12+9"), Damage.of("4d6", DamageType.POISON));
        var sure = monster("Brute").attack("Claw", 19, slashing("1d4"));
        var defender = mira.strength(14).dexterity(14).wielding(Gear.LONGSWORD).carrying(Gear.BUCKLER);

        assertThat(shown(SPEED, weak, defender))
                .isEqualTo(shown(SPEED, strong, defender))
                .isEqualTo(shown(SPEED, sure, defender));
        assertThat(shown(ACLESS, weak, defender))
                .isEqualTo(shown(ACLESS, strong, defender))
                .containsKey("dodging");
        assertThat(shown(ACLESS, weak, defender).get("dodging")).startsWith("Expect ");
    }
}
