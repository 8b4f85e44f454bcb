package tablewright.encounters.fights.views;

import java.util.List;
import java.util.Optional;
import tablewright.encounters.fights.live.Company;
import tablewright.encounters.fights.live.Progress;
import tablewright.encounters.fights.live.Roster;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;

/** A stored fight, opened for reading. It holds every secret, so it never reaches a template. */
public record Scene(Roster roster, Progress progress, Fight fight) {

    public static Scene of(Company company, Progress progress) {
        return new Scene(company.roster(), progress, company.restore(progress.shown()));
    }

    List<Combatant> present() {
        return fight.order().all().stream().filter(it -> !it.isRemoved()).toList();
    }

    boolean isUnderWay() {
        return !fight.isOver() && fight.clock().round() > 0;
    }

    /** The character whose player answers for this combatant: itself, or the one that summoned it. */
    public Optional<Combatant> playerOf(String id) {
        return fight.combatants().stream()
                .filter(it -> it.creature().character() && Roster.answersFor(it.id(), id))
                .findFirst();
    }

    Combatant owner(Progress.Asked asked) {
        return fight.find(asked.prompt().key().owner()).orElseThrow();
    }
}
