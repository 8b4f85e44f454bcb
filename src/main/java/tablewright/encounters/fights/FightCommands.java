package tablewright.encounters.fights;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import tablewright.encounters.fights.live.LiveFight;
import tablewright.encounters.fights.live.Progress;
import tablewright.encounters.fights.views.Summary;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.play.api.Answer;
import tablewright.play.api.Prompt;
import tablewright.rules.content.Keyed;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Referee;
import tablewright.rules.paper.Experience;
import tablewright.rules.spellcasting.Unready;

/** Carries out a command for a viewer. Pages and the API both come through here. */
@ApplicationScoped
class FightCommands {
    @Inject
    Commands commands;

    @Inject
    FightStore store;

    @Inject
    FightLog log;

    @Inject
    Cast cast;

    @Inject
    KeptHabits keptHabits;

    @Inject
    Newcomers newcomers;

    @Inject
    Places places;

    /** Returns the same place, after the command. */
    Place run(Place place, Command command) {
        var type = Keyed.parse(CommandType.class, "command", Edits.field("The command's type", command.type()));
        if (!type.isOpenToPlayers()) {
            Fights.requireDm(place);
        }
        commands.runOnce(() -> store.change(place.fightId(), live -> apply(type, command, place, live)));
        return places.atPresent(place);
    }

    private void apply(CommandType type, Command command, Place place, LiveFight live) {
        if (!place.isDm() && live.settledFight().isOver()) {
            throw Refusal.conflict("The fight is over.");
        }
        if (live.award() > 0 && type != CommandType.UNDO && type != CommandType.DISMISS_RULINGS) {
            throw Refusal.conflict("The XP for this fight has been awarded. Undo takes it back.");
        }
        switch (type) {
            case ANSWER -> {
                var prompt = open(command, place, live).prompt();
                live.answer(answer(prompt, command));
                if (command.attack() != null) chooseWeapon(prompt.key().owner(), command.attack(), live);
            }
            case ROLL -> live.answer(open(command, place, live).prompt().roll(FightStore.DICE));
            case BACK -> goBack(open(command, place, live), live);
            case SETTINGS -> settle(command, place, live);
            case BOT_PLAYS, BOT_STOPS ->
                Delegation.handOver(controlled(command, place), type == CommandType.BOT_PLAYS, command, live);
            case BOT_TURN -> Delegation.botTurn(command, live);
            case GROUP_ATTACK -> Delegation.groupAttack(command, live);
            case JOIN -> newcomers.join(command, place, live);
            case END_TURN -> live.endTurn();
            case UNDO -> undo(place, live);
            case AUTO_PLAY -> live.autoPlay();
            case DISMISS_RULINGS -> live.dismissRulings();
            case END_FIGHT -> live.edit(Referee::callOff);
            case AWARD_XP -> award(command, live);
            default -> HandChanges.apply(type, command, controlled(command, place), place, live);
        }
    }

    private static void award(Command command, LiveFight live) {
        if (!live.settledFight().isOver()) {
            throw Refusal.conflict("XP is awarded once the fight is over.");
        }
        var xp = Summary.Xp.of(live.settledFight(), live.company().roster());
        if (xp.characters() == 0) {
            throw Refusal.conflict("There is no character in the party to award XP to.");
        }
        int each = Fields.optionalWholeNumber("The XP for each", command.amount(), 1, Experience.MOST)
                .orElse(xp.share());
        if (each == 0) {
            throw Refusal.badInput("No foe was defeated, so say how much XP each character gains.");
        }
        live.setAward(each);
    }

    /** The same refusal for a hidden creature's id as for one that does not exist. */
    private static String controlled(Command command, Place place) {
        String id = Edits.field("The target", command.target());
        if (!place.controls(id)) {
            throw Refusal.forbidden("That is not your character.");
        }
        return id;
    }

    /** A question's id begins with its owner's, so whose it is can be settled without saying whether it is open. */
    private static Progress.Asked open(Command command, Place place, LiveFight live) {
        String id = Edits.field("The question", command.question());
        if (!place.controls(id.substring(0, Math.max(0, id.indexOf('-'))))) {
            throw Refusal.forbidden("That is somebody else's to answer.");
        }
        return live.progress().action().questions().stream()
                .filter(asked -> asked.id().equals(id))
                .findFirst()
                .orElseThrow(
                        () -> Refusal.conflict("That question has already been answered, or the fight has moved on."));
    }

    private static Answer answer(Prompt prompt, Command command) {
        if (command.choice() != null || prompt.dice() == null) {
            var answer = prompt.decide(Edits.field("The choice", command.choice()));
            for (var offer : prompt.options()) {
                if (offer.key().equals(answer.value()) && offer.group().equals(Unready.GROUP)) {
                    throw Refusal.conflict(offer.label() + " cannot be cast: " + offer.hint() + ".");
                }
            }
            return answer;
        }
        return prompt.read(Fields.optionalText("The roll", String.join(" ", Fields.given(command.dice())), 2000));
    }

    /** A special attack asks "with what?" only where there is a choice, and an answer may say so in advance. */
    private static void chooseWeapon(String attacker, String attack, LiveFight live) {
        live.progress().action().questions().stream()
                .map(Progress.Asked::prompt)
                .filter(it ->
                        it.key().owner().equals(attacker) && it.key().question().equals("strike"))
                .findFirst()
                .ifPresent(it -> live.answer(it.decide(Edits.field("The attack", attack))));
    }

    private static void goBack(Progress.Asked asked, LiveFight live) {
        if (!live.progress().canGoBack(asked)) {
            throw Refusal.conflict("It is too late to go back. The DM can undo the action.");
        }
        live.goBack();
    }

    private void settle(Command command, Place place, LiveFight live) {
        var fight = live.settledFight();
        var habits = Edits.habits(command, fight.rules().standingChoices());
        long campaignId = place.membership().campaignId();
        if (command.allCreatures()) {
            Fights.requireDm(place);
            keptHabits.keep(campaignId, KeptHabits.CREATURES, habits);
            live.setHabits(
                    fight.combatants().stream()
                            .filter(it -> !it.creature().character())
                            .map(Combatant::id)
                            .toList(),
                    before -> habits);
            return;
        }
        String id = controlled(command, place);
        if (fight.find(id).isEmpty()) {
            throw Refusal.badInput("Nobody in this fight has the id \"" + id + "\".");
        }
        cast.of(place.fightId()).forEach((characterId, combatantId) -> {
            if (combatantId.equals(id)) {
                keptHabits.keep(campaignId, characterId, habits);
            }
        });
        live.setHabits(List.of(id), before -> habits);
    }

    private void undo(Place place, LiveFight live) {
        if (live.award() > 0) {
            live.setAward(0);
        } else if (!live.undoActionInHand()) {
            var undone = log.undoLast(place.fightId()).orElseThrow(() -> Refusal.conflict("There is nothing to undo."));
            live.undo(undone.cause(), undone.before(), undone.lines());
        }
    }
}
