package app.quadrille;

/** The controls of the stand-ins in shim/. */
final class Native {
    static {
        System.loadLibrary("shim");
    }

    static native void loadGame();

    static native void setClock(long nanoseconds);

    /** How many Java exceptions have reached the game's thread. */
    static native int exceptions();

    static native void resize(int width, int height);

    /** Waits until the game's thread is held in a swap, and returns true, or is asleep. */
    static native boolean awaitGame();

    /** Lets a waiting swap through. */
    static native void refresh();

    static native void skipPixels(boolean skips);

    static native int swaps();

    /** The swaps that were not lost. */
    static native int frames();

    /** Of the last frame, as 0xRRGGBB. */
    static native int pixel(int x, int y);

    /** 0 with no stream open, 1 with one that stands still, and 2 with one that runs. */
    static native int soundState();

    /** When the first sound since the last call left the speaker, on the steady clock, or else zero. */
    static native long takeOnset();

    /** Kills the stream, as pulling out headphones does. */
    static native void unplug();
}
