package tablewright.characters.adventuring;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.UriInfo;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.Characters;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;
import tablewright.rules.adventuring.ventures.Field;
import tablewright.rules.adventuring.ventures.Venture;
import tablewright.rules.dice.BadInput;

/** A venture's form, which opens inside the adventuring card of the party page or of one character's sheet. */
@Path("/campaigns/{campaignId}/ventures")
@Produces(MediaType.TEXT_HTML)
public class VenturePage {
    private static final String WHO = "who";
    private static final String ALONE = "alone";

    @Inject
    Campaigns campaigns;

    @Inject
    Characters characters;

    @Inject
    Expeditions expeditions;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    /** {@code alone} is true on a sheet, whose character is then the only candidate. */
    record Form(Venture venture, List<Field> fields, List<Candidate> candidates, boolean alone) {
        public boolean leavesTheClock() {
            return alone && venture.group() == Venture.Group.CAMP;
        }
    }

    record Candidate(long id, String name, boolean fighting, boolean chosen) {}

    /** An outlook, or why there is none yet. */
    record Preview(Expeditions.@Nullable Outlook outlook, String obstacle) {}

    @CheckedTemplate(basePath = "adventuring")
    static class Templates {
        static native TemplateInstance form(Membership membership, Form form, Preview preview);

        static native TemplateInstance outlook(Preview preview);
    }

    /** No form, which is how one is closed. */
    @GET
    public String none(@RestPath long campaignId) {
        campaigns.memberOf(viewer, campaignId);
        return "";
    }

    @GET
    @Path("{key}")
    public TemplateInstance form(@RestPath long campaignId, @RestPath String key, @RestQuery @Nullable Long who) {
        var membership = campaigns.memberOf(viewer, campaignId);
        var venture = expeditions.find(membership, key);
        var party =
                who == null ? expeditions.controlledBy(membership) : List.of(characters.controlledBy(membership, who));
        boolean all = venture.isForAll() || party.size() == 1;
        var candidates = party.stream()
                .map(it -> new Candidate(
                        it.id(), it.name(), it.fightId() != null, who != null || (all && it.fightId() == null)))
                .toList();
        var fields = venture.fields().stream()
                .filter(it -> it.kind() != Field.Kind.COMPANION || party.size() > 1)
                .toList();
        var chosen =
                candidates.stream().filter(Candidate::chosen).map(Candidate::id).toList();
        return Templates.form(
                membership,
                new Form(venture, fields, candidates, who != null),
                preview(membership, new Expeditions.Request(key, chosen, Map.of(), false)));
    }

    @GET
    @Path("{key}/outlook")
    public TemplateInstance outlook(@RestPath long campaignId, @RestPath String key, @Context UriInfo uri) {
        var membership = campaigns.memberOf(viewer, campaignId);
        return Templates.outlook(preview(membership, request(membership, key, uri.getQueryParameters())));
    }

    /** Answers with nothing, which closes the form. The page shows what happens. */
    @POST
    @Path("{key}")
    public String start(@RestPath long campaignId, @RestPath String key, MultivaluedMap<String, String> form) {
        var membership = campaigns.memberOf(viewer, campaignId);
        commands.once(() -> expeditions.start(membership, request(membership, key, form)));
        return "";
    }

    /** A form that is half filled in is no error yet. */
    private Preview preview(Membership membership, Expeditions.Request request) {
        try {
            return new Preview(expeditions.outlook(membership, request), "");
        } catch (BadInput | Refusal unfit) {
            return new Preview(null, Objects.requireNonNullElse(unfit.getMessage(), ""));
        }
    }

    /** A browser sends nothing for a box that is not ticked. */
    private Expeditions.Request request(Membership membership, String key, MultivaluedMap<String, String> sent) {
        var typed = new HashMap<String, String>();
        for (var field : expeditions.find(membership, key).fields()) {
            String value = sent.getFirst(field.key());
            if (value != null || field.kind() == Field.Kind.TICK) {
                typed.put(field.key(), Objects.requireNonNullElse(value, ""));
            }
        }
        var ids = sent.getOrDefault(WHO, List.of()).stream()
                .map(it -> (long) Fields.wholeNumber("The character", it, 1, Integer.MAX_VALUE))
                .toList();
        return new Expeditions.Request(key, ids, typed, !sent.containsKey(ALONE));
    }
}
