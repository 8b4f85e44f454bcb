package tablewright.characters.casting;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.stream.Stream;
import tablewright.campaigns.api.Calendar;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.tables.JsonIds;
import tablewright.characters.Hero;
import tablewright.characters.Party;
import tablewright.characters.api.Characters;
import tablewright.characters.api.Scene;
import tablewright.characters.api.Scenes;
import tablewright.characters.api.Stage;
import tablewright.equipment.api.Inventories;
import tablewright.exchange.imports.Receipt;
import tablewright.platform.api.Refusal;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.feature.Branching;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.features.ChargesSpent;
import tablewright.rules.fight.Effect;
import tablewright.rules.items.MagicItems;
import tablewright.rules.spellcasting.Spellbook;

/** Casts a spell outside a fight. The caster comes first in the cast, and the others are possible targets. */
@ApplicationScoped
class CastScene implements Scene<CastScene.Plan> {
    @Inject
    Characters characters;

    @Inject
    Scenes scenes;

    @Inject
    Inventories inventories;

    @Inject
    Party party;

    /** Only a DM's casting moves the campaign's clock. */
    record Plan(String spell, boolean movesClock) {}

    /** Returns the scene's id in the history. */
    long start(Membership actor, long id, String spellKey) {
        var caster = characters.controlledBy(actor, id);
        if (caster.fightId() != null) {
            throw Refusal.conflict(caster.name() + " is in a fight, and casts spells on the fight's page.");
        }
        var castable = SpellsView.castable(caster, spellKey);
        var spell = castable.spell();
        var others =
                party.of(actor.campaignId(), row -> reachesOthers(spell) && row.id() != id && row.fightId() == null);
        var cast = Stream.concat(Stream.of(id), others.stream().map(Hero::id));
        return scenes.start(actor, this, new Plan(castable.key(), actor.isDm()), castable.name(), cast.toList());
    }

    private static boolean reachesOthers(Spell spell) {
        return (spell.affects() != null && !(spell.affects() instanceof Affects.Self))
                || spell.everyOutcome().anyMatch(Branching.Aim.class::isInstance);
    }

    @Override
    public String key() {
        return "cast";
    }

    @Override
    public Class<Plan> planType() {
        return Plan.class;
    }

    @Override
    public void play(Plan plan, Stage stage) {
        var caster = stage.cast().get(0);
        Spellbook.castOutsideAFight(
                caster,
                plan.spell(),
                minutes -> {
                    if (plan.movesClock() && minutes > 0) stage.passTime(minutes, Calendar.Spent.ADVENTURING);
                },
                stage.table());
        var spent = MagicItems.spent(caster.creature(), caster.effects().ofType(Effect.class));
        if (spent.isEmpty()) return;
        caster.effects().removeIf(ChargesSpent.class::isInstance);
        long holderId = stage.sheetOf(caster).holderId();
        stage.afterwards(
                after -> after.keep(Expense.take(inventories, after.starter(), holderId, "Used up by a spell", spent)));
    }

    @Override
    public void renumberReceipt(JsonIds receipt) {
        Expense.renumber(receipt);
    }

    @Override
    public void takeBack(Membership actor, Plan plan, Receipt receipt) {
        receipt.read(Expense.class).ifPresent(it -> it.giveBack(inventories, actor));
    }
}
