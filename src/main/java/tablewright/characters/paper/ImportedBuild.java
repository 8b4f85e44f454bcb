package tablewright.characters.paper;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.characters.api.CharacterImports.ClassLevels;
import tablewright.characters.api.CharacterImports.KnownSpell;
import tablewright.characters.api.CharacterImports.Named;
import tablewright.platform.api.SearchWords;
import tablewright.rules.build.Build;
import tablewright.rules.build.Decision;
import tablewright.rules.build.Library;
import tablewright.rules.build.Outline;
import tablewright.rules.build.content.ChoiceKind;
import tablewright.rules.build.content.Talent;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.paper.PaperCharacter;
import tablewright.spells.api.SpellList;

/** Gives an imported sheet the campaign's classes, and answers their choices with what the file names. */
final class ImportedBuild {
    /** A subclass can ask for an option, and that for a spell. */
    private static final int ROUNDS = 3;

    private static final int MOST_EXTRAS = 60;

    private final Library library;
    private final Named arrival;
    private final List<String> remarks;

    ImportedBuild(Library library, Named arrival, List<String> remarks) {
        this.library = library;
        this.arrival = arrival;
        this.remarks = remarks;
    }

    PaperCharacter onto(PaperCharacter typed) {
        var facts = typed.with(Build.NONE.withLevels(levels()));
        for (int round = 0; round < ROUNDS; round++) {
            for (var decision : library.outline(facts).open()) {
                var named = answers(decision);
                if (!named.isEmpty()) facts = facts.with(facts.build().withAnswer(decision.id(), named));
            }
        }
        facts = facts.with(withFeatures(facts));
        var outline = library.outline(facts);
        arrival.classes().forEach(it -> checkSubclass(it, outline));
        outline.open().stream()
                .filter(it -> it.kind() == ChoiceKind.STYLE)
                .flatMap(it -> it.picked().stream())
                .forEach(it -> remarks.add("The file names no fighting style of this campaign, so " + library.nameOf(it)
                        + " stands in and adds to its figures until another is chosen."));
        return facts.with(withSpells(facts.build(), outline));
    }

    private List<Build.Level> levels() {
        var levels = new ArrayList<Build.Level>();
        for (var taken : arrival.classes()) {
            String key = keyOf(taken.name());
            if (key.isEmpty() && !taken.name().isEmpty()) {
                remarks.add("The class " + taken.name()
                        + " is not in this campaign, so it gives no features or spell slots.");
            }
            levels.addAll(Collections.nCopies(taken.level(), new Build.Level(key, 0, true)));
        }
        return levels;
    }

    private String keyOf(String className) {
        return library.lookUp(Talent.Kind.CLASS, className).map(Talent::key).orElse("");
    }

    private List<String> answers(Decision decision) {
        Stream<String> named = switch (decision.kind()) {
            case SUBCLASS -> arrival.classes().stream().map(ClassLevels::subclass);
            case SPELL ->
                arrival.spells().stream()
                        .filter(it -> it.prepared() || !decision.id().endsWith(".prepared"))
                        .filter(it -> it.className().isEmpty() || decision.id().startsWith(keyOf(it.className())))
                        .flatMap(it -> spell(it).stream().map(Spell::name));
            case SETTING -> Stream.empty();
            default -> arrival.features().stream().map(Build.Note::name);
        };
        var names = named.map(ImportedBuild::bare).collect(Collectors.toSet());
        return decision.options().stream()
                .filter(it -> it.isLegal() && names.contains(bare(it.label())))
                .map(Decision.Offer::key)
                .limit(decision.count())
                .toList();
    }

    /** {@code Fighting Style: Dueling} is Dueling, and {@code School of Evocation} is Evocation. */
    private static String bare(String name) {
        return String.join(
                        " ",
                        SearchWords.of(name.substring(name.indexOf(':') + 1).replaceFirst("\\s*\\(.*", "")))
                .replaceFirst("^(?:(?:school|college|circle|path|oath|way) of )?(?:the )?", "")
                .replaceFirst(" (?:domain|bloodline)$", "");
    }

    private Build withFeatures(PaperCharacter facts) {
        var had = library.outline(facts).features().stream()
                .map(it -> bare(it.name()))
                .collect(Collectors.toCollection(HashSet::new));
        var build = facts.build();
        var asText = new ArrayList<String>();
        for (var feature : arrival.features()) {
            if (!had.add(bare(feature.name())) || build.extras().size() == MOST_EXTRAS) continue;
            var known = library.lookUp(Talent.Kind.FEAT, feature.name())
                    .or(() -> library.lookUp(Talent.Kind.FEATURE, feature.name()));
            if (known.isEmpty()) asText.add(feature.name());
            build = build.with(known.map(it -> new Build.Extra(it.key(), true, null))
                    .orElse(new Build.Extra("imported-" + build.extras().size(), true, feature)));
        }
        if (!asText.isEmpty()) remarks.add("These features are kept as text: " + String.join(", ", asText) + ".");
        return build;
    }

    private void checkSubclass(ClassLevels taken, Outline outline) {
        outline.subclassOf(keyOf(taken.name()))
                .filter(it -> !bare(it.name()).equals(bare(taken.subclass())))
                .ifPresent(it -> remarks.add((taken.subclass().isEmpty()
                                ? "The file names no subclass for " + taken.name()
                                : "The subclass " + taken.subclass() + " is not in this campaign")
                        + ", so " + it.name() + " stands in until another is chosen."));
    }

    private Build withSpells(Build chosen, Outline outline) {
        var build = chosen;
        var unknown = new TreeSet<String>();
        for (var known : arrival.spells()) {
            var spell = spell(known);
            if (spell.isEmpty()) unknown.add(known.name());
            else if (!outline.spellKeys().contains(spell.get().key()) && !isPreparable(spell.get(), outline)) {
                build = build.with(
                        new Build.Studied(keyOf(known.className()), spell.get().key()), true);
            }
        }
        if (!unknown.isEmpty())
            remarks.add("These spells are not in this campaign: " + String.join(", ", unknown) + ".");
        return build;
    }

    /** Files list a cleric's whole class list, which is not hers to cast until it is prepared. */
    private static boolean isPreparable(Spell spell, Outline outline) {
        return outline.decisions().stream()
                .anyMatch(it ->
                        it.id().endsWith(".prepared") && it.offer(spell.key()).isPresent());
    }

    /** The open rules drop the wizards' names: {@code Tasha's Hideous Laughter}. */
    private Optional<Spell> spell(KnownSpell known) {
        return SpellList.named(known.name(), library.spells().all())
                .or(() -> SpellList.named(
                        known.name().replaceFirst("^\\S+['’]s ", ""),
                        library.spells().all()));
    }
}
