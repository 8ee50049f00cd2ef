package android.view;

/** Compile-only: hides the API 23 interface, to add the cut-out mode (API 28). */
public interface WindowManager {
    class LayoutParams {
        // Constants are copied into the app, so their values must be Android's.
        public static final int FLAG_LAYOUT_NO_LIMITS = 0x200;
        public static final int FLAG_DRAWS_SYSTEM_BAR_BACKGROUNDS = 0x80000000;
        public static final int LAYOUT_IN_DISPLAY_CUTOUT_MODE_SHORT_EDGES = 1;

        public int layoutInDisplayCutoutMode;
    }
}
