package tablewright.characters.building;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tablewright.rules.build.content.Listing;
import tablewright.rules.build.content.Talent;

class BuiltInTalentsTest {
    @Test
    void everyFeatureThatALevelNamesExists() {
        var talents = BuiltInTalents.all().stream().map(Listing::sample).toList();
        var named =
                talents.stream().flatMap(it -> it.levels().values().stream()).flatMap(List::stream);

        assertThat(named)
                .isNotEmpty()
                .isSubsetOf(talents.stream().map(Talent::key).toList());
    }
}
