package android.view.accessibility;

public class AccessibilityManager {
    public interface AccessibilityStateChangeListener {}
    public boolean addAccessibilityStateChangeListener(AccessibilityStateChangeListener listener) { return true; }
    public boolean removeAccessibilityStateChangeListener(AccessibilityStateChangeListener listener) { return true; }
    public boolean isEnabled() { return true; }
}
