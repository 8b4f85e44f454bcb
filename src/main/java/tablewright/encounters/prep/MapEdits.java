package tablewright.encounters.prep;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.encounters.maps.MapImages;
import tablewright.encounters.maps.Paint;
import tablewright.encounters.maps.Picture;
import tablewright.rules.fight.geometry.Square;

/** Changes an encounter's map. Each change is small and applies to the map as it is then, so two tabs lose nothing. */
@ApplicationScoped
@Transactional
class MapEdits {
    @Inject
    Encounters encounters;

    @Inject
    Plans plans;

    @Inject
    MapImages images;

    /** Leaves a map that is already there as it is. */
    Plan add(Membership dm, long id) {
        return encounters.change(
                dm, id, encounter -> encounter.lay(encounter.layout().orElse(Layout.BLANK)));
    }

    Plan remove(Membership dm, long id) {
        return encounters.change(dm, id, encounter -> encounter.lay(null));
    }

    Plan resize(Membership dm, long id, @Nullable String width, @Nullable String height) {
        return change(dm, id, layout -> layout.resized(width, height));
    }

    /** {@code tool} is a paint or {@code erase}. */
    Plan paint(Membership dm, long id, @Nullable String tool, Set<Square> stroke, boolean layered) {
        return change(dm, id, layout -> {
            var painting = layout.painting();
            if ("erase".equals(tool)) painting.erase(stroke);
            else painting.paint(Paint.read(tool), stroke, layered);
            return layout.painted(painting.ranges());
        });
    }

    /** Doing it again puts the stroke back. */
    Plan undo(Membership dm, long id) {
        return change(dm, id, layout -> layout.painted(layout.paintBefore()));
    }

    /** Fixes everybody else where they are shown, so that moving one token never moves another. */
    Plan place(Membership dm, long id, @Nullable String key, Square square) {
        return change(dm, id, layout -> {
            var shown = new StartingSquares(plans.plan(plans.lock(dm, id)), layout);
            shown.check(key, square);
            var starts = shown.byKey();
            layout.starts().forEach(starts::putIfAbsent);
            starts.put(key, square);
            return layout.withStarts(starts);
        });
    }

    /** Adds a map if there is none. */
    Plan setImage(Membership dm, long id, Picture picture) {
        return encounters.change(dm, id, encounter -> {
            var key = images.store(dm.campaignId(), picture);
            encounter.lay(encounter.layout().orElse(Layout.BLANK).withImage(key, picture.heightToWidth()));
        });
    }

    Plan fitImage(Membership dm, long id, TypedEncounter.TypedFit fit) {
        return change(dm, id, layout -> layout.fitted(fit).coveringBackdrop());
    }

    Plan removeImage(Membership dm, long id) {
        return change(dm, id, layout -> layout.withBackdrop(null));
    }

    private Plan change(Membership dm, long id, UnaryOperator<Layout> change) {
        return encounters.change(
                dm,
                id,
                encounter -> encounter.lay(change.apply(encounter.layout().orElseThrow(Encounter::noMap))));
    }
}
