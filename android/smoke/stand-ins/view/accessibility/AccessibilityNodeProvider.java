package android.view.accessibility;

public class AccessibilityNodeProvider {
}
