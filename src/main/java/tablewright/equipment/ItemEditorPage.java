package tablewright.equipment;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;
import tablewright.rules.dice.BadInput;
import tablewright.rules.gear.Amounts;

/** The DM's changes to the catalog. */
@Path("/campaigns/{id}/items")
@Produces(MediaType.TEXT_HTML)
public class ItemEditorPage {
    @Inject
    Campaigns campaigns;

    @Inject
    Shelves shelves;

    @Inject
    ItemEdits edits;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    @CheckedTemplate(basePath = "equipment")
    static class Templates {
        static native TemplateInstance editor(Membership membership, ItemForm form);

        static native TemplateInstance quote(String quote);
    }

    @GET
    @Path("new")
    public TemplateInstance blank(
            @RestPath long id, @RestQuery @Nullable String category, @RestQuery @Nullable String copyOf) {
        var dm = campaigns.dmOf(viewer, id);
        var shelf = shelves.of(dm);
        var draft = new NewItem(copyOf, category, null, null).start(shelf);
        var kind = draft.figures().category();
        var original = Optional.ofNullable(copyOf).flatMap(shelf::find);
        var named = original.map(it -> new ItemDraft(draft.figures().with(Field.NAME, it.name() + " (copy)"), true))
                .orElse(draft);
        return Templates.editor(
                dm,
                new ItemForm(
                        original.map(it -> "Copy of " + it.name())
                                .orElse("New " + kind.label().toLowerCase(Locale.ROOT)),
                        "/items/new?" + original.map(it -> "copyOf=" + it.key()).orElse("category=" + kind.key()),
                        original.map(it -> "/items/" + it.key()).orElse("/items"),
                        0,
                        ItemForm.sections(named, "", shelf)));
    }

    @POST
    @Path("new")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response create(
            @RestPath long id,
            @RestQuery @Nullable String category,
            @RestQuery @Nullable String copyOf,
            MultivaluedMap<String, String> form) {
        var dm = campaigns.dmOf(viewer, id);
        var item = new NewItem(copyOf, category, new LinkedHashMap<>(ItemForm.fields(form)), null);
        return done(dm, () -> edits.create(dm, List.of(item)).get(0));
    }

    @GET
    @Path("{key}/edit")
    public TemplateInstance edit(@RestPath long id, @RestPath String key) {
        var dm = campaigns.dmOf(viewer, id);
        var shelf = shelves.of(dm);
        var entry = shelf.entryFor(dm, key);
        var item = entry.item();
        String path = "/items/" + item.key();
        var sections = ItemForm.sections(ItemEdits.draft(shelf, entry), item.key(), shelf);
        return Templates.editor(
                dm, new ItemForm("Edit " + item.name(), path + "/edit", path, entry.version(), sections));
    }

    @POST
    @Path("{key}/edit")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response save(@RestPath long id, @RestPath String key, MultivaluedMap<String, String> form) {
        var dm = campaigns.dmOf(viewer, id);
        int version = Fields.wholeNumber("The version", form.getFirst("version"), 0, Integer.MAX_VALUE);
        return done(dm, () -> edits.change(dm, key, version, ItemForm.fields(form)));
    }

    @POST
    @Path("{key}/listing")
    public Response list(@RestPath long id, @RestPath String key, @RestForm @Nullable String listing) {
        var dm = campaigns.dmOf(viewer, id);
        var asked = Fields.choice(Listing.class, "listing", listing)
                .orElseThrow(() -> Refusal.badInput("The listing is required."));
        return done(dm, () -> edits.list(dm, key, asked));
    }

    @POST
    @Path("{key}/restore")
    public Response restore(@RestPath long id, @RestPath String key) {
        var dm = campaigns.dmOf(viewer, id);
        return done(dm, () -> edits.restore(dm, key));
    }

    /** What the variant would be, while its form is being filled in. */
    @GET
    @Path("{key}/variants")
    public TemplateInstance quote(@RestPath long id, @RestPath String key, @Context UriInfo request) {
        var shelf = shelves.of(campaigns.dmOf(viewer, id));
        var order = VariantOrder.of(request.getQueryParameters());
        try {
            var item = order.make(shelf, shelf.get(key)).item();
            long copper = order.price(shelf, item).orElse(item.costCopper());
            return Templates.quote(
                    item.name() + ": " + Amounts.price(copper) + ", " + Amounts.weight(item.weightPounds()));
        } catch (Refusal | BadInput unfinished) {
            return Templates.quote(String.valueOf(unfinished.getMessage()));
        }
    }

    @POST
    @Path("{key}/variants")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response addVariant(@RestPath long id, @RestPath String key, MultivaluedMap<String, String> form) {
        var dm = campaigns.dmOf(viewer, id);
        return done(dm, () -> edits.addVariant(dm, key, VariantOrder.of(form)));
    }

    private Response done(Membership dm, LongSupplier write) {
        return visit.redirect("/campaigns/" + dm.campaignId() + "/items/" + edits.keyOf(dm, commands.once(write)));
    }
}
