package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.LONGSWORD;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;

/** The moments that the Speed Variant's tests share. */
public final class Duels {
    private Duels() {}

    /** Speed +5, +5 to hit and 1d8+3 slashing. */
    public static Figurine orc() {
        return monster("Orc").strength(16).wielding(LONGSWORD);
    }

    public static Cue attackerWins(Figurine attacker, Figurine defender) {
        return Cue.all(attacker.speedRoll(19), defender.speedRoll(2));
    }

    /** In melee, where the winner could still make it a tie. */
    public static Cue defenderWins(Figurine attacker, Figurine defender) {
        return Cue.all(attacker.speedRoll(2), defender.speedRoll(19), defender.keepsTheWin());
    }

    /** Between speeds of +5 and {@code defenseSpeed}, with no goading. */
    public static Cue tie(Figurine attacker, Figurine defender, int defenseSpeed) {
        return Cue.all(attacker.speedRoll(10), defender.speedRoll(15 - defenseSpeed), defender.doesNotGoad());
    }

    /** Only this bonus ties with a dodge at +0 on these dice. */
    public static void assertAttackSpeed(Figurine attacker, String strike, int bonus) {
        var dodger = hero("Dodger");
        var told = fightUnder(SPEED, attacker, dodger)
                .toldAfter(
                        attacker.picks(strike),
                        dodger.picks("dodge"),
                        attacker.speedRoll(5),
                        dodger.speedRoll(5 + bonus));
        assertThat(told).anyMatch(line -> line.endsWith(" and Dodger tie."));
    }

    /** Only this bonus ties with the orc's +5 on these dice. */
    public static void assertDefenseSpeed(Figurine defender, String defense, int bonus) {
        var orc = orc();
        var asked = fightUnder(SPEED, orc, defender)
                .askedAfter(orc.attacks(), defender.picks(defense), orc.speedRoll(10), defender.speedRoll(15 - bonus));
        assertThat(asked.kind()).as("what follows a tie").isEqualTo("goad");
    }
}
