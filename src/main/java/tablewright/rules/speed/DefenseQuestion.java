package tablewright.rules.speed;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.StandingChoice;

/** The defensive reactions that are open against one attack. */
record DefenseQuestion(Blow blow, List<Defense> options) implements Question<Defense> {
    static final String KIND = "defense";
    static final StandingChoice STANDING = new StandingChoice(
            KIND,
            "Defense",
            List.of(
                    StandingChoice.Setting.ASK_ME,
                    StandingChoice.Setting.LEAVE_TO_BOT,
                    new StandingChoice.Setting(Dodge.KEY, "Always dodge"),
                    new StandingChoice.Setting(Parry.KEY, "Always parry"),
                    new StandingChoice.Setting(ShieldBlock.KEY, "Always block"),
                    new StandingChoice.Setting(NoDefense.NONE.key(), "Never defend")),
            StandingChoice.ASK,
            StandingChoice.BOT);

    static DefenseQuestion amongAll(Blow blow) {
        var options = new ArrayList<Defense>();
        if (!blow.strike().isRanged()) {
            options.addAll(Parry.open(blow.target()));
        }
        options.addAll(ShieldBlock.open(blow.target()));
        options.addAll(amongDodges(blow).options());
        options.add(NoDefense.NONE);
        return new DefenseQuestion(blow, options);
    }

    /** A prone creature can only dodge in place. */
    static DefenseQuestion amongDodges(Blow blow) {
        var defender = blow.target();
        var size = defender.creature().size();
        var speed = defender.sheet().save(Ability.DEX);
        var options = new ArrayList<Defense>();
        if (hasRoomFor(blow, size.spaceFeet())) {
            options.add(new Dodge(speed, size.spaceFeet(), null));
        }
        if (hasRoomFor(blow, Dive.feet(size))) {
            options.add(new Dive(speed, Dive.feet(size), null));
        }
        options.add(new Dodge(speed, 0, null));
        return new DefenseQuestion(blow, options);
    }

    private static boolean hasRoomFor(Blow blow, int feet) {
        var defender = blow.target();
        return !defender.has(Condition.PRONE)
                && defender.feetLeft() >= feet
                && !blow.fight()
                        .geometry()
                        .clearPaths(blow.fight(), defender, feet)
                        .isEmpty();
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public String prompt() {
        return "%s attacks: %s, speed %s. Defend how?"
                .formatted(
                        blow.attacker(),
                        blow.strike().name(),
                        Speeds.ofAttack(blow).signed());
    }

    @Override
    public Defense favored() {
        int attack = Speeds.ofAttack(blow).value();
        var strike = blow.strike();
        boolean armored = !strike.damage().isEmpty()
                && blow.target()
                        .sheet()
                        .rules()
                        .armor()
                        .reduces(strike.damage().get(0).type(), false);
        double damage = Math.max(
                1,
                strike.meanDamage()
                        - (armored ? blow.target().sheet().damageReduction().value() : 0));
        return Collections.max(options, Comparator.comparingDouble(it -> chance(it, attack) * it.worth(damage)));
    }

    /** A straight line through the odds of one d20 against another. */
    private static double chance(Defense defense, int attack) {
        double chance =
                Math.max(0.02, Math.min(0.95, 0.5 + 0.045 * (defense.speed().value() - attack)));
        return defense.edge().disadvantages() > 0 ? chance * Math.sqrt(chance) : chance;
    }
}
