package tablewright.rules.classes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import tablewright.rules.content.Abilities;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;

/** The bearer has a beast's body and its own mind. */
record BeastShape(String beast) implements Effect.BorrowedBody, Qualities.Source, AtLeisure.Source {
    /** The beast's hit points. They are kept apart, because each different shape has a sheet of its own. */
    record Health(int left, int maximum) implements Effect {
        @Override
        public String label() {
            return "Beast: " + left + " of " + maximum + " hit points";
        }

        @Override
        public Audience audience() {
            return Audience.OWNER;
        }

        @Override
        public boolean outlastsFight() {
            return true;
        }

        /** The DM may have lifted the shape by hand. Antimagic only suspends it. */
        @Override
        public void turnStarts(Combatant bearer, Fight fight, Table table) {
            if (!bearer.effects().has(BeastShape.class) && !Qualities.has(bearer, Quality.NO_MAGIC)) {
                bearer.effects().remove(this);
            }
        }
    }

    @Override
    public String label() {
        return "Wild Shape: " + beast;
    }

    @Override
    public boolean gives(Combatant bearer, Quality quality) {
        return quality == Quality.NO_SPELLS && !Using.has(bearer, "beast-spells");
    }

    @Override
    public StatBlock reshape(StatBlock druid) {
        var body = druid.forms().stream()
                .filter(it -> it.name().equals(beast))
                .findFirst()
                .orElse(druid);
        var abilities = body.abilities()
                .with(Ability.INT, druid.abilities().intelligence())
                .with(Ability.WIS, druid.abilities().wisdom())
                .with(Ability.CHA, druid.abilities().charisma());
        return druid.changed(draft -> {
            draft.size = body.size();
            draft.abilities = abilities;
            draft.speed = body.speed();
            draft.protection = body.protection();
            draft.saves = better(druid, druid.saves(), body.saves(), abilities, it -> it);
            draft.skills = better(druid, druid.skills(), body.skills(), abilities, Skill::ability);
            draft.attacks = body.attacks();
            draft.routines = body.routines();
            draft.sensesUnseen = body.sensesUnseen();
            draft.nature = new Nature(
                    body.nature().type(),
                    0,
                    druid.nature().level(),
                    druid.nature().hitDice(),
                    body.nature().speeds(),
                    false);
            draft.features = Stream.concat(druid.features().stream(), body.features().stream())
                    .toList();
        });
    }

    /** The druid's proficiencies on the new scores, or the beast's own bonus if that is higher. */
    private static <K> Map<K, Integer> better(
            StatBlock druid, Map<K, Integer> own, Map<K, Integer> beasts, Abilities now, Function<K, Ability> ability) {
        var bonuses = new HashMap<>(beasts);
        own.forEach((key, bonus) -> bonuses.merge(
                key, bonus - druid.modifier(ability.apply(key)) + now.modifier(ability.apply(key)), Math::max));
        bonuses.replaceAll((key, bonus) -> Math.max(bonus, now.modifier(ability.apply(key))));
        return bonuses;
    }

    @Override
    public int absorb(int damage, Combatant bearer, Table table) {
        var health = bearer.effects().first(Health.class);
        if (health != null && damage < health.left()) {
            bearer.effects().replace(health, new Health(health.left() - damage, health.maximum()));
            return damage;
        }
        revert(bearer, table);
        return health == null ? 0 : health.left();
    }

    @Override
    public void heal(int amount, Combatant bearer) {
        for (var health : bearer.effects().ofType(Health.class)) {
            bearer.effects()
                    .replace(health, new Health(Math.min(health.maximum(), health.left() + amount), health.maximum()));
        }
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        return List.of(new SimpleDeed(
                "own-shape", "Take your own shape", "", Cost.BONUS_ACTION, (it, in, table) -> revert(it, table)));
    }

    @Override
    public boolean outlastsFight() {
        return true;
    }

    /** The DM may have taken the beast's hit points away by hand. */
    @Override
    public void turnStarts(Combatant bearer, Fight fight, Table table) {
        if (bearer.has(Condition.UNCONSCIOUS) || !bearer.effects().has(Health.class)) {
            revert(bearer, table);
        }
    }

    private void revert(Combatant bearer, Table table) {
        bearer.effects().remove(this);
        bearer.effects().removeAll(Health.class);
        bearer.fight().geometry().refit(bearer.fight(), bearer);
        table.tell(WildShape.RULE, "{} is a beast no longer.", bearer);
    }
}
