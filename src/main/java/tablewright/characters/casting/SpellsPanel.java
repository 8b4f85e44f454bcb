package tablewright.characters.casting;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.SheetPanel;

/** The Spells tab of a sheet. */
@ApplicationScoped
class SpellsPanel implements SheetPanel {

    @CheckedTemplate(basePath = "characters/casting")
    static class Templates {
        static native TemplateInstance panel(Membership membership, SpellsView spells);
    }

    @Override
    public Tab tab() {
        return Tab.SPELLS;
    }

    @Override
    public int order() {
        return 10;
    }

    /** A paper character always has the tab, which is where it learns how to get spells. */
    @Override
    public Optional<TemplateInstance> render(Membership viewer, CharacterSheet character) {
        boolean casts = character.figures().creature().spellcasting().castsAnything();
        return casts || character.facts().build().isPaper()
                ? Optional.of(Templates.panel(viewer, new SpellsView(character)))
                : Optional.empty();
    }

    @Override
    public List<Printed> print(CharacterSheet character) {
        var view = new SpellsView(character);
        var figures = view.figures().stream()
                .map(it -> new Printed(
                        it.name() + " spells",
                        it.ability() + ", save DC " + it.dc().value() + ", " + it.toHit() + " to hit"));
        var levels = view.levels().stream()
                .map(level -> new Printed(
                        level.heading(),
                        level.rows().stream().map(SpellsPanel::named).collect(Collectors.joining(", "))));
        return Stream.concat(figures, levels).toList();
    }

    private static String named(SpellsView.Row row) {
        return row.spell().name() + (row.way().isEmpty() ? "" : " (" + row.way() + ")");
    }
}
