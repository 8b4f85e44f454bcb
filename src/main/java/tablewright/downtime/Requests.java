package tablewright.downtime;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.Characters;
import tablewright.characters.api.PlayersHabits;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.play.api.Habits;
import tablewright.rules.downtime.Arrangement;
import tablewright.rules.fight.Life;

/** The players' side of a request: asking, changing their mind, agreeing, and seeing approved work along. */
@ApplicationScoped
@Transactional
public class Requests {
    private static final int MOST_OPEN = 20;

    @Inject
    Records records;

    @Inject
    Characters characters;

    @Inject
    Petitions petitions;

    @Inject
    Workshop workshop;

    @Inject
    PlayersHabits habits;

    /** Returns its id, which is that of an earlier request for the same thing if that was given up halfway. */
    public long submit(Membership member, TypedRequest typed) {
        long revision = records.lock(member.campaignId());
        if (typed.character() == null) throw Refusal.badInput("Say which character asks.");
        var character = characters.controlledBy(member, typed.character());
        var petition = petitions.read(character, typed);
        var earlier = records.requestsOf(character.id());
        if (earlier.stream().filter(it -> it.status.isOpen()).count() >= MOST_OPEN) {
            throw Refusal.badInput("A character can have at most " + MOST_OPEN + " requests open at once.");
        }
        var row = begunBefore(earlier, petition).orElseGet(() -> blank(character));
        row.place = revision;
        file(row, petition, character, member, earlier);
        records.add(row);
        return row.id;
    }

    private static RequestRow blank(CharacterSheet character) {
        var row = new RequestRow();
        row.campaignId = character.campaignId();
        row.characterId = character.id();
        row.set(Progress.fresh());
        return row;
    }

    private static Optional<RequestRow> begunBefore(List<RequestRow> earlier, Petition petition) {
        return earlier.stream()
                .filter(it -> it.status == RequestStatus.WITHDRAWN || it.status == RequestStatus.DECLINED)
                .filter(it -> it.petition().isAbout(petition) && it.isBegun())
                .findFirst();
    }

    /** Returns the id that it has now, which is another if it has become a request for something else. */
    public long edit(Membership member, long id, TypedRequest typed) {
        long revision = records.lock(member.campaignId());
        var row = records.own(member, id);
        row.requireUndecided();
        row.requireVersion(typed.version());
        var character = characters.controlledBy(member, row.characterId);
        var petition = petitions.read(character, typed);
        var earlier = records.requestsOf(character.id());
        if (!row.petition().isAbout(petition)) {
            // Dice belong to a subject: they neither follow an edit to another, nor are lost by it.
            var resumed = begunBefore(earlier, petition);
            if (row.isBegun() || resumed.isPresent()) {
                row.close(RequestStatus.WITHDRAWN, revision);
                row = resumed.orElseGet(() -> blank(character));
                row.place = revision;
            }
        }
        file(row, petition, character, member, earlier);
        records.add(row);
        return row.id;
    }

    private void file(
            RequestRow row, Petition asked, CharacterSheet character, Membership by, List<RequestRow> earlier) {
        Petitions.requireSource(asked, character.rules());
        if (character.vitals().life() == Life.DEAD) throw Refusal.badInput(character.name() + " is dead.");
        for (var other : earlier) {
            boolean repeatable = asked.own() != null && other.status == RequestStatus.APPROVED;
            if (other.id != row.id && other.status.isOpen() && other.petition().isAbout(asked) && !repeatable) {
                throw Refusal.conflict(character.name() + " has already asked for that: " + asked.title() + ".");
            }
        }
        row.set(row.isBegun() ? onAgreedTerms(asked, row.petition().terms()) : asked);
        row.status = RequestStatus.SUBMITTED;
        row.version++;
        row.await(characters.sheets(row.campaignId).stream()
                .filter(it -> it.id() != row.characterId && row.involved().contains(it.id()))
                .filter(it -> it.playerAccountId() != null && it.playerAccountId() != by.accountId())
                .map(CharacterSheet::id)
                .toList());
    }

    static Petition onAgreedTerms(Petition asked, Arrangement agreed) {
        var own = asked.terms();
        var terms = new Arrangement(
                own.source(),
                agreed.priceCopper(),
                agreed.days(),
                agreed.ability(),
                agreed.difficulty(),
                own.lifestyle(),
                own.persists());
        return asked.under(terms, asked.team(), List.of());
    }

    public void withdraw(Membership member, long id) {
        long revision = records.lock(member.campaignId());
        var row = records.own(member, id);
        row.requireUndecided();
        leave(row, RequestStatus.WITHDRAWN, revision);
    }

    /** Gives up approved work. What was paid stays paid, and what was done is kept for another time. */
    public void stop(Membership member, long id) {
        long revision = records.lock(member.campaignId());
        var row = approved(member, id);
        if (row.sceneId != null) throw Refusal.conflict("The operation is under way. The surgeon can stop it there.");
        leave(row, RequestStatus.WITHDRAWN, revision);
    }

    private void leave(RequestRow row, RequestStatus how, long revision) {
        row.close(how, revision);
        workshop.settle(row.campaignId, row.characterId);
    }

    /** Accepts the DM's terms, or consents to an operation, for each awaited character that the member acts for. */
    public void agree(Membership member, long id, @Nullable Long version) {
        long revision = records.lock(member.campaignId());
        var row = records.request(member.campaignId(), id);
        var answering = answering(member, row);
        row.requireVersion(version);
        row.await(row.awaited().stream()
                .filter(character -> answering.stream().noneMatch(it -> it.id() == character))
                .toList());
        workshop.startIfAgreed(row, revision);
    }

    /** Turns down the DM's terms, or an operation. */
    public void refuse(Membership member, long id) {
        long revision = records.lock(member.campaignId());
        var row = records.request(member.campaignId(), id);
        var who = answering(member, row).get(0);
        row.set(row.petition().replied(who.name() + " did not agree."));
        leave(row, RequestStatus.WITHDRAWN, revision);
    }

    private List<CharacterSheet> answering(Membership member, RequestRow row) {
        var acting = characters.sheets(row.campaignId).stream()
                .filter(it -> it.isControlledBy(member) && row.involved().contains(it.id()))
                .toList();
        if (acting.isEmpty()) throw Records.noSuchRequest();
        row.requireUndecided();
        var awaited =
                acting.stream().filter(it -> row.awaited().contains(it.id())).toList();
        if (awaited.isEmpty()) throw Refusal.conflict("That request is not waiting for your answer.");
        return awaited;
    }

    /** {@code faces} are those of real dice. Without any, the server rolls. {@code roll} names the one that was shown. */
    public void roll(Membership member, long id, @Nullable String faces, @Nullable String roll) {
        records.lock(member.campaignId());
        var row = approved(member, id);
        var progress = row.progress();
        var prompt = progress.prompt();
        if (prompt == null || (roll != null && !roll.equals(rollInHand(progress)))) {
            throw Refusal.conflict("That roll has been made already.");
        }
        var typed = Fields.optionalText("The roll", faces, 4 * Typing.LONGEST_NAME);
        var answer = typed.isEmpty() ? prompt.roll(progress.dice()) : prompt.read(typed);
        var answers =
                Stream.concat(progress.answers().stream(), Stream.of(answer)).toList();
        workshop.settleAfter(row, progress.awaiting(answers, null));
    }

    static String rollInHand(Progress progress) {
        return progress.headway().rolls() + "-" + progress.answers().size();
    }

    /** Goes on after a failed check, or takes up days that are in hand. */
    public void resume(Membership member, long id) {
        records.lock(member.campaignId());
        var row = approved(member, id);
        workshop.settleAfter(row, row.progress().with(row.progress().headway().released()));
    }

    public void putFirst(Membership member, long id) {
        long revision = records.lock(member.campaignId());
        var row = approved(member, id);
        row.place = -revision;
        workshop.settle(row.campaignId, row.characterId);
    }

    /** The same setting as in a fight. */
    public void setOwnDice(Membership member, long characterId, boolean typesDice) {
        records.lock(member.campaignId());
        characters.controlledBy(member, characterId);
        var was = habits.in(member.campaignId()).getOrDefault(characterId, Habits.USUAL);
        habits.keep(member.campaignId(), characterId, new Habits(typesDice, was.bot(), was.standing()));
    }

    private RequestRow approved(Membership member, long id) {
        var row = records.own(member, id);
        if (row.status != RequestStatus.APPROVED) throw row.outOfDate();
        return row;
    }
}
