package tablewright.characters;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tablewright.characters.casting.CostlyMaterials;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.MagicGear;
import tablewright.equipment.api.Stack;
import tablewright.rules.build.Library;
import tablewright.rules.build.Outline;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Shield;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.gear.ArmorPiece;
import tablewright.rules.gear.WornPiece;
import tablewright.rules.items.MagicItems;
import tablewright.rules.load.Encumbrance;
import tablewright.rules.paper.Armory;
import tablewright.rules.paper.PaperCharacter;
import tablewright.rules.paper.PaperSheet;
import tablewright.rules.paper.Worn;
import tablewright.rules.supplies.Packed;
import tablewright.spells.api.SpellList;

/**
 * A character's facts joined with its inventory, which alone says what it wears and wields. Everything here goes by what
 * the player knows of an item, so the powers of an unidentified one sleep.
 */
public final class Loadout {
    /** So many pieces of one weapon, for which one attack stands. {@code stack} holds the first of them. */
    record Armed(String attack, Stack stack, int pieces) {}

    private final Outline unaided;
    private final Outline outline;
    private final PaperCharacter facts;
    private final Inventory inventory;
    private final List<Rack.Place> rack;
    private final PaperSheet sheet;

    public Loadout(PaperCharacter facts, Inventory inventory, Library library) {
        this(library.outline(facts), inventory);
    }

    private Loadout(Outline unaided, Inventory inventory) {
        this.unaided = unaided;
        this.facts = unaided.facts();
        this.inventory = inventory;
        var freeText =
                facts.attacks().stream().filter(it -> it.weapon() == null).toList();
        this.rack = Rack.of(inventory, facts.attacks(), PaperCharacter.MAX_ATTACKS - freeText.size());
        var lines = Stream.concat(rack.stream().map(Rack.Place::line), freeText.stream());
        var geared = facts.with(worn(), lines.toList(), picks());
        Function<Outline, PaperSheet> sheetOf =
                it -> new PaperSheet(geared, new Stacks(inventory), plain -> withMagic(it.endow(plain), it));
        // Magic items can set the scores that its features' formulas go by.
        var first = sheetOf.apply(unaided);
        this.outline = unaided.withScoresAt(first.statBlock().abilities());
        this.sheet = outline.equals(unaided) ? first : sheetOf.apply(outline);
    }

    /** As they are stored: without the gear, and without what its build adds. */
    public PaperCharacter facts() {
        return outline.stored();
    }

    /** What its race, levels and choices come to. */
    public Outline outline() {
        return outline;
    }

    /** The same character with other gear. */
    public Loadout with(Inventory other) {
        return new Loadout(unaided, other);
    }

    public Inventory inventory() {
        return inventory;
    }

    public PaperSheet sheet() {
        return sheet;
    }

    List<Armed> weapons() {
        return weaponsIn(sheet.statBlock());
    }

    /** The bonus of a magic item whose powers work for its holder, or else 0. */
    static int bonusOf(Stack stack) {
        return MagicGear.of(List.of(stack), it -> "").stream()
                .mapToInt(it -> it.powers().bonus())
                .sum();
    }

    static String idOf(Stack stack) {
        return Long.toString(stack.id());
    }

    private List<Armed> weaponsIn(StatBlock block) {
        return IntStream.range(0, rack.size())
                .mapToObj(i -> new Armed(
                        block.attacks().get(i).name(),
                        rack.get(i).stack(),
                        rack.get(i).pieces()))
                .toList();
    }

    private StatBlock withMagic(StatBlock plain, Outline built) {
        var attacks = new HashMap<Long, String>();
        weaponsIn(plain).forEach(it -> attacks.putIfAbsent(it.stack().id(), it.attack()));
        var magic = MagicGear.of(inventory.stacks(), it -> attacks.getOrDefault(it.id(), ""));
        var spells = built.library().spells();
        return CostlyMaterials.counted(
                MagicItems.apply(plain, magic, name -> SpellList.named(name, spells.all())), inventory);
    }

    private Stream<Stack> onTheBody() {
        return inventory.stacks().stream().filter(it -> it.position() == Stack.Position.WORN);
    }

    private Optional<Stack> bodyArmor() {
        return onTheBody().filter(it -> it.item().armor() != null).findFirst();
    }

    private Worn worn() {
        var typed = facts.worn();
        var shields = inventory.equipped().stream()
                .filter(it -> it.item().shield() != null)
                .toList();
        return new Worn(
                bodyArmor().map(Loadout::idOf).orElse(null),
                bodyArmor().map(Loadout::bonusOf).orElse(0),
                typed.baseArmorClass(),
                shields.stream().map(Loadout::idOf).toList(),
                shields.stream().mapToInt(Loadout::bonusOf).max().orElse(0),
                typed.otherBonus(),
                typed.armorClass());
    }

    private Map<String, String> picks() {
        var pieces = new EnumMap<ArmorPiece, Armor>(ArmorPiece.class);
        onTheBody().flatMap(it -> Stream.ofNullable(it.item().piece())).forEach(it -> pieces.put(it.part(), it.set()));
        var kinds = inventory.stacks().stream().map(it -> it.item().baseKey()).toList();
        var picks = new HashMap<>(facts.picks());
        picks.putAll(WornPiece.picksFor(pieces, !pieces.containsKey(ArmorPiece.TORSO)));

        picks.put(Packed.KEY, Packed.write(kinds));
        picks.put(Encumbrance.POUNDS, inventory.pounds().toPlainString());
        return picks;
    }

    /** Gear by the id of its stack. */
    private record Stacks(Inventory inventory) implements Armory {
        @Override
        public Weapon weapon(String key) {
            return Objects.requireNonNull(item(key).weapon());
        }

        @Override
        public Armor armor(String key) {
            return Objects.requireNonNull(item(key).armor());
        }

        @Override
        public Shield shield(String key) {
            return Objects.requireNonNull(item(key).shield());
        }

        private Item item(String key) {
            return inventory.stack(Long.parseLong(key)).orElseThrow().item();
        }
    }
}
