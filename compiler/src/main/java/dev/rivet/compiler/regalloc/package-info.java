/// Register allocation over live intervals.
///
/// [Allocator] is the pass. It leaves SSA form ([PhiEliminator], [TiedOperands]), numbers the code
/// ([Numbering]), finds where each value lives ([Liveness]) and joins values that are copies of
/// each other ([Coalescer]). [Assigner] then gives each [Interval] a register, evicting lighter
/// ones and cutting up those that do not fit ([RegionSplitter], [Splitter]). No instruction is
/// added meanwhile: a value is in a register wherever one of its pieces covers it, and in memory
/// elsewhere. [Rewriter] adds the moves, stores and loads where pieces begin and end.
///
/// [AllocationChecker] shares none of this, and proves the result against the SSA form.
@NullMarked
package dev.rivet.compiler.regalloc;

import org.jspecify.annotations.NullMarked;
