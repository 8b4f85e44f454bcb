package tablewright.equipment;

import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;

/** The catalog for scripts and bots. */
@Path("/api/campaigns/{id}/items")
@Produces(MediaType.APPLICATION_JSON)
public class ItemsApi {
    private static final int MOST_RESULTS = 1000;

    @Inject
    Campaigns campaigns;

    @Inject
    Shelves shelves;

    @Inject
    ItemEdits edits;

    @Inject
    Comparisons comparisons;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    /** {@code version} is needed only with {@code fields}. */
    public record ItemChange(
            @Nullable Long version,
            @Nullable Map<String, @Nullable String> fields,
            @Nullable Boolean hidden) {}

    public record Created(long count) {}

    public record ComparisonJson(List<ItemJson> items, List<Comparison.Line> character) {}

    @GET
    @Operation(summary = "Items that match the words and filters, best first")
    public List<ItemJson> search(@RestPath long id, @BeanParam ItemQuery query, @RestQuery @Nullable String limit) {
        var member = campaigns.memberOf(viewer, id);
        var shelf = shelves.of(member);
        return query.in(shelf, member.isDm()).stream()
                .skip(query.skipped())
                .limit(Fields.optionalWholeNumber("The limit", limit, 1, MOST_RESULTS)
                        .orElse(MOST_RESULTS))
                .map(entry -> ItemJson.of(entry, shelf, member))
                .toList();
    }

    @GET
    @Path("{key}")
    @Operation(summary = "An item, with its figures under the campaign's rules")
    public ItemJson one(@RestPath long id, @RestPath String key) {
        return json(campaigns.memberOf(viewer, id), key);
    }

    @GET
    @Path("compare")
    @Operation(summary = "Items side by side, with what each would do to a character")
    public ComparisonJson compare(
            @RestPath long id, @RestQuery List<String> item, @RestQuery @Nullable String character) {
        var member = campaigns.memberOf(viewer, id);
        var shelf = shelves.of(member);
        var comparison = comparisons.of(member, item, character);
        return new ComparisonJson(
                comparison.items().stream()
                        .map(view -> ItemJson.of(view.entry(), shelf, member))
                        .toList(),
                comparison.lines());
    }

    @POST
    @Operation(summary = "Makes an item of the campaign's own, from a category or as a copy")
    public ItemJson create(@RestPath long id, @Nullable NewItem item) {
        var dm = campaigns.dmOf(viewer, id);
        return done(dm, () -> edits.create(dm, List.of(sent(item))).get(0));
    }

    @POST
    @Path("batch")
    @Operation(summary = "Makes up to 1,000 items, all of them or none")
    public Created createMany(@RestPath long id, @Nullable List<@Nullable NewItem> items) {
        var dm = campaigns.dmOf(viewer, id);
        return new Created(
                commands.once(() -> edits.create(dm, Fields.given(items)).size()));
    }

    @PATCH
    @Path("{key}")
    @Operation(summary = "Changes fields of any item in this campaign, or hides or shows it")
    public ItemJson change(@RestPath long id, @RestPath String key, @Nullable ItemChange body) {
        var dm = campaigns.dmOf(viewer, id);
        var change = sent(body);
        if (change.fields() == null && change.hidden() == null) throw Refusal.badInput("Send fields, hidden or both.");
        return done(dm, () -> {
            long row = 0;
            if (change.fields() != null) {
                if (change.version() == null)
                    throw Refusal.badInput("The version is required: it is editing.version of the item.");
                row = edits.change(dm, key, change.version(), change.fields());
            }
            return change.hidden() == null
                    ? row
                    : edits.list(dm, key, change.hidden() ? Listing.HIDDEN : Listing.OFFERED);
        });
    }

    @POST
    @Path("{key}/restore")
    @Operation(summary = "Drops the campaign's changes to a built-in item or a variant")
    public ItemJson restore(@RestPath long id, @RestPath String key) {
        var dm = campaigns.dmOf(viewer, id);
        return done(dm, () -> edits.restore(dm, key));
    }

    @POST
    @Path("{key}/variants")
    @Operation(summary = "Adds a variant of the item to the catalog")
    public ItemJson addVariant(@RestPath long id, @RestPath String key, @Nullable VariantOrder order) {
        var dm = campaigns.dmOf(viewer, id);
        return done(dm, () -> edits.addVariant(dm, key, sent(order)));
    }

    @DELETE
    @Path("{key}")
    @Operation(summary = "Takes an own item or a variant off the list; whoever holds one keeps it")
    public ItemJson remove(@RestPath long id, @RestPath String key) {
        var dm = campaigns.dmOf(viewer, id);
        return done(dm, () -> edits.list(dm, key, Listing.REMOVED));
    }

    private ItemJson done(Membership dm, LongSupplier write) {
        return json(dm, edits.keyOf(dm, commands.once(write)));
    }

    private ItemJson json(Membership member, String key) {
        var shelf = shelves.of(member);
        return ItemJson.of(shelf.entryFor(member, key), shelf, member);
    }

    private static <T> T sent(@Nullable T body) {
        if (body == null) throw Refusal.badInput("The request needs a JSON body.");
        return body;
    }
}
