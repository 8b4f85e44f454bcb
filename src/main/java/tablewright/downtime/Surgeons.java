package tablewright.downtime;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.Characters;
import tablewright.equipment.api.Inventories;
import tablewright.platform.api.Refusal;
import tablewright.rules.downtime.Arrangement;
import tablewright.rules.downtime.Learner;
import tablewright.rules.downtime.Operations;
import tablewright.rules.downtime.StandIn;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Figure;

/** Who operates, with whose help and tools, and whether they could begin. */
@ApplicationScoped
public class Surgeons {
    /** A hired surgeon's, until somebody says otherwise. The fee is in copper. */
    public static final int HIRED_BONUS = 5;

    public static final long HIRED_FEE = 2_500;

    private static final String HIRED = "hired-surgeon";

    @Inject
    Characters characters;

    @Inject
    Inventories inventories;

    /** An operation that could begin now. {@code tools} says whose they are. */
    record Prepared(Operations rule, Operations.Operation operation, String tools) {}

    /** Refuses one that could not, and says why. */
    Prepared prepare(long campaignId, Team team, Arrangement terms) {
        var party = characters.sheets(campaignId);
        var cast = team.characters().stream()
                .map(id -> party.stream()
                        .filter(it -> it.id() == id)
                        .findFirst()
                        .orElseThrow(() -> Refusal.badInput("Only characters of this party can take part.")))
                .toList();
        var rules = cast.get(0).rules();
        var everybody = Stream.concat(cast.stream().map(CharacterSheet::combatant), hired(team, terms, rules).stream());
        var fight = new Fight(rules, Geometry.NO_MAP, everybody.toList());
        var rule = ruleOf(rules);
        var operation = operation(rule, team, cast, fight);
        objection(rule, operation).ifPresent(why -> {
            throw Refusal.badInput(why);
        });
        return new Prepared(rule, operation, tools(rule, team, cast));
    }

    static Operations ruleOf(Ruleset rules) {
        return Offerings.operations(rules)
                .orElseThrow(() -> Refusal.conflict("Surgery is no longer among the campaign’s rules."));
    }

    static List<Combatant> hired(Team team, Arrangement terms, Ruleset rules) {
        if (team.surgeon() != null) return List.of();
        String name = terms.source().isEmpty() ? "The surgeon" : terms.source();
        return List.of(new Combatant(HIRED, name, Side.PARTY, rules.sheet(StandIn.of(name, 10, Map.of()))));
    }

    static Operations.Operation operation(Operations rule, Team team, List<CharacterSheet> cast, Fight fight) {
        Function<Long, Combatant> find = id -> cast.stream()
                .filter(it -> it.id() == id)
                .findFirst()
                .flatMap(it -> fight.find(it.combatantId()))
                .orElseThrow();
        var surgeon = team.surgeon() == null ? fight.find(HIRED).orElseThrow() : find.apply(team.surgeon());
        var assistants = team.assistants().stream().map(find).toList();
        var hand = team.surgeon() == null
                ? new Operations.Hand(Figure.of(team.hiredBonus(), "bonus"), team.hiredAdvantage())
                : rule.handOf(Learner.of(surgeon));
        return new Operations.Operation(
                surgeon, hand, find.apply(team.patient()), team.part(), assistants, team.anesthesia());
    }

    static Optional<String> objection(Operations rule, Operations.Operation operation) {
        return operation.assistants().stream()
                .flatMap(it ->
                        rule.unfitToAssist(Learner.of(it)).map(why -> it + " cannot assist: " + why + ".").stream())
                .findFirst()
                .or(() -> rule.objection(operation));
    }

    private String tools(Operations rule, Team team, List<CharacterSheet> cast) {
        if (team.surgeon() == null) return "the surgeon’s own";
        long campaignId = cast.get(0).campaignId();
        var holders = Stream.concat(
                        cast.stream().map(CharacterSheet::holderId), Stream.of(inventories.stash(campaignId)))
                .toList();
        return holders.stream()
                .map(inventories.read(campaignId, holders)::get)
                .filter(Objects::nonNull)
                .filter(held -> held.stacks().stream()
                        .anyMatch(it -> it.item().baseKey().equals(rule.tools())))
                .map(held -> "from " + held.holder().name())
                .findFirst()
                .orElseThrow(
                        () -> Refusal.badInput(
                                "Nobody who takes part has surgery tools, and the party stash has none. Get some, or hire a surgeon."));
    }
}
