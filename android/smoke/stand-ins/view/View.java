package android.view;

import static android.os.Looper.requireUiThread;

public class View {
    public interface OnTouchListener {}
    public interface OnKeyListener {}
    public interface OnApplyWindowInsetsListener {}
    public java.util.List<android.graphics.Rect> excluded;
    public final java.util.List<Integer> haptics = new java.util.ArrayList<>();
    public boolean keepsScreenOn;
    public int uiFlags;
    private long movesAnnounced;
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
    public void setSystemUiVisibility(int flags) { requireUiThread(); uiFlags = flags; }
    public void setSystemGestureExclusionRects(java.util.List<android.graphics.Rect> rects) { excluded = rects; }
    public boolean performHapticFeedback(int kind) { requireUiThread(); return haptics.add(kind); }
    public void announceForAccessibility(CharSequence text) { requireUiThread(); movesAnnounced += text.toString().contains(" Score ") ? 1 : 0; }
    public long movesAnnounced() { return movesAnnounced; }
    public void setKeepScreenOn(boolean keeps) { requireUiThread(); keepsScreenOn = keeps; }
    public boolean onTouchEvent(MotionEvent event) { return false; }
    public boolean onGenericMotionEvent(MotionEvent event) { return false; }
    public WindowInsets onApplyWindowInsets(WindowInsets insets) { return insets; }
    public android.view.accessibility.AccessibilityNodeProvider getAccessibilityNodeProvider() { return null; }
    public void onInitializeAccessibilityNodeInfo(android.view.accessibility.AccessibilityNodeInfo node) {}
}
