package tablewright.exchange.creatures;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.exchange.creatures.Reading.ofBody;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ActionTextTest {
    private static final String HIT =
            "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage";
    private static final String ATTACKS = "Actions\nBite. " + HIT + ".\nClaw. " + HIT + ".\nTail Spike. "
            + "Ranged Weapon Attack: +3 to hit, range 30/60 ft., one target. Hit: 1 piercing damage.\n";

    @Test
    void aSaveAfterAHitStaysWithItsAttackAndTheNextActionIsRead() {
        ofBody("Actions\nSting. " + HIT
                        + ", and the target must succeed on a DC 12 Constitution saving throw or be poisoned.\n"
                        + "Bite. " + HIT + ".")
                .hasProblemsAt()
                .has("""
                        attacks:
                          Sting: {toHit: 5, ability: str, reach: 5, damage: 1d8+3 piercing}
                          Bite: {toHit: 5, ability: str, reach: 5, damage: 1d8+3 piercing}
                        features:
                          - {name: Sting, use: attack, outcomes: {save: {ability: con, dc: 12, failure: {effect: {conditions: poisoned}}}}}
                        """);
    }

    @Test
    void ridersGrappleAndWorsen() {
        assertRider(
                ", and the target is grappled (escape DC 13). Until this grapple ends, the target is restrained.",
                "{grapple: {escape: 13, conditions: restrained}}");
        assertRider(
                ". The target must make a DC 11 Wisdom saving throw. On a failure, it is stunned for 1 minute. It can repeat the"
                        + " saving throw at the end of each of its turns.",
                "{save: {ability: wis, dc: 11, failure: {effect: {conditions: stunned, ends: [rounds: 10, save]}}}}");
        assertRider(
                ". If the target is a Humanoid, it is subjected to the following effect. Constitution Saving Throw: DC 11. First"
                        + " Failure: The target has the Restrained condition. It repeats the save at the end of its next turn."
                        + " Second Failure: The target has the Paralyzed condition instead of the Restrained condition.",
                "{if: {requires: {target-type: humanoid}, then: {save: {ability: con, dc: 11, failure: {effect:"
                        + " {conditions: restrained, ends: {save: {failure: {effect: {conditions: paralyzed}}}}}}}}}}");
    }

    @Test
    void whatHangsOnSomethingNotUnderstoodIsOnlyANote() {
        for (var proviso : List.of(
                "plus 3 (1d6) fire damage while it is angry.",
                "or 12 (2d8 + 3) piercing damage with its horn blessed.",
                "plus 7 (2d6) radiant damage against undead.",
                "If the moon is full, the target must succeed on a DC 12 Wisdom saving throw or be stunned.",
                "The target must succeed on a Wisdom saving throw or be stunned.")) {
            ofBody("Actions\nBite. " + HIT + (Character.isUpperCase(proviso.charAt(0)) ? ". " : ", ") + proviso)
                    .hasProblemsAt("Actions › Bite")
                    .has("attacks: {Bite: {toHit: 5, ability: str, reach: 5, damage: 1d8+3 piercing}}")
                    .has("features: [{name: Bite, use: attack, outcomes: {note: \"" + proviso + "\"}}]");
        }
    }

    @Test
    void multiattacks() {
        var routines = Map.of(
                "makes three attacks: one with its bite and two with its claws.",
                        "[{attacks: {Bite: 1, Claw: 2}, kind: any}]",
                "makes two attacks, using Bite or Claw in any combination.",
                        "[{attacks: {Bite or Claw: 2}, kind: any}]",
                "makes two attacks with its bite and claws.", "[{attacks: {Bite: 1, Claw: 1}, kind: any}]",
                "attacks with its claws twice.", "[{attacks: {Claw: 2}, kind: any}]",
                "makes three melee attacks or two ranged attacks.",
                        "[{attacks: {Bite or Claw: 3}, kind: melee}, {attacks: {Tail Spike: 2}, kind: ranged}]",
                "makes two claw attacks. It can use its spikes in place of one claw attack.",
                        "[{attacks: {Claw: 1, Claw or Tail Spike: 1}, kind: any}]");
        routines.forEach((text, expected) -> ofBody(ATTACKS + "Multiattack. The lurker " + text)
                .hasProblemsAt()
                .has("multiattack: " + expected));
        ofBody(ATTACKS + "Multiattack. It makes 1d4 bite attacks.")
                .hasProblemsAt("Actions › Multiattack")
                .has("multiattack: []");
    }

    @Test
    void breathsShareOneRecharge() {
        ofBody("""
                Actions
                Breath Weapons (Recharge 6). The lurker uses one of the following breath weapons.
                Mud Breath. Mud fills a 15-foot cone. Each creature there must make a DC 12 Dexterity saving throw,
                taking 7 (2d6) cold damage on a failed save, or half as much damage on a successful one.
                Gale Breath. Each creature within 10 feet must succeed on a DC 12 Strength saving throw or be pushed 10 feet.
                """).hasProblemsAt().has("""
                features:
                  - name: Mud Breath
                    use: action
                    limit: {recharge: 6}
                    affects: {area: {shape: cone, feet: 15}}
                    outcomes: {save: {ability: dex, dc: 12, damage: 2d6 cold, halfOnSuccess: true}}
                  - name: Gale Breath
                    use: action
                    limit: {shared-with: Mud Breath}
                    affects: {around: 10}
                    outcomes: {save: {ability: str, dc: 12, failure: {push: 10}}}
                """);
    }

    @Test
    void traitsAreKnownByNameOrByWording() {
        ofBody("""
                Legendary Resistance (2/Day). It shrugs things off.
                Knitting Flesh. The lurker regains 5 hit points at the start of its turn.
                Rush. If the lurker moves at least 15 feet straight toward a target and then hits it with a bite attack on the
                same turn, the target takes an extra 3 (1d6) piercing damage.
                Slink. The lurker can take the Dash or Hide action as a bonus action.
                Fade. As a bonus action, the lurker turns invisible until it attacks.
                Old Grudge. It hates herons.
                """ + ATTACKS).hasProblemsAt("Traits › Old Grudge").has("""
                features:
                  - {name: Legendary Resistance, use: free, trigger: failed-save, limit: {per-day: 2}, outcomes: {fate: succeeds}}
                  - {name: Knitting Flesh, trigger: turn-start, outcomes: {heal: 5}}
                  - {name: Rush, trigger: hit, requires: [with: Bite, charged: 15], outcomes: {damage: 1d6 piercing}}
                  - {name: Slink, use: bonus-action, outcomes: {take: [dash, hide]}}
                  - name: Fade
                    use: bonus-action
                    outcomes: {itself: {effect: {conditions: invisible, ends: [concentration, at: target-attacks]}}}
                  - {name: Old Grudge, outcomes: {note: It hates herons.}}
                """);
    }

    @Test
    void anUnknownSpellIsListedAndTheOthersAreKept() {
        var read = ofBody("""
                Innate Spellcasting. Its spellcasting ability is Charisma (spell save DC 12).
                At will: light, bog lantern
                1/day each: Melf's acid arrow, invisibility (self only)
                """).hasProblemsAt("Traits › Innate Spellcasting").has("""
                spellcasting:
                  ability: cha
                  dc: 12
                  innate: [Light, {spell: Acid Arrow, perDay: 1}, {spell: Invisibility, perDay: 1, selfOnly: true}]
                """);
        assertThat(read.problems().get(0).message()).contains("bog lantern");
    }

    @Test
    void spanishAttacksAreReadToo() {
        ofBody(
                        "Actions\nCola. Ataque de arma cuerpo a cuerpo: +5 al ataque, alcance 10 pies, un objetivo. Impacto: 6 (1d6+3) de daño contundente.")
                .hasProblemsAt()
                .has("attacks: {Cola: {toHit: 5, ability: str, reach: 10, damage: 1d6+3 bludgeoning}}");
    }

    private static void assertRider(String rider, String outcomes) {
        ofBody("Actions\nBite. " + HIT + rider)
                .hasProblemsAt()
                .has("features: [{name: Bite, use: attack, outcomes: " + outcomes + "}]");
    }
}
