package tablewright.rules.speed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.rules.estimates.Incoming;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.deeds.Defending;

/** The defensive reactions that are open against one attack. */
record DefenseQuestion(Blow blow, List<Defense> options) implements Defending<Defense> {
    static final String KIND = "defense";
    static final StandingChoice STANDING = new StandingChoice(
            KIND,
            "Defense",
            List.of(
                    StandingChoice.Setting.ASK_ME,
                    new StandingChoice.Setting(StandingChoice.BOT, "Take the best odds"),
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
            var sure = drills.get(i)
                    .sureParry(blow)
                    .flatMap(price -> usual.bestParry().map(it -> new SureParry(it, price)));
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
        boolean dodges =
                Dodge.hasRoom(defender, blow.fight(), defender.creature().size().spaceFeet());
        var stance = new Repertoire.Stance(
                guards,
                !blow.strike().isRanged() || Drills.of(defender).has(Drill.Perk.PARRIES_RANGED_ATTACKS),
                dodges,
                dodges && Dive.hasRoom(defender, blow.fight()));
        return new DefenseQuestion(blow, Repertoire.of(defender).open(stance, defender));
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public @Nullable Defense none() {
        return options.contains(NoDefense.NONE) ? NoDefense.NONE : null;
    }

    @Override
    public String prompt() {
        return "%s attacks: %s, speed %s. Defend how?%s%s"
                .formatted(
                        blow.attacker(),
                        blow.strike().name(),
                        Speeds.ofAttack(blow).signed(),
                        blow.attached(Pressed.class)
                                .map(it -> " You have disadvantage: " + it.reason() + ".")
                                .orElse(""),
                        showsHints() ? new Incoming(blow).caveat() : "");
    }

    @Override
    public String advice(Defense option) {
        var odds = new DefenseOdds(blow);
        return showsHints() ? Incoming.describe(odds.damage(option), option.equals(odds.best(options))) : "";
    }

    private boolean showsHints() {
        return Readings.of(blow.target().sheet()).showsHints();
    }

    @Override
    public Defense favored() {
        return new DefenseOdds(blow).best(options);
    }
}
