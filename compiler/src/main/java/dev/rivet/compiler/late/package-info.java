/// Passes on allocated code.
///
/// Before the frame is built, [RedundantMoves], [CopyFolding] and [CopyLifter] remove what
/// allocation left over. After it, [Pairing] joins instructions; [TailMerger], [BlockLayout] and
/// [TailDuplicator] trade jumps against size; and [FarJumps] reaches what `jal` cannot.
/// [FlowTidier] serves both groups. Last, [Clobbers] tells callers which registers the function
/// changes.
@NullMarked
package dev.rivet.compiler.late;

import org.jspecify.annotations.NullMarked;
