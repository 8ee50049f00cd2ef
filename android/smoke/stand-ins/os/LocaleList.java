package android.os;

public final class LocaleList {
    private final String tags;

    private LocaleList(String tags) { this.tags = tags; }

    public static LocaleList getDefault() { return new LocaleList(android.content.Context.RESOURCES.getConfiguration().locales); }
    public String toLanguageTags() { return tags; }
}
