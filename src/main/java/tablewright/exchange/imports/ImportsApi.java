package tablewright.exchange.imports;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Item;
import tablewright.exchange.files.Upload;
import tablewright.exchange.packs.PackEntry;
import tablewright.exchange.text.Problem;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Fields;
import tablewright.platform.api.LargeBody;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;

/** Imports for scripts. */
@Path("/api/campaigns/{id}/imports")
@Produces(MediaType.APPLICATION_JSON)
public class ImportsApi {
    private static final int BATCH = 200;

    @Inject
    Campaigns campaigns;

    @Inject
    Previews previews;

    @Inject
    Saving saving;

    @Inject
    Modules modules;

    @Inject
    Progress progress;

    @Inject
    Commands commands;

    @Inject
    Viewer viewer;

    /** {@code texts} names the built-in creatures, spells and items that would get their full text. */
    public record PreviewJson(
            String format,
            List<Object> creatures,
            List<JsonNode> characters,
            List<ItemJson> items,
            List<String> spells,
            List<String> texts,
            List<Problem> problems) {}

    /** {@code key} is that of the item it would update, or empty. */
    public record ItemJson(
            String key,
            String name,
            long costCopper,
            BigDecimal weightPounds,
            int bundle,
            String category,
            String description) {}

    /** {@code saved} is empty in the answer to a retry that carries the same idempotency key. */
    public record SavedJson(String format, long count, List<Receipt.Saved> saved, List<Problem> problems) {}

    @POST
    @LargeBody(megabytes = Upload.MOST_MEGABYTES)
    @Consumes(MediaType.WILDCARD)
    @Operation(
            summary = "Imports the file in the body, all of it or nothing; with preview=true, only says what it holds")
    public Record importFile(
            @RestPath long id,
            @RestQuery @Nullable String preview,
            @RestQuery @Nullable String existing,
            @RestQuery List<String> column,
            InputStream body)
            throws IOException {
        var member = campaigns.memberOf(viewer, id);
        if (preview != null && !preview.matches("(?i)true|false"))
            throw Refusal.badInput("preview must be true or false.");
        var choice = Fields.choice(Row.Choice.class, "choice for existing entries", existing)
                .orElse(Row.Choice.UPDATE);
        Preview read;
        try (var upload = Upload.of(body)) {
            read = previews.read(member, upload);
        }
        for (int table = 0; table < read.tables.size() && !column.isEmpty(); table++) {
            previews.map(member, read, table, read.tables.get(table).mappingWith(column));
        }
        if (Boolean.parseBoolean(preview)) return json(member, read);
        read.chooseForTwins(choice);
        var saved = new ArrayList<Receipt.Saved>();
        try (var meter = progress.start(member)) {
            long count = QuarkusTransaction.requiringNew()
                    .timeout(Saving.MOST_SECONDS)
                    .call(() -> commands.once(() -> {
                        saved.addAll(saving.save(member, read, meter));
                        return saved.size();
                    }));
            return new SavedJson(read.format, count, saved, read.allProblems());
        }
    }

    private PreviewJson json(Membership member, Preview preview) {
        var converter = new Converter(member, modules, preview.pack());
        var finds = preview.all(Find.class).stream().filter(Find::canBeSaved).toList();
        var found = finds.stream().filter(Find::isCreature).toList();
        var creatures = new ArrayList<Object>();
        for (int first = 0; first < found.size(); first += BATCH) {
            var batch = found.subList(first, Math.min(found.size(), first + BATCH));
            creatures.addAll(modules.creatures.json(
                    member, batch.stream().map(converter::draft).toList()));
        }
        var items = new ArrayList<ItemJson>();
        var spells = new ArrayList<String>();
        for (var find : finds) {
            if (find instanceof Find.OfItem it) {
                items.add(json(
                        converter.itemTwin(it).map(Item::key).orElse(""),
                        it.read().checked().item()));
            } else if (find instanceof Find.OfPacked it && it.packed().kind() == PackEntry.Kind.ITEM) {
                var item = converter.pack().item(it.packed());
                items.add(json(converter.pack().twin(it.packed()).isEmpty() ? "" : item.key(), item));
            } else if (find instanceof Find.OfPacked it && it.packed().kind() == PackEntry.Kind.SPELL) {
                spells.add(it.name());
            }
        }
        return new PreviewJson(
                preview.format,
                creatures,
                preview.all(Find.OfCharacter.class).stream()
                        .map(ImportsApi::json)
                        .toList(),
                items,
                spells,
                preview.all(Find.OfText.class).stream().map(Find::name).toList(),
                preview.allProblems());
    }

    /** With the file's own classes, and without the ids of what was never stored. */
    private static JsonNode json(Find.OfCharacter character) {
        ObjectNode json = character.trial().json().deepCopy();
        json.putNull("id").remove(List.of("inventoryId", "version", "deeds"));
        if (character.traveler().classes().isEmpty()) return json;
        var classes = json.putArray("classes");
        character
                .traveler()
                .classes()
                .forEach(it -> classes.addObject()
                        .put("class", it.name())
                        .put("subclass", it.subclass().isEmpty() ? null : it.subclass())
                        .put("level", it.level()));
        return json;
    }

    private static ItemJson json(String twinKey, Item item) {
        return new ItemJson(
                twinKey,
                item.name(),
                item.costCopper(),
                item.weightPounds(),
                item.bundle(),
                item.category().key(),
                item.description());
    }
}
