package tablewright.exchange.campaigns;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;

/** Pins every name that stored JSON has in it: effects' keys, the kinds of sealed types, components and constants. */
class StoredNamesTest {
    /** What is stored whole, in a column or inside a scene. */
    private static final List<String> DOCUMENTS = List.of(
            "campaigns.api.Almanac",
            "characters.Pack",
            "characters.adventuring.Expeditions$Plan",
            "characters.casting.CastScene$Plan",
            "characters.casting.CopyScene$Plan",
            "characters.casting.Expense",
            "characters.history.HistoryEntry$Open",
            "characters.history.Snapshot",
            "characters.leisure.FeatureUses$Plan",
            "characters.scenes.Rolls$Plan",
            "characters.scenes.Script",
            "downtime.Petition",
            "downtime.StepRow$Stored",
            "downtime.Theater$Booking",
            "downtime.Theater$Fee",
            "encounters.fights.live.Progress",
            "encounters.fights.live.Roster",
            "encounters.loot.FallenGear",
            "encounters.loot.Hoard",
            "encounters.prep.GroupPicks",
            "encounters.prep.Layout",
            "rules.paper.PaperCharacter");

    private final Set<Class<?>> seen = new HashSet<>();
    private final Set<String> names = new TreeSet<>();

    @Test
    void whatIsStoredKeepsItsNames() throws Exception {
        RuleBook.effects().forEach((key, type) -> {
            seen.add(type);
            names.add("effect " + key + partsOf(type));
        });
        RuleBook.effects().values().forEach(this::visitComponents);
        for (String document : DOCUMENTS) visit(Class.forName("tablewright." + document));
        Files.write(Path.of("target", "stored-names.txt"), names);

        try (var pinned = StoredNamesTest.class.getResourceAsStream("/campaign-files/stored-names.txt")) {
            assertThat(names)
                    .as("""
                        A name that is gone needs a migration, a new component a default for what is stored without it, \
                        and a row id its path in a CampaignTables bean. Then copy target/stored-names.txt to \
                        src/test/resources/campaign-files""")
                    .hasSameElementsAs(
                            new String(pinned.readAllBytes(), UTF_8).lines().toList());
        }
    }

    private void visit(Type type) {
        if (type instanceof ParameterizedType generic) {
            visit(generic.getRawType());
            Stream.of(generic.getActualTypeArguments()).forEach(this::visit);
        } else if (type instanceof WildcardType any) {
            Stream.of(any.getUpperBounds()).forEach(this::visit);
        } else if (type instanceof Class<?> plain && plain.getName().startsWith("tablewright.") && seen.add(plain)) {
            if (plain.isInterface() && plain.isSealed()) {
                var kinds = List.of(plain.getPermittedSubclasses());
                names.add("sealed " + nameOf(plain) + listed(kinds.stream().map(Class::getSimpleName)));
                kinds.forEach(this::visit);
            } else if (plain.isRecord() || plain.isEnum()) {
                names.add((plain.isEnum() ? "enum " : "record ") + nameOf(plain) + partsOf(plain));
                visitComponents(plain);
            }
        }
    }

    private void visitComponents(Class<?> type) {
        if (type.isRecord()) Stream.of(type.getRecordComponents()).forEach(it -> visit(it.getGenericType()));
    }

    private static String partsOf(Class<?> type) {
        if (type.isEnum()) return listed(Stream.of(type.getEnumConstants()).map(it -> ((Enum<?>) it).name()));
        return listed(
                type.isRecord() ? Stream.of(type.getRecordComponents()).map(RecordComponent::getName) : Stream.empty());
    }

    private static String listed(Stream<String> parts) {
        return parts.sorted().map(it -> " " + it).collect(Collectors.joining("", ":", ""));
    }

    private static String nameOf(Class<?> type) {
        return type.getName().substring(type.getPackageName().length() + 1).replace('$', '.');
    }
}
