package tablewright.characters.casting;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.tables.JsonIds;
import tablewright.characters.api.Scene;
import tablewright.characters.api.Stage;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Move;
import tablewright.rules.build.Build;
import tablewright.rules.items.Copying;

/** Copies a spell into a spellbook, for the price of the inks. */
@ApplicationScoped
class CopyScene implements Scene<CopyScene.Plan> {
    @Inject
    Inventories inventories;

    record Plan(String classKey, String spell, String name, int level) {}

    @Override
    public String key() {
        return "copy-spell";
    }

    @Override
    public Class<Plan> planType() {
        return Plan.class;
    }

    @Override
    public void play(Plan plan, Stage stage) {
        var scribe = stage.sheetOf(stage.cast().get(0));
        var studied = new Build.Studied(plan.classKey(), plan.spell());
        var price = Copying.price(plan.level());
        stage.amend(scribe.id(), facts -> facts.with(facts.build().with(studied, true)));
        stage.afterwards(after -> {
            var payment = new Move.OfCoins(scribe.holderId(), null, price);
            var paid = inventories.trade(after.starter(), "Inks for " + plan.name(), List.of(payment));
            after.keep(new Expense(scribe.holderId(), paid.lineId(), List.of()));
            after.tell(
                    "",
                    scribe.name() + " copies " + plan.name() + " in " + Copying.hours(plan.level()) + " hours, for "
                            + price + ".");
        });
    }

    @Override
    public void renumberReceipt(JsonIds receipt) {
        Expense.renumber(receipt);
    }

    @Override
    public void takeBack(Membership actor, Plan plan, Receipt receipt) {
        receipt.read(Expense.class).ifPresent(it -> it.giveBack(inventories, actor));
    }
}
