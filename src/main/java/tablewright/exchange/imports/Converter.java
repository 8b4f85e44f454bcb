package tablewright.exchange.imports;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tablewright.bestiary.api.CreatureDraft;
import tablewright.campaigns.api.AttachedTexts;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Item;
import tablewright.exchange.characters.Traveler;
import tablewright.exchange.creatures.Block;
import tablewright.exchange.creatures.CreatureReader;
import tablewright.exchange.items.ItemNames;
import tablewright.exchange.items.Ware;
import tablewright.exchange.items.WareReader;
import tablewright.exchange.packs.PackEntry;
import tablewright.exchange.packs.Unpacking;
import tablewright.exchange.text.Problem;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Refusal;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.dice.BadInput;
import tablewright.rules.gear.Amounts;
import tablewright.spells.api.SpellCard;
import tablewright.spells.api.SpellList;

/** Reads what a file holds under one campaign's rules, as the campaign is now. It serves one request. */
final class Converter {
    private final Membership member;
    private final Modules modules;
    private final CampaignItems catalog;
    private final SpellList spells;
    private final ItemNames names;
    private final CreatureReader creatures;
    private final WareReader wares;
    private final @Nullable Unpacking pack;
    private final Map<String, String> ownCreatures = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private @Nullable Map<String, Long> ownCharacters;

    Converter(Membership member, Modules modules, List<PackEntry> entries) {
        this(member, modules, entries, it -> false);
    }

    /** {@code keepsBoth} says which entries of the pack are added even if the campaign has them. */
    Converter(Membership member, Modules modules, List<PackEntry> entries, Predicate<PackEntry> keepsBoth) {
        this.member = member;
        this.modules = modules;
        catalog = modules.catalog.of(member);
        spells = modules.spells.of(member.campaignId());
        names = new ItemNames(catalog, member.isDm());
        creatures = new CreatureReader(modules.catalog, spells);
        wares = new WareReader(names, modules.items.checker(member));
        pack = entries.isEmpty() ? null : modules.packer.unpacking(member, entries, keepsBoth);
        modules.creatures.ownNames(member.campaignId()).forEach((key, name) -> ownCreatures.putIfAbsent(name, key));
    }

    Find creature(Block block, boolean describesBuiltIn) {
        var builtIn = describesBuiltIn ? modules.creatures.builtInKey(block.name()) : Optional.<String>empty();
        if (builtIn.isPresent())
            return new Find.OfText(block.name(), Find.OfText.CREATURE, builtIn.get(), block.text());
        var read = creatures.read(block);
        var draft = read.draft();
        return new Find.OfCreature(draft.name(), summary(draft), read.problems(), block, new SoftReference<>(draft));
    }

    private static String summary(CreatureDraft draft) {
        var creature = draft.creature();
        return "CR " + creature.challenge() + " · "
                + creature.statBlock().size().label() + " " + creature.type();
    }

    private static String summary(Item item) {
        return item.category().label() + " · " + Amounts.price(item.costCopper()) + " · "
                + Amounts.weight(item.weightPounds());
    }

    /** Of a find that is a creature. */
    CreatureDraft draft(Find find) {
        if (find instanceof Find.OfPacked it) return pack().creature(it.packed());
        var creature = (Find.OfCreature) find;
        return Objects.requireNonNullElseGet(
                creature.draft().get(), () -> creatures.read(creature.block()).draft());
    }

    Find packed(PackEntry packed) {
        try {
            String summary = switch (packed.kind()) {
                case CREATURE -> summary(pack().creature(packed));
                case ITEM -> summary(pack().item(packed));
                case SPELL ->
                    "Spell · " + SpellCard.heading(pack().spell(packed).level());
            };
            return new Find.OfPacked(packed, summary, List.of());
        } catch (Notation.Unreadable | BadInput | Refusal fault) {
            var problem = new Problem(packed.name(), fault.getMessage() + " It is left out until that is corrected.");
            return new Find.OfPacked(packed, "Cannot be read", List.of(problem));
        }
    }

    /** For a preview that has a pack's entries. */
    Unpacking pack() {
        return Objects.requireNonNull(pack);
    }

    Find character(Traveler who) {
        var remarks = new ArrayList<String>();
        var arrival = who.arrival(names, remarks);
        var trial = modules.characters.preview(member, arrival);
        remarks.addAll(trial.remarks());
        var problems = remarks.stream()
                .distinct()
                .map(it -> new Problem(who.name(), it))
                .toList();
        return new Find.OfCharacter(who.name(), who.summary(), problems, who, arrival, trial);
    }

    Find item(Ware ware) {
        var read = wares.read(ware);
        var item = read.checked().item();
        return new Find.OfItem(item.name(), summary(item), read.problems(), ware, read);
    }

    /** Empty for a spell that is not built in, and for a built-in item of which the file has no text. */
    Optional<Find> described(Haul.Described entry, List<Problem> problems) {
        var key = entry.item() == null
                ? spells.find(entry.index())
                        .or(() -> spells.named(entry.name()))
                        .map(Spell::key)
                : catalog.find(entry.index())
                        .or(() -> names.exactly(entry.name()))
                        .map(Item::key);
        if (key.isEmpty() && entry.item() != null) return Optional.of(item(entry.item()));
        if (key.isEmpty())
            problems.add(
                    new Problem(entry.name(), "No spell of this campaign has that name, so its text is left out."));
        String subject = entry.item() == null ? AttachedTexts.SPELL : AttachedTexts.ITEM;
        return key.filter(it -> !entry.text().isEmpty())
                .map(it -> new Find.OfText(entry.name(), subject, it, entry.text()));
    }

    Optional<String> creatureTwin(Find find) {
        if (find instanceof Find.OfPacked it) {
            return Optional.of(pack().key(it.packed()))
                    .filter(key -> !pack().twin(it.packed()).isEmpty());
        }
        return Optional.ofNullable(ownCreatures.get(find.name()));
    }

    Optional<Long> characterTwin(Find find) {
        if (ownCharacters == null) ownCharacters = characterIds();
        return Optional.ofNullable(ownCharacters.get(find.name()));
    }

    /** By name. It makes every sheet, which a file with no characters is spared. */
    private Map<String, Long> characterIds() {
        var ids = new TreeMap<String, Long>(String.CASE_INSENSITIVE_ORDER);
        modules.party.sheets(member.campaignId()).stream()
                .filter(it -> it.isControlledBy(member))
                .forEach(it -> ids.putIfAbsent(it.name(), it.id()));
        return ids;
    }

    Optional<Item> itemTwin(Find find) {
        return wares.twinOf(find.name());
    }

    Row row(int number, Find find) {
        if (find instanceof Find.OfPacked it) return new Row(number, find, pack().twin(it.packed()));
        if (find instanceof Find.OfItem)
            return new Row(number, find, itemTwin(find).map(Item::name).orElse(""));
        boolean isThere = (find instanceof Find.OfCreature && creatureTwin(find).isPresent())
                || (find instanceof Find.OfCharacter && characterTwin(find).isPresent());
        return new Row(number, find, isThere ? find.name() : "");
    }

    CampaignItems catalog() {
        return catalog;
    }
}
