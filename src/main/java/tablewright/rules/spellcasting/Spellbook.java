package tablewright.rules.spellcasting;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import tablewright.rules.content.Lists;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.content.spell.Spellcasting.Innate;
import tablewright.rules.content.spell.Spellcasting.Source;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Derivation;
import tablewright.rules.sheet.Sheet;

/** All that one creature can cast, worked out once for each sheet. */
public final class Spellbook {
    private static final Derivation<Spellbook> OF_SHEET = Derivation.of(Spellbook::new);
    private static final String KEY = "spell-";

    private final Sheet sheet;
    private final List<Castable> all = new ArrayList<>();
    private final Map<Spell.Cue, List<Castable>> cued = new EnumMap<>(Spell.Cue.class);

    private Spellbook(Sheet sheet) {
        this.sheet = sheet;
        var casting = sheet.creature().spellcasting();
        for (var source : casting.sources()) {
            source.spells().forEach(it -> addKnown(it, source, true));
        }
        for (var source : casting.sources()) {
            source.rituals().forEach(it -> addKnown(it, source, false));
        }
        casting.innate().forEach(this::addInnate);
        all.sort(Comparator.<Castable>comparingInt(it -> it.spell().level())
                .thenComparing(it -> it.spell().name()));
        for (var cue : Spell.Cue.values()) {
            cued.put(cue, Lists.only(all, it -> it.spell().cue() == cue));
        }
    }

    private void addKnown(Spell spell, Source source, boolean prepared) {
        if (find(KEY + spell.key()).isEmpty()) {
            boolean ritual =
                    spell.ritual() && Lists.any(source.rituals(), it -> it.key().equals(spell.key()));
            add(spell, new Castable.Grant(source.key(), source.power(), null, prepared, ritual));
        }
    }

    private void addInnate(Innate innate) {
        add(innate.spell(), new Castable.Grant("", innate.power(), innate, true, false));
    }

    private void add(Spell spell, Castable.Grant grant) {
        long before =
                all.stream().filter(it -> it.spell().key().equals(spell.key())).count();
        all.add(new Castable(KEY + spell.key() + (before == 0 ? "" : "." + (before + 1)), spell, grant, sheet));
    }

    public static Spellbook of(Sheet sheet) {
        return sheet.derived(OF_SHEET);
    }

    public static Spellbook of(Combatant caster) {
        return of(caster.sheet());
    }

    /** By level and name. A spell that it has in two ways is there twice. */
    public List<Castable> all() {
        return Collections.unmodifiableList(all);
    }

    List<Castable> cuedBy(Spell.Cue cue) {
        return cued.getOrDefault(cue, List.of());
    }

    /** By its own key, or that of its spell. */
    public Optional<Castable> find(String key) {
        return Lists.first(all, it -> it.key().equals(key) || it.key().equals(KEY + key));
    }

    /**
     * Asks for the level, or whether it is a ritual, and for targets among those in the scene. Before the spell takes
     * effect, {@code clock} is told the minutes that it takes. Throws {@link BadInput} if it cannot be cast.
     */
    public static void castOutsideAFight(Combatant caster, String key, IntConsumer clock, Table table) {
        var castable = of(caster).find(key).orElseThrow(() -> new BadInput(caster + " does not have that spell."));
        String obstacle = Obstacles.toCasting(castable, caster);
        if (!obstacle.isEmpty()) {
            throw new BadInput(caster + " cannot cast " + castable.spell().name() + ": " + obstacle + ".");
        }
        var deed = new CastSpell(castable, Cost.NOTHING, List.of(), caster).incantation(caster, table);
        if (deed != null) {
            int ritual = deed.payment() instanceof Payments.Ritual ? Payments.Ritual.MINUTES : 0;
            clock.accept(castable.spell().time().minutes() + ritual);
            deed.perform(caster, caster.fight(), table);
        }
    }

    /** Why it cannot be cast now, to follow a colon; empty if it can. */
    public static String obstacle(Castable castable, Combatant caster) {
        return Obstacles.toCasting(castable, caster);
    }
}
