package tablewright.exchange.downloads;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.CharacterImports;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.Characters;
import tablewright.equipment.api.Catalog;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Ledgers;
import tablewright.exchange.characters.CharacterFile;
import tablewright.exchange.packs.PackEntry;
import tablewright.exchange.packs.Packer;
import tablewright.exchange.packs.Packing;
import tablewright.platform.api.Download;
import tablewright.platform.api.Refusal;

/** Makes each file, with no more in it than the member may know. */
@Named
@ApplicationScoped
public class Downloads {
    @Inject
    Packer packer;

    @Inject
    Catalog catalog;

    @Inject
    Inventories inventories;

    @Inject
    Ledgers ledgers;

    @Inject
    Characters party;

    @Inject
    CharacterImports characters;

    /** Those that the member can export. */
    public List<CharacterSheet> characters(Membership member) {
        return party.sheets(member.campaignId()).stream()
                .filter(it -> it.isControlledBy(member))
                .toList();
    }

    /**
     * With nothing asked for, all that the campaign has of its own.
     *
     * @param asked {@code all} names whole kinds, and each kind the keys of single entries
     */
    Response pack(Membership dm, Map<String, List<String>> asked) {
        var stock = packer.of(dm);
        var kinds = List.of(PackEntry.Kind.values());
        var plurals = kinds.stream().map(PackEntry.Kind::plural).toList();
        var whole = asked.isEmpty() ? plurals : asked.getOrDefault("all", List.of());
        if (!plurals.containsAll(whole)) throw Refusal.badInput("all must be creatures, items or spells.");
        var chosen = new EnumMap<PackEntry.Kind, Collection<String>>(PackEntry.Kind.class);
        kinds.forEach(kind -> chosen.put(
                kind,
                whole.contains(kind.plural())
                        ? stock.names(kind).keySet()
                        : asked.getOrDefault(kind.key(), List.of())));
        var packing = new Packing(stock, chosen);
        var names = kinds.stream()
                .flatMap(kind ->
                        chosen.getOrDefault(kind, List.of()).stream().limit(2).map(stock.names(kind)::get))
                .toList();
        String title = names.size() == 1 ? names.get(0) : dm.campaignName();
        return Download.of(title + " pack", "json", Download.JSON, (StreamingOutput) packing::writeTo);
    }

    Response character(Membership member, long id) {
        var character = characters.departure(member, id);
        var file = CharacterFile.of(character, member.isDm()).toPrettyString() + "\n";
        return Download.of(character.sheet().path("name").asText(), "json", Download.JSON, file.getBytes(UTF_8));
    }

    Response catalog(Membership member) {
        return csv(member, "catalog", CatalogTable.of(catalog.of(member), member));
    }

    /** {@code holderId} is null for all that the member can open. */
    Response inventories(Membership member, @Nullable Long holderId) {
        var ids = holderId != null && member.isDm()
                ? List.of(holderId)
                : inventories.controlledBy(member).stream()
                        .map(Holder::id)
                        .filter(it -> holderId == null || it.equals(holderId))
                        .toList();
        if (ids.isEmpty()) throw Refusal.notFound("There is no such inventory.");
        var read = inventories.read(member.campaignId(), ids);
        return csv(
                member,
                "inventory",
                InventoryTables.stacks(ids.stream().map(read::get).toList(), member.isDm()));
    }

    Response ledger(Membership member, @Nullable Long holderId) {
        return csv(member, "ledger", InventoryTables.ledger(ledgers.transfers(member, holderId)));
    }

    private static Response csv(Membership member, String what, CsvFile table) {
        return Download.of(member.campaignName() + " " + what, "csv", Download.CSV, table);
    }
}
