package tablewright.encounters.fights;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.fights.views.DmView;
import tablewright.encounters.fights.views.FieldView;
import tablewright.encounters.fights.views.Glance;
import tablewright.encounters.fights.views.GroupTurn;
import tablewright.encounters.fights.views.HitPoints;
import tablewright.encounters.fights.views.LogLine;
import tablewright.encounters.fights.views.PlayerView;
import tablewright.encounters.fights.views.QuestionView;
import tablewright.encounters.fights.views.Summary;
import tablewright.encounters.fights.views.Wave;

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
        List<Wave> waves,
        @Nullable GroupTurn groupTurn,
        List<LogLine> rulings,
        @Nullable FieldView field,
        @Nullable Summary summary,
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
        return new FightJson(
                board.id(),
                board.revision(),
                view.moment().round(),
                view.moment().phase(),
                active(view.order().stream().map(DmView.Row::glance)),
                view.moment().winner(),
                view.order().stream()
                        .map(row -> Member.of(row.glance(), row.hidden()))
                        .toList(),
                view.questions(),
                view.waves(),
                view.groupTurn(),
                view.rulings(),
                view.field(),
                view.summary(),
                view.log());
    }

    static FightJson forPlayer(Fights.Board<PlayerView> board) {
        var view = board.view();
        return new FightJson(
                board.id(),
                board.revision(),
                view.moment().round(),
                view.moment().phase(),
                active(view.order().stream()),
                view.moment().winner(),
                view.order().stream().map(seen -> Member.of(seen, false)).toList(),
                view.questions(),
                List.of(),
                null,
                List.of(),
                view.field(),
                view.summary(),
                view.log());
    }

    private static @Nullable String active(Stream<Glance> order) {
        return order.filter(Glance::active).map(Glance::id).findFirst().orElse(null);
    }
}
