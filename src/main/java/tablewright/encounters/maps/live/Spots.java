package tablewright.encounters.maps.live;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import tablewright.play.api.Prompt;
import tablewright.rules.fight.geometry.Square;
import tablewright.encounters.maps.Squares;

/**
 * The squares that answer a question.
 *
 * @param span how many squares wide the creature that is asked is
 */
public record Spots(List<Spot> all, int span) {
    private static final Pattern COST = Pattern.compile("(\\d+) ft\\.");

    /** {@code mark} is written in the square: the feet that a move costs, or else a dot. */
    public record Spot(Square square, String choice, String mark, boolean isMove, boolean risky, String about) {}

    static Spots of(List<Prompt.Offer> offers, int span) {
        var spots = new ArrayList<Spot>();
        for (var offer : offers) {
            var square = offer.square();
            if (square == null) continue;
            var cost = COST.matcher(offer.label());
            boolean isMove = cost.lookingAt();
            var about = offer.label() + (offer.hint().isEmpty() ? "" : ", " + offer.hint());
            spots.add(new Spot(
                    square, offer.key(), isMove ? cost.group(1) : "●", isMove, isMove && !offer.hint().isEmpty(), about));
        }
        return new Spots(spots, span);
    }

    boolean areMoves() {
        return all.stream().anyMatch(Spot::isMove);
    }

    public String path() {
        return Squares.path(all.stream().map(Spot::square).toList());
    }

    public String riskyPath() {
        return Squares.path(all.stream().filter(Spot::risky).map(Spot::square).toList());
    }
}
