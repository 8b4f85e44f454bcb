package tablewright.equipment.shops;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.Stack;
import tablewright.platform.api.Refusal;
import tablewright.rules.gear.Amounts;

/**
 * A shop with its wares, as it was just read.
 *
 * @param wares all of them, those that players must not see too
 */
record Storefront(Shop shop, List<Ware> wares, CampaignItems catalog) {
    /** The wares under one heading. */
    record Aisle(String label, List<Ware> wares) {}

    /** What the shop would pay for some of a customer's stack. */
    record Offer(Stack stack, Look look, int pieces, long copper) {
        public String price() {
            return Amounts.price(copper);
        }
    }

    List<Ware> onSale() {
        return wares.stream().filter(Ware::isOnSale).toList();
    }

    public List<Aisle> aisles() {
        return onSale().stream()
                .sorted(Comparator.comparing((Ware ware) -> isArmorPiece(ware.look()))
                        .thenComparing(ware -> ware.look().category()))
                .collect(Collectors.groupingBy(ware -> aisleOf(ware.look()), LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(it -> new Aisle(it.getKey(), it.getValue()))
                .toList();
    }

    private static String aisleOf(Look look) {
        return switch (look.category()) {
            case ARMOR ->
                isArmorPiece(look) ? "Armor by the piece" : look.category().label();
            case AMMUNITION, GEAR, TACK, TREASURE -> look.category().label();
            default -> look.category().label() + "s";
        };
    }

    private static boolean isArmorPiece(Look look) {
        var item = look.item();
        return item != null && item.piece() != null;
    }

    /** For the DM. */
    public List<Ware> byTrueName() {
        return wares.stream()
                .sorted(Comparator.comparing(ware -> ware.truth().name(), String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    Ware ware(long id) {
        return wares.stream().filter(ware -> ware.id() == id).findFirst().orElseThrow(this::noSuchWare);
    }

    /** A ware that is withheld is refused exactly as one that does not exist. */
    Ware forSale(long id) {
        var ware = ware(id);
        if (!ware.withheld().isEmpty()) throw noSuchWare();
        if (ware.isSoldOut()) {
            throw Refusal.conflict(ware.look().name() + " is sold out: somebody was quicker. You paid nothing.");
        }
        return ware;
    }

    List<Offer> offers(Inventory customer) {
        return customer.stacks().stream()
                .map(this::usualOffer)
                .sorted(Comparator.comparing(offer -> offer.look().name(), String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** For one bundle, or for the whole stack if that is less or a bundle fetches nothing. */
    Offer usualOffer(Stack stack) {
        var bundle = offer(stack, Math.min(stack.quantity(), stack.item().bundle()));
        return bundle.copper() > 0 ? bundle : offer(stack, stack.quantity());
    }

    Offer offer(Stack stack, int pieces) {
        var look = Look.of(stack, catalog);
        var terms = shop.terms();
        boolean treasure = look.category() == Item.Category.TREASURE;
        long copper = Stream.concat(
                        Stream.of(terms.asking(look.list(), null)),
                        wares.stream()
                                .filter(ware -> ware.withheld().isEmpty()
                                        && isAlike(ware.goods(), stack.truth().goods()))
                                .map(Ware::rate))
                .mapToLong(asking -> terms.bid(look.list(), treasure, asking, pieces))
                .min()
                .orElseThrow();
        return new Offer(stack, look, pieces, copper);
    }

    /** A lower offer for an unidentified thing must not tell which ware it matches. */
    private static boolean isAlike(Goods ware, Goods offered) {
        return ware.equals(offered)
                || (ware.known()
                        && offered.known()
                        && !ware.key().isEmpty()
                        && ware.key().equals(offered.key()));
    }

    private Refusal noSuchWare() {
        return Refusal.notFound(shop.name() + " does not sell that.");
    }
}
