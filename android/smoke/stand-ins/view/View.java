package android.view;

public class View {
    public interface OnTouchListener {}
    public interface OnKeyListener {}
    public interface OnApplyWindowInsetsListener {}
    public java.util.List<android.graphics.Rect> excluded;
    public String announced = "";
    public int haptics, uiFlags;
    private final android.content.Context context;
    public View(android.content.Context context) { this.context = context; }
    public android.content.Context getContext() { return context; }
    public ViewParent getParent() { return null; }
    public int getHeight() { return 1280; }
    public void getLocationOnScreen(int[] place) {}
    public boolean requestFocus() { return true; }
    public void setFocusable(boolean focusable) {}
    public void setFocusableInTouchMode(boolean focusable) {}
    public void setOnTouchListener(OnTouchListener listener) {}
    public void setOnKeyListener(OnKeyListener listener) {}
    public void setOnApplyWindowInsetsListener(OnApplyWindowInsetsListener listener) {}
    public void setBackgroundColor(int color) {}
    public void setImportantForAccessibility(int mode) {}
    public void setSystemUiVisibility(int flags) { uiFlags = flags; }
    public void setSystemGestureExclusionRects(java.util.List<android.graphics.Rect> rects) { excluded = rects; }
    public boolean performHapticFeedback(int kind) { return ++haptics > 0; }
    public void announceForAccessibility(CharSequence text) { announced = text.toString(); }
    public void onInitializeAccessibilityNodeInfo(android.view.accessibility.AccessibilityNodeInfo node) {}
}
