package tablewright.benchmarks;

import static java.util.Collections.nCopies;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tablewright.bestiary.PlainBestiary;
import tablewright.rules.RuleBook;
import tablewright.rules.build.Built;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.fight.geometry.SquareGrid;

/** The fights that are timed, between the bestiary's creatures and characters built by defaults. */
public enum Matchup {
    /** The fight by which simulators are compared: 4 veterans against 10 orcs and 2 ogres. */
    YARDSTICK,
    /** A level 5 fighter, rogue, cleric and wizard against 6 orcs and an ogre. */
    PARTY,
    /** The same four at level 11 against an adult red dragon. */
    DRAGON,
    /** A level 11 bard, druid, sorcerer and warlock against 3 mages and 6 trolls. */
    CASTERS,
    /** 3 veterans against 6 orcs and an ogre. */
    SKIRMISH,
    /** Ten times the skirmish. */
    BATTLE;

    private static final int FIELD_SQUARES = 20;
    private static final List<String> CLASSIC = List.of("fighter", "rogue", "cleric", "wizard");

    public Fight under(String preset) {
        return under(preset, Geometry.NO_MAP);
    }

    /** On open ground, with the sides 40 feet apart. Everyone is placed, as on an encounter's own map. */
    public Fight onAGridUnder(String preset) {
        var fight = under(preset, new SquareGrid(BattleMap.empty(FIELD_SQUARES, FIELD_SQUARES)));
        fight.geometry().deploy(fight);
        return fight;
    }

    private Fight under(String preset, Geometry geometry) {
        return between(party(preset), foes(), preset, geometry);
    }

    private List<StatBlock> party(String preset) {
        return switch (this) {
            case YARDSTICK -> humanoids(4, "veteran");
            case PARTY -> built(CLASSIC, 5, preset);
            case DRAGON -> built(CLASSIC, 11, preset);
            case CASTERS -> built(List.of("bard", "druid", "sorcerer", "warlock"), 11, preset);
            case SKIRMISH -> humanoids(3, "veteran");
            case BATTLE -> humanoids(30, "veteran");
        };
    }

    private List<StatBlock> foes() {
        return switch (this) {
            case YARDSTICK -> both(humanoids(10, "orc"), giants(2, "ogre"));
            case PARTY, SKIRMISH -> both(humanoids(6, "orc"), giants(1, "ogre"));
            case DRAGON -> List.of(PlainBestiary.creature("dragon", "adult-red-dragon"));
            case CASTERS -> both(humanoids(3, "mage"), giants(6, "troll"));
            case BATTLE -> both(humanoids(60, "orc"), giants(10, "ogre"));
        };
    }

    /** Creatures of one kind share a sheet. */
    static Fight between(List<StatBlock> party, List<StatBlock> foes, String preset, Geometry geometry) {
        var rules = RuleBook.assemble(RuleBook.preset(preset).choices());
        var combatants = new ArrayList<Combatant>();
        for (var creature : both(party, foes)) {
            var sheet = combatants.stream()
                    .filter(it -> it.name().equals(creature.name()))
                    .map(Combatant::sheet)
                    .findFirst()
                    .orElseGet(() -> rules.sheet(creature));
            var side = combatants.size() < party.size() ? Side.PARTY : Side.FOES;
            combatants.add(new Combatant("c" + combatants.size(), creature.name(), side, sheet));
        }
        return new Fight(rules, geometry, combatants);
    }

    private static List<StatBlock> built(List<String> classes, int level, String preset) {
        return classes.stream()
                .map(it -> Built.of(it, level).named(it).under(preset).statBlock())
                .toList();
    }

    private static List<StatBlock> humanoids(int count, String key) {
        return nCopies(count, PlainBestiary.creature("humanoid", key));
    }

    private static List<StatBlock> giants(int count, String key) {
        return nCopies(count, PlainBestiary.creature("giant", key));
    }

    static List<StatBlock> both(List<StatBlock> some, List<StatBlock> others) {
        return Stream.concat(some.stream(), others.stream()).toList();
    }
}
