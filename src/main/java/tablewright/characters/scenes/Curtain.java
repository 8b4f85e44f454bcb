package tablewright.characters.scenes;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Calendar;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.TimeMoved;
import tablewright.characters.Party;
import tablewright.characters.PlayerCharacter;
import tablewright.characters.api.Stage;
import tablewright.characters.history.History;
import tablewright.characters.history.HistoryEntry;
import tablewright.platform.api.Refusal;
import tablewright.play.api.StoredJson;
import tablewright.rules.fight.Line;

/** Writes what a finished scene has done. */
@ApplicationScoped
class Curtain {
    @Inject
    Party party;

    @Inject
    History history;

    @Inject
    Calendar calendar;

    /** What a scene's own work leaves behind. */
    private static final class Leavings implements Stage.Aftermath {
        private final Membership starter;
        private final long sceneId;
        private final List<Line> lines;
        private @Nullable String receipt;
        private @Nullable TimeMoved time;

        Leavings(Membership starter, long sceneId, List<Line> told) {
            this.starter = starter;
            this.sceneId = sceneId;
            this.lines = new ArrayList<>(told);
        }

        @Override
        public Membership starter() {
            return starter;
        }

        @Override
        public long sceneId() {
            return sceneId;
        }

        @Override
        public void keep(Object kept) {
            receipt = StoredJson.write(kept);
        }

        @Override
        public void tell(String rule, String text) {
            lines.add(new Line(Line.Kind.OUTCOME, rule, text, false));
        }
    }

    void fall(Membership starter, HistoryEntry entry, Script script, Take take, List<Line> told) {
        var leavings = new Leavings(starter, entry.id, told);
        var rows = script.cast().stream().sorted().map(party::lockRow).toList();
        boolean changed = history.track(entry, rows, () -> {
            rows.forEach(row -> write(take, row));
            take.work().forEach(work -> work.accept(leavings));
            if (take.minutes() > 0) leavings.time = calendar.advance(entry.campaignId, take.minutes(), take.spent());
        });
        entry.tell(leavings.lines);
        entry.await(List.of());
        entry.scene = StoredJson.write(script.finished(leavings.receipt, leavings.time));
        if (leavings.time != null) {
            entry.reversible = HistoryEntry.Reversible.BY_THE_DM;
        } else if (!changed && take.work().isEmpty()) {
            entry.reversible = HistoryEntry.Reversible.NEVER;
        }
    }

    private static void write(Take take, PlayerCharacter row) {
        var character = take.combatant(row.id);
        var sheet = take.sheetOf(character);
        take.amendedFacts(sheet).ifPresent(row::setFacts);
        if (character.vitals().equals(sheet.combatant().vitals())) return;
        if (row.fightId != null) {
            throw Refusal.conflict(
                    sheet.name() + " is in a fight, so nothing was changed. Do this there, or once it is over.");
        }
        // The scene's time has passed for its cast already, and moving the clock is about to count it again.
        row.setVitals(
                character.vitals().afterMinutes(-Math.toIntExact(take.minutes())),
                sheet.figures().maxHitPoints());
    }
}
