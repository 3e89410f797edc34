/// Linux as a user program meets it: the loader, system calls, threads and signals.
///
/// [LinuxEnvironment] turns traps into system calls and signals. `SystemCalls` lists every call,
/// and hands it to the class for its family. All threads share the one hart; a call that has to
/// wait leaves a `Wait` with the `Scheduler`, which tries it again whenever it looks for a thread
/// to run.
@NullMarked
package dev.rivet.simulator.linux;

import org.jspecify.annotations.NullMarked;
