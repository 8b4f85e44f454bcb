package tablewright.rules.forecast;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tablewright.rules.adventuring.Respite;
import tablewright.rules.adventuring.RestRules;
import tablewright.rules.adventuring.Resting;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Referee;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Vitals;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Sheet;

/** The time between two fights of a day. */
public final class Interlude {
    /** What passes when the party goes on without a rest: long enough for a fight's spells to end. */
    private static final int BREATHER_MINUTES = 10;

    private Interlude() {}

    /** The victors stop their friends' bleeding. */
    public static void tendTheDying(Fight won, Table table) {
        for (var member : won.combatants()) {
            if (member.side() == Side.PARTY && member.health().life() == Life.DYING) {
                new Referee(won, table).stabilize(member);
            }
        }
    }

    /** The same characters afterwards, by id. In a short rest they spend Hit Dice as needed. */
    public static Map<String, Vitals> pass(
            @Nullable Rest rest,
            Map<String, Vitals> party,
            Function<String, Sheet> sheets,
            Ruleset rules,
            Table table) {
        int minutes = rest == null ? BREATHER_MINUTES : RestRules.of(rules).minutes(rest);
        var members = new ArrayList<Combatant>();
        party.forEach((id, vitals) ->
                members.add(new Combatant(id, id, Side.PARTY, sheets.apply(id)).with(vitals.afterMinutes(minutes))));
        var camp = new Fight(rules, Geometry.NO_MAP, members);
        for (var member : members) {
            if (rest != null && Resting.isPossible(member)) {
                Resting.give(member, new Respite(rest, false, false, Respite.Spending.AS_NEEDED), camp, table);
            }
        }
        var after = new LinkedHashMap<String, Vitals>();
        members.forEach(it -> after.put(it.id(), it.vitals()));
        return after;
    }
}
