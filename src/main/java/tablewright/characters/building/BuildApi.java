package tablewright.characters.building;

import tablewright.characters.CharacterJson;
import tablewright.characters.paper.PaperReader;

import tablewright.rules.content.Ability;
import tablewright.rules.build.Advancement;
import java.util.ArrayList;
import tablewright.rules.dice.BadInput;
import tablewright.rules.build.Breach;
import tablewright.rules.build.Build;
import tablewright.campaigns.api.Campaigns;
import tablewright.rules.build.content.ChoiceKind;
import java.util.Collections;
import tablewright.platform.api.Commands;
import jakarta.ws.rs.Consumes;
import tablewright.platform.api.Fields;
import jakarta.inject.Inject;
import tablewright.rules.build.Library;
import java.util.List;
import java.util.Map;
import jakarta.ws.rs.core.MediaType;
import org.jspecify.annotations.Nullable;
import java.util.Optional;
import jakarta.ws.rs.POST;
import tablewright.rules.paper.PaperCharacter;
import tablewright.characters.Party;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import org.jboss.resteasy.reactive.RestPath;
import tablewright.rules.build.ScoreMethod;
import tablewright.rules.build.content.Talent;
import tablewright.platform.api.Viewer;

import com.fasterxml.jackson.annotation.JsonProperty;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** Building a character by defaults, for scripts and bots. */
@Path("/api/campaigns/{campaignId}/characters")
@Produces(MediaType.APPLICATION_JSON)
public class BuildApi {
    private static final int LONGEST_NAME = 60;

    @Inject
    Campaigns campaigns;

    @Inject
    Party party;

    @Inject
    Libraries libraries;

    @Inject
    Builds builds;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    /** {@code race} may name a subrace. {@code abilities} are final scores; without them it takes the standard array. */
    public record Order(
            @Nullable String name,
            @Nullable String race,
            @Nullable String background,
            @Nullable List<ClassOrder> classes,
            @Nullable Map<String, String> abilities,
            boolean startingGear) {}

    public record ClassOrder(
            @JsonProperty("class") @Nullable String key, @Nullable String subclass, @Nullable String level) {}

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Build a character with fixed hit points, and defaults for its choices")
    public CharacterJson create(@RestPath long campaignId, Order order) {
        var author = campaigns.memberOf(viewer, campaignId);
        var library = libraries.of(author);
        var facts = facts(order, library);
        // The DM who orders a character that breaks a rule has allowed it.
        var waivers = library.outline(facts).breaches().stream().filter(it -> author.isDm()).map(Breach::id).toList();
        var allowed = facts.with(facts.build().withAllowed(waivers));
        long id = commands.once(() -> builds.create(author, allowed, library, order.startingGear()));
        return CharacterJson.of(party.controlledBy(author, id), author);
    }

    private static PaperCharacter facts(Order order, Library library) {
        String name = Fields.text("Name", order.name(), LONGEST_NAME);
        String typedRace = Fields.text("Race", order.race(), LONGEST_NAME);
        var subrace = library.lookUp(Talent.Kind.SUBRACE, typedRace).filter(it -> !it.of().isEmpty());
        String race = library.get(Talent.Kind.RACE, subrace.map(it -> it.of().get(0)).orElse(typedRace)).key();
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
                .withOrigin(race, library.get(Talent.Kind.BACKGROUND, background.isEmpty() ? "acolyte" : background).key())
                .withLevels(levels);
        var facts = order.abilities() == null
                ? advancement.create(name, advancement.arrange(ScoreMethod.array(Ability.values().length), levels.get(0).classKey()), build)
                : advancement.create(name, PaperReader.scores(order.abilities()), build.withFinalScores(levels.size()));
        for (var decision : library.outline(facts).decisions()) {
            var named = wanted.stream().filter(key -> decision.offer(key).isPresent()).toList();
            boolean isBranch = decision.kind() == ChoiceKind.SUBRACE || decision.kind() == ChoiceKind.SUBCLASS;
            if (isBranch && !named.isEmpty()) facts = Advancement.answer(facts, decision, named);
        }
        return facts;
    }

    private static Optional<String> subclass(ClassOrder share, Talent ofClass, Library library) {
        String typed = Fields.optionalText("Subclass", share.subclass(), LONGEST_NAME);
        if (typed.isEmpty()) return Optional.empty();
        var subclass = library.get(Talent.Kind.SUBCLASS, typed);
        if (!subclass.of().contains(ofClass.key())) {
            throw new BadInput(subclass.name() + " is no subclass of " + ofClass.name() + ".");
        }
        return Optional.of(subclass.key());
    }
}
