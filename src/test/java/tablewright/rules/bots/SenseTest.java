package tablewright.rules.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.bestiary.PlainBestiary;
import tablewright.rules.RuleBook;
import tablewright.rules.build.Built;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.Wounds;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.fight.geometry.SquareGrid;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Scene;
import tablewright.spells.Rehearsal;

/** What a DM would expect of a sensible player. */
@Tag("engine-only")
class SenseTest {
    private final List<String> deeds = new ArrayList<>();

    private BotTable table(Style style) {
        return new BotTable(new SplittableRandom(1), new Styles(style, style)) {
            @Override
            public boolean listening() {
                return true;
            }

            @Override
            public void report(Line line) {
                if (line.kind() == Line.Kind.DEED) {
                    deeds.add(line.text());
                }
            }
        };
    }

    /** The deeds of the first combatant's turn, once the others are left with these hit points. */
    private List<String> turnOfFirst(Fight fight, Style style, int... hitPoints) {
        var table = table(style);
        var first = fight.combatants().get(0);
        if (fight.clock().round() == 0) {
            fight.step(table);
        }
        for (int i = 0; i < hitPoints.length; i++) {
            var other = fight.combatants().get(i + 1);
            var harm = new Harm(Potency.MUNDANE).add(other.health().hitPoints() - hitPoints[i], DamageType.FORCE);
            Wounds.inflictWhole(harm, other, fight, table);
        }
        fight.clock().goTo(fight.order().all().indexOf(first));
        deeds.clear();
        while (fight.active().equals(first) && !fight.isOver()) {
            fight.step(table);
        }
        return deeds;
    }

    private List<String> turnOfFirst(Skirmish skirmish, int... hitPoints) {
        return turnOfFirst(skirmish.fight(), Style.FOCUS_FIRE, hitPoints);
    }

    private static Skirmish party(int level, String... classes) {
        return new Skirmish("standard").heroes(Side.PARTY, level, classes);
    }

    @Test
    void aWizardBlastsACrowdAndKeepsItsSlotsFromTheLastOrc() {
        assertThat(turnOfFirst(party(5, "wizard").foes(6, "humanoid", "orc"))).startsWith("wizard casts Fireball.");
        assertThat(turnOfFirst(party(5, "wizard").foes(1, "humanoid", "orc"), 4).get(0))
                .matches("wizard casts (Fire Bolt|Ray of Frost|Shocking Grasp)\\.");
    }

    @Test
    void aHigherSlotIsSpentOnlyWhereItsDiceCount() {
        var mira = Rehearsal.mira(7, "fireball").statBlock();

        assertThat(turnOfFirst(party(7).add(Side.PARTY, 1, mira).foes(6, "giant", "ogre")))
                .containsExactly("Mira casts Fireball at level 4.");
        assertThat(turnOfFirst(party(7).add(Side.PARTY, 1, mira).foes(6, "humanoid", "orc")))
                .containsExactly("Mira casts Fireball.");
    }

    @Test
    void aFallenTrollIsBurned() {
        assertThat(turnOfFirst(party(5, "druid").foes(2, "giant", "troll"), 84, 0))
                .anyMatch(it ->
                        it.matches("druid (casts|attacks Troll 2:) (Produce Flame|Flaming Sphere|Flame Blade).*"));
        assertThat(turnOfFirst(party(1, "fighter").foes(2, "giant", "troll"), 0))
                .containsExactly("fighter attacks Troll 2: Longsword.");
    }

    @Test
    void aClericRaisesTheDyingAndAPaladinCastsNoSanctuary() {
        assertThat(turnOfFirst(party(1, "cleric", "fighter").foes(3, "humanoid", "orc"), 0))
                .startsWith("cleric casts Healing Word.");
        assertThat(turnOfFirst(party(5, "paladin", "wizard").foes(3, "giant", "ogre"), 20))
                .isNotEmpty()
                .noneMatch(it -> it.contains("Sanctuary"));
    }

    @Test
    void theWeaponIsOneThatTheTargetFeels() {
        var mira = hero("Mira")
                .attack("Axe", 5, slashing("1d12"))
                .attack("Club", 5, Damage.of("1d6", DamageType.BLUDGEONING));
        var jelly = monster("Jelly").trait(DamageTrait.Kind.IMMUNITY, DamageType.SLASHING);

        assertThat(turnOfFirst(fightUnder(STANDARD, mira, jelly).fight(), Style.FOCUS_FIRE))
                .containsExactly("Mira attacks Jelly: Club.");
    }

    @ParameterizedTest
    @CsvSource({"FOCUS_FIRE, Orc 1", "SPREAD, Orc 2"})
    void theStyleDecidesTheTarget(Style style, String target) {
        assertThat(turnOfFirst(party(1, "fighter").foes(2, "humanoid", "orc").fight(), style, 5))
                .containsExactly("fighter attacks " + target + ": Longsword.");
    }

    @Test
    void theCautiousTendTheDyingAtOnce() {
        assertThat(turnOfFirst(
                        party(1, "fighter", "rogue").foes(2, "humanoid", "orc").fight(), Style.CAUTIOUS, 0))
                .containsExactly("fighter gives first aid to rogue.");
        assertThat(turnOfFirst(party(1, "fighter", "rogue").foes(2, "humanoid", "orc"), 0))
                .singleElement()
                .asString()
                .contains("attacks");
    }

    @Test
    void aStrongArmTopplesAFoeForThoseWhoStrikeNext() {
        var mira = hero("Mira").skill(Skill.ATHLETICS, 9).attack("Fist", 5, slashing("2"));
        var tor = hero("Tor").attack("Axe", 5, slashing("30"));
        var ogre = monster("Ogre").hitPoints(90);

        assertThat(turnOfFirst(fightUnder(STANDARD, mira, tor, ogre).fight(), Style.FOCUS_FIRE))
                .containsExactly("Mira tries to shove Ogre.");
        assertThat(turnOfFirst(fightUnder(STANDARD, mira, ogre, tor).fight(), Style.FOCUS_FIRE))
                .containsExactly("Mira attacks Ogre: Fist.");
    }

    @Test
    void aShotIsCalledAtAGapInPlate() {
        var rules = Scene.SPEED.withAddOn("called-shots", true);
        var mira = hero("Mira").attack("Knife", 7, slashing("1d4+4"));
        var knight = monster("Knight").hitPoints(50).wearing(Gear.PLATE);

        var scene = fightUnder(rules, mira, knight).untilAsked();
        scene.fight().step(new BotTable(new SplittableRandom(1)) {
            @Override
            public <T extends Choice> T choose(Combatant chooser, Question<T> question) {
                var answer = super.choose(chooser, question);
                deeds.add(answer.label());
                return answer;
            }
        });

        assertThat(deeds).startsWith("Called shot", "Find a gap");
    }

    @Test
    void aHealerWalksOverToTheDying() {
        var rules = RuleBook.assemble(STANDARD);
        var ranger = new Combatant(
                "r",
                "ranger",
                Side.PARTY,
                Built.of("ranger", 3).choosing("cure-wounds").sheet());
        var rogue = new Combatant("t", "rogue", Side.PARTY, Built.of("rogue", 3).sheet());
        var orc = new Combatant("o", "Orc", Side.FOES, rules.sheet(PlainBestiary.creature("humanoid", "orc")));
        ranger.placeAt(new Square(5, 1));
        rogue.placeAt(new Square(1, 1));
        orc.placeAt(new Square(15, 1));
        var fight = new Fight(rules, new SquareGrid(BattleMap.empty(20, 5)), List.of(ranger, rogue, orc));

        assertThat(turnOfFirst(fight, Style.FOCUS_FIRE, 0)).contains("ranger casts Cure Wounds.");
        assertThat(rogue.isStanding()).isTrue();
    }
}
