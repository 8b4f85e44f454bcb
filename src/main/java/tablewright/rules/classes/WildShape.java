package tablewright.rules.classes;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tablewright.rules.adventuring.Durations;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Tactics;
import tablewright.rules.fight.deeds.TurnQuestion;
import tablewright.rules.sheet.Sheet;

/** A druid takes the shape of one of the beasts among its forms. */
final class WildShape implements Tactics, AtLeisure.Source {
    static final String RULE = "classes.wild-shape";

    private static final String NAME = "Wild Shape";
    private static final String KEY = "wild-shape";

    private record Beast(Sheet sheet) implements Choice {
        @Override
        public String key() {
            return label().toLowerCase(Locale.ROOT).replace(' ', '-');
        }

        @Override
        public String label() {
            return sheet.creature().name();
        }

        @Override
        public String hint() {
            var defense = sheet.mainDefense();
            return sheet.maxHitPoints() + " hit points, " + defense.label() + " " + defense.value() + ", "
                    + sheet.speed().value() + " ft.";
        }

        double might() {
            return sheet.maxHitPoints() * sheet.attackAction().damageLeft();
        }
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        String hint = isUnlimited(actor) ? "" : Counters.left(actor, NAME) + " left";
        return isPossible(actor)
                ? List.of(Deed.action(KEY, NAME, hint, (it, in, table) -> change(it, table)))
                : List.of();
    }

    /** Bots take a beast's hit points once half their own are gone. An archdruid's would never stop. */
    @Override
    public @Nullable String opening(TurnQuestion turn) {
        var actor = turn.actor();
        boolean needed = actor.budget().has(Cost.ACTION)
                && actor.health().hitPoints() * 2 <= actor.maxHitPoints()
                && !actor.effects().has(Effect.BorrowedBody.class)
                && !isUnlimited(actor)
                && Counters.left(actor, NAME) > 0;
        return needed ? KEY : null;
    }

    private static boolean isUnlimited(Combatant druid) {
        return Using.has(druid, "archdruid");
    }

    private static boolean isPossible(Combatant druid) {
        return druid.isStanding()
                && !druid.creature().forms().isEmpty()
                && (isUnlimited(druid) || Counters.left(druid, NAME) > 0);
    }

    private static void change(Combatant druid, Table table) {
        druid.effects().removeIf(it -> it instanceof BeastShape || it instanceof BeastShape.Health);
        var beasts = druid.creature().forms().stream()
                .map(form -> new Beast(druid.sheet().variant(form.name(), own -> form)))
                .sorted(Comparator.comparingDouble(it -> -it.might()))
                .toList();
        var beast = table.pick(druid, "form", "Which beast?", beasts);
        if (!isUnlimited(druid)) {
            Counters.spend(druid, NAME, 1);
        }
        int hitPoints = beast.sheet().maxHitPoints();
        var expiry = Expiry.afterMinutes(Math.max(1, Using.level(druid, "druid") / 2) * Durations.HOUR);
        druid.effects().add(new BeastShape(beast.label()), expiry);
        druid.effects().add(new BeastShape.Health(hitPoints, hitPoints), expiry);
        druid.fight().geometry().refit(druid.fight(), druid);
        table.tell(Line.Kind.DEED, RULE, "{} takes a shape: {}, with {} hit points.", druid, beast.label(), hitPoints);
    }
}
