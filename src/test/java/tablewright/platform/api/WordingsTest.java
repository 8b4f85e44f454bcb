package tablewright.platform.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import org.junit.jupiter.api.Test;

class WordingsTest {
    @Test
    void aWordingHoldsOnlyForTheVerySubjectAndRules() {
        var wordings = new Wordings<String>(10);
        var spell = new ArrayList<String>();
        var rules = new Object();

        assertThat(wordings.get(spell, rules, () -> "first")).isEqualTo("first");
        assertThat(wordings.get(spell, rules, () -> "again")).isEqualTo("first");
        assertThat(wordings.get(new ArrayList<>(spell), rules, () -> "edited")).isEqualTo("edited");
        assertThat(wordings.get(spell, new Object(), () -> "revised")).isEqualTo("revised");
    }
}
