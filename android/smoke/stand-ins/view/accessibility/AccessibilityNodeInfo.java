package android.view.accessibility;

public class AccessibilityNodeInfo {
    public final java.util.List<Integer> children = new java.util.ArrayList<>();
    public android.graphics.Rect bounds;
    public String label;
    public int id;
    public boolean isSelected;
    public static AccessibilityNodeInfo obtain(android.view.View view) { return new AccessibilityNodeInfo(); }
    public static AccessibilityNodeInfo obtain(android.view.View view, int id) { AccessibilityNodeInfo node = obtain(view); node.id = id; return node; }
    public void addChild(android.view.View view, int child) { children.add(child); }
    public void setBoundsInScreen(android.graphics.Rect rect) { bounds = rect; }
    public void setContentDescription(CharSequence text) { label = text.toString(); }
    public void setParent(android.view.View view) {}
    public void setPackageName(CharSequence name) {}
    public void setClassName(CharSequence name) {}
    public void addAction(int action) {}
    public void setEnabled(boolean is) {}
    public void setSelected(boolean is) { isSelected = is; }
    public void setClickable(boolean is) {}
    public void setFocusable(boolean is) {}
    public void setVisibleToUser(boolean is) {}
    public void setAccessibilityFocused(boolean is) {}
}
