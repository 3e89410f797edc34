package dev.rivet.conformance.suite;

/// A judgement of one run.
///
/// @param reason a few words on why it did not pass, or a remark on a pass
/// @param detail diagnostics, a diff and the like
public record Verdict(Kind kind, String reason, String detail) {
    public static final Verdict PASSED = new Verdict(Kind.PASSED, "", "");

    /// Only a failure makes the whole run fail.
    public enum Kind {
        PASSED,
        FAILED,
        SKIPPED
    }

    public static Verdict failed(String reason, String detail) {
        return new Verdict(Kind.FAILED, reason, detail);
    }

    public static Verdict skipped(String reason) {
        return new Verdict(Kind.SKIPPED, reason, "");
    }
}
