/// What generated code finds around it: one reservation of address space ([AddressSpace]) that
/// holds the guest's memory, the code and its [Context], the [Routines] that enter and leave it,
/// and the [FaultHandler] that turns an access to a closed page into an exit.
@NullMarked
package dev.rivet.simulator.translator.x86.runtime;

import org.jspecify.annotations.NullMarked;
