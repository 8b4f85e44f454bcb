package tablewright.encounters.fights.views;

import java.util.List;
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

    Combatant owner(Progress.Asked asked) {
        return fight.find(asked.prompt().key().owner()).orElseThrow();
    }
}
