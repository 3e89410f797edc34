/// The passes before legalisation, which need the types and the whole values that it takes apart.
///
/// [Instrumentation] and [StackProtector] add what function attributes ask for. [AsmOutputs] and
/// [AsmPairs] leave inline assembly with operands that fit a register each. [Packer] and
/// [MisalignedAccesses] do better, where the target lets them, than legalisation's lanes and bytes.
@NullMarked
package dev.rivet.compiler.prepare;

import org.jspecify.annotations.NullMarked;
