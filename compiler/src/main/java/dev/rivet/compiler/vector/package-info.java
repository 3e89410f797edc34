/// Code generation for the V extension and its subsets. This package has what its stages share.
///
/// | Package | Stage |
/// | --- | --- |
/// | `expand` | Rewrites vector IR in terms of the simpler vector IR that the machine can do. |
/// | `lower` | Turns that into one SSA operation for each vector instruction. |
/// | `tune` | Shortens vector lengths, and folds merges into the operations before them. |
/// | `state` | On machine IR: puts masks in v0, and sets `vl`, `vtype`, `vxrm` and `frm`. |
///
/// A lowered operation is an `Op.VECTOR`, `VECTOR_READ` or `VECTOR_EFFECT`, described by a [Form]
/// or a [Pseudo]. Its vectors have only a size, as [Groups] says. Its vector length and its scalars
/// are ordinary values, so the scalar passes improve addresses and counters, and share equal vector
/// operations, without knowing what those do.
@NullMarked
package dev.rivet.compiler.vector;

import org.jspecify.annotations.NullMarked;
