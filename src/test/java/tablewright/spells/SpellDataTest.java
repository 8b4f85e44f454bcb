package tablewright.spells;

import tablewright.rules.content.spell.Spell;
import tablewright.spells.api.SpellList;
import org.junit.jupiter.api.Test;

import static org.assertj.core.api.Assertions.assertThat;

class SpellDataTest {
    private static final SpellList SPELLS = SpellList.builtIn();

    @Test
    void everySpellOfTheSrdIsThereWithFourThatRevisedChanges() {
        assertThat(SPELLS.all()).hasSize(319 + 4).allSatisfy(spell -> {
            assertThat(spell.description()).isNotBlank();
            assertThat(spell.classes()).isNotEmpty();
        });
    }

    @Test
    void atLeast170NeedNoRuling() {
        assertThat(SPELLS.all()).filteredOn(Spell::automated).hasSizeGreaterThanOrEqualTo(170);
    }
}
