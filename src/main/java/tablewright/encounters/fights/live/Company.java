package tablewright.encounters.fights.live;

import java.util.List;
import tablewright.campaigns.api.Rulesets;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.FightState;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.fight.geometry.SquareGrid;
import tablewright.rules.sheet.Derivation;
import tablewright.rules.sheet.Memo;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;

/** A roster with its rules, sheets and grid worked out. Nothing in it changes, so requests share one. */
public final class Company {
    private static final Derivation<List<Stat>> DEFENSES = Derivation.of(sheet -> List.copyOf(sheet.defenseStats()));

    /** Changes of shape add sheets to the roster's own. */
    private static final int MOST_SHEETS = 64;

    private final Memo<Sheet, List<StandingChoice>> standingBySheet = new Memo<>(MOST_SHEETS);
    private final Roster roster;
    private final Ruleset rules;
    private final List<Sheet> sheets;
    private final Geometry geometry;
    private final List<StandingChoice> standingChoices;

    public Company(Roster roster) {
        this(roster, Rulesets.of(roster.rules()));
    }

    private Company(Roster roster, Ruleset rules) {
        this(roster, rules, Lists.map(roster.kinds(), it -> rules.sheet(it.statBlock())));
    }

    private Company(Roster roster, Ruleset rules, List<Sheet> sheets) {
        this.roster = roster;
        this.rules = rules;
        this.standingChoices = rules.standingChoices();
        this.sheets = List.copyOf(sheets);
        this.geometry = roster.field() == null
                ? Geometry.NO_MAP
                : new SquareGrid(roster.field().map());
    }

    /** The company of another roster. With the same rules and stat blocks, it shares all that was worked out here. */
    public Company recast(Roster other) {
        boolean alike = other.rules().equals(roster.rules()) && other.kinds().equals(roster.kinds());
        return alike ? new Company(other, rules, sheets) : new Company(other);
    }

    public Roster roster() {
        return roster;
    }

    List<StandingChoice> standingChoices() {
        return standingChoices;
    }

    /** Only those that this creature can be asked. */
    public List<StandingChoice> standingChoicesFor(Sheet sheet) {
        return standingBySheet.get(
                sheet,
                it -> standingChoices.stream()
                        .filter(rules.standingChoicesFor(it)::contains)
                        .toList());
    }

    public List<Stat> defensesOf(Sheet sheet) {
        return sheet.derived(DEFENSES);
    }

    /** The fight before anything has happened in it. */
    public Fight muster() {
        var fight = assemble();
        geometry.deploy(fight);
        return fight;
    }

    public Fight restore(FightState state) {
        var fight = assemble();
        fight.restore(state);
        return fight;
    }

    private Fight assemble() {
        return new Fight(
                rules, geometry, roster.entrants().stream().map(this::arrive).toList());
    }

    private Combatant arrive(Roster.Entrant entrant) {
        var combatant = new Combatant(entrant.id(), entrant.name(), entrant.side(), sheets.get(entrant.kind()));
        var entrance = entrant.entrance();
        if (entrance.vitals() != null) combatant.with(entrance.vitals());
        if (entrance.wave() > 0) combatant.waitingFor(entrance.wave());
        if (entrance.hidden()) combatant.undiscovered();
        if (entrance.surprised()) combatant.surprised();
        if (entrance.sharesInitiative()) combatant.inGroup(Integer.toString(entrant.kind()));
        if (entrance.square() != null && roster.field() != null) combatant.placeAt(entrance.square());
        return combatant;
    }
}
