package tablewright.characters.scenes;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.SplittableRandom;
import tablewright.campaigns.api.TimeMoved;
import tablewright.characters.Party;
import tablewright.characters.history.History;
import tablewright.play.api.Replay;
import tablewright.rules.paper.Aging;

/** Ends the characters' effects as the campaign's clock moves. Those in a fight count rounds instead. */
@ApplicationScoped
class Expiries {
    @Inject
    Party party;

    @Inject
    History history;

    void age(@Observes TimeMoved move) {
        if (party.rows(move.campaignId()).stream()
                .allMatch(it -> it.storedVitals().timers().isEmpty())) return;
        for (var hero : party.of(move.campaignId())) {
            if (hero.fightId() != null || hero.vitals().timers().isEmpty()) continue;
            var row = party.lockRow(hero.id());
            var lines = Replay.unattended(
                    table -> row.setVitals(
                            Aging.of(hero.combatant(), hero.vitals(), Math.toIntExact(move.minutes()), table),
                            hero.figures().maxHitPoints()),
                    new SplittableRandom());
            if (lines.stream().anyMatch(it -> !it.secret())) {
                history.note(
                        move.campaignId(), hero.id(), move.minutes() > 0 ? "Time passes" : "Time is taken back", lines);
            }
        }
    }
}
