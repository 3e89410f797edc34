/// `rivet test`: builds, runs and judges many programs in one process.
///
/// [dev.rivet.conformance.suite.TestFinder] lists the files. Each becomes a
/// [dev.rivet.conformance.suite.TestFile], which says what it expects, and the
/// [dev.rivet.conformance.suite.Matrix] gives the options that it runs under. The
/// [dev.rivet.conformance.suite.TestRunner] spreads the work over threads, a
/// [dev.rivet.conformance.suite.Judge] turns each run into a
/// [dev.rivet.conformance.suite.TestResult], and [dev.rivet.conformance.suite.Reports] writes them.
///
/// Options stay command-line words until the last moment, so a failure can show the very command
/// that repeats it.
@NullMarked
package dev.rivet.conformance.suite;

import org.jspecify.annotations.NullMarked;
