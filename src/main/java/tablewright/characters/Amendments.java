package tablewright.characters;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tablewright.campaigns.api.Membership;
import tablewright.characters.history.History;
import tablewright.rules.build.ChangedChoices;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Referee;
import tablewright.rules.paper.Difference;
import tablewright.rules.paper.PaperCharacter;

/** Changes what is stored of a character, and writes that into its history. */
@ApplicationScoped
public class Amendments {
    @Inject
    Party party;

    @Inject
    History history;

    @Transactional
    public void edit(
            Membership editor, long id, long versionEdited, String what, UnaryOperator<PaperCharacter> change) {
        var locked = party.lock(editor.campaignId(), id);
        var hero = locked.hero().requireControlBy(editor);
        hero.requireOutOfFight("edited");
        hero.requireVersion(versionEdited);
        var facts = change.apply(hero.facts());
        if (!facts.equals(hero.facts())) store(editor, locked, what, facts);
    }

    /** The history lists the numbers that the new facts have moved. */
    public void store(Membership editor, Party.Locked locked, String what, PaperCharacter facts) {
        history.record(editor, what, List.of(locked.row()), () -> write(locked, facts));
    }

    @Transactional
    public void amend(long campaignId, long id, String what, UnaryOperator<PaperCharacter> change) {
        var locked = party.lock(campaignId, id);
        var facts = change.apply(locked.hero().facts());
        if (!facts.equals(locked.hero().facts())) history.note(campaignId, id, what, write(locked, facts));
    }

    @Transactional
    public void amendVitals(long campaignId, long id, String what, BiConsumer<Referee, Combatant> change) {
        var locked = party.lock(campaignId, id);
        locked.hero().requireOutOfFight("changed");
        history.note(campaignId, id, what, locked.apply(change));
    }

    private List<Line> write(Party.Locked locked, PaperCharacter facts) {
        locked.row().setFacts(facts);
        party.keepHolderInStep(locked.row(), Status.ACTIVE);
        var after = party.get(locked.hero().campaignId(), locked.hero().id());
        var before = locked.hero();
        return Stream.concat(
                        ChangedChoices.between(
                                before.loadout().outline(), after.loadout().outline())
                                .stream(),
                        Difference.between(before.explained(), after.explained()).stream()
                                .map(Difference::text))
                .map(History::line)
                .toList();
    }
}
