package tablewright.spells;

import jakarta.ws.rs.DefaultValue;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jboss.resteasy.reactive.RestQuery;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.Rulesets;
import tablewright.platform.api.Fields;
import tablewright.platform.api.SearchWords;
import tablewright.platform.api.form.Option;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.spell.Spell;
import tablewright.spells.api.SpellCard;
import tablewright.spells.api.SpellList;

/** The filters of the list of spells, as they were typed. */
public class SpellSearch {
    private static final int LONGEST = 200;
    private static final int LONGEST_KEYS = 4000;

    @RestQuery
    @DefaultValue("")
    public String q = "";

    @RestQuery("class")
    @DefaultValue("")
    public String classKey = "";

    @RestQuery
    @DefaultValue("")
    public String level = "";

    @RestQuery
    @DefaultValue("")
    public String school = "";

    @RestQuery
    @DefaultValue("")
    public String only = "";

    /** With commas between them. */
    @RestQuery
    @DefaultValue("")
    public String keys = "";

    /** A kind of spell to keep. */
    public enum Only implements Keyed {
        RITUALS(card -> card.spell().ritual()),
        CONCENTRATION(card -> card.spell().concentration()),
        AUTOMATED(card -> card.spell().automated()),
        CHANGED(SpellCard::isChanged),
        OWN(SpellCard::isOwn);

        @SuppressWarnings("ImmutableEnumChecker") // They capture nothing.
        private final Predicate<SpellCard> test;

        Only(Predicate<SpellCard> test) {
            this.test = test;
        }
    }

    /** A spell on no class's list is the DM's secret, unless it is asked for by its key. */
    List<SpellCard> in(SpellList spells, Membership viewer) {
        var rules = Rulesets.of(viewer.rules()).sheetRules();
        var words = SearchWords.of(Fields.optionalText("The search", q, LONGEST));
        var list = Fields.optionalText("The class", classKey, LONGEST).toLowerCase(Locale.ROOT);
        var wantedLevel = Fields.optionalWholeNumber("The level", level, 0, Spell.HIGHEST_LEVEL);
        var wantedSchool = Fields.choice(Spell.School.class, "school", school);
        var kind = Fields.choice(Only.class, "kind of spell", only);
        var named = List.of(Fields.optionalText("The keys", keys, LONGEST_KEYS).split(",", -1));
        return spells.all().stream()
                .filter(it -> keys.isBlank() ? viewer.isDm() || !it.classes().isEmpty() : named.contains(it.key()))
                .filter(it -> list.isEmpty() || it.classes().contains(list))
                .filter(it -> wantedSchool.isEmpty() || wantedSchool.get() == it.school())
                .filter(it -> words.isEmpty()
                        || SearchWords.unmatched(words, searchable(it)).isEmpty())
                .map(it -> SpellCard.of(it, rules))
                .filter(it -> wantedLevel.isEmpty()
                        || wantedLevel.getAsInt() == it.spell().level())
                .filter(it -> kind.isEmpty() || kind.get().test.test(it))
                .toList();
    }

    /** "Hunters mark" finds Hunter's Mark, and "fire" all that burn. */
    private static String searchable(Spell spell) {
        return spell.name() + " " + spell.name().replace("'", "") + " "
                + spell.damage().map(it -> it.type().key()).collect(Collectors.joining(" "));
    }

    public String query() {
        return "?q=" + encoded(q) + "&class=" + encoded(classKey) + "&level=" + encoded(level) + "&school="
                + encoded(school) + "&only=" + encoded(only);
    }

    public List<Option> classes() {
        return SpellList.builtIn().classes().stream()
                .map(it -> new Option(it, SpellCard.capitalized(it)))
                .toList();
    }

    public List<Option> levels() {
        return IntStream.rangeClosed(0, Spell.HIGHEST_LEVEL)
                .mapToObj(it -> new Option(Integer.toString(it), SpellCard.heading(it)))
                .toList();
    }

    public List<Spell.School> schools() {
        return List.of(Spell.School.values());
    }

    public List<Only> kinds() {
        return List.of(Only.values());
    }

    private static String encoded(String value) {
        return URLEncoder.encode(value, StandardCharsets.UTF_8);
    }
}
