package tablewright.platform.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.quarkus.qute.Engine;
import io.quarkus.qute.Template;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeptSectionsTest {
    private final Template template = Engine.builder()
            .addDefaults()
            .addSectionHelper(new KeptSections())
            .build()
            .parse("{#kept a b most=2}{a}{b}{unnamed}{/kept}");

    @Test
    void otherValuesAreDrawnAnew() {
        assertThat(List.of(draw(1, 2, ""), draw(2, 1, ""), draw(1, 2, ""))).containsExactly("12", "21", "12");
    }

    @Test
    void aSectionThatReadsMoreThanItNamesFailsItsTests() {
        draw(1, 2, "then");
        assertThatThrownBy(() -> draw(1, 2, "now")).hasStackTraceContaining("A kept section reads more");
    }

    @Test
    void onlyTheLatestAreKept() {
        for (int a = 1; a <= 3; a++) draw(a, 0, "then");
        assertThat(draw(1, 0, "now")).isEqualTo("10now");
    }

    private String draw(int a, int b, String unnamed) {
        return template.data("a", a, "b", b, "unnamed", unnamed).render();
    }
}
