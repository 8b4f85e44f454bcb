package tablewright.characters.building.guide;

import java.util.List;
import tablewright.rules.build.Build;
import tablewright.rules.build.Library;
import tablewright.rules.build.Outline;
import tablewright.rules.build.content.Talent;

/** The feats and features that a character has from outside its build, and those that could be added. */
public record ExtrasView(Sketch sketch, Outline outline, Library library) {
    public record ExtraRow(String name, String text) {}

    /** Talents under a heading of a list. */
    public record Shelf(String heading, List<Talent> talents) {}

    public List<ExtraRow> rows() {
        return sketch.extras().stream().map(this::extraRow).toList();
    }

    private ExtraRow extraRow(Build.Extra extra) {
        var trait = outline.features().stream()
                .filter(it -> it.key().equals(extra.key()))
                .findFirst();
        var own = extra.own();
        if (own == null)
            return new ExtraRow(
                    library.nameOf(extra.key()), trait.map(Outline.Trait::text).orElse(""));
        return new ExtraRow(
                own.name(),
                own.text()
                        + (own.uses() == 0
                                ? ""
                                : " (" + own.uses() + " per " + (own.shortRest() ? "short" : "long") + " rest)"));
    }

    public List<Shelf> addable() {
        return List.of(
                shelf("Feats", Talent.Kind.FEAT),
                shelf("Fighting styles", Talent.Kind.STYLE),
                shelf("Features", Talent.Kind.FEATURE),
                shelf("Options of features", Talent.Kind.OPTION));
    }

    private Shelf shelf(String heading, Talent.Kind kind) {
        return new Shelf(
                heading,
                library.all(kind).stream()
                        .filter(it -> !it.text().isEmpty() && (it.repeatable() || !outline.has(it.key())))
                        .toList());
    }
}
