package tablewright.encounters.prep;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tablewright.bestiary.api.Creature;
import tablewright.characters.api.PartyMember;
import tablewright.encounters.maps.Backdrop;
import tablewright.encounters.maps.Scenery;
import tablewright.platform.api.Secrets;
import tablewright.rules.fight.Life;

/** An encounter as it was just read, with its creatures and the campaign's characters looked up. */
record Plan(
        long id,
        long campaignId,
        String name,
        String notes,
        long version,
        List<Squad> squads,
        List<Place> party,
        boolean partySurprised,
        @Nullable Layout layout) {

    record Squad(CreatureGroup group, Creature creature) {}

    /** The dead never take part, whether or not they sit out. */
    record Place(PartyMember character, boolean sitsOut) {
        public boolean isDead() {
            return character.vitals().life() == Life.DEAD;
        }

        public boolean takesPart() {
            return !sitsOut && !isDead();
        }
    }

    static String listPath(long campaignId) {
        return "/campaigns/" + campaignId + "/encounters";
    }

    static String lootPath(long campaignId, long id) {
        return listPath(campaignId) + "/" + id + "/loot";
    }

    public String lootPath() {
        return lootPath(campaignId, id);
    }

    public String path() {
        return listPath(campaignId) + "/" + id;
    }

    Plan with(List<Squad> others) {
        return new Plan(id, campaignId, name, notes, version, others, party, partySurprised, layout);
    }

    Optional<StartingSquares> starts() {
        return Optional.ofNullable(layout).map(it -> new StartingSquares(this, it));
    }

    Optional<Backdrop> backdrop() {
        return Optional.ofNullable(layout).map(Layout::backdrop);
    }

    public @Nullable Scenery scenery() {
        return layout == null ? null : Scenery.of(layout.battleMap(), layout.backdrop(), "/campaigns/" + campaignId);
    }

    /** Each as it was first spelled, because letter case does not make another wave. */
    public List<String> waves() {
        var seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        return squads.stream()
                .map(it -> it.group().wave())
                .filter(wave -> !wave.isEmpty() && seen.add(wave))
                .toList();
    }

    /** What the foes are worth. */
    public int xp() {
        return squads.stream()
                .filter(it -> it.group().isFoe())
                .mapToInt(it -> it.group().headcount() * it.creature().xp())
                .sum();
    }

    public String xpText() {
        return String.format(Locale.US, "%,d XP", xp());
    }

    /** {@code 3 × Goblin, Wolf} */
    public String roster() {
        return squads.stream()
                .map(it -> (it.group().headcount() == 1 ? "" : it.group().headcount() + " × ")
                        + it.creature().name())
                .collect(Collectors.joining(", "));
    }

    public List<Long> characters() {
        return party.stream()
                .filter(Place::takesPart)
                .map(it -> it.character().id())
                .toList();
    }

    public int creatures() {
        return squads.stream().mapToInt(it -> it.group().headcount()).sum();
    }

    int combatants() {
        return creatures() + characters().size();
    }

    /** Stands for the notes that a page shows, so that saving can tell whether they have changed since. */
    public String notesHash() {
        return Secrets.hash(notes);
    }
}
