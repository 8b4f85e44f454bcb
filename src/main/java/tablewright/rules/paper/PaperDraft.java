package tablewright.rules.paper;

import java.util.List;
import java.util.Map;
import tablewright.rules.build.Build;
import tablewright.rules.content.Ability;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Size;

/** A {@link PaperCharacter} while it is being changed. */
public final class PaperDraft {
    public String name;
    public String race;
    public String characterClass;
    public int level;
    public Size size;
    public Map<Ability, Integer> abilities;
    public int maxHitPoints;
    public int speed;
    public int initiativeBonus;
    public int attacksPerAction;
    public Worn worn;
    public Training training;
    public List<PaperAttack> attacks;
    public List<DamageType> resistances;
    public List<DamageType> immunities;
    public List<DamageType> vulnerabilities;
    public Map<String, String> picks;
    public String notes;
    public Build build;

    PaperDraft(PaperCharacter from) {
        name = from.name();
        race = from.race();
        characterClass = from.characterClass();
        level = from.level();
        size = from.size();
        abilities = from.abilities();
        maxHitPoints = from.maxHitPoints();
        speed = from.speed();
        initiativeBonus = from.initiativeBonus();
        attacksPerAction = from.attacksPerAction();
        worn = from.worn();
        training = from.training();
        attacks = from.attacks();
        resistances = from.resistances();
        immunities = from.immunities();
        vulnerabilities = from.vulnerabilities();
        picks = from.picks();
        notes = from.notes();
        build = from.build();
    }

    PaperCharacter finish() {
        return new PaperCharacter(
                name,
                race,
                characterClass,
                level,
                size,
                abilities,
                maxHitPoints,
                speed,
                initiativeBonus,
                attacksPerAction,
                worn,
                training,
                attacks,
                resistances,
                immunities,
                vulnerabilities,
                picks,
                notes,
                build);
    }
}
