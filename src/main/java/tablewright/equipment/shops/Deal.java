package tablewright.equipment.shops;

import java.util.List;
import java.util.Objects;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.Stack;
import tablewright.platform.api.Refusal;
import tablewright.rules.gear.Amounts;

/**
 * A purchase or a sale that has been priced but not made.
 *
 * @param path where it is priced again, and made
 * @param most the pieces that there are to buy or sell
 * @param remark what the customer should know before agreeing; may be empty
 * @param obstacle why it cannot be made; empty if it can
 */
record Deal(
        String path,
        boolean buying,
        Inventory customer,
        Look look,
        boolean identified,
        int pieces,
        int most,
        long totalCopper,
        String remark,
        String obstacle) {

    static Deal toBuy(Storefront store, long wareId, Inventory customer, Order order) {
        var ware = store.forSale(wareId);
        var look = ware.look();
        int pieces = order.pieces(Math.min(look.bundle(), ware.available()));
        long total = ware.rate().toBuy(pieces);
        int asCheap = ware.rate().mostForThePriceOf(pieces, ware.available());
        String obstacle = "";
        if (pieces > ware.available()) {
            obstacle = store.shop().name() + " has only " + look.counted(ware.available()) + " left.";
        } else if (total > customer.coins().copper()) {
            obstacle = customer.holder().name() + " has " + customer.coins() + ", which is "
                    + Amounts.price(total - customer.coins().copper()) + " short of " + Amounts.price(total) + ".";
        }
        return new Deal(
                store.shop().path() + "/buy/" + wareId,
                true,
                customer,
                look,
                ware.goods().known(),
                pieces,
                ware.available(),
                total,
                asCheap > pieces ? "There is no coin below a copper piece: " + asCheap + " cost the same." : "",
                obstacle);
    }

    static Deal toSell(Storefront store, long stackId, Inventory customer, Order order) {
        var stack = customer.stack(stackId)
                .orElseThrow(() -> Refusal.conflict(customer.holder().name() + " no longer has that item."));
        int pieces = order.pieces(store.usualOffer(stack).pieces());
        var offer = store.offer(stack, pieces);
        String remark = "";
        if (!stack.identified()) {
            remark = "It is unidentified, so the shop pays only what it looks to be worth.";
        } else if (stack.equipped()) {
            remark = customer.holder().name() + " is using this.";
        }
        return new Deal(
                store.shop().path() + "/sell/" + stackId,
                false,
                customer,
                offer.look(),
                stack.identified(),
                pieces,
                stack.quantity(),
                offer.copper(),
                remark,
                obstacleToSelling(store.shop(), customer, offer));
    }

    private static String obstacleToSelling(Shop shop, Inventory customer, Storefront.Offer offer) {
        var stack = offer.stack();
        if (shop.terms().buyBack() == 0) return shop.name() + " does not buy anything.";
        if (offer.pieces() > stack.quantity()) {
            return customer.holder().name() + " has only " + offer.look().counted(stack.quantity()) + " there.";
        }
        if (customer.stacks().stream().anyMatch(it -> Objects.equals(it.inside(), stack.id()))) {
            return "Empty the " + stack.name() + " before you sell it.";
        }
        if (offer.copper() > 0) return "";
        if (offer.look().list().copper() > 0) {
            return "The shop would pay less than a copper piece for "
                    + offer.look().counted(offer.pieces()) + ".";
        }
        return shop.name() + " makes no offer for " + stack.name()
                + (stack.identified() ? "." : " until it is identified.");
    }

    /** Refuses a deal that cannot be made, or not at the total that the customer saw. */
    void check(Order order) {
        if (order.totalCopper() == null) {
            throw Refusal.badInput("Send the “totalCopper” that you agree to. A GET of this address gives it.");
        }
        if (!obstacle.isEmpty()) throw Refusal.conflict(obstacle);
        if (order.totalCopper() != totalCopper) {
            throw Refusal.conflict("The price is not the one you saw: " + what() + " now comes to " + total()
                    + ". Nothing was " + (buying ? "bought." : "sold."));
        }
    }

    public String what() {
        return look.counted(pieces);
    }

    public String total() {
        return Amounts.price(totalCopper);
    }

    /** Empty for what weighs nothing. */
    public String weight() {
        var pounds = look.poundsOf(pieces);
        return pounds.signum() == 0 ? "" : Amounts.weight(pounds);
    }

    /** Where the customer would use a purchase. Only a character does. */
    public Stack.Position position() {
        var item = look.item();
        return buying && item != null && customer.holder().kind() == Holder.Kind.CHARACTER
                ? Stack.Position.usualFor(item)
                : Stack.Position.CARRIED;
    }

    /** Armor and shields are bought to be used, but a new weapon may be a spare. */
    public boolean isUsedAtOnce() {
        return look.category() == Item.Category.ARMOR || look.category() == Item.Category.SHIELD;
    }

    public List<Stack> containers() {
        return customer.stacks().stream()
                .filter(it -> it.item().capacity() != null)
                .toList();
    }
}
