package tablewright.rules.build;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tablewright.characters.building.BuiltInTalents;
import tablewright.characters.building.Libraries;
import tablewright.platform.api.Notation;
import tablewright.rules.RuleBook;
import tablewright.rules.build.content.Listing;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Shield;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.paper.Armory;
import tablewright.rules.paper.PaperAttack;
import tablewright.rules.paper.PaperCharacter;
import tablewright.rules.paper.PaperSheet;
import tablewright.rules.paper.Worn;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Rack;
import tablewright.spells.api.SpellList;

/** A character built by defaults, with the starting gear that the tests have figures for. */
public final class Built {
    private static final Map<RuleChoices, Library> LIBRARIES = new ConcurrentHashMap<>();
    private static final Map<String, Weapon> WEAPONS = new HashMap<>();
    private static final Map<String, Armor> ARMORS = new HashMap<>();

    static {
        Stream.concat(Gear.WEAPONS.stream(), Rack.ALL.stream()).forEach(it -> WEAPONS.put(it.key(), it));
        Gear.ARMORS.forEach(it -> ARMORS.put(it.key(), it));
        ARMORS.put("scale-mail", new Armor("scale-mail", "Scale Mail", Armor.Weight.MEDIUM, 14, 4));
    }

    private final List<Build.Level> levels = new ArrayList<>();
    private final List<Listing> more = new ArrayList<>();
    private final List<String> wanted = new ArrayList<>();
    private final Map<String, String> picks = new HashMap<>();
    private Build build = Build.NONE.withOrigin("human", "acolyte");
    private RuleChoices rules = RuleBook.preset("standard").choices();
    private String name = "Hero";
    private List<Integer> scores;
    private boolean finalScores;
    private List<Weapon> weapons;
    private Optional<Armor> armor = Optional.empty();
    private boolean ownArmor;
    private List<Shield> shields;

    private Built() {}

    public static Built of(String classKey, int level) {
        return new Built().and(classKey, level);
    }

    public static Library library(RuleChoices rules) {
        return LIBRARIES.computeIfAbsent(
                rules,
                it -> Libraries.assemble(List.of(), it, SpellList.builtIn().all(), key -> Optional.empty()));
    }

    public Built and(String classKey, int level) {
        levels.addAll(Collections.nCopies(level, new Build.Level(classKey, 0, false)));
        return this;
    }

    public Built named(String other) {
        name = other;
        return this;
    }

    public Built race(String key) {
        build = build.withOrigin(key, build.background());
        return this;
    }

    public Built background(String key) {
        build = build.withOrigin(build.race(), key);
        return this;
    }

    /** The final scores, STR to CHA. Neither race nor levels raise them, but a feat from {@link #with} does. */
    public Built scores(Integer... six) {
        finalScores = true;
        return rawScores(six);
    }

    /** Before race and levels. */
    public Built rawScores(Integer... six) {
        scores = List.of(six);
        return this;
    }

    /** Feats or features on top of the class's, whatever their prerequisites. */
    public Built with(String... keys) {
        for (String key : keys) {
            build = build.with(new Build.Extra(key, false, null)).allowing(Decision.waiver("extra", key), true);
        }
        return this;
    }

    /** Each answers the first choice that offers it and still has room. */
    public Built choosing(String... options) {
        wanted.addAll(List.of(options));
        return this;
    }

    public Built answering(String choice, String... values) {
        build = build.withAnswer(choice, List.of(values));
        return this;
    }

    /** One more entry of content, as the built-in files would write it. */
    public Built adding(String yaml) {
        more.add(BuiltInTalents.listing(Notation.parse(yaml)));
        return this;
    }

    public Built pick(String key, String value) {
        picks.put(key, value);
        return this;
    }

    public Built wielding(Weapon... held) {
        weapons = List.of(held);
        return this;
    }

    /** Null for none. */
    public Built wearing(Armor worn) {
        armor = Optional.ofNullable(worn);
        ownArmor = true;
        return this;
    }

    public Built shields(Shield... held) {
        shields = List.of(held);
        return this;
    }

    public Built under(String preset) {
        return under(RuleBook.preset(preset).choices());
    }

    public Built under(RuleChoices choices) {
        rules = choices;
        return this;
    }

    public Library library() {
        return more.isEmpty() ? library(rules) : library(rules).with(more);
    }

    public PaperCharacter facts() {
        var advancement = new Advancement(library());
        var abilities = advancement.arrange(ScoreMethod.array(6), levels.get(0).classKey());
        if (scores != null) {
            var given = scores.iterator();
            abilities.replaceAll((ability, usual) -> given.next());
        }
        var whole = build.withLevels(levels).withFinalScores(finalScores ? levels.size() : 0);
        var facts = advancement.create(name, abilities, whole).withPicks(picks);
        for (String option : wanted) facts = advancement.choosing(facts, option);
        return facts;
    }

    public Outline outline() {
        return library().outline(facts());
    }

    public PaperSheet paper() {
        var outline = outline();
        var gear = outline.gear().stream().map(Outline.Parcel::key).distinct().toList();
        var held = weapons != null
                ? weapons
                : gear.stream().map(WEAPONS::get).filter(Objects::nonNull).toList();
        var suit = ownArmor
                ? armor
                : gear.stream().map(ARMORS::get).filter(Objects::nonNull).findFirst();
        boolean handFree = held.isEmpty() || !held.get(0).is(Weapon.Property.TWO_HANDED);
        var borne = shields != null
                ? shields
                : gear.contains("shield") && handFree ? List.of(Gear.SHIELD) : List.<Shield>of();
        var worn = new Worn(suit.map(Armor::key).orElse(null), 0, null, places(borne), 0, 0, null);
        var lines = places(held).stream().map(PaperAttack::plain).toList();
        var facts = outline.facts();
        return new PaperSheet(
                facts.with(worn, lines, facts.picks()), new Held(held, suit.orElse(null), borne), outline::endow);
    }

    public StatBlock statBlock() {
        return paper().statBlock();
    }

    public Sheet sheet() {
        return library().rules().sheet(statBlock());
    }

    private static List<String> places(List<?> things) {
        return IntStream.range(0, things.size()).mapToObj(Integer::toString).toList();
    }

    private record Held(List<Weapon> weapons, Armor suit, List<Shield> shields) implements Armory {
        @Override
        public Weapon weapon(String place) {
            return weapons.get(Integer.parseInt(place));
        }

        @Override
        public Armor armor(String key) {
            return suit;
        }

        @Override
        public Shield shield(String place) {
            return shields.get(Integer.parseInt(place));
        }
    }
}
