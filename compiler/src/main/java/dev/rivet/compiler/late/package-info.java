/// Passes on allocated code.
///
/// Before the frame is built, [RedundantMoves] and [CopyFolding] remove what allocation left over,
/// and [Pairing] joins instructions. After it, [TailMerger], [BlockLayout] and [TailDuplicator]
/// trade jumps against size, and [FarJumps] reaches what `jal` cannot. [FlowTidier] serves both.
@NullMarked
package dev.rivet.compiler.late;

import org.jspecify.annotations.NullMarked;
