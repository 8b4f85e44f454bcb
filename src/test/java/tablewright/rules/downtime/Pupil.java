package tablewright.rules.downtime;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import tablewright.rules.build.Built;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Table;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Player;
import tablewright.rules.testing.Rack;
import tablewright.rules.testing.Scene;
import tablewright.rules.testing.Script;
import tablewright.spells.api.SpellList;

/** A built character at a scripted table. */
public record Pupil(Learner learner) implements Player {
    public static final long GP = 100;

    private static final Syllabus CATALOGS = new Syllabus() {
        @Override
        public List<Weapon> weapons() {
            return Stream.concat(Gear.WEAPONS.stream(), Rack.ALL.stream()).toList();
        }

        @Override
        public List<Listed> spellsOf(String classKey) {
            return SpellList.builtIn().ofClass(classKey).stream()
                    .map(it -> new Listed(it.key(), it.name(), it.level()))
                    .toList();
        }
    };

    public static RuleChoices plainWith(String addOn) {
        return Scene.STANDARD.withAddOn(addOn, true);
    }

    public static Pupil of(Built built) {
        return of(built, built.statBlock());
    }

    public static Pupil having(Built built, Lesson... lessons) {
        var facts = built.facts();
        for (var lesson : lessons) facts = facts.with(lesson.applyTo(facts.build(), true));
        var outline = built.library().outline(facts);
        return of(
                built,
                outline.endow(built.statBlock()
                        .changed(it -> it.picks = outline.facts().picks())));
    }

    private static Pupil of(Built built, StatBlock creature) {
        var rules = built.library().rules();
        return new Pupil(new Learner(Learner.atLeisure("pupil", rules.sheet(creature), rules), CATALOGS, Map.of()));
    }

    public Learner barred(String subject, Bar bar) {
        return new Learner(learner.combatant(), CATALOGS, Map.of(subject, bar));
    }

    /** Every cue must be used. */
    public <T> T plays(Function<Table, T> rule, Cue... cues) {
        var script = new Script().add(cues);
        var result = rule.apply(script);
        script.assertFinished();
        return result;
    }

    @Override
    public String id() {
        return "pupil";
    }
}
