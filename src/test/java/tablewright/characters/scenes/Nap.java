package tablewright.characters.scenes;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import tablewright.campaigns.api.Calendar;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.Scene;
import tablewright.characters.api.Stage;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.effects.NamedCondition;

/** A scene with all that one can have: a question, dice, time that passes, and writes of its own. */
@ApplicationScoped
class Nap implements Scene<Nap.Plan> {
    private final List<String> ledger = new CopyOnWriteArrayList<>();

    record Plan(String name, int minutes) {}

    List<String> ledger() {
        return ledger;
    }

    @Override
    public String key() {
        return "nap";
    }

    @Override
    public Class<Plan> planType() {
        return Plan.class;
    }

    @Override
    public void play(Plan plan, Stage stage) {
        stage.passTime(plan.minutes(), Calendar.Spent.ADVENTURING);
        stage.table().together(stage.cast(), sleeper -> {
            if (stage.table().agrees(sleeper, "nap", "Sleep?", "Sleep", "Keep watch", true)) {
                stage.referee().heal(sleeper, Dice.parse("1d4"));
                stage.referee().apply(sleeper, new NamedCondition("Rested"), Expiry.afterMinutes(30));
            }
        });
        stage.afterwards(aftermath -> {
            ledger.add("paid for " + plan.name());
            aftermath.keep(plan.name());
        });
    }

    @Override
    public void takeBack(Membership actor, Plan plan, Receipt receipt) {
        ledger.add("refunded " + receipt.read(String.class).orElseThrow());
    }
}
