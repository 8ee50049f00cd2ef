package android.view;

public class WindowInsets {
    public int getSystemWindowInsetLeft() { return 0; }
    public int getSystemWindowInsetTop() { return 48; }
    public int getSystemWindowInsetRight() { return 0; }
    public int getSystemWindowInsetBottom() { return 48; }
    public DisplayCutout getDisplayCutout() { return new DisplayCutout(); }
}
