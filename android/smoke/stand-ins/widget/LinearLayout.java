package android.widget;

public class LinearLayout extends android.view.View {
    public LinearLayout(android.content.Context context) { super(context); }
    public void addView(android.view.View view) {}
}
