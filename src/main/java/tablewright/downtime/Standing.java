package tablewright.downtime;

import java.util.List;
import java.util.Map;
import tablewright.campaigns.api.Calendar;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.CharacterSheet;
import tablewright.rules.downtime.FreeDays;
import tablewright.rules.downtime.Headway;

/**
 * A campaign's downtime as it stands, read once for all that one page shows.
 *
 * @param party by id, in the order of their names
 * @param open in the order of the inbox and the queues
 * @param purses in copper, by the character's id
 */
record Standing(
        Membership viewer,
        Calendar.Today today,
        Map<Long, CharacterSheet> party,
        List<RequestRow> open,
        Map<Long, AgendaRow> agendas,
        Map<Long, Long> purses) {

    long day() {
        return today.now().day();
    }

    String date(long day) {
        return today.almanac().shortDate(day);
    }

    boolean actsFor(long characterId) {
        var character = party.get(characterId);
        return viewer.isDm() || (character != null && character.isControlledBy(viewer));
    }

    String nameOf(long characterId) {
        var character = party.get(characterId);
        return character == null ? "somebody who has left" : character.name();
    }

    long purse(long characterId) {
        return purses.getOrDefault(characterId, 0L);
    }

    long purseForWork(long characterId) {
        var own = open.stream().filter(it -> it.characterId == characterId).toList();
        return Workshop.lessSurgeonsFees(purse(characterId), own);
    }

    long reserved(long characterId) {
        var agenda = agendas.get(characterId);
        return agenda == null ? 0 : agenda.reservedCopper;
    }

    long unreserved(long characterId) {
        return Math.max(0, purse(characterId) - reserved(characterId));
    }

    FreeDays daysOf(long characterId) {
        var agenda = agendas.get(characterId);
        return agenda == null ? FreeDays.NONE : agenda.days();
    }

    /** The approved requests that take days. */
    List<RequestRow> queueOf(long characterId) {
        return open.stream()
                .filter(it -> it.characterId == characterId && it.status == RequestStatus.APPROVED)
                .filter(it -> it.petition().team() == null)
                .toList();
    }

    boolean lacksGold(RequestRow row) {
        var headway = row.progress().headway();
        return headway.stage() == Headway.Stage.WORKING
                && headway.nextDayCosts(row.petition().terms().lifestyle()) > purseForWork(row.characterId);
    }
}
