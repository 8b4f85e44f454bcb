package tablewright.characters.casting;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Party;
import tablewright.characters.StoredFacts;
import tablewright.characters.api.Characters;
import tablewright.characters.api.Scenes;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Move;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.build.Build;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.gear.Coin;
import tablewright.rules.paper.PaperCharacter;
import tablewright.rules.wealth.Coins;
import tablewright.spells.api.SpellCard;
import tablewright.spells.api.SpellList;
import tablewright.spells.api.SpellUses;
import tablewright.spells.api.Spells;

/** Changes which spells a character has, for pages and scripts alike. */
@ApplicationScoped
class Studies implements SpellUses {
    private static final int LONGEST_NAME = 100;

    @Inject
    Party party;

    @Inject
    Characters characters;

    @Inject
    Spells spells;

    @Inject
    Scenes scenes;

    @Inject
    CopyScene copying;

    @Inject
    Inventories inventories;

    Repertoire of(Membership viewer, long id) {
        return new Repertoire(party.controlledBy(viewer, id), spells.of(viewer.campaignId()));
    }

    /** The usual picks fill what is left open. */
    void choose(Membership editor, long id, long version, String choice, List<String> keys) {
        var decision = of(editor, id)
                .decisions()
                .filter(it -> it.id().equals(choice))
                .findFirst()
                .orElseThrow(() -> Refusal.badInput("This character has no choice of spells “" + choice + "”."));
        var picked = keys.stream().distinct().toList();
        if (picked.size() > decision.count()) {
            throw Refusal.badInput(
                    decision.label() + ": choose at most " + decision.count() + ", not " + picked.size() + ".");
        }
        for (var key : picked) {
            var offer = decision.offer(key)
                    .orElseThrow(() -> Refusal.badInput(decision.label() + ": “" + key + "” cannot be chosen here."));
            if (!offer.isLegal()) throw Refusal.badInput(offer.label() + ": " + offer.forbidden());
        }
        characters.edit(
                editor,
                id,
                version,
                decision.label(),
                facts -> facts.with(facts.build().withAnswer(choice, picked)));
    }

    long copy(Membership scribe, long id, @Nullable String typed) {
        var repertoire = of(scribe, id);
        var hero = repertoire.hero();
        hero.requireOutOfFight("edited");
        var book = repertoire.book().orElseThrow(() -> Refusal.badInput(hero.name() + " has no spellbook."));
        var spell = named(repertoire, typed);
        if (repertoire.copyable().stream().noneMatch(it -> it.key().equals(spell.key()))) {
            throw Refusal.badInput(spell.name()
                    + (book.offer(spell.key()).isPresent()
                            ? " is in the spellbook already."
                            : " is not a spell of this class and of a level that " + hero.name() + " can prepare."));
        }
        int level = SpellCard.of(spell, hero.rules().sheetRules()).spell().level();
        var plan = new CopyScene.Plan(Repertoire.classOf(book), spell.key(), spell.name(), level);
        return scenes.start(scribe, copying, plan, "Copied " + spell.name(), List.of(id));
    }

    /** Any spell, free of charge. */
    void grant(Membership dm, long id, @Nullable String typed, String classKey) {
        var repertoire = of(dm, id);
        if (!classKey.isEmpty() && !repertoire.classes().contains(classKey)) {
            throw Refusal.badInput(repertoire.hero().name() + " casts no spells as “" + classKey + "”.");
        }
        set(dm, repertoire, classKey, named(repertoire, typed), true);
    }

    void forget(Membership editor, long id, String spellKey) {
        var repertoire = of(editor, id);
        var extra = repertoire.extras().stream()
                .filter(it -> it.spell().key().equals(spellKey))
                .findFirst()
                .orElseThrow(() -> SpellList.noSuch(spellKey));
        set(editor, repertoire, extra.classKey(), extra.spell(), false);
    }

    /** Returns the line of the ledger. */
    long buyMaterial(Membership buyer, long id, String spellKey) {
        var character = characters.controlledBy(buyer, id);
        if (character.fightId() != null) throw Refusal.conflict(character.name() + " cannot shop during a fight.");
        var spell = SpellsView.castable(character, spellKey).spell();
        if (CostlyMaterials.cost(spell) == 0) throw Refusal.badInput(spell.name() + " needs no costly material.");
        var moves = List.of(
                new Move.OfCoins(character.holderId(), null, Coins.of(CostlyMaterials.cost(spell), Coin.GP)),
                Move.created(CostlyMaterials.of(spell), 1, character.holderId()));
        return inventories.trade(buyer, "Bought", moves).lineId();
    }

    @Override
    public List<String> of(long campaignId, String spellKey) {
        return party.rows(campaignId).stream()
                .filter(row -> row.facts().contains(spellKey))
                .map(row -> StoredFacts.read(row.facts()))
                .filter(facts -> {
                    var build = facts.build();
                    return build.studied().stream().anyMatch(it -> it.spell().equals(spellKey))
                            || build.answers().values().stream().anyMatch(it -> it.contains(spellKey));
                })
                .map(PaperCharacter::name)
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    private void set(Membership editor, Repertoire repertoire, String classKey, Spell spell, boolean has) {
        var hero = repertoire.hero();
        var studied = new Build.Studied(classKey, spell.key());
        characters.edit(
                editor,
                hero.id(),
                hero.version(),
                (has ? "Learned " : "Gave up ") + spell.name(),
                facts -> facts.with(facts.build().with(studied, has)));
    }

    private static Spell named(Repertoire repertoire, @Nullable String typed) {
        var name = Fields.text("The spell", typed, LONGEST_NAME);
        return repertoire.spells().named(name).orElseThrow(() -> Refusal.badInput("There is no spell “" + name + "”."));
    }
}
