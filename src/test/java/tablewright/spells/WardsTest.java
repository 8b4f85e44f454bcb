package tablewright.spells;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tablewright.play.api.StoredJson;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Nature;
import tablewright.rules.content.StatBlock;
import tablewright.rules.features.Conjuring;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.items.Boon;
import tablewright.rules.items.MagicItem;
import tablewright.rules.items.MagicItems;
import tablewright.rules.items.Powers;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;

/** Magic Circle and Antimagic Field, at DC 13. */
class WardsTest {
    private final Figurine mira = Rehearsal.mira(17, "magic-circle", "antimagic-field", "mage-armor", "fire-bolt")
            .at(5, 5);

    private static Figurine caster(String type, int x) {
        return Rehearsal.casting(Rehearsal.foe("Foe", type), 5, "misty-step", "charm-person", "magic-missile", "haste")
                .at(x, 5);
    }

    private static String square(int x) {
        return new Square(x, 5).label();
    }

    private Rehearsal circled(String option, Figurine foe) {
        return new Rehearsal(Scene.STANDARD, mira, foe)
                .casts(mira, "magic-circle", "level-3")
                .does(mira, "Place the circle", square(5), option);
    }

    private boolean walksIn(String type) {
        var foe = caster(type, 10);
        var play = circled("Keep out fiends", foe).does(foe, "move", square(6));
        return play.isUnder(foe, "In the Magic Circle");
    }

    @Test
    void onlyTheChosenKindCannotWalkIn() {
        assertThat(walksIn("fiend")).isFalse();
        assertThat(walksIn("undead")).isTrue();
    }

    @Test
    void teleportingInTakesACharismaSave() {
        var foe = caster("fiend", 10);
        var failed = circled("Keep out fiends", foe).rolling(foe, 12).casts(foe, "misty-step", "level-2", square(6));
        assertThat(failed.the(foe).square()).isEqualTo(new Square(10, 5));

        var saved = circled("Keep out fiends", foe).rolling(foe, 13).casts(foe, "misty-step", "level-2", square(6));
        assertThat(saved.the(foe).square()).isEqualTo(new Square(6, 5));
    }

    @Test
    void facingInwardItIsAPrison() {
        var foe = caster("fey", 6);
        var play = circled("Keep them in", foe).does(foe, "move", square(11));
        assertThat(play.told()).contains("Foe cannot cross the Magic Circle.");
        play.isStorable();
        assertThat(play.isUnder(foe, "In the Magic Circle")).isTrue();
    }

    @Test
    void theChosenKindCannotCharmThoseInside() {
        mira.with(draft -> draft.nature = new Nature("humanoid", 0, 17, 17, Map.of(), false));
        var foe = caster("fey", 10);
        circled("Keep out fey", foe)
                .rolling(mira, 2)
                .casts(foe, "charm-person", "level-1")
                .then(mira)
                .isNot(Condition.CHARMED);
        circled("Keep out undead", foe)
                .rolling(mira, 2)
                .casts(foe, "charm-person", "level-1")
                .then(mira)
                .is(Condition.CHARMED);
    }

    @Test
    void nobodyCastsInAntimagicOrIntoIt() {
        var foe = caster("humanoid", 10);
        var play = new Rehearsal(Scene.STANDARD, mira, foe).casts(mira, "antimagic-field");
        play.tries(mira, "spell-fire-bolt");
        play.tries(foe, "spell-magic-missile");
        assertThat(play.told()).filteredOn(it -> it.contains(" casts ")).containsExactly("Mira casts Antimagic Field.");
    }

    @Test
    void aSpellIsSuspendedInAntimagicAndResumesOutsideIt() {
        var foe = caster("humanoid", 10);
        var play = new Rehearsal(Scene.STANDARD, mira, foe)
                .casts(foe, "haste", foe.id())
                .casts(mira, "antimagic-field");
        assertThat(play.the(foe).speed()).isEqualTo(60);

        play.byHand(dm -> dm.place(play.the(foe), new Square(7, 5))).untilRound(4);
        assertThat(play.the(foe).speed()).isEqualTo(30);
        play.isStorable();

        play.byHand(dm -> dm.place(play.the(foe), new Square(8, 5))).untilRound(5);
        assertThat(play.the(foe).speed()).isEqualTo(60);
    }

    @Test
    void theCastersOwnSpellsWaitForTheFieldToEnd() {
        var foe = caster("humanoid", 6);
        var play = new Rehearsal(Scene.STANDARD, mira, foe)
                .casts(mira, "mage-armor", "level-1", mira.id())
                .casts(mira, "antimagic-field");
        play.rolling(foe, 10).does(foe, "Club").then(mira).hasLost(10);

        play.byHand(dm -> dm.lift(play.the(mira), "Concentrating: Antimagic Field"));
        play.does(foe, "Club").then(mira).hasLost(10);
    }

    @Test
    void magicItemsAreOrdinaryInAntimagic() {
        var ring = new Powers(
                0,
                false,
                "",
                0,
                null,
                false,
                List.of(new Boon.ArmorClass(1, false)),
                List.of(),
                List.of(),
                List.of(),
                false,
                false);
        var sword = new Powers(2, false, "", 0, null, false, List.of(), List.of(), List.of(), List.of(), false, false);
        var plain = Figurine.hero("Tom").attack("Sword", 0, Damage.parse("6 slashing"));
        var geared = MagicItems.apply(
                plain.statBlock(),
                List.of(
                        new MagicItem("1", "Ring", MagicItem.Kind.OTHER, ring, true, 1, "", List.of()),
                        new MagicItem("2", "Sword +2", MagicItem.Kind.WEAPON, sword, true, 1, "Sword", List.of())),
                name -> Optional.empty());
        var tom = plain.at(7, 5).with(draft -> {
            draft.attacks = geared.attacks();
            draft.protection = geared.protection();
            draft.mundane = geared.mundane();
        });
        var foe = caster("humanoid", 8);
        var play = new Rehearsal(Scene.STANDARD, mira, tom, foe).casts(mira, "antimagic-field");

        play.does(tom, "Sword").then(foe).hasLost(6);
        play.rolling(foe, 10).does(foe, "Club").then(tom).hasLost(10);
        assertThat(StoredJson.read(StoredJson.write(geared), StatBlock.class)).isEqualTo(geared);

        play.byHand(dm -> dm.place(play.the(mira), new Square(0, 5)))
                .untilRound(play.fight().clock().round() + 1);
        play.does(tom, "Sword").then(foe).hasLost(6 + 8);
        play.does(foe, "Club").then(tom).hasLost(10);
    }

    @Test
    void aPolymorphedCreatureIsItselfInAntimagic() {
        var foe = Rehearsal.casting(Rehearsal.foe("Foe", "humanoid"), 7, "polymorph")
                .at(10, 5);
        var play = new Rehearsal(Scene.STANDARD, mira, foe).casts(foe, "polymorph", foe.id());
        var ape = Rehearsal.foe("Ape", "beast").statBlock();
        play.the(foe).effects().first(Conjuring.class).become(ape, play.the(foe), play);

        play.casts(mira, "antimagic-field")
                .byHand(dm -> dm.place(play.the(foe), new Square(7, 5)))
                .untilRound(4);
        assertThat(play.the(foe).creature().name()).isEqualTo("Foe");
        play.isStorable();

        play.byHand(dm -> dm.place(play.the(foe), new Square(9, 5))).untilRound(5);
        assertThat(play.the(foe).creature().name()).isEqualTo("Ape");
    }

    @Test
    void aSummonedCreatureWinksOutInAntimagic() {
        var druid = Rehearsal.casting(Rehearsal.foe("Druid", "humanoid"), 5, "conjure-animals")
                .at(12, 5);
        var bear = Rehearsal.foe("Bear", "beast").entering(it -> it.waitingFor(1));
        var play = new Rehearsal(Scene.STANDARD, mira, druid, bear).casts(druid, "conjure-animals");
        play.the(druid).effects().first(Conjuring.class).bring(List.of(play.the(bear)), play.the(druid), play);
        play.casts(mira, "antimagic-field")
                .byHand(dm -> dm.place(play.the(bear), new Square(6, 5)))
                .untilRound(4);
        assertThat(play.the(bear).canAct()).isFalse();
        assertThat(Targets.enemies(play.the(mira), play.fight())).containsExactly(play.the(druid));

        play.byHand(dm -> dm.place(play.the(mira), new Square(0, 5))).untilRound(5);
        assertThat(play.the(bear).canAct()).isTrue();
    }
}
