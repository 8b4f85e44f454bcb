package tablewright.rules.speed;

import java.util.List;
import tablewright.rules.content.Condition;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.StandingChoice;

/** The defensive reactions that are open against one attack. */
record DefenseQuestion(Blow blow, Repertoire.Stance stance, List<Defense> options) implements Question<Defense> {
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
        return against(blow, true);
    }

    static DefenseQuestion amongDodges(Blow blow) {
        return against(blow, false);
    }

    /** Only a melee attack can be parried, and a prone creature can only dodge in place. */
    private static DefenseQuestion against(Blow blow, boolean guards) {
        var defender = blow.target();
        var size = defender.creature().size();
        int feet = defender.has(Condition.PRONE) ? 0 : defender.feetLeft();
        var stance = new Repertoire.Stance(
                defender.hands().save(),
                guards,
                !blow.strike().isRanged(),
                feet >= size.spaceFeet() && hasRoomFor(blow, size.spaceFeet()),
                feet >= Dive.feet(size) && hasRoomFor(blow, Dive.feet(size)));
        return new DefenseQuestion(blow, stance, Repertoire.of(defender).open(stance, defender));
    }

    private static boolean hasRoomFor(Blow blow, int feet) {
        return !blow.fight()
                .geometry()
                .clearPaths(blow.fight(), blow.target(), feet)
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
        var strike = blow.strike();
        var sheet = blow.target().sheet();
        boolean armored = !strike.damage().isEmpty()
                && sheet.rules().armor().reduces(strike.damage().get(0).type(), false);
        double damage = Math.max(
                1, strike.meanDamage() - (armored ? sheet.damageReduction().value() : 0));
        return Repertoire.of(blow.target())
                .favorite(stance, options, Speeds.ofAttack(blow).value(), damage);
    }
}
