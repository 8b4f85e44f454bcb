package tablewright.characters.leisure;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.Optional;
import java.util.stream.Stream;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.tables.JsonIds;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.Characters;
import tablewright.characters.api.Scene;
import tablewright.characters.api.Scenes;
import tablewright.characters.api.SheetPanel;
import tablewright.characters.api.Stage;
import tablewright.platform.api.Refusal;
import tablewright.rules.classes.AtLeisure;
import tablewright.rules.fight.Life;

/** The scene in which a character uses a feature, and the card that starts it. */
@ApplicationScoped
class FeatureUses implements Scene<FeatureUses.Plan>, SheetPanel {
    @Inject
    Scenes scenes;

    @Inject
    Characters characters;

    record Plan(long character) {}

    @CheckedTemplate(basePath = "leisure")
    static class Templates {
        static native TemplateInstance card(CharacterSheet character);
    }

    /** Returns its id in the history. */
    @Transactional
    long start(Membership viewer, long id) {
        var user = characters.controlledBy(viewer, id);
        if (user.fightId() != null) {
            throw Refusal.conflict(user.name() + " is in a fight. Use the feature there.");
        }
        var company = AtLeisure.helpsOthers(user.combatant())
                ? characters.sheets(viewer.campaignId()).stream()
                        .filter(it -> it.fightId() == null && it.vitals().life() != Life.DEAD)
                        .map(CharacterSheet::id)
                : Stream.<Long>empty();
        var cast = Stream.concat(Stream.of(id), company).distinct().toList();
        return scenes.start(viewer, this, new Plan(id), user.name() + " uses a feature", cast);
    }

    @Override
    public String key() {
        return "feature";
    }

    @Override
    public Class<Plan> planType() {
        return Plan.class;
    }

    @Override
    public void renumberPlan(JsonIds plan) {
        plan.mention("character", "player_character");
    }

    @Override
    public void play(Plan plan, Stage stage) {
        AtLeisure.use(stage.combatant(plan.character()), stage.table());
    }

    @Override
    public Tab tab() {
        return Tab.PLAY;
    }

    @Override
    public int order() {
        return 45;
    }

    @Override
    public Optional<TemplateInstance> render(Membership viewer, CharacterSheet character) {
        return character.fightId() == null && AtLeisure.hasAny(character.combatant())
                ? Optional.of(Templates.card(character))
                : Optional.empty();
    }
}
