package tablewright.characters.building.guide;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Hero;
import tablewright.characters.Party;
import tablewright.characters.building.Builds;
import tablewright.characters.building.Leveling;
import tablewright.characters.building.Libraries;
import tablewright.equipment.api.Catalog;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;
import tablewright.rules.dice.BadInput;

/** Building a character, changing its choices and leveling it. Nothing is stored until Save is pressed. */
@Path("/campaigns/{campaignId}/characters")
@Produces(MediaType.TEXT_HTML)
public class GuidePage {
    @Inject
    Campaigns campaigns;

    @Inject
    Party party;

    @Inject
    Libraries libraries;

    @Inject
    Builds builds;

    @Inject
    Catalog catalog;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @CheckedTemplate(basePath = "building")
    static class Templates {
        static native TemplateInstance guide(Membership membership, GuideView view);

        static native TemplateInstance step(Membership membership, GuideView view);

        static native TemplateInstance barred(Membership membership, Hero hero, String reason);
    }

    @GET
    @Path("build")
    public TemplateInstance blank(@RestPath long campaignId) {
        return open(forNew(campaignId), null);
    }

    @POST
    @Path("build")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response create(@RestPath long campaignId, MultivaluedMap<String, String> fields) {
        return advance(forNew(campaignId), fields);
    }

    @GET
    @Path("{id}/build")
    public TemplateInstance choices(@RestPath long campaignId, @RestPath long id, @RestQuery @Nullable String step) {
        return open(
                forHero(campaignId, id, false),
                Fields.choice(Step.class, "step", step).orElse(null));
    }

    @POST
    @Path("{id}/build")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response change(@RestPath long campaignId, @RestPath long id, MultivaluedMap<String, String> fields) {
        return advance(forHero(campaignId, id, false), fields);
    }

    @GET
    @Path("{id}/build/level")
    public TemplateInstance level(@RestPath long campaignId, @RestPath long id) {
        var errand = forHero(campaignId, id, true);
        var hero = Objects.requireNonNull(errand.hero());
        String reason = Leveling.barred(errand.member(), hero);
        return reason.isEmpty() ? open(errand, null) : Templates.barred(errand.member(), hero, reason);
    }

    @POST
    @Path("{id}/build/level")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response levelUp(@RestPath long campaignId, @RestPath long id, MultivaluedMap<String, String> fields) {
        return advance(forHero(campaignId, id, true), fields);
    }

    @POST
    @Path("{id}/build/level/back")
    public Response levelDown(@RestPath long campaignId, @RestPath long id, @RestForm @Nullable String version) {
        var member = campaigns.memberOf(viewer, campaignId);
        return show(campaignId, commands.once(() -> {
            builds.levelDown(member, id, version(version));
            return id;
        }));
    }

    private Errand forNew(long campaignId) {
        var member = campaigns.memberOf(viewer, campaignId);
        return new Errand(member, libraries.of(member), null, false);
    }

    private Errand forHero(long campaignId, long id, boolean leveling) {
        var member = campaigns.memberOf(viewer, campaignId);
        var hero = party.controlledBy(member, id).requireActive();
        hero.requireOutOfFight("changed");
        return new Errand(member, hero.loadout().outline().library(), hero, leveling);
    }

    private TemplateInstance open(Errand errand, @Nullable Step step) {
        long version = errand.hero() == null ? 0 : errand.hero().version();
        return Templates.guide(
                errand.member(), new GuideView(errand, errand.start(step), version, catalog.of(errand.member())));
    }

    private Response advance(Errand errand, Map<String, List<String>> fields) {
        var form = new SketchReader(fields, errand);
        long version = version(form.value("version", ""));
        var sketch = errand.waiving(form.read(), form.justTicked());
        if (form.pressed("save"))
            return show(errand.member().campaignId(), commands.once(() -> save(errand, sketch, version)));
        var step = Templates.step(errand.member(), new GuideView(errand, sketch, version, catalog.of(errand.member())));
        boolean turnsThePage = !form.value("go", "").isEmpty();
        return Response.ok(step)
                .header("HX-Reswap", turnsThePage ? "innerHTML show:window:top" : "innerHTML")
                .build();
    }

    private long save(Errand errand, Sketch sketch, long version) {
        var hero = errand.hero();
        Fields.text("Name", sketch.name(), SketchReader.LONGEST_NAME);
        String broken = sketch.method().broken(new ScoreSheet(errand.library()).values(sketch));
        if (!broken.isEmpty() && !errand.member().isDm())
            throw new BadInput(broken + " The DM can allow other scores.");
        if (hero == null) return builds.create(errand.member(), errand.facts(sketch), errand.library(), true);
        String what = errand.leveling() ? "Reached level " + (hero.facts().level() + 1) : "Choices changed";
        builds.change(errand.member(), hero.id(), version, what, decision -> true, locked -> errand.facts(sketch));
        return hero.id();
    }

    private static long version(@Nullable String typed) {
        return Fields.wholeNumber("The version", typed, 0, Integer.MAX_VALUE);
    }

    private Response show(long campaignId, long id) {
        return visit.redirect(Hero.listPath(campaignId) + "/" + id);
    }
}
