package tablewright.rules.items;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AttunerTest {
    private static final List<String> KINDS =
            List.of("Dwarf", "Elf", "Orc", "Bard", "Cleric", "Druid", "Fighter", "Sorcerer");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Hill Dwarf Fighter 5        | false | a dwarf                      | true
            Hill Dwarf Fighter 5        | false | a spellcaster                | false
            Hill Dwarf Fighter 5        | false | a bard, cleric, or druid     | false
            Hill Dwarf Fighter 5        | false | a creature of good alignment | true
            Human Fighter 3 / Cleric 2  | true  | a bard, cleric, or druid     | true
            Human Fighter 3 / Cleric 2  | true  | A Spellcaster                | true
            Half-Elf Sorcerer 1         | true  | an elf                       | true
            Half-Elf Sorcerer 1         | true  | an orc or a dwarf            | false
            """)
    void anItemAdmitsThoseItNames(String character, boolean casts, String attunedBy, boolean admitted) {
        assertThat(new Attuner(character, casts, KINDS).isAmong(attunedBy)).isEqualTo(admitted);
    }
}
