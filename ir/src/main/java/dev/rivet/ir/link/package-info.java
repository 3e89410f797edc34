/// Makes one module from parts of several.
///
/// A [dev.rivet.ir.link.Summary] lists a module's definitions and what each refers to, which is
/// enough to decide what a program needs. [dev.rivet.ir.link.ModuleLinker] then copies just that.
/// It never changes a module that it reads, so several threads may copy from the same one.
@NullMarked
package dev.rivet.ir.link;

import org.jspecify.annotations.NullMarked;
