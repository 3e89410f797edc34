package dev.rivet.simulator.translator.flow;

/// How to translate.
///
/// @param guardPages whether to install a SIGSEGV handler for the whole process, in front of the
///   JVM's, so that accesses need no permission checks
/// @param tallies whether host code adds to each instruction's `Op.executions`
/// @param warm how often a block is interpreted before it is translated
/// @param hot how often it then runs before it is optimised; at least 2
public record Settings(boolean guardPages, boolean tallies, int warm, int hot) {
    // Each translation takes about as long as the runs before it have lost.
    public static final int USUAL_WARM = 2;
    public static final int USUAL_HOT = 1 << 14;
}
