package tablewright.encounters.fights.views;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.fights.live.Company;
import tablewright.encounters.fights.live.Progress;
import tablewright.encounters.fights.live.Roster;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.deeds.Reactions;

/** A stored fight, opened for reading by one thread at a time. It holds every secret, so it never reaches a template. */
public final class Scene {
    private final Company company;
    private final Progress progress;
    private final Fight fight;
    private final Map<String, Boolean> canReact = new HashMap<>();
    private @Nullable List<Glance> playersOrder;

    private Scene(Company company, Progress progress, Fight fight) {
        this.company = company;
        this.progress = progress;
        this.fight = fight;
    }

    public static Scene of(Company company, Progress progress) {
        return new Scene(company, progress, company.restore(progress.shown()));
    }

    public Roster roster() {
        return company.roster();
    }

    Company company() {
        return company;
    }

    public Progress progress() {
        return progress;
    }

    public Fight fight() {
        return fight;
    }

    List<Combatant> present() {
        return fight.order().all().stream().filter(it -> !it.isRemoved()).toList();
    }

    boolean isUnderWay() {
        return !fight.isOver() && fight.clock().round() > 0;
    }

    /** Worked out once, because several screens show it. */
    boolean canReact(Combatant combatant) {
        return progress.settled().interruption() == null
                && canReact.computeIfAbsent(
                        combatant.id(), id -> !Reactions.open(combatant, fight).isEmpty());
    }

    /** The same for every player, and so worked out once. */
    List<Glance> playersOrder(Supplier<List<Glance>> work) {
        if (playersOrder == null) playersOrder = work.get();
        return playersOrder;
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
