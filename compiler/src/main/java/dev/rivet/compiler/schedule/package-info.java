/// Orders machine instructions for an in-order processor. Nothing here runs without a model.
///
/// Each pass describes code as [Step]s, and judges a choice by sending them through the same
/// pipeline that `rivet mca` uses: see [Stopwatch] and [Surroundings].
///
/// - [IfConverter] replaces short branches by selects.
/// - [Pipeliner] overlaps the trips of an inner loop: [LoopBody] has its dependences,
///   [ModuloScheduler] gives each instruction a stage, and [LoopWriter] writes the new code.
/// - [BlockScheduler] orders the [Regions] of each block, before allocation and after it.
///   [Dependences] says what must stay in order, and [ListScheduler] finds the quickest order that
///   does.
/// - [Speculator] moves instructions up into the idle cycles of the blocks before theirs.
@NullMarked
package dev.rivet.compiler.schedule;

import org.jspecify.annotations.NullMarked;
