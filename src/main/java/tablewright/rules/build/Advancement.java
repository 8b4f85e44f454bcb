package tablewright.rules.build;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tablewright.rules.adventuring.HitDice;
import tablewright.rules.build.content.ChoiceKind;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Size;
import tablewright.rules.dice.BadInput;
import tablewright.rules.paper.PaperCharacter;
import tablewright.rules.paper.Training;
import tablewright.rules.paper.Worn;

/** Makes characters, gives them levels and takes levels back. */
public record Advancement(Library library) {
    private static final Set<ChoiceKind> COME_AND_GO = EnumSet.of(
            ChoiceKind.SUBCLASS,
            ChoiceKind.STYLE,
            ChoiceKind.FEAT,
            ChoiceKind.IMPROVEMENT,
            ChoiceKind.OPTION,
            ChoiceKind.SPELL);

    /** With nothing chosen yet: defaults stand in. {@code scores} are those before its race. */
    public PaperCharacter create(String name, Map<Ability, Integer> scores, Build build) {
        var blank = new PaperCharacter(
                name,
                "",
                "",
                build.levels().size(),
                Size.MEDIUM,
                scores,
                1,
                30,
                0,
                1,
                new Worn(null, 0, null, List.of(), 0, 0, null),
                new Training(List.of(), List.of(), List.of(), Map.of(), Map.of()),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                Map.of(),
                "",
                build);
        return titled(blank);
    }

    /** Gives the highest of these scores to the ability that the class wants most, and so on. */
    public Map<Ability, Integer> arrange(List<Integer> highestFirst, String classKey) {
        var scores = new EnumMap<Ability, Integer>(Ability.class);
        library.favoredBy(classKey).forEach(it -> scores.put(it, highestFirst.get(scores.size())));
        return scores;
    }

    /** With the race and classes that lists show for it brought up to date. */
    public PaperCharacter titled(PaperCharacter facts) {
        var whole = library.outline(facts).facts();
        return facts.changed(draft -> {
            draft.race = whole.race();
            draft.characterClass = whole.characterClass();
        });
    }

    /** Makes these choices as they stand, so that their defaults become answers. */
    public PaperCharacter settle(PaperCharacter facts, Predicate<Decision> which) {
        var settled = facts;
        for (var decision : library.outline(facts).decisions()) {
            boolean stands =
                    decision.settled() && !facts.build().answer(decision.id()).isEmpty();
            if (which.test(decision) && !stands) settled = answer(settled, decision, decision.picked());
        }
        return titled(settled);
    }

    /**
     * Keeps the earlier answers that the rules in force do not offer, ahead of the new ones, so that they count again
     * when those rules end. New answers to what is not asked are dropped.
     */
    public PaperCharacter remembering(Build earlier, PaperCharacter facts) {
        var build = facts.build();
        var asked = new HashSet<String>();
        for (var decision : library.outline(facts).decisions()) {
            asked.add(decision.id());
            var dormant = earlier.answer(decision.id()).stream()
                    .filter(it -> COME_AND_GO.contains(decision.kind())
                            && decision.offer(it).isEmpty());
            build = build.withAnswer(
                    decision.id(),
                    Stream.concat(dormant, build.answer(decision.id()).stream())
                            .distinct()
                            .toList());
        }
        for (String id : facts.build().answers().keySet()) {
            if (!asked.contains(id)) build = build.withAnswer(id, earlier.answer(id));
        }
        return facts.with(build);
    }

    /** Answers the first choice that offers this option and has room. Throws {@link BadInput} if there is none. */
    public PaperCharacter choosing(PaperCharacter facts, String option) {
        for (var decision : library.outline(facts).decisions()) {
            var given = facts.build().answer(decision.id());
            boolean hasRoom = given.size() < decision.count() && !given.contains(option);
            if (hasRoom
                    && decision.offer(option).filter(Decision.Offer::waivable).isPresent()) {
                return answer(
                        facts,
                        decision,
                        Stream.concat(given.stream(), Stream.of(option)).toList());
            }
        }
        throw new BadInput("No open choice of " + facts.name() + " offers “" + option + "”.");
    }

    public static PaperCharacter answer(PaperCharacter facts, Decision decision, List<String> values) {
        if (decision.kind() != ChoiceKind.SETTING)
            return facts.with(facts.build().withAnswer(decision.id(), values));
        var picks = new TreeMap<>(facts.picks());
        values.forEach(it -> picks.put(decision.id(), it));
        return facts.withPicks(picks);
    }

    /**
     * Adds a level.
     *
     * @param classKey may be empty for a paper character
     * @param hitPoints the roll of the Hit Die, or 0 for the fixed value; for a paper character, all that it gains
     */
    public PaperCharacter levelUp(PaperCharacter facts, String classKey, int hitPoints) {
        if (facts.level() >= Build.HIGHEST_LEVEL) throw new BadInput(facts.name() + " is at level 20, the highest.");
        var levels = new ArrayList<>(levelsOf(facts));
        levels.add(new Build.Level(classKey, hitPoints, false));
        return withLevels(facts, levels, hitPoints);
    }

    /** Its answers stay, so the same level brings the same choices back. */
    public PaperCharacter levelDown(PaperCharacter facts) {
        if (facts.level() == 1) throw new BadInput(facts.name() + " is at level 1, the lowest.");
        var levels = new ArrayList<>(levelsOf(facts));
        var last = levels.remove(levels.size() - 1);
        int lost = last.typed() ? gain(facts, last.classKey(), 0) : last.hitPoints();
        return withLevels(facts, levels, -lost);
    }

    /** A roll of the class's Hit Die, or for 0 its fixed value, and Constitution unless a house rule leaves it out. */
    public int gain(PaperCharacter facts, String classKey, int roll) {
        boolean addsConstitution =
                library.rules().all(HitDice.WithoutConstitution.class).isEmpty();
        int constitution = addsConstitution ? library.outline(facts).scores().modifier(Ability.CON) : 0;
        return Math.max(
                1, (roll == 0 ? HitPointMaximum.fixedValue(library.hitDie(classKey, facts)) : roll) + constitution);
    }

    /**
     * Puts its levels in these classes, one key a level. That is how a paper character gets a class's features and
     * spells. A roll of a Hit Die is kept if it fits the new die.
     */
    public PaperCharacter reclass(PaperCharacter facts, List<String> classKeys) {
        var keys = classKeys.iterator();
        var levels = levelsOf(facts).stream().map(level -> {
            String key = keys.next();
            boolean fits = facts.build().isPaper() || level.hitPoints() <= library.hitDie(key);
            return new Build.Level(key, fits ? level.hitPoints() : 0, level.typed());
        });
        return facts.with(facts.build().withLevels(levels.toList()));
    }

    /** One for each of its levels, also where a paper character's level was typed anew. */
    public static List<Build.Level> levelsOf(PaperCharacter facts) {
        var known = facts.build().levels();
        var typed = new Build.Level(
                known.isEmpty() ? "" : known.get(known.size() - 1).classKey(), 0, true);
        return Stream.concat(known.stream(), Stream.generate(() -> typed))
                .limit(facts.level())
                .toList();
    }

    private PaperCharacter withLevels(PaperCharacter facts, List<Build.Level> levels, int gainOnPaper) {
        return titled(facts.changed(draft -> {
            draft.build = facts.build().withLevels(levels);
            draft.level = levels.size();
            if (facts.build().isPaper()) draft.maxHitPoints = Math.max(1, facts.maxHitPoints() + gainOnPaper);
        }));
    }
}
