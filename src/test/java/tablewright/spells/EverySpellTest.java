package tablewright.spells;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Damage;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Branching;
import tablewright.rules.content.feature.Ending;
import tablewright.rules.content.feature.Magical;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Requirement;
import tablewright.rules.content.feature.Rolled;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.dice.Dice;
import tablewright.rules.features.text.SpellText;
import tablewright.rules.fight.Concentration;
import tablewright.rules.fight.Effect;
import tablewright.rules.spellcasting.SlotsSpent;
import tablewright.rules.testing.Figurine;
import tablewright.spells.api.SpellList;

class EverySpellTest {
    private static final SpellList SPELLS = SpellList.builtIn();
    private static final List<Spell> AUTOMATED =
            SPELLS.all().stream().filter(Spell::automated).toList();
    private static final List<String> BEYOND_THE_SRD =
            List.of("control-flames", "magic-stone", "sickening-radiance", "invulnerability");

    /** They end what nobody in the rehearsal has. */
    private static final List<String> NOTHING_TO_END =
            List.of("dispel-magic", "remove-curse", "greater-restoration", "lesser-restoration");

    /** With no map, there is nowhere to go. */
    private static final List<String> NOWHERE_TO_GO = List.of("misty-step", "dimension-door");

    /** Where a spell departs from the figures of its text, as docs/reference/spells.md says: its dice, save and area here. */
    private static final Map<String, String> SIMPLIFIED = Map.ofEntries(
            entry("light", ",,"),
            entry("web", ",dex,cube 20"),
            entry("slow", ",wis,"),
            entry("tiny-hut", ",,"),
            entry("dimension-door", ",,"),
            entry("guardian-of-faith", "20,dex,sphere 15"),
            entry("mass-cure-wounds", "3d8,,"),
            entry("wall-of-stone", ",,wall 100"),
            entry("fire-storm", "7d10,dex,cube 30"),
            entry("reverse-gravity", "10d6,dex,sphere 50"));

    @Test
    void everySpellOfTheSrdIsThereWithFourThatRevisedChanges() {
        assertThat(SPELLS.all()).hasSize(319 + BEYOND_THE_SRD.size()).allSatisfy(spell -> {
            assertThat(spell.description()).isNotBlank();
            assertThat(spell.classes()).isNotEmpty();
        });
    }

    @Test
    void atLeast170ChangeSomethingInAFightWithNoRuling() {
        assertThat(AUTOMATED)
                .filteredOn(it -> !SpellText.describe(it).isEmpty())
                .hasSizeGreaterThanOrEqualTo(170);
    }

    @Test
    void theDocsStateTheCount() throws IOException {
        assertThat(Files.readAllLines(Path.of("docs/reference/spells.md")))
                .anyMatch(row -> row.startsWith("| Automated | " + AUTOMATED.size() + " |"))
                .anyMatch(
                        row -> row.startsWith("| DM applies | " + (SPELLS.all().size() - AUTOMATED.size()) + " |"));
    }

    @Test
    void eachHasTheLevelDiceSaveAndAreaOfTheSrd() throws IOException {
        var table = Files.readAllLines(Path.of("src/test/resources/spells/srd-figures.csv")).stream()
                .collect(Collectors.toMap(row -> row.split(",", 2)[0], row -> row));
        SIMPLIFIED.forEach(
                (key, figures) -> table.put(key, key + "," + SPELLS.get(key).level() + "," + figures));
        SoftAssertions.assertSoftly(softly -> SPELLS.all().stream()
                .filter(it -> it.automated() ? !BEYOND_THE_SRD.contains(it.key()) : table.containsKey(it.key()))
                .forEach(it -> softly.assertThat(figures(it)).isEqualTo(table.get(it.key()))));
    }

    @Test
    void eachIsCastInPlain5e() {
        castAll("standard");
    }

    @Test
    void eachIsCastUnder5eRevised() {
        castAll("revised");
    }

    @Test
    void eachIsCastUnderAllHouseRules() {
        castAll("all");
    }

    private static void castAll(String preset) {
        var rules = RuleBook.preset(preset).choices();
        var faults = new ArrayList<String>();
        for (var spell : AUTOMATED) {
            try {
                cast(spell, rules, preset.equals("standard"));
            } catch (AssertionError | RuntimeException fault) {
                faults.add(spell.key() + ": " + fault.toString().replaceAll("\\s+", " "));
            }
        }
        assertThat(String.join("\n", faults)).isEmpty();
    }

    private static void cast(Spell spell, RuleChoices rules, boolean plain) {
        var mira = Rehearsal.mira(spell.isCantrip() ? 1 : 17, spell.key())
                .attack("Club", 0, Damage.parse("4 bludgeoning"));
        var tom = Figurine.hero("Tom").hitPoints(100);
        var foe = Rehearsal.foe("Ogre", isForBeasts(spell) ? "beast" : "humanoid");
        var ogre = Rehearsal.casting(foe, 1, "bless").score(Ability.INT, isForBeasts(spell) ? 2 : 10);
        var play = new Rehearsal(rules, mira, tom, ogre, Rehearsal.foe("Golem", "construct"));
        play.byHand(dm -> dm.setHitPoints(play.the(tom), spell.key().equals("spare-the-dying") ? 0 : 40))
                .hurts(ogre, "80 force");
        if (spell.affects() instanceof Affects.Dead) play.byHand(dm -> dm.setExhaustion(play.the(tom), 7));
        var before = state(play);

        var cue = spell.cue();
        if (cue == null) {
            play.casts(mira, spell.key(), "level-" + spell.level(), tom.id(), "all-enemies", "Ogre");
        } else {
            play.rolling(ogre, 13)
                    .rolling(mira, 2)
                    .does(
                            ogre,
                            cue == Spell.Cue.SEES_A_SPELL ? "spell-bless" : "Club",
                            mira.id(),
                            "level-" + spell.level());
        }
        var states = new HashSet<String>();
        play.until(
                () -> {
                    states.add(state(play));
                    return play.fight().clock().round() > 2 || play.fight().isOver();
                },
                "the end");

        assertThat(play.told()).anyMatch(line -> line.contains("casts " + spell.name()));
        assertThat(play.told()).noneMatch(line -> line.contains("by hand"));
        if (!NOTHING_TO_END.contains(spell.key())
                && !NOWHERE_TO_GO.contains(spell.key())
                && cue != Spell.Cue.SEES_A_SPELL) {
            assertThat(states).as("What changed, in %s", play.told()).anyMatch(it -> !it.equals(before));
        }
        if (plain
                && spell.outcomes().get(0) instanceof Rolled.Save save
                && !save.damage().isEmpty()) {
            assertThat(play.rolls())
                    .contains(save.damage().get(0).dice().toString().replaceFirst("\\+.*", ""));
        }
    }

    private static boolean isForBeasts(Spell spell) {
        return spell.requires().contains(new Requirement.TargetType(List.of("beast")));
    }

    /** Without what any casting spends or keeps up. */
    private static String state(Rehearsal play) {
        return play.fight().combatants().stream()
                .map(it -> it.vitals().hitPoints() + " " + it.vitals().temporaryHitPoints() + " "
                        + it.vitals().life()
                        + it.effects().ofType(Effect.class).stream()
                                .filter(effect ->
                                        !(effect instanceof SlotsSpent || effect instanceof Concentration.Upheld))
                                .map(Effect::label)
                                .toList())
                .collect(Collectors.joining("; "));
    }

    private static String figures(Spell spell) {
        return String.join(
                ",",
                spell.key(),
                Integer.toString(spell.level()),
                first(spell.everyOutcome().flatMap(EverySpellTest::dice).filter(it -> !it.equals("0"))),
                first(spell.everyOutcome().flatMap(EverySpellTest::saves).map(Ability::key)),
                first(Stream.concat(
                                Stream.ofNullable(spell.affects()),
                                spell.everyOutcome()
                                        .flatMap(it -> it instanceof Branching.Aim aim
                                                ? Stream.of(aim.affects())
                                                : Stream.empty()))
                        .flatMap(EverySpellTest::area)));
    }

    private static String first(Stream<String> values) {
        return values.findFirst().orElse("");
    }

    private static Stream<String> dice(Outcome outcome) {
        Stream<Dice> dice = Stream.empty();
        if (outcome instanceof Bodily.DealDamage it) dice = it.damage().stream().map(Damage::dice);
        if (outcome instanceof Rolled.Save it) dice = it.damage().stream().map(Damage::dice);
        if (outcome instanceof Rolled.SpellAttack it)
            dice = it.damage().stream().map(Damage::dice);
        if (outcome instanceof Bodily.Heal it) dice = Stream.of(it.amount());
        if (outcome instanceof Bodily.ShareHealing it) dice = Stream.of(Dice.flat(it.amount()));
        if (outcome instanceof Bodily.Grant it) dice = Stream.of(it.amount());
        if (outcome instanceof Branching.HitPointPool it) dice = Stream.of(it.amount());
        if (outcome instanceof Abiding.Effect it) {
            dice = Stream.concat(
                    Stream.ofNullable(it.hitPoints()),
                    it.modifiers().stream()
                            .flatMap(EverySpellTest::dice)
                            .filter(die -> !die.terms().isEmpty()));
        }
        return dice.map(it -> it.toString().replace("-", ""));
    }

    private static Stream<Dice> dice(Modifier modifier) {
        if (modifier instanceof Modifier.When it) return it.modifiers().stream().flatMap(EverySpellTest::dice);
        if (modifier instanceof Modifier.Bonus it) return Stream.of(it.amount());
        if (modifier instanceof Modifier.SpareDie it) return Stream.of(it.amount());
        if (modifier instanceof Modifier.ExtraDamage it) return Stream.of(it.amount());
        return modifier instanceof Modifier.Wields it ? Stream.of(it.die()) : Stream.empty();
    }

    private static Stream<Ability> saves(Outcome outcome) {
        if (outcome instanceof Abiding.Effect effect) {
            return effect.ends().stream()
                    .flatMap(it -> it instanceof Ending.RepeatedSave save
                            ? Stream.ofNullable(save.ability())
                            : Stream.empty());
        }
        if (outcome instanceof Magical.Zone zone)
            return Stream.ofNullable(zone.barrier()).flatMap(it -> Stream.ofNullable(it.save()));
        return outcome instanceof Rolled.Save save ? Stream.of(save.ability()) : Stream.empty();
    }

    private static Stream<String> area(Affects affects) {
        if (affects instanceof Affects.Area it) return Stream.of(it.shape().key() + " " + it.feet());
        if (affects instanceof Affects.Wall it) return Stream.of("wall " + it.feet());
        return affects instanceof Affects.Around it ? Stream.of("around " + it.within()) : Stream.empty();
    }
}
