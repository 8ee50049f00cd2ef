package app.quadrille;

import android.graphics.Rect;
import android.os.Bundle;
import android.view.MotionEvent;
import android.view.View;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeProvider;
import java.util.LinkedHashMap;
import java.util.Map;

/** The game's labelled hit areas as nodes for a screen reader. */
@SuppressWarnings("deprecation") // The constructors that replace obtain() begin at API 30.
final class Nodes extends AccessibilityNodeProvider {
    /** The fields of a control's line. */
    private static final int ID = 0, ROLE = 1, PLACE = 3, ENABLED = 4, SELECTED = 5, LABEL = 6;
    private static final int NONE = View.NO_ID;

    private final View view;
    private final Bridge bridge;
    private final AccessibilityManager manager;
    private final Map<Integer, String[]> controls = new LinkedHashMap<>();
    private int focused = NONE;
    private int hovered = NONE;

    Nodes(View view, Bridge bridge, AccessibilityManager manager) {
        this.view = view;
        this.bridge = bridge;
        this.manager = manager;
    }

    void update(String text) {
        controls.clear();
        for (String line : text.split("\n")) {
            String[] control = line.split("\t", -1);
            if (control.length > LABEL) {
                controls.put(Integer.valueOf(control[ID]), control);
            }
        }
        report(NONE, AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED);
    }

    private static Rect place(String[] control) {
        return Host.readRect(control[PLACE].split(" "), 0);
    }

    @Override
    public AccessibilityNodeInfo createAccessibilityNodeInfo(int id) {
        if (id == NONE) {
            AccessibilityNodeInfo root = AccessibilityNodeInfo.obtain(view);
            view.onInitializeAccessibilityNodeInfo(root);
            for (int child : controls.keySet()) {
                root.addChild(view, child);
            }
            return root;
        }
        String[] control = controls.get(id);
        if (control == null) {
            return null;
        }
        boolean isPressable = !control[ROLE].equals("text") && !control[ROLE].equals("heading");
        int[] origin = new int[2];
        view.getLocationOnScreen(origin);
        // What is scrolled out of view keeps a sliver, so that it can be reached and then scrolls in.
        Rect bounds = place(control);
        int top = origin[1] + Math.min(bounds.top, view.getHeight() - 1);
        AccessibilityNodeInfo node = AccessibilityNodeInfo.obtain(view, id);
        node.setBoundsInScreen(new Rect(
                origin[0] + bounds.left, top, origin[0] + bounds.right, top + Math.max(1, bounds.bottom - bounds.top)));
        node.setParent(view);
        node.setPackageName(view.getContext().getPackageName());
        node.setClassName(isPressable ? "android.widget.Button" : "android.widget.TextView");
        node.setContentDescription(control[LABEL]);
        node.setEnabled(control[ENABLED].equals("true"));
        node.setSelected(control[SELECTED].equals("true"));
        node.setClickable(isPressable);
        node.setFocusable(true);
        node.setVisibleToUser(true);
        node.setAccessibilityFocused(id == focused);
        node.addAction(id == focused
                ? AccessibilityNodeInfo.ACTION_CLEAR_ACCESSIBILITY_FOCUS
                : AccessibilityNodeInfo.ACTION_ACCESSIBILITY_FOCUS);
        if (isPressable) {
            node.addAction(AccessibilityNodeInfo.ACTION_CLICK);
        }
        return node;
    }

    @Override
    public boolean performAction(int id, int action, Bundle arguments) {
        if (id == NONE) {
            return view.performAccessibilityAction(action, arguments);
        }
        switch (action) {
            case AccessibilityNodeInfo.ACTION_CLICK:
                bridge.send("activate", Integer.toString(id));
                report(id, AccessibilityEvent.TYPE_VIEW_CLICKED);
                return true;
            case AccessibilityNodeInfo.ACTION_ACCESSIBILITY_FOCUS:
                focused = id;
                bridge.send("focus", Integer.toString(id));
                report(id, AccessibilityEvent.TYPE_VIEW_ACCESSIBILITY_FOCUSED);
                return true;
            case AccessibilityNodeInfo.ACTION_CLEAR_ACCESSIBILITY_FOCUS:
                focused = focused == id ? NONE : focused;
                report(id, AccessibilityEvent.TYPE_VIEW_ACCESSIBILITY_FOCUS_CLEARED);
                return true;
            default:
                return false;
        }
    }

    /** Tells the screen reader what lies under an exploring finger. */
    boolean explore(MotionEvent event) {
        if (!manager.isTouchExplorationEnabled()) {
            return false;
        }
        int under = NONE;
        for (Map.Entry<Integer, String[]> control : controls.entrySet()) {
            if (place(control.getValue()).contains((int) event.getX(0), (int) event.getY(0))) {
                under = event.getActionMasked() == MotionEvent.ACTION_HOVER_EXIT ? NONE : control.getKey();
            }
        }
        if (under != hovered) {
            report(under, AccessibilityEvent.TYPE_VIEW_HOVER_ENTER);
            report(hovered, AccessibilityEvent.TYPE_VIEW_HOVER_EXIT);
            hovered = under;
        }
        return true;
    }

    private void report(int id, int type) {
        if (manager.isEnabled() && view.getParent() != null) {
            AccessibilityEvent event = AccessibilityEvent.obtain(type);
            event.setPackageName(view.getContext().getPackageName());
            event.setSource(view, id);
            if (type == AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED) {
                event.setContentChangeTypes(AccessibilityEvent.CONTENT_CHANGE_TYPE_SUBTREE);
            }
            view.getParent().requestSendAccessibilityEvent(view, event);
        }
    }
}
