package tablewright.encounters.fights;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.fights.views.DmView;
import tablewright.encounters.fights.views.Glance;
import tablewright.encounters.fights.views.HitPoints;
import tablewright.encounters.fights.views.LogLine;
import tablewright.encounters.fights.views.Moment;
import tablewright.encounters.fights.views.PlayerView;
import tablewright.encounters.fights.views.QuestionView;

/** A fight as the API gives it. A player's is made from the player's view, and so holds no more than the page. */
public record FightJson(
        long id,
        long revision,
        int round,
        String phase,
        @Nullable String active,
        @Nullable String winner,
        List<Member> combatants,
        List<QuestionView> questions,
        List<LogLine> log) {

    /** The hit points are null where a player may not know them. */
    public record Member(
            String id,
            String name,
            String side,
            int initiative,
            String health,
            @Nullable Integer hitPoints,
            @Nullable Integer maxHitPoints,
            @Nullable Integer temporaryHitPoints,
            @Nullable Integer deathSuccesses,
            @Nullable Integer deathFailures,
            List<String> effects,
            boolean hidden) {

        static Member of(Glance seen, boolean hidden) {
            var exact = Optional.ofNullable(seen.hitPoints());
            return new Member(
                    seen.id(),
                    seen.name(),
                    seen.side(),
                    seen.initiative(),
                    seen.health().toLowerCase(Locale.ROOT),
                    exact.map(HitPoints::current).orElse(null),
                    exact.map(HitPoints::maximum).orElse(null),
                    exact.map(HitPoints::temporary).orElse(null),
                    exact.map(HitPoints::deathSuccesses).orElse(null),
                    exact.map(HitPoints::deathFailures).orElse(null),
                    seen.effects(),
                    hidden);
        }
    }

    static FightJson forDm(Fights.Board<DmView> board) {
        var view = board.view();
        var members = view.order().stream()
                .map(row -> Member.of(row.glance(), row.hidden()))
                .toList();
        return of(
                board,
                view.moment(),
                view.order().stream().map(DmView.Row::glance).toList(),
                members,
                view.questions(),
                view.log());
    }

    static FightJson forPlayer(Fights.Board<PlayerView> board) {
        var view = board.view();
        var members = view.order().stream().map(seen -> Member.of(seen, false)).toList();
        return of(board, view.moment(), view.order(), members, view.questions(), view.log());
    }

    private static FightJson of(
            Fights.Board<?> board,
            Moment moment,
            List<Glance> order,
            List<Member> members,
            List<QuestionView> questions,
            List<LogLine> log) {
        String active = order.stream()
                .filter(Glance::active)
                .map(Glance::id)
                .findFirst()
                .orElse(null);
        return new FightJson(
                board.id(),
                board.revision(),
                moment.round(),
                moment.phase(),
                active,
                moment.winner(),
                members,
                questions,
                log);
    }
}
