package tablewright.rules.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class ListsTest {
    @Test
    void keepingKeepsWhatOnlyDoesWhereverTheGapsAre() {
        var places = List.of(0, 1, 2, 3);
        for (int pattern = 0; pattern < 16; pattern++) {
            int kept = pattern;
            Predicate<Integer> test = it -> (kept & (1 << it)) != 0;

            assertThat(Lists.keeping(places, test))
                    .isEqualTo(places.stream().filter(test).toList());
        }
    }
}
