package tablewright.characters.building;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Locale;
import java.util.Optional;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.BuildOrder;
import tablewright.characters.paper.PaperReader;
import tablewright.platform.api.Fields;
import tablewright.rules.build.Advancement;
import tablewright.rules.build.Breach;
import tablewright.rules.build.Build;
import tablewright.rules.build.Library;
import tablewright.rules.build.ScoreMethod;
import tablewright.rules.build.content.ChoiceKind;
import tablewright.rules.build.content.Talent;
import tablewright.rules.content.Ability;
import tablewright.rules.dice.BadInput;
import tablewright.rules.paper.PaperCharacter;

/** Builds a character from an order, for scripts and the sample campaign. */
@ApplicationScoped
public class BuildOrders {
    private static final int LONGEST_NAME = 60;
    private static final int MOST_CHOICES = 100;

    @Inject
    Libraries libraries;

    @Inject
    Builds builds;

    /** The DM who orders a character that breaks a rule has allowed it. */
    public long create(Membership author, BuildOrder order) {
        var library = libraries.of(author);
        var facts = facts(order, library);
        var waivers = library.outline(facts).breaches().stream()
                .filter(it -> author.isDm())
                .map(Breach::id)
                .toList();
        return builds.create(author, facts.with(facts.build().withAllowed(waivers)), library, order.startingGear());
    }

    private static PaperCharacter facts(BuildOrder order, Library library) {
        String name = Fields.text("Name", order.name(), LONGEST_NAME);
        String typedRace = Fields.text("Race", order.race(), LONGEST_NAME);
        var subrace = library.lookUp(Talent.Kind.SUBRACE, typedRace)
                .filter(it -> !it.of().isEmpty());
        String race = library.get(
                        Talent.Kind.RACE, subrace.map(it -> it.of().get(0)).orElse(typedRace))
                .key();
        String background = Fields.optionalText("Background", order.background(), LONGEST_NAME);
        var wanted = new ArrayList<>(subrace.map(Talent::key).stream().toList());
        var levels = new ArrayList<Build.Level>();
        for (var share : Fields.given(order.classes())) {
            var ofClass = library.get(Talent.Kind.CLASS, Fields.text("Class", share.key(), LONGEST_NAME));
            int count = Fields.wholeNumber(ofClass.name() + "'s level", share.level(), 1, Build.HIGHEST_LEVEL);
            levels.addAll(Collections.nCopies(count, new Build.Level(ofClass.key(), 0, false)));
            if (levels.size() > Build.HIGHEST_LEVEL) throw new BadInput("A character's levels add up to 20 at most.");
            subclass(share, ofClass, library).ifPresent(wanted::add);
        }
        if (levels.isEmpty()) throw new BadInput("Give at least one class, with its level.");
        var advancement = new Advancement(library);
        var build = Build.NONE
                .withOrigin(
                        race,
                        library.get(Talent.Kind.BACKGROUND, background.isEmpty() ? "acolyte" : background)
                                .key())
                .withLevels(levels);
        var facts = order.abilities() == null
                ? advancement.create(
                        name,
                        advancement.arrange(
                                ScoreMethod.array(Ability.values().length),
                                levels.get(0).classKey()),
                        build)
                : advancement.create(name, PaperReader.scores(order.abilities()), build.withFinalScores(levels.size()));
        for (var decision : library.outline(facts).decisions()) {
            var named = wanted.stream()
                    .filter(key -> decision.offer(key).isPresent())
                    .toList();
            boolean isBranch = decision.kind() == ChoiceKind.SUBRACE || decision.kind() == ChoiceKind.SUBCLASS;
            if (isBranch && !named.isEmpty()) facts = Advancement.answer(facts, decision, named);
        }
        var choices = Fields.given(order.choices());
        if (choices.size() > MOST_CHOICES)
            throw new BadInput("An order can name at most " + MOST_CHOICES + " choices.");
        for (String option : choices)
            facts = advancement.choosing(
                    facts, Fields.text("A choice", option, LONGEST_NAME).toLowerCase(Locale.ROOT));
        String notes = Fields.paragraphs("Notes", order.notes(), PaperReader.LONGEST_NOTES);
        return facts.changed(draft -> draft.notes = notes);
    }

    private static Optional<String> subclass(BuildOrder.ClassOrder share, Talent ofClass, Library library) {
        String typed = Fields.optionalText("Subclass", share.subclass(), LONGEST_NAME);
        if (typed.isEmpty()) return Optional.empty();
        var subclass = library.get(Talent.Kind.SUBCLASS, typed);
        if (!subclass.of().contains(ofClass.key())) {
            throw new BadInput(subclass.name() + " is no subclass of " + ofClass.name() + ".");
        }
        return Optional.of(subclass.key());
    }
}
