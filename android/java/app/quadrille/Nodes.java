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
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** The game's labelled hit areas as nodes for a screen reader. */
@SuppressWarnings("deprecation") // The constructors that replace obtain() begin at API 30.
final class Nodes extends AccessibilityNodeProvider {
    private static final int NONE = View.NO_ID;

    private static final class Control {
        final Rect area;
        final String label;
        final boolean isPressable;
        final boolean isEnabled;
        final boolean isSelected;

        Control(JSONObject node) throws JSONException {
            String role = node.getString("role");
            area = Protocol.area(node.getJSONObject("area"));
            label = node.getString("label");
            isPressable = !role.equals("Text") && !role.equals("Heading");
            isEnabled = node.getBoolean("is_enabled");
            isSelected = node.optBoolean("is_selected");
        }
    }

    private final View view;
    private final Bridge bridge;
    private final AccessibilityManager manager;
    private final Map<Integer, Control> controls = new LinkedHashMap<>();
    private int focused = NONE;
    private int hovered = NONE;

    Nodes(View view, Bridge bridge, AccessibilityManager manager) {
        this.view = view;
        this.bridge = bridge;
        this.manager = manager;
    }

    /** Takes a TreeChange of src/platform/protocol.rs. */
    void update(JSONObject change) throws JSONException {
        JSONArray nodes = change.getJSONArray("nodes");
        for (int i = 0; i < nodes.length(); i++) {
            JSONObject node = nodes.getJSONObject(i);
            controls.put(node.getInt("id"), new Control(node));
        }
        JSONArray order = change.optJSONArray("order");
        if (order != null) {
            Map<Integer, Control> known = new LinkedHashMap<>(controls);
            controls.clear();
            for (int i = 0; i < order.length(); i++) {
                controls.put(order.getInt(i), known.get(order.getInt(i)));
            }
        }
        report(NONE, AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED);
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
        Control control = controls.get(id);
        if (control == null) {
            return null;
        }
        int[] origin = new int[2];
        view.getLocationOnScreen(origin);
        // What is scrolled out of view keeps a sliver, so that it can be reached and then scrolls in.
        Rect bounds = control.area;
        int top = origin[1] + Math.min(bounds.top, view.getHeight() - 1);
        AccessibilityNodeInfo node = AccessibilityNodeInfo.obtain(view, id);
        node.setBoundsInScreen(new Rect(
                origin[0] + bounds.left, top, origin[0] + bounds.right, top + Math.max(1, bounds.bottom - bounds.top)));
        node.setParent(view);
        node.setPackageName(view.getContext().getPackageName());
        node.setClassName(control.isPressable ? "android.widget.Button" : "android.widget.TextView");
        node.setContentDescription(control.label);
        node.setEnabled(control.isEnabled);
        node.setSelected(control.isSelected);
        node.setClickable(control.isPressable);
        node.setFocusable(true);
        node.setVisibleToUser(true);
        node.setAccessibilityFocused(id == focused);
        node.addAction(id == focused
                ? AccessibilityNodeInfo.ACTION_CLEAR_ACCESSIBILITY_FOCUS
                : AccessibilityNodeInfo.ACTION_ACCESSIBILITY_FOCUS);
        if (control.isPressable) {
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
                bridge.send("Activate", "id", id);
                report(id, AccessibilityEvent.TYPE_VIEW_CLICKED);
                return true;
            case AccessibilityNodeInfo.ACTION_ACCESSIBILITY_FOCUS:
                focused = id;
                bridge.send("Focus", "id", id);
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
        for (Map.Entry<Integer, Control> control : controls.entrySet()) {
            if (control.getValue().area.contains((int) event.getX(0), (int) event.getY(0))) {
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
