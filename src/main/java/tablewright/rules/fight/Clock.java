package tablewright.rules.fight;

/** Where the fight stands in time. The turn structure moves it. */
public final class Clock {
    private int round;
    private int cycle;
    private int place;
    private Stage stage = Stage.BEFORE_TURN;
    private boolean eventful;
    private boolean moved;

    public enum Stage {
        BEFORE_TURN,
        IN_TURN,
        AFTER_TURN,
        /** The DM has ended the turn, and what happens at its end has yet to. */
        CUT_SHORT
    }

    public record State(int round, int cycle, int place, Stage stage, boolean eventful, boolean moved) {}

    /** 0 until initiative is rolled. */
    public int round() {
        return round;
    }

    /** Which pass through the order this is, for rounds that have several. */
    public int cycle() {
        return cycle;
    }

    /** The active combatant's place in the order. */
    public int place() {
        return place;
    }

    public Stage stage() {
        return stage;
    }

    /** Whether anybody has done anything in this cycle. */
    public boolean isEventful() {
        return eventful;
    }

    /** Whether the active combatant has moved in this turn, and so may have left someone's reach. */
    public boolean activeHasMoved() {
        return moved;
    }

    public void startCycle(int number, int firstPlace) {
        cycle = number;
        eventful = false;
        goTo(firstPlace);
    }

    public void goTo(int newPlace) {
        place = newPlace;
        stage = Stage.BEFORE_TURN;
        moved = false;
    }

    public void enter(Stage newStage) {
        stage = newStage;
    }

    public void markEventful() {
        eventful = true;
    }

    public void markMoved() {
        moved = true;
    }

    void countRound() {
        round++;
    }

    /** The order changed, and the same turn goes on at another place. */
    void follow(int newPlace) {
        place = newPlace;
    }

    State save() {
        return new State(round, cycle, place, stage, eventful, moved);
    }

    void restore(State state) {
        round = state.round();
        cycle = state.cycle();
        place = state.place();
        stage = state.stage();
        eventful = state.eventful();
        moved = state.moved();
    }
}
