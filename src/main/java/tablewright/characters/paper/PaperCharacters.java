package tablewright.characters.paper;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Amendments;
import tablewright.characters.Enrollment;
import tablewright.characters.Loadout;
import tablewright.characters.Party;
import tablewright.characters.api.TypedCharacter;
import tablewright.equipment.api.Catalog;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Move;
import tablewright.rules.wealth.Coins;

/** Adds and edits characters as they are typed. */
@ApplicationScoped
public class PaperCharacters {
    @Inject
    Enrollment enrollment;

    @Inject
    Party party;

    @Inject
    Catalog catalog;

    @Inject
    Inventories inventories;

    @Inject
    Amendments amendments;

    @Transactional
    public long create(Membership author, TypedCharacter sheet) {
        return create(author, sheet, Coins.NONE);
    }

    @Transactional
    public long create(Membership author, TypedCharacter sheet, Coins purse) {
        var library = party.libraryOf(author.campaignId());
        var wardrobe = Wardrobe.forNew(catalog, author);
        var gear = TypedGear.of(PaperReader.read(sheet, wardrobe, library.rules(), Map.of()), wardrobe);
        var facts = gear.facts();
        return enrollment.enroll(author, facts, empty -> {
            var unarmed = facts.with(facts.worn(), List.of(), facts.picks());
            gear.handTo(new Loadout(unarmed, empty, library), author, inventories);
            gear.draw(empty.holder().id(), author, inventories, wardrobe.items());
            if (purse.any()) {
                inventories.trade(
                        author,
                        "Starting coins",
                        List.of(new Move.OfCoins(null, empty.holder().id(), purse)));
            }
        });
    }

    /** Saving what is already there succeeds whatever the version, so a retry is harmless. */
    @Transactional
    public void replace(Membership editor, long id, long versionEdited, TypedCharacter sheet) {
        var locked = party.lock(editor.campaignId(), id);
        var hero = locked.hero().requireControlBy(editor);
        var wardrobe = Wardrobe.of(catalog, editor, hero);
        var gear = TypedGear.of(
                PaperReader.read(sheet, wardrobe, hero.rules(), hero.facts().picks()), wardrobe);
        var facts = gear.replacing(hero.facts());
        if (facts.equals(hero.facts()) && gear.isWith(hero.loadout())) return;
        hero.requireOutOfFight("edited");
        hero.requireVersion(versionEdited);
        if (!editor.isDm()) gear.requireOwnedBy(hero.loadout(), wardrobe.items());
        amendments.store(editor, locked, "Sheet edited", facts);
        gear.handTo(hero.loadout(), editor, inventories);
    }
}
