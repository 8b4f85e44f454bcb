package tablewright.characters.scenes;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Calendar;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Hero;
import tablewright.characters.Party;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.Characters;
import tablewright.characters.api.Happening;
import tablewright.characters.api.PlayersHabits;
import tablewright.characters.api.Scene;
import tablewright.characters.api.Scenes;
import tablewright.characters.history.Annals;
import tablewright.characters.history.History;
import tablewright.characters.history.HistoryEntry;
import tablewright.characters.history.Reversal;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Refusal;
import tablewright.play.api.Answer;
import tablewright.play.api.Deputy;
import tablewright.play.api.Fate;
import tablewright.play.api.Habits;
import tablewright.play.api.Prompt;
import tablewright.play.api.Replay;
import tablewright.play.api.Run;
import tablewright.play.api.StoredJson;
import tablewright.rules.fight.Combatant;

/** Starts scenes, runs them again at each answer, and takes entries of the history back. */
@ApplicationScoped
class Director implements Scenes {
    static final int MOST_WAITING = 30;
    private static final RandomGenerator DICE = new SecureRandom();
    private static final String RESTARTED = "Something changed while this waited, so it has started again.";

    @Inject
    @Any
    Instance<Scene<?>> repertoire;

    @Inject
    PlayersHabits habits;

    @Inject
    Characters characters;

    @Inject
    Party party;

    @Inject
    History history;

    @Inject
    Annals annals;

    @Inject
    Reversal reversal;

    @Inject
    Curtain curtain;

    @Inject
    Calendar calendar;

    @Inject
    LiveUpdates live;

    @Override
    @Transactional
    public <P> long start(
            Membership starter, Scene<P> scene, P plan, String title, List<Long> cast, Audience audience) {
        var ids = cast.stream().distinct().toList();
        if (ids.isEmpty()) throw Refusal.badInput("Choose at least one character.");
        var script = new Script(
                scene.key(), StoredJson.write(plan), starter.role(), ids, List.of(), Fate.unknown(), null, null);
        if (audience == Audience.SECRET) return playInSecret(starter, scene, script, title);
        party.announce(starter.campaignId());
        var sheets = sheetsOf(starter.campaignId(), ids);
        var entry = history.open(starter.campaignId(), starter, title, ids);
        if (!scene.isReversibleByItsAuthor()) entry.reversible = HistoryEntry.Reversible.BY_THE_DM;
        play(starter, entry, scene, script, sheets, false);
        if (entry.state == Happening.State.WAITING && annals.countWaiting(entry.campaignId) > MOST_WAITING) {
            throw Refusal.conflict(
                    MOST_WAITING + " things are waiting for answers. Finish or call off some of them first.");
        }
        return entry.id;
    }

    /** Takes the channel's lock without a bump, from which players would learn that something happened. */
    private <P> long playInSecret(Membership dm, Scene<P> scene, Script script, String title) {
        live.lock(Campaigns.channel(dm.campaignId()));
        var plan = script.planFor(scene);
        var take = take(scene, plan, sheetsOf(dm.campaignId(), script.cast()));
        var entry = history.open(dm.campaignId(), dm, title, script.cast());
        entry.secret = true;
        entry.reversible = HistoryEntry.Reversible.NEVER;
        entry.tell(Replay.unattended(table -> scene.play(plan, take.at(table)), DICE));
        return entry.id;
    }

    @Override
    public Happening read(Membership viewer, long id) {
        return annals.one(viewer, playedBy(viewer), id);
    }

    @Override
    @Transactional
    public void answer(Membership actor, long id, String question, @Nullable String choice) {
        party.announce(actor.campaignId());
        var played = playedBy(actor);
        var entry = annals.entry(actor, played, id);
        var open = entry.open().stream()
                .filter(it -> it.id().equals(question))
                .findFirst()
                .orElseThrow(() -> Refusal.conflict("That question has been answered already."));
        if (!open.isFor(actor, played)) throw Refusal.forbidden("That question is for somebody else.");
        var script = Script.of(entry);
        var answers = new ArrayList<>(script.answers());
        answers.add(answerTo(open.prompt(), choice, script.fate()));
        resume(actor, entry, script.with(answers), false);
    }

    /** Bots and the server's dice answer whatever is still asked of players. */
    @Transactional
    void finish(Membership dm, long id) {
        party.announce(dm.campaignId());
        var entry = annals.entry(dm, List.of(), id);
        if (entry.state == Happening.State.WAITING) resume(dm, entry, Script.of(entry), true);
    }

    private void resume(Membership actor, HistoryEntry entry, Script script, boolean byBots) {
        var starter = new Membership(
                actor.campaignId(),
                actor.campaignName(),
                Objects.requireNonNull(entry.accountId),
                script.starterRole(),
                actor.rules());
        play(starter, entry, sceneOf(script), script, sheetsOf(entry.campaignId, script.cast()), byBots);
    }

    private static Answer answerTo(Prompt prompt, @Nullable String choice, Fate fate) {
        if (choice == null) return prompt.roll(fate.diceFor(prompt.key()));
        return prompt.dice() == null ? prompt.decide(choice) : prompt.read(choice);
    }

    private <P> void play(
            Membership starter,
            HistoryEntry entry,
            Scene<P> scene,
            Script script,
            List<CharacterSheet> sheets,
            boolean byBots) {
        var plan = script.planFor(scene);
        var take = take(scene, plan, sheets);
        var run = Replay.run(
                table -> scene.play(plan, take.at(table)), script.answers(), seating(take, byBots), script.fate());
        if (run instanceof Run.Finished finished) {
            curtain.fall(starter, entry, script, take, finished.lines());
        } else if (run instanceof Run.Waiting waiting) {
            entry.tell(waiting.lines());
            entry.await(waiting.prompts().stream()
                    .map(it -> new HistoryEntry.Open(
                            take.fight()
                                    .find(it.key().owner())
                                    .map(Combatant::name)
                                    .orElse("The DM"),
                            take.characterOf(it.key().owner()),
                            it))
                    .toList());
            entry.scene = StoredJson.write(script.with(waiting.answers()));
        } else {
            play(starter, entry, scene, script.with(List.of()), sheets, byBots);
            entry.tell(Stream.concat(Stream.of(History.line(RESTARTED)), entry.lines().stream())
                    .toList());
        }
    }

    private static <P> Take take(Scene<P> scene, P plan, List<CharacterSheet> cast) {
        var first = cast.get(0);
        return new Take(first.campaignId(), first.rules(), cast, scene.extras(plan, first.rules()));
    }

    private Replay.Seating seating(Take take, boolean byBots) {
        var kept = new HashMap<String, Habits>();
        var byCharacter = habits.in(take.campaignId());
        take.cast()
                .forEach(it -> kept.put(
                        it.id(), byCharacter.getOrDefault(take.sheetOf(it).id(), Habits.USUAL)));
        return new Replay.Seating(
                it -> byBots ? Habits.BOT : kept.getOrDefault(it.id(), Habits.USUAL),
                take.fight().rules().standingChoices(),
                Deputy.NOBODY,
                true);
    }

    @Override
    @Transactional
    public void takeBack(Membership actor, long id) {
        party.announce(actor.campaignId());
        var entry = annals.entry(actor, playedBy(actor), id);
        if (entry.state == Happening.State.TAKEN_BACK) return;
        if (entry.reversible == HistoryEntry.Reversible.NEVER) {
            throw Refusal.conflict("“" + entry.title + "” cannot be taken back from the history.");
        }
        if (!entry.canBeTakenBackBy(actor)) throw Refusal.forbidden("Only the DM can take that back.");
        reversal.takeBack(actor, entry, () -> {
            if (entry.scene != null) reverse(actor, entry, sceneOf(Script.of(entry)));
        });
    }

    private <P> void reverse(Membership actor, HistoryEntry entry, Scene<P> scene) {
        var script = Script.of(entry);
        if (entry.state == Happening.State.WAITING) {
            scene.calledOff(actor, script.planFor(scene));
            return;
        }
        if (script.time() != null) calendar.takeBack(script.time());
        scene.takeBack(actor, script.planFor(scene), script);
    }

    private Scene<?> sceneOf(Script script) {
        return repertoire.stream()
                .filter(it -> it.key().equals(script.scene()))
                .findFirst()
                .orElseThrow();
    }

    private List<CharacterSheet> sheetsOf(long campaignId, List<Long> ids) {
        var found = party.of(campaignId, row -> ids.contains(row.id()));
        return ids.stream()
                .map(id -> found.stream()
                        .filter(it -> it.id() == id)
                        .map(Hero::toSheet)
                        .findFirst()
                        .orElseThrow(() -> Refusal.notFound("One of those characters is not in the party.")))
                .toList();
    }

    private List<Long> playedBy(Membership viewer) {
        return characters.playedBy(viewer.campaignId(), viewer.accountId());
    }
}
