/// The selection rules, as data.
///
/// A [dev.rivet.compiler.rules.Rule] says that a pattern of IR operations, under conditions on its
/// constants, may become a tree of instructions. All three parts are
/// [dev.rivet.compiler.rules.Term]s, so a rule can be printed, and tested on operands made for it.
/// Its cost and the extensions that it needs follow from its instructions.
///
/// Rules are grouped by the operation at their root, base case first, and
/// [dev.rivet.compiler.rules.RuleSet] builds a group when a program first needs it. Every integer
/// fills a register, so no rule is written for two widths.
@NullMarked
package dev.rivet.compiler.rules;

import org.jspecify.annotations.NullMarked;
