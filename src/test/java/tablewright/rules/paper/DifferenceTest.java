package tablewright.rules.paper;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tablewright.rules.RuleBook;
import tablewright.rules.build.Built;
import tablewright.rules.build.content.Talent;

class DifferenceTest {
    @ParameterizedTest
    @ValueSource(strings = {"standard", "speed", "all"})
    void comparesEveryNumberAsTheSheetShowsIt(String preset) {
        var library = Built.library(RuleBook.preset(preset).choices());
        for (var characterClass : library.all(Talent.Kind.CLASS)) {
            var sheet = Built.of(characterClass.key(), 8).under(preset).paper().under(library.rules());
            var compared = new HashMap<String, String>();
            sheet.sections().forEach(section -> section.forEach(compared::putIfAbsent));

            assertThat(compared)
                    .containsAllEntriesOf(sheet.entries().stream()
                            .collect(toMap(Entry::label, Entry::value, (first, later) -> first)))
                    .containsEntry("Level", "8");
        }
    }
}
