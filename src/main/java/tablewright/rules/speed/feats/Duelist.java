package tablewright.rules.speed.feats;

import java.util.Optional;
import java.util.Set;
import tablewright.rules.content.StatBlock;
import tablewright.rules.feats.Knack;
import tablewright.rules.feats.Reacting;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Figure;
import tablewright.rules.speed.Drill;

/** "Defensive Duelist": better parries, against shots too, and once between rests a round of them with no roll. */
record Duelist() implements Knack, Drill {
    private static final String NAME = "Defensive Duelist";
    private static final String COUNTER = "Flawless Parry";

    /** The bearer parries every attack from within its reach. */
    public record Flawless() implements Effect {
        @Override
        public String label() {
            return "Parrying flawlessly";
        }
    }

    @Override
    public Set<Perk> perks() {
        return Set.of(Perk.PARRIES_RANGED_ATTACKS, Perk.PARRIES_SURELY);
    }

    @Override
    public Figure defenseSpeed(StatBlock defender, Means means) {
        return means.parries() ? Figure.of(defender.proficiencyBonus(), NAME) : Figure.ZERO;
    }

    @Override
    public Figure reduction(StatBlock defender, Means means) {
        return defenseSpeed(defender, means);
    }

    @Override
    public boolean parriesSurely(Blow blow) {
        return blow.target().effects().has(Flawless.class) && comesFromWithinReach(blow);
    }

    @Override
    public Optional<Deed> sureParry(Blow blow) {
        var duelist = blow.target();
        if (!Reacting.isOpen(duelist) || Counters.left(duelist, COUNTER) == 0 || !comesFromWithinReach(blow)) {
            return Optional.empty();
        }
        return Optional.of(new SimpleDeed(
                "flawless-parry", COUNTER, "your reaction: no speed rolls for a round", Cost.REACTION, Duelist::begin));
    }

    /** A round from now is when the one whose turn it is has its next. */
    private static void begin(Combatant duelist, Fight fight, Table table) {
        Counters.spend(duelist, COUNTER, 1);
        fight.apply(duelist, new Flawless(), Expiry.startOfNextTurn(fight.active()));
        table.tell("speed.feat.defensive-duelist", "{} parries flawlessly for a round.", duelist);
    }

    private static boolean comesFromWithinReach(Blow blow) {
        int reach = blow.target().hands().weapons().stream()
                .mapToInt(it -> it.attack().reach())
                .reduce(Geometry.SQUARE_FEET, Math::max);
        return blow.attacker().side() != blow.target().side() && blow.distance() <= reach;
    }
}
