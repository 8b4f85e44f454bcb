package tablewright.characters.building.guide;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.rules.build.Breach;
import tablewright.rules.build.Library;
import tablewright.rules.build.Multiclassing;
import tablewright.rules.build.content.Talent;

/** The races, backgrounds and classes that the builder offers. */
public final class CardsView {
    /** A race, class or background to pick. {@code note} is a figure, or the rule that forbids it. */
    public record Card(String key, String name, String text, String note, boolean picked, boolean forbidden) {}

    private final Errand errand;
    private final Library library;
    private final Sketch sketch;

    CardsView(Errand errand, Sketch sketch) {
        this.errand = errand;
        this.library = errand.library();
        this.sketch = sketch;
    }

    public List<Card> races() {
        return cards(Talent.Kind.RACE, sketch.race());
    }

    public List<Card> backgrounds() {
        return cards(Talent.Kind.BACKGROUND, sketch.background());
    }

    private List<Card> cards(Talent.Kind kind, String picked) {
        return library.all(kind).stream()
                .map(it -> new Card(it.key(), it.name(), it.text(), "", it.key().equals(picked), false))
                .toList();
    }

    public List<Card> classes() {
        var cards = library.all(Talent.Kind.CLASS).stream().map(this::classCard);
        if (!errand.isPaper()) return cards.toList();
        var none = new Card(
                "",
                "As on paper",
                "No features or spells come by themselves.",
                "",
                sketch.firstClass().isEmpty(),
                false);
        return Stream.concat(Stream.of(none), cards).toList();
    }

    private Card classCard(Talent it) {
        var hero = errand.hero();
        String forbidden = hero == null || !errand.leveling()
                ? ""
                : Multiclassing.against(it.key(), hero.loadout().outline(), library).stream()
                        .map(Breach::text)
                        .collect(Collectors.joining(" "));
        String figures = "d" + library.hitDie(it.key()) + " · "
                + library.favoredBy(it.key()).get(0).label();
        return new Card(
                it.key(),
                it.name(),
                it.text(),
                forbidden.isEmpty() ? figures : forbidden,
                it.key().equals(sketch.firstClass()),
                !forbidden.isEmpty());
    }
}
