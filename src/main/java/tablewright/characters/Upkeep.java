package tablewright.characters;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.function.BiConsumer;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.LiveFights;
import tablewright.characters.history.History;
import tablewright.platform.api.Fields;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Referee;
import tablewright.rules.paper.Experience;

/** Damage, healing, effects and counters from a sheet, which follow the same rules in a fight and out of one. */
@ApplicationScoped
public class Upkeep {
    @Inject
    Party party;

    @Inject
    Instance<LiveFights> fights;

    @Inject
    History history;

    /** Returns what happened, line by line. In a fight that goes to the fight's log instead. */
    @Transactional
    public List<String> change(Membership actor, long id, SheetChange change) {
        var seen = party.controlledBy(actor, id);
        var kind = change.allowedKind(actor, seen);
        if (kind == SheetChange.Kind.EXPERIENCE) {
            setExperience(actor, id, Fields.wholeNumber("XP", change.amount(), 0, Experience.MOST));
            return List.of();
        }
        BiConsumer<Referee, Combatant> deed = (referee, target) -> change.apply(kind, actor, seen, referee, target);
        if (seen.fightId() == null) {
            var locked = party.lockInSameFight(seen);
            return history.record(actor, kind.title(), List.of(locked.row()), () -> locked.apply(deed)).lines().stream()
                    .filter(line -> !line.secret())
                    .map(Line::text)
                    .toList();
        }
        if (kind == SheetChange.Kind.DAMAGE) {
            fights.get().damage(seen.fightId(), id, change.damage());
        } else {
            fights.get().change(seen.fightId(), id, deed);
        }
        return List.of();
    }

    private void setExperience(Membership dm, long id, int total) {
        var row = party.lock(dm.campaignId(), id).row();
        history.record(dm, SheetChange.Kind.EXPERIENCE.title(), List.of(row), () -> {
            var line = History.experience(row.experience, total);
            row.experience = total;
            return List.of(line);
        });
    }
}
