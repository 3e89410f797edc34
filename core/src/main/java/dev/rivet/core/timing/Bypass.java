package dev.rivet.core.timing;

/// How an instruction shortens the wait for a result, in cycles.
///
/// @param forwards how early its result is on a bypass
/// @param late how late it can take an operand from a bypass
/// @param reads how late it reads an operand, wherever that comes from
record Bypass(int forwards, int late, int reads) {
    static final Bypass NONE = new Bypass(0, 0, 0);

    int gainTo(Bypass reader) {
        return Math.max(Math.min(forwards, reader.late), reader.reads);
    }
}
