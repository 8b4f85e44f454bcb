package tablewright.exchange.creatures;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Layouts of other publishers and of note-taking tools. */
class LayoutsTest {
    private static final String FIGURES = """
            Armor Class 13
            Hit Points 9 (2d6 + 2)
            Speed 30 ft.
            STR 8 DEX 14 CON 12 INT 6 WIS 10 CHA 7
            """;

    @Test
    void theChallengeCanStandBesideTheNameOrUnderIt() {
        Reading.ofText("GATE GUARD   CR 1/8 MINION (5 XP)\nSmall humanoid\n" + FIGURES)
                .has("{name: Gate Guard, challenge: {rating: 1/8, xp: 5}}");
        Reading.ofText("shiFting huLK\nCR 2 Brute\n450 XP\nSmall aberration, unaligned\n" + FIGURES)
                .has("{name: Shifting Hulk, challenge: 2}");
    }

    @Test
    void aPdfCanLoseTheSpaceAfterAStop() {
        var read = Reading.ofBody("""
                aCtiOns
                Sting.Melee Weapon Attack: +5 to hit, reach 5 ft.Hit: 7(1d8 + 3) piercing damage.The target must
                succeed on a DC 12 Constitution saving throw or be poisoned for 1 minute (save ends at end of turn).""");

        assertThat(read.hasProblemsAt().entry().attacks()).containsOnlyKeys("Sting");
    }

    @Test
    void scoresCanBeATableWithARowForEach() {
        Reading.ofText("""
                # Moss Ape
                *Medium Beast, Unaligned*

                - **Armor Class:** 12
                - **Hit Points:** 19 (3d8 + 6)
                - **Speed:** 30 ft.

                |STAT|SCORE|MOD|SAVE|
                | --- | --- | --- | --- |
                | STR | 16 | +3 | +5 |
                | DEX | 14 | +2 | +2 |
                | CON | 14 | +2 | +2 |
                | INT | 6 | --2 | --2 |
                | WIS | 12 | +1 | +1 |
                | CHA | 7 | --2 | --2 |

                - **CR** 1/2""")
                .has("{abilities: {str: 16, dex: 14, con: 14, int: 6, wis: 12, cha: 7}, saves: {str: 5}}")
                .hasProblemsAt();
    }

    @Test
    void open5eKeepsListsAsTextInItsOwnFiles() {
        var read = Reading.only(CreatureFiles.inJson(Reading.json("""
                [{"model": "api.monster", "fields": {"name": "Fen Toad", "armor_class": 11, "hit_points": 7,
                  "speed_json": "{\\"swim\\": 20}", "reactions_json": "null",
                  "actions_json": "[{\\"name\\": \\"Bite\\", \\"desc\\": \\"Melee Weapon Attack: +3 to hit. Hit: 1d4 acid damage.\\"}]"}}]""")));

        assertThat(read.has("{speeds: {swim: 20}}").entry().attacks()).containsOnlyKeys("Bite");
    }
}
