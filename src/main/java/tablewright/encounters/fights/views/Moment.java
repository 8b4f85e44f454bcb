package tablewright.encounters.fights.views;

import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Result;

/** Where the fight stands. {@code winner} is {@code party}, {@code foes} or {@code draw} once it is over. */
public record Moment(int round, String phase, @Nullable String winner, String headline) {

    static Moment of(Fight fight) {
        int round = fight.clock().round();
        String phase = round == 0 ? "" : fight.rules().turns().describe(fight.clock());
        String underWay = round == 0 ? "Rolling initiative" : "Round " + round + (phase.isEmpty() ? "" : ", " + phase);
        var result = fight.result();
        return new Moment(
                round,
                phase,
                result.map(Result::key).orElse(null),
                result.map(Moment::verdict).orElse(underWay));
    }

    public static String verdict(Result result) {
        return switch (result) {
            case PARTY -> "The party wins";
            case FOES -> "The foes win";
            case DRAW -> "The fight is over";
        };
    }

    public boolean over() {
        return winner != null;
    }
}
