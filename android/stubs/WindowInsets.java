package android.view;

/** Compile-only: hides the API 23 class, to add members of API 28 and 30. */
public final class WindowInsets {
    public native int getSystemWindowInsetLeft();
    public native int getSystemWindowInsetTop();
    public native int getSystemWindowInsetRight();
    public native int getSystemWindowInsetBottom();
    public native DisplayCutout getDisplayCutout();
    public native android.graphics.Insets getInsets(int typeMask);

    public static final class Type {
        public static native int ime();
        public static native int systemBars();
    }
}
