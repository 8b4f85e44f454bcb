package tablewright.rules.revised.adventuring;

import java.util.List;
import tablewright.rules.adventuring.CheckRules;
import tablewright.rules.adventuring.Trial;
import tablewright.rules.adventuring.ventures.Looking;
import tablewright.rules.adventuring.ventures.Venture;
import tablewright.rules.choices.Ruling;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.ByHand;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;

/** "Using Ability Scores": another list of skills, passive scores from 7, and failures that stand. */
final class RevisedChecks implements CheckRules, ByHand {
    private static final int NEAR_MISS = 5;

    static final Ruling NOTICING = new Ruling(
            "revised.skill-lists",
            "Which ability do Insight and Perception use?",
            "Wisdom, as in the table of skills.",
            "Intelligence, as in the prose.");

    private final boolean noticesByIntelligence;

    RevisedChecks(Settings settings) {
        this.noticesByIntelligence = settings.isAlternative(NOTICING);
    }

    @Override
    public Skill meaning(Skill named) {
        return named == Skill.DECEPTION || named == Skill.PERSUASION ? Skill.INFLUENCE : named;
    }

    /** A creature's Athletics was written to cover lifting and wrestling too, and it cannot choose again. */
    @Override
    public boolean counts(Skill listed, Skill skill, StatBlock creature) {
        return meaning(listed) == skill
                || (listed == Skill.ATHLETICS
                        && (skill == Skill.BRAWN || skill == Skill.GRAPPLE)
                        && !creature.character());
    }

    @Override
    public Ability ability(Skill skill) {
        return noticesByIntelligence && (skill == Skill.INSIGHT || skill == Skill.PERCEPTION)
                ? Ability.INT
                : skill.ability();
    }

    @Override
    public String label(Skill skill) {
        return switch (skill) {
            case ARCANA -> "Arcana & Multiverse";
            case HISTORY -> "History & Geography";
            case STRATEGY -> "Strategy & Tactics";
            default -> skill.label();
        };
    }

    @Override
    public int passiveBase() {
        return 7;
    }

    @Override
    public int passiveShift(int advantages, int disadvantages) {
        return 3 * (advantages - disadvantages);
    }

    @Override
    public List<Venture> ventures(Ruleset rules) {
        return List.of(new RevisedAttempt(rules), new Looking(), new Speaking());
    }

    @Override
    public Verdict attempt(Check check, String task, int difficulty, Fight fight, Table table) {
        var roller = check.roller();
        if (LockedCheck.bars(check, task, table)) {
            return Verdict.LOCKED;
        }
        int missedBy = -Trial.margin(check, difficulty, "revised.check.roll", fight, table);
        if (missedBy <= 0) {
            return Verdict.SUCCESS;
        } else if (missedBy <= NEAR_MISS) {
            table.tell(
                    "revised.check.near-miss",
                    "{} misses by only {}: the DM may allow another try, or grant progress at a cost.",
                    roller,
                    missedBy);
            return Verdict.NEAR_MISS;
        }
        table.tell(LockedCheck.RULE, "{} misses by {}: no other try until something has changed.", roller, missedBy);
        LockedCheck.lock(check, task);
        return Verdict.FAILURE;
    }

    @Override
    public List<Deed> deedsByHand(Combatant target, Fight fight) {
        return target.effects().ofType(LockedCheck.class).stream()
                .map(LockedCheck::unlocking)
                .toList();
    }
}
