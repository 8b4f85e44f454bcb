package tablewright.characters.paper;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Amendments;
import tablewright.characters.CharacterJson;
import tablewright.characters.Enrollment;
import tablewright.characters.Hero;
import tablewright.characters.Loadout;
import tablewright.characters.Party;
import tablewright.characters.StoredFacts;
import tablewright.characters.api.CharacterImports;
import tablewright.equipment.api.Catalog;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Outfits;
import tablewright.rules.adventuring.Trial;
import tablewright.rules.build.Library;
import tablewright.rules.build.Outline;
import tablewright.rules.content.Ability;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.paper.PaperCharacter;
import tablewright.rules.paper.Worn;
import tablewright.rules.sheet.WeaponTraining;

@ApplicationScoped
class ImportedCharacters implements CharacterImports {
    private static final String REASON = "Imported";
    private static final int HIGHEST_SCORE = 30;

    @Inject
    Enrollment enrollment;

    @Inject
    Party party;

    @Inject
    Catalog catalog;

    @Inject
    Outfits outfits;

    @Inject
    Amendments amendments;

    @Inject
    ObjectMapper json;

    /** It is stored and rolled back, so that the preview cannot differ from what saving gives. */
    @Override
    @Transactional(Transactional.TxType.REQUIRES_NEW)
    public Trial preview(Membership by, Arrival arrival) {
        var remarks = new ArrayList<String>();
        var hero = party.get(by.campaignId(), store(by, arrival, null, remarks));
        var trial = new Trial(json.valueToTree(CharacterJson.of(hero, by)), lines(hero), remarks);
        QuarkusTransaction.setRollbackOnly();
        return trial;
    }

    @Override
    @Transactional
    public long save(Membership by, Arrival arrival, @Nullable Long replaces) {
        return store(by, arrival, replaces, new ArrayList<>());
    }

    @Override
    public Departure departure(Membership viewer, long id) {
        var hero = party.controlledBy(viewer, id);
        return new Departure(
                StoredFacts.tree(hero.facts()),
                hero.facts().build(),
                hero.experience(),
                hero.loadout().inventory());
    }

    private long store(Membership by, Arrival arrival, @Nullable Long replaces, List<String> remarks) {
        long campaignId = by.campaignId();
        var library = party.libraryOf(campaignId);
        var earlier = replaces == null
                ? null
                : party.lock(campaignId, replaces).hero().requireControlBy(by);
        var facts = facts(by, arrival, earlier, library, remarks);
        LongConsumer outfit = holderId -> outfits.bring(by, holderId, REASON, arrival.gear(), arrival.coins());
        long id;
        if (earlier == null) {
            id = enrollment.enroll(
                    by, facts, empty -> outfit.accept(empty.holder().id()));
        } else {
            earlier.requireOutOfFight("updated");
            id = earlier.id();
            outfit.accept(earlier.holderId());
        }
        var locked = party.lock(campaignId, id);
        locked.row().experience = Math.max(locked.row().experience, arrival.experience());
        var matched = (arrival.career() instanceof Named named
                        ? matched(facts, named, locked.hero().loadout().inventory(), library)
                        : facts)
                .changed(draft -> {
                    if (earlier != null && !earlier.facts().notes().isEmpty())
                        draft.notes = earlier.facts().notes();
                });
        if (!matched.equals(locked.hero().facts())) amendments.store(by, locked, REASON, matched);
        return id;
    }

    private PaperCharacter facts(
            Membership by, Arrival arrival, @Nullable Hero earlier, Library library, List<String> remarks) {
        var before = Optional.ofNullable(earlier).map(Hero::facts);
        if (arrival.career() instanceof Exported exported) {
            var keys = arrival.gear().stream()
                    .flatMap(Outfits.Piece::withContents)
                    .map(it -> it.goods().key())
                    .collect(Collectors.toCollection(HashSet::new));
            if (earlier != null) keys.addAll(Wardrobe.of(catalog, by, earlier).known());
            var allowed = by.isDm()
                    ? exported.build().allowed()
                    : before.map(it -> it.build().allowed()).orElse(List.of());
            return new ExportedBuild(library, remarks)
                    .facts(arrival.sheet(), exported.build(), new Wardrobe(catalog.of(by), keys, by.isDm()), allowed);
        }
        var named = (Named) arrival.career();
        var picks = new TreeMap<>(before.map(PaperCharacter::picks).orElse(Map.of()));
        if (!named.weapons().isEmpty()) picks.put(WeaponTraining.KEY, new WeaponTraining(named.weapons()).write());
        var typed = PaperReader.read(arrival.sheet(), Wardrobe.forNew(catalog, by), library.rules(), picks);
        return new ImportedBuild(library, named, remarks).onto(typed);
    }

    /** The file's figures count its gear already, so what the gear adds here is taken off, and a stated AC that it gives anyway. */
    private static PaperCharacter matched(PaperCharacter facts, Named named, Inventory inventory, Library library) {
        var worn = facts.worn();
        var byGear = new Worn(null, 0, worn.baseArmorClass(), List.of(), 0, worn.otherBonus(), null);
        Function<Map<Ability, Integer>, PaperCharacter> withScores = scores -> facts.changed(draft -> {
            draft.worn = byGear;
            draft.abilities = scores;
        });
        Function<Map<Ability, Integer>, StatBlock> geared =
                scores -> new Loadout(withScores.apply(scores), inventory, library)
                        .sheet()
                        .statBlock();
        var stated = library.outline(facts).scores();
        var twice = geared.apply(facts.abilities()).abilities();
        var lowered = new EnumMap<>(facts.abilities());
        lowered.replaceAll((it, score) -> Math.max(1, score - twice.score(it) + stated.score(it)));
        var unaided = new EnumMap<>(lowered);
        named.unaidedScores().forEach((it, score) -> unaided.put(it, Math.max(1, Math.min(score, HIGHEST_SCORE))));
        // The file's own base is best, as it is right without the gear too. Gear that is not known here gives nothing.
        var scores = new EnumMap<>(facts.abilities());
        for (var base : List.of(lowered, unaided)) {
            var given = geared.apply(base).abilities();
            base.forEach((it, score) -> {
                if (given.score(it) == stated.score(it)) scores.put(it, score);
            });
        }
        var block = geared.apply(scores);
        int fromGear = block.hitPoints()
                - library.outline(withScores.apply(scores)).hitPoints().value();
        return facts.changed(draft -> {
            if (Objects.equals(worn.armorClass(), block.protection().armorClass())) draft.worn = byGear;
            draft.abilities = scores;
            draft.maxHitPoints = Math.max(1, facts.maxHitPoints() - fromGear);
        });
    }

    private static Map<String, String> lines(Hero hero) {
        var sheet = hero.figures();
        var lines = new LinkedHashMap<String, String>();
        lines.put("Hit points", Integer.toString(sheet.maxHitPoints()));
        hero.sheet().under(hero.rules()).defenses().forEach(it -> lines.put(it.label(), it.value()));
        lines.put("Speed", sheet.speed().value() + " ft.");
        lines.put(
                "Scores",
                joined(Stream.of(Ability.values())
                        .map(it ->
                                it.name() + " " + sheet.creature().abilities().score(it))));
        lines.put(
                "Attacks",
                joined(sheet.strikes().stream()
                        .map(it -> String.format(
                                Locale.ROOT, "%s (%+d)", it.name(), it.toHit().value()))));
        lines.put(
                "Features",
                joined(hero.loadout().outline().features().stream()
                        .map(Outline.Trait::name)
                        .distinct()));
        var spells = hero.loadout().outline().library().spells();
        lines.put(
                "Spells",
                joined(hero.loadout().outline().spellKeys().stream()
                        .flatMap(it -> spells.find(it).stream())
                        .map(Spell::name)
                        .sorted()));
        var inventory = hero.loadout().inventory();
        lines.put(
                "Gear",
                joined(inventory.stacks().stream()
                        .map(it -> it.name() + (it.quantity() > 1 ? " ×" + it.quantity() : ""))));
        lines.put("Coins", inventory.coins().toString());
        lines.values().removeIf(String::isEmpty);
        return lines;
    }

    private static String joined(Stream<String> parts) {
        return parts.collect(Collectors.joining(" · "));
    }
}
