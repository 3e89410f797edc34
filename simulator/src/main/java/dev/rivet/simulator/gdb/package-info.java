/// A stub for the GDB remote serial protocol: `Connection` frames packets, `TargetDescription`
/// lists the registers, and [Debugger] answers requests and tells the run loop when to stop.
@NullMarked
package dev.rivet.simulator.gdb;

import org.jspecify.annotations.NullMarked;
