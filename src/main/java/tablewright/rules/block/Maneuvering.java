package tablewright.rules.block;

import java.util.Set;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Lists;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Technique;
import tablewright.rules.fight.effects.Afflicted;
import tablewright.rules.fight.effects.Dropped;
import tablewright.rules.sheet.Strike;

/** One attack's maneuver, with its figure from the campaign's table. */
record Maneuvering(Maneuver maneuver, int amount) implements Technique {
    static final String RULE = "block.equipment.maneuvers";

    /** What the attack's maneuver adds to its block DC. */
    static int addedDifficulty(Blow blow) {
        var made = blow.attached(Maneuvering.class).orElse(null);
        return made != null && (made.maneuver == Maneuver.SLIP_IN || made.maneuver == Maneuver.PUNCH_THROUGH)
                ? made.amount
                : 0;
    }

    static boolean feints(Blow blow) {
        return blow.attached(Maneuvering.class)
                .filter(it -> it.maneuver == Maneuver.FEINT)
                .isPresent();
    }

    String does() {
        return maneuver.does(amount);
    }

    @Override
    public void attacking(Blow blow, Table table) {
        if (maneuver == Maneuver.GUARD) {
            TemporaryBlock.grant(amount, blow.attacker(), table);
        }
        int strength = blow.attacker().creature().modifier(Ability.STR);
        if (maneuver == Maneuver.CRUSH && strength > 0 && !blow.damage().isEmpty()) {
            blow.setDamage(
                    Strike.withFirst(blow.damage(), it -> it.withDice(it.dice().plus(-strength))));
            blow.addDamage(new Damage(Dice.flat(strength), blow.damage().get(0).type(), true));
        }
    }

    @Override
    public void landed(Blow blow, Harm harm, Table table) {
        var target = blow.target();
        if (maneuver == Maneuver.HEW) {
            int lost = Blocker.lose(amount, target);
            if (lost > 0) {
                table.tell(Line.forOwnerOf(target), RULE, "{} loses {} more block.", target, lost);
            }
        } else if (!harm.isNegated() && target.isStanding()) {
            followUp(blow, table);
        }
    }

    private void followUp(Blow blow, Table table) {
        var target = blow.target();
        switch (maneuver) {
            case DAZE -> impose(new Dazed(), Expiry.startOfNextTurn(target), Ability.CON, blow, table);
            case PIN -> impose(new Pinned(amount), Expiry.endOfNextTurn(target), Ability.DEX, blow, table);
            case DISTRACT -> impose(new Rattled(), Expiry.NEVER, Ability.WIS, blow, table);
            case TRIP -> {
                if (!target.has(Condition.PRONE)
                        && !target.creature().conditionImmunities().contains(Condition.PRONE)) {
                    impose(new Afflicted(Condition.PRONE), Expiry.NEVER, Ability.STR, blow, table);
                }
            }
            case DRIVE -> {
                if (fails(Ability.STR, blow, table)) {
                    int feet = blow.fight().geometry().push(blow.fight(), blow.attacker(), target, amount, false);
                    table.tell(RULE, "{} is pushed {} ft.", target, feet);
                }
            }
            case SNARE -> {
                if (!target.hands().weapons().isEmpty() && fails(Ability.STR, blow, table)) {
                    snare(blow.attacker(), target, table);
                }
            }
            default -> {}
        }
    }

    private void impose(Effect effect, Expiry expiry, Ability save, Blow blow, Table table) {
        if (fails(save, blow, table)) {
            // A second of the same does not add to the first.
            blow.target().effects().remove(effect);
            blow.fight().apply(blow.target(), effect, expiry);
            table.tell(RULE, "{}: {}.", blow.target(), effect.label());
        }
    }

    private boolean fails(Ability save, Blow blow, Table table) {
        return !SavingThrow.plain(blow.target(), blow.attacker(), maneuver.label(), save, BlockPool.difficulty(blow))
                .succeeds(blow.fight(), table);
    }

    private static void snare(Combatant attacker, Combatant target, Table table) {
        var held = Lists.map(
                target.hands().weapons(),
                it -> new Labeled<>("weapon-" + it.attackIndex(), it.attack().name(), it));
        var weapon = table.pick(attacker, "snared", "Which does " + target + " drop?", held);
        target.hands().letGo(weapon.value());
        target.effects().add(new Dropped(weapon.value().attackIndex(), weapon.label(), target.square()), Expiry.NEVER);
        table.tell(RULE, "{} drops the {}.", target, weapon.label());
    }

    /** From Daze. */
    public record Dazed() implements Effect {
        @Override
        public String label() {
            return "Dazed, with no reaction";
        }

        @Override
        public Set<Cost> barredCosts() {
            return Set.of(Cost.REACTION);
        }
    }

    /** From Pin. */
    public record Pinned(int feet) implements Effect {
        @Override
        public String label() {
            return "Pinned, " + feet + " ft. slower";
        }

        @Override
        public int speedChange(Combatant bearer) {
            return -feet;
        }
    }

    /** From Distract. */
    public record Rattled() implements Effect {
        @Override
        public String label() {
            return "Disadvantage on its next attack";
        }

        @Override
        public void attacking(Blow blow) {
            blow.attacker().effects().remove(this);
            blow.addDisadvantage("distracted");
        }
    }
}
