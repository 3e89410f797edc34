/// What the optimiser's passes share: the [dev.rivet.compiler.optimize.edit.Routine] that they work
/// on, their vocabulary, facts about values, and the edits that keep SSA form.
@NullMarked
package dev.rivet.compiler.optimize.edit;

import org.jspecify.annotations.NullMarked;
