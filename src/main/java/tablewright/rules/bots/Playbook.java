package tablewright.rules.bots;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Damage;
import tablewright.rules.features.FeatureDeed;
import tablewright.rules.features.Kit;
import tablewright.rules.features.Temptation;
import tablewright.rules.features.Worth;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.deeds.AttackDeed;
import tablewright.rules.fight.deeds.Gambit;
import tablewright.rules.sheet.Derivation;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;
import tablewright.rules.spellcasting.SpellChoice;

/** What a bot needs to think about with one sheet, so that an orc spends no time on what it lacks. */
final class Playbook {
    private static final Derivation<Playbook> OF_SHEET = Derivation.of(Playbook::new);

    /** A cantrip deals about this much, and that again at every fifth level. */
    private static final double CANTRIP = 5.5;

    final List<Gambit> gambits;
    final Kit kit;
    final @Nullable SpellChoice spells;

    /** Whether its attacks differ in what they are resisted by. */
    final boolean varied;

    final boolean hasOffHand;

    /** Whether, with no map, the Attack action is all that it has. */
    final boolean onlyAttacks;

    /** The range at which it fights with cantrips; 0 if its weapons are better. */
    final int standOff;

    private final AttackDeed[] attacks;
    private final List<Special> withNoMap;
    private final List<Special> onAMap;

    /** A feature that spends an action, a part of one or a limited use, so that a bot cannot pick it forever. */
    record Special(FeatureDeed deed, Cost cost, Worth worth) {}

    private Playbook(Sheet sheet) {
        var creature = sheet.creature();
        this.gambits = sheet.rules().all(Gambit.class).stream()
                .filter(it -> it.tempts(sheet))
                .toList();
        this.kit = Kit.of(sheet);
        this.spells = creature.spellcasting().castsAnything() ? SpellChoice.of(sheet) : null;
        this.varied = sheet.strikes().stream()
                        .map(it -> List.of(
                                it.attack().potency(),
                                it.damage().stream().map(Damage::type).toList()))
                        .distinct()
                        .count()
                > 1;
        this.hasOffHand =
                creature.character() && sheet.strikes().stream().anyMatch(it -> it.mode() == Strike.Mode.OFF_HAND);
        int tier =
                1 + (Math.max(creature.nature().level(), (int) creature.nature().challenge()) + 1) / 6;
        this.standOff =
                spells != null && CANTRIP * tier + 1 >= sheet.attackAction().damageLeft() ? spells.cantripRange() : 0;
        this.attacks = sheet.strikes().stream()
                .map(it -> new AttackDeed(sheet, it, Cost.ACTION))
                .toArray(AttackDeed[]::new);
        this.withNoMap = specials(sheet, false);
        this.onAMap = specials(sheet, true);
        this.onlyAttacks = spells == null && withNoMap.isEmpty() && !hasOffHand;
    }

    private static List<Special> specials(Sheet sheet, boolean onAMap) {
        return Kit.of(sheet).chosen().stream()
                .filter(it -> it.cost() == Cost.ACTION
                        || it.cost() == Cost.BONUS_ACTION
                        || (it.cost() == Cost.NOTHING && it.feature().limit() != null))
                .filter(it -> Temptation.isConceivable(it.feature(), onAMap))
                .map(it -> new Special(it, it.cost(), Worth.of(it.feature(), sheet)))
                .toList();
    }

    static Playbook of(Combatant actor) {
        return actor.sheet().derived(OF_SHEET);
    }

    /** As part of the Attack action. */
    AttackDeed attackWith(Strike strike) {
        return attacks[strike.index()];
    }

    List<Special> specials(Combatant actor) {
        return actor.isOnAMap() ? onAMap : withNoMap;
    }
}
