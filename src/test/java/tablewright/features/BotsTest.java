package tablewright.features;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.features.Cast.brute;
import static tablewright.features.Cast.fighter;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import tablewright.rules.bots.BotTable;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.fight.Line;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;

class BotsTest {
    private final Figurine mira = fighter("Mira");

    /** The deeds of the first combatant's first turn. */
    private static List<String> firstTurn(Scene scene) {
        var told = new ArrayList<String>();
        var table = new BotTable(new SplittableRandom(1)) {
            @Override
            public boolean listening() {
                return true;
            }

            @Override
            public void report(Line line) {
                if (line.kind() == Line.Kind.DEED) {
                    told.add(line.text());
                }
            }
        };
        var first = scene.fight().active();
        while (scene.fight().active().equals(first) && !scene.fight().isOver()) {
            scene.fight().step(table);
        }
        return told;
    }

    private static String blast(int damage) {
        return "- {name: Blast, use: action, affects: {picked: {within: 30}}, outcomes: {damage: " + damage + " fire}}";
    }

    @Test
    void aBotUsesAnActionOnlyIfItBeatsItsAttacks() {
        var fireproof = fighter("Tom").trait(DamageTrait.Kind.IMMUNITY, DamageType.FIRE);

        assertThat(firstTurn(fightUnder(STANDARD, brute(blast(9)), mira))).containsExactly("Brute uses Blast.");
        assertThat(firstTurn(fightUnder(STANDARD, brute(blast(1)), mira))).containsExactly("Brute attacks Mira: Bite.");
        assertThat(firstTurn(fightUnder(STANDARD, brute(blast(9)), fireproof)))
                .containsExactly("Brute attacks Tom: Bite.");
    }

    @Test
    void aBotTakesWhatItsMultiattackGivesForNothing() {
        assertThat(firstTurn(fightUnder(STANDARD, brute(blast(1)).multiattack("Blast", "Bite"), mira)))
                .containsExactly("Brute uses Blast.", "Brute attacks Mira: Bite.");
    }

    @Test
    void aBotNeverRepeatsWhatCostsNothing() {
        assertThat(firstTurn(fightUnder(STANDARD, brute(blast(1).replace("action", "free")), mira)))
                .containsExactly("Brute attacks Mira: Bite.");
    }

    @Test
    void aBotHealsOnlyTheBadlyHurt() {
        var brute = brute("- {name: Mend, use: action, outcomes: {heal: 20}}");

        assertThat(firstTurn(fightUnder(STANDARD, brute, mira).byHand(Cast.hurt(brute, "30 fire"))))
                .doesNotContain("Brute uses Mend.");
        assertThat(firstTurn(fightUnder(STANDARD, brute, mira).byHand(Cast.hurt(brute, "50 fire"))))
                .containsExactly("Brute uses Mend.");
    }

    @Test
    void aBotChargesAsTheFightOpens() {
        var brute = brute(
                        "- {name: Pounce, trigger: hit, requires: [with: Claw, charged: 20], outcomes: {condition: prone}}")
                .attack("Claw", 0, Attacks.slashing("1"));

        assertThat(firstTurn(fightUnder(STANDARD, brute, mira)))
                .containsExactly("Brute charges 20 ft.", "Brute attacks Mira: Claw.");
    }

    @Test
    void aBotTriesALimitedFeatureOnce() {
        var brute = brute(
                "- {name: Swell, use: action, limit: {per-rest: 1}, outcomes: {effect: {modifiers: {has: double-damage-dice}}}}");

        assertThat(firstTurn(fightUnder(STANDARD, brute, mira))).containsExactly("Brute uses Swell.");
    }
}
