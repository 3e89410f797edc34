/// Checks that a link kept its inputs' meaning, whichever linker made it. It shares no logic with
/// rivet's relaxer: it only asks what the output's instructions compute.
///
/// A map says where each input section went ([dev.rivet.conformance.relax.MapFile]). `Aligner`
/// walks each section beside its copy in the output, which shows what became of every instruction
/// and so where every offset went. Then `CodeChecker` works out the address that each rewritten
/// sequence reaches, `Liveness` looks for readers of what was deleted, and `DataChecker`,
/// `FrameChecker` and `Symbols` hold data, unwind tables and symbols to the new offsets.
/// [dev.rivet.conformance.relax.RelaxVerifier] links, checks, and compares runs.
@NullMarked
package dev.rivet.conformance.relax;

import org.jspecify.annotations.NullMarked;
