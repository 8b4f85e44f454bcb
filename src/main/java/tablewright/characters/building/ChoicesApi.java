package tablewright.characters.building;

import com.fasterxml.jackson.annotation.JsonProperty;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.characters.CharacterApi;
import tablewright.characters.Party;
import tablewright.equipment.api.Item;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.build.Advancement;
import tablewright.rules.build.Breach;
import tablewright.rules.build.Decision;
import tablewright.rules.build.Library;
import tablewright.rules.dice.BadInput;
import tablewright.rules.paper.PaperCharacter;

/** A character's choices and levels, for scripts and bots. */
@Path("/api/characters/{id}/build")
@Produces(MediaType.APPLICATION_JSON)
public class ChoicesApi {
    @Inject
    CharacterApi characters;

    @Inject
    Party party;

    @Inject
    Builds builds;

    @Inject
    Commands commands;

    public record ChoicesJson(long version, List<Decision> choices, List<Breach> breaches) {}

    /** {@code allow} holds the ids of breaches, or {@code choice=option}; only the DM may send it. */
    public record Answers(
            @Nullable Long version,
            @Nullable Map<String, List<String>> answers,
            @Nullable List<String> allow) {}

    /** Without a class it is that of the last level, and without a roll the Hit Die gives its fixed value. */
    public record NextLevel(
            @Nullable Long version,
            @JsonProperty("class") @Nullable String key,
            int roll,
            @Nullable List<String> allow) {}

    public record Versioned(@Nullable Long version) {}

    @GET
    @Operation(summary = "A character's choices with their options, and the rules that it breaks")
    public ChoicesJson choices(@RestPath long id) {
        var hero = party.controlledBy(characters.membershipFor(id), id);
        var outline = hero.loadout().outline();
        return new ChoicesJson(hero.version(), outline.decisions(), outline.breaches());
    }

    @PUT
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Answer some of a character's choices, by their ids")
    public ChoicesJson answer(@RestPath long id, Answers request) {
        var editor = characters.membershipFor(id);
        builds.change(editor, id, version(request.version()), "Choices changed", decision -> false, hero -> {
            var facts = allowing(hero.facts(), request.allow(), editor);
            for (var answer : Objects.requireNonNullElse(request.answers(), Map.<String, List<String>>of())
                    .entrySet()) {
                facts = answered(
                        facts,
                        answer.getKey(),
                        Fields.given(answer.getValue()),
                        hero.loadout().outline().library());
            }
            return facts;
        });
        return choices(id);
    }

    @POST
    @Path("level-up")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Gain a level; its choices stay open, with defaults standing in")
    public ChoicesJson levelUp(@RestPath long id, NextLevel request) {
        var editor = characters.membershipFor(id);
        return choices(commands.once(() -> {
            builds.change(editor, id, version(request.version()), "Gained a level", decision -> false, hero -> {
                var last = Advancement.levelsOf(hero.facts()).get(hero.facts().level() - 1);
                return new Leveling(hero.loadout().outline().library())
                        .up(
                                allowing(hero.facts(), request.allow(), editor),
                                Objects.requireNonNullElse(request.key(), last.classKey()),
                                request.roll());
            });
            return id;
        }));
    }

    @POST
    @Path("level-down")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Take the last level back")
    public ChoicesJson levelDown(@RestPath long id, Versioned request) {
        var editor = characters.membershipFor(id);
        return choices(commands.once(() -> {
            builds.levelDown(editor, id, version(request.version()));
            return id;
        }));
    }

    private static PaperCharacter answered(PaperCharacter facts, String id, List<String> values, Library library) {
        var decision = library.outline(facts).decisions().stream()
                .filter(it -> it.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new BadInput("“" + id + "” is none of " + facts.name() + "'s choices."));
        if (values.size() > decision.count())
            throw new BadInput(decision.summary() + " takes at most " + decision.count() + ".");
        for (String value : values) {
            Fields.text("An answer", value, Item.LONGEST_KEY);
            if (decision.options().isEmpty()) continue;
            var offer = decision.offer(value)
                    .orElseThrow(() -> new BadInput("“" + value + "” is no option of " + decision.summary() + "."));
            if (!offer.waivable()) throw new BadInput(offer.label() + ": " + offer.forbidden());
        }
        return Advancement.answer(facts, decision, values);
    }

    private static PaperCharacter allowing(PaperCharacter facts, @Nullable List<String> waivers, Membership editor) {
        var build = facts.build();
        for (String waiver : Fields.given(waivers)) {
            if (!editor.isDm()) throw Refusal.forbidden("Only the DM can allow what a rule forbids.");
            build = build.allowing(Fields.text("What is allowed", waiver, Item.LONGEST_KEY), true);
        }
        return facts.with(build);
    }

    private static long version(@Nullable Long given) {
        if (given == null) throw Refusal.badInput("Send the “version” that a GET of this character gave.");
        return given;
    }
}
