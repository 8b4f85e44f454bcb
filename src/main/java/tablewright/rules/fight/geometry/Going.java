package tablewright.rules.fight.geometry;

/**
 * What a step into a space is like.
 *
 * @param hindrances how many kinds of difficult terrain it has: obstacles and other creatures are one kind each
 * @param crowded whether another creature is there, which slows even a flier
 */
record Going(int hindrances, boolean swum, boolean climbed, boolean crowded, boolean squeezed) {

    static final Going OPEN = new Going(0, false, false, false, false);

    boolean isOpen() {
        return hindrances == 0 && !(swum || climbed || crowded || squeezed);
    }

    /** The feet of speed that each foot costs on top of itself, for one who has no speed made for it. */
    int extraOnFoot(Footing footing) {
        return footing.extraFor(hindrances) + count(swum) + count(climbed) + count(squeezed);
    }

    int extraInFlight() {
        return count(crowded) + count(squeezed);
    }

    static int count(boolean applies) {
        return applies ? 1 : 0;
    }
}
