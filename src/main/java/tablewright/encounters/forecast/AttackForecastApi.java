package tablewright.encounters.forecast;

import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import tablewright.bestiary.api.Bestiary;
import tablewright.campaigns.api.Campaigns;
import tablewright.platform.api.Viewer;
import tablewright.rules.RuleBook;
import tablewright.rules.bots.AttackOdds;
import tablewright.rules.content.StatBlock;
import tablewright.rules.dice.BadInput;

/** One attack against each defense. It shows creatures' figures, so it is for the DM. */
@Path("/api/campaigns/{campaignId}/forecasts/attack")
@Produces(MediaType.APPLICATION_JSON)
@Consumes(MediaType.APPLICATION_JSON)
public class AttackForecastApi {
    @Inject
    Campaigns campaigns;

    @Inject
    Bestiary bestiary;

    @Inject
    Viewer viewer;

    public record TypedAttack(
            @Nullable String attacker,
            @Nullable String attack,
            @Nullable String defender) {}

    public record DefenseForecast(String defense, double meanDamage) {}

    public record AttackForecast(List<DefenseForecast> defenses) {}

    @POST
    @Operation(summary = "The mean damage of one creature's attack on another, for each defense")
    public AttackForecast attack(@RestPath long campaignId, @Nullable TypedAttack typed) {
        var rules = RuleBook.assemble(campaigns.dmOf(viewer, campaignId).rules());
        if (typed == null || typed.attack() == null || typed.attack().isBlank()) {
            throw new BadInput("Give the attacker, the name of its attack, and the defender.");
        }
        var attacker = creature(campaignId, typed.attacker(), "attacker");
        var defender = creature(campaignId, typed.defender(), "defender");
        return new AttackForecast(AttackOdds.of(rules, attacker, typed.attack(), defender).stream()
                .map(it -> new DefenseForecast(it.defense(), it.meanDamage()))
                .toList());
    }

    private StatBlock creature(long campaignId, @Nullable String key, String role) {
        if (key == null || key.isBlank()) {
            throw new BadInput("Give the key of the " + role + ", such as \"orc\".");
        }
        return bestiary.find(campaignId, key)
                .orElseThrow(() ->
                        new BadInput("The bestiary has no creature \"" + key.strip() + "\" to be the " + role + "."))
                .statBlock();
    }
}
