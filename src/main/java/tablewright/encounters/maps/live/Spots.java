package tablewright.encounters.maps.live;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tablewright.encounters.fights.views.FieldView;
import tablewright.encounters.fights.views.QuestionView;
import tablewright.encounters.maps.Squares;
import tablewright.play.api.Prompt;
import tablewright.rules.fight.geometry.Square;

/**
 * The squares that answer a question. A square's name is accepted as the answer.
 *
 * @param areMoves whether they are where the one who is asked can walk to
 * @param span how many squares wide that creature is
 */
public record Spots(List<Spot> all, boolean areMoves, int span) {
    static final Spots NONE = new Spots(List.of(), false, 1);
    private static final Pattern FEET = Pattern.compile("(\\d+) ft\\.");

    /**
     * A square that answers the open question.
     *
     * @param mark written in the square: the feet to it, how many enemies an area aimed there catches, or a dot
     * @param risky whether going there provokes an attack, or aiming there catches an ally
     * @param caught the ids of those in the area, between spaces
     */
    public record Spot(Square square, String mark, boolean risky, String about, String caught) {}

    static Spots of(QuestionView question, List<FieldView.Token> tokens) {
        var owner = tokens.stream()
                .filter(it -> it.id().equals(question.combatant()))
                .findFirst();
        var side = owner.map(FieldView.Token::side).orElse("");
        boolean areMoves = question.kind().equals("destination");
        var spots = new ArrayList<Spot>();
        for (var offer : question.options()) {
            var square = offer.square();
            if (square == null || tokens.stream().anyMatch(it -> it.id().equals(offer.key()))) continue;
            spots.add(
                    question.kind().equals("aim") ? aim(offer, square, tokens, side) : place(offer, square, areMoves));
        }
        return new Spots(spots, areMoves, owner.map(FieldView.Token::span).orElse(1));
    }

    private static Spot place(Prompt.Offer offer, Square square, boolean isMove) {
        var feet = FEET.matcher(offer.label());
        boolean hasHint = !offer.hint().isEmpty();
        // A flier has a thousand plain moves, and their marks say it all.
        var about = hasHint ? offer.label() + ", " + offer.hint() : isMove ? "" : offer.label();
        return new Spot(square, feet.lookingAt() ? feet.group(1) : "·", isMove && hasHint, about, "");
    }

    /** An aim's label lists the names of those that it catches. */
    private static Spot aim(Prompt.Offer offer, Square square, List<FieldView.Token> tokens, String side) {
        var caught = tokens.stream()
                .filter(it -> (", " + offer.label() + ", ").contains(", " + it.name() + ", "))
                .toList();
        long enemies = caught.stream().filter(it -> !it.side().equals(side)).count();
        return new Spot(
                square,
                enemies == 0 ? "·" : "×" + enemies,
                enemies < caught.size(),
                "Aim " + offer.hint(),
                caught.stream().map(FieldView.Token::id).collect(Collectors.joining(" ")));
    }

    public String path() {
        return Squares.path(all.stream().map(Spot::square).toList());
    }

    public String outline() {
        return Squares.outline(all.stream().map(Spot::square).toList());
    }

    public String riskyPath() {
        return Squares.path(all.stream().filter(Spot::risky).map(Spot::square).toList());
    }
}
