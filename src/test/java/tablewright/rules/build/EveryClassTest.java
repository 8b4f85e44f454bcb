package tablewright.rules.build;

import java.util.List;
import tablewright.rules.RuleBook;
import tablewright.rules.build.content.Talent;
import org.junit.jupiter.api.Test;

import static org.assertj.core.api.Assertions.assertThat;

class EveryClassTest {
    @Test
    void builds() {
        for (var preset : RuleBook.presets()) {
            for (var it : Built.library(preset.choices()).all(Talent.Kind.CLASS)) {
                for (int level : List.of(1, 2, 3, 5, 11, 20)) {
                    assertThat(Built.of(it.key(), level).under(preset.choices()).sheet().maxHitPoints()).isPositive();
                }
            }
        }
    }
}
