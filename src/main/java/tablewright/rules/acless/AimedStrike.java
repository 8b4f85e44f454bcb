package tablewright.rules.acless;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import tablewright.rules.fight.Aimed;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hands;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.effects.Dropped;
import tablewright.rules.sheet.Strike;

/** One attack at one part. The percentages are of the target's hit point maximum. */
record AimedStrike(BodyPart part, int woundPercent, int disablePercent) implements Aimed {

    /** The worst, if the DM has put on both. */
    static Optional<Injury> injuryOf(BodyPart part, Combatant target) {
        return target.effects().ofType(Injury.class).stream()
                .filter(it -> it.part() == part)
                .max(Comparator.comparing(Injury::disabled));
    }

    @Override
    public void attacking(Blow blow, Table table) {
        table.tell("acless.defence.aimed-strike", "{} aims at the {}.", blow.attacker(), part.words());
        blow.addDisadvantage("Aimed Strike");
    }

    /** Not before, because somebody else may step in and take the hit. */
    @Override
    public void hits(Blow blow, Table table) {
        blow.meetReduction(Outfit.reductionAt(part.region(), blow.target()));
    }

    @Override
    public void landed(Blow blow, Harm harm, Table table) {
        var target = blow.target();
        var before = injuryOf(part, target);
        boolean disables = reaches(disablePercent, harm, target);
        if (!target.isAlive()
                || harm.total() == 0
                || before.filter(Injury::disabled).isPresent()) {
            return;
        }
        if (!disables && !reaches(woundPercent, harm, target)) {
            table.tell("acless.injury.none", "That is too little to wound {}'s {}.", target, part.words());
        } else if (disables || before.isPresent()) {
            before.ifPresent(target.effects()::remove);
            disable(target, blow.fight(), table);
        } else {
            blow.fight().apply(target, new Injury(part, false), Expiry.NEVER);
            table.tell(
                    "acless.injury.wounded",
                    "{}'s {} is wounded: disadvantage on {}.",
                    target,
                    part.words(),
                    part.region().rolls);
        }
    }

    private static boolean reaches(int percent, Harm harm, Combatant target) {
        return harm.total() >= target.maxHitPoints() * percent / 100;
    }

    private void disable(Combatant target, Fight fight, Table table) {
        var injury = new Injury(part, true);
        var held = weaponIn(injury, target.hands());
        held.ifPresent(target.hands()::letGo);
        fight.apply(target, injury, Expiry.NEVER);
        table.tell(
                "acless.injury.disabled", "{}'s {} is disabled: {}.", target, part.words(), part.region().loss.words);
        held.ifPresent(weapon -> {
            String name = weapon.attack().name();
            target.effects().add(new Dropped(weapon.attackIndex(), name, target.square()), Expiry.NEVER);
            table.tell("acless.injury.disabled", "{} drops the {}.", target, name);
        });
    }

    /** The first weapon is in the right hand, or in the only one that works. */
    private static Optional<Strike> weaponIn(Injury injury, Hands hands) {
        return Stream.of(Hands.Hand.values())
                .filter(hand -> injury.disables(hand) && hands.works(hand))
                .flatMap(hand ->
                        hands.weapons().stream().skip(hand == Hands.Hand.LEFT && hands.works(Hands.Hand.RIGHT) ? 1 : 0))
                .findFirst();
    }
}
