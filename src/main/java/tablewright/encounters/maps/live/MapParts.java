package tablewright.encounters.maps.live;

import io.quarkus.qute.TemplateExtension;
import java.util.List;
import tablewright.encounters.fights.views.FieldView;
import tablewright.encounters.fights.views.QuestionView;
import tablewright.encounters.maps.Scenery;

/** Lets the fight's templates draw a map without their resources knowing how. */
@TemplateExtension(namespace = "battle")
final class MapParts {
    private MapParts() {}

    static Scenery scenery(FieldView field, String home) {
        return Scenery.of(field.map(), field.backdrop(), home);
    }

    static Pieces pieces(FieldView field, List<QuestionView> questions) {
        return Pieces.of(field, questions);
    }
}
