package tablewright.characters.building;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Amendments;
import tablewright.characters.Enrollment;
import tablewright.characters.Hero;
import tablewright.characters.Party;
import tablewright.characters.paper.StartingGear;
import tablewright.equipment.api.Catalog;
import tablewright.equipment.api.Inventories;
import tablewright.platform.api.Refusal;
import tablewright.rules.build.Advancement;
import tablewright.rules.build.Breach;
import tablewright.rules.build.Build;
import tablewright.rules.build.Decision;
import tablewright.rules.build.Library;
import tablewright.rules.build.Outline;
import tablewright.rules.dice.BadInput;
import tablewright.rules.paper.PaperCharacter;

/** Saves what the builder or a script has made. A breach of the rules that is new needs the DM's leave. */
@ApplicationScoped
public class Builds {
    @Inject
    Party party;

    @Inject
    Enrollment enrollment;

    @Inject
    Amendments amendments;

    @Inject
    Catalog catalog;

    @Inject
    Inventories inventories;

    /** Every choice that is left open is made as its default has it. */
    @Transactional
    public long create(Membership author, PaperCharacter facts, Library library, boolean withGear) {
        var advancement = new Advancement(library);
        var settled = advancement.remembering(Build.NONE, advancement.settle(facts, decision -> true));
        var outline = library.outline(settled);
        requireLegal(outline, List.of());
        return enrollment.enroll(author, settled, empty -> {
            if (withGear) new StartingGear(outline, catalog.of(author)).handTo(empty, author, inventories);
        });
    }

    /** {@code settles} picks the choices whose defaults become answers. */
    @Transactional
    public void change(
            Membership editor,
            long id,
            long version,
            String what,
            Predicate<Decision> settles,
            Function<Hero, PaperCharacter> change) {
        var hero = party.lock(editor.campaignId(), id).hero().requireControlBy(editor);
        amendments.edit(editor, id, version, what, stored -> {
            var before = hero.loadout().outline();
            var facts = change.apply(hero);
            if (facts.level() > stored.level() && !Leveling.barred(editor, hero).isEmpty()) {
                throw Refusal.forbidden(Leveling.barred(editor, hero));
            }
            requireLegal(before.library().outline(facts), before.breaches());
            var advancement = new Advancement(before.library());
            return advancement.remembering(stored.build(), advancement.settle(facts, settles));
        });
    }

    /** A player who takes a level back can take it again. */
    @Transactional
    public void levelDown(Membership editor, long id, long version) {
        var locked = party.lock(editor.campaignId(), id);
        var hero = locked.hero();
        var advancement = new Advancement(hero.loadout().outline().library());
        amendments.edit(editor, id, version, "Level " + hero.facts().level() + " taken back", advancement::levelDown);
        if (!editor.isDm()) enrollment.keepLevelEarned(locked);
    }

    private static void requireLegal(Outline outline, List<Breach> already) {
        var known = already.stream().map(Breach::id).toList();
        var breaches = outline.breaches().stream()
                .filter(it -> !it.allowed() && !known.contains(it.id()))
                .map(Breach::text)
                .toList();
        if (!breaches.isEmpty()) throw new BadInput(String.join(" ", breaches) + " The DM can allow it.");
    }
}
