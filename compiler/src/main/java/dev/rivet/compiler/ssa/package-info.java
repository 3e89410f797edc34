/// The passes between legalisation and selection. They work on the IR's own SSA form.
///
/// [Widener] comes first, and leaves one integer type: the register. So every later pass, and every
/// selection rule, is written for one width. How wide a value is becomes a fact about its bits,
/// which [KnownBits] finds going forwards and [Narrower] going backwards.
///
/// [Combiner] applies the families of [Folds]. [StoreForwarder] and [BaseSharer] save accesses and
/// addresses, and [StrengthReducer] works on loops. [SwitchLowering], [SelectLowering] and
/// [BranchShaper] give each choice the form that suits the machine.
@NullMarked
package dev.rivet.compiler.ssa;

import org.jspecify.annotations.NullMarked;
