package tablewright.spells;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.testing.Figurine;

/** Spells with a course of their own. Every die but a d20 shows 2, and foes fail their saves. */
class GreatSpellsTest {
    private final Figurine ogre = Rehearsal.foe("Ogre", "humanoid");

    private static Rehearsal play(Figurine... figurines) {
        return new Rehearsal(RuleBook.preset("standard").choices(), figurines);
    }

    @Test
    void theStormBringsThunderAcidLightningHailAndThenColdEachRound() {
        var mira = Rehearsal.mira(17, "storm-of-vengeance");
        var play = play(mira, ogre)
                .casts(mira, "storm-of-vengeance", "all-enemies", "Ogre")
                .untilRound(7);
        assertThat(play.rolls())
                .filteredOn(it -> it.endsWith("d6"))
                .containsExactly("2d6", "1d6", "10d6", "2d6", "1d6", "1d6");
    }

    @Test
    void aDelayedBlastGainsADieForEachTurnThatItWaits() {
        var mira = Rehearsal.mira(13, "delayed-blast-fireball");
        var play = play(mira, ogre).casts(mira, "delayed-blast-fireball").untilRound(4);
        play.does(mira, "Let the bead burst", "all-enemies", "Ogre");
        assertThat(play.rolls()).contains("15d6");
        assertThat(play.isUnder(mira, "bead")).isFalse();
    }

    @Test
    void aFlamingSphereRamsOnlyOneThatItHasReached() {
        var mira = Rehearsal.mira(3, "flaming-sphere").at(0, 0);
        var play = play(mira, ogre.at(10, 0)).casts(mira, "flaming-sphere", "C6");
        play.does(mira, "Roll the sphere", "D6").then(ogre).isUnhurt();
        play.does(mira, "Roll the sphere", "K1").then(ogre).hasLost(2 * 2);
    }

    @Test
    void sanctuaryOutlastsHealingButNotASpellOnAnEnemy() {
        var mira = Rehearsal.mira(5, "sanctuary", "cure-wounds", "sacred-flame");
        var play = play(mira, ogre).casts(mira, "sanctuary").untilRound(2).casts(mira, "cure-wounds", "level-1");
        assertThat(play.isUnder(mira, "Sanctuary")).isTrue();
        assertThat(play.casts(mira, "sacred-flame").isUnder(mira, "Sanctuary")).isFalse();
    }

    @Test
    void mockeryHindersASpellAttackToo() {
        var mira = Rehearsal.mira(1, "vicious-mockery");
        var play = play(mira, Rehearsal.casting(ogre, 1, "fire-bolt"))
                .casts(mira, "vicious-mockery")
                .casts(ogre, "fire-bolt");
        assertThat(play.told()).anyMatch(it -> it.contains("disadvantage: Vicious Mockery"));
    }

    @Test
    void aGlyphWaitsForItsCastersWordAndBurstsOnce() {
        var mira = Rehearsal.mira(7, "glyph-of-warding");
        var play = play(mira, ogre).casts(mira, "glyph-of-warding", "level-4");
        play.does(mira, "The glyph goes off", "all-enemies", "Ogre", "Cold")
                .then(ogre)
                .hasLost(6 * 2);
        assertThat(play.tries(mira, "The glyph goes off")).isFalse();
    }

    @Test
    void aSymbolOfDeathGoesOnStrikingThoseWhoStay() {
        var mira = Rehearsal.mira(13, "symbol");
        var play = play(mira, ogre)
                .casts(mira, "symbol")
                .does(mira, "The symbol goes off", "all-enemies", "Ogre", "Death");
        play.then(ogre).hasLost(10 * 2);
        play.untilRound(2).then(ogre).hasLost(2 * 10 * 2);
        assertThat(play.tries(mira, "The symbol goes off")).isFalse();
    }

    @Test
    void aForbiddanceBurnsFiendsAndNobodyElse() {
        var mira = Rehearsal.mira(11, "forbiddance");
        var imp = Rehearsal.foe("Imp", "fiend");
        var play = play(mira, ogre, imp).casts(mira, "forbiddance");
        play.does(mira, "Mark the forbidden ground", "all-enemies", "Radiant").untilRound(2);
        play.then(imp).hasLost(5 * 2);
        play.then(ogre).isUnhurt();
    }

    @Test
    void sendingTheLastFoeToAnotherPlaneWinsTheFight() {
        var mira = Rehearsal.mira(13, "plane-shift");
        var play = play(mira, ogre).casts(mira, "plane-shift", "Banish a foe");
        assertThat(play.the(ogre).isRemoved()).isTrue();
        assertThat(play.fight().isOver()).isTrue();
    }

    @Test
    void sleetBreaksConcentration() {
        var mira = Rehearsal.mira(5, "sleet-storm");
        var play = play(mira, Rehearsal.casting(ogre, 1, "bless")).casts(ogre, "bless");
        assertThat(play.isUnder(ogre, "Concentrating")).isTrue();
        play.casts(mira, "sleet-storm", "all-enemies", "Ogre").untilRound(3);
        assertThat(play.isUnder(ogre, "Concentrating")).isFalse();
    }

    @Test
    void aCurseLastsAMinuteButFromTheFifthLevelHoursWithoutConcentration() {
        var mira = Rehearsal.mira(9, "bestow-curse");
        var brief = play(mira, ogre)
                .casts(mira, "bestow-curse", "level-3", "Weak Charisma")
                .untilRound(13);
        assertThat(brief.isUnder(ogre, "Cursed")).isFalse();
        var lasting = play(mira, ogre)
                .casts(mira, "bestow-curse", "level-5", "Weak Charisma")
                .untilRound(13);
        assertThat(lasting.isUnder(ogre, "Cursed")).isTrue();
        assertThat(lasting.isUnder(mira, "Concentrating")).isFalse();
    }
}
