package tablewright.rules.build;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tablewright.rules.content.Abilities;
import tablewright.rules.paper.Entry;
import tablewright.rules.paper.ExplainedSheet;
import tablewright.rules.testing.Gear;

/** What the sheet and the builder tell of a built character. */
class SheetReasonsTest {
    private static ExplainedSheet sheet(Built built) {
        return built.paper().under(built.library().rules());
    }

    private static Entry number(String label, Built built) {
        return sheet(built).entries().stream()
                .filter(it -> it.label().equals(label))
                .findFirst()
                .orElseThrow();
    }

    private static String text(String key, Outline outline) {
        return outline.features().stream()
                .filter(it -> it.key().equals(key))
                .findFirst()
                .orElseThrow()
                .text();
    }

    @Test
    void aPaladinsSavesCountHerOwnAura() {
        var save = number("Wisdom save", Built.of("paladin", 6).scores(16, 10, 14, 8, 12, 16));

        assertThat(save.value()).isEqualTo("+7");
        assertThat(save.explanation()).isEqualTo("1 WIS + 3 proficiency + 3 Aura of Protection");
    }

    @Test
    void dragonScalesAreNoMagicItem() {
        assertThat(number("AC", Built.of("sorcerer", 1).scores(8, 14, 14, 10, 10, 16))
                        .explanation())
                .isEqualTo("10 base + 2 DEX + 3 Draconic Resilience");
    }

    @Test
    void aPairOfDaggersIsListedOnce() {
        assertThat(sheet(Built.of("rogue", 1).wielding(Gear.DAGGER, Gear.DAGGER))
                        .distinctAttacks())
                .extracting(it -> it.strike().name())
                .containsExactlyInAnyOrder("Dagger", "Dagger (thrown)", "Dagger (off hand)", "Unarmed Strike");
        assertThat(sheet(Built.of("rogue", 1).under("speed").wielding(Gear.DAGGER, Gear.DAGGER))
                        .defenses())
                .extracting(Entry::label)
                .contains("Parry with Dagger")
                .doesNotContain("Parry with Dagger 2");
    }

    @Test
    void aForbiddenFeatIsDescribedAtTheCharactersOwnLevel() {
        var offer = Built.of("fighter", 4).rawScores(15, 8, 14, 10, 10, 10).outline().decisions().stream()
                .flatMap(it -> it.offer("defensive-duelist").stream())
                .findFirst()
                .orElseThrow();

        assertThat(offer.isLegal()).isFalse();
        assertThat(offer.text()).contains("adds 2 ");
    }

    @Test
    void formulasGoByScoresThatMagicSetsButPreparedSpellsStay() {
        var own = Built.of("wizard", 1)
                .race("dragonborn")
                .scores(8, 14, 10, 14, 10, 10)
                .outline();

        var aided = own.withScoresAt(new Abilities(8, 14, 19, 19, 10, 10));

        assertThat(text("red-dragon-ancestry", own)).contains("DC 10");
        assertThat(text("red-dragon-ancestry", aided)).contains("DC 14");
        assertThat(aided.spellcasting()).isEqualTo(own.spellcasting());
    }

    @Test
    void aChangedChoiceIsNamedWithWhatWentAndCame() {
        var before = Built.of("fighter", 1).choosing("defense").outline();
        var after = Built.of("fighter", 1).choosing("archery").outline();

        assertThat(ChangedChoices.between(before, after)).containsExactly("Fighting Style: Defense → Archery");
    }
}
