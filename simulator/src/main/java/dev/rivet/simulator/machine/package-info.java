/// What the Linux and bare-metal environments share: the contract with the run loop, the ways a run
/// ends, and the reports of faults.
@NullMarked
package dev.rivet.simulator.machine;

import org.jspecify.annotations.NullMarked;
