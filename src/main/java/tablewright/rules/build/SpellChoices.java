package tablewright.rules.build;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.build.content.ChoiceKind;
import tablewright.rules.build.content.Grant;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.content.spell.Spellcasting;

/** Cantrips, known and prepared spells, spellbooks, and the spells that races and feats give. */
final class SpellChoices {
    private final Walk walk;
    private final SpellShelf shelf;
    private final Map<String, Caster> casters = new LinkedHashMap<>();
    private final List<Runnable> given = new ArrayList<>();
    private final List<Runnable> chosen = new ArrayList<>();
    private final List<Spellcasting.Source> sources = new ArrayList<>();
    private final List<Spellcasting.Innate> innate = new ArrayList<>();

    SpellChoices(Walk walk, SpellShelf shelf) {
        this.walk = walk;
        this.shelf = shelf;
    }

    void give(Walk.Taking taking, Grant grant) {
        if (grant instanceof Grant.Casting it) {
            caster(taking).casting = it;
            caster(taking).taking = taking;
        }
        if (grant instanceof Grant.CastsWith it) caster(taking).insteadWith = it.ability();
        if (grant instanceof Grant.Rituals) caster(taking).rituals = true;
        if (grant instanceof Grant.SpellList it)
            shelf.spells(it.keys()).forEach(spell -> caster(taking).extraList.add(spell.key()));
        if (grant instanceof Grant.Spells it) given.add(() -> have(taking, it, false));
        if (grant instanceof Grant.CopyRituals it) chosen.add(() -> copy(taking, it));
        if (grant instanceof Grant.ChooseSpells it) {
            String id = taking.path() + ".spells" + (it.level() == null ? "" : "-" + it.level());
            chosen.add(() -> choose(taking, id, it));
        }
    }

    private Caster caster(Walk.Taking taking) {
        return casters.computeIfAbsent(taking.origin().root(), key -> new Caster());
    }

    void settle() {
        given.forEach(Runnable::run);
        walk.build.studied().forEach(this::study);
        casters.values().forEach(this::chooseClassSpells);
        chosen.forEach(Runnable::run);
        var classes = new ArrayList<Spellcasting.Source>();
        casters.forEach((key, caster) -> {
            Stream.concat(caster.ready.stream(), caster.book.stream())
                    .forEach(it -> walk.outline.spellsForGood.add(key + ":" + it));
            walk.outline.castingAbilities.put(key, caster.ability());
            if (caster.casting != null && caster.taking != null) {
                classes.add(caster.source(key, caster.taking.origin().level(), caster.casting.progression(), shelf));
            }
        });
        classes.addAll(sources);
        walk.outline.spellcasting = new Spellcasting(classes, innate, Map.of());
    }

    /** A character with no such class, as a paper one may be, casts it once a day. */
    private void study(Build.Studied studied) {
        var caster = casters.get(studied.classKey());
        shelf.find(studied.spell()).ifPresent(spell -> {
            walk.outline.spellKeys.add(spell.key());
            if (caster == null || caster.casting == null) {
                Function<Outline, Ability> best = it -> it.scores().best(Ability.INT, Ability.WIS, Ability.CHA);
                var ability = walk.foresee(best, () -> best.apply(walk.outline));
                innate.add(innate(spell, ability, 0, shelf.level(spell) == 0 ? null : new Limit.PerDay(1)));
            } else {
                (caster.casting.book() > 0 && shelf.level(spell) > 0 ? caster.book : caster.ready).add(spell.key());
            }
        });
    }

    private void chooseClassSpells(Caster caster) {
        var casting = caster.casting;
        var taking = caster.taking;
        if (casting == null || taking == null) return;
        String root = taking.origin().root();
        int level = taking.origin().level();
        int highest = caster.highestSpellLevel(level);
        String list = casting.list().isEmpty() ? root : casting.list();
        Predicate<Spell> onList = it -> it.classes().contains(list) || caster.extraList.contains(it.key());
        var leveled = Lists.only(shelf.ofLevels(1, highest), onList);
        IntUnaryOperator learned = it -> caster.mostLearned(it, level);
        IntUnaryOperator any = it -> Integer.MAX_VALUE;
        var now = new Walk.Taking(taking.talent(), walk.reached(taking.origin()), root);
        caster.ready.addAll(pick(
                now,
                "cantrips",
                "Cantrips",
                casting.cantrips(),
                Lists.only(shelf.ofLevels(0, 0), onList),
                caster.ready,
                any));
        caster.ready.addAll(pick(now, "known", "Spells known", casting.known(), leveled, caster.ready, learned));
        caster.book.addAll(pick(now, "book", "Spellbook", casting.book(), leveled, caster.book, learned));
        var preparable = casting.book() == 0
                ? leveled
                : Lists.only(shelf.ofLevels(0, highest), it -> caster.book.contains(it.key()));
        caster.prepared.addAll(
                pick(now, "prepared", "Prepared spells", casting.prepared(), preparable, caster.ready, any));
    }

    private List<String> pick(
            Walk.Taking taking,
            String key,
            String label,
            int count,
            List<Spell> from,
            Set<String> had,
            IntUnaryOperator mostOfLevel) {
        if (count <= 0) return List.of();
        var asked = new Chooser.Asked(
                taking.path() + "." + key, ChoiceKind.SPELL, label, count, shelf.bestFirst(from, mostOfLevel));
        return pick(taking, asked, from, had);
    }

    private List<String> pick(Walk.Taking taking, Chooser.Asked asked, List<Spell> from, Set<String> had) {
        var offers = Offers.of(
                from, Spell::key, it -> had.contains(it.key()) ? offer(it).pointless("Already has it.") : offer(it));
        var picked = walk.chooser.choose(taking, asked, offers);
        walk.outline.spellKeys.addAll(picked);
        return picked;
    }

    private Decision.Offer offer(Spell spell) {
        return walk.listsOptions ? shelf.offer(spell) : Decision.Offer.of(spell.key(), spell.name());
    }

    private void choose(Walk.Taking taking, String id, Grant.ChooseSpells choice) {
        var caster = caster(taking);
        int lowest = Objects.requireNonNullElse(choice.level(), 1);
        int highest = choice.level() == null
                ? Math.max(1, caster.highestSpellLevel(taking.origin().level()))
                : lowest;
        boolean ofClass = choice.ability() == null && !choice.giving(List.of()).needsNoSlot();
        var from = Lists.only(
                shelf.ofLevels(choice.level() == null && ofClass ? 0 : lowest, highest),
                it -> (choice.lists().isEmpty() || Lists.any(choice.lists(), it.classes()::contains))
                        && (it.ritual() || !choice.ritual())
                        && (!choice.jinx() || shelf.isJinx(it)));
        String label = taking.talent().name() + (highest == 0 ? ": cantrips" : ": spells");
        // A spell that it has already is worth choosing only if the content suggests casting it without a slot.
        var suggested = choice.giving(List.of()).needsNoSlot() ? choice.usual() : List.of();
        var ranked = Lists.concat(choice.usual(), shelf.bestFirst(from, it -> Integer.MAX_VALUE));
        Predicate<String> wasted = key -> walk.outline.spellKeys.contains(key) && !suggested.contains(key);
        var usual = Lists.concat(Lists.only(ranked, wasted.negate()), Lists.only(ranked, wasted));
        var asked = new Chooser.Asked(id, ChoiceKind.SPELL, label, choice.count(), usual);
        var picked = pick(taking, asked, from, ofClass ? caster.ready : Set.of());
        have(taking, choice.giving(picked), choice.ritual());
    }

    /** It takes any number, so it is never owed. */
    private void copy(Walk.Taking taking, Grant.CopyRituals book) {
        var rituals = Lists.only(
                shelf.ofLevels(0, book.upTo()),
                it -> it.ritual() && (book.lists().isEmpty() || Lists.any(book.lists(), it.classes()::contains)));
        var offers = Offers.of(rituals, Spell::key, this::offer);
        var asked = new Chooser.Asked(
                taking.path() + ".copied", ChoiceKind.SPELL, "Rituals found and copied", rituals.size(), List.of());
        var picked = Lists.only(offers.keys(), walk.build.answer(asked.id())::contains);
        if (!rituals.isEmpty()) walk.chooser.record(taking, asked, offers, picked, true);
        if (!picked.isEmpty()) have(taking, new Grant.Spells(picked, book.ability(), 0, 0, false, 0), true);
    }

    private void have(Walk.Taking taking, Grant.Spells grant, boolean onlyAsRituals) {
        var caster = caster(taking);
        var ability = Objects.requireNonNullElse(grant.ability(), caster.ability());
        var spells = shelf.spells(grant.keys());
        spells.forEach(it -> walk.outline.spellKeys.add(it.key()));
        if (onlyAsRituals) {
            sources.add(borrowingSlots(taking, ability, List.of(), spells));
        } else if (grant.ability() == null && !grant.needsNoSlot() && caster.casting != null) {
            spells.forEach(it -> caster.ready.add(it.key()));
        } else if (grant.needsNoSlot() || spells.stream().allMatch(Spell::isCantrip)) {
            spells.forEach(it -> innate.add(innate(it, ability, grant.castAt(), grant.limit())));
        } else {
            sources.add(borrowingSlots(taking, ability, spells, List.of()));
        }
    }

    private static Spellcasting.Innate innate(Spell spell, Ability ability, int castAt, @Nullable Limit limit) {
        return new Spellcasting.Innate(spell, Spellcasting.Power.of(ability), castAt, limit, false);
    }

    private Spellcasting.Source borrowingSlots(
            Walk.Taking taking, Ability ability, List<Spell> spells, List<Spell> rituals) {
        return new Spellcasting.Source(
                taking.talent().key(),
                walk.facts.level(),
                Spellcasting.Progression.NONE,
                Spellcasting.Power.of(ability),
                spells,
                rituals,
                List.of());
    }
}
