package tablewright.rules.speed;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Edge;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Guard;
import tablewright.rules.fight.Reduction;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.Space;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.sheet.Figure;

/** A deployed shield as it is now, with the combatant who bears its effect. */
record Emplacement(Combatant keeper, DeployedShield planted) {
    static final String RULE = "speed.shield.deploy";

    static List<Emplacement> allIn(Fight fight) {
        List<Emplacement> all = List.of();
        var combatants = fight.anyEffectHangsOnAnother() ? fight.combatants() : List.<Combatant>of();
        for (int i = 0; i < combatants.size(); i++) {
            var keeper = combatants.get(i);
            var planted = keeper.isReshaped() ? keeper.effects().first(DeployedShield.class) : null;
            if (planted != null) {
                all = Lists.plus(all, new Emplacement(keeper, planted));
            }
        }
        return all;
    }

    /** The standing shield in this combatant's square. */
    static Optional<Emplacement> sheltering(Combatant combatant) {
        var all = allIn(combatant.fight());
        return all.isEmpty()
                ? Optional.empty()
                : Lists.first(all, it -> it.planted.stands() && it.isOccupiedBy(combatant));
    }

    /** The shield that blocks for this target against what comes from that source. */
    static Optional<Emplacement> between(Combatant source, Combatant target, Table table) {
        var shield = sheltering(target);
        if (shield.isEmpty() || !shield.get().faces(source, target, table)) {
            return Optional.empty();
        }
        table.tell(
                RULE,
                "The deployed {} blocks for {}.",
                shield.get().planted.shield().name(),
                target);
        return shield;
    }

    static int squaresFrom(Combatant combatant, @Nullable Square square) {
        return square == null || combatant.square() == null
                ? Integer.MAX_VALUE
                : Space.of(combatant).squaresTo(new Space(square, 1));
    }

    boolean isOccupiedBy(Combatant combatant) {
        return planted.square() == null
                ? combatant
                        .effects()
                        .any(it -> it instanceof DeployedShield.Behind
                                && it.source().equals(keeper.id()))
                : squaresFrom(combatant, planted.square()) == 0;
    }

    boolean isBeside(Combatant combatant) {
        return planted.square() == null ? !isOccupiedBy(combatant) : squaresFrom(combatant, planted.square()) == 1;
    }

    /** With no map, the DM says. A shield is set up where the enemy is, so a bot says yes. */
    private boolean faces(Combatant source, Combatant target, Table table) {
        if (planted.square() != null) {
            return target.fight().geometry().liesToward(planted.facing(), target, source, table);
        }
        String prompt = "Does %s come at %s from %s, where the shield faces?"
                .formatted(source, target, planted.facing().label());
        return table.dmRules(target, "direction", prompt, true);
    }

    /** It adds no Strength. */
    ShieldBlock block() {
        var reduction =
                new Reduction(List.of(planted.shield().blockDice()), Figure.ZERO.plus(planted.magic(), "magic"));
        return new ShieldBlock(
                List.of(planted.shield()),
                Figure.ZERO,
                Edge.NONE,
                reduction,
                /* negates= */ false,
                /* raised= */ false);
    }

    /** It needs no speed roll, and nothing of the one behind it. */
    void block(Blow blow, Table table) {
        var target = blow.target();

        blow.addDisadvantage(ShieldBlock.PURPOSE);
        blow.strikeThrough(soakingAfter(block().guard(target)), table);
    }

    /** What the block leaves comes off the shield's hit points. Whatever it soaks in full has no effect. */
    Guard soakingAfter(Guard block) {
        return (harm, table) -> {
            if (block.stops(harm, table)) {
                return true;
            }
            // A rider and its mount share a square, so the shield may have been hurt since it was found.
            var now = Objects.requireNonNullElse(keeper.effects().first(DeployedShield.class), planted);
            int soaked = Math.min(harm.total(), now.hitPoints());
            if (soaked > 0) {
                harm.cut(soaked);
                var left = now.with(now.hitPoints() - soaked);
                keeper.effects().replace(now, left);
                table.tell(
                        RULE,
                        "The {} soaks {} damage, and {}.",
                        now.shield().name(),
                        soaked,
                        left.stands() ? "has " + left.hitPoints() + " hit points left" : "falls");
            }
            return harm.total() == 0;
        };
    }

    void fall() {
        keeper.effects().replace(planted, planted.with(0));
    }
}
