/// Guest code as the translator sees it, whatever the host.
///
/// A [Block] is a run of [Step]s up to a [Transfer] of control. Each is first translated alone,
/// with counters. When one turns hot, [RegionBuilder] gathers the blocks that ran with it into a
/// [Region] of [Node]s, and [RegionAnalysis] works out what a [Host] needs to know to translate
/// them together.
@NullMarked
package dev.rivet.simulator.translator.flow;

import org.jspecify.annotations.NullMarked;
