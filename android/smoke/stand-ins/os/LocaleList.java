package android.os;

public final class LocaleList {
    private final String tags;

    public LocaleList(String tags) { this.tags = tags; }
    public String toLanguageTags() { return tags; }
}
