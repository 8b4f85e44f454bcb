package tablewright.rules.speed;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Shield;
import tablewright.rules.content.StatBlock;
import tablewright.rules.sheet.DefenseRoll;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.ShieldRules;

/** "Block" and "Shields": the slowest shield sets the speed, and finesse helps the speed alone. */
final class BlockingShields implements ShieldRules {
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
}
