package tablewright.downtime;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.Characters;
import tablewright.characters.api.Scenes;
import tablewright.equipment.api.Inventories;
import tablewright.platform.api.Refusal;

/** Takes work back: the coins, the days and the sheet together, or nothing. */
@ApplicationScoped
public class Undoing {
    @Inject
    Records records;

    @Inject
    Workshop workshop;

    @Inject
    Characters characters;

    @Inject
    Inventories inventories;

    @Inject
    Scenes scenes;

    /**
     * Takes back the step in which a request finished, and whatever its character has done since. The days come back
     * unspent, and the server's dice for that request will be new ones. The caller has checked that it is a DM.
     */
    @Transactional
    public void undoResult(Membership dm, long id) {
        records.lock(dm.campaignId());
        var row = records.request(dm.campaignId(), id);
        if (row.status != RequestStatus.FINISHED) throw Refusal.conflict("That request has no result to undo.");
        if (row.sceneId != null) {
            scenes.takeBack(dm, row.sceneId);
            return;
        }
        var character = characters.controlledBy(dm, row.characterId);
        for (var step : records.stepsOf(row.characterId)) {
            if (row.status == RequestStatus.FINISHED) reverse(step);
        }
        row.set(row.progress().reseeded());
        workshop.reserve(character);
    }

    /** It must be the latest step of its character. One who has left the party keeps what it gained. */
    void reverse(StepRow row) {
        if (row.characterId != null && row.step() instanceof Step.Worked worked) {
            characters.sheet(row.campaignId, row.characterId).ifPresent(character -> reverse(worked, character));
        }
        records.remove(row);
    }

    private void reverse(Step.Worked worked, CharacterSheet character) {
        long campaignId = character.campaignId();
        var agenda = records.agenda(character);
        agenda.reservedCopper = 0;
        agenda.set(agenda.days().plus(worked.days()));
        if (worked.ledgerLine() != 0) inventories.reverse(campaignId, null, "Downtime undone", worked.ledgerLine());
        for (var before : worked.requests()) {
            var row = records.request(campaignId, before.requestId());
            var ending = row.progress().ending();
            var lesson = ending == null ? null : ending.lesson();
            if (lesson != null) {
                characters.amend(
                        campaignId,
                        character.id(),
                        "Downtime undone: " + row.petition().subject().name(),
                        facts -> facts.with(lesson.applyTo(facts.build(), false)));
            }
            if (row.status == RequestStatus.FINISHED) row.reopen();
            row.set(before.progress());
        }
    }
}
