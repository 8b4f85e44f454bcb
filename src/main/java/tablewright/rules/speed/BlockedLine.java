package tablewright.rules.speed;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import tablewright.rules.content.Potency;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.ForcedSave;
import tablewright.rules.fight.Guard;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.Geometry;

/** "Spell attacks": what a shield takes off a line, it takes off for everyone behind it too. */
final class BlockedLine {
    private BlockedLine() {}

    private record Block(Combatant bearer, int amount) {}

    /** The shields roll before the damage does, because one roll serves several targets. */
    static Map<Combatant, Guard> guards(ForcedSave forced, Map<Combatant, ShieldBlock> shields, Table table) {
        var bearers = forced.targets().stream().filter(shields::containsKey).toList();
        var blocks = new Block[bearers.size()];
        table.together(
                bearers,
                bearer -> blocks[bearers.indexOf(bearer)] = new Block(
                        bearer, Objects.requireNonNull(shields.get(bearer)).roll(bearer, table)));
        var guards = new HashMap<Combatant, Guard>();
        for (var target : forced.targets()) {
            var met = Stream.of(blocks)
                    .filter(it -> it.bearer().equals(target) || isBehind(target, it.bearer(), forced))
                    .toList();
            if (!met.isEmpty()) {
                guards.put(target, (harm, at) -> stop(met, harm, target, forced, at));
            }
        }
        return guards;
    }

    private static boolean isBehind(Combatant target, Combatant bearer, ForcedSave forced) {
        if (bearer.square() == null) {
            return InFront.shields(bearer, target);
        }
        var geometry = forced.fight().geometry();
        var source = forced.source();
        boolean narrow = Objects.requireNonNull(forced.area()).width() == Geometry.SQUARE_FEET;
        return narrow
                ? geometry.distance(source, target, true) > geometry.distance(source, bearer, true)
                : geometry.between(forced.fight(), source, target).contains(bearer);
    }

    private static boolean stop(List<Block> met, Harm harm, Combatant target, ForcedSave forced, Table table) {
        int left = forced.rolledDamage();
        for (var block : met) {
            boolean own = block.bearer().equals(target);
            left -= block.amount();
            if (left <= 0) {
                table.tell(
                        "speed.intercept.line-stopped",
                        own ? "The line ends at {}'s shield." : "{} is behind {}'s shield, where the line ends.",
                        own ? new Object[] {target} : new Object[] {target, block.bearer()});
                return true;
            }
            if (!own) {
                harm.cut(block.amount());
                table.tell(
                        "speed.intercept.line-spell",
                        "{} is behind {}'s shield: {} less damage.",
                        target,
                        block.bearer(),
                        block.amount());
            } else if (ShieldBlock.cut(block.amount(), harm, target, table)) {
                return true;
            }
        }
        return harm.total() == 0 && harm.potency() == Potency.SPELL;
    }
}
