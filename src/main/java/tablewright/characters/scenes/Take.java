package tablewright.characters.scenes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Calendar;
import tablewright.characters.Party;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.Stage;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Referee;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.paper.Aging;
import tablewright.rules.paper.PaperCharacter;

/** One run of a scene, from the start. It collects what is to be written if the run gets to the end. */
final class Take implements Stage {
    private final long campaignId;
    private final Map<Combatant, CharacterSheet> sheets = new LinkedHashMap<>();
    private final Fight fight;
    private final List<Consumer<Aftermath>> work = new ArrayList<>();
    private final Map<Long, Function<PaperCharacter, PaperCharacter>> amendments = new HashMap<>();
    private @Nullable Table table;
    private long minutes;
    private Calendar.Spent spent = Calendar.Spent.ADVENTURING;

    Take(long campaignId, Ruleset rules, List<CharacterSheet> cast, List<Combatant> extras) {
        this.campaignId = campaignId;
        cast.forEach(it -> sheets.put(it.combatant(), it));
        this.fight = new Fight(
                rules,
                Geometry.NO_MAP,
                Stream.concat(sheets.keySet().stream(), extras.stream()).toList());
    }

    Take at(Table seated) {
        table = seated;
        return this;
    }

    @Override
    public long campaignId() {
        return campaignId;
    }

    @Override
    public Table table() {
        return Objects.requireNonNull(table);
    }

    @Override
    public Fight fight() {
        return fight;
    }

    @Override
    public Referee referee() {
        return new Referee(fight, table());
    }

    @Override
    public List<Combatant> cast() {
        return List.copyOf(sheets.keySet());
    }

    @Override
    public Combatant combatant(long characterId) {
        return cast().stream()
                .filter(it -> sheetOf(it).id() == characterId)
                .findFirst()
                .orElseThrow(Party::noSuchCharacter);
    }

    /** The character that a combatant is, or 0. */
    long characterOf(String combatantId) {
        return sheets.values().stream()
                .filter(it -> it.combatantId().equals(combatantId))
                .mapToLong(CharacterSheet::id)
                .findFirst()
                .orElse(0);
    }

    @Override
    public CharacterSheet sheetOf(Combatant character) {
        return Objects.requireNonNull(sheets.get(character));
    }

    @Override
    public void passTime(long more, Calendar.Spent how) {
        minutes += more;
        spent = how;
        for (var character : sheets.keySet()) {
            Aging.of(character, Math.toIntExact(more), table());
        }
    }

    @Override
    public void amend(long characterId, UnaryOperator<PaperCharacter> change) {
        amendments.merge(sheetOf(combatant(characterId)).id(), change, Function::andThen);
    }

    @Override
    public void afterwards(Consumer<Aftermath> more) {
        work.add(more);
    }

    long minutes() {
        return minutes;
    }

    Calendar.Spent spent() {
        return spent;
    }

    List<Consumer<Aftermath>> work() {
        return work;
    }

    Optional<PaperCharacter> amendedFacts(CharacterSheet sheet) {
        return Optional.ofNullable(amendments.get(sheet.id())).map(it -> it.apply(sheet.facts()));
    }
}
