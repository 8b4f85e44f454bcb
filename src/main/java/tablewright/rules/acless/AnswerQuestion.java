package tablewright.rules.acless;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.feature.Trigger;
import tablewright.rules.content.feature.Use;
import tablewright.rules.estimates.Incoming;
import tablewright.rules.fight.Aimed;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.D20;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Defending;
import tablewright.rules.fight.deeds.EveryDefense;

/** Dodging or Blocking, when each has something to offer. */
record AnswerQuestion(Blow blow, D20 attack, List<Answer> options, boolean showsHints) implements Defending<Answer> {
    static final StandingChoice STANDING = new StandingChoice(
                    "defense",
                    "Defense",
                    List.of(
                            new StandingChoice.Setting(StandingChoice.ASK, "Ask unless one is plainly best"),
                            new StandingChoice.Setting(StandingChoice.BOT, "Take the best odds"),
                            new StandingChoice.Setting(Answer.DODGING, "Prefer Dodging"),
                            new StandingChoice.Setting(Answer.BLOCKING, "Prefer Blocking")),
                    StandingChoice.ASK,
                    StandingChoice.BOT)
            .askedWhenAttacked();

    /** A dodge avoids more than any block does, so a block is worth a thought only if it is likelier to succeed. */
    static Answer settle(Blow blow, D20 attack, boolean blockingSpendsReaction, boolean showsHints, Table table) {
        var defender = blow.target();
        var rolls = Rolls.of(defender.sheet());
        var dodging = Answer.dodging(blow, attack, rolls.dodging());
        var shields = rolls.blocking(defender.hands().shields());
        boolean all = blow.attached(EveryDefense.class).isPresent();
        if (!all
                && (shields.isEmpty()
                        || (blockingSpendsReaction && !defender.budget().has(Cost.REACTION)))) {
            return dodging;
        }
        var options = new ArrayList<Answer>();
        for (var shield : shields) {
            String key = options.isEmpty() ? Answer.BLOCKING : Answer.BLOCKING + "-other";
            var blocking = Answer.blocking(key, blow, attack, shield, blockingSpendsReaction);
            if (all || blocking.chance() > dodging.chance()) {
                options.add(blocking);
            }
        }
        if (all || options.stream().noneMatch(blocking -> leavesNothingToDodging(blocking, dodging, blow))) {
            options.add(dodging);
        }
        return options.size() == 1 && !all
                ? options.get(0)
                : table.choose(defender, new AnswerQuestion(blow, attack, options, showsHints));
    }

    private static boolean leavesNothingToDodging(Answer blocking, Answer dodging, Blow blow) {
        var shield = Objects.requireNonNull(blocking.shield());
        return !blocking.spendsReaction() && (dodging.chance() == 0 || (shield.negates() && dealsOnlyDamage(blow)));
    }

    /** A blocked attack has still hit, and may still grapple or poison. */
    private static boolean dealsOnlyDamage(Blow blow) {
        var attack = blow.strike().attack();
        return attack.note().isEmpty()
                && !attack.damage().isEmpty()
                && blow.attached(Aimed.class).isEmpty()
                && blow.attacker().creature().features().stream()
                        .noneMatch(it -> it.trigger() == Trigger.HIT
                                || (it.use() == Use.ATTACK && it.name().contains(attack.name())));
    }

    @Override
    public String kind() {
        return STANDING.kind();
    }

    @Override
    public @Nullable Answer none() {
        return null;
    }

    @Override
    public String prompt() {
        return "%s attacks: %s, %d to hit. Defend how?%s"
                .formatted(
                        blow.attacker(),
                        blow.strike().name(),
                        attack.total(),
                        showsHints ? new Incoming(blow).caveat() : "");
    }

    @Override
    public String advice(Answer option) {
        return showsHints ? Incoming.describe(option.letsThrough(new Incoming(blow)), option.equals(favored())) : "";
    }

    /** A block is of no use against an attack that deals no damage. */
    @Override
    public Answer favored() {
        if (blow.damage().isEmpty()) {
            return options.get(options.size() - 1);
        }
        var incoming = new Incoming(blow);
        return Collections.min(options, Comparator.comparingDouble(it -> it.letsThrough(incoming)));
    }
}
