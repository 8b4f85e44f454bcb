package tablewright.encounters.fights;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.encounters.fights.live.LiveFight;
import tablewright.encounters.fights.views.Wave;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Side;

/** Brings a wave, creatures or a character into a fight that is under way. */
@ApplicationScoped
class Newcomers {

    @Inject
    Recruiter recruiter;

    @Inject
    Cast cast;

    void join(Command command, Place place, LiveFight live) {
        String wave = Fields.optionalText("The wave", command.wave(), Sides.LONGEST_NAME);
        if (Stream.of(!wave.isEmpty(), command.creature() != null, command.character() != null)
                        .filter(given -> given)
                        .count()
                != 1) {
            throw Refusal.badInput("Name one of these to join: a wave, a creature or a character.");
        }
        var fight = live.settledFight();
        String returning =
                command.character() == null ? null : cast.of(place.fightId()).get(command.character());
        if (!wave.isEmpty()) {
            var members = waitingFor(wave, live);
            live.interrupt(referee -> referee.bringIn(members));
        } else if (returning != null) {
            var character = fight.find(returning).orElseThrow();
            if (!character.isRemoved()) throw Refusal.conflict(character + " is already in this fight.");
            live.interrupt(referee -> referee.bringIn(List.of(character)));
        } else {
            var recruits = recruiter.enlist(
                    place.membership().campaignId(),
                    place.fightId(),
                    live.company().roster(),
                    lineup(command, fight.rules()),
                    true);
            live.admit(recruits.roster(), recruits.habits());
        }
    }

    private static List<Combatant> waitingFor(String typed, LiveFight live) {
        var waves = Wave.toCome(live.settledFight(), live.company().roster());
        int number = waves.stream()
                .filter(it -> it.name().equalsIgnoreCase(typed))
                .findFirst()
                .orElseThrow(() -> Refusal.badInput("No wave called \"" + typed + "\" is waiting."
                        + waves.stream().map(it -> " \"" + it.name() + "\" is.").collect(Collectors.joining())))
                .number();
        return live.settledFight().combatants().stream()
                .filter(it -> it.isWaiting() && it.wave() == number)
                .toList();
    }

    private static Lineup lineup(Command command, Ruleset rules) {
        var side = Fields.choice(Side.class, "side", command.side())
                .orElse(command.character() == null ? Side.FOES : Side.PARTY);
        var joiner = List.of(new Sides.Joiner(
                command.character(),
                command.creature(),
                command.count(),
                command.hidden(),
                command.shownAs(),
                null,
                command.surprised(),
                command.ownInitiative(),
                command.picks()));
        return (side == Side.PARTY ? new Sides(null, joiner, null) : new Sides(null, null, joiner)).lineup(rules);
    }
}
