package tablewright.rules.spellcasting;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.spell.CastingTime;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.content.spell.SpellDuration;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.sheet.Derivation;
import tablewright.rules.sheet.Sheet;

/** What a caster can choose to do to a spell as it is cast. */
public enum Metamagic implements Choice {
    CAREFUL("Careful Spell", "allies in it make their saves", 1),
    DISTANT("Distant Spell", "twice the range", 1),
    EMPOWERED("Empowered Spell", "low damage dice are rolled again", 1),
    EXTENDED("Extended Spell", "twice the duration", 1),
    HEIGHTENED("Heightened Spell", "one target saves with disadvantage", 3),
    QUICKENED("Quickened Spell", "a spell as a bonus action", 2),
    SUBTLE("Subtle Spell", "no words or gestures", 1),
    TWINNED("Twinned Spell", "a second target", 1),
    /** An evoker's, which takes no points. */
    OVERCHANNEL("Overchannel", "the most damage possible", 0);

    static final String RULE = "5e.spell.metamagic";
    static final String POINTS = "Sorcery Points";
    private static final int HIGHEST_OVERCHANNELED = 5;
    private static final Derivation<List<Metamagic>> KNOWN = Derivation.of(Metamagic::known);

    private final String key;
    private final String label;
    private final String effect;
    private final int points;

    Metamagic(String label, String effect, int points) {
        String own = label.toLowerCase(Locale.ROOT).replace(' ', '-');
        this.key = points == 0 ? own : "metamagic-" + own;
        this.label = label;
        this.effect = effect;
        this.points = points;
    }

    @Override
    public String key() {
        return key;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public String hint() {
        if (this == OVERCHANNEL) {
            return effect + "; it hurts you from its second use in a day";
        }
        return (this == TWINNED ? "1 point a level" : points + (points == 1 ? " point" : " points")) + ": " + effect;
    }

    @Override
    public String group() {
        return this == OVERCHANNEL ? "" : "Metamagic";
    }

    static int points(List<Metamagic> chosen, int level) {
        int points = 0;
        for (var it : chosen) {
            points += it == TWINNED ? Math.max(1, level) : it.points;
        }
        return points;
    }

    /** Those that it could add to what it has chosen. A quickened spell is chosen as a deed of its own. */
    static List<Metamagic> open(Castable castable, List<Metamagic> chosen, Combatant caster) {
        return Lists.only(knownTo(caster), it -> it != QUICKENED && it.canJoin(castable, chosen, caster));
    }

    static List<Metamagic> knownTo(Combatant caster) {
        return caster.sheet().derived(KNOWN);
    }

    private static List<Metamagic> known(Sheet sheet) {
        return Lists.only(List.of(values()), it -> sheet.creature().talents().has(it.key));
    }

    boolean canJoin(Castable castable, List<Metamagic> chosen, Combatant caster) {
        if (!knownTo(caster).contains(this) || chosen.contains(this)) {
            return false;
        }
        var all = Lists.plus(chosen, this);
        return Lists.only(all, it -> it != EMPOWERED && it != OVERCHANNEL).size() <= 1
                && castable.item().isEmpty()
                && suits(castable, castable.lowestLevel())
                && isAffordable(all, castable.lowestLevel(), caster);
    }

    static boolean isAffordable(List<Metamagic> chosen, int level, Combatant caster) {
        int points = points(chosen, level);
        return points == 0 || points <= Counters.left(caster, POINTS);
    }

    boolean suits(Castable castable, int level) {
        var spell = castable.spell();
        var affects = castable.at(level).feature().affects();
        return switch (this) {
            case CAREFUL -> castable.forcesASave() && !(affects instanceof Affects.Picked);
            case HEIGHTENED -> castable.forcesASave();
            case DISTANT -> !Objects.equals(affects, Reach.doubled(affects));
            case EMPOWERED -> castable.dealsDamage();
            case EXTENDED ->
                castable.rounds() >= SpellDuration.ROUNDS_A_MINUTE && castable.rounds() != SpellDuration.ENDLESS;
            case QUICKENED -> spell.time() == CastingTime.ACTION;
            case SUBTLE -> Lists.any(spell.components(), it -> it != Spell.Component.MATERIAL);
            case TWINNED ->
                (affects instanceof Affects.Picked picked && picked.count() == 1)
                        || (affects instanceof Affects.Shots shots && shots.count() == 1);
            case OVERCHANNEL ->
                level >= 1
                        && level <= HIGHEST_OVERCHANNELED
                        && castable.grant().source().equals("wizard")
                        && castable.dealsDamage();
        };
    }
}
