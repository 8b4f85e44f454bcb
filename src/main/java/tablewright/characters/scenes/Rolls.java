package tablewright.characters.scenes;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.Rulesets;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.Characters;
import tablewright.characters.api.LiveFights;
import tablewright.characters.api.Scene;
import tablewright.characters.api.Scenes;
import tablewright.characters.api.Stage;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.paper.Rollable;

/** Checks and saves: one that is tapped on a sheet, or one that the DM asks of the party. */
@ApplicationScoped
public class Rolls implements Scene<Rolls.Plan> {
    /** Rolled in place of a check or a save by a character who is dying. */
    private static final String DEATH = "death";

    private static final int HIGHEST_DC = 50;

    @Inject
    Scenes scenes;

    @Inject
    Characters characters;

    @Inject
    Instance<LiveFights> fights;

    /**
     * As a form or JSON sends it.
     *
     * @param characters whom it is for; all who are alive if there is no list
     * @param what a skill's key, or such as {@code dex-save} and {@code dex-check}
     * @param lean {@code advantage} or {@code disadvantage}
     * @param ask whether each player is asked to roll, where otherwise it is rolled at once
     */
    public record Call(
            @Nullable List<Long> characters,
            @Nullable String what,
            @Nullable String lean,
            @Nullable String dc,
            boolean secret,
            boolean ask) {}

    /** As it is stored. */
    public record Plan(
            String what, Rollable.Lean lean, @Nullable Integer difficulty, boolean ask) {}

    /** Returns its id in the history. */
    @Transactional
    public long call(Membership caller, Call call) {
        if (!caller.isDm() && (call.secret() || call.ask() || call.characters() == null)) {
            throw Refusal.forbidden("Only the DM can ask others for a roll, or roll in secret.");
        }
        var cast = call.characters() == null ? living(caller) : Fields.given(call.characters());
        if (!caller.isDm()) cast.forEach(id -> characters.controlledBy(caller, id));
        var typed = Fields.text("The roll", call.what(), 60);
        var rollable = typed.equalsIgnoreCase(DEATH)
                ? null
                : Rollable.named(typed, Rulesets.of(caller.rules()).sheetRules());
        var dc = Fields.optionalWholeNumber("The DC", call.dc(), 1, HIGHEST_DC);
        var plan = new Plan(
                rollable == null ? DEATH : rollable.key(),
                Fields.choice(Rollable.Lean.class, "way to roll", call.lean()).orElse(Rollable.Lean.NORMAL),
                dc.isPresent() ? dc.getAsInt() : null,
                call.ask() && !call.secret());
        return scenes.start(
                caller,
                this,
                plan,
                rollable == null ? "Death save" : rollable.label(),
                cast,
                call.secret() && rollable != null ? Scenes.Audience.SECRET : Scenes.Audience.OPEN);
    }

    private List<Long> living(Membership dm) {
        return characters.sheets(dm.campaignId()).stream()
                .filter(it -> it.vitals().life() != Life.DEAD)
                .map(CharacterSheet::id)
                .toList();
    }

    @Override
    public String key() {
        return "roll";
    }

    @Override
    public Class<Plan> planType() {
        return Plan.class;
    }

    @Override
    public void play(Plan plan, Stage stage) {
        var table = stage.table();
        if (plan.what().equals(DEATH)) {
            table.together(stage.cast(), it -> faceDeath(it, stage));
            return;
        }
        var rollable = Rollable.named(plan.what(), stage.fight().rules().sheetRules());
        var difficulty = plan.difficulty() == null ? OptionalInt.empty() : OptionalInt.of(plan.difficulty());
        table.together(stage.cast(), character -> {
            var own = plan.ask() ? ask(character, rollable, table) : Rollable.Lean.NORMAL;
            rollable.roll(asItStands(character, stage), List.of(plan.lean(), own), difficulty, table);
        });
    }

    private static Rollable.Lean ask(Combatant character, Rollable rollable, Table table) {
        var ways = Stream.of(Rollable.Lean.values())
                .map(it -> new Labeled<>(it.key(), it == Rollable.Lean.NORMAL ? "Roll" : it.label(), it))
                .toList();
        return table.pick(character, "called-roll", "Roll " + rollable.label() + ".", ways)
                .value();
    }

    private static void faceDeath(Combatant character, Stage stage) {
        if (character.health().life() != Life.DYING) throw new BadInput(character + " is not dying.");
        stage.fight().rules().dying().startTurnDying(character, stage.fight(), stage.table());
    }

    /** A fight owns its characters, so one who is in a fight rolls as a copy that has all of its present effects. */
    private Combatant asItStands(Combatant character, Stage stage) {
        var sheet = stage.sheetOf(character);
        if (sheet.fightId() == null) return character;
        var copy = sheet.combatant();
        fights.get()
                .standing(sheet.fightId(), sheet.id())
                .effects()
                .ofType(Effect.class)
                .forEach(it -> {
                    if (!copy.effects().any(it::equals)) copy.effects().add(it, Expiry.NEVER);
                });
        return new Fight(sheet.rules(), Geometry.NO_MAP, List.of(copy))
                .combatants()
                .get(0);
    }
}
