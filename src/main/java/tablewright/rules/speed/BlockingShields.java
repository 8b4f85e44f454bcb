package tablewright.rules.speed;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Shield;
import tablewright.rules.content.StatBlock;
import tablewright.rules.gear.Column;
import tablewright.rules.gear.GearRules;
import tablewright.rules.sheet.DefenseRoll;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.ShieldRules;

/** "Block" and "Shields": the slowest shield sets the speed, and finesse helps the speed alone. */
final class BlockingShields implements ShieldRules, GearRules {
    private static final int PENALTY_FEET = 5;

    @Override
    public Optional<Blocking> blocking(StatBlock bearer, List<Shield> shields) {
        return shields.stream()
                .min(Comparator.comparingInt(Shield::speed))
                .map(slowest -> new Blocking(
                        DefenseRoll.of(Figure.of(slowest.speed(), "shield speed")
                                .plus(Speeds.ability(bearer, slowest.finesse()), bearer)),
                        shields.stream().map(Shield::blockDice).toList(),
                        Figure.ZERO
                                .plus(Ability.STR, bearer)
                                .plus(bearer.protection().shieldMagic(), "magic"),
                        false));
    }

    /** A creature always meets the requirements of its own equipment. */
    @Override
    public int speedPenalty(StatBlock bearer) {
        return bearer.protection().shields().stream()
                .filter(shield -> bearer.character() && bearer.abilities().strength() < shield.strength())
                .mapToInt(shield -> PENALTY_FEET)
                .sum();
    }

    @Override
    public List<Column> columns(Shield shield) {
        return List.of(
                new Column("AC", ""),
                new Column("Speed", Integer.toString(shield.speed())),
                new Column("Block dice", shield.blockDice().toString(), true),
                Column.unlessZero("STR", shield.strength(), true),
                new Column(
                        "Properties",
                        Stream.of(
                                        shield.finesse() ? "finesse" : "",
                                        shield.deployHitPoints() > 0
                                                ? "deploy (" + shield.deployHitPoints() + " HP)"
                                                : "")
                                .filter(it -> !it.isEmpty())
                                .collect(Collectors.joining(", ")),
                        true));
    }
}
