package tablewright.spells;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tablewright.bestiary.PlainBestiary;
import tablewright.rules.features.Conjuring;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.testing.Rule;

class TinyHutTest {
    private final Figurine mira = Rehearsal.mira(17, "tiny-hut").at(0, 0);
    private final Figurine tom = Figurine.hero("Tom").at(0, 1);
    private final Figurine ogre = Rehearsal.foe("Ogre", "giant").at(6, 0);
    private final Figurine hut = Figurine.hero("Hut").entering(it -> it.waitingFor(1));

    private Rehearsal pitched(int level) {
        var rules = Scene.STANDARD.withAddOn("revised.spell-revisions");
        var figures = PlainBestiary.creature("construct", "tiny-hut");
        hut.with(draft -> {
            draft.character = false;
            draft.hitPoints = figures.hitPoints();
            draft.protection = figures.protection();
        });
        var play = new Rehearsal(rules, mira, tom, ogre, hut)
                .casts(mira, "tiny-hut", "level-" + level)
                .untilRound(1);
        var conjuring = play.the(mira).effects().first(Conjuring.class);
        assertThat(conjuring.creature()).isEqualTo("tiny-hut");
        play.isStorable();
        conjuring.bring(List.of(play.the(hut)), play.the(mira), play);
        play.isStorable();
        return play.untilRound(2);
    }

    private List<Combatant> openToTheOgre(Rehearsal play) {
        return Targets.enemies(play.the(ogre), play.fight());
    }

    @Test
    @Rule("revised.spell.tiny-hut")
    void itHasArmorClass15And100HitPointsAndGains1And25ForEachLevel() {
        var plain = pitched(3).the(hut);
        assertThat(plain.creature().protection().armorClass()).isEqualTo(15);
        assertThat(plain.vitals().hitPoints()).isEqualTo(100);

        var upcast = pitched(6).the(hut);
        assertThat(upcast.creature().protection().armorClass()).isEqualTo(18);
        assertThat(upcast.vitals().hitPoints()).isEqualTo(175);
    }

    @Test
    @Rule("revised.spell.tiny-hut")
    void itSheltersThoseInItUntilItBreaks() {
        var play = pitched(4).hurts(hut, "124 force");
        assertThat(openToTheOgre(play)).containsExactly(play.the(hut));

        play.hurts(hut, "1 force");
        assertThat(openToTheOgre(play)).containsExactly(play.the(mira), play.the(tom));
    }

    @Test
    void itEndsOnlyWhenItsCasterLeaves() {
        var play = pitched(3).does(tom, "Leave the hut");
        assertThat(openToTheOgre(play)).containsExactly(play.the(tom), play.the(hut));

        play.does(mira, "Leave and end the hut").untilRound(4);
        assertThat(openToTheOgre(play)).containsExactly(play.the(mira), play.the(tom));
    }
}
