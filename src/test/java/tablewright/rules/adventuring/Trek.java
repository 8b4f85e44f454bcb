package tablewright.rules.adventuring;

import java.util.HashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.rules.adventuring.ventures.Outing;
import tablewright.rules.adventuring.ventures.Particulars;
import tablewright.rules.adventuring.ventures.Venture;
import tablewright.rules.adventuring.ventures.Ventures;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Nature;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Vitals;
import tablewright.rules.paper.Aging;
import tablewright.rules.testing.CombatantAssert;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.rules.testing.Script;

/** Characters outside a fight, at a scripted table. Fields are written {@code feet=20 kind=high-jump}. */
public final class Trek {
    /** The four topics of adventuring as 5E Revised has them. Saves and advantage are plain, so most rolls are one die. */
    public static final RuleChoices REVISED = Scene.STANDARD
            .with(CheckRules.TOPIC, "revised")
            .with(RestRules.TOPIC, "revised")
            .with(TerrainRules.TOPIC, "revised")
            .with(Topic.ENCUMBRANCE, "revised");

    private final Scene scene;
    private final Script script = new Script();
    private long minutes;

    private Trek(Scene scene) {
        this.scene = scene;
    }

    public static Trek under(RuleChoices choices, Figurine... party) {
        return new Trek(Scene.beforeInitiative(choices, party));
    }

    /** With so many d8 Hit Dice. */
    public static Figurine level(int level, Figurine hero) {
        return hero.with(draft -> draft.nature = Nature.ofCharacter(level));
    }

    public static Figurine picking(String key, Object value, Figurine hero) {
        return hero.with(draft -> {
            draft.picks = new HashMap<>(draft.picks);
            draft.picks.put(key, value.toString());
        });
    }

    public static Vitals hurt(int hitPoints, int exhaustion, Effect... effects) {
        return new Vitals(hitPoints, 0, hitPoints == 0 ? Life.STABLE : Life.UP, 0, 0, exhaustion, List.of(effects));
    }

    private Venture venture(String key) {
        return Ventures.find(key, scene.fight().rules());
    }

    private Particulars given(String key, String fields) {
        var filled = new HashMap<String, String>();
        Stream.of(fields.split(" "))
                .filter(it -> !it.isEmpty())
                .forEach(it -> filled.put(it.substring(0, it.indexOf('=')), it.substring(it.indexOf('=') + 1)));
        return Particulars.of(venture(key), filled);
    }

    /** Every cue must be used. */
    public Trek play(String key, String fields, Cue... cues) {
        script.log().clear();
        new Outing(scene.fight(), script.add(cues), this::pass).undertake(venture(key), given(key, fields));
        script.assertFinished();
        return this;
    }

    public Trek pass(long more) {
        minutes += more;
        scene.fight().combatants().forEach(it -> Aging.of(it, (int) more, script));
        return this;
    }

    public String outlook(Figurine who, String key, String fields) {
        return venture(key).outlook(the(who), given(key, fields), scene.fight());
    }

    public String summary(String key, String fields) {
        return venture(key).summary(given(key, fields), scene.fight());
    }

    /** What the last venture told, as one text. */
    public String told() {
        return script.log().stream().map(Line::text).collect(Collectors.joining("\n"));
    }

    public long minutes() {
        return minutes;
    }

    public Scene scene() {
        return scene;
    }

    public Combatant the(Figurine who) {
        return scene.the(who);
    }

    public CombatantAssert then(Figurine who) {
        return scene.then(who);
    }

    public int exhaustion(Figurine who) {
        return the(who).health().exhaustion();
    }
}
