package android.view;

public class KeyEvent {
    private final int action, code, scanCode, typed;

    public KeyEvent(int action, int code) { this(action, code, 0, 0); }
    public KeyEvent(int action, int code, int scanCode, int typed) { this.action = action; this.code = code; this.scanCode = scanCode; this.typed = typed; }
    public int getAction() { return action; }
    public int getKeyCode() { return code; }
    public int getScanCode() { return scanCode; }
    public int getRepeatCount() { return 0; }
    public int getMetaState() { return 0; }
    public boolean isCanceled() { return false; }
    public boolean isShiftPressed() { return false; }
    public boolean isCtrlPressed() { return false; }
    public boolean isAltPressed() { return false; }
    public boolean isMetaPressed() { return false; }
    public int getUnicodeChar() { return typed; }
    public int getUnicodeChar(int metaState) { return typed; }
}
