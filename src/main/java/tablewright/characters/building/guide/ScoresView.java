package tablewright.characters.building.guide;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.build.Outline;
import tablewright.rules.build.ScoreMethod;
import tablewright.rules.content.Abilities;
import tablewright.rules.content.Ability;
import tablewright.rules.sheet.Figure;

/** The step on which ability scores are set. */
public record ScoresView(Sketch sketch, Outline outline) {

    /** {@code reasons} say how the score that is set here becomes {@code total}. */
    public record Row(
            String key, String label, int score, List<Integer> values, int total, String modifier, String reasons) {}

    private ScoreSheet sheet() {
        return new ScoreSheet(outline.library());
    }

    public List<ScoreMethod> methods() {
        return List.of(ScoreMethod.values());
    }

    public List<Row> rows() {
        var scores = sheet().values(sketch).iterator();
        var rows = new ArrayList<Row>();
        for (var ability : Ability.values()) {
            var figure = outline.score(ability);
            var added =
                    new Figure(0, figure.reasons().subList(1, figure.reasons().size()));
            rows.add(row(ability.key(), ability.label(), scores.next(), figure.value(), added.addends()));
        }
        for (var extra : sheet().extras()) {
            int score = scores.next();
            rows.add(row(extra.key(), extra.name(), score, score, ""));
        }
        return rows;
    }

    private Row row(String key, String label, int score, int total, String reasons) {
        var offered = sketch.method() == ScoreMethod.ROLLED
                ? sketch.pool()
                : sketch.method().values(sheet().keys().size());
        var values =
                Stream.concat(offered.stream(), Stream.of(score)).distinct().sorted(Comparator.reverseOrder());
        return new Row(key, label, score, values.toList(), total, Figure.signed(Abilities.modifierOf(total)), reasons);
    }

    public String hint() {
        return switch (sketch.method()) {
            case STANDARD_ARRAY, ROLLED -> "Give a score to another ability, and the two change places.";
            case POINT_BUY ->
                "Points left: " + ScoreMethod.pointsLeft(sheet().values(sketch)) + " of "
                        + ScoreMethod.budget(sheet().keys().size()) + ".";
            case TYPED ->
                outline.stored().build().finalScores() > 0
                        ? "These count the race and levels 1 to "
                                + outline.stored().build().finalScores() + " already."
                        : "From your own dice, say. Set them as they are before your race.";
        };
    }

    /** The rule that the scores break, or empty. */
    public String broken() {
        return sketch.method().broken(sheet().values(sketch));
    }

    public boolean isRolled() {
        return sketch.method() == ScoreMethod.ROLLED;
    }
}
