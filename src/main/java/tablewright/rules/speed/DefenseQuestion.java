package tablewright.rules.speed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.estimates.Incoming;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Defending;

/** The defensive reactions that are open against one attack. */
final class DefenseQuestion implements Defending<Defense> {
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
                    StandingChoice.BOT)
            .askedWhenAttacked();

    private final Blow blow;

    /** Null for all the usual ones, until they are listed: that takes a look for room to dodge into. */
    private @Nullable List<Defense> options;

    private DefenseQuestion(Blow blow, @Nullable List<Defense> options) {
        this.blow = blow;
        this.options = options;
    }

    static DefenseQuestion amongAll(Blow blow) {
        var usual = new DefenseQuestion(blow, null);
        var drills = Drills.of(blow.target()).sure();
        for (int i = 0; i < drills.size(); i++) {
            var price = drills.get(i).sureParry(blow);
            if (price.isPresent() && usual.bestParry().isPresent()) {
                return usual.and(1, new SureParry(usual.bestParry().get(), price.get()));
            }
        }
        return usual;
    }

    /** For an attack that the defender only senses. */
    static DefenseQuestion amongDodgesOrNone(Blow blow) {
        var dodges = amongDodges(blow);
        return dodges.and(dodges.options().size(), NoDefense.NONE);
    }

    private DefenseQuestion and(int place, Defense another) {
        var more = new ArrayList<>(options());
        more.add(place, another);
        return new DefenseQuestion(blow, more);
    }

    /** The parry with every weapon in hand, if one is open. */
    Optional<Parry> bestParry() {
        return options().get(0) instanceof Parry parry ? Optional.of(parry) : Optional.empty();
    }

    static DefenseQuestion amongDodges(Blow blow) {
        return new DefenseQuestion(blow, open(blow, false).all);
    }

    /** Whoever has room to dive has room to dodge. */
    private static OpenDefenses open(Blow blow, boolean guards) {
        boolean dives = Dive.hasRoom(blow.target(), blow.fight());
        return open(blow, guards, dives || hasRoomToDodge(blow), dives);
    }

    /** Few can parry anything but a melee attack. */
    private static OpenDefenses open(Blow blow, boolean guards, boolean dodges, boolean dives) {
        var defender = blow.target();
        boolean parries = !blow.strike().isRanged() || Drills.of(defender).has(Drill.Perk.PARRIES_RANGED_ATTACKS);
        return Repertoire.of(defender).open(new Repertoire.Stance(guards, parries, dodges, dives), defender);
    }

    private static boolean hasRoomToDodge(Blow blow) {
        return Dodge.hasRoom(
                blow.target(), blow.fight(), blow.target().creature().size().spaceFeet());
    }

    /** It asks only if there is a choice, which among all the defenses there always is. */
    Defense ask(Table table) {
        var defense = options != null && options.size() == 1 ? options.get(0) : table.choose(blow.target(), this);
        return defense.declare(blow.target(), blow.fight(), table);
    }

    @Override
    public List<Defense> options() {
        if (options == null) {
            options = open(blow, true).all;
        }
        return options;
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public @Nullable Defense none() {
        return options().contains(NoDefense.NONE) ? NoDefense.NONE : null;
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
        return showsHints() ? Incoming.describe(odds.damage(option), option.equals(odds.best(options()))) : "";
    }

    private boolean showsHints() {
        return Readings.of(blow.target().sheet()).showsHints();
    }

    /** It looks for room only if it would use some. */
    @Override
    public Defense favored() {
        if (options != null) {
            return new DefenseOdds(blow).best(options);
        }
        boolean mayMove = blow.target().feetLeft() > 0 && !blow.target().has(Condition.PRONE);
        var best = open(blow, true, mayMove, mayMove).bestAgainst(blow);
        boolean dodges = best instanceof Dodge dodge && dodge.feet() > 0;
        return (dodges ? hasRoomToDodge(blow) : !(best instanceof Dive))
                ? best
                : open(blow, true).bestAgainst(blow);
    }
}
