package tablewright.characters.adventuring;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Calendar;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.Rulesets;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.Characters;
import tablewright.characters.api.Scene;
import tablewright.characters.api.Scenes;
import tablewright.characters.api.Stage;
import tablewright.platform.api.Refusal;
import tablewright.rules.adventuring.ventures.Outing;
import tablewright.rules.adventuring.ventures.Particulars;
import tablewright.rules.adventuring.ventures.Venture;
import tablewright.rules.adventuring.ventures.Ventures;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.paper.Aging;

/** Sets ventures going, for pages and scripts alike, and says beforehand what they would ask of each character. */
@ApplicationScoped
class Expeditions implements Scene<Expeditions.Plan> {
    @Inject
    Characters characters;

    @Inject
    Scenes scenes;

    /** Without the clock, time passes for those who take part and for nobody else. */
    record Plan(String venture, Map<String, String> particulars, boolean movesClock) {}

    /**
     * What somebody asks for.
     *
     * @param characters their ids, or null for those who usually take part
     * @param typed by the keys of the venture's fields; one that is missing has its usual value
     */
    record Request(String venture, @Nullable List<Long> characters, Map<String, String> typed, boolean movesClock) {}

    /** What a venture would come to, before any die is rolled. */
    public record Outlook(String summary, List<Prospect> characters) {}

    /** One character's limit or DC. */
    public record Prospect(long id, String name, String outlook) {}

    private record Prepared(Venture venture, Particulars particulars, List<CharacterSheet> cast, Fight fight) {}

    /** Those that this member may set off. */
    List<Venture> openTo(Membership viewer, Ruleset rules) {
        return Ventures.inForce(rules).stream()
                .filter(it -> viewer.isDm() || !it.isTheDms())
                .toList();
    }

    Venture find(Membership viewer, String key) {
        var venture = Ventures.find(key, Rulesets.of(viewer.rules()));
        if (venture.isTheDms() && !viewer.isDm()) {
            throw Refusal.forbidden("“" + venture.title() + "” is for the DM to set off.");
        }
        return venture;
    }

    /** The characters for whom this member acts, whether or not they are in a fight. */
    List<CharacterSheet> controlledBy(Membership viewer) {
        return characters.sheets(viewer.campaignId()).stream()
                .filter(it -> it.isControlledBy(viewer))
                .toList();
    }

    Outlook outlook(Membership viewer, Request request) {
        var prepared = prepare(viewer, request);
        var venture = prepared.venture();
        String summary = venture.summary(prepared.particulars(), prepared.fight());
        return new Outlook(
                summary,
                prepared.cast().stream()
                        .map(it -> new Prospect(
                                it.id(),
                                it.name(),
                                venture.outlook(
                                        prepared.fight().find(it.combatantId()).orElseThrow(),
                                        prepared.particulars(),
                                        prepared.fight())))
                        .toList());
    }

    /** Returns the scene's id in the history. Only the DM moves the clock. */
    long start(Membership actor, Request request) {
        var prepared = prepare(actor, request);
        var venture = prepared.venture();
        return scenes.start(
                actor,
                this,
                new Plan(venture.key(), prepared.particulars().values(), actor.isDm() && request.movesClock()),
                venture.title(),
                prepared.cast().stream().map(CharacterSheet::id).toList());
    }

    private Prepared prepare(Membership viewer, Request request) {
        var venture = find(viewer, request.venture());
        var particulars = TypedParticulars.read(venture, request.typed());
        var cast = cast(viewer, venture, request.characters());
        var combatants = cast.stream().map(CharacterSheet::combatant).toList();
        return new Prepared(venture, particulars, cast, new Fight(cast.get(0).rules(), Geometry.NO_MAP, combatants));
    }

    private List<CharacterSheet> cast(Membership viewer, Venture venture, @Nullable List<Long> ids) {
        var own = controlledBy(viewer);
        var cast = ids == null
                ? own.stream()
                        .filter(it -> venture.isForAll() && it.fightId() == null)
                        .toList()
                : ids.stream().distinct().map(id -> among(own, id, viewer)).toList();
        if (cast.isEmpty()) throw Refusal.badInput("Choose at least one character.");
        for (var character : cast) {
            if (character.fightId() != null) {
                throw Refusal.conflict(character.name() + " is in a fight, and cannot do this until it is over.");
            }
        }
        return cast;
    }

    /** Looking it up by itself gives the right refusal for one that is unknown or somebody else's. */
    private CharacterSheet among(List<CharacterSheet> own, long id, Membership viewer) {
        return own.stream()
                .filter(it -> it.id() == id)
                .findFirst()
                .orElseGet(() -> characters.controlledBy(viewer, id));
    }

    @Override
    public String key() {
        return "venture";
    }

    @Override
    public Class<Plan> planType() {
        return Plan.class;
    }

    @Override
    public void play(Plan plan, Stage stage) {
        var venture = Ventures.find(plan.venture(), stage.fight().rules());
        var outing = new Outing(stage.fight(), stage.table(), minutes -> {
            if (plan.movesClock()) {
                stage.passTime(minutes, Calendar.Spent.ADVENTURING);
            } else {
                stage.cast().forEach(it -> Aging.of(it, Math.toIntExact(minutes), stage.table()));
            }
        });
        outing.undertake(venture, Particulars.of(venture, plan.particulars()));
    }
}
