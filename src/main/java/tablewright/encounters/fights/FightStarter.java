package tablewright.encounters.fights;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tablewright.bestiary.api.Bestiary;
import tablewright.bestiary.api.Creature;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.Characters;
import tablewright.characters.api.PartyMember;
import tablewright.encounters.fights.live.LiveFight;
import tablewright.encounters.fights.live.Roster;
import tablewright.play.api.StoredJson;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Secrets;
import tablewright.play.api.Habits;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Side;

/** Freezes a lineup into a fight, rolls initiative and runs it to its first question. */
@ApplicationScoped
public class FightStarter {
    private static final int ID_LENGTH = 8;

    @Inject
    Bestiary bestiary;

    @Inject
    Characters characters;

    @Inject
    FightStore store;

    @Inject
    Cast cast;

    @Inject
    KeptHabits keptHabits;

    @Inject
    LiveUpdates updates;

    /** Everyone keeps the dice and standing choices of their last fight. Returns the fight's id. */
    @Transactional
    public long start(Membership dm, Lineup lineup) {
        return start(dm, lineup, Set.of(), true);
    }

    /** {@code turncoats} are the characters among the foes. */
    @Transactional
    long start(Membership dm, Lineup lineup, Set<Long> turncoats, boolean typedDice) {
        requireRoom(lineup);
        var row = newRow(dm, lineup);
        var muster = new Muster(keptHabits.in(dm.campaignId()), typedDice);
        for (long id : new TreeSet<>(lineup.characters())) {
            var character = characters.enterFight(dm.campaignId(), id, row.id);
            cast.add(row.id, id, muster.add(character, turncoats.contains(id) ? Side.FOES : Side.PARTY));
        }
        for (var group : lineup.groups()) {
            muster.add(
                    group,
                    bestiary.find(dm.campaignId(), group.creature())
                            .orElseThrow(() -> Refusal.badInput("There is no creature \"" + group.creature() + "\".")));
        }
        var roster = new Roster(dm.rules(), lineup.notes(), muster.kinds, muster.entrants);
        var opening = roster.muster(muster::arrive);
        requireTwoSides(opening);
        row.roster = StoredJson.write(roster);
        store.save(row, opening, LiveFight.start(roster, opening.save(), muster.habits, FightStore.DICE));
        updates.bump(Campaigns.channel(dm.campaignId()));
        return row.id;
    }

    private static FightRow newRow(Membership dm, Lineup lineup) {
        var row = new FightRow();
        row.campaignId = dm.campaignId();
        row.name = lineup.name();
        row.startedAt = Instant.now();
        row.formatVersion = StoredJson.VERSION;
        row.roster = "";
        row.progress = "";
        row.persist();
        return row;
    }

    private static void requireRoom(Lineup lineup) {
        if (lineup.characters().size()
                        + lineup.groups().stream()
                                .mapToLong(Lineup.Group::count)
                                .sum()
                > Fight.MAX_COMBATANTS) {
            throw Refusal.badInput("A fight can have at most " + Fight.MAX_COMBATANTS + " combatants.");
        }
    }

    private static void requireTwoSides(Fight fight) {
        for (var side : Side.values()) {
            if (fight.combatants().stream().noneMatch(it -> it.side() == side && it.isStanding())) {
                throw Refusal.badInput(
                        side == Side.PARTY
                                ? "The party has nobody above 0 hit points. Add or heal a character first."
                                : "There are no foes. Add a creature first.");
            }
        }
    }

    /** Collects the entrants, and how each of them arrives. */
    private static final class Muster {
        final List<Roster.Kind> kinds = new ArrayList<>();
        final List<Roster.Entrant> entrants = new ArrayList<>();
        final Map<String, Habits> habits = new HashMap<>();
        private final Map<String, UnaryOperator<Combatant>> arrivals = new HashMap<>();
        private final Map<Long, Habits> kept;
        private final boolean typedDice;

        Muster(Map<Long, Habits> kept, boolean typedDice) {
            this.kept = kept;
            this.typedDice = typedDice;
        }

        String add(PartyMember character, Side side) {
            kinds.add(new Roster.Kind(character.statBlock(), "", List.of()));
            return enter(character.statBlock().name(), side, character.id(), it -> it.with(character.vitals()));
        }

        void add(Lineup.Group group, Creature creature) {
            kinds.add(new Roster.Kind(
                    creature.statBlock(), creature.key(), creature.uncomputed().all()));
            for (int i = 0; i < group.count(); i++) {
                String name = group.shownAs().isEmpty() ? creature.name() : group.shownAs();
                enter(name, group.side(), KeptHabits.CREATURES, it -> group.hidden() ? it.undiscovered() : it);
            }
        }

        private String enter(String name, Side side, long holder, UnaryOperator<Combatant> arrival) {
            String id = Stream.generate(() -> Secrets.random().substring(0, ID_LENGTH))
                    .filter(it -> !arrivals.containsKey(it))
                    .findFirst()
                    .orElseThrow();
            var usual = kept.getOrDefault(holder, Habits.USUAL);
            entrants.add(new Roster.Entrant(id, name, side, kinds.size() - 1));
            habits.put(id, new Habits(typedDice && usual.typesDice(), false, usual.standing()));
            arrivals.put(id, arrival);
            return id;
        }

        Combatant arrive(Combatant combatant) {
            return Objects.requireNonNull(arrivals.get(combatant.id())).apply(combatant);
        }
    }
}
