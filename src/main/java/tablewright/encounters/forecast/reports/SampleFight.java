package tablewright.encounters.forecast.reports;

import java.util.List;
import tablewright.encounters.fights.views.LogLine;
import tablewright.encounters.fights.views.Moment;
import tablewright.encounters.forecast.runs.Sitting;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Side;

/** One of a forecast's fights, as the DM's log would have it. */
public record SampleFight(String winner, String verdict, int rounds, List<Member> party, List<LogLine> lines) {
    /** One of the party as the fight left it. {@code life} is {@code up}, {@code dying}, {@code stable} or {@code dead}. */
    public record Member(String name, int hitPoints, int maxHitPoints, String life) {
        static Member of(Combatant ended) {
            var health = ended.health();
            return new Member(
                    ended.name(),
                    health.hitPoints(),
                    ended.maxHitPoints(),
                    health.life().key());
        }
    }

    public static SampleFight of(Sitting.Transcript transcript) {
        var result = transcript.result();
        var ended = transcript.ended();
        return new SampleFight(
                result.key(),
                Moment.verdict(result),
                ended.clock().round(),
                ended.combatants().stream()
                        .filter(it -> it.side() == Side.PARTY && !it.isRemoved())
                        .map(Member::of)
                        .toList(),
                LogLine.of(transcript.lines(), false, true));
    }
}
