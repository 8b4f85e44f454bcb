package tablewright.downtime;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tablewright.characters.api.CharacterSheet;
import tablewright.equipment.api.Catalog;
import tablewright.rules.content.Weapon;
import tablewright.rules.downtime.Activity;
import tablewright.rules.downtime.Arrangement;
import tablewright.rules.downtime.Bar;
import tablewright.rules.downtime.Course;
import tablewright.rules.downtime.Learner;
import tablewright.rules.downtime.Operations;
import tablewright.rules.downtime.OwnActivity;
import tablewright.rules.downtime.Syllabus;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.spellcasting.SpellInForce;
import tablewright.spells.api.Spells;

/** The activities of a campaign, and its characters as those see them. */
@ApplicationScoped
class Offerings {
    @Inject
    OwnActivities own;

    @Inject
    Records records;

    @Inject
    Catalog items;

    @Inject
    Spells spells;

    /** Those of the rules in force, then the DM's own, then free text. */
    List<Activity> open(CharacterSheet character) {
        var all = new ArrayList<>(character.rules().all(Activity.class));
        all.addAll(own.of(character.campaignId()));
        all.add(OwnActivity.ANYTHING);
        return all;
    }

    /** Empty for an operation, and if its rule has been switched off since. */
    static Optional<Activity> of(Petition petition, Ruleset rules) {
        return petition.own() != null
                ? Optional.of(petition.own())
                : rules.all(Activity.class).stream()
                        .filter(it -> it.key().equals(petition.activity()))
                        .findFirst();
    }

    static Optional<Operations> operations(Ruleset rules) {
        return rules.all(Operations.class).stream().findFirst();
    }

    static Optional<Course> course(Petition petition, CharacterSheet character) {
        return course(petition, petition.terms(), character);
    }

    static Optional<Course> course(Petition petition, Arrangement terms, CharacterSheet character) {
        return of(petition, character.rules())
                .map(it -> it.course(learner(character, Syllabus.EMPTY, Map.of()), petition.subject(), terms));
    }

    /** With all that it takes to say what it can learn. */
    Learner chooser(CharacterSheet character) {
        var bars = new HashMap<String, Bar>();
        for (var row : records.requestsOf(character.id())) {
            var ending = row.progress().ending();
            if (ending != null && ending.bar() != null)
                bars.putIfAbsent(row.petition().subject().key(), ending.bar());
        }
        return learner(character, new Catalogs(character), bars);
    }

    private static Learner learner(CharacterSheet character, Syllabus syllabus, Map<String, Bar> bars) {
        var combatant = Learner.atLeisure(character.combatantId(), character.figures(), character.rules());
        return new Learner(combatant, syllabus, bars);
    }

    private final class Catalogs implements Syllabus {
        private final CharacterSheet character;

        Catalogs(CharacterSheet character) {
            this.character = character;
        }

        @Override
        public List<Weapon> weapons() {
            return items.weapons();
        }

        @Override
        public List<Listed> spellsOf(String classKey) {
            return spells.of(character.campaignId()).ofClass(classKey).stream()
                    .map(it ->
                            SpellInForce.of(it, character.rules().sheetRules()).spell())
                    .map(it -> new Listed(it.key(), it.name(), it.level()))
                    .toList();
        }
    }
}
