package tablewright.rules.features.text;

import static tablewright.rules.features.text.Phrases.either;
import static tablewright.rules.features.text.Phrases.keys;

import java.util.List;
import tablewright.rules.content.feature.Requirement;

/** Requirements as clauses that can follow "if". */
public final class RequirementText {
    private RequirementText() {}

    public static String of(List<Requirement> requirements) {
        return Phrases.list(requirements, it -> clause(it, true), "and");
    }

    private static String clause(Requirement requirement, boolean holds) {
        String is = holds ? "is " : "is not ";
        String has = holds ? "has " : "has not ";
        if (requirement instanceof Requirement.Is it) {
            return it.fact().clause(holds);
        } else if (requirement instanceof Requirement.WithAttack it) {
            return "the attack " + is + "its " + either(it.attacks());
        } else if (requirement instanceof Requirement.Within it) {
            return "the target " + is + "within " + it.feet() + " ft.";
        } else if (requirement instanceof Requirement.AllyWithin it) {
            return "it sees " + (holds ? "an" : "no") + " ally within " + it.feet() + " ft.";
        } else if (requirement instanceof Requirement.Charged it) {
            return "it " + has + "just run " + it.feet() + " ft. straight at the target";
        } else if (requirement instanceof Requirement.AlreadyHit it) {
            String times = it.times() == 1 ? "" : " " + it.times() + " times";
            return "its " + it.attack() + " " + has + "hit the target" + times + " this turn";
        } else if (requirement instanceof Requirement.TargetHas it) {
            return "the target " + is + keys(it.conditions(), "or");
        } else if (requirement instanceof Requirement.ItHas it) {
            return "it " + is + keys(it.conditions(), "or");
        } else if (requirement instanceof Requirement.TargetSize it) {
            String size = it.largest().label();
            return "the target is " + (holds ? size + " or smaller" : "larger than " + size);
        } else if (requirement instanceof Requirement.TargetType it) {
            return "the target's type " + is + either(it.types());
        } else if (requirement instanceof Requirement.TargetChallenge it) {
            return "the target's challenge is " + (holds ? "at most " : "over ") + it.atMost();
        } else if (requirement instanceof Requirement.TargetScore it) {
            return "the target's " + it.ability().label() + " is " + bound(it.atMost(), holds);
        } else if (requirement instanceof Requirement.TargetImmune it) {
            return "the target " + is + "immune to being " + keys(it.conditions(), "or");
        } else if (requirement instanceof Requirement.TargetMarked it) {
            return "the target " + is + "under its " + it.effect();
        } else if (requirement instanceof Requirement.TargetHitPoints it) {
            return "the target has " + bound(it.atMost(), holds) + " hit points";
        } else if (requirement instanceof Requirement.HitPoints it) {
            return "it has " + bound(it.atMost(), holds) + " hit points";
        } else if (requirement instanceof Requirement.OfDamageType it) {
            return "the damage " + is + keys(it.types(), "or");
        } else if (requirement instanceof Requirement.DamageAtMost it) {
            return "the damage is " + bound(it.amount(), holds);
        } else if (requirement instanceof Requirement.RecentlyTook it) {
            return "it " + has + "taken " + keys(it.types(), "or") + " damage since its last turn";
        } else if (requirement instanceof Requirement.AgainstCondition it) {
            return "the save " + is + "against being " + keys(it.conditions(), "or");
        } else if (requirement instanceof Requirement.UnderEffect it) {
            return "it " + is + "under " + it.effect();
        } else if (requirement instanceof Requirement.TargetUnder it) {
            return "the target " + is + "under " + it.effect();
        } else if (requirement instanceof Requirement.Spent it) {
            return "its " + it.feature() + " " + is + "spent";
        } else if (requirement instanceof Requirement.Situation it) {
            return "it " + is + it.situation();
        } else if (requirement instanceof Requirement.NoneOf it) {
            return Phrases.list(it.requirements(), part -> clause(part, !holds), holds ? "and" : "or");
        }
        var parts = ((Requirement.AnyOf) requirement).requirements();
        return (holds && parts.size() > 1 ? "either " : "")
                + Phrases.list(parts, part -> clause(part, holds), holds ? "or" : "and");
    }

    private static String bound(int atMost, boolean holds) {
        return (holds ? "at most " : "over ") + atMost;
    }
}
