package tablewright.rules.features;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tablewright.rules.content.Attack;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.feature.Requirement;
import tablewright.rules.content.feature.Rolled;
import tablewright.rules.content.feature.Use;
import tablewright.rules.dice.BadInput;

/** Finds the names in a stat block that refer to nothing. */
public final class FeatureCheck {
    private final StatBlock creature;
    private final List<String> attacks;
    private final List<String> features;
    private final List<String> forms;

    private FeatureCheck(StatBlock creature, List<String> forms) {
        this.creature = creature;
        this.attacks = creature.attacks().stream().map(Attack::name).toList();
        this.features = creature.features().stream().map(Feature::name).toList();
        this.forms = forms;
    }

    /** Throws {@link BadInput} for the first one. */
    public static void verify(StatBlock creature) {
        var all = Stream.concat(Stream.of(creature), creature.forms().stream()).toList();
        var forms = all.stream().map(StatBlock::name).toList();
        all.forEach(form -> new FeatureCheck(form, forms).verify());
    }

    private void verify() {
        var members = Stream.concat(attacks.stream(), features.stream()).toList();
        for (var routine : creature.routines()) {
            routine.slots().stream()
                    .flatMap(Set::stream)
                    .forEach(name -> expect("Multiattack", "attack or action", name, members));
        }
        creature.features().forEach(this::verify);
    }

    private void verify(Feature feature) {
        String where = feature.name();
        if (feature.use() == Use.ATTACK) {
            expect(where + " is part of an attack, and", "attack", where, attacks);
        }
        if (feature.limit() instanceof Limit.SharedWith shared) {
            expect(where, "feature", shared.feature(), features);
            if (Uses.keeper(feature, creature) == null) {
                throw new BadInput(where + " shares the uses of " + shared.feature() + ", which has none of its own.");
            }
        }
        if (feature.limit() instanceof Limit.Spends spends && Uses.keeper(feature, creature) == null) {
            throw new BadInput(where + " spends " + spends.from() + ", and no feature of that name has uses.");
        }
        feature.everyRequirement().forEach(requirement -> {
            if (requirement instanceof Requirement.WithAttack it) {
                it.attacks().stream()
                        .filter(name -> features.stream().noneMatch(name::equalsIgnoreCase))
                        .forEach(name -> expect(where, "attack", name, attacks));
            } else if (requirement instanceof Requirement.AlreadyHit it) {
                expect(where, "attack", it.attack(), attacks);
            } else if (requirement instanceof Requirement.Spent it) {
                expect(where, "feature", it.feature(), features);
            }
        });
        feature.everyOutcome().forEach(outcome -> {
            if (outcome instanceof Rolled.MakeAttack it) {
                it.attacks().forEach(name -> expect(where, "attack", name, attacks));
            } else if (outcome instanceof Acting.UseFeature it) {
                expect(where, "feature", it.feature(), features);
            } else if (outcome instanceof Abiding.ChangeForm it
                    && !it.form().isEmpty()
                    && forms.stream().noneMatch(form -> InForm.isCalled(form, it.form()))) {
                expect(where, "form", it.form(), forms);
            }
        });
    }

    private void expect(String where, String kind, String name, List<String> known) {
        if (known.stream().noneMatch(name::equalsIgnoreCase) && !ExtraAttacks.isAKind(name)) {
            throw new BadInput(where + " names the " + kind + " \"" + name + "\", which " + creature.name()
                    + " does not have." + (known.isEmpty() ? "" : " It has: " + String.join(", ", known) + "."));
        }
    }
}
