package tablewright.encounters.fights;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tablewright.bestiary.api.Bestiary;
import tablewright.bestiary.api.Creature;
import tablewright.characters.api.Characters;
import tablewright.encounters.fights.live.Conjured;
import tablewright.encounters.fights.live.Roster;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Secrets;
import tablewright.play.api.Habits;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Side;

/** Adds a lineup's characters and creatures to a fight's roster, as they are at this moment. */
@ApplicationScoped
class Recruiter {
    private static final int ID_LENGTH = 8;

    @Inject
    Bestiary bestiary;

    @Inject
    Characters characters;

    @Inject
    Cast cast;

    @Inject
    KeptHabits keptHabits;

    /** The longer roster, with the newcomers' habits by id. */
    record Recruits(Roster roster, Map<String, Habits> habits) {}

    /** Everyone keeps the standing choices of their last fight, and its typed dice if {@code typedDice}. */
    Recruits enlist(long campaignId, long fightId, Roster roster, Lineup lineup, boolean typedDice) {
        if (roster.entrants().size() + lineup.headcount() > Fight.MAX_COMBATANTS) {
            throw Refusal.badInput("A fight can have at most " + Fight.MAX_COMBATANTS + " combatants"
                    + (roster.entrants().isEmpty()
                            ? "."
                            : ". This one has had " + roster.entrants().size()
                                    + ", counting the fallen, the removed and waves to come."));
        }
        var muster = new Muster(roster, keptHabits.in(campaignId), typedDice);
        for (var member : lineup.members().stream()
                .sorted(Comparator.comparingLong(Lineup.Member::character))
                .toList()) {
            var character = characters.enterFight(campaignId, member.character(), fightId);
            cast.add(fightId, member.character(), muster.add(member, character));
        }
        for (var group : lineup.groups()) {
            muster.add(
                    group,
                    bestiary.find(campaignId, group.creature())
                            .orElseThrow(() -> Refusal.badInput("There is no creature \"" + group.creature() + "\".")));
        }
        return new Recruits(roster.with(muster.waves, muster.kinds, muster.entrants), muster.habits);
    }

    /** What a spell brings is worth no XP. */
    Conjured conjuredIn(long campaignId) {
        return key -> bestiary.find(campaignId, key)
                .map(it -> new Roster.Kind(
                        it.statBlock(), it.key(), 0, it.uncomputed().all()));
    }

    static final class Muster {
        final List<String> waves;
        final List<Roster.Kind> kinds;
        final List<Roster.Entrant> entrants;
        final Map<String, Habits> habits = new HashMap<>();
        private final Map<Long, Habits> kept;
        private final boolean typedDice;

        Muster(Roster roster, Map<Long, Habits> kept, boolean typedDice) {
            this.waves = new ArrayList<>(roster.waves());
            this.kinds = new ArrayList<>(roster.kinds());
            this.entrants = new ArrayList<>(roster.entrants());
            this.kept = kept;
            this.typedDice = typedDice;
        }

        String add(Lineup.Member member, Characters.Joining character) {
            kinds.add(new Roster.Kind(character.statBlock(), "", 0, List.of()));
            return enter(
                    character.statBlock().name(),
                    member.side(),
                    member.character(),
                    new Roster.Entrance(0, false, member.surprised(), false, member.square(), character.vitals()));
        }

        void add(Lineup.Group group, Creature creature) {
            kinds.add(new Roster.Kind(
                    picked(creature.statBlock(), group.picks()),
                    creature.key(),
                    creature.xp(),
                    creature.uncomputed().all()));
            int wave = numberOf(group.wave());
            for (int i = 0; i < group.count(); i++) {
                var square = i < group.squares().size() ? group.squares().get(i) : null;
                enter(
                        group.shownAs().isEmpty() ? creature.name() : group.shownAs(),
                        group.side(),
                        KeptHabits.CREATURES,
                        new Roster.Entrance(
                                wave, group.hidden(), group.surprised(), group.sharesInitiative(), square, null));
            }
        }

        /** A shapechanger keeps them in every form. */
        private static StatBlock picked(StatBlock creature, Map<String, String> picks) {
            return creature.changed(draft -> {
                draft.picks = new HashMap<>(creature.picks());
                draft.picks.putAll(picks);
                draft.forms =
                        creature.forms().stream().map(it -> picked(it, picks)).toList();
            });
        }

        private int numberOf(String wave) {
            if (wave.isEmpty()) return 0;
            if (waves.stream().noneMatch(wave::equalsIgnoreCase)) waves.add(wave);
            return Roster.FIRST_LATE_WAVE
                    + (int) waves.stream()
                            .takeWhile(it -> !it.equalsIgnoreCase(wave))
                            .count();
        }

        private String enter(String name, Side side, long holder, Roster.Entrance entrance) {
            String id = Stream.generate(() -> Secrets.random().substring(0, ID_LENGTH))
                    .filter(it ->
                            entrants.stream().noneMatch(other -> other.id().equals(it)))
                    .findFirst()
                    .orElseThrow();
            var usual = kept.getOrDefault(holder, Habits.USUAL);
            entrants.add(new Roster.Entrant(id, name, side, kinds.size() - 1, entrance));
            habits.put(id, new Habits(typedDice && usual.typesDice(), false, usual.standing()));
            return id;
        }
    }
}
