/// All that a guest can reach of the host: standard streams, granted folders and the clock.
///
/// Linux system calls and semihosting both go through here, so the sandbox is written once.
@NullMarked
package dev.rivet.simulator.host;

import org.jspecify.annotations.NullMarked;
