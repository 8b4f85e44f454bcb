package tablewright.rules.speed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Shield;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Guard;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;

/** "Block": the attack has disadvantage to hit, and the shield's dice come off its damage. */
record ShieldBlock(List<Shield> shields, Figure speed, Reduction reduction) implements GuardDefense {
    static final String KEY = "shield-block";
    /** What a bot reckons that the attacker's disadvantage saves, as a share of the damage. */
    private static final double DISADVANTAGE_WORTH = 0.2;

    /** With all the shields in hand, or with one of two that differ. */
    static List<ShieldBlock> open(Combatant defender) {
        var shields = defender.hands().shields();
        var blocks = new ArrayList<ShieldBlock>();
        with(defender.sheet(), shields).ifPresent(blocks::add);
        if (Set.copyOf(shields).size() > 1) {
            shields.forEach(shield -> with(defender.sheet(), List.of(shield)).ifPresent(blocks::add));
        }
        return blocks;
    }

    static Optional<ShieldBlock> with(Sheet sheet, List<Shield> shields) {
        return sheet.rules()
                .shields()
                .blocking(sheet.creature(), shields)
                .map(it -> new ShieldBlock(shields, it.roll().bonus(), new Reduction(it.dice(), it.bonus())));
    }

    @Override
    public String key() {
        return shields.stream().map(it -> "-" + it.key()).collect(Collectors.joining("", KEY, ""));
    }

    @Override
    public String standingKey() {
        return KEY;
    }

    @Override
    public String label() {
        return shields.stream().map(Shield::name).collect(Collectors.joining(" and ", "Block with ", ""));
    }

    @Override
    public void succeed(Blow blow, Table table) {
        blow.addDisadvantage("shield block");
        blow.strikeThrough(guard(blow.target()), table);
    }

    /** A weapon that is blocked down to nothing has still hit; a spell has no effect. */
    Guard guard(Combatant defender) {
        return (harm, table) -> {
            reduction.cut(harm, defender, "speed.block.reduction", "shield block", table);
            boolean negated = harm.total() == 0 && harm.potency() == Potency.SPELL;
            if (negated) {
                table.tell("speed.block.spell-negated", "The spell has no effect on {}.", defender);
            }
            return negated;
        };
    }

    @Override
    public List<Overpower> overpowers() {
        return List.of(new Shove());
    }

    @Override
    public double worth(double damage) {
        return Math.min(damage, reduction.mean() + DISADVANTAGE_WORTH * damage);
    }
}
