package tablewright.rules.testing;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import tablewright.rules.RuleBook;
import tablewright.rules.bots.Bot;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Condition;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.Referee;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.effects.Afflicted;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.fight.geometry.SquareGrid;

/**
 * A real fight at a scripted table.
 *
 * <pre>{@code
 * fightUnder(STANDARD, orc, mira).when(orc.attacks(), orc.attackRoll(15), orc.d6(3)).then(mira).hasLost(3);
 * }</pre>
 */
public final class Scene {
    public static final RuleChoices STANDARD = RuleBook.preset("standard").choices();
    public static final RuleChoices SPEED = RuleBook.preset("speed").choices();
    /** 5E Revised's rounds, rolls and armor, without the rules that change every creature's figures. */
    public static final RuleChoices REVISED = revisedRounds(STANDARD.with(Topic.ARMOR, "revised"));

    public static final RuleChoices SPEED_REVISED = revisedRounds(SPEED);

    private static final int MAX_STEPS = 1000;

    private final Script script = new Script();
    private final Fight fight;

    private Scene(RuleChoices choices, Set<Square> walls, Figurine... figurines) {
        this(
                choices,
                figurines[0].combatant(RuleBook.assemble(choices)).square() == null
                        ? Geometry.NO_MAP
                        : new SquareGrid(walls),
                figurines);
    }

    private Scene(RuleChoices choices, Geometry geometry, Figurine... figurines) {
        var rules = RuleBook.assemble(choices);
        var combatants = Arrays.stream(figurines).map(it -> it.combatant(rules)).toList();
        fight = new Fight(rules, geometry, combatants);
    }

    private static RuleChoices revisedRounds(RuleChoices base) {
        var choices = base;
        for (var topic : List.of(Topic.TURNS, Topic.INITIATIVE, Topic.ATTACK_D20, Topic.ADVANTAGE, Topic.CRITICALS)) {
            choices = choices.with(topic, "revised");
        }
        return choices;
    }

    /** Initiative is already rolled, and the figurines act in the order given. */
    public static Scene fightUnder(RuleChoices choices, Figurine... figurines) {
        return fightAmong(Set.of(), choices, figurines);
    }

    public static Scene fightAmong(Set<Square> walls, RuleChoices choices, Figurine... figurines) {
        var scene = new Scene(choices, walls, figurines);
        scene.fight.step(new AllTie());
        return scene;
    }

    public static Scene fightOn(BattleMap map, RuleChoices choices, Figurine... figurines) {
        var scene = new Scene(choices, new SquareGrid(map), figurines);
        scene.fight.step(new AllTie());
        return scene;
    }

    public static Scene beforeInitiative(RuleChoices choices, Figurine... figurines) {
        return new Scene(choices, Set.of(), figurines);
    }

    /** Steps the fight until the cues are used up, which must be at the end of a step. */
    public Scene when(Cue... cues) {
        script.add(cues);
        for (int steps = 0; steps < MAX_STEPS && !script.isFinished() && !fight.isOver(); steps++) {
            fight.step(script);
        }
        script.assertFinished();
        return this;
    }

    /** What the rules would want after these cues. The scene stays as it is. */
    public Script.Asked askedAfter(Cue... cues) {
        return rehearse(new Script().add(cues));
    }

    /** The lines that would be told from here until these cues run out. The scene stays as it is. */
    public List<String> toldAfter(Cue... cues) {
        var rehearsal = new Script().add(cues);
        rehearse(rehearsal);
        return rehearsal.log().stream().map(Line::text).toList();
    }

    /** The keys of the options that would be offered after these cues. */
    public List<String> offeredAfter(Cue... cues) {
        return askedAfter(cues).keys();
    }

    /** Goes on, off the log, until somebody has to decide or roll. */
    public Scene untilAsked() {
        playUntilAsked(new Script());
        return this;
    }

    /** The cues are for any dice that the change rolls. */
    public Scene byHand(Consumer<Referee> change, Cue... cues) {
        change.accept(new Referee(fight, script.add(cues)));
        script.assertFinished();
        return this;
    }

    public Scene given(Figurine bearer, Effect effect) {
        return byHand(dm -> dm.apply(the(bearer), effect, Expiry.NEVER));
    }

    public Scene given(Figurine bearer, Condition condition) {
        return given(bearer, new Afflicted(condition));
    }

    /** The save is the next thing that happens. */
    public Scene forcing(Figurine source, SaveEffect effect, Figurine... targets) {
        return byHand(dm ->
                dm.forceSave(the(source), Arrays.stream(targets).map(this::the).toList(), effect));
    }

    public CombatantAssert then(Figurine figurine) {
        return new CombatantAssert(the(figurine));
    }

    public Combatant the(Figurine figurine) {
        return fight.find(figurine.id()).orElseThrow();
    }

    public Fight fight() {
        return fight;
    }

    /** Every line, as the DM reads it. */
    public List<String> log() {
        return script.log().stream().map(Line::text).toList();
    }

    public List<String> playersLog() {
        return script.log().stream()
                .filter(line -> !line.secret())
                .map(Line::text)
                .toList();
    }

    private Script.Asked rehearse(Script rehearsal) {
        var before = fight.save();
        var asked = playUntilAsked(rehearsal);
        fight.restore(before);
        return asked;
    }

    /** Leaves the fight as it was before the step that could not be finished. */
    private Script.Asked playUntilAsked(Script table) {
        for (int steps = 0; steps < MAX_STEPS && !fight.isOver(); steps++) {
            var before = fight.save();
            try {
                fight.step(table);
            } catch (Script.Unanswered stop) {
                fight.restore(before);
                return stop.asked;
            }
        }
        throw new AssertionError("Nobody was asked anything.");
    }

    /** Gives everyone an initiative of 10, and a tie keeps the order of joining. 3d6 come to 10. */
    private static final class AllTie implements Table {
        @Override
        public int[] roll(Combatant roller, String purpose, int count, int sides) {
            int[] faces = new int[count];
            Arrays.fill(faces, sides == 20 ? 10 - roller.sheet().initiative().value() : sides / 2);
            faces[0] += sides == 20 ? 0 : 1;
            return faces;
        }

        @Override
        public <T extends Choice> T choose(Combatant chooser, Question<T> question) {
            return Bot.answer(question);
        }
    }
}
