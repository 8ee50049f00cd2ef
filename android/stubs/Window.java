package android.view;

/** Compile-only: hides the API 23 class, to add setDecorFitsSystemWindows (API 30). */
public abstract class Window {
    // Constants are copied into the app, so their values must be Android's.
    public static final int FEATURE_NO_TITLE = 1;

    public abstract View getDecorView();
    public abstract WindowManager.LayoutParams getAttributes();
    public abstract void setAttributes(WindowManager.LayoutParams attributes);
    public abstract void addFlags(int flags);
    public abstract void setStatusBarColor(int color);
    public abstract void setNavigationBarColor(int color);
    public abstract void setFlags(int flags, int mask);
    public abstract void setDecorFitsSystemWindows(boolean fits);
}
