package tablewright.equipment.inventory;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.Function;
import tablewright.campaigns.api.tables.CampaignTable;
import tablewright.campaigns.api.tables.CampaignTables;
import tablewright.campaigns.api.tables.Passage;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Stack;
import tablewright.play.api.StoredJson;

/** The part of the campaign file that has the inventories, the ledger and the shops. */
@Singleton
class InventoryTables implements CampaignTables {
    private static final int MOST_STACKS = 200_000;

    @Override
    public List<CampaignTable> tables() {
        Function<String, ?> coins = new CoinsColumn()::convertToEntityAttribute;
        var goods = StoredJson.as(Goods.class);
        return List.of(
                CampaignTable.of("holder")
                        .numbered()
                        .plain("name", "shared", "item_key", "closed")
                        .readBy("kind", Holder.Kind::valueOf)
                        .readBy("coins", coins),
                CampaignTable.under("holder", "holder_id", "stack")
                        .numbered()
                        .with(new Passage.Later("stack"), "inside")
                        .plain("quantity", "attuned")
                        .readBy("goods", goods)
                        .readBy("held_as", Stack.Position::valueOf)
                        .atMost(MOST_STACKS),
                CampaignTable.of("ledger_line")
                        .numbered()
                        .with(new Passage.Author(), "account_id")
                        .with(new Passage.Later("ledger_line"), "reverses")
                        .plain("written_at", "reason", "reversed"),
                CampaignTable.under("ledger_line", "line_id", "posting")
                        .numbered()
                        .link("giver", "holder")
                        .link("receiver", "holder")
                        .with(new Passage.Mention("stack"), "from_stack", "from_inside", "to_stack")
                        .plain("quantity", "seen_name", "true_name")
                        .readBy("coins", coins)
                        .readBy("change_given", coins)
                        .readBy("handed", coins)
                        .readBy("goods", goods),
                CampaignTable.of("shop")
                        .numbered()
                        .link("holder_id", "holder")
                        .plain("name", "opened", "markup", "buy_back"),
                CampaignTable.under("shop", "shop_id", "shop_ware")
                        .numbered()
                        .plain("unlimited", "hidden", "price_copper")
                        .readBy("goods", goods));
    }
}
