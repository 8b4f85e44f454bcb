package tablewright.spells;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tablewright.play.api.StoredJson;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Potency;
import tablewright.rules.content.spell.CastingTime;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.FightState;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.Referee;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.fight.geometry.SquareGrid;
import tablewright.rules.spellcasting.Spellbook;
import tablewright.rules.testing.CombatantAssert;
import tablewright.rules.testing.Figurine;
import tablewright.spells.api.SpellList;

/**
 * A fight that is steered by a few wishes, for rules that must hold whatever else is asked. Mira casts with
 * Intelligence 16 and +2 proficiency, so at DC 13 and +5. Unless told, the party's d20 shows 18, a foe's 2, and any other die 2.
 */
public final class Rehearsal implements Table {
    private static final int MOST_STEPS = 300;

    private final Fight fight;
    private final List<String> wishes = new ArrayList<>();
    private final List<String> rolls = new ArrayList<>();
    private final List<String> told = new ArrayList<>();
    private final Map<String, Integer> d20s = new HashMap<>();
    private final Set<String> eager = new HashSet<>();
    private String actor = "";
    private String deed = "";
    private String intent = "action";

    public Rehearsal(RuleChoices choices, Figurine... figurines) {
        var rules = RuleBook.assemble(choices);
        var combatants = Stream.of(figurines).map(it -> it.combatant(rules)).toList();
        fight = new Fight(
                rules, combatants.get(0).square() == null ? Geometry.NO_MAP : new SquareGrid(Set.of()), combatants);
    }

    public static Figurine mira(int level, String... spells) {
        return casting(Figurine.hero("Mira").hitPoints(100), level, spells);
    }

    public static Figurine casting(Figurine caster, int level, String... keys) {
        var spells = Stream.of(keys).map(SpellList.builtIn()::get).toList();
        var source = new Spellcasting.Source("wizard", level, Spellcasting.Progression.FULL, Ability.INT, spells);
        return caster.score(Ability.INT, 16).with(draft -> {
            draft.spellcasting = new Spellcasting(List.of(source), List.of(), Map.of());
            draft.nature = new Nature(draft.nature.type(), 0, level, level, Map.of(), false);
        });
    }

    /** 100 hit points, AC 10, and a Club at +0 for a flat 10. */
    public static Figurine foe(String name, String type) {
        return Figurine.monster(name)
                .hitPoints(100)
                .attack("Club", 0, Damage.parse("10 bludgeoning"))
                .with(draft -> draft.nature = new Nature(type, 1, 0, 4, Map.of(), false));
    }

    public Rehearsal rolling(Figurine roller, int d20) {
        d20s.put(roller.id(), d20);
        return this;
    }

    /** The first of these keys or labels that a question offers is its answer from now on. */
    public Rehearsal wishing(String... answers) {
        wishes.clear();
        wishes.addAll(List.of(answers));
        return this;
    }

    /** What the next deed's doer declares, where turns are declared. */
    public Rehearsal declaring(String kindOfTurn) {
        intent = kindOfTurn;
        return this;
    }

    /** It takes a turn in the next cycle, though it has nothing to do yet. */
    public Rehearsal eager(Figurine who) {
        eager.add(who.id());
        return this;
    }

    /** Plays until it has done the deed with this key or label. Others pass. */
    public Rehearsal does(Figurine who, String what, String... answers) {
        wishing(answers);
        actor = who.id();
        deed = what;
        until(() -> deed.isEmpty(), "that " + who.id() + " could choose " + what);
        intent = "action";
        return this;
    }

    /** False if it is not offered the deed within a whole round. */
    public boolean tries(Figurine who, String what) {
        int last = fight.clock().round() + 2;
        actor = who.id();
        deed = what;
        until(() -> deed.isEmpty() || fight.clock().round() > last, "the end of a round");
        boolean done = deed.isEmpty();
        deed = "";
        return done;
    }

    /** Outside a fight if it takes longer than a turn. */
    public Rehearsal casts(Figurine caster, String key, String... answers) {
        var time = SpellList.builtIn().get(key).time();
        if (time == CastingTime.REACTION) {
            until(() -> fight.clock().round() > 0, "the first round").byHand(dm -> dm.react(the(caster)));
        }
        if (time.minutes() == 0) {
            return declaring(time.key()).does(caster, "spell-" + key, answers);
        }
        wishing(answers);
        Spellbook.castOutsideAFight(the(caster), key, minutes -> {}, this);
        return this;
    }

    public Rehearsal untilRound(int round) {
        return until(() -> fight.clock().round() >= round || fight.isOver(), "round " + round);
    }

    public Rehearsal until(BooleanSupplier reached, String what) {
        for (int step = 0; step < MOST_STEPS && !reached.getAsBoolean() && !fight.isOver(); step++) {
            fight.step(this);
        }
        assertThat(reached.getAsBoolean())
                .as(
                        "Waited for %s, in %s",
                        what,
                        told.stream()
                                .filter(it -> !it.contains("declares"))
                                .limit(20)
                                .toList())
                .isTrue();
        return this;
    }

    public Rehearsal byHand(Consumer<Referee> change) {
        change.accept(new Referee(fight, this));
        return this;
    }

    public Rehearsal hurts(Figurine target, String damage) {
        return byHand(dm -> dm.damage(the(target), List.of(Damage.parse(damage)), Potency.MUNDANE));
    }

    public Combatant the(Figurine figurine) {
        return fight.find(figurine.id()).orElseThrow();
    }

    public CombatantAssert then(Figurine figurine) {
        return new CombatantAssert(the(figurine));
    }

    public boolean isUnder(Figurine figurine, String effect) {
        return the(figurine).effects().any(it -> it.label().contains(effect));
    }

    /** Fails unless the fight comes back from its JSON as it is. */
    public void isStorable() {
        var saved = fight.save();
        assertThat(StoredJson.read(StoredJson.write(saved), FightState.class)).isEqualTo(saved);
    }

    public Fight fight() {
        return fight;
    }

    /** Such as {@code 8d6}. */
    public List<String> rolls() {
        return rolls;
    }

    public List<String> told() {
        return told;
    }

    @Override
    public int[] roll(Combatant roller, String purpose, int count, int sides) {
        rolls.add(count + "d" + sides);
        var faces = new int[count];
        int usual = roller.side() == Side.PARTY ? 18 : 2;
        Arrays.fill(faces, sides == 20 ? d20s.getOrDefault(roller.id(), usual) : Math.min(2, sides));
        return faces;
    }

    @Override
    public <T extends Choice> T choose(Combatant chooser, Question<T> question) {
        var options = question.options();
        if (question.kind().equals("declaration")) {
            boolean acts = eager.remove(chooser.id()) || (chooser.id().equals(actor) && !deed.isEmpty());
            return named(options, acts ? intent : "nothing").orElse(options.get(options.size() - 1));
        }
        var wanted = chooser.id().equals(actor) ? named(options, deed) : Optional.<T>empty();
        if (wanted.isPresent()) {
            deed = "";
            return wanted.get();
        }
        return Stream.concat(Stream.of("end-turn"), wishes.stream())
                .flatMap(wish -> named(options, wish).stream())
                .findFirst()
                .orElseGet(question::favored);
    }

    private static <T extends Choice> Optional<T> named(List<T> options, String name) {
        return options.stream()
                .filter(it -> it.key().equals(name) || it.label().equals(name))
                .findFirst();
    }

    @Override
    public boolean listening() {
        return true;
    }

    @Override
    public void report(Line line) {
        told.add(line.text());
    }
}
