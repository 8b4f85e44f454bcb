package tablewright.rules.features.text;

import static tablewright.rules.features.text.Phrases.all;
import static tablewright.rules.features.text.Phrases.either;
import static tablewright.rules.features.text.Phrases.keys;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Skill;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Branching;
import tablewright.rules.content.feature.Ending;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Motion;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Requirement;
import tablewright.rules.content.feature.Rolled;
import tablewright.rules.dice.Dice;

/**
 * Outcomes as clauses.
 *
 * @param target what to call the creature that they happen to
 * @param difficulty turns a listed DC into the campaign's
 * @param armorClass what the campaign calls the figure that an attack must beat
 */
record OutcomeText(String target, IntUnaryOperator difficulty, String armorClass) {
    private static final int ROUNDS_A_MINUTE = 10;
    private static final int ROUNDS_AN_HOUR = 600;

    String of(List<Outcome> outcomes) {
        var text = new StringBuilder();
        String subject = target + " ";
        String last = "";
        for (var outcome : outcomes) {
            String clause = (outcome instanceof Acting.Note ? "for the DM: " : "") + open(clause(outcome));
            boolean sameSubject = clause.startsWith(subject) && last.startsWith(subject) && !last.contains(". ");
            text.append(
                    last.isEmpty()
                            ? clause
                            : sameSubject ? ", and " + clause.substring(subject.length()) : "; " + clause);
            last = clause;
        }
        return text.toString();
    }

    static String open(String clause) {
        return clause.endsWith(".") && !clause.endsWith(" ft.") ? clause.substring(0, clause.length() - 1) : clause;
    }

    String clause(Outcome outcome) {
        if (outcome instanceof Rolled.Save it) {
            return save(it);
        } else if (outcome instanceof Rolled.Contest it) {
            return contest(it);
        } else if (outcome instanceof Branching.If it) {
            return "if " + RequirementText.of(it.requires()) + ", " + branches(it.then(), it.otherwise());
        } else if (outcome instanceof Branching.Chance it) {
            String faces = it.from() + (it.from() == it.sides() ? "" : "-" + it.sides());
            return "on a d" + it.sides() + " roll of " + faces + ", " + branches(it.then(), it.otherwise());
        } else if (outcome instanceof Branching.Choose it) {
            return (it.byTarget() ? target : "it") + " chooses: " + it.question() + " If so, "
                    + branches(it.then(), it.otherwise());
        } else if (outcome instanceof Branching.ToItself it) {
            return new OutcomeText("it", difficulty, armorClass).of(it.outcomes());
        } else if (outcome instanceof Acting.Note it) {
            return it.text();
        }
        String ofSpell = new SpellOutcomeText(this).clause(outcome);
        if (ofSpell != null) {
            return ofSpell;
        }
        String own = ownDeed(outcome);
        return own != null ? "it " + own : target + " " + undergone(outcome);
    }

    String branches(List<Outcome> then, List<Outcome> otherwise) {
        return otherwise.isEmpty() ? of(then) : Phrases.closed(of(then)) + " Otherwise " + of(otherwise);
    }

    private String save(Rolled.Save save) {
        var other = save.orAbility();
        var failure = new ArrayList<String>();
        var success = new ArrayList<String>();
        if (!save.damage().isEmpty()) {
            failure.add(Phrases.damage(save.damage()));
            if (save.halfOnSuccess()) {
                success.add("half damage");
            }
        }
        if (!save.failure().isEmpty()) {
            failure.add(of(save.failure()));
        }
        if (!save.success().isEmpty()) {
            success.add(of(save.success()));
        }
        var parts = new ArrayList<String>();
        String dc = save.dc() == 0
                ? ""
                : "DC " + difficulty.applyAsInt(save.dc()) + (save.plusDamage() ? " + damage " : " ");
        parts.add(target + (dc.isEmpty() && save.ability() == Ability.INT ? " makes an " : " makes a ") + dc
                + save.ability().label()
                + (other == null ? "" : " or " + other.label()) + " save"
                + swayed("advantage", save.advantageIf()) + swayed("disadvantage", save.disadvantageIf()));
        parts.add(failure.isEmpty() ? "" : "Failure: " + String.join("; ", failure));
        parts.add(save.badFailure().isEmpty() ? "" : "Failure by 5 or more: also, " + of(save.badFailure()));
        parts.add(success.isEmpty() ? "" : "Success: " + String.join("; ", success));
        parts.add(save.immuneAfter() ? "Whoever saves or recovers is immune from then on" : "");
        parts.add(save.immuneOnSuccess() && !save.immuneAfter() ? "Whoever saves is immune from then on" : "");
        return parts.get(0) + ". " + Phrases.sentences(parts.stream().skip(1));
    }

    static String swayed(String edge, List<Requirement> requirements) {
        return requirements.isEmpty() ? "" : " (with " + edge + " if " + RequirementText.of(requirements) + ")";
    }

    private @Nullable String ownDeed(Outcome outcome) {
        if (outcome instanceof Rolled.MakeAttack it) {
            var times = it.times();
            return "attacks " + (times == null ? "" : times + " times ") + "with " + weapons(it.attacks())
                    + (it.hit().isEmpty()
                            ? ""
                            : ". On a hit, " + new OutcomeText("the target", difficulty, armorClass).of(it.hit()));
        } else if (outcome instanceof Acting.UseFeature it) {
            return "uses " + it.feature();
        } else if (outcome instanceof Abiding.Release) {
            return "lets go";
        } else if (outcome instanceof Bodily.Feed it) {
            return "regains hit points equal to " + (it.half() ? "half " : "") + dealt(it.only());
        } else if (outcome instanceof Acting.Deflect it) {
            return "has +" + it.bonus() + " " + armorClass + " against that attack";
        } else if (outcome instanceof Motion.Move it) {
            return "moves up to "
                    + (it.feet() > 0 ? it.feet() + " ft." : it.halfSpeed() ? "half its speed" : "its speed")
                    + (it.unprovoking() ? " without provoking opportunity attacks" : "");
        } else if (outcome instanceof Acting.ExtraAction) {
            return "has one more action this turn";
        } else if (outcome instanceof Acting.Regain it) {
            return "regains " + it.amount() + " " + it.counter();
        } else if (outcome instanceof Acting.Lessen it) {
            return it.amount() == null ? "halves the damage" : "takes " + it.amount() + " less damage";
        } else if (outcome instanceof Acting.Foil) {
            return "is missed";
        } else if (outcome instanceof Motion.Teleport it) {
            return "teleports up to " + it.feet() + " ft." + passenger(it.passenger());
        } else if (outcome instanceof Acting.TakeAction it) {
            return "takes the " + Phrases.list(it.choices(), Acting.Basic::label, "or") + " action";
        } else if (outcome instanceof Abiding.ChangeForm it) {
            return it.form().isEmpty() ? "takes another of its forms" : "changes form: " + it.form();
        } else if (outcome instanceof Abiding.Grapple it) {
            return grapple(it);
        } else if (outcome instanceof Abiding.Swallow it) {
            return swallow(it);
        }
        return null;
    }

    private String contest(Rolled.Contest contest) {
        String skills = contest.skills().isEmpty() ? "" : " with " + Phrases.list(contest.skills(), Skill::label, "or");
        String kind = contest.ability().label() + " contest" + skills;
        String against = contest.spellcasting() ? "a spellcasting check" : "+" + contest.bonus();
        return (contest.bonus() == 0 && !contest.spellcasting()
                        ? "unless " + target + " wins a " + kind
                        : "if " + target + " loses a " + kind + " against " + against)
                + swayed("advantage", contest.advantageIf()) + ", " + of(contest.outcomes());
    }

    private String undergone(Outcome outcome) {
        if (outcome instanceof Bodily.DealDamage it) {
            return "takes " + Phrases.damage(it.damage());
        } else if (outcome instanceof Abiding.GiveCondition it) {
            return it.condition() == Condition.PRONE
                    ? "falls prone"
                    : "is " + it.condition().key();
        } else if (outcome instanceof Abiding.Effect it) {
            return effect(it);
        } else if (outcome instanceof Motion.Push it) {
            return "is pushed " + it.feet() + " ft. away"
                    + (it.perModifier() == 0
                            ? ""
                            : ", and " + it.perModifier() + " more for each point of the spellcasting modifier");
        } else if (outcome instanceof Motion.Pull it) {
            return "is pulled " + it.feet() + " ft. closer";
        } else if (outcome instanceof Bodily.Heal it) {
            return "regains " + it.amount() + (it.amount().equals(Dice.flat(1)) ? " hit point" : " hit points");
        } else if (outcome instanceof Abiding.Cure it) {
            return "is no longer " + keys(it.conditions(), "or");
        } else if (outcome instanceof Bodily.Grant it) {
            return "gains " + it.amount() + " " + it.pool().replace('-', ' ');
        } else if (outcome instanceof Bodily.Drain it) {
            return "loses maximum hit points equal to " + dealt(it.only()) + ", and dies if none are left";
        } else if (outcome instanceof Bodily.Weaken it) {
            return "loses " + it.amount() + " " + it.ability().label() + ", and dies if none is left";
        }
        return switch (((Bodily.Decide) outcome).fate()) {
            case DIES -> "dies";
            case DROPS_TO_ZERO -> "drops to 0 hit points";
            case DIES_IF_DRAINED -> "dies if its hit point maximum is 0";
            case LOSES_CONCENTRATION -> "loses its concentration";
            case LEAVES -> "leaves the fight";
            case IS_STABLE -> "is stable";
            case KEEPS_ONE_HIT_POINT -> "keeps 1 hit point";
            case SUCCEEDS -> "succeeds instead";
        };
    }

    private static String weapons(List<String> attacks) {
        return attacks.get(0).startsWith("any ") ? either(attacks) + " attack" : "its " + either(attacks);
    }

    private static String passenger(@Nullable Integer sizesLarger) {
        if (sizesLarger == null) {
            return "";
        }
        return ", with an ally beside it that is "
                + (sizesLarger == 0 ? "no" : "at most " + Phrases.count(sizesLarger, "size")) + " larger";
    }

    private static String dealt(@Nullable DamageType only) {
        return "the " + (only == null ? "" : only.key() + " ") + "damage dealt";
    }

    private String effect(Abiding.Effect effect) {
        var extras = new SpellOutcomeText(this);
        String state = all(Stream.concat(
                        Stream.of(state(effect.conditions(), effect.modifiers(), effect.ongoing(), effect.onItsTurn())),
                        extras.states(effect))
                .filter(it -> !it.isEmpty())
                .toList());
        var until = new ArrayList<String>();
        var more = new StringBuilder();
        String span = "";
        for (var ending : effect.ends()) {
            if (ending instanceof Ending.Rounds it) {
                span = " for " + span(it.count());
            } else if (ending instanceof Ending.RolledRounds it) {
                span = " for " + it.count() + " rounds";
            } else if (ending instanceof Ending.At it) {
                until.add(when(it.event()));
            } else if (ending instanceof Ending.Concentration) {
                until.add((isItself() ? "its" : "this creature's") + " concentration breaks");
            } else if (ending instanceof Ending.ByAction it) {
                until.add("an action" + check(it) + " ends it");
            } else if (ending instanceof Ending.RepeatedSave it) {
                more.append(repeat(it));
            }
        }
        String name = effect.name();
        return (state.isEmpty()
                        ? "is under " + (name.isEmpty() ? "its effect" : "the effect " + name)
                        : state + (name.isEmpty() ? "" : " (" + name + ")"))
                + span
                + (until.isEmpty() ? "" : (span.isEmpty() ? "" : " or") + " until " + either(until))
                + (effect.stacks() ? ", cumulatively" : "")
                + more
                + extras.sequels(effect);
    }

    private boolean isItself() {
        return target.equals("it");
    }

    private String when(Ending.Event event) {
        return isItself()
                ? event.clause()
                        .replaceAll("(the target|this creature)'s", "its")
                        .replaceAll("the target|this creature", "it")
                : event.clause();
    }

    private String repeat(Ending.RepeatedSave save) {
        String when = save.whenDamaged()
                ? "when damaged"
                : save.failure().isEmpty() || save.times() > 1 ? "as each of its turns ends" : "as its next turn ends";
        var ability = save.ability();
        String failing = save.times() > 1 ? "after " + save.times() + " failures" : "on a second failure";
        return (ability == null ? ", and saves again " : ", and makes a " + ability.label() + " save to end it ")
                + (save.disadvantage() ? "with disadvantage " : save.advantage() ? "with advantage " : "")
                + when
                + (save.times() > 1 ? ", until it has " + save.times() + " successes" : "")
                + (save.failure().isEmpty() ? "" : " (" + failing + ", " + of(save.failure()) + ")");
    }

    private String check(Ending.ByAction action) {
        Keyed with = action.skill() != null ? action.skill() : action.ability();
        return with == null
                ? ""
                : " and a " + (action.dc() == 0 ? "" : "DC " + action.dc() + " ") + with.label() + " check";
    }

    private static String span(int rounds) {
        if (rounds % ROUNDS_AN_HOUR == 0) {
            return Phrases.count(rounds / ROUNDS_AN_HOUR, "hour");
        }
        return rounds % ROUNDS_A_MINUTE == 0
                ? Phrases.count(rounds / ROUNDS_A_MINUTE, "minute")
                : Phrases.count(rounds, "round");
    }

    private String state(
            List<Condition> conditions, List<Modifier> modifiers, List<Damage> ongoing, boolean onItsTurn) {
        var parts = new ArrayList<String>();
        if (!conditions.isEmpty()) {
            parts.add("is " + keys(conditions, "and"));
        }
        parts.addAll(ModifierText.of(modifiers, armorClass));
        if (!ongoing.isEmpty()) {
            parts.add("takes " + Phrases.damage(ongoing) + " at the start of "
                    + (onItsTurn ? "this creature's" : "its own") + " turns");
        }
        return all(parts);
    }

    private String grapple(Abiding.Grapple grapple) {
        String state = state(grapple.conditions(), grapple.modifiers(), grapple.ongoing(), grapple.onItsTurn());
        return (grapple.attaches() ? "clings to " : "grapples ") + target + " ("
                + (grapple.escape() == 0 ? "an action ends it" : "escape DC " + grapple.escape())
                + (grapple.limit() == 0 ? "" : "; " + grapple.limit() + " at a time")
                + (grapple.occupies() ? ", and then this attack has no other target" : "") + ")"
                + (state.isEmpty() ? "" : ", which meanwhile " + state);
    }

    private String swallow(Abiding.Swallow swallow) {
        var conditions =
                swallow.seesOut() ? List.of(Condition.RESTRAINED) : List.of(Condition.BLINDED, Condition.RESTRAINED);
        return (swallow.escape() > 0 ? "engulfs " : "swallows ") + target
                + (swallow.limit() == 0 ? "" : " (" + swallow.limit() + " at a time)")
                + ", which has total cover, " + state(conditions, List.of(), swallow.ongoing(), true)
                + (swallow.escape() == 0 ? "" : " (escape DC " + swallow.escape() + ")")
                + (swallow.coughsUpAfter() == 0
                        ? ""
                        : ". After " + swallow.coughsUpAfter()
                                + " damage from inside in one turn, it makes a DC " + swallow.coughDc()
                                + " Constitution save or coughs everyone up");
    }
}
