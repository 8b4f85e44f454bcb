package tablewright.rules.speed;

import java.util.ArrayList;

import java.util.Optional;

import java.util.List;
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
        var usual = against(blow, true);
        var drills = Drills.of(blow.target()).all();
        for (int i = 0; i < drills.size(); i++) {
            var sure = drills.get(i).sureParry(blow).flatMap(price -> usual.bestParry().map(it -> new SureParry(it, price)));
            if (sure.isPresent()) {
                return usual.and(1, sure.get());
            }
        }
        return usual;
    }

    /** For an attack that the defender only senses. */
    static DefenseQuestion amongDodgesOrNone(Blow blow) {
        var dodges = amongDodges(blow);
        return dodges.and(dodges.options.size(), NoDefense.NONE);
    }

    private DefenseQuestion and(int place, Defense another) {
        var more = new ArrayList<>(options);
        more.add(place, another);
        return new DefenseQuestion(blow, more);
    }

    /** The parry with every weapon in hand, if one is open. */
    Optional<Parry> bestParry() {
        return options.get(0) instanceof Parry parry ? Optional.of(parry) : Optional.empty();
    }

    static DefenseQuestion amongDodges(Blow blow) {
        return against(blow, false);
    }

    /** Few can parry anything but a melee attack. */
    private static DefenseQuestion against(Blow blow, boolean guards) {
        var defender = blow.target();
        boolean dodges = !Dodge.paths(
                        defender, blow.fight(), defender.creature().size().spaceFeet())
                .isEmpty();
        var stance = new Repertoire.Stance(
                guards,
                !blow.strike().isRanged() || Drills.of(defender).has(Drill.Perk.PARRIES_RANGED_ATTACKS),
                dodges,
                dodges && !Dive.paths(defender, blow.fight()).isEmpty());
        return new DefenseQuestion(blow, Repertoire.of(defender).open(stance, defender));
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public String prompt() {
        return "%s attacks: %s, speed %s. Defend how?%s"
                .formatted(
                        blow.attacker(),
                        blow.strike().name(),
                        Speeds.ofAttack(blow).signed(),
 blow.attached(Pressed.class).map(it -> " You have disadvantage: " + it.reason() + ".").orElse(""));
    }

    /** The open defense that a bot expects to save the most damage. */
    @Override
    public Defense favored() {
        var strike = blow.strike();
        var sheet = blow.target().sheet();
        boolean armored = !strike.damage().isEmpty()
                && sheet.rules().armor().reduces(strike.damage().get(0).type(), false);
        double damage = Math.max(
                1, strike.meanDamage() - (armored ? sheet.damageReduction().value() : 0));
        int speed = Speeds.ofAttack(blow).value();
        var best = options.get(0);
        double most = -1;
        for (int i = 0; i < options.size(); i++) {
            double saved = chance(options.get(i), speed) * options.get(i).worth(damage);
            if (saved > most) {
                best = options.get(i);
                most = saved;
            }
        }
        return best;
    }

    /** A straight line through the odds of one d20 against another. */
    private static double chance(Defense defense, int attackSpeed) {
        if (!defense.isContested()) {
            return 1;
        }
        double chance =
                Math.max(0.02, Math.min(0.95, 0.5 + 0.045 * (defense.speed().value() - attackSpeed)));
        return defense.edge().disadvantages() > 0 ? chance * Math.sqrt(chance) : chance;
    }
}
