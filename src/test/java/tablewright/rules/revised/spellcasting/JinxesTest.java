package tablewright.rules.revised.spellcasting;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.spellcasting.Casters.all;
import static tablewright.rules.spellcasting.Casters.casts;
import static tablewright.rules.spellcasting.Casters.chips;
import static tablewright.rules.spellcasting.Casters.ogre;
import static tablewright.rules.spellcasting.Casters.talented;
import static tablewright.rules.spellcasting.Casters.wizard;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.build.Built;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.spellcasting.SpellInForce;
import tablewright.rules.spellcasting.Spellbook;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.spells.api.SpellList;
import tablewright.testing.Rule;

class JinxesTest {
    private static final RuleChoices JINXES = STANDARD.withAddOn(Jinxes.KEY, true);

    private final Figurine mira = hero("Mira");
    private final Figurine ogre = ogre("Ogre");
    private final Cue nextRound = Cue.all(mira.endsTurn(), ogre.endsTurn());
    private final Cue misses = Cue.all(casts(mira, "fire-bolt"), mira.attackRoll(2));

    @Test
    @Rule("revised.jinx.definition")
    void everyDamagingCantripIsAJinx() {
        var rules = RuleBook.assemble(JINXES).sheetRules();
        assertThat(SpellList.builtIn().all().stream()
                        .filter(it -> SpellInForce.of(it, rules).jinx())
                        .map(Spell::key))
                .containsExactlyInAnyOrder(
                        "acid-splash",
                        "chill-touch",
                        "eldritch-blast",
                        "fire-bolt",
                        "magic-stone",
                        "poison-spray",
                        "produce-flame",
                        "ray-of-frost",
                        "sacred-flame",
                        "shillelagh",
                        "shocking-grasp",
                        "vicious-mockery");
    }

    @Test
    @Rule("revised.jinx.recharge")
    void aUsedJinxRechargesOnAFiveOrSixAndAfterTheFight() {
        wizard(mira, 1, "fire-bolt");
        var scene = fightUnder(JINXES, mira, ogre).when(misses, nextRound, mira.d6(4), casts(mira, "fire-bolt"));
        assertThat(scene.log()).endsWith("Mira cannot cast Fire Bolt: it is recharging.");
        assertThat(scene.the(mira).vitals().lasting()).isEmpty();
        scene.when(nextRound, mira.d6(5), misses);
    }

    @Test
    @Rule("revised.jinx.scaling")
    void aJinxGainsADieAtLevelFiveAndNoMore() {
        Map.of(4, 1, 5, 2, 11, 2, 17, 2).forEach((level, dice) -> {
            var caster = wizard(hero("Mira"), level, "fire-bolt");
            fightUnder(JINXES, caster, ogre)
                    .when(casts(caster, "fire-bolt"), caster.attackRoll(5), caster.d10(all(dice, 2)))
                    .then(ogre)
                    .hasLost(2 * dice);
        });
    }

    @Test
    @Rule("revised.feat.combat-caster-recharge")
    void combatCasterRechargesOnAFourAndWithPotentJinxesOnAThree() {
        talented(wizard(mira, 1, "fire-bolt"), "combat-caster");
        assertThat(chipsAfterRolling(3)).containsExactly("Fire Bolt: recharging");
        assertThat(chipsAfterRolling(4)).isEmpty();

        talented(mira, "potent-jinxes");
        assertThat(chipsAfterRolling(2)).containsExactly("Fire Bolt: recharging");
        assertThat(chipsAfterRolling(3)).isEmpty();
    }

    private List<String> chipsAfterRolling(int face) {
        return chips(fightUnder(JINXES, mira, ogre)
                .when(misses, nextRound, mira.d6(face))
                .the(mira));
    }

    @Test
    @Rule("revised.feat.combat-caster-jinx")
    void combatCasterTeachesOneMoreJinxFromAnyClass() {
        var before =
                Spellbook.of(Built.of("cleric", 4).under("revised").sheet()).all();
        var after = Spellbook.of(Built.of("cleric", 4)
                        .under("revised")
                        .with("combat-caster")
                        .choosing("eldritch-blast")
                        .sheet())
                .all();
        assertThat(after)
                .hasSize(before.size() + 1)
                .anyMatch(it -> it.spell().key().equals("eldritch-blast"));
    }
}
